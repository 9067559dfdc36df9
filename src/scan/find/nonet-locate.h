/* Finding the 9x9 grids among whatever else is on a picture. */

#pragma once

#include "nonet-finds.h"

#include <gio/gio.h>

/* Adds to @finds (element-type NonetFind), the likeliest to be meant first, or says why there is no
 * grid. It stops looking once it has @n_wanted. Either way it may add @guesses (element-type
 * NonetMesh) at other places, which only their digits can confirm, and @rejects (element-type
 * NonetCorners) for what is ruled but is no whole 9x9 grid. Those may overlap the others. */
gboolean nonet_locate_grids (GdkPixbuf *picture,
                             guint n_wanted,
                             GArray *finds,
                             GArray *guesses,
                             GArray *rejects,
                             GCancellable *cancellable,
                             GError **error);

/* Finds the grid whose corners are near @corners. If its lines cannot be followed, the corners
 * are taken as they are. */
gboolean nonet_locate_grid_at (GdkPixbuf *picture,
                               const NonetCorners *corners,
                               NonetMesh *mesh,
                               GError **error);
