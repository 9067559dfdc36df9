/* Lets the user show where the grid is in a picture, and reads it there. */

#pragma once

#include "nonet-scan.h"

#include <gtk/gtk.h>

/* @corners may be NULL. Returns: (transfer none): the dialog. Unless the user cancels, it closes
 * and then emits scanned, with the NonetScan. */
GtkWindow *
nonet_corners_dialog_present (GtkWindow *parent, GdkPixbuf *picture, const NonetCorners *corners);

gboolean nonet_corners_dialog_is_over (GtkWindow *parent);
