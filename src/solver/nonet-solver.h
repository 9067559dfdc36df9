/* Solving and counting. Every function is re-entrant, allocates nothing, and gives the same answer
 * on every processor. A call reserves about 250 KiB of stack. */

#pragma once

#include "nonet-solver-job.h"

#include <gio/gio.h>

typedef enum
{
  NONET_VERDICT_UNKNOWN, /* cancelled, or not worked out yet */
  NONET_VERDICT_NONE,
  NONET_VERDICT_UNIQUE,
  NONET_VERDICT_MULTIPLE,
} NonetVerdict;

/* Returns: the word that the command line prints: "none", "unique" or "multiple". */
const char *nonet_verdict_to_string (NonetVerdict verdict);

static inline NonetVerdict
nonet_verdict_from_count (guint64 n_solutions)
{
  return (NonetVerdict) (NONET_VERDICT_NONE + MIN (n_solutions, 2));
}

/* Says whether @clues have no solution, one or several; conflicting clues have none.
 * @solution receives a solution if there is any. It and @cancellable may be NULL. */
NonetVerdict nonet_solve (const NonetGrid *clues, NonetGrid *solution, GCancellable *cancellable);

/* Counts the solutions of each job up to @limit, at least 1; 2 gives a verdict. The solver works on
 * sixteen grids at once, so a batch is several times faster than a call for each grid.
 * Returns: FALSE if cancelled, and then the answers mean nothing. */
gboolean
nonet_solve_batch (NonetSolverJob *jobs, gsize n_jobs, guint64 limit, GCancellable *cancellable);

/* Gives @take each solution once, always in the same order, until it has had enough.
 * Returns: FALSE if cancelled. */
gboolean nonet_list_solutions (const NonetGrid *clues,
                               NonetSolutionFunc take,
                               gpointer data,
                               GCancellable *cancellable);

/* Adds the digit that each cell has in @solution to @possible. */
void nonet_add_possible_digits (NonetDigits possible[NONET_N_CELLS], const NonetGrid *solution);

/* Fills @possible with the digits that each cell takes in some solution, so a cell with more than
 * one is undetermined. Returns: FALSE if cancelled. */
gboolean nonet_find_possible_digits (const NonetGrid *clues,
                                     NonetDigits possible[NONET_N_CELLS],
                                     GCancellable *cancellable);

/* Fills @redundant with each clue whose removal, on its own, would leave the same solutions, and
 * with blanks elsewhere. Returns: FALSE if cancelled. */
gboolean nonet_find_redundant_clues (const NonetGrid *clues,
                                     NonetGrid *redundant,
                                     GCancellable *cancellable);
