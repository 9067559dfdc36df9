#include "nonet-rule-reading.h"

#include "nonet-eraser.h"
#include "nonet-unit-reading.h"

/* In guesses, for all the readings of one kind. */
#define EFFORT 150000

/* Log odds under which a border or a sum is in doubt. One solution vouches for much, above all with
 * sums that make 405. Without it the bar rises until something is under it. */
#define SURE_WHEN_PROVED 0
#define SURE_WHEN_SOUND 1.5F
#define SURE_WHEN_UNSOUND 3
#define HIGHEST_BAR 40

#define SURELY_BARE (-3)
#define LIKELY_FILLED 1
#define FAINT_SHARE 0.3F /* of the contrast of print */

/* More than shaded boxes and a game's highlights give together. */
#define MANY_TINTED_SIDES 50

/* Of two digits, which few notes look like. */
#define MANY_SUMS 6

#define MOST_STRAYS_IN_CAGES 2

static const NonetRuleId unit_rules[] = { NONET_RULE_DIAGONAL, NONET_RULE_HYPER };

static gboolean
has (const NonetRuleReading *self, NonetRuleId rule)
{
  return nonet_rules_have (&self->rules, rule);
}

/* Heavy lines may go round tinted cages, and then give no whole regions. */
static gboolean
bound_cages (const NonetBorders *borders, const NonetRules *rules)
{
  int n_strays = 0;

  for (const NonetSide *side = borders->sides; side < borders->sides + NONET_N_SIDES; side++)
    n_strays += side->odds > 0 && rules->cages[side->first] == rules->cages[side->second];
  return n_strays <= MOST_STRAYS_IN_CAGES;
}

/* Returns: a bit for the kind of side that whole regions account for, if any. */
static guint
read_regions (NonetRuleReading *self, guint taken)
{
  static const NonetSight kinds[] = { NONET_SIGHT_HEAVY_SIDE, NONET_SIGHT_TINTED_SIDE };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      NonetRegionReading regions;
      NonetRules rules = self->rules;

      /* Framed windows look like regions, but leave sides to be guessed. */
      if (taken & 1U << kinds[i] ||
          !nonet_region_reading_start (&regions, &self->sights, kinds[i], &rules) ||
          (!regions.is_whole && bound_cages (&regions.borders, &rules)) ||
          (nonet_cells_any (nonet_region_reading_find_unsure (&regions, &rules, 0)) &&
           nonet_weigh_unit_borders (&self->sights, NONET_RULE_HYPER, kinds[i]) > 0))
        continue;
      self->regions = regions;
      self->rules = rules;
      if (regions.is_whole)
        return 1U << kinds[i];
    }
  return 0;
}

NonetRuleReading *
nonet_rule_reading_new (GdkPixbuf *straightened,
                        const NonetSights *sights,
                        GCancellable *cancellable)
{
  NonetRuleReading *self = g_new0 (NonetRuleReading, 1);
  guint taken = 0;

  self->sights = *sights;
  if (nonet_cage_reading_start (&self->cages, straightened, sights, &self->rules))
    taken = 1U << self->cages.kind;
  taken |= read_regions (self, taken);
  for (gsize i = 0; i < G_N_ELEMENTS (unit_rules); i++)
    nonet_rules_switch (&self->rules, unit_rules[i],
                        nonet_weigh_units (sights, unit_rules[i], taken) > 0);

  /* No digit is read yet, and they may all be the player's. */
  if (has (self, NONET_RULE_KILLER) && self->cages.is_full)
    nonet_cage_reading_settle (&self->cages,
                               &(NonetRuleTest){ .effort = EFFORT, .cancellable = cancellable },
                               &self->rules);
  return self;
}

GdkPixbuf *
nonet_rule_reading_erase (const NonetRuleReading *self,
                          GdkPixbuf *straightened,
                          NonetScar scars[NONET_N_CELLS])
{
  GdkPixbuf *grid;

  if (!has (self, NONET_RULE_KILLER) && !has (self, NONET_RULE_DIAGONAL))
    return g_object_ref (straightened);
  grid = gdk_pixbuf_copy (straightened);
  for (NonetSight way = NONET_SIGHT_FALLING; way <= NONET_SIGHT_RISING; way++)
    if (nonet_weigh_diagonal_line (&self->sights, way) > 0)
      nonet_erase_diagonal (grid, way, scars);
  if (has (self, NONET_RULE_KILLER))
    nonet_erase_cages (grid, &self->sights, &self->cages, scars);
  return grid;
}

/* A lone note has too few pixels for a cell's usual contrast. */
static float
find_peak_contrast (const NonetCellImage *cell)
{
  const int margin = 2 * NONET_INK_MARGIN;
  float peak = 0;

  for (int y = margin; y < NONET_DETAIL_SIDE - margin; y++)
    for (int x = margin; x < NONET_DETAIL_SIDE - margin; x++)
      peak = MAX (peak, cell->detail[y][x]);
  return peak;
}

/* With few digits to set the scale, a watermark or print from overleaf would be made as strong as
 * they are. */
static NonetCells
find_faint (const NonetSights *sights, const NonetCellImages *cells)
{
  float ink = 1 / (fabsf (sights->gain) * MAX (sights->gain < 0 ? sights->ground : 255, 1));
  NonetCells faint = { 0 };

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if ((cells->is_screenshot ? find_peak_contrast (&cells->items[cell])
                              : cells->items[cell].contrast) < FAINT_SHARE * ink)
      faint |= nonet_cells_of (cell);
  return faint & ~nonet_sights_find (sights, NONET_SIGHT_FILLED, LIKELY_FILLED);
}

