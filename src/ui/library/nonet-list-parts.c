#include "nonet-list-parts.h"

gpointer
nonet_list_part_new (const char *id)
{
  g_autofree char *path = g_strconcat (NONET_RESOURCES "library/parts/", id, ".ui", NULL);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (path);

  return g_object_ref (gtk_builder_get_object (builder, id));
}
