/* A window to drag from: drag-source MIME-TYPE FILE offers the file's bytes as that type. */

#include <gtk/gtk.h>

int
main (int argc, char **argv)
{
  char *data;
  gsize size;

  if (argc != 3 || !g_file_get_contents (argv[2], &data, &size, NULL))
    return EXIT_FAILURE;
  gtk_init ();

  g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_for_bytes (argv[1], bytes);
  GtkWidget *window = g_object_new (GTK_TYPE_WINDOW, "title", "Drag Source", "decorated", FALSE,
                                    "default-width", 100, "default-height", 100, NULL);

  gtk_widget_add_controller (window, g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, NULL));
  gtk_window_present (GTK_WINDOW (window));
  while (g_list_model_get_n_items (gtk_window_get_toplevels ()) > 0)
    g_main_context_iteration (NULL, TRUE);
  return EXIT_SUCCESS;
}
