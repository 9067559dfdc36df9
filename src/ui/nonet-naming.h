/* Names for screen readers, where GTK would give none. */

#pragma once

#include <gtk/gtk.h>

/* Names the GtkAccessible @control after @label, less its mnemonic. */
static inline void
nonet_name_control (gpointer control, const char *label)
{
  g_autoptr (GString) name = g_string_new (label);

  g_string_replace (name, "_", "", 1);
  gtk_accessible_reset_relation (control, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (control, GTK_ACCESSIBLE_PROPERTY_LABEL, name->str, -1);
}
