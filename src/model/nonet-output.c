#include "nonet-output.h"

#include "nonet-storage.h"

#include <glib/gi18n-lib.h>

/* Pages are put together in memory. */
#define MAX_PUZZLES_ON_PAGES 10000

#define PROGRESS_LOSSES                                                                            \
  (NONET_LOSS_ENTRIES | NONET_LOSS_ENTRIES_AS_CLUES | NONET_LOSS_NOTES | NONET_LOSS_LONE_NOTES)

guint
nonet_output_get_n_records (const NonetOutput *self, const NonetContents *contents)
{
  return self->all ? nonet_collection_get_n_puzzles (contents->collection) : 1;
}

NonetRecord
nonet_output_get_record (const NonetOutput *self, const NonetContents *contents, guint n)
{
  NonetRecord record =
      nonet_collection_get_record (contents->collection, self->all ? n : contents->index);

  if (self->options.clues_only)
    nonet_puzzle_clear_progress (&record.puzzle);
  return record;
}

NonetLosses
nonet_output_get_losses (const NonetOutput *self, const NonetContents *contents)
{
  NonetRecord first = nonet_output_get_record (self, contents, 0);
  NonetLosses losses =
      self->all ? nonet_collection_get_losses (contents->collection, self->format) : 0;

  if (self->options.clues_only)
    losses &= ~PROGRESS_LOSSES;
  return losses | nonet_format_get_losses (self->format, &first);
}

gboolean
nonet_output_is_on_pages (const NonetOutput *self)
{
  return self->format == NULL || self->format->kind == NONET_FORMAT_KIND_PAGE;
}

/* Progress is what a format of bare clues would lose. */
gboolean
nonet_output_has_progress (const NonetOutput *self, const NonetContents *contents)
{
  NonetOutput bare = { nonet_format_get (NONET_FORMAT_SDM), self->all };

  return (nonet_output_get_losses (&bare, contents) & PROGRESS_LOSSES) != 0;
}

char *
nonet_output_find_obstacle (const NonetOutput *self, const NonetContents *contents)
{
  const NonetFormat *format = self->format;
  guint n_records = nonet_output_get_n_records (self, contents);

  if (!nonet_output_is_on_pages (self))
    return n_records > 1 && !(format->keeps & NONET_KEEPS_MANY)
               ? g_strdup (_ ("This format holds only one puzzle."))
               : NULL;
  if (format != NULL && format != nonet_format_get (NONET_FORMAT_PDF) &&
      n_records > (guint) self->options.per_page)
    return g_strdup (_ ("A picture holds only one page, and these puzzles need more. Use PDF."));
  if (n_records > MAX_PUZZLES_ON_PAGES)
    return g_strdup_printf (ngettext ("At most %d puzzle can be put on pages at once.",
                                      "At most %d puzzles can be put on pages at once.",
                                      MAX_PUZZLES_ON_PAGES),
                            MAX_PUZZLES_ON_PAGES);
  return NULL;
}

gboolean
nonet_output_export (const NonetOutput *self,
                     const NonetContents *contents,
                     GFile *file,
                     NonetJob *job,
                     GError **error)
{
  if (contents->file != NULL && nonet_storage_is_same (contents->file, file))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                           _ ("This is the file that is open. Export under another name."));
      return FALSE;
    }

  NonetLongWork work = nonet_job_as_long_work (job);
  g_autoptr (GBytes) bytes = nonet_collection_serialise (
      contents->collection, self->all ? NONET_ALL_PUZZLES : contents->index, self->format,
      &self->options, &work, error);

  return bytes != NULL && nonet_storage_write (file, bytes, error);
}
