/* Corner marks, where a picture has them just as Nonet prints them. They are taken off before the
 * rules are read, as they would pass for sums. */

#pragma once

#include "nonet-grid.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Adds the marks of each cell of @straightened to @corners. Any that is unclear stays on it.
 * Returns: (transfer full): @straightened without them; itself, if it has none. */
GdkPixbuf *nonet_lift_corner_marks (GdkPixbuf *straightened, NonetDigits corners[NONET_N_CELLS]);
