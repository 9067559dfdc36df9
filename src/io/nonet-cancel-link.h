/* Passes a GCancellable on to the layers that do not use GIO. */

#pragma once

#include <gio/gio.h>

#include "nonet-cancel.h"

/* Declare it with g_auto(), and do not move it once it is connected. */
typedef struct
{
  NonetCancel cancel;
  GCancellable *cancellable;
  gulong handler;
} NonetCancelLink;

static inline void
nonet_cancel_link_cancelled_cb (GCancellable *cancellable, gpointer cancel)
{
  nonet_cancel_request (cancel);
}

/* Returns: (transfer none): a request that follows @cancellable, which may be NULL. */
static inline const NonetCancel *
nonet_cancel_link_connect (NonetCancelLink *self, GCancellable *cancellable)
{
  self->cancellable = cancellable;
  if (cancellable != NULL)
    self->handler = g_cancellable_connect (cancellable, G_CALLBACK (nonet_cancel_link_cancelled_cb),
                                           &self->cancel, NULL);
  return &self->cancel;
}

static inline void
nonet_cancel_link_clear (NonetCancelLink *self)
{
  g_cancellable_disconnect (self->cancellable, self->handler);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NonetCancelLink, nonet_cancel_link_clear)
