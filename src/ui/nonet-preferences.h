/* The settings that the user chooses, and the window that shows them. */

#pragma once

#include <gtk/gtk.h>

/* Adds an action for each, named after its key. */
void nonet_preferences_add_actions (GActionMap *map, GSettings *settings);

void nonet_preferences_show (GtkWindow *parent, GSettings *settings);
