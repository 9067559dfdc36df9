/* Reads puzzles one at a time from any format, pictures included, going by content.
 *
 * Files of lines or text grids stream in bounded memory, and a line is answered as soon as it has
 * arrived. A reader blocks, and belongs to one thread at a time. */

#pragma once

#include "nonet-format.h"
#include "nonet-long-work.h"
#include "nonet-scan.h"

typedef struct NonetReader NonetReader;

/* Nothing is read yet, and the stream is never closed. Only bytes can report progress. */
NonetReader *nonet_reader_new (GInputStream *stream, const NonetLongWork *work);
NonetReader *nonet_reader_new_from_bytes (GBytes *bytes, const NonetLongWork *work);
void nonet_reader_free (NonetReader *self);

/* @func runs inside nonet_reader_next(), before each read from the stream, which may block: the
 * moment to flush answers that someone at the other end of a pipe is waiting for. */
void nonet_reader_set_wait_func (NonetReader *self, void (*func) (gpointer data), gpointer data);

/* Call until it returns NONET_READ_END. Input without any puzzle gives at least one error.
 * @record: (out) (transfer none): set for NONET_READ_PUZZLE, valid until the next call.
 * @error: the cause alone, such as "A row has 8 cells"; nonet_reader_get_line() has the place. */
NonetReadResult nonet_reader_next (NonetReader *self, const NonetRecord **record, GError **error);

/* Returns: the line of the last puzzle or error, from 1; 0 if it concerns the input as a whole. */
guint64 nonet_reader_get_line (NonetReader *self);

/* Returns: how many bytes have been taken from the stream, for showing progress. */
guint64 nonet_reader_get_position (NonetReader *self);

/* Returns: what the input has held so far that no record carries: comments, ratings and so on. */
NonetLosses nonet_reader_get_losses (NonetReader *self);

/* Returns: where the last puzzle stands in the input as 81 bytes that nonet_grid_from_string()
 * reads, or -1 if there is more to its record than that. */
gint64 nonet_reader_get_offset (NonetReader *self);

/* Returns: (transfer full) (nullable): all that was seen, if the last puzzle was in a picture. */
NonetScan *nonet_reader_steal_scan (NonetReader *self);

/* Reads @stream to its end, unless that is past the size limit. @capacity is its size, or 0.
 * Returns: (transfer full) (nullable) */
GBytes *
nonet_read_whole (GInputStream *stream, gsize capacity, const NonetLongWork *work, GError **error);

/* Whether data that starts with these bytes is a picture. Looks at 16 bytes at most. */
gboolean nonet_data_is_picture (const void *data, gsize size);

/* The same for a spreadsheet, or any other office document or archive that starts like one. */
gboolean nonet_data_is_office_file (const void *data, gsize size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetReader, nonet_reader_free)
