/* Keys, clicks and actions. */

#include "test-widgets.h"

static gboolean
is_triggered (GtkShortcutTrigger *trigger, guint keyval, GdkModifierType state)
{
  if (GTK_IS_ALTERNATIVE_TRIGGER (trigger))
    {
      GtkAlternativeTrigger *both = GTK_ALTERNATIVE_TRIGGER (trigger);

      return is_triggered (gtk_alternative_trigger_get_first (both), keyval, state) ||
             is_triggered (gtk_alternative_trigger_get_second (both), keyval, state);
    }
  return GTK_IS_KEYVAL_TRIGGER (trigger) &&
         gtk_keyval_trigger_get_keyval (GTK_KEYVAL_TRIGGER (trigger)) == keyval &&
         gtk_keyval_trigger_get_modifiers (GTK_KEYVAL_TRIGGER (trigger)) == state;
}

static gboolean
run_shortcuts (GListModel *shortcuts, GtkWidget *widget, guint keyval, GdkModifierType state)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);

      if (is_triggered (gtk_shortcut_get_trigger (shortcut), keyval, state) &&
          gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut),
                                        GTK_SHORTCUT_ACTION_EXCLUSIVE, widget,
                                        gtk_shortcut_get_arguments (shortcut)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
offer_key (GtkWidget *widget, guint keyval, guint keycode, GdkModifierType state)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);
  gboolean taken = FALSE;

  for (guint i = 0; !taken && i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (gtk_event_controller_get_propagation_phase (controller) != GTK_PHASE_BUBBLE)
        continue;
      if (GTK_IS_EVENT_CONTROLLER_KEY (controller))
        g_signal_emit_by_name (controller, "key-pressed", keyval, keycode, state, &taken);
      else if (GTK_IS_SHORTCUT_CONTROLLER (controller))
        taken = run_shortcuts (G_LIST_MODEL (controller), widget, keyval, state);
    }
  return taken;
}

gboolean
test_press_key (guint keyval, guint keycode, GdkModifierType state)
{
  g_autoptr (GtkWindow) window = g_object_ref (test_window ());
  GtkWidget *focus = gtk_window_get_focus (window);

  for (GtkWidget *widget = focus != NULL ? focus : GTK_WIDGET (window); widget != NULL;
       widget = gtk_widget_get_parent (widget))
    {
      g_autoptr (GtkWidget) kept = g_object_ref (widget); /* the key may close its panel */

      if (offer_key (kept, keyval, keycode, state))
        return TRUE;
    }
  return FALSE;
}

static gboolean
press_keyval (guint keyval, GdkModifierType state)
{
  g_autofree GdkKeymapKey *keys = NULL;
  int n_keys = 0;

  gdk_display_map_keyval (gdk_display_get_default (), keyval, &keys, &n_keys);
  return test_press_key (keyval, n_keys > 0 ? keys[0].keycode : 0, state);
}

gboolean
test_keys (const char *keys)
{
  g_auto (GStrv) names = g_strsplit (keys, " ", 0);
  gboolean taken = FALSE;

  for (char **name = names; *name != NULL; name++)
    {
      GdkModifierType state;
      guint keyval;

      if (!gtk_accelerator_parse (*name, &keyval, &state))
        g_error ("There is no key “%s”", *name);
      taken = press_keyval (keyval, state);
    }
  return taken;
}

void
test_type (const char *text)
{
  for (const char *c = text; *c != '\0'; c++)
    g_assert_true (press_keyval (gdk_unicode_to_keyval (*c), 0));
}

void
test_go_to (const char *cell)
{
  test_keys ("<Control>Home");
  for (int row = '1'; row < cell[1]; row++)
    test_keys ("Down");
  for (int column = '1'; column < cell[3]; column++)
    test_keys ("Right");
  g_assert_cmpstr (test_focus (), ==, cell);
}

static GtkWidget *
find_button (const char *name)
{
  g_autofree char *escaped = g_regex_escape_string (name, -1);
  g_autofree char *pattern = g_strdup_printf ("^%s$", escaped);

  EXPECT_TRUE (gtk_widget_is_sensitive (test_find (GTK_TYPE_BUTTON, pattern)));
  return test_find (GTK_TYPE_BUTTON, pattern);
}

