/* The straightened picture, to compare with the grid. It outlines the cursor's cell, and a click
 * moves the cursor. Given less height than width, it shows the rows around the cursor. */

#pragma once

#include "nonet-editor.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <gtk/gtk.h>

#define NONET_TYPE_PICTURE_VIEW (nonet_picture_view_get_type ())
G_DECLARE_FINAL_TYPE (NonetPictureView, nonet_picture_view, NONET, PICTURE_VIEW, GtkWidget)

GtkWidget *nonet_picture_view_new (GdkPixbuf *straightened, NonetEditor *editor);
