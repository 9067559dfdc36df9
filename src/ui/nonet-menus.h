/* The window's menus. They are built when opened, to keep start-up quick. */

#pragma once

#include <gtk/gtk.h>

/* @id is static, and names a menu of nonet-menus.ui. */
void nonet_menus_attach (GtkMenuButton *button, const char *id);

/* Gives the keyboard back to the grid, or the page, whenever a menu button's @popover closes.
 * Otherwise it stays on the button, where Space opens the popover again instead of skipping a cell.
 */
void nonet_popover_return_focus (GtkPopover *popover);
