/* One editor on screen. The window holds the model, the widgets and the features together, and
 * serves the features as their NonetShell. nonet-window.ui says what is bound to what. */

#pragma once

#include "nonet-library.h"

#include <adwaita.h>

#define NONET_TYPE_WINDOW (nonet_window_get_type ())
G_DECLARE_FINAL_TYPE (NonetWindow, nonet_window, NONET, WINDOW, AdwApplicationWindow)

/* Returns: (transfer none): a blank window, not yet presented. */
NonetWindow *nonet_window_new (GtkApplication *app, GSettings *settings, NonetLibrary *library);

/* Destroys the window without asking, so that the next start brings it back. */
void nonet_window_suspend (NonetWindow *self);

/* See nonet_opener_open_file(). */
void nonet_window_open_file (NonetWindow *self, GFile *file);
