#include "nonet-document.h"

struct _NonetDocument
{
  GObject parent_instance;

  NonetBoard *board;
  NonetContents *contents;
  GHashTable *histories; /* index → NonetHistory, for edited puzzles that are out of view */
};

G_DEFINE_FINAL_TYPE (NonetDocument, nonet_document, G_TYPE_OBJECT)

static guint changed_signal, turned_signal;

static void
board_changed_cb (NonetDocument *self)
{
  nonet_collection_set_puzzle (self->contents->collection, self->contents->index,
                               nonet_board_get_puzzle (self->board));
  g_signal_emit (self, changed_signal, 0);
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

      history = nonet_history_new (&puzzle);
    }
  return nonet_board_swap_history (self->board, history);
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
  G_OBJECT_CLASS (klass)->finalize = nonet_document_finalize;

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
  g_signal_connect_object (self->board, "changed", G_CALLBACK (board_changed_cb), self,
                           G_CONNECT_SWAPPED);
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

guint
nonet_document_get_index (NonetDocument *self)
{
  return self->contents->index;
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

GFile *
nonet_document_get_file (NonetDocument *self)
{
  return self->contents->file;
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
