/* The one table of keyboard shortcuts: it binds them, and fills the window that lists them. */

#pragma once

#include <gtk/gtk.h>

void nonet_shortcuts_install (GtkWidgetClass *window_class);
void nonet_shortcuts_show (GtkWindow *parent);
