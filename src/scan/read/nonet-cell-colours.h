/* A player's colours, where a picture has them just as Nonet prints them. */

#pragma once

#include "nonet-grid.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Adds the colours of each cell of @straightened to @colours.
 * Returns: (transfer full): @straightened without them; itself, if it has none. */
GdkPixbuf *nonet_lift_cell_colours (GdkPixbuf *straightened, NonetDigits colours[NONET_N_CELLS]);
