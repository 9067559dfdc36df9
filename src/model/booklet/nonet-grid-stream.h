/* The grids of a picture or a PDF, one at a time, and an account of those that gave no puzzle.
 * One job may start on it and another go on. */

#pragma once

#include "nonet-format.h"
#include "nonet-long-work.h"
#include "nonet-page-link.h"
#include "nonet-scan.h"

typedef struct NonetGridStream NonetGridStream;

/* The strings are translated plain text, or NULL. */
typedef struct
{
  guint n_puzzles;
  guint n_refused;
  char *refusals;      /* a line for each, and one for a failure */
  char *left_out;      /* a line on the answers, and one on pages with other grids */
  gboolean has_failed; /* so that the rest was not read */
} NonetStreamReport;

/* Whether @bytes are for a stream. */
gboolean nonet_grid_stream_takes (GBytes *bytes);

/* Nothing is read yet. @file is NULL for a paste. Returns: (transfer full) */
NonetGridStream *nonet_grid_stream_new (GBytes *bytes, GFile *file);
NonetGridStream *nonet_grid_stream_ref (NonetGridStream *self);
void nonet_grid_stream_unref (NonetGridStream *self);

/* It blocks, and is for one thread at a time. Cancelling @work ends the stream.
 * @title, @link: (out) (transfer full): where the grid is.
 * Returns: (transfer full) (nullable): NULL at the end. */
NonetScan *nonet_grid_stream_next (NonetGridStream *self,
                                   const NonetLongWork *work,
                                   char **title,
                                   NonetPageLink **link);

/* After the end. Returns: (transfer none) (nullable): the first refusal or failure. */
const GError *nonet_grid_stream_get_error (NonetGridStream *self);

/* The rest is for any thread. */

/* Returns: (transfer none): the same for the same bytes. */
const char *nonet_grid_stream_get_fingerprint (NonetGridStream *self);
const NonetBooklet *nonet_grid_stream_get_booklet (NonetGridStream *self);
const NonetFormat *nonet_grid_stream_get_format (NonetGridStream *self);

/* From 0 to 1. */
double nonet_grid_stream_get_progress (NonetGridStream *self);

/* Returns: (transfer full): how it has gone so far. */
NonetStreamReport nonet_grid_stream_report (NonetGridStream *self);
void nonet_stream_report_clear (NonetStreamReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetGridStream, nonet_grid_stream_unref)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NonetStreamReport, nonet_stream_report_clear)
