#include "nonet-list-keys.h"

static const struct
{
  const char *trigger, *action;
} keys[] = {
  { "Return|KP_Enter|ISO_Enter", "puzzles.open" },
  { "Escape", "puzzles.escape" },
  { "<Alt>Left|Back", "puzzles.back" },
  { "<Control>f", "puzzles.search" },
  { "<Control>v", "puzzles.paste" },
  { "<Control>a", "puzzles.select-all" },
  { "<Control><Shift>a", "puzzles.select-none" },
  { "F2", "puzzles.rename" },
  { "Delete|KP_Delete", "puzzles.delete" },
  { "<Control>z", "puzzles.undo" },
  { "<Control>p", "puzzles.print" },
};

gboolean
nonet_list_keys_are_for (GtkWidget *page)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (page));

  return focus == NULL || (gtk_widget_is_ancestor (focus, gtk_widget_get_parent (page)) &&
                           gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) == NULL);
}

static gboolean
activate_cb (GtkWidget *shell, GVariant *action, gpointer data)
{
  g_autoptr (GtkWidget) page = g_object_ref (nonet_shell_get_page (NONET_SHELL (shell)));

  if (!nonet_list_keys_are_for (page))
    return FALSE;
  gtk_widget_activate_action (page, g_variant_get_string (action, NULL), NULL);
  return TRUE;
}

static gboolean
ignore_cb (GtkWidget *shell, GVariant *arguments, gpointer data)
{
  return TRUE;
}

static gboolean
acts_on_grid (GtkShortcutAction *action, gboolean can_save)
{
  static const char *const harmless[] = { "win.library", "win.go-to", "win.open", NULL };
  const char *name = GTK_IS_NAMED_ACTION (action)
                         ? gtk_named_action_get_action_name (GTK_NAMED_ACTION (action))
                         : "";

  return g_str_has_prefix (name, "win.") && !g_strv_contains (harmless, name) &&
         !(can_save && g_str_has_prefix (name, "win.save"));
}

/* They are read from the window, so that a new one is covered as well. */
static void
cover_shortcuts (GtkShortcutController *self, GListModel *shortcuts, gboolean can_save)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);

      if (acts_on_grid (gtk_shortcut_get_action (shortcut), can_save))
        gtk_shortcut_controller_add_shortcut (
            self, gtk_shortcut_new (g_object_ref (gtk_shortcut_get_trigger (shortcut)),
                                    gtk_callback_action_new (ignore_cb, NULL, NULL)));
    }
}

GtkEventController *
nonet_list_keys_new_cover (NonetShell *shell, gboolean can_save)
{
  GtkEventController *self = gtk_shortcut_controller_new ();
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (shell));

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_SHORTCUT_CONTROLLER (controller))
        cover_shortcuts (GTK_SHORTCUT_CONTROLLER (self), G_LIST_MODEL (controller), can_save);
    }
  return self;
}

GtkEventController *
nonet_list_keys_new (void)
{
  GtkEventController *self = gtk_shortcut_controller_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (self),
        gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (keys[i].trigger),
                                         gtk_callback_action_new (activate_cb, NULL, NULL), "s",
                                         keys[i].action));
  return self;
}
