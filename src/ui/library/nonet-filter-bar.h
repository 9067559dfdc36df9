/* The menus above a list that filter and sort it. */

#pragma once

#include "nonet-list.h"

#include <gtk/gtk.h>

#define NONET_TYPE_FILTER_BAR (nonet_filter_bar_get_type ())
G_DECLARE_FINAL_TYPE (NonetFilterBar, nonet_filter_bar, NONET, FILTER_BAR, GtkBox)

/* Call it once. */
void nonet_filter_bar_set_list (NonetFilterBar *self, NonetList *list);
