/* The page that lists My Puzzles, or the collection that a window has open. */

#pragma once

#include "nonet-list.h"
#include "nonet-shell.h"

#define NONET_TYPE_LIST_PAGE (nonet_list_page_get_type ())
G_DECLARE_FINAL_TYPE (NonetListPage, nonet_list_page, NONET, LIST_PAGE, GtkBox)

/* Makes it the page of @shell. It disposes of @list when it closes. */
void nonet_list_page_show (NonetShell *shell, NonetList *list);
