/* What a screen reader is told of a cell. */

#pragma once

#include "nonet-conflict.h"
#include "nonet-marks.h"
#include "nonet-puzzle.h"

/* Returns: (transfer full): its digit or notes, then its conflicts and @mark, then the player's
 * corner marks and colours. */
char *nonet_cell_describe (const NonetPuzzle *puzzle,
                           const NonetConflicts *conflicts,
                           int cell,
                           NonetMark mark);
