#include "nonet-contents.h"

#include "nonet-storage.h"

/* It tells a file's versions apart by content, as time stamps do not. */
#define FINGERPRINT G_CHECKSUM_SHA1

NonetContents *
nonet_contents_new (const NonetPuzzle *puzzles, guint n_puzzles)
{
  NonetContents *self = g_new0 (NonetContents, 1);
  g_autofree NonetPuzzle *blanks = g_new0 (NonetPuzzle, n_puzzles);

  /* As edits of blank grids, they count as unsaved. */
  self->collection = nonet_collection_new (blanks, n_puzzles);
  for (guint i = 0; i < n_puzzles; i++)
    nonet_collection_set_puzzle (self->collection, i, &puzzles[i]);
  return self;
}

GBytes *
nonet_write_settings (const NonetPuzzle *puzzles, guint n_puzzles)
{
  g_autoptr (NonetCollection) collection = nonet_collection_new (puzzles, n_puzzles);
  NonetFormatId format =
      nonet_collection_get_rules (collection) != 0 ? NONET_FORMAT_JSON_LINES : NONET_FORMAT_LINE;

  return nonet_collection_serialise (collection, NONET_ALL_PUZZLES, nonet_format_get (format), NULL,
                                     NULL, NULL);
}

NonetContents *
nonet_contents_new_from_settings (const NonetPuzzle *puzzles, guint n_puzzles)
{
  g_autoptr (GBytes) bytes = nonet_write_settings (puzzles, n_puzzles);

  return nonet_contents_new_from_bytes (bytes, NULL, NULL, NULL);
}

NonetContents *
nonet_contents_new_from_bytes (GBytes *bytes,
                               GFile *file,
                               const NonetLongWork *work,
                               GError **error)
{
  NonetCollection *collection = nonet_collection_new_from_bytes (bytes, work, error);

  if (collection == NULL)
    return NULL;

  NonetContents *self = g_new0 (NonetContents, 1);

  self->collection = collection;
  if (file != NULL)
    {
      self->file = g_object_ref (file);
      self->identity = nonet_storage_identify (file);
      self->fingerprint = g_compute_checksum_for_bytes (FINGERPRINT, bytes);
    }
  return self;
}

NonetContents *
nonet_contents_copy (const NonetContents *self)
{
  NonetContents *copy = g_new0 (NonetContents, 1);

  copy->collection = nonet_collection_snapshot (self->collection);
  copy->index = self->index;
  copy->is_outdated = self->is_outdated;
  copy->unchecked = self->unchecked;
  copy->fingerprint = g_strdup (self->fingerprint);
  copy->identity = g_strdup (self->identity);
  g_set_object (&copy->file, self->file);
  return copy;
}

void
nonet_contents_free (NonetContents *self)
{
  nonet_collection_free (self->collection);
  g_clear_object (&self->file);
  g_free (self->fingerprint);
  g_free (self->identity);
  g_free (self);
}

GFile *
nonet_contents_get_file (const NonetContents *self)
{
  gboolean is_replaced = nonet_collection_get_n_puzzles (self->collection) == 1 &&
                         nonet_collection_has_replaced_puzzle (self->collection);

  return is_replaced ? NULL : self->file;
}

gboolean
nonet_contents_have_file_of (const NonetContents *self, const NonetContents *other)
{
  if (nonet_contents_get_file (self) == NULL)
    return FALSE;
  return g_file_equal (self->file, other->file) ||
         (g_str_equal (self->identity, other->identity) &&
          (!nonet_storage_identity_is_loose (self->identity) ||
           g_str_equal (self->fingerprint, other->fingerprint)));
}

gboolean
nonet_contents_are_modified (const NonetContents *self)
{
  gboolean pasted =
      self->file == NULL && nonet_collection_get_origin (self->collection)->bytes != NULL;

  return pasted || nonet_collection_get_n_edits (self->collection) > 0 ||
         nonet_collection_is_rearranged (self->collection);
}

gboolean
nonet_contents_file_has_changed (const NonetContents *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = nonet_storage_read (self->file, NULL, &error);

  if (bytes == NULL)
    return !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);

  g_autofree char *fingerprint = g_compute_checksum_for_bytes (FINGERPRINT, bytes);

  return self->is_outdated || g_strcmp0 (fingerprint, self->fingerprint) != 0;
}
