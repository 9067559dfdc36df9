/* Rubbing out a dark diagonal, or a sum that touches a digit, takes part of that digit with it.
 * What is left still matches the same digit elsewhere on the page. */

#pragma once

#include "nonet-network.h"
#include "nonet-scar.h"

void nonet_restore_struck_type (NonetCellImages *cells,
                                const NonetScar scars[NONET_N_CELLS],
                                NonetCellReading readings[NONET_N_CELLS]);
