/* Puts a query to a catalogue on a worker, and hands over what it has found from time to time.
 *
 * A position is a puzzle's place in the catalogue, and a row is its place among those found. */

#pragma once

#include "nonet-job.h"
#include "nonet-query.h"

#define NONET_NOWHERE G_MAXUINT

typedef struct
{
  NonetCatalogue *catalogue;
  guint n_sifted; /* how many of its puzzles have been looked at */
  guint n_rows;
  guint *positions; /* by row; NULL if each is its row */
  guint *rows;      /* by position; NULL likewise */

  /* For each position of the catalogue before, the puzzle's position in this one. NULL if the
   * catalogue is the same as that of the findings before. */
  guint *moves;
} NonetFindings;

/* Returns: (transfer full): all of @catalogue, in its own order. It costs nothing per puzzle. */
NonetFindings *nonet_findings_new (NonetCatalogue *catalogue);
void nonet_findings_free (NonetFindings *self);

guint nonet_findings_get_position (const NonetFindings *self, guint row);

/* Returns: NONET_NOWHERE if it is not among them, or if @position is that. */
guint nonet_findings_get_row (const NonetFindings *self, guint position);

typedef struct
{
  NonetCatalogue *catalogue;
  NonetCatalogue *before; /* the one in view, or NULL */
  NonetGrades *grades;
  NonetQuery query;
  gboolean is_numbered;
  guint min_sifted; /* findings wait until so many have been looked at */
} NonetSieveTask;

typedef struct NonetSieve NonetSieve;

/* Copies @task. Returns: (transfer full): the data of a job whose work is nonet_sieve_run(). */
NonetSieve *nonet_sieve_new (const NonetSieveTask *task);
void nonet_sieve_free (gpointer sieve);
void nonet_sieve_run (NonetJob *job, gpointer sieve);

/* Any thread. Returns: (transfer full) (nullable): the findings, if there are new ones. */
NonetFindings *nonet_sieve_take (NonetSieve *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetFindings, nonet_findings_free)
