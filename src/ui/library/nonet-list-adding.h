/* Adding puzzles from files to a list's shelf. */

#pragma once

#include "nonet-list-view.h"

/* Adds add-file to @actions, and has @page take what is dropped on it. */
void nonet_list_adding_add (NonetListView *view, GActionMap *actions, GtkWidget *page);
