/* Telling a pencil mark that is alone in its cell from a digit, and what to do with marks. */

#pragma once

#include "nonet-network.h"
#include "nonet-puzzle.h"

/* Moves the chances of each digit to NONET_CONTENT_MARKS, in as far as it is only a mark. */
void nonet_weigh_marks (NonetCellReading readings[NONET_N_CELLS]);

/* Gives the blank cells of @puzzle their notes, if they are printed and can be read. Any other
 * marks are unread. See nonet-note-colours.h for the @patches. */
void nonet_collect_notes (const NonetCellImages *cells,
                          const NonetCellReading readings[NONET_N_CELLS],
                          const GArray *patches,
                          NonetPuzzle *puzzle,
                          gboolean is_unread[NONET_N_CELLS]);
