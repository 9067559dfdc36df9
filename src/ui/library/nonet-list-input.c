#include "nonet-list-input.h"

#include "nonet-list-parts.h"
#include "nonet-properties.h"

static void
activate (NonetListView *view, const char *action)
{
  gtk_widget_activate_action (GTK_WIDGET (view), action, NULL);
}

/* @point may be NULL, for the end of the row, where its button is. */
static void
show_menu (NonetListView *view, const GdkRectangle *point)
{
  NonetList *list = nonet_list_view_get_list (view);
  guint cursor = nonet_list_get_cursor (list);

  if (nonet_list_get_n_rows (list) == 0)
    return;
  if (nonet_list_is_selecting (list) && !nonet_list_is_selected (list, cursor))
    nonet_list_toggle (list, cursor);

  g_autoptr (GMenuModel) model = nonet_list_part_new ("row-menu");
  GtkWidget *menu = gtk_popover_menu_new_from_model (model);

  gtk_popover_set_has_arrow (GTK_POPOVER (menu), FALSE);
  gtk_widget_set_halign (menu, point != NULL ? GTK_ALIGN_START : GTK_ALIGN_END);
  if (point != NULL)
    gtk_popover_set_pointing_to (GTK_POPOVER (menu), point);
  nonet_list_view_pop_up (view, menu);
}

static void
menu_cb (NonetListView *view)
{
  show_menu (view, NULL);
}

/* The pointer. */

/* What happens in a popover bubbles up to the view as well. */
static gboolean
is_on_rows (NonetListView *view, gpointer controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);
  GtkNative *native = gtk_widget_get_native (GTK_WIDGET (view));

  return event == NULL || gdk_event_get_surface (event) == gtk_native_get_surface (native);
}

static void
show_menu_at (NonetListView *view, double x, double y, GtkGesture *gesture)
{
  int row = nonet_list_view_find_row (view, y);

  if (row < 0 || !is_on_rows (view, gesture))
    return;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  nonet_list_set_cursor (nonet_list_view_get_list (view), row);
  show_menu (view, &(GdkRectangle){ (int) x, (int) y, 1, 1 });
}

static void
secondary_pressed_cb (NonetListView *view, int n_presses, double x, double y, GtkGesture *gesture)
{
  show_menu_at (view, x, y, gesture);
}

#define PRESSED_ROW "nonet-pressed-row"

static void
pressed_cb (NonetListView *view, int n_presses, double x, double y, GObject *gesture)
{
  g_object_set_data (gesture, PRESSED_ROW, GINT_TO_POINTER (nonet_list_view_find_row (view, y)));
}

static void
released_cb (NonetListView *view, int n_presses, double x, double y, GtkEventController *gesture)
{
  NonetList *list = nonet_list_view_get_list (view);
  GdkModifierType state = gtk_event_controller_get_current_event_state (gesture);
  int row = nonet_list_view_find_row (view, y);

  if (row < 0 || !is_on_rows (view, gesture) ||
      row != GPOINTER_TO_INT (g_object_get_data (G_OBJECT (gesture), PRESSED_ROW)))
    return;
  if (state & GDK_SHIFT_MASK)
    nonet_list_select_range_to (list, row);
  else if ((state & GDK_CONTROL_MASK) || nonet_list_is_selecting (list))
    nonet_list_toggle (list, row);
  else
    nonet_list_set_cursor (list, row);
  gtk_widget_grab_focus (GTK_WIDGET (view));
  if (!nonet_list_is_selecting (list))
    activate (view, "puzzles.open");
}

/* The keys. */

/* Returns: how many rows the key moves by, or 0. */
static gint64
get_distance (NonetListView *view, guint keyval)
{
  switch (keyval)
    {
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
      return -1;
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
      return 1;
    case GDK_KEY_Page_Up:
    case GDK_KEY_KP_Page_Up:
      return -(gint64) nonet_list_view_get_page_length (view);
    case GDK_KEY_Page_Down:
    case GDK_KEY_KP_Page_Down:
      return nonet_list_view_get_page_length (view);
    case GDK_KEY_Home:
    case GDK_KEY_KP_Home:
      return -G_MAXINT;
    case GDK_KEY_End:
    case GDK_KEY_KP_End:
      return G_MAXINT;
    default:
      return 0;
    }
}

static gboolean
key_pressed_cb (NonetListView *view,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                GtkEventController *keys)
{
  NonetList *list = nonet_list_view_get_list (view);
  gint64 n_rows = nonet_list_get_n_rows (list), distance = get_distance (view, keyval);
  guint row = CLAMP (nonet_list_get_cursor (list) + distance, 0, MAX (n_rows - 1, 0));
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (view)));

  if (n_rows == 0 || focus == NULL || gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL)
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_Menu || (keyval == GDK_KEY_F10 && (state & GDK_SHIFT_MASK)))
    {
      show_menu (view, NULL);
      return GDK_EVENT_STOP;
    }
  if (keyval == GDK_KEY_space || keyval == GDK_KEY_KP_Space)
    nonet_list_toggle (list, row);
  else if (distance == 0)
    return GDK_EVENT_PROPAGATE;
  else if (state & GDK_ALT_MASK)
    gtk_widget_activate_action (GTK_WIDGET (view), "puzzles.move", "i", (int) distance);
  else if (state & GDK_SHIFT_MASK)
    nonet_list_select_range_to (list, row);
  else
    nonet_list_set_cursor (list, row);
  nonet_list_view_show_cursor (view);
  return GDK_EVENT_STOP;
}

static void
add_controller (NonetListView *view, gpointer controller, const char *signal, GCallback callback)
{
  nonet_follow (view, controller, signal, callback);
  gtk_widget_add_controller (GTK_WIDGET (view), controller);
}

void
nonet_list_input_add (NonetListView *view)
{
  GtkGesture *click = gtk_gesture_click_new ();

  add_controller (view, gtk_event_controller_key_new (), "key-pressed",
                  G_CALLBACK (key_pressed_cb));
  add_controller (view, g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL),
                  "pressed", G_CALLBACK (secondary_pressed_cb));
  add_controller (view, g_object_new (GTK_TYPE_GESTURE_LONG_PRESS, "touch-only", TRUE, NULL),
                  "pressed", G_CALLBACK (show_menu_at));
  add_controller (view, click, "released", G_CALLBACK (released_cb));
  nonet_follow (view, click, "pressed", pressed_cb);
  g_signal_connect (view, "menu", G_CALLBACK (menu_cb), NULL);
}
