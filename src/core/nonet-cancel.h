/* A stop request for long computations in the layers that do not use GIO. */

#pragma once

#include <glib.h>

/* Start from { 0 }. Any thread may request or poll. */
typedef struct
{
  gint requested;
} NonetCancel;

static inline void
nonet_cancel_request (NonetCancel *cancel)
{
  __atomic_store_n (&cancel->requested, TRUE, __ATOMIC_RELAXED);
}

/* A NULL @cancel is never requested. */
static inline gboolean
nonet_cancel_is_requested (const NonetCancel *cancel)
{
  return cancel != NULL && __atomic_load_n (&cancel->requested, __ATOMIC_RELAXED);
}
