/* One attempt to read a file or a paste. It changes nothing: what it found is for the caller to
 * put in a document or a review. */

#pragma once

#include "nonet-job.h"
#include "nonet-recall.h"

typedef struct
{
  GFile *file; /* NULL for a paste */
  GBytes *bytes;
  NonetLibrary *library; /* (nullable): for a file, to bring back what was left of it */

  /* One of these two. */
  NonetContents *contents;
  GError *error;

  NonetRecall *recall; /* with @library, in the place of @contents unless they are a picture */
  NonetScan *scan;     /* borrowed from @contents, if they are a picture */
  GdkPixbuf *picture;  /* with @error, if there is one in which a person may yet see the grid */
} NonetLoad;

/* Frees what is in @self, which starts as a reference to either a file or bytes. */
void nonet_load_clear (NonetLoad *self);

/* Fills in the outcome, and the progress of @job. It blocks: call it on the job's worker. */
void nonet_load_run (NonetLoad *self, NonetJob *job);
