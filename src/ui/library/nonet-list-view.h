/* The rows of a NonetList, for a GtkScrolledWindow.
 *
 * GtkListView keeps some two hundred row widgets, and fills them all at every jump. These rows are
 * all of one height, so it is enough to have those in sight, and the one at the cursor, which
 * holds the focus.
 *
 * Signals: menu, when the row at the cursor wants its menu. */

#pragma once

#include "nonet-list.h"
#include "nonet-shell.h"

#define NONET_TYPE_LIST_VIEW (nonet_list_view_get_type ())
G_DECLARE_FINAL_TYPE (NonetListView, nonet_list_view, NONET, LIST_VIEW, GtkWidget)

/* Call it once, with the view in its window. */
void nonet_list_view_set_list (NonetListView *self, NonetList *list);

/* These return (transfer none). */
NonetList *nonet_list_view_get_list (NonetListView *self);
NonetShell *nonet_list_view_get_shell (NonetListView *self);

/* Returns: (transfer none) (nullable): the widget of a row in sight, or at the cursor. */
GtkWidget *nonet_list_view_get_row (NonetListView *self, guint index);

/* Returns: the row at @y, or -1. */
int nonet_list_view_find_row (NonetListView *self, double y);

/* Returns: how many whole rows fit, at least 1. */
guint nonet_list_view_get_page_length (NonetListView *self);

/* Scrolls to the cursor, and gives it the keyboard. */
void nonet_list_view_show_cursor (NonetListView *self);

/* Shows @popover, which it takes, by the row at the cursor until it closes. */
void nonet_list_view_pop_up (NonetListView *self, GtkWidget *popover);
