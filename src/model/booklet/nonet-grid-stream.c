#include "nonet-grid-stream.h"

#include "nonet-reader.h"

#include <glib/gi18n-lib.h>

#define PROGRESS_STEPS 1000

struct NonetGridStream
{
  NonetBooklet booklet;
  const NonetFormat *format;
  gint progress;

  /* The reading thread's. */
  NonetReader *reader;       /* NULL after the end */
  GCancellable *cancellable; /* the reader's, since it outlives any one job's */
  const NonetLongWork *work; /* of the call that is under way */
  guint page, n_on_page;
  GError *error;

  GMutex mutex; /* for the report */
  NonetStreamReport report;
};

static gboolean
starts_like (GBytes *bytes, gboolean (*test) (const void *data, gsize size))
{
  gsize size = MIN (g_bytes_get_size (bytes), NONET_SNIFF_SIZE);

  return size > 0 && test (g_bytes_get_data (bytes, NULL), size);
}

gboolean
nonet_grid_stream_takes (GBytes *bytes)
{
  return starts_like (bytes, nonet_data_is_picture) || starts_like (bytes, nonet_data_is_pdf);
}

static void
progress_cb (gpointer data, double fraction)
{
  NonetGridStream *self = data;

  g_atomic_int_set (&self->progress, (int) (fraction * PROGRESS_STEPS));
  nonet_long_work_report (self->work, (guint64) (fraction * PROGRESS_STEPS), PROGRESS_STEPS);
}

NonetGridStream *
nonet_grid_stream_new (GBytes *bytes, GFile *file)
{
  NonetGridStream *self = g_atomic_rc_box_new0 (NonetGridStream);

  nonet_booklet_init (&self->booklet, bytes, file);
  self->format = nonet_format_get (starts_like (bytes, nonet_data_is_pdf) ? NONET_FORMAT_PDF
                                                                          : NONET_FORMAT_PICTURE);
  self->cancellable = g_cancellable_new ();
  self->reader =
      nonet_reader_new_from_bytes (bytes, &(NonetLongWork){ self->cancellable, progress_cb, self });
  g_mutex_init (&self->mutex);
  return self;
}

NonetGridStream *
nonet_grid_stream_ref (NonetGridStream *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
free_reader (GTask *task, gpointer source, gpointer reader, GCancellable *cancellable)
{
  nonet_reader_free (reader);
  g_task_return_boolean (task, TRUE);
}

/* A reader that is left halfway waits for its PDF renderer to end, which a window must not. */
static void
abandon_reader (NonetGridStream *self)
{
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, NULL, NULL);

  g_task_set_task_data (task, self->reader, NULL);
  g_task_run_in_thread (task, free_reader);
}

static void
clear_stream (gpointer data)
{
  NonetGridStream *self = data;

  if (self->reader != NULL)
    abandon_reader (self);
  g_object_unref (self->cancellable);
  nonet_booklet_clear (&self->booklet);
  g_clear_error (&self->error);
  g_mutex_clear (&self->mutex);
  nonet_stream_report_clear (&self->report);
}

void
nonet_grid_stream_unref (NonetGridStream *self)
{
  g_atomic_rc_box_release_full (self, clear_stream);
}

static char *
write_title (NonetGridStream *self)
{
  /* Translators: the titles of puzzles that were read from a PDF, and from a picture. */
  return self->page > 0 ? g_strdup_printf (_ ("Page %u, puzzle %u"), self->page, self->n_on_page)
                        : g_strdup_printf (_ ("Grid %u"), self->n_on_page);
}

