/* tools/training/train-owners.py trains the network, on the same traits in the same order. */

#include "nonet-owners.h"

#include "nonet-kinship.h"
#include "nonet-solver.h"
#include "nonet-stack.h"
#include "nonet-statistics.h"
#include "nonet-unit-reading.h"
#include "nonet-validator.h"

#include <math.h>
#include <pthread.h>

/* A cell holds some numbers for itself, and some for each kind of kin. */
#define N_TRAITS 54
#define N_OWN 32
#define N_SHARED 8
#define WIDTH (N_OWN + N_SHARED * NONET_N_KINSHIPS)
#define N_HIDDEN 64
#define N_OUTPUTS 16

/* The first kinships, whose digits are tried as the clues, and the guesses that they share. */
#define N_SOLVED 6
#define EFFORT 5000

/* So many lookalikes vote, which counts for more than any one of them. */
#define FEWEST_POLLED 12
#define POLL_WEIGHT 2

#define PLAIN_CLUE_ODDS (-8)

#define ROUND                                                                                      \
  { WIDTH, N_HIDDEN, 1, 1, 0 }, { N_HIDDEN, WIDTH, 1, 1, 0 }

static const NonetLayer layers[] = {
  { N_TRAITS, WIDTH, 1, 1, 0 }, ROUND, ROUND, ROUND, ROUND, ROUND, { WIDTH, N_OUTPUTS, 1, 1, 0 },
};

static NonetStack stack = { layers, G_N_ELEMENTS (layers) };

typedef struct
{
  const NonetKin *kin;
  const NonetRules *rules;
  const NonetGrid *digits;
  NonetCells filled;
  NonetCells repeats;
  NonetCells in_extra_units;
  NonetCells with_sound_kin[N_SOLVED];
  NonetGrid solution; /* of the first kin that are sound, if any are */
  NonetLook usual;    /* the ground of all the cells, and the rest of the digits */
} Game;

static void
load_model (void)
{
  nonet_stack_load (&stack, "owners.model");
}

static NonetLook
find_usual_look (const Game *game)
{
  float share = 1.0F / nonet_cells_count (game->filled);
  NonetLook usual = { 0 };

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      const NonetLook *look = &game->kin->looks[cell];

      for (int c = 0; c < 3; c++)
        {
          usual.ground[c] += look->ground[c] / NONET_N_CELLS;
          usual.ink[c] += game->digits->cells[cell] != 0 ? look->ink[c] * share : 0;
        }
      usual.width += look->width * share;
      usual.height += look->height * share;
      usual.mass += look->mass * share;
    }
  return usual;
}

static gboolean
is_solved (const Game *game)
{
  return game->solution.cells[0] != 0;
}

/* Returns: the digits whose kin, taken as the clues, have one solution. */
static NonetCells
find_sound_kin (Game *game, NonetKinship kinship)
{
  NonetCells sound = { 0 }, left = game->filled;
  guint64 effort = EFFORT;

  while (nonet_cells_any (left) && !nonet_rules_have (game->rules, NONET_RULE_KILLER))
    {
      int first = nonet_cells_first (left);
      NonetCells group = nonet_kin_find (game->kin, first, kinship) & game->filled;
      NonetCells with_group = nonet_cells_of (first);
      NonetGrid clues = { 0 }, solution;

      NONET_FOR_CELLS (cell, group)
        {
          clues.cells[cell] = game->digits->cells[cell];
          if (nonet_cells_equal (nonet_kin_find (game->kin, cell, kinship) & game->filled, group))
            with_group |= nonet_cells_of (cell);
        }
      left &= ~with_group;
      if (kinship != NONET_KIN_FILLED && nonet_cells_equal (group, game->filled))
        sound |= with_group & game->with_sound_kin[NONET_KIN_FILLED];
      else if (nonet_cells_count (group) >= NONET_SIZE - 1 &&
               nonet_solve_within (game->rules, &clues, &solution, &effort, NULL) ==
                   NONET_VERDICT_UNIQUE)
        {
          sound |= with_group;
          if (!is_solved (game))
            game->solution = solution;
        }
    }
  return sound;
}

static float
measure_hue (const float *rgb)
{
  return fmaxf (fmaxf (rgb[0], rgb[1]), rgb[2]) - fminf (fminf (rgb[0], rgb[1]), rgb[2]);
}

