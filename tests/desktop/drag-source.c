/* A window to drag from: drag-source MIME-TYPE FILE offers the file's bytes as that type.
 * It prints each stage that the drag reaches, for a test to wait on. */

#include <gtk/gtk.h>

static void
action_changed_cb (GdkDrag *drag)
{
  if (gdk_drag_get_selected_action (drag) != 0)
    g_print ("welcome\n");
}

static void
finished_cb (GdkDrag *drag)
{
  g_print ("finished\n");
  gdk_drag_drop_done (drag, TRUE);
  g_object_unref (drag);
}

/* GtkDragSource would ignore any move in the first tenth of a second. */
static void
pressed_cb (GtkGesture *click, int n_presses, double x, double y, GdkContentProvider *content)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (click));
  GdkDrag *drag = gdk_drag_begin (gdk_event_get_surface (event), gdk_event_get_device (event),
                                  content, GDK_ACTION_COPY, 0, 0);

  g_signal_connect (drag, "notify::selected-action", G_CALLBACK (action_changed_cb), NULL);
  g_signal_connect (drag, "dnd-finished", G_CALLBACK (finished_cb), NULL);
  g_print ("begun\n");
}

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
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect (click, "pressed", G_CALLBACK (pressed_cb), content);
  gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (click));
  gtk_window_present (GTK_WINDOW (window));
  while (g_list_model_get_n_items (gtk_window_get_toplevels ()) > 0)
    g_main_context_iteration (NULL, TRUE);
  return EXIT_SUCCESS;
}
