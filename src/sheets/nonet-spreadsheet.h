/* Reads the puzzles in an .xlsx or .ods file. It blocks, and is re-entrant. */

#pragma once

#include "nonet-results.h"

#include <gio/gio.h>

/* Adds at least one puzzle or bad record to @results, or sets @error. The line of a puzzle is its
 * row; an error has no line, since it names the sheet and the row itself. */
gboolean nonet_spreadsheet_read (GBytes *bytes,
                                 NonetResults *results,
                                 GCancellable *cancellable,
                                 GError **error);