NonetCells
nonet_rule_reading_find_bare (const NonetRuleReading *self, const NonetCellImages *cells)
{
  NonetCells bare =
      nonet_cells_all () & ~nonet_sights_find (&self->sights, NONET_SIGHT_FILLED, SURELY_BARE);

  if (has (self, NONET_RULE_KILLER))
    return bare | find_faint (&self->sights, cells);
  return has (self, NONET_RULE_DIAGONAL) ? bare & nonet_get_unit_cells (NONET_RULE_DIAGONAL)
                                         : (NonetCells){ 0 };
}

/* Switches @rule the other way, if that passes @test. */
static gboolean
try_switching (NonetRuleReading *self, NonetRuleId rule, NonetRuleTest test)
{
  NonetRules rules = self->rules;

  nonet_rules_switch (&rules, rule, !has (self, rule));
  if (!nonet_rule_test_run (&test, &rules, FALSE))
    return FALSE;
  self->rules = rules;
  self->chosen |= nonet_rule_bit (rule);
  return TRUE;
}

gboolean
nonet_rule_reading_reconsider (NonetRuleReading *self,
                               const NonetGrid *clues,
                               GCancellable *cancellable)
{
  const NonetRuleTest fresh = { *clues, TRUE, EFFORT, cancellable };
  NonetRuleTest of_regions = fresh, of_cages = fresh;

  if (has (self, NONET_RULE_JIGSAW) && !self->regions.is_whole &&
      try_switching (self, NONET_RULE_JIGSAW, fresh))
    return TRUE;
  for (gsize i = 0; i < G_N_ELEMENTS (unit_rules); i++)
    if (try_switching (self, unit_rules[i], fresh))
      return TRUE;
  if (has (self, NONET_RULE_JIGSAW) &&
      nonet_region_reading_settle (&self->regions, &of_regions, &self->rules))
    return TRUE;
  return has (self, NONET_RULE_KILLER) &&
         nonet_cage_reading_settle (&self->cages, &of_cages, &self->rules);
}

/* Returns: whether there are any @cells. */
static gboolean
mark (NonetDoubt *doubts, NonetCells cells, NonetDoubt doubt)
{
  NONET_FOR_CELLS (cell, cells)
    doubts[cell] = doubt;
  return nonet_cells_any (cells);
}

static gboolean
mark_unsure (const NonetRuleReading *self, float least, NonetDoubt *doubts)
{
  const NonetRules *rules = &self->rules;
  gboolean is_any = FALSE;

  if (has (self, NONET_RULE_JIGSAW))
    is_any |= mark (doubts, nonet_region_reading_find_unsure (&self->regions, rules, least),
                    NONET_DOUBT_REGION);
  if (has (self, NONET_RULE_KILLER))
    {
      is_any |= mark (doubts, nonet_cage_reading_find_unsure_borders (&self->cages, rules, least),
                      NONET_DOUBT_CAGE);
      is_any |= mark (doubts, nonet_cage_reading_find_unsure_sums (&self->cages, rules, least),
                      NONET_DOUBT_SUM);
    }
  return is_any;
}

/* Tints that gave no rule may yet stand for one, such as odd cells, or cages that were not read. */
static void
doubt_tints (const NonetRuleReading *self, NonetDoubt *doubts)
{
  NonetBorders tints = nonet_borders_new (&self->sights, NONET_SIGHT_TINTED_SIDE);
  const NonetSide *clearest = &tints.sides[NONET_N_SIDES - 1];

  if (clearest[1 - MANY_TINTED_SIDES].odds > 0)
    doubts[clearest->first] = NONET_DOUBT_SIGN;
}

/* Sums whose cages were not made out must not pass for notes. */
static void
doubt_cageless_sums (const NonetRuleReading *self, NonetDoubt *doubts)
{
  NonetCells sums = { 0 };

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (self->cages.sums[cell].likeliest > NONET_SIZE)
      sums |= nonet_cells_of (cell);
  if (nonet_cells_count (sums) >= MANY_SUMS)
    doubts[nonet_cells_first (sums)] = NONET_DOUBT_SIGN;
}

void
nonet_rule_reading_add_doubts (const NonetRuleReading *self,
                               gboolean is_sound,
                               NonetDoubt doubts[NONET_N_CELLS])
{
  gboolean is_proved = !has (self, NONET_RULE_KILLER) || self->cages.adds_up;
  NonetRuleSet doubted = self->chosen;
  gboolean is_explained = is_sound;

  if (is_sound)
    mark_unsure (self, is_proved ? SURE_WHEN_PROVED : SURE_WHEN_SOUND, doubts);
  for (int bar = SURE_WHEN_UNSOUND; !is_explained && bar <= HIGHEST_BAR; bar++)
    is_explained = mark_unsure (self, bar, doubts);
  if (!is_explained)
    doubted |= self->rules.set;
  if (!is_sound && nonet_rules_are_classic (&self->rules))
    doubt_tints (self, doubts);
  if (!is_sound && !has (self, NONET_RULE_KILLER))
    doubt_cageless_sums (self, doubts);

  /* The first is on a diagonal and in no window, and the second the other way round. */
  if (doubted & nonet_rule_bit (NONET_RULE_DIAGONAL))
    doubts[nonet_cell_at (0, 0)] = NONET_DOUBT_RULE;
  if (doubted & nonet_rule_bit (NONET_RULE_HYPER))
    doubts[nonet_cell_at (1, 2)] = NONET_DOUBT_RULE;
}
