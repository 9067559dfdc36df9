#include "nonet-solver.h"

#include "nonet-search.h"

#include <string.h>

const char *
nonet_verdict_to_string (NonetVerdict verdict)
{
  static const char *const words[] = {
    [NONET_VERDICT_UNKNOWN] = "unknown",
    [NONET_VERDICT_NONE] = "none",
    [NONET_VERDICT_UNIQUE] = "unique",
    [NONET_VERDICT_MULTIPLE] = "multiple",
  };

  return words[verdict];
}

gboolean
nonet_solve_batch (NonetSolverJob *jobs, gsize n_jobs, guint64 limit, GCancellable *cancellable)
{
  g_return_val_if_fail (limit > 0, FALSE);

  return nonet_classic_search (nonet_kernel_get_best (), jobs, n_jobs, limit, cancellable);
}

NonetVerdict
nonet_solve (const NonetGrid *clues, NonetGrid *solution, GCancellable *cancellable)
{
  NonetSolverJob job = { .clues = *clues };

  if (!nonet_solve_batch (&job, 1, 2, cancellable))
    return NONET_VERDICT_UNKNOWN;

  if (solution != NULL && job.n_solutions > 0)
    *solution = job.solution;
  return nonet_verdict_from_count (job.n_solutions);
}

gboolean
nonet_list_solutions (const NonetGrid *clues,
                      NonetSolutionFunc take,
                      gpointer data,
                      GCancellable *cancellable)
{
  return nonet_classic_list (nonet_kernel_get_best (), clues, take, data, cancellable);
}

void
nonet_add_possible_digits (NonetDigits possible[NONET_N_CELLS], const NonetGrid *solution)
{
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    possible[cell] |= nonet_digit_bit (solution->cells[cell]);
}

/* Tries @digit in each of the cells where it is a candidate but no solution has shown it yet. */
static gboolean
try_digit (const NonetGrid *clues,
           const NonetDigits candidates[NONET_N_CELLS],
           int digit,
           NonetDigits possible[NONET_N_CELLS],
           GCancellable *cancellable)
{
  NonetSolverJob trials[NONET_N_CELLS];
  gsize n_trials = 0;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (candidates[cell] & ~possible[cell] & nonet_digit_bit (digit))
      {
        trials[n_trials].clues = *clues;
        trials[n_trials++].clues.cells[cell] = digit;
      }

  if (!nonet_solve_batch (trials, n_trials, 1, cancellable))
    return FALSE;

  for (gsize i = 0; i < n_trials; i++)
    if (trials[i].n_solutions > 0)
      nonet_add_possible_digits (possible, &trials[i].solution);
  return TRUE;
}

gboolean
nonet_find_possible_digits (const NonetGrid *clues,
                            NonetDigits possible[NONET_N_CELLS],
                            GCancellable *cancellable)
{
  NonetDigits candidates[NONET_N_CELLS];
  NonetGrid solution;
  NonetVerdict verdict = nonet_solve (clues, &solution, cancellable);

  memset (possible, 0, NONET_N_CELLS * sizeof *possible);
  if (verdict == NONET_VERDICT_UNIQUE || verdict == NONET_VERDICT_MULTIPLE)
    nonet_add_possible_digits (possible, &solution);
  if (verdict != NONET_VERDICT_MULTIPLE)
    return verdict != NONET_VERDICT_UNKNOWN;

  nonet_grid_get_candidates (clues, candidates);
  for (int digit = 1; digit <= NONET_SIZE; digit++)
    if (!try_digit (clues, candidates, digit, possible, cancellable))
      return FALSE;
  return TRUE;
}

/* Tries @digit in place of each clue that still seems redundant. One that can give way is not. */
static gboolean
try_replacing (const NonetGrid *clues, int digit, NonetGrid *redundant, GCancellable *cancellable)
{
  NonetSolverJob trials[NONET_N_CELLS];
  int cells[NONET_N_CELLS];
  gsize n_trials = 0;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (redundant->cells[cell] != 0 && redundant->cells[cell] != digit)
      {
        cells[n_trials] = cell;
        trials[n_trials].clues = *clues;
        trials[n_trials++].clues.cells[cell] = digit;
      }

  if (!nonet_solve_batch (trials, n_trials, 1, cancellable))
    return FALSE;

  for (gsize i = 0; i < n_trials; i++)
    if (trials[i].n_solutions > 0)
      redundant->cells[cells[i]] = 0;
  return TRUE;
}

gboolean
nonet_find_redundant_clues (const NonetGrid *clues, NonetGrid *redundant, GCancellable *cancellable)
{
  *redundant = *clues;
  for (int digit = 1; digit <= NONET_SIZE; digit++)
    if (!try_replacing (clues, digit, redundant, cancellable))
      return FALSE;
  return TRUE;
}
