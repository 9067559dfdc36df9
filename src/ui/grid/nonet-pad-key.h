/* A digit's key on the pad. While solving it shows how many are left, or the colour that it gives,
 * and whether it is the chosen one. A right click or a long press chooses it. */

#pragma once

#include "nonet-editor.h"

#include <gtk/gtk.h>

/* Returns: (transfer floating): a GtkButton. Its parent must keep @editor alive. */
GtkWidget *nonet_pad_key_new (NonetEditor *editor, int digit);
