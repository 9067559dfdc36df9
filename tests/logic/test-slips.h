/* Copying a puzzle badly, for the typo finder's tests and benchmark. It shares no code with the
 * finder, which runs these slips backwards. */

#pragma once

#include "nonet-repair.h"

const char *test_slip_name (NonetSlip slip);

/* Returns: @puzzle with one random @slip. */
NonetGrid test_make_slip (GRand *rand, const NonetGrid *puzzle, NonetSlip slip);

/* Returns: a random puzzle with one solution and at least @min_clues clues, or as few as that
 * allows. With @symmetric, a half turn leaves their places as they are. */
NonetGrid test_make_puzzle (GRand *rand, int min_clues, gboolean symmetric);

/* Returns: the place of @puzzle among @repairs, counted from 1, or 0. */
guint test_find_rank (GArray *repairs, const NonetGrid *puzzle);
