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
  guint64 n_added;    /* puzzles and errors so far */
  gboolean has_failed;
} NonetResults;

void nonet_results_init (NonetResults *self);
void nonet_results_clear (NonetResults *self);

/* Copies @record. Its title and folder may be any text. */
void nonet_results_add (NonetResults *self, const NonetRecord *record);

/* Reports one bad record. Takes @error. */
void nonet_results_add_error (NonetResults *self, guint64 line, GError *error);

/* Refuses the input from here on. Takes @error. */
void nonet_results_fail (NonetResults *self, guint64 line, GError *error);

/* Forgets what was queued after the queue had @length items: for a document that turns out to be
 * damaged, of which no part can be trusted. */
void nonet_results_truncate (NonetResults *self, guint length);

static inline gboolean
nonet_results_is_empty (const NonetResults *self)
{
  return self->next == self->items->len;
}

/* Takes the oldest item of a queue that is not empty. The line of @record is set for errors too,
 * and its strings last until the results is next added to. */
NonetReadResult nonet_results_pop (NonetResults *self, NonetRecord *record, GError **error);
