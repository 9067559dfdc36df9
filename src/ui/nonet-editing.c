/* Modes, the pad's keys, undo, and turning the pages of a collection. */

#include "nonet-features.h"

static void
type_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  int digit = g_variant_get_int32 (parameter);

  if (digit >= 0 && digit <= NONET_SIZE)
    nonet_grid_view_press (nonet_window_get_grid_view (window),
                           (NonetKey){ NONET_KEY_DIGIT, digit });
}

static void
switch_mode_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  NonetGridView *view = nonet_window_get_grid_view (window);
  gboolean solving = nonet_grid_view_get_mode (view) == NONET_MODE_SOLVE;

  nonet_window_set_mode (window, solving ? NONET_MODE_CLUES : NONET_MODE_SOLVE);
  gtk_widget_grab_focus (GTK_WIDGET (view));
}

static void
focus_cell (NonetWindow *window, int cell)
{
  nonet_grid_view_set_cursor (nonet_window_get_grid_view (window), cell);
  gtk_widget_grab_focus (GTK_WIDGET (nonet_window_get_grid_view (window)));
}

static void
undo_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  focus_cell (window, nonet_board_undo (nonet_window_get_board (window)));
}

static void
redo_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  focus_cell (window, nonet_board_redo (nonet_window_get_board (window)));
}

static void
edit (NonetWindow *window, void (*change) (NonetPuzzle *puzzle))
{
  NonetPuzzle puzzle = nonet_window_get_puzzle (window);

  change (&puzzle);
  nonet_board_commit (nonet_window_get_board (window), &puzzle);
}

static void
clear_entries_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  edit (window, nonet_puzzle_clear_progress);
}

static void
fill_notes_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  edit (window, nonet_puzzle_fill_notes);
}

static void
turn (NonetWindow *window, int pages)
{
  NonetDocument *document = nonet_window_get_document (window);

  nonet_document_go_to (document, nonet_document_get_index (document) + pages);
}

static void
previous_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  turn (window, -1);
}

static void
next_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  turn (window, +1);
}

static void
toggle_notes_cb (GSimpleAction *action, GVariant *state, gpointer window)
{
  g_object_set (nonet_window_get_grid_view (window), "notes", g_variant_get_boolean (state), NULL);
}

static const GActionEntry actions[] = {
  { "type", type_cb, "i" },
  { "notes", NULL, NULL, "false", toggle_notes_cb },
  { "switch-mode", switch_mode_cb },
  { "undo", undo_cb },
  { "redo", redo_cb },
  { "clear-entries", clear_entries_cb },
  { "fill-notes", fill_notes_cb },
  { "previous", previous_cb },
  { "next", next_cb },
};

static void
update_actions (NonetWindow *window)
{
  NonetDocument *document = nonet_window_get_document (window);
  NonetPuzzle puzzle = nonet_window_get_puzzle (window);
  gboolean solving =
      nonet_grid_view_get_mode (nonet_window_get_grid_view (window)) == NONET_MODE_SOLVE;
  guint index = nonet_document_get_index (document);

  nonet_window_enable_action (window, "notes", solving);
  nonet_window_enable_action (window, "fill-notes", solving);
  nonet_window_enable_action (window, "clear-entries", nonet_puzzle_has_progress (&puzzle));
  nonet_window_enable_action (window, "previous", index > 0);
  nonet_window_enable_action (window, "next", index + 1 < nonet_document_get_n_puzzles (document));
}

static void
notes_changed_cb (GObject *view, GParamSpec *pspec, GSimpleAction *action)
{
  gboolean notes;

  g_object_get (view, "notes", &notes, NULL);
  g_simple_action_set_state (action, g_variant_new_boolean (notes));
}

void
nonet_editing_attach (NonetWindow *window)
{
  GActionMap *map = G_ACTION_MAP (window);
  NonetBoard *board = nonet_window_get_board (window);
  NonetGridView *view = nonet_window_get_grid_view (window);
  g_autoptr (GPropertyAction) mode = g_property_action_new ("mode", view, "mode");

  nonet_window_add_actions (window, actions, G_N_ELEMENTS (actions));
  g_action_map_add_action (map, G_ACTION (mode));

  g_object_bind_property (board, "can-undo", g_action_map_lookup_action (map, "undo"), "enabled",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (board, "can-redo", g_action_map_lookup_action (map, "redo"), "enabled",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_object (view, "notify::notes", G_CALLBACK (notes_changed_cb),
                           g_action_map_lookup_action (map, "notes"), 0);
  g_signal_connect (window, "state-changed", G_CALLBACK (update_actions), NULL);
}
