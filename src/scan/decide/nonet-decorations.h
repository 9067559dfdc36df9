/* On a screen, hatching, a text cursor, a pointer or a 0 reads as a poor digit by itself, but not
 * beside the others. */

#pragma once

#include "nonet-network.h"
#include "nonet-sights.h"

void nonet_clear_decorated_blanks (const NonetCellImages *cells,
                                   const NonetSights *sights,
                                   NonetCellReading readings[NONET_N_CELLS]);
