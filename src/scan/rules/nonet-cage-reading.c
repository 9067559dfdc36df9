#include "nonet-cage-reading.h"

#include "nonet-sums.h"

#define GRID_SUM (NONET_SIZE * NONET_UNIT_SUM)

/* Notes pass for a few sums, and highlights for a few tinted cages. */
#define FEWEST_UNOUTLINED_SUMS 12
#define FEWEST_UNOUTLINED_CELLS 50

/* With this many cells in cages that have sums, the rest are likelier misread than bare. */
#define FEWEST_CELLS_WHEN_FULL 66

/* The log odds up to which a border gives way to a piece that has no sum. */
#define REACH 4
#define SURE_ODDS 2
#define PLAIN_ODDS 4

typedef struct
{
  NonetPieces pieces;
  guint8 sums[NONET_N_CELLS]; /* where they are written */
} Draft;

typedef struct
{
  NonetCageReading *reading;
  NonetRuleTest *test;
  NonetRules *rules;
  GHashTable *tried; /* of GBytes, as many sets of thoughts come to the same */
  gboolean is_found;
} Search;

static gboolean
can_make (int n_cells, int sum)
{
  return n_cells <= NONET_SIZE && sum >= nonet_sum_get_least (n_cells) &&
         sum <= nonet_sum_get_most (n_cells);
}

/* Returns: the likeliest sum that so many cells can make, unless another is clearly written. */
static int
choose_sum (const NonetSumReading *reading, int n_cells)
{
  float least = NONET_MAX_THOUGHT_COST;
  int best = reading->likeliest;

  for (int sum = 1; sum <= NONET_UNIT_SUM && least > 0; sum++)
    if (reading->costs[sum] < least && can_make (n_cells, sum))
      {
        least = reading->costs[sum];
        best = sum;
      }
  return best;
}

static NonetCells
find_summed (const guint8 *sums)
{
  return nonet_cells_all () & ~nonet_cells_with_label (sums, 0);
}

/* Nonet draws a cage whose pieces lie apart with ties, or with a letter in each piece. */
static void
join_far_pieces (const NonetCageReading *self, NonetPieces *pieces)
{
  NONET_FOR_CELLS (cell, self->ties[0])
    nonet_pieces_join (pieces, cell, cell + NONET_SIZE + 1);
  NONET_FOR_CELLS (cell, self->ties[1])
    nonet_pieces_join (pieces, cell + 1, cell + NONET_SIZE);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    for (int other = 0; other < cell && self->sums[cell].letter != 0; other++)
      if (self->sums[other].letter == self->sums[cell].letter && self->sums[cell].likeliest == 0)
        nonet_pieces_join (pieces, cell, other);
}

static Draft
make_draft (const NonetCageReading *self, const NonetThought *const *chosen, int count)
{
  NonetBorders borders = self->borders;
  NonetCells settled = { 0 }, summed;
  Draft draft;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    draft.sums[cell] = self->sums[cell].likeliest;
  for (int i = 0; i < count; i++)
    if (chosen[i]->cell == NONET_NO_CELL)
      nonet_borders_reverse (&borders, chosen[i]->side);
    else
      {
        draft.sums[chosen[i]->cell] = chosen[i]->sum;
        settled |= nonet_cells_of (chosen[i]->cell);
      }
  summed = find_summed (draft.sums);
  draft.pieces = nonet_borders_divide (&borders, summed | self->lone, self->is_full ? REACH : 0);
  join_far_pieces (self, &draft.pieces);
  NONET_FOR_CELLS (cell, summed & ~settled)
    {
      int n_cells = nonet_cells_count (draft.pieces.cells[draft.pieces.firsts[cell]]);

      if (!can_make (n_cells, draft.sums[cell]))
        draft.sums[cell] = choose_sum (&self->sums[cell], n_cells);
    }
  return draft;
}

/* Whether every sum can be made, and in a full killer they and the lone cells cover the grid and
 * can make 405. */
