/* The setter's aids, drawn over the grid. */

#pragma once

#include "nonet-aids.h"

#include <gtk/gtk.h>

/* Returns: (transfer floating). @aids must be active. */
GtkWidget *nonet_aids_overlay_new (NonetAids *aids);
