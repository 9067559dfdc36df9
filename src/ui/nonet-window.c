#include "nonet-window.h"

#include "nonet-application.h"
#include "nonet-collection-bar.h"
#include "nonet-compat.h"
#include "nonet-drawing.h"
#include "nonet-features.h"
#include "nonet-files.h"
#include "nonet-menus.h"
#include "nonet-pad.h"
#include "nonet-panel.h"
#include "nonet-shortcuts.h"
#include "nonet-adaptive-layout.h"
#include "nonet-status.h"

#include <glib/gi18n.h>

struct _NonetWindow
{
  AdwApplicationWindow parent_instance;

  NonetDocument *document;
  NonetAnalysis *analysis;
  NonetAutosave *autosave;
  gboolean mode_awaits_verdict; /* until it comes, or the user types or picks a mode */
  AdwToast *toast;              /* weak */

  GtkMenuButton *main_menu_button;
  GtkMenuButton *puzzle_menu_button;
  AdwToastOverlay *toasts;
  NonetAdaptiveLayout *layout;
  NonetGridView *grid_view;
  NonetStatus *status;
  AdwBin *bottom_bar;
};

G_DEFINE_FINAL_TYPE (NonetWindow, nonet_window, ADW_TYPE_APPLICATION_WINDOW)

static guint closed_signal, state_changed_signal;
static guint puzzle_replaced_signal, panel_closed_signal;

static void
emit_state_changed (NonetWindow *self)
{
  g_signal_emit (self, state_changed_signal, 0);
}

static void
settle_mode (NonetWindow *self)
{
  NonetVerdict verdict = nonet_analysis_get_verdict (self->analysis);

  if (self->mode_awaits_verdict && verdict != NONET_VERDICT_UNKNOWN)
    nonet_window_set_mode (self,
                           verdict == NONET_VERDICT_UNIQUE ? NONET_MODE_SOLVE : NONET_MODE_CLUES);
}

static void
stop_awaiting_verdict (NonetWindow *self)
{
  self->mode_awaits_verdict = FALSE;
}

/* Picks the mode and the cursor's place for a puzzle that was opened, pasted or turned to. */
static void
greet_puzzle (NonetWindow *self)
{
  NonetPuzzle puzzle = nonet_window_get_puzzle (self);
  gboolean has_progress = nonet_puzzle_has_progress (&puzzle);

  nonet_window_set_panel (self, NULL);
  g_signal_emit (self, puzzle_replaced_signal, 0);
  nonet_window_set_mode (self, has_progress ? NONET_MODE_SOLVE : NONET_MODE_CLUES);
  self->mode_awaits_verdict = !has_progress;
  settle_mode (self);

  gboolean solving = nonet_grid_view_get_mode (self->grid_view) == NONET_MODE_SOLVE;
  int next = solving ? NONET_NO_CELL : nonet_find_where_typing_stopped (&puzzle.givens);

  nonet_grid_view_set_cursor (self->grid_view, next != NONET_NO_CELL ? next : 0);
}

static void
document_changed_cb (NonetWindow *self)
{
  GFile *file = nonet_document_get_file (self->document);
  g_autofree char *name = file != NULL ? nonet_file_get_name (file) : g_strdup ("Nonet");
  g_autofree char *title =
      g_strconcat (nonet_document_is_modified (self->document) ? "• " : "", name, NULL);
  gboolean has_many = nonet_document_get_n_puzzles (self->document) > 1;

  gtk_window_set_title (GTK_WINDOW (self), title);
  if (has_many != (adw_bin_get_child (self->bottom_bar) != NULL))
    adw_bin_set_child (self->bottom_bar,
                       has_many ? nonet_collection_bar_new (self->document) : NULL);
}

static void
board_changed_cb (NonetWindow *self)
{
  NonetPanel *panel = NONET_PANEL (nonet_window_get_panel (self));

  if (panel != NULL && NONET_PANEL_GET_CLASS (panel)->board_changed != NULL)
    NONET_PANEL_GET_CLASS (panel)->board_changed (panel);
  emit_state_changed (self);
}

