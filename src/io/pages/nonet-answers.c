#include "nonet-answers.h"

#include <glib/gi18n-lib.h>

/* Answers are set small, so a few cells of one may be misread, missed or taken for entries. */
#define MAX_SLIPS 4

/* No puzzle has so many, however ill they are read. */
#define TOO_MANY_CLUES 65

/* With fewer clues and sums than this, a grid may fit a puzzle by chance. */
#define MIN_EVIDENCE 10

/* Three or more stand side by side, which is too small to play in. */
#define SMALL_ON_PAGE 0.3F
#define SMALL_BESIDE_PUZZLE 0.75F

struct NonetAnswers
{
  GArray *puzzles; /* those so far that are not filled in */
  guint n_grids;
  gboolean follow_puzzles;
};

NonetAnswers *
nonet_answers_new (gboolean follow_puzzles)
{
  NonetAnswers *self = g_new0 (NonetAnswers, 1);

  self->follow_puzzles = follow_puzzles;
  self->puzzles = g_array_new (FALSE, FALSE, sizeof (NonetPuzzle));
  return self;
}

void
nonet_answers_free (NonetAnswers *self)
{
  g_array_unref (self->puzzles);
  g_free (self);
}

/* It goes by rows and columns, which hold whatever the rules are and however they were read. */
static int
count_missing (const NonetGrid *digits)
{
  int n_missing = 0;

  for (int unit = 0; unit < 2 * NONET_SIZE; unit++)
    {
      NonetDigits seen = 0;

      for (int i = 0; i < NONET_SIZE; i++)
        if (digits->cells[nonet_unit_cells[unit][i]] != 0)
          seen |= nonet_digit_bit (digits->cells[nonet_unit_cells[unit][i]]);
      n_missing += NONET_SIZE - nonet_digits_count (seen);
    }
  return n_missing;
}

gboolean
nonet_answers_is_filled (const NonetPuzzle *puzzle)
{
  NonetGrid digits = nonet_puzzle_get_digits (puzzle);

  if (nonet_grid_count_digits (&digits) >= NONET_N_CELLS - MAX_SLIPS &&
      nonet_grid_count_digits (&puzzle->givens) >= TOO_MANY_CLUES)
    return TRUE;
  return count_missing (&digits) <= 2 * MAX_SLIPS;
}

gboolean
nonet_answers_is_played (const NonetScan *scan)
{
  NonetGrid digits = nonet_puzzle_get_digits (&scan->puzzle);

  if (scan->is_filled_by_hand)
    return TRUE;
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (digits.cells[cell] == 0 || scan->doubts[cell] == NONET_DOUBT_UNCLEAR)
      return FALSE;
  /* A full row or column lacks a digit only if it repeats another. */
  return count_missing (&digits) > 0 && nonet_grid_count_digits (&scan->puzzle.entries) > MAX_SLIPS;
}

static gboolean
solves (const NonetGrid *digits, const NonetPuzzle *puzzle)
{
  int n_facts = 0, n_broken = 0;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (puzzle->givens.cells[cell] != 0)
      {
        n_facts++;
        n_broken += puzzle->givens.cells[cell] != digits->cells[cell];
      }
  for (int first = 0; first < NONET_N_CELLS; first++)
    if (puzzle->rules.sums[first] != 0)
      {
        int sum = 0;

        NONET_FOR_CELLS (cell, nonet_rules_get_cage (&puzzle->rules, first))
          sum += digits->cells[cell];
        n_facts++;
        n_broken += sum != puzzle->rules.sums[first];
      }
  return n_facts >= MIN_EVIDENCE && n_broken <= MIN (n_facts / 6, MAX_SLIPS);
}

static gboolean
solves_any (NonetAnswers *self, const NonetPuzzle *filled)
{
  NonetGrid digits = nonet_puzzle_get_digits (filled);

  for (guint i = 0; i < self->puzzles->len; i++)
    if (solves (&digits, &g_array_index (self->puzzles, NonetPuzzle, i)))
      return TRUE;
  return FALSE;
}

/* A booklet need not be in the user's language. */
static gboolean
speaks_of_answers (const char *text)
{
  return text != NULL &&
         (strstr (text, _ ("Answers")) != NULL ||
          g_regex_match_simple ("answer|solution|soluci[oó]n|soluzion|soluç|l[öø]sung|l[öø]sning|"
                                "oplossing|réponse|respuesta|resposta|antwort|rozwiązan|řešení|"
                                "ratkaisu|ответ|решени|解答|答え|答案|정답",
                                text, G_REGEX_CASELESS, 0));
}

void
nonet_answers_judge_page (NonetAnswers *self, NonetPageGrid *grids, guint n_grids, const char *text)
{
  float largest_puzzle = 0, largest = 0;

  self->n_grids += n_grids;
  for (guint i = 0; i < n_grids; i++)
    {
      largest = MAX (largest, grids[i].size);
      if (!nonet_answers_is_filled (grids[i].puzzle))
        {
          g_array_append_vals (self->puzzles, grids[i].puzzle, 1);
          largest_puzzle = MAX (largest_puzzle, grids[i].size);
        }
    }

  /* Finished games, printed or filled in by hand, are large and say nothing of the kind. */
  gboolean is_answer_page = largest_puzzle == 0 && self->n_grids > 1 &&
                            (self->puzzles->len > 0 || !self->follow_puzzles) &&
                            ((n_grids > 1 && largest < SMALL_ON_PAGE) || speaks_of_answers (text));

  for (NonetPageGrid *grid = grids; grid < grids + n_grids; grid++)
    {
      grid->role = NONET_GRID_IS_PUZZLE;
      if (grid->is_played || !nonet_answers_is_filled (grid->puzzle))
        continue;
      if (is_answer_page || grid->size < SMALL_BESIDE_PUZZLE * largest_puzzle ||
          solves_any (self, grid->puzzle))
        grid->role = NONET_GRID_IS_ANSWER;
      else if (nonet_grid_count_digits (&grid->puzzle->entries) <= MAX_SLIPS)
        grid->role = self->n_grids > 1 ? NONET_GRID_IS_ANSWER : NONET_GRID_IS_ANSWER_UNLESS_ALONE;
    }
}
