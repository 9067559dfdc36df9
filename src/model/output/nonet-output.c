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

const NonetFormat *
nonet_suggest_format (const NonetContents *contents, gboolean all)
{
  const NonetFormat *sdm = nonet_format_get (NONET_FORMAT_SDM);

  if (!all || nonet_collection_get_n_puzzles (contents->collection) == 1)
    return nonet_format_get (NONET_FORMAT_SDK);
  return nonet_collection_get_losses (contents->collection, sdm) == NONET_LOSS_NONE
             ? sdm
             : nonet_format_get (NONET_FORMAT_OPENSUDOKU);
}

static const NonetFormat *
get_named_format (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return name != NULL ? nonet_format_from_file_name (name) : NULL;
}

static gboolean
name_fits (GFile *file, const NonetFormat *format)
{
  const NonetFormat *named = get_named_format (file);
  gboolean is_text = format->kind == NONET_FORMAT_KIND_TEXT;

  /* Any text is at home in a .txt file, and any XML in an .xml file. */
  if (named != NULL)
    return named == format || (is_text && named == nonet_format_get (NONET_FORMAT_LINE)) ||
           (g_str_has_suffix (named->mime_type, "/xml") &&
            g_str_has_suffix (format->mime_type, "+xml"));

  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *type = g_content_type_guess (name, NULL, 0, NULL);

  /* “Trash” is a name such as .bak or .old. */
  return g_content_type_is_unknown (type) || g_content_type_is_a (type, "application/x-trash") ||
         (is_text && g_content_type_is_a (type, "text/plain") &&
          !g_content_type_is_a (type, "text/html"));
}

gboolean
nonet_check_name_for_format (GFile *file, const NonetFormat *format, GError **error)
{
  if (name_fits (file, format))
    return TRUE;

  /* Translators: the name of a format, then its suffix, such as “pdf”. */
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
               _ ("That name is for another kind of file. The format is “%s”, so end it in “.%s”."),
               nonet_format_get_label (format), format->suffixes[0]);
  return FALSE;
}

gboolean
nonet_output_export (const NonetOutput *self,
                     const NonetContents *contents,
                     GFile *file,
                     NonetJob *job,
                     GError **error)
{
  const NonetFormat *named = get_named_format (file);
  NonetOutput output = *self;

  if (nonet_output_is_on_pages (self) && named != NULL && named->kind == NONET_FORMAT_KIND_PAGE)
    output.format = named;

  g_autofree char *obstacle =
      contents->file != NULL && nonet_storage_is_same (contents->file, file)
          ? g_strdup (_ ("This is the file that is open. Export under another name."))
          : nonet_output_find_obstacle (&output, contents);

  if (obstacle != NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_EXISTS, obstacle);
      return FALSE;
    }
  if (!nonet_check_name_for_format (file, output.format, error))
    return FALSE;

  NonetLongWork work = nonet_job_as_long_work (job);
  g_autoptr (GBytes) bytes = nonet_collection_serialise (
      contents->collection, self->all ? NONET_ALL_PUZZLES : contents->index, output.format,
      &self->options, &work, error);

  return bytes != NULL && nonet_storage_write (file, bytes, error);
}
