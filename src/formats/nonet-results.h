/* The queue that readers put their findings in: puzzles and errors, in the order of the input. */

#pragma once

#include "nonet-record.h"

typedef struct
{
  GString *store;
  GArray *items;
  guint next;
  guint n_errors; /* in the queue */

  NonetLosses losses; /* readers add what they pass over */
  guint64 n_findings; /* puzzles and errors so far */
  gboolean has_failed;
} NonetSink;

void nonet_sink_init (NonetSink *self);
void nonet_sink_clear (NonetSink *self);

/* Copies @record. Its title and folder may be any text. */
void nonet_sink_add (NonetSink *self, const NonetRecord *record);

/* Reports one bad record. Takes @error. */
void nonet_sink_add_error (NonetSink *self, guint64 line, GError *error);

/* Refuses the input from here on. Takes @error. */
void nonet_sink_fail (NonetSink *self, guint64 line, GError *error);

/* Forgets what was queued after the queue had @length items: for a document that turns out to be
 * damaged, of which no part can be trusted. */
void nonet_sink_truncate (NonetSink *self, guint length);

static inline gboolean
nonet_sink_is_empty (const NonetSink *self)
{
  return self->next == self->items->len;
}

/* Takes the oldest item of a queue that is not empty. The line of @record is set for errors too,
 * and its strings last until the sink is next added to. */
NonetReadResult nonet_sink_pop (NonetSink *self, NonetRecord *record, GError **error);
