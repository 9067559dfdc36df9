#include "nonet-load.h"

#include "nonet-storage.h"

#include <glib/gi18n-lib.h>

#define READING_SHARE 0.2 /* of the progress bar; parsing takes the rest */
#define BAD_LINES_LISTED 200

void
nonet_load_clear (NonetLoad *self)
{
  g_clear_object (&self->file);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_clear_pointer (&self->contents, nonet_contents_free);
  g_clear_error (&self->error);
  g_clear_object (&self->picture);
}

static void
reading_progress_cb (gpointer job, double fraction)
{
  nonet_job_set_progress (job, fraction * READING_SHARE);
}

static void
parsing_progress_cb (gpointer job, double fraction)
{
  /* With a picture it stays at 0, since the reader cannot tell how far it has got. */
  nonet_job_set_progress (job, fraction > 0 ? READING_SHARE + fraction * (1 - READING_SHARE) : -1);
}

void
nonet_load_run (NonetLoad *self, NonetJob *job)
{
  GCancellable *cancellable = nonet_job_get_cancellable (job);

  if (self->file != NULL)
    self->bytes = nonet_storage_read (
        self->file, &(NonetLongWork){ cancellable, reading_progress_cb, job }, &self->error);
  if (self->bytes == NULL)
    return;

  self->contents = nonet_contents_new_from_bytes (
      self->bytes, self->file, &(NonetLongWork){ cancellable, parsing_progress_cb, job },
      &self->error);
  if (self->contents != NULL)
    self->scan = nonet_collection_get_scan (self->contents->collection);
  else if (self->error->domain == NONET_SCAN_ERROR)
    self->picture = nonet_picture_load (self->bytes, cancellable, NULL);
}

char *
nonet_load_list_bad_lines (const NonetLoad *self)
{
  const NonetCollection *collection = self->contents->collection;
  guint n_bad = nonet_collection_get_n_bad_lines (collection);
  guint n_listed = MIN (n_bad, BAD_LINES_LISTED);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_listed; i++)
    {
      guint64 line = 0;
      const char *cause = nonet_collection_get_bad_line (collection, i, &line);
      g_autofree char *words = nonet_describe_bad_line (line, cause);

      g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", words);
    }
  if (n_bad > n_listed)
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (
          text, ngettext ("%u more is not listed.", "%u more are not listed.", n_bad - n_listed),
          n_bad - n_listed);
    }
  return g_string_free (text, n_bad == 0);
}
