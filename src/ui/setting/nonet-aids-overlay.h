/* The setter's aids, drawn over the grid. */

#pragma once

#include "nonet-aids.h"

#include <gtk/gtk.h>

/* Returns: (transfer floating): a widget that keeps itself over @grid. Its parent must be drawn
 * after @grid, and neither clip it nor lay it out. @aids must be active. */
GtkWidget *nonet_aids_overlay_new (NonetAids *aids, GtkWidget *grid);
