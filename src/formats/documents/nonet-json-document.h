/* JSON objects: those of a known program, and whatever else has a grid under some key. */

#pragma once

#include "nonet-array-lexer.h"
#include "nonet-results.h"

/* Reads the object or list at @text, which starts on @line and has been measured as @extent.
 * @is_in_list says that it is an element of a list that is not read as a document.
 * Returns: whether it added any puzzle or error to @results. */
gboolean nonet_json_document_read (const char *text,
                                   const NonetExtent *extent,
                                   guint64 line,
                                   gboolean is_in_list,
                                   NonetResults *results);

/* Whether the object at @text stands for one cell, so that the list round it must be read whole. */
gboolean nonet_json_document_is_cell (const char *text, gsize length);
