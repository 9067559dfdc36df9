/* Where the clues stand, held against a symmetry. Cheap enough for the main thread. */

#pragma once

#include "nonet-cell-set.h"
#include "nonet-generator.h"

/* Returns: the other cells that need a clue if @cell has one. */
NonetCells nonet_find_partners (NonetSymmetry symmetry, int cell);

/* Returns: the gaps, which are the blank partners of clues. */
NonetCells nonet_find_gaps (NonetSymmetry symmetry, const NonetGrid *clues);

/* Returns: the symmetry that @clues have or nearly have. Failing that it is none, or the usual one
 * if they are only the first few. */
NonetSymmetry nonet_suggest_symmetry (const NonetGrid *clues);
