#include "nonet-revision.h"

/* Cedes each game with one of @ids that is not the current one of its slot. */
static void
cede (GHashTable *ids, NonetDocument *document)
{
  GHashTableIter iter;
  gpointer slot;

  g_hash_table_iter_init (&iter, nonet_document_get_slots (document));
  while (g_hash_table_iter_next (&iter, NULL, &slot))
    for (guint n = 0; n < nonet_slot_get_n_games (slot); n++)
      {
        NonetGame *game = nonet_slot_get_nth_game (slot, n);

        if (n != nonet_slot_get_current (slot) && g_hash_table_contains (ids, &game->id))
          game->id = game->date = 0;
      }
}

/* Returns: (transfer full): from the id of each current game, which it borrows, to its key. */
static GHashTable *
index_by_id (GHashTable *slots)
{
  GHashTable *keys = g_hash_table_new (g_int64_hash, g_int64_equal);
  GHashTableIter iter;
  gpointer key, slot;

  g_hash_table_iter_init (&iter, slots);
  while (g_hash_table_iter_next (&iter, &key, &slot))
    if (nonet_slot_get_game (slot)->id != 0)
      g_hash_table_insert (keys, &nonet_slot_get_game (slot)->id, key);
  return keys;
}

void
nonet_revision_cede (GHashTable *slots, NonetDocument *document)
{
  g_autoptr (GHashTable) ids = index_by_id (slots);

  cede (ids, document);
}

/* Whether a booklet's own game has another over it, and so holds the place without being current.
 */
static gboolean
is_typed_over (const NonetSlot *slot, const NonetSource *source)
{
  return source != NULL && slot != NULL && nonet_slot_get_current (slot) > 0 &&
         nonet_source_keeps_first_game (source, slot);
}

/* Returns: (transfer full): from NonetKept to key, for those of @list that are in @document. With
 * @has_come_back, that goes for any of @source, as one whose deletion is undone has no slot. */
static GHashTable *
match (GPtrArray *list, NonetDocument *document, const NonetSource *source, gboolean has_come_back)
{
  const NonetContents *contents = nonet_document_get_contents (document);
  g_autoptr (GHashTable) keys = index_by_id (nonet_document_get_slots (document));
  g_autoptr (GHashTable) others = g_hash_table_new (g_int64_hash, g_int64_equal);
  GHashTable *found = g_hash_table_new (NULL, NULL);
  gboolean has_source = source != NULL && contents->file == nonet_contents_get_file (contents);

  for (guint i = 0; i < list->len; i++)
    {
      NonetKept *kept = list->pdata[i];
      gpointer key;

      if (g_hash_table_lookup_extended (keys, &kept->game.id, NULL, &key))
        g_hash_table_insert (found, kept, key);
      else if (has_come_back && has_source && kept->source == source->id)
        g_hash_table_insert (found, kept, GUINT_TO_POINTER (kept->key));
      else
        g_hash_table_add (others, &kept->game.id);
    }
  cede (others, document);
  return found;
}

/* Returns: (transfer full): the slot that @kept, which was matched to @key, leaves there. */
static NonetSlot *
revise (NonetDocument *document, const NonetSource *source, gpointer key, const NonetKept *kept)
{
  const NonetSlot *old = g_hash_table_lookup (nonet_document_get_slots (document), key);
  g_autoptr (NonetSlot) slot = nonet_kept_to_slot (kept, source == NULL);

  if (!is_typed_over (old, source))
    return g_steal_pointer (&slot);
  return nonet_slot_copy_with_nth (
      old, kept->source == source->id ? 0 : nonet_slot_get_current (old), slot);
}

/* Returns: (transfer full) (nullable): the slot that is left at @key without its current game. */
static NonetSlot *
uncover (NonetDocument *document, const NonetSource *source, gpointer key)
{
  const NonetSlot *old = g_hash_table_lookup (nonet_document_get_slots (document), key);

  /* One that is deleted too has been ceded. */
  if (!is_typed_over (old, source) || nonet_slot_get_nth_game (old, 0)->date == 0)
    return NULL;
  return nonet_slot_new (nonet_slot_copy_nth_history (old, 0),
                         nonet_game_copy (nonet_slot_get_nth_game (old, 0)));
}

gboolean
nonet_revision_apply (const NonetRevision *self, NonetDocument *document, const NonetSource *source)
{
  g_autoptr (GHashTable) put = match (self->put, document, source, TRUE);
  g_autoptr (GHashTable) deleted = match (self->deleted, document, source, FALSE);
  GHashTableIter iter;
  gpointer key, kept;

  if (g_hash_table_size (put) == 0 && g_hash_table_size (deleted) == 0)
    return FALSE;

  nonet_document_update_game (document);
  for (g_hash_table_iter_init (&iter, put); g_hash_table_iter_next (&iter, &kept, &key);)
    nonet_document_put_slot (document, GPOINTER_TO_UINT (key),
                             revise (document, source, key, kept));
  for (g_hash_table_iter_init (&iter, deleted); g_hash_table_iter_next (&iter, NULL, &key);)
    nonet_document_put_slot (document, GPOINTER_TO_UINT (key), uncover (document, source, key));

  g_autoptr (GArray) order =
      nonet_collection_copy_order (nonet_document_get_contents (document)->collection);

  if (source != NULL)
    nonet_source_fit_order (source, order, nonet_document_get_slots (document));
  if (order->len == 0 || (source == NULL && g_hash_table_size (deleted) > 0))
    nonet_document_replace (document, NULL);
  else
    {
      nonet_document_set_order (document, g_steal_pointer (&order));
      nonet_document_finish_edits (document);
    }
  return TRUE;
}
