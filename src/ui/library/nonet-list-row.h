/* One puzzle of a list. It only shows: clicks and keys are for the view.
 *
 * Signals: menu, when its button is pressed. */

#pragma once

#include "nonet-list.h"

#include <gtk/gtk.h>

#define NONET_TYPE_LIST_ROW (nonet_list_row_get_type ())
G_DECLARE_FINAL_TYPE (NonetListRow, nonet_list_row, NONET, LIST_ROW, GtkBox)

/* Shows the row at @index of @list as it is now. */
void nonet_list_row_show (NonetListRow *self, NonetList *list, guint index);

guint nonet_list_row_get_index (NonetListRow *self);