static void
analysis_changed_cb (NonetWindow *self)
{
  settle_mode (self);
  emit_state_changed (self);
}

static void
view_changed_cb (NonetWindow *self)
{
  nonet_autosave_set_view (self->autosave, nonet_grid_view_get_mode (self->grid_view),
                           nonet_grid_view_get_cursor (self->grid_view));
}

static void
mode_changed_cb (NonetWindow *self)
{
  stop_awaiting_verdict (self);
  view_changed_cb (self);
  emit_state_changed (self);
}

static void
autosave_failed_cb (NonetWindow *self, const GError *error)
{
  nonet_window_show_toast (self, _ ("Unsaved changes cannot be backed up"));
}

static void
highlight_changed_cb (NonetWindow *self, const char *key, GSettings *settings)
{
  nonet_widget_set_css_class (GTK_WIDGET (self->grid_view), "highlighting",
                              g_settings_get_boolean (settings, key));
}

/* A digit typed while a button has the focus is meant for the grid all the same. */
static gboolean
stray_key_cb (NonetWindow *self, guint keyval, guint keycode, GdkModifierType state)
{
  NonetKey key =
      nonet_key_from_press (gtk_widget_get_display (GTK_WIDGET (self)), keyval, keycode, state);
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  gboolean in_popover = focus != NULL && gtk_widget_get_native (focus) != GTK_NATIVE (self);

  if (in_popover || (key.kind != NONET_KEY_DIGIT && key.kind != NONET_KEY_NOTE) || key.digit == 0)
    return GDK_EVENT_PROPAGATE;

  gtk_widget_grab_focus (GTK_WIDGET (self->grid_view));
  nonet_grid_view_press (self->grid_view, key);
  return GDK_EVENT_STOP;
}

static void
close_panel_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  NonetPanel *panel = NONET_PANEL (nonet_window_get_panel (data));

  NONET_PANEL_GET_CLASS (panel)->dismiss (panel);
}

static void
puzzle_menu_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gtk_menu_button_popup (NONET_WINDOW (data)->puzzle_menu_button);
}

static void
go_to_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GtkWidget *bar = adw_bin_get_child (NONET_WINDOW (data)->bottom_bar);

  if (bar != NULL)
    nonet_collection_bar_show_list (NONET_COLLECTION_BAR (bar));
}

static const GActionEntry actions[] = {
  { "close-panel", close_panel_cb },
  { "puzzle-menu", puzzle_menu_cb },
  { "go-to", go_to_cb },
};

static void
restore_size (NonetWindow *self, GSettings *settings)
{
  gtk_window_set_default_size (GTK_WINDOW (self), g_settings_get_int (settings, "window-width"),
                               g_settings_get_int (settings, "window-height"));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
}

static void
store_size (NonetWindow *self, GSettings *settings)
{
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set_int (settings, "window-width", width);
  g_settings_set_int (settings, "window-height", height);
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
}

/* Unlike dispose, this comes as soon as the window is destroyed, whoever still holds it. */
static void
nonet_window_unrealize (GtkWidget *widget)
{
  NonetWindow *self = NONET_WINDOW (widget);

  store_size (self, nonet_application_get_settings (NONET_APPLICATION_DEFAULT));
  g_signal_emit (self, closed_signal, 0);
  nonet_adaptive_layout_set_panel (self->layout, NULL);
  g_object_run_dispose (G_OBJECT (self->analysis));
  nonet_autosave_flush (self->autosave);

  GTK_WIDGET_CLASS (nonet_window_parent_class)->unrealize (widget);
}

static void
nonet_window_finalize (GObject *object)
{
  NonetWindow *self = NONET_WINDOW (object);

  g_clear_weak_pointer (&self->toast);
  g_object_unref (self->autosave);
  g_object_unref (self->analysis);
  g_object_unref (self->document);

  G_OBJECT_CLASS (nonet_window_parent_class)->finalize (object);
}

