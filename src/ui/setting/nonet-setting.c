#include "nonet-setting.h"

#include "nonet-actions.h"
#include "nonet-aids-panel.h"

/* The aids outlive their panel, so that the setter's choices last as long as the window. */
#define AIDS_KEY "nonet-aids"

static const struct
{
  guint keyval; /* with Alt, which the grid leaves alone */
  const char *action;
} keys[] = {
  { GDK_KEY_Left, "win.previous-solution" },
  { GDK_KEY_Right, "win.next-solution" },
  { GDK_KEY_Return, "win.go-to-gap" },
  { GDK_KEY_KP_Enter, "win.go-to-gap" },
};

static void
show_aids_cb (GtkWidget *grid)
{
  GtkRoot *shell = gtk_widget_get_root (grid);
  NonetAids *aids = g_object_get_data (G_OBJECT (shell), AIDS_KEY);

  if (nonet_aids_get_survey (aids) == NULL)
    nonet_aids_panel_show (NONET_SHELL (shell), aids, NONET_GRID_VIEW (grid));
}

static void
add_keys (NonetShell *shell)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new (gtk_keyval_trigger_new (keys[i].keyval, GDK_ALT_MASK),
                          gtk_named_action_new (keys[i].action)));
  gtk_widget_add_controller (GTK_WIDGET (shell), controller);
}

void
nonet_setting_add (NonetShell *shell, NonetGridView *grid)
{
  NonetAids *aids = nonet_aids_new (nonet_shell_get_editor (shell));
  const NonetAction show[] = {
    { "setting-aids", G_CALLBACK (show_aids_cb), aids, "available", .focuses_grid = TRUE },
    { NULL },
  };
  const NonetAction use[] = {
    { "previous-solution", G_CALLBACK (nonet_aids_show_previous), aids, "has-solutions" },
    { "next-solution", G_CALLBACK (nonet_aids_show_next), aids, "has-solutions" },
    { "go-to-gap", G_CALLBACK (nonet_aids_go_to_gap), aids, "has-gaps", .focuses_grid = TRUE },
    { NULL },
  };

  g_object_set_data_full (G_OBJECT (shell), AIDS_KEY, aids, g_object_unref);
  nonet_add_actions (shell, grid, show);
  nonet_add_actions (shell, aids, use);
  add_keys (shell);
}
