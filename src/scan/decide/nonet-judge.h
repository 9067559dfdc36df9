/* From what the network saw in each cell to clues, entries and doubts. */

#pragma once

#include "nonet-network.h"
#include "nonet-scan.h"

/* Fills in the puzzle, the confidence and the doubts of @scan. */
void nonet_judge_cells (const NonetCellImages *cells,
                        const NonetCellReading readings[NONET_N_CELLS],
                        NonetScan *scan,
                        GCancellable *cancellable);