static void
click_button (GtkWidget *button)
{
  if (gtk_widget_get_focus_on_click (button))
    gtk_widget_grab_focus (button);
  g_signal_emit_by_name (button, "clicked");
}

void
test_press (const char *name)
{
  click_button (find_button (name));
}

void
test_answer (const char *name)
{
  GtkWidget *button = NULL;

  g_set_weak_pointer (&button, find_button (name));
  click_button (button);
  EXPECT_TRUE (button == NULL || !gtk_widget_get_mapped (button));
  g_clear_weak_pointer (&button);
}

static gboolean
offer_click (GtkWidget *widget, GtkWidget *origin, graphene_point_t point)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);
      graphene_point_t at;

      if (GTK_IS_GESTURE_CLICK (controller) &&
          gtk_gesture_single_get_button (GTK_GESTURE_SINGLE (controller)) != GDK_BUTTON_SECONDARY &&
          gtk_widget_compute_point (origin, widget, &point, &at))
        {
          g_signal_emit_by_name (controller, "pressed", 1, (double) at.x, (double) at.y);
          return TRUE;
        }
    }
  return FALSE;
}

void
test_click (GtkWidget *widget, double across, double down)
{
  test_wait_for_frame ();

  graphene_point_t point = GRAPHENE_POINT_INIT (across * gtk_widget_get_width (widget),
                                                down * gtk_widget_get_height (widget));
  GtkWidget *taker = gtk_widget_pick (widget, point.x, point.y, GTK_PICK_DEFAULT);

  while (taker != NULL && !offer_click (taker, widget, point))
    taker = gtk_widget_get_parent (taker);
  g_assert_nonnull (taker);
}

gboolean
test_is_enabled (const char *action)
{
  g_assert_true (g_action_group_has_action (G_ACTION_GROUP (test_window ()), action));
  return g_action_group_get_action_enabled (G_ACTION_GROUP (test_window ()), action);
}

void
test_activate (const char *action)
{
  if (!test_is_enabled (action))
    g_error ("The action “%s” is disabled", action);
  g_action_group_activate_action (G_ACTION_GROUP (test_window ()), action, NULL);
}

static gboolean
has_mnemonic (GtkLabel *label, char letter)
{
  const char *underscore = strchr (gtk_label_get_label (label), '_');

  return underscore != NULL && g_ascii_tolower (underscore[1]) == letter;
}

static GtkWidget *
look_for_item (GtkWidget *widget, char letter)
{
  GtkWidget *item = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (GTK_IS_LABEL (widget) && has_mnemonic (GTK_LABEL (widget), letter))
    return gtk_widget_get_parent (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && item == NULL;
       child = gtk_widget_get_next_sibling (child))
    item = look_for_item (child, letter);
  return item;
}

static void
open_menu (const char *name)
{
  gtk_menu_button_popup (GTK_MENU_BUTTON (test_find (GTK_TYPE_MENU_BUTTON, name)));
}

static void
pick_item (char letter)
{
  GtkWidget *item = NULL;

  EXPECT_TRUE ((item = look_for_item (test_find (GTK_TYPE_POPOVER, ""), letter)) != NULL);
  g_assert_true (gtk_widget_is_sensitive (item));
  g_signal_emit_by_name (item, "clicked");
}

static void
pick_last_item (char letter)
{
  pick_item (letter);
  EXPECT_TRUE (test_look_for (GTK_TYPE_POPOVER, "") == NULL);
  /* The focus comes back to the grid in an idle. */
  test_wait_for_frame ();
}

void
test_menu (const char *name, char letter)
{
  open_menu (name);
  pick_last_item (letter);
}

void
test_submenu (char submenu, char letter)
{
  open_menu ("Main Menu");
  pick_item (submenu);
  pick_last_item (letter);
}

void
test_pick (const char *row, guint position)
{
  adw_combo_row_set_selected (ADW_COMBO_ROW (test_find (ADW_TYPE_COMBO_ROW, row)), position);
}

void
test_paste (const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (test_window ())), text);
  g_assert_true (test_keys ("<Control>v"));
}