static gboolean
is_possible (const NonetCageReading *self, const Draft *draft)
{
  const int n_lone = nonet_cells_count (self->lone);
  int total = 0, n_covered = n_lone;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (draft->sums[cell] != 0)
      {
        int n_cells = nonet_cells_count (draft->pieces.cells[draft->pieces.firsts[cell]]);

        if (!can_make (n_cells, draft->sums[cell]))
          return FALSE;
        total += draft->sums[cell];
        n_covered += n_cells;
      }
  return !self->is_full || (n_covered == NONET_N_CELLS && total + n_lone <= GRID_SUM &&
                            total + NONET_SIZE * n_lone >= GRID_SUM);
}

/* Without a sum, only an outline round several cells makes a cage. */
static void
set_cages (const NonetCageReading *self, const Draft *draft, NonetRules *rules)
{
  NonetCells summed = find_summed (draft->sums);

  nonet_rules_switch (rules, NONET_RULE_KILLER, FALSE);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      NonetCells piece = draft->pieces.cells[cell];
      int n_cells = nonet_cells_count (piece);
      gboolean has_sum = nonet_cells_any (piece & summed);
      /* A sum breaks the tie. */
      gboolean is_caged = 2 * nonet_cells_count (piece & self->caged) + has_sum > n_cells;

      if (has_sum && (is_caged || self->is_full))
        nonet_rules_add_cage (rules, piece, draft->sums[nonet_cells_first (piece & summed)]);
      else if (is_caged &&
               (n_cells > 1 || (self->is_full && !nonet_cells_any (piece & self->lone))))
        nonet_rules_add_cage (rules, piece, 0);
    }
}

static void
choose (NonetCageReading *self, const Draft *draft, NonetRules *rules)
{
  set_cages (self, draft, rules);
  memcpy (self->chosen_sums, draft->sums, sizeof draft->sums);
  self->adds_up = self->is_full && !nonet_cells_any (self->lone) && is_possible (self, draft);
}

/* Returns: how many cells the @borders put in pieces that have just one sum, which they can make.
 */
static int
count_well_caged (const NonetCageReading *self, const NonetBorders *borders, NonetCells summed)
{
  NonetPieces pieces = nonet_borders_divide (borders, (NonetCells){ 0 }, 0);
  int count = 0;

  NONET_FOR_CELLS (cell, summed)
    {
      NonetCells piece = pieces.cells[pieces.firsts[cell]];
      int n_cells = nonet_cells_count (piece);

      if (nonet_cells_count (piece & summed) == 1 &&
          can_make (n_cells, choose_sum (&self->sums[cell], n_cells)))
        count += n_cells;
    }
  return count;
}

static NonetCells
find_lone (const NonetSights *sights, const NonetBorders *borders, NonetCells summed)
{
  NonetCells lone = nonet_sights_find (sights, NONET_SIGHT_FILLED, SURE_ODDS) & ~summed;

  for (const NonetSide *side = borders->sides; side < borders->sides + NONET_N_SIDES; side++)
    if (side->odds < 0)
      lone &= ~nonet_side_get_cells (*side);
  return lone;
}

/* Takes the kind of border that suits the sums best. Returns: FALSE if none will do. */
static gboolean
choose_borders (NonetCageReading *self, const NonetSights *sights, NonetCells summed)
{
  static const NonetSight kinds[] = { NONET_SIGHT_OUTLINED_SIDE, NONET_SIGHT_TINTED_SIDE,
                                      NONET_SIGHT_HEAVY_SIDE };
  int most = -1;

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      NonetBorders borders = nonet_borders_new (sights, kinds[i]);
      int count = count_well_caged (self, &borders, summed);
      gboolean will_do = kinds[i] == NONET_SIGHT_OUTLINED_SIDE
                             ? nonet_cells_any (self->caged)
                             : count >= FEWEST_UNOUTLINED_CELLS &&
                                   nonet_cells_count (summed) >= FEWEST_UNOUTLINED_SUMS;

      if (will_do && count > most)
        {
          most = count;
          self->kind = kinds[i];
          self->borders = borders;
          self->lone = find_lone (sights, &borders, summed);
        }
    }
  self->is_full = most + nonet_cells_count (self->lone) >= FEWEST_CELLS_WHEN_FULL ||
                  nonet_cells_count (self->caged) == NONET_N_CELLS;
  if (self->kind != NONET_SIGHT_OUTLINED_SIDE)
    self->caged = nonet_cells_all ();
  else if (nonet_cells_count (nonet_sights_find (sights, NONET_SIGHT_CAGED, -SURE_ODDS)) <
           NONET_N_CELLS)
    self->is_full = FALSE;
  return most >= 0;
}

