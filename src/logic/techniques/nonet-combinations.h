/* Picks a few of nine sets whose union is small: the heart of subsets and fish alike. Private to
 * logic. */

#pragma once

#include "nonet-candidate-grid.h"

/* Nine things can be picked four or five at a time in 126 ways, and no more in any other. */
#define NONET_MAX_COMBINATIONS 126

typedef struct
{
  guint16 picked; /* bit n stands for set n */
  guint16 joined; /* their union */
} NonetCombination;

/* Finds every way to pick @n_picks of @sets, none of them empty, whose union has at most
 * @max_joined members. Returns: how many were written to @found. */
int nonet_find_combinations (const guint16 sets[NONET_SIZE],
                             int n_picks,
                             int max_joined,
                             NonetCombination found[NONET_MAX_COMBINATIONS]);

/* Picks @n_cells open cells of @unit, by their spots, that have at most @max_digits between them.
 */
int nonet_find_cell_sets (const NonetCandidateGrid *position,
                          int unit,
                          int n_cells,
                          int max_digits,
                          NonetCombination found[NONET_MAX_COMBINATIONS]);
