/* The queue of what readers have found: puzzles and errors, in the order of the input. */

#pragma once

#include "nonet-fault.h"

typedef struct
{
  GString *packed; /* the puzzles in the queue */
  GArray *items;
  guint next;
  guint n_errors; /* in the queue */

  NonetLosses losses; /* readers add what they pass over */
  guint64 n_added;    /* puzzles and errors so far */
  gboolean has_failed;
} NonetResults;

/* A puzzle, or else an error, that a reader holds until it is ready to add it. */
typedef struct
{
  NonetRecord record;
  GError *error;
} NonetFinding;

void nonet_results_init (NonetResults *self);
void nonet_results_clear (NonetResults *self);

/* Copies @record. Its title and folder may be any text. Given an @error, it takes that and reports
 * it for the record's line instead. */
void nonet_results_add (NonetResults *self, const NonetRecord *record, GError *error);

/* These two report one bad record, and refuse the input from here on.
 * Returns: (nullable): the place for the cause, to be set at once, as by nonet_fault(). */
GError **nonet_results_bad_line (NonetResults *self, guint64 line);
GError **nonet_results_fail (NonetResults *self, guint64 line);

/* Forgets what was queued after the queue had @length items: for a document that turns out to be
 * damaged, of which no part can be trusted. */
void nonet_results_truncate (NonetResults *self, guint length);

static inline gboolean
nonet_results_is_empty (const NonetResults *self)
{
  return self->next == self->items->len;
}

/* Takes the oldest item of a queue that is not empty. The line of @record is set for errors too,
 * and its strings last until the next puzzle is added. */
NonetReadResult nonet_results_pop (NonetResults *self, NonetRecord *record, GError **error);
