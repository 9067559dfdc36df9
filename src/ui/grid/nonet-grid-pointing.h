/* Reads a mouse or a finger on the grid as requests to an editor: see nonet-pointer.h. */

#pragma once

#include "nonet-editor.h"

#include <gtk/gtk.h>

/* @grid must keep @editor alive. */
void nonet_grid_pointing_attach (GtkWidget *grid, NonetEditor *editor);