/* Returns: (transfer none): the end of what it wrote at @trait. */
static float *
list_looks (const NonetLook *look, const NonetLook *usual, float filled, float *trait)
{
  static const float luma[3] = { 0.3F, 0.59F, 0.11F };
  float reach = 0;

  *trait++ = filled;
  for (int c = 0; c < 3; c++)
    {
      trait[c] = look->ground[c] * 2 - 1;
      trait[3 + c] = (look->ink[c] * 2 - 1) * filled;
      trait[6 + c] = (look->ground[c] - usual->ground[c]) * 8;
      trait[9 + c] = (look->ink[c] - usual->ink[c]) * filled * 4;
      reach += (look->ink[c] - look->ground[c]) * luma[c];
    }
  trait += 12;
  *trait++ = CLAMP ((look->width - usual->width) * 6, -4, 4) * filled;
  *trait++ = CLAMP ((look->height - usual->height) * 6, -4, 4) * filled;
  *trait++ = CLAMP ((look->mass - usual->mass) * 6, -4, 4) * filled;
  *trait++ = (look->width - 1.2F) * filled * 2;
  *trait++ = reach * 2;
  *trait++ = fabsf (reach) * 2;
  *trait++ = measure_hue (look->ground) * 3;
  *trait++ = measure_hue (look->ink) * 3;
  *trait++ = (look->hue[0] - look->hue[2]) * 2;
  return trait;
}

/* Under a skin, only the blanks close by show what ground a cell would have without its digit. */
static float
compare_with_nearby (const NonetKin *kin, int cell, int channel)
{
  float gap = 0;

  for (int other = 0; other < NONET_N_CELLS; other++)
    gap += kin->shares[cell][other][NONET_KIN_NEARBY] *
           (kin->looks[cell].ground[channel] - kin->looks[other].ground[channel]);
  return gap / fmaxf (nonet_kin_count (kin, cell, NONET_KIN_NEARBY, nonet_cells_all ()), 1);
}

static void
list_traits (const Game *game, int cell, float traits[N_TRAITS])
{
  const NonetKin *kin = game->kin;
  const NonetCells all = nonet_cells_all ();
  const int digit = game->digits->cells[cell];
  float *trait = list_looks (&kin->looks[cell], &game->usual, digit != 0, traits);

  for (NonetKinship kinship = 0; kinship < NONET_KIN_ROW; kinship++)
    *trait++ = log1pf (nonet_kin_count (kin, cell, kinship, all)) / 2;
  *trait++ = log1pf (nonet_kin_count (kin, cell, NONET_KIN_GROUND, game->filled)) / 2;
  *trait++ = log1pf (nonet_kin_count (kin, cell, NONET_KIN_GROUND, all & ~game->filled)) / 2;
  for (int c = 0; c < 3; c++)
    *trait++ = compare_with_nearby (kin, cell, c) * 8;
  *trait++ = nonet_cells_count (game->filled) / 40.0F;
  *trait++ = nonet_cells_have (game->repeats, cell);
  *trait++ = is_solved (game) && digit != 0 && digit != game->solution.cells[cell];
  *trait++ = nonet_cells_have (game->in_extra_units, cell);
  *trait++ = nonet_rules_have (game->rules, NONET_RULE_KILLER) && game->rules->cages[cell] == 0;
  *trait++ = nonet_rules_are_classic (game->rules);
  *trait++ = nonet_rules_have (game->rules, NONET_RULE_KILLER);
  *trait++ = is_solved (game);
  for (int i = 0; i < N_SOLVED; i++)
    *trait++ = nonet_cells_have (game->with_sound_kin[i], cell);
  g_assert (trait == traits + N_TRAITS);
}

/* Gives @cell its own numbers of @state, and the mean of those that its kin share. */
static void
listen_to_kin (const NonetKin *kin, const float *state, int cell, float heard[WIDTH])
{
  float totals[NONET_N_KINSHIPS] = { 0 }, sums[NONET_N_KINSHIPS][N_SHARED] = { 0 };

  for (int other = 0; other < NONET_N_CELLS; other++)
    for (int k = 0; k < NONET_N_KINSHIPS; k++)
      {
        float share = kin->shares[cell][other][k];

        totals[k] += share;
        for (int i = 0; i < N_SHARED; i++)
          sums[k][i] += share * state[other * WIDTH + N_OWN + k * N_SHARED + i];
      }
  memcpy (heard, state + cell * WIDTH, N_OWN * sizeof (float));
  for (int k = 0; k < NONET_N_KINSHIPS; k++)
    for (int i = 0; i < N_SHARED; i++)
      heard[N_OWN + k * N_SHARED + i] = sums[k][i] / MAX (totals[k], 1);
}

