#include "nonet-editing.h"

#include "nonet-actions.h"

static void
type_cb (NonetEditor *editor, GVariant *parameter)
{
  int digit = g_variant_get_int32 (parameter);

  if (digit >= 0 && digit <= NONET_SIZE)
    nonet_editor_type (editor, digit);
}

static void
switch_mode_cb (NonetEditor *editor)
{
  nonet_editor_set_mode (editor,
                         nonet_editor_is_solving (editor) ? NONET_MODE_CLUES : NONET_MODE_SOLVE);
}

static gboolean
to_state (GBinding *binding, const GValue *from, GValue *to, gpointer data)
{
  g_value_set_variant (to, g_variant_new_boolean (g_value_get_boolean (from)));
  return TRUE;
}

static gboolean
from_state (GBinding *binding, const GValue *from, GValue *to, gpointer data)
{
  g_value_set_boolean (to, g_variant_get_boolean (g_value_get_variant (from)));
  return TRUE;
}

/* Notes cannot be a GPropertyAction like the mode, since that is never disabled. */
static void
add_stateful_actions (GActionMap *map, NonetEditor *editor)
{
  g_autoptr (GPropertyAction) mode = g_property_action_new ("mode", editor, "mode");
  g_autoptr (GSimpleAction) notes =
      g_simple_action_new_stateful ("notes", NULL, g_variant_new_boolean (FALSE));

  g_object_bind_property (editor, "solving", notes, "enabled", G_BINDING_SYNC_CREATE);
  g_object_bind_property_full (editor, "notes", notes, "state", G_BINDING_BIDIRECTIONAL, to_state,
                               from_state, NULL, NULL);
  g_action_map_add_action (map, G_ACTION (mode));
  g_action_map_add_action (map, G_ACTION (notes));
}

void
nonet_editing_add_actions (NonetShell *shell)
{
  NonetEditor *editor = nonet_shell_get_editor (shell);
  NonetBoard *board = nonet_editor_get_board (editor);
  NonetDocument *document = nonet_editor_get_document (editor);
  const NonetAction on_editor[] = {
    { "type", G_CALLBACK (type_cb), .parameter_type = "i" },
    { "switch-mode", G_CALLBACK (switch_mode_cb), .focuses_grid = TRUE },
    { "undo", G_CALLBACK (nonet_editor_undo), board, "can-undo", .focuses_grid = TRUE },
    { "redo", G_CALLBACK (nonet_editor_redo), board, "can-redo", .focuses_grid = TRUE },
    { "clear-entries", G_CALLBACK (nonet_editor_clear_entries), board, "has-progress" },
    { "fill-notes", G_CALLBACK (nonet_editor_fill_notes), editor, "solving" },
    { "reset-notes", G_CALLBACK (nonet_editor_reset_notes), editor, "solving" },
    { "solve", G_CALLBACK (nonet_editor_solve), editor, "can-answer" },
    { NULL },
  };
  const NonetAction on_document[] = {
    { "previous", G_CALLBACK (nonet_document_go_to_previous), document, "has-previous" },
    { "next", G_CALLBACK (nonet_document_go_to_next), document, "has-next" },
    { NULL },
  };

  nonet_add_actions (shell, editor, on_editor);
  nonet_add_actions (shell, document, on_document);
  add_stateful_actions (G_ACTION_MAP (shell), editor);
}
