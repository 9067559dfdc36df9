/* Solving and counting. Every function is re-entrant and allocates nothing. */

#pragma once

#include "nonet-cancel.h"
#include "nonet-grid.h"

typedef enum
{
  NONET_VERDICT_UNKNOWN, /* cancelled, or not worked out yet */
  NONET_VERDICT_NONE,
  NONET_VERDICT_UNIQUE,
  NONET_VERDICT_MULTIPLE,
} NonetVerdict;

/* Returns: the word that the command line prints: "none", "unique" or "multiple". */
const char *nonet_verdict_to_string (NonetVerdict verdict);

/* Says whether @clues have no solution, one or several; conflicting clues have none.
 * @solution receives a solution if there is any. It and @cancel may be NULL. */
NonetVerdict nonet_solve (const NonetGrid *clues, NonetGrid *solution, const NonetCancel *cancel);

/* Returns: the number of solutions, at most @limit. It means nothing once @cancel is requested. */
guint64 nonet_count_solutions (const NonetGrid *clues, guint64 limit, const NonetCancel *cancel);

/* Fills @possible with the digits that each cell takes in some solution, so a cell with more than
 * one is undetermined. Returns: FALSE if cancelled. */
gboolean nonet_find_possible_digits (const NonetGrid *clues,
                                     NonetDigits possible[NONET_N_CELLS],
                                     const NonetCancel *cancel);
