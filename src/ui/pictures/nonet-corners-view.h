/* A whole picture, with a handle on each corner of its grid to drag or to move with the arrows. */

#pragma once

#include "nonet-corners.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <gtk/gtk.h>

#define NONET_TYPE_CORNERS_VIEW (nonet_corners_view_get_type ())
G_DECLARE_FINAL_TYPE (NonetCornersView, nonet_corners_view, NONET, CORNERS_VIEW, GtkWidget)

/* Call once. With NULL for @corners, the handles start around the middle of the picture. */
void nonet_corners_view_set_picture (NonetCornersView *self,
                                     GdkPixbuf *picture,
                                     const NonetCorners *corners);

/* Returns: where the handles are, in the picture's pixels. */
NonetCorners nonet_corners_view_get_corners (NonetCornersView *self);
