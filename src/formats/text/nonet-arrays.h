/* Puzzles in brackets: JSON, and the array literals of Java, C, Python and their kin. They may
 * start anywhere in a line, and run over any number of lines. */

#pragma once

#include "nonet-record-builder.h"
#include "nonet-source.h"

/* Looks in the next line, of @length bytes, for a bracket that opens puzzles or a JSON object. It
 * may read ahead, so the line must be peeked again. Returns: the bracket's index, or -1. */
gssize nonet_brackets_find (NonetSource *source, gsize length);

/* Reads from the bracket at @start to the one that closes it, and moves past that. */
void nonet_brackets_read (NonetSource *source, gsize start, NonetRecordBuilder *builder);
