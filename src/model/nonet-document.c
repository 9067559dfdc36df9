#include "nonet-document.h"

#include "nonet-play.h"
#include "nonet-properties.h"

struct _NonetDocument
{
  GObject parent_instance;

  NonetBoard *board;
  NonetContents *contents;
  GHashTable *histories; /* index → NonetHistory, for edited puzzles that are out of view */
};

G_DEFINE_FINAL_TYPE (NonetDocument, nonet_document, G_TYPE_OBJECT)

enum
{
  PROP_FILE = 1,
  PROP_MODIFIED,
  PROP_N_PUZZLES,
  PROP_HAS_PREVIOUS,
  PROP_HAS_NEXT,
  N_PROPS
};

static guint changed_signal, turned_signal;

static void
board_changed_cb (NonetDocument *self)
{
  nonet_collection_set_puzzle (self->contents->collection, self->contents->index,
                               nonet_board_get_puzzle (self->board));
  g_signal_emit (self, changed_signal, 0);
  nonet_notify_changes (self);
}

/* Returns: (transfer full): the history of the puzzle that was in view. */
static NonetHistory *
show_current_puzzle (NonetDocument *self)
{
  guint index = self->contents->index;
  gpointer history;

  if (!g_hash_table_steal_extended (self->histories, GUINT_TO_POINTER (index), NULL, &history))
    {
      NonetPuzzle puzzle = nonet_collection_get_puzzle (self->contents->collection, index);

      if (nonet_collection_find_edit (self->contents->collection, (int) index - 1) != (int) index)
        nonet_play_infer_hidden (&puzzle);
      history = nonet_history_new (&puzzle);
    }
  return nonet_board_swap_history (self->board, history);
}

static void
nonet_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  NonetDocument *self = NONET_DOCUMENT (object);

  if (id == PROP_FILE)
    g_value_set_object (value, nonet_document_get_file (self));
  else if (id == PROP_MODIFIED)
    g_value_set_boolean (value, nonet_document_is_modified (self));
  else if (id == PROP_N_PUZZLES)
    g_value_set_uint (value, nonet_document_get_n_puzzles (self));
  else if (id == PROP_HAS_PREVIOUS)
    g_value_set_boolean (value, self->contents->index > 0);
  else if (id == PROP_HAS_NEXT)
    g_value_set_boolean (value, self->contents->index + 1 < nonet_document_get_n_puzzles (self));
}

static void
nonet_document_finalize (GObject *object)
{
  NonetDocument *self = NONET_DOCUMENT (object);

  g_object_unref (self->board);
  nonet_contents_free (self->contents);
  g_hash_table_unref (self->histories);

  G_OBJECT_CLASS (nonet_document_parent_class)->finalize (object);
}

static void
nonet_document_class_init (NonetDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  static GParamSpec *properties[N_PROPS];

  object_class->get_property = nonet_document_get_property;
  object_class->finalize = nonet_document_finalize;

  properties[PROP_FILE] = g_param_spec_object ("file", NULL, NULL, G_TYPE_FILE, NONET_READ_ONLY);
  properties[PROP_MODIFIED] = g_param_spec_boolean ("modified", NULL, NULL, FALSE, NONET_READ_ONLY);
  properties[PROP_N_PUZZLES] =
      g_param_spec_uint ("n-puzzles", NULL, NULL, 1, G_MAXUINT, 1, NONET_READ_ONLY);
  properties[PROP_HAS_PREVIOUS] =
      g_param_spec_boolean ("has-previous", NULL, NULL, FALSE, NONET_READ_ONLY);
  properties[PROP_HAS_NEXT] = g_param_spec_boolean ("has-next", NULL, NULL, FALSE, NONET_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", NONET_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  turned_signal = g_signal_new ("turned", NONET_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
nonet_document_init (NonetDocument *self)
{
  self->board = nonet_board_new ();
  self->contents = nonet_contents_new (nonet_board_get_puzzle (self->board), 1);
  self->histories = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) nonet_history_free);
  nonet_follow (self, self->board, "changed", board_changed_cb);
  nonet_notify_changes (self);
}

NonetDocument *
nonet_document_new (void)
{
  return g_object_new (NONET_TYPE_DOCUMENT, NULL);
}

NonetBoard *
nonet_document_get_board (NonetDocument *self)
{
  return self->board;
}

const NonetContents *
nonet_document_get_contents (NonetDocument *self)
{
  return self->contents;
}

void
nonet_document_replace (NonetDocument *self, NonetContents *contents)
{
  nonet_contents_free (self->contents);
  self->contents = contents;
  g_hash_table_remove_all (self->histories);
  nonet_history_free (show_current_puzzle (self));
  g_signal_emit (self, turned_signal, 0);
}

static void
apply_history (gpointer index, gpointer history, gpointer collection)
{
  nonet_collection_set_puzzle (collection, GPOINTER_TO_UINT (index),
                               nonet_history_get_current (history));
}

void
nonet_document_mark_saved (NonetDocument *self, NonetContents *saved)
{
  g_return_if_fail (nonet_collection_get_n_puzzles (saved->collection) ==
                    nonet_document_get_n_puzzles (self));

  saved->index = self->contents->index;
  nonet_contents_free (self->contents);
  self->contents = saved;
  g_hash_table_foreach (self->histories, apply_history, saved->collection);
  board_changed_cb (self);
}

guint
nonet_document_get_n_puzzles (NonetDocument *self)
{
  return nonet_collection_get_n_puzzles (self->contents->collection);
}

void
nonet_document_go_to (NonetDocument *self, guint index)
{
  guint old_index = self->contents->index;

  g_return_if_fail (index < nonet_document_get_n_puzzles (self));
  if (index == old_index)
    return;

  self->contents->index = index;

  g_autoptr (NonetHistory) old = show_current_puzzle (self);

  if (nonet_history_can_move (old, -1) || nonet_history_can_move (old, +1))
    g_hash_table_insert (self->histories, GUINT_TO_POINTER (old_index), g_steal_pointer (&old));
  g_signal_emit (self, turned_signal, 0);
}

void
nonet_document_go_to_previous (NonetDocument *self)
{
  nonet_document_go_to (self, self->contents->index - 1);
}

void
nonet_document_go_to_next (NonetDocument *self)
{
  nonet_document_go_to (self, self->contents->index + 1);
}

GFile *
nonet_document_get_file (NonetDocument *self)
{
  return nonet_contents_get_file (self->contents);
}

gboolean
nonet_document_is_modified (NonetDocument *self)
{
  return nonet_contents_are_modified (self->contents);
}

gboolean
nonet_document_is_blank (NonetDocument *self)
{
  return self->contents->file == NULL && !nonet_document_is_modified (self);
}
