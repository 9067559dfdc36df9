/* A diagram on screen: laid over the grid, and explained in a legend. */

#pragma once

#include "nonet-diagram.h"
#include "nonet-grid-view.h"

/* Returns: (transfer floating): an overlay for a NonetGridView, with a copy of @diagram. */
GtkWidget *nonet_diagram_overlay_new (const NonetDiagram *diagram);

/* Returns: (transfer floating): a sample and the meaning of each symbol that @diagram explains. */
GtkWidget *nonet_diagram_legend_new (const NonetDiagram *diagram);
