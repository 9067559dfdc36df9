/* A row for each of the setter's aids, led by a sample of its mark, so that it is a legend too. */

#pragma once

#include "nonet-aids.h"

#include <gtk/gtk.h>

/* Returns: (transfer floating): controls for @aids, which must stay active while they are shown. */
GtkWidget *nonet_aids_controls_new (NonetAids *aids);
