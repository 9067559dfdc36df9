/* Writes puzzles one at a time in any format that Nonet writes, pages included.
 * A writer blocks, and belongs to one thread at a time. */

#pragma once

#include <gio/gio.h>

#include "nonet-format.h"
#include "nonet-print.h"

typedef struct NonetWriter NonetWriter;

/* @format must be writable. Keeps a reference to @stream, and never closes it. */
NonetWriter *
nonet_writer_new (const NonetFormat *format, GOutputStream *stream, GCancellable *cancellable);
void nonet_writer_free (NonetWriter *self);

/* For pdf, svg and png: 1, 2, 4 or 6 puzzles a page, and whether to draw entries and notes.
 * The default, 0, is the fewest that hold them all, up to 6, with progress. Call before the first
 * puzzle. */
void nonet_writer_set_page_layout (NonetWriter *self, int per_page, gboolean with_progress);

/* For pdf. The default is the paper of the locale. */
void nonet_writer_set_paper (NonetWriter *self, NonetPaper paper);

/* Output is buffered. Fails if the stream does, if the format holds one puzzle and this is the
 * second, or if Nonet would refuse to read the result. After a failure, only free the writer. */
gboolean nonet_writer_add (NonetWriter *self, const NonetRecord *record, GError **error);

/* Passes on the text that is ready, for a reader at the other end of a pipe. */
gboolean nonet_writer_flush (NonetWriter *self, GError **error);

/* Completes the output and flushes it. With no puzzle added, it writes nothing. */
gboolean nonet_writer_finish (NonetWriter *self, GError **error);

/* Returns: what the format has dropped or changed of the puzzles added so far. */
NonetLosses nonet_writer_get_losses (NonetWriter *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetWriter, nonet_writer_free)

/* Returns: (transfer full): one puzzle in a writable text format, as for the clipboard. */
char *nonet_record_to_text (const NonetRecord *record, const NonetFormat *format);
