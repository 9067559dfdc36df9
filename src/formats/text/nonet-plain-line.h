/* The fast way to read a line of digits and dots, with perhaps an id, a solution or a rating.
 * Solving a puzzle takes about a microsecond, so reading one must take far less: no copy, no
 * allocation, and sixteen cells at a time. */

#pragma once

#include "nonet-parser.h"

/* Sets the clues and the format of @record, and leaves the source where it is.
 * @comment: (out): where the text after a “#” starts, or NULL.
 * Returns: where the cells start, or NULL for a line that is left to the table of readers. */
const char *nonet_plain_line_read (NonetParser *parser,
                                   const NonetRawLine *line,
                                   NonetRecord *record,
                                   const char **comment);
