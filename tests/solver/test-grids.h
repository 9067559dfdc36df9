/* Grids to solve, and a second opinion on them that shares no code with the solver. */

#pragma once

#include "nonet-grid.h"

/* Sparse grids without a solution, on which plain backtracking takes seconds or hours. The list
 * ends with NULL. */
extern const char *const test_slow_grids[];

/* Counts solutions up to @limit by plain backtracking. */
guint64 test_count_naively (const NonetGrid *clues, guint64 limit);

/* Whether @solution is full, has no conflict, and keeps @clues. */
gboolean test_is_solution (const NonetGrid *solution, const NonetGrid *clues);

/* Returns: @n_clues cells of a random full grid, so it has at least one solution. */
NonetGrid test_solvable_grid (GRand *rand, int n_clues);

/* Puts a random digit that conflicts with nothing in a blank cell, if it finds room for one. */
void test_add_legal_clue (GRand *rand, NonetGrid *grid);

/* Returns: @grid with its digits renamed and its lines reordered, which keeps the number of
 * solutions. */
NonetGrid test_shuffle_grid (GRand *rand, const NonetGrid *grid);

/* Returns: the number of solutions, at most @limit. */
guint64 test_count_solutions (const NonetGrid *clues, guint64 limit);
