/* From what the network saw in each cell to clues, entries and doubts. */

#pragma once

#include "nonet-doubt.h"
#include "nonet-network.h"
#include "nonet-puzzle.h"

/* Fills in @puzzle, @confidence and @doubts, as NonetScan describes them. */
void nonet_judge_cells (const NonetCellImages *cells,
                        const NonetCellReading readings[NONET_N_CELLS],
                        NonetPuzzle *puzzle,
                        float confidence[NONET_N_CELLS],
                        NonetDoubt doubts[NONET_N_CELLS],
                        GCancellable *cancellable);
