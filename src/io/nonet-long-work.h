/* How the caller of a function that blocks can stop it and follow it. NULL asks for neither. */

#pragma once

#include <gio/gio.h>

typedef struct
{
  GCancellable *cancellable;

  /* (nullable): runs on the thread that does the work, with @fraction from 0 to 1. */
  void (*report) (gpointer data, double fraction);
  gpointer data;
} NonetLongWork;

static inline GCancellable *
nonet_long_work_get_cancellable (const NonetLongWork *work)
{
  return work != NULL ? work->cancellable : NULL;
}

static inline void
nonet_long_work_report (const NonetLongWork *work, guint64 done, guint64 total)
{
  if (work != NULL && work->report != NULL)
    work->report (work->data, (double) MIN (done, total) / (double) MAX (total, 1));
}
