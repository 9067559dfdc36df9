/* Reads every text format from a stream of bytes, going by content.
 *
 * There is no step that detects the format of a file. Each line is offered to the rows of the table
 * in nonet-decoder.c until one takes it, so any format may stand in a mail or a post.
 * One thread at a time. */

#pragma once

#include "nonet-source.h"

typedef struct NonetDecoder NonetDecoder;

/* @read supplies UTF-8 or Windows-1252. */
NonetDecoder *nonet_decoder_new (NonetReadFunc read, gpointer read_data);
void nonet_decoder_free (NonetDecoder *self);

/* @record: (out) (transfer none): valid until the next call. With an error, only its line is. */
NonetReadResult nonet_decoder_next (NonetDecoder *self, const NonetRecord **record, GError **error);

/* Returns: what the text has held so far that no record carries. */
NonetLosses nonet_decoder_get_losses (const NonetDecoder *self);

/* Returns: where the 81 cells of the last puzzle stand in the stream, or -1 if there is more to
 * its record than that. */
gint64 nonet_decoder_get_offset (const NonetDecoder *self);