/* A sum stands in a top left corner of its cage. Elsewhere it is likelier a corner mark. */
static void
weigh_places (NonetCageReading *self)
{
  float odds[NONET_N_CELLS] = { 0 };

  for (const NonetSide *side = self->borders.sides; side < self->borders.sides + NONET_N_SIDES;
       side++)
    odds[side->second] = fminf (odds[side->second], side->odds + SURE_ODDS);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    nonet_sum_reading_weigh (&self->sums[cell], 2 * fmaxf (odds[cell], -PLAIN_ODDS - SURE_ODDS));
}

/* Tiles, frames and double lines pass for outlines, but round single cells and with no sums. */
static gboolean
is_convincing (const NonetCageReading *self, const NonetSights *sights, const Draft *draft)
{
  NonetPieces pieces = nonet_borders_divide (&self->borders, (NonetCells){ 0 }, 0);
  NonetCells summed = find_summed (draft->sums), with_sums = { 0 }, without = { 0 };
  NonetCells plain = nonet_sights_find (sights, NONET_SIGHT_CAGED, PLAIN_ODDS);

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      NonetCells piece = pieces.cells[cell];

      if (nonet_cells_count (piece) < 2 || !nonet_cells_within (piece, self->caged))
        continue;
      if (nonet_cells_any (piece & summed))
        with_sums |= piece;
      else if (nonet_cells_within (piece, plain) && nonet_cells_count (piece) < NONET_SIZE)
        without |= piece;
    }
  return 3 * nonet_cells_count (with_sums) > nonet_cells_count (self->caged) ||
         10 * nonet_cells_count (with_sums | without) > 9 * nonet_cells_count (self->caged);
}

gboolean
nonet_cage_reading_start (NonetCageReading *self,
                          GdkPixbuf *straightened,
                          const NonetSights *sights,
                          NonetRules *rules)
{
  NonetCells summed = { 0 }, with_corner = { 0 };
  Draft draft;

  *self = (NonetCageReading){ .caged = nonet_sights_find (sights, NONET_SIGHT_CAGED, 0) };
  if (!nonet_cells_any (nonet_sights_find (sights, NONET_SIGHT_CAGED, SURE_ODDS)) &&
      nonet_cells_count (nonet_sights_find (sights, NONET_SIGHT_SUM, 0)) < FEWEST_UNOUTLINED_SUMS)
    return FALSE;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      self->sums[cell] = nonet_read_sum (straightened, sights, cell);
      if (self->sums[cell].likeliest != 0)
        summed |= nonet_cells_of (cell);
      if (MAX (nonet_cell_row (cell), nonet_cell_column (cell)) < NONET_SIZE - 1)
        with_corner |= nonet_cells_of (cell);
    }
  for (int i = 0; i < 2; i++)
    self->ties[i] =
        with_corner & nonet_sights_find (sights, NONET_SIGHT_FALLING_TIE + i, SURE_ODDS);
  if (!choose_borders (self, sights, summed))
    return FALSE;

  weigh_places (self);
  draft = make_draft (self, NULL, 0);
  choose (self, &draft, rules);
  if (!is_convincing (self, sights, &draft))
    nonet_rules_switch (rules, NONET_RULE_KILLER, FALSE);
  return nonet_rules_have (rules, NONET_RULE_KILLER);
}

