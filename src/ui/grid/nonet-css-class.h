/* A CSS class that follows a condition. */

#pragma once

#include <gtk/gtk.h>

static inline void
nonet_widget_set_css_class (GtkWidget *widget, const char *css_class, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}