/* Returns: (transfer full): N_OUTPUTS numbers a cell, of which the first is its odds. */
static float *
run_network (const NonetKin *kin, const float *traits)
{
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  const int last = stack.n_layers - 1;
  g_autofree float *heard = g_new (float, (gsize) NONET_N_CELLS *WIDTH);
  g_autofree float *state = NULL;

  pthread_once (&once, load_model);
  state = nonet_stack_run_part (&stack, 0, 1, traits, NONET_SIZE);
  for (int layer = 1; layer < last; layer += 2)
    {
      g_autofree float *change = NULL;

      for (int cell = 0; cell < NONET_N_CELLS; cell++)
        listen_to_kin (kin, state, cell, heard + cell * WIDTH);
      change = nonet_stack_run_part (&stack, layer, 2, heard, NONET_SIZE);
      for (int i = 0; i < NONET_N_CELLS * WIDTH; i++)
        state[i] += change[i];
    }
  return nonet_stack_run_part (&stack, last, 1, state, NONET_SIZE);
}

/* More digits than a highlight takes, all of one look, have one owner, and so have all that there
 * are. Without this a misprinted clue could pass for the player's mistake. */
static float
poll_lookalikes (const NonetKin *kin, const float *outputs, int cell)
{
  NonetCells alike =
      nonet_kin_find (kin, cell, NONET_KIN_INK_AND_GROUND) &
      (nonet_kin_find (kin, cell, NONET_KIN_WEIGHT) | nonet_kin_find (kin, cell, NONET_KIN_MASS));
  float odds[NONET_N_CELLS];
  int count = 0, n_digits = nonet_cells_count (nonet_kin_find (kin, cell, NONET_KIN_FILLED));

  NONET_FOR_CELLS (other, alike)
    odds[count++] = outputs[other * N_OUTPUTS];
  return count >= MIN (FEWEST_POLLED, n_digits) ? POLL_WEIGHT * nonet_find_median (odds, count)
                                                : outputs[cell * N_OUTPUTS];
}

static NonetCells
find_repeats (const NonetRules *rules, const NonetGrid *digits)
{
  g_autoptr (NonetValidator) validator = nonet_validator_new ();
  const NonetConflicts *conflicts = nonet_validator_check (validator, rules, digits);
  NonetCells repeats = { 0 };

  for (int i = 0; i < conflicts->n_items; i++)
    if (conflicts->items[i].type == NONET_CONFLICT_REPEAT)
      repeats |= conflicts->items[i].cells;
  return repeats;
}

/* With no entry elsewhere, repeats that are marked just alike are clues in conflict. */
static void
keep_clues_in_conflict (const Game *game, float odds[NONET_N_CELLS])
{
  NONET_FOR_CELLS (cell, game->filled & ~game->repeats)
    if (odds[cell] > 0)
      return;
  NONET_FOR_CELLS (cell, game->repeats)
    {
      NonetCells twins = game->repeats & nonet_kin_find (game->kin, cell, NONET_KIN_DIGIT) &
                         nonet_kin_find (game->kin, cell, NONET_KIN_INK_AND_WEIGHT) &
                         nonet_kin_find (game->kin, cell, NONET_KIN_GROUND);

      if (nonet_cells_count (twins) > 1)
        odds[cell] = PLAIN_CLUE_ODDS;
    }
}

void
nonet_weigh_owners (const NonetCellImages *cells,
                    const NonetCellReading readings[NONET_N_CELLS],
                    const NonetRules *rules,
                    const NonetGrid *digits,
                    float odds[NONET_N_CELLS])
{
  g_autofree NonetKin *kin = nonet_kin_new (cells, readings, rules, digits);
  g_autofree float *outputs = NULL;
  Game game = { kin, rules, digits, .repeats = find_repeats (rules, digits) };
  float traits[NONET_N_CELLS][N_TRAITS];

  game.filled = nonet_cells_all () & ~nonet_cells_with_label (digits->cells, 0);
  if (!nonet_cells_any (game.filled))
    return;
  game.usual = find_usual_look (&game);
  game.in_extra_units = nonet_find_extra_unit_cells (rules);
  for (int i = 0; i < N_SOLVED; i++)
    game.with_sound_kin[i] = find_sound_kin (&game, i);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    list_traits (&game, cell, traits[cell]);

  outputs = run_network (kin, *traits);
  NONET_FOR_CELLS (cell, game.filled)
    odds[cell] = poll_lookalikes (kin, outputs, cell);
  keep_clues_in_conflict (&game, odds);
}
