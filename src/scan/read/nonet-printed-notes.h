/* Reading the notes that a game or a printer has put in cells. */

#pragma once

#include "nonet-network.h"
#include "nonet-puzzle.h"

/* Gives @puzzle the notes of the cells that are @wanted, in the colours of their @patches (see
 * nonet-note-colours.h). A cell that cannot be read whole gets none. */
void nonet_read_printed_notes (const NonetCellImages *cells,
                               const GArray *patches,
                               const gboolean wanted[NONET_N_CELLS],
                               NonetPuzzle *puzzle);