static void
nonet_window_class_init (NonetWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nonet_window_finalize;
  widget_class->unrealize = nonet_window_unrealize;

  closed_signal = g_signal_new ("closed", NONET_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  state_changed_signal = g_signal_new ("state-changed", NONET_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
  puzzle_replaced_signal = g_signal_new ("puzzle-replaced", NONET_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
  panel_closed_signal = g_signal_new ("panel-closed", NONET_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (NONET_TYPE_GRID_VIEW);
  g_type_ensure (NONET_TYPE_PAD);
  g_type_ensure (NONET_TYPE_ADAPTIVE_LAYOUT);
  g_type_ensure (NONET_TYPE_STATUS);
  gtk_widget_class_set_template_from_resource (widget_class, NONET_RESOURCES "nonet-window.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetWindow, main_menu_button);
  gtk_widget_class_bind_template_child (widget_class, NonetWindow, puzzle_menu_button);
  gtk_widget_class_bind_template_child (widget_class, NonetWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, NonetWindow, layout);
  gtk_widget_class_bind_template_child (widget_class, NonetWindow, grid_view);
  gtk_widget_class_bind_template_child (widget_class, NonetWindow, status);
  gtk_widget_class_bind_template_child (widget_class, NonetWindow, bottom_bar);
  gtk_widget_class_bind_template_callback (widget_class, stray_key_cb);

  nonet_shortcuts_install (widget_class);
}

static void
follow (NonetWindow *self, gpointer instance, const char *signal, GCallback callback)
{
  g_signal_connect_object (instance, signal, callback, self, G_CONNECT_SWAPPED);
}

static void
nonet_window_init (NonetWindow *self)
{
  NonetApplication *app = NONET_APPLICATION_DEFAULT;
  GSettings *settings = nonet_application_get_settings (app);

  self->document = nonet_document_new ();
  self->analysis = nonet_analysis_new (nonet_window_get_board (self));
  self->autosave = nonet_autosave_new (self->document, nonet_application_get_drafts_folder (app));

  gtk_widget_init_template (GTK_WIDGET (self));
  nonet_grid_view_bind (self->grid_view, nonet_window_get_board (self));
  nonet_status_bind (self->status, self);
  nonet_menus_attach (self->main_menu_button, self->puzzle_menu_button);

  follow (self, self->document, "changed", G_CALLBACK (document_changed_cb));
  follow (self, self->document, "turned", G_CALLBACK (greet_puzzle));
  follow (self, nonet_window_get_board (self), "changed", G_CALLBACK (board_changed_cb));
  follow (self, self->analysis, "notify", G_CALLBACK (analysis_changed_cb));
  follow (self, self->autosave, "failed", G_CALLBACK (autosave_failed_cb));
  follow (self, self->grid_view, "typed", G_CALLBACK (stop_awaiting_verdict));
  follow (self, self->grid_view, "notify::mode", G_CALLBACK (mode_changed_cb));
  follow (self, self->grid_view, "notify::cursor", G_CALLBACK (view_changed_cb));
  follow (self, settings, "changed::highlight", G_CALLBACK (highlight_changed_cb));
  g_settings_bind (settings, "tidy-notes", self->grid_view, "tidy-notes", G_SETTINGS_BIND_GET);

  nonet_window_add_actions (self, actions, G_N_ELEMENTS (actions));
  nonet_features_attach (self);

  restore_size (self, settings);
  highlight_changed_cb (self, "highlight", settings);
  document_changed_cb (self);
  nonet_window_set_panel (self, NULL);
  emit_state_changed (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->grid_view));
}

NonetWindow *
nonet_window_new (void)
{
  NonetWindow *self =
      g_object_new (NONET_TYPE_WINDOW, "application", NONET_APPLICATION_DEFAULT, NULL);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  /* A dialog then blocks only its own window. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  return self;
}

NonetDocument *
nonet_window_get_document (NonetWindow *self)
{
  return self->document;
}

NonetBoard *
nonet_window_get_board (NonetWindow *self)
{
  return nonet_document_get_board (self->document);
}

NonetAnalysis *
nonet_window_get_analysis (NonetWindow *self)
{
  return self->analysis;
}

NonetAutosave *
nonet_window_get_autosave (NonetWindow *self)
{
  return self->autosave;
}

NonetGridView *
nonet_window_get_grid_view (NonetWindow *self)
{
  return self->grid_view;
}

NonetPuzzle
nonet_window_get_puzzle (NonetWindow *self)
{
  return *nonet_board_get_puzzle (nonet_window_get_board (self));
}

NonetWindow *
nonet_window_find_room (NonetWindow *self)
{
  NonetWindow *window = nonet_document_is_blank (self->document) ? self : nonet_window_new ();

  gtk_window_present (GTK_WINDOW (window));
  return window;
}

void
nonet_window_import (NonetWindow *self, const NonetPuzzle *puzzle)
{
  nonet_board_commit (nonet_window_get_board (self), puzzle);
  greet_puzzle (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->grid_view));
}

void
nonet_window_set_mode (NonetWindow *self, NonetMode mode)
{
  stop_awaiting_verdict (self);
  nonet_grid_view_set_mode (self->grid_view, mode);
}

void
nonet_window_set_panel (NonetWindow *self, GtkWidget *panel)
{
  GtkWidget *old = nonet_window_get_panel (self);

  if (old != NULL)
    {
      g_autoptr (GObject) doomed = g_object_ref (G_OBJECT (old));

      if (gtk_widget_get_focus_child (old) != NULL)
        gtk_widget_grab_focus (GTK_WIDGET (self->grid_view));
      nonet_adaptive_layout_set_panel (self->layout, NULL);
      /* GTK may hold it a little longer, and its jobs must stop now. */
      g_object_run_dispose (doomed);
      nonet_grid_view_set_marks (self->grid_view, NULL);
      nonet_grid_view_set_overlay (self->grid_view, NULL);
      nonet_grid_view_set_notes_hidden (self->grid_view, FALSE);
    }

  nonet_window_enable_action (self, "close-panel", panel != NULL);
  nonet_adaptive_layout_set_panel (self->layout, panel);
  if (panel != NULL && NONET_PANEL_GET_CLASS (panel)->start != NULL)
    NONET_PANEL_GET_CLASS (panel)->start (NONET_PANEL (panel));
  if (old != NULL && panel == NULL)
    g_signal_emit (self, panel_closed_signal, 0);
}

void
nonet_window_set_review (NonetWindow *self, GtkWidget *picture, GtkWidget *card)
{
  nonet_adaptive_layout_set_review (self->layout, picture, card);
}

GtkWidget *
nonet_window_get_panel (NonetWindow *self)
{
  return nonet_adaptive_layout_get_panel (self->layout);
}

void
nonet_window_show_notice (NonetWindow *self, const char *heading, const char *body)
{
  NonetPanel *panel = g_object_new (NONET_TYPE_PANEL, NULL);

  nonet_window_set_panel (self, GTK_WIDGET (panel));
  nonet_panel_set_text (panel, heading, body);
}

void
nonet_window_show_toast (NonetWindow *self, const char *message)
{
  g_autofree char *markup = g_markup_escape_text (message, -1);

  /* The news goes first, not to the back of a queue. */
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_set_weak_pointer (&self->toast, adw_toast_new (markup));
  adw_toast_set_timeout (self->toast, 3);
  adw_toast_overlay_add_toast (self->toasts, self->toast);
}

void
nonet_window_show_error (NonetWindow *self, const char *heading, const char *cause)
{
  const NonetResponse responses[] = { { "close", _ ("_Close") }, { NULL } };

  nonet_compat_ask (GTK_WINDOW (self), heading, cause, responses, NULL);
}

void
nonet_window_add_actions (NonetWindow *self, const GActionEntry *entries, int n_entries)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, n_entries, self);
}

void
nonet_window_enable_action (NonetWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}