static gboolean
try_reading (const NonetThought *const *chosen, int count, gpointer data)
{
  Search *search = data;
  Draft draft = make_draft (search->reading, chosen, count);
  NonetRules rules = *search->rules;

  if (!is_possible (search->reading, &draft))
    return FALSE;
  set_cages (search->reading, &draft, &rules);
  if (!g_hash_table_add (search->tried, g_bytes_new (&rules, sizeof rules)) ||
      !nonet_rule_test_run (search->test, &rules, count == 0))
    return nonet_rule_test_is_spent (search->test);
  choose (search->reading, &draft, search->rules);
  return search->is_found = TRUE;
}

/* Returns: the log odds of @chosen against the likeliest other reading. */
static float
measure_lead (const NonetSumReading *reading, int chosen)
{
  float least = INFINITY;

  for (int sum = 0; sum <= NONET_UNIT_SUM; sum++)
    if (sum != chosen)
      least = MIN (least, reading->costs[sum]);
  return least - reading->costs[chosen];
}

/* A cursor or a blot may hide a sum, which is then what the others leave of 405. */
static void
try_hidden_sums (Search *search)
{
  const NonetCageReading *self = search->reading;
  const Draft draft = make_draft (self, NULL, 0);
  const NonetCells summed = find_summed (draft.sums);
  int lack = GRID_SUM;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    lack -= draft.sums[cell];
  NONET_FOR_CELLS (cell, self->lone)
    {
      if (search->test->clues.cells[cell] == 0)
        return;
      lack -= search->test->clues.cells[cell];
    }
  for (int cell = 0; cell < NONET_N_CELLS && lack != 0; cell++)
    {
      NonetCells piece = draft.pieces.cells[cell];
      int place = nonet_cells_any (piece & summed) ? nonet_cells_first (piece & summed) : cell;
      NonetThought thought = { .cell = place, .sum = draft.sums[place] + lack };

      if (nonet_cells_any (piece & ~self->lone) &&
          can_make (nonet_cells_count (piece), thought.sum) &&
          measure_lead (&self->sums[place], draft.sums[place]) < PLAIN_ODDS &&
          try_reading ((const NonetThought *[]){ &thought }, 1, search))
        return;
    }
}

gboolean
nonet_cage_reading_settle (NonetCageReading *self, NonetRuleTest *test, NonetRules *rules)
{
  g_autoptr (GHashTable) tried =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  Search search = { self, test, rules, tried };
  NonetThoughts thoughts = { 0 };

  nonet_thoughts_add_sides (&thoughts, &self->borders);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    for (int sum = 0; sum <= NONET_UNIT_SUM; sum++)
      if (sum != self->sums[cell].likeliest)
        nonet_thoughts_add (&thoughts, (NonetThought){ self->sums[cell].costs[sum], cell, sum });
  nonet_thoughts_try (&thoughts, try_reading, &search);
  if (!search.is_found && self->is_full)
    try_hidden_sums (&search);
  return search.is_found;
}

NonetCells
nonet_cage_reading_find_unsure_sums (const NonetCageReading *self,
                                     const NonetRules *rules,
                                     float least)
{
  NonetCells cells = { 0 };

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      gboolean lacks_sum =
          self->is_full && nonet_rules_starts_cage (rules, cell) && rules->sums[cell] == 0;

      if ((rules->cages[cell] != 0 || self->is_full) &&
          (lacks_sum || measure_lead (&self->sums[cell], self->chosen_sums[cell]) < least))
        cells |= nonet_cells_of (cell);
    }
  return cells;
}

NonetCells
nonet_cage_reading_find_unsure_borders (const NonetCageReading *self,
                                        const NonetRules *rules,
                                        float least)
{
  return nonet_borders_find_unsure (&self->borders, rules->cages, least);
}
