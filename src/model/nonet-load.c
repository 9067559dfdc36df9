#include "nonet-load.h"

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
    self->scan = nonet_collection_get_origin (self->contents->collection)->scan;
  else if (self->error->domain == NONET_SCAN_ERROR)
    self->picture = nonet_picture_load (self->bytes, cancellable, NULL);
  if (self->library != NULL && self->contents != NULL && self->scan == NULL)
    self->recall = nonet_recall_file (self->library, g_steal_pointer (&self->contents));
}
