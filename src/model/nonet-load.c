#include "nonet-load.h"

#include "nonet-scanned-slot.h"
#include "nonet-storage.h"

#define READING_SHARE 0.2 /* of the progress bar; parsing takes the rest */

void
nonet_load_clear (NonetLoad *self)
{
  g_clear_object (&self->file);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_clear_pointer (&self->contents, nonet_contents_free);
  g_clear_pointer (&self->recall, nonet_recall_free);
  g_clear_object (&self->library);
  g_clear_error (&self->error);
  g_clear_pointer (&self->scan, nonet_scan_unref);
  g_clear_pointer (&self->first, g_ptr_array_unref);
  g_clear_pointer (&self->stream, nonet_grid_stream_unref);
  g_clear_object (&self->picture);
  g_clear_pointer (&self->corners, g_free);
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

static void
offer_picture (NonetLoad *self, GCancellable *cancellable)
{
  self->picture = nonet_picture_load (self->bytes, cancellable, NULL);
  if (self->picture == NULL || self->error->code != NONET_SCAN_ERROR_UNKNOWN_RULE)
    return;

  g_autoptr (GPtrArray) scans = nonet_scan_page (self->picture, cancellable, NULL);

  if (scans != NULL)
    self->corners = g_memdup2 (&((NonetScan *) scans->pdata[0])->corners, sizeof (NonetCorners));
}

/* It reads only as far as tells one grid from several. */
static void
read_grids (NonetLoad *self, const NonetLongWork *work)
{
  g_autofree char *title = NULL, *next_title = NULL;
  g_autoptr (NonetPageLink) link = NULL;
  g_autoptr (NonetPageLink) next_link = NULL;
  g_autoptr (NonetScan) scan = nonet_grid_stream_next (self->stream, work, &title, &link);
  g_autoptr (NonetScan) next = nonet_grid_stream_next (self->stream, work, &next_title, &next_link);

  if (scan == NULL)
    {
      self->error = g_error_copy (nonet_grid_stream_get_error (self->stream));
      if (self->error->domain == NONET_SCAN_ERROR)
        offer_picture (self, work->cancellable);
    }
  else if (next == NULL)
    self->scan = g_steal_pointer (&scan);
  else
    {
      self->first = g_ptr_array_new_with_free_func ((GDestroyNotify) nonet_slot_free);
      g_ptr_array_add (self->first,
                       nonet_slot_new_from_scan (scan, title, link, work->cancellable));
      g_ptr_array_add (self->first,
                       nonet_slot_new_from_scan (next, next_title, next_link, work->cancellable));
    }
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

  const NonetLongWork parsing = { cancellable, parsing_progress_cb, job };

  if (nonet_grid_stream_takes (self->bytes))
    {
      self->stream = nonet_grid_stream_new (self->bytes, self->file);
      if (self->library != NULL)
        self->recall =
            nonet_recall_booklet (self->library, nonet_grid_stream_get_fingerprint (self->stream));
      if (self->recall == NULL)
        read_grids (self, &parsing);
      return;
    }

  self->contents = nonet_contents_new_from_bytes (self->bytes, self->file, &parsing, &self->error);
  if (self->library != NULL && self->file != NULL && self->contents != NULL)
    self->recall = nonet_recall_file (self->library, g_steal_pointer (&self->contents));
}
