/* A diagram on screen: laid over the grid, and explained in a legend. */

#pragma once

#include "nonet-diagram.h"

#include <gtk/gtk.h>

/* Returns: (transfer floating): a widget to lay over the whole grid, with a copy of @diagram. */
GtkWidget *nonet_diagram_overlay_new (const NonetDiagram *diagram);

/* Returns: (transfer floating): a sample and the meaning of each symbol that @diagram explains. */
GtkWidget *nonet_diagram_legend_new (const NonetDiagram *diagram);
