/* What can be done to the selected puzzles of a list, or else to the one at its cursor. */

#pragma once

#include "nonet-list-view.h"

/* Adds rename, restart, move, delete, undo, print, export and keep to @actions. */
void nonet_list_editing_add_actions (NonetListView *view, GActionMap *actions);

/* Returns: whether so many puzzles may be added at once. If not, it says so. */
gboolean nonet_check_can_add (NonetShell *shell, guint n_puzzles);
