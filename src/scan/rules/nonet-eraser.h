/* Rubbing the marks of rules out of a straightened grid, so that its digits can be read. */

#pragma once

#include "nonet-cage-reading.h"
#include "nonet-scar.h"

/* Each adds to the @scars. */
void nonet_erase_cages (GdkPixbuf *grid,
                        const NonetSights *sights,
                        const NonetCageReading *cages,
                        NonetScar scars[NONET_N_CELLS]);

/* @way is NONET_SIGHT_FALLING or NONET_SIGHT_RISING. */
void nonet_erase_diagonal (GdkPixbuf *grid, NonetSight way, NonetScar scars[NONET_N_CELLS]);
