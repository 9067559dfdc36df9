/* The one table of keyboard shortcuts: it binds them, and fills the window that lists them. */

#pragma once

#include <gtk/gtk.h>

void nonet_shortcuts_install (GtkWidgetClass *window_class);
void nonet_shortcuts_show (GtkWindow *parent);

/* GTK knows a shortcut by its letter, which a layout such as Persian has on no key. Such a letter
 * then counts as being where QWERTY has it. Returns: (nullable): the action for this press. */
const char *
nonet_shortcuts_find_by_place (GdkDisplay *display, guint keycode, GdkModifierType state);
