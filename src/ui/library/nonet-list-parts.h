/* The menus, status pages and bar that a list needs only at times, and builds when it does. */

#pragma once

#include <gtk/gtk.h>

/* Returns: (transfer full): a new object from the file in parts/ that is named after its id. */
gpointer nonet_list_part_new (const char *id);
