#include "nonet-save.h"

#include "nonet-reader.h"
#include "nonet-storage.h"

#include <glib/gi18n-lib.h>

#define WHOLE_PUZZLES (NONET_LOSS_BAD_LINES | NONET_LOSS_OTHER_PUZZLES)

NonetSave *
nonet_save_new (const NonetContents *contents, const NonetTarget *target)
{
  NonetSave *self = g_new0 (NonetSave, 1);

  self->contents = nonet_contents_copy (contents);
  self->target = *target;
  g_object_ref (target->file);
  return self;
}

void
nonet_save_free (NonetSave *self)
{
  nonet_contents_free (self->contents);
  g_object_unref (self->target.file);
  g_clear_error (&self->error);
  g_clear_pointer (&self->saved, nonet_contents_free);
  g_free (self);
}

static NonetLosses
find_losses (const NonetSave *self, gboolean own_file)
{
  const NonetCollection *collection = self->contents->collection;
  NonetRecord record = nonet_collection_get_record (collection, self->contents->index);
  NonetLosses losses = self->target.alone
                           ? nonet_format_get_losses (self->target.format, &record)
                           : nonet_collection_get_losses (collection, self->target.format);

  if (self->target.alone && nonet_collection_get_n_puzzles (collection) > 1)
    losses |= NONET_LOSS_OTHER_PUZZLES;
  return own_file ? losses | nonet_collection_get_origin (collection)->losses : losses;
}

/* Returns: (transfer full) (nullable): the new file. */
static GBytes *
encode (NonetSave *self)
{
  const NonetCollection *collection = self->contents->collection;
  const NonetTarget *target = &self->target;
  g_autoptr (GBytes) bytes = nonet_collection_serialise (
      collection, target->alone ? self->contents->index : NONET_ALL_PUZZLES, target->format, NULL,
      NULL, &self->error);

  if (bytes == NULL || target->alone)
    return g_steal_pointer (&bytes);

  /* Reading it back first means that no file is written which would not open. */
  self->saved = nonet_contents_new_from_bytes (bytes, target->file, NULL, &self->error);
  if (self->saved == NULL)
    return NULL;

  if (nonet_collection_get_n_puzzles (self->saved->collection) ==
      nonet_collection_get_n_puzzles (collection))
    return g_steal_pointer (&bytes);
  g_set_error_literal (&self->error, NONET_FORMAT_ERROR, NONET_FORMAT_ERROR_UNSUPPORTED,
                       _ ("This format cannot hold all of these puzzles"));
  return NULL;
}

static NonetSaveOutcome
attempt (NonetSave *self)
{
  const NonetTarget *target = &self->target;
  gboolean own_file =
      self->contents->file != NULL && nonet_storage_is_same (self->contents->file, target->file);

  if (target->format->kind == NONET_FORMAT_KIND_TEXT &&
      nonet_storage_starts_like (target->file, nonet_data_is_picture))
    {
      g_set_error_literal (&self->error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                           _ ("That file is a picture. Save under another name."));
      return NONET_SAVE_FAILED;
    }
  if (nonet_storage_starts_like (target->file, nonet_data_is_office_file))
    {
      g_set_error_literal (
          &self->error, G_IO_ERROR, G_IO_ERROR_EXISTS,
          _ ("That file is a spreadsheet or an archive. Save under another name."));
      return NONET_SAVE_FAILED;
    }

  self->losses = find_losses (self, own_file);
  if (own_file && (self->losses & WHOLE_PUZZLES))
    return NONET_SAVE_WOULD_RUIN;
  if (self->losses & ~target->losses)
    return NONET_SAVE_WOULD_LOSE;

  g_autoptr (GBytes) bytes = encode (self);

  if (bytes == NULL)
    return NONET_SAVE_FAILED;
  /* As late as can be, since a large collection takes a while to encode. */
  if (own_file && !target->overwrite && nonet_contents_file_has_changed (self->contents))
    return NONET_SAVE_FILE_CHANGED;
  return nonet_storage_write (target->file, bytes, &self->error) ? NONET_SAVE_DONE
                                                                 : NONET_SAVE_FAILED;
}

void
nonet_save_run (NonetSave *self)
{
  self->outcome = attempt (self);
  if (self->outcome != NONET_SAVE_DONE)
    g_clear_pointer (&self->saved, nonet_contents_free);
}