static void
note_trouble (NonetGridStream *self, const GError *cause, gboolean is_failure)
{
  g_autofree char *before = self->report.refusals;
  /* Translators: a page of a PDF, then what is wrong there. */
  g_autofree char *located = self->page > 0
                                 ? g_strdup_printf (_ ("Page %u: %s"), self->page, cause->message)
                                 : g_strdup (cause->message);
  /* Translators: one of several grids in a picture, then what is wrong with it. */
  g_autofree char *line = self->page > 0 || is_failure
                              ? g_strdup (located)
                              : g_strdup_printf (_ ("Grid %u: %s"), self->n_on_page, located);

  if (self->error == NULL)
    self->error = g_error_new_literal (cause->domain, cause->code, located);
  self->report.refusals = before != NULL ? g_strjoin ("\n", before, line, NULL) : g_strdup (line);
  self->report.n_refused += !is_failure;
  self->report.has_failed |= is_failure;
}

static NonetReadResult
read_one (NonetGridStream *self)
{
  g_autoptr (GError) cause = NULL;
  const NonetRecord *record;
  NonetReadResult result = nonet_reader_next (self->reader, &record, &cause);
  guint page = nonet_reader_get_page (self->reader);

  g_mutex_lock (&self->mutex);
  self->n_on_page = page == self->page ? self->n_on_page + 1 : 1;
  self->page = page;
  self->report.n_puzzles += result == NONET_READ_PUZZLE;
  g_free (self->report.left_out);
  self->report.left_out = nonet_reader_describe_left_out (self->reader);
  /* Whoever has cancelled needs no report of that. */
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CANCELLED) && self->error == NULL)
    self->error = g_steal_pointer (&cause);
  else if (cause != NULL && !g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    note_trouble (self, cause, result == NONET_READ_FAILED);
  g_mutex_unlock (&self->mutex);
  return result;
}

static void
cancelled_cb (GCancellable *jobs, gpointer own)
{
  g_cancellable_cancel (own);
}

NonetScan *
nonet_grid_stream_next (NonetGridStream *self,
                        const NonetLongWork *work,
                        char **title,
                        NonetPageLink **link)
{
  GCancellable *cancellable = nonet_long_work_get_cancellable (work);
  NonetReadResult result = NONET_READ_BAD;
  gulong handler = 0;

  if (self->reader == NULL)
    return NULL;

  if (cancellable != NULL)
    handler =
        g_cancellable_connect (cancellable, G_CALLBACK (cancelled_cb), self->cancellable, NULL);
  self->work = work;
  while (result == NONET_READ_BAD)
    result = read_one (self);
  self->work = NULL;
  g_cancellable_disconnect (cancellable, handler);

  if (result != NONET_READ_PUZZLE)
    {
      g_clear_pointer (&self->reader, nonet_reader_free);
      return NULL;
    }

  NonetScan *scan = nonet_reader_steal_scan (self->reader);

  *title = write_title (self);
  *link = nonet_page_link_new (&self->booklet, self->page, gdk_pixbuf_get_width (scan->picture));
  return scan;
}

const GError *
nonet_grid_stream_get_error (NonetGridStream *self)
{
  return self->error;
}

const char *
nonet_grid_stream_get_fingerprint (NonetGridStream *self)
{
  return self->booklet.fingerprint;
}

const NonetBooklet *
nonet_grid_stream_get_booklet (NonetGridStream *self)
{
  return &self->booklet;
}

const NonetFormat *
nonet_grid_stream_get_format (NonetGridStream *self)
{
  return self->format;
}

double
nonet_grid_stream_get_progress (NonetGridStream *self)
{
  return (double) g_atomic_int_get (&self->progress) / PROGRESS_STEPS;
}

NonetStreamReport
nonet_grid_stream_report (NonetGridStream *self)
{
  NonetStreamReport copy;

  g_mutex_lock (&self->mutex);
  copy = self->report;
  copy.refusals = g_strdup (copy.refusals);
  copy.left_out = g_strdup (copy.left_out);
  g_mutex_unlock (&self->mutex);
  return copy;
}

void
nonet_stream_report_clear (NonetStreamReport *self)
{
  g_clear_pointer (&self->refusals, g_free);
  g_clear_pointer (&self->left_out, g_free);
}
