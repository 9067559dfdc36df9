/* Print repeats each digit exactly, and a hand does not. */

#pragma once

#include "nonet-cell-images.h"

/* Finds the cells that look unlike every other with the same digit in @digits, while two of those
 * others look just like each other. Blanks in @digits take no part. */
void nonet_find_misfits (const NonetCellImages *cells,
                         const NonetGrid *digits,
                         gboolean is_misfit[NONET_N_CELLS]);
