/* The two menus of the header bar. They are built when first opened, to keep start-up quick. */

#pragma once

#include <gtk/gtk.h>

/* @home gets the keyboard back when a menu closes. */
void nonet_menus_attach (GtkMenuButton *main_button, GtkMenuButton *puzzle_button, GtkWidget *home);
