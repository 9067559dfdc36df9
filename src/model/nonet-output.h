/* What to print or export. Every function is for whichever thread owns @contents. */

#pragma once

#include "nonet-contents.h"
#include "nonet-job.h"
#include "nonet-print.h"

typedef struct
{
  const NonetFormat *format; /* NULL for a printer */
  gboolean all;              /* the whole collection, not just the puzzle in view */
  NonetPrintOptions options; /* clues_only holds for text formats too */
} NonetOutput;

/* The record's strings are valid as long as @contents. */
guint nonet_output_get_n_records (const NonetOutput *self, const NonetContents *contents);
NonetRecord
nonet_output_get_record (const NonetOutput *self, const NonetContents *contents, guint n);

gboolean nonet_output_is_on_pages (const NonetOutput *self);

/* Whether its puzzles have entries or notes, be they left out or not. */
gboolean nonet_output_has_progress (const NonetOutput *self, const NonetContents *contents);

/* Returns: what its format would drop or change, of what was asked for. */
NonetLosses nonet_output_get_losses (const NonetOutput *self, const NonetContents *contents);

/* Returns: (transfer full) (nullable): why it cannot be made. */
char *nonet_output_find_obstacle (const NonetOutput *self, const NonetContents *contents);

/* Writes a copy to @file, which must not be that of @contents, and sets the progress of @job.
 * It blocks: call it on the job's worker. */
gboolean nonet_output_export (const NonetOutput *self,
                              const NonetContents *contents,
                              GFile *file,
                              NonetJob *job,
                              GError **error);
