/* A window on a stream of bytes, which moves on by lines or by any distance. It reads only when
 * asked for something that it lacks, so a pipe never has to run ahead. */

#pragma once

#include "nonet-record.h"

/* Like read(): blocks for at least one byte; returns 0 at the end, or -1 with @error set. */
typedef gssize (*NonetReadFunc) (gpointer data, char *buffer, gsize size, GError **error);

/* Start from { read, read_data, an empty buffer, .line = 1 }. */
typedef struct
{
  NonetReadFunc read;
  gpointer read_data;

  GString *buffer;
  gsize start;           /* of what is unread */
  guint64 buffer_offset; /* of buffer[0] in the stream */

  guint64 line;          /* the number of the line at start, from 1 */
  gboolean after_cr;     /* a line feed that comes next belongs to the line before */
  gboolean ends_with_cr; /* the last line did */
  gboolean at_end;
  GError *error; /* why the stream ended early */
} NonetSource;

/* A line without its end, in the source's buffer: valid until the source is used again. */
typedef struct
{
  const char *text; /* not terminated, but a line end or NUL follows */
  gsize length;     /* past NONET_MAX_LINE_SIZE, the line may be longer still */
  gboolean has_nul;

  /* A reader may change where the line ends, for the readers behind it. */
  guint64 n_breaks; /* inside it */
  gboolean is_part; /* its rest is another */
} NonetRawLine;

/* Reads on until @size bytes are unread. Returns: FALSE if the stream ends first. */
gboolean nonet_source_fill (NonetSource *self, gsize size);

/* Returns: the unread bytes, valid until the source is used again. */
static inline const char *
nonet_source_get_text (const NonetSource *self)
{
  return self->buffer->str + self->start;
}

static inline gsize
nonet_source_get_size (const NonetSource *self)
{
  return self->buffer->len - self->start;
}

/* Returns: the unread byte at @index, or -1 past the end of the stream. */
static inline int
nonet_source_peek (NonetSource *self, gsize index)
{
  if (G_UNLIKELY (index >= nonet_source_get_size (self)) && !nonet_source_fill (self, index + 1))
    return -1;
  return (guchar) nonet_source_get_text (self)[index];
}

/* Looks at the next line. LF, CRLF and CR all end one. Returns: FALSE if there is none. */
gboolean nonet_source_peek_line (NonetSource *self, NonetRawLine *line);

/* Moves past @line, which was the last thing peeked. */
void nonet_source_skip_line (NonetSource *self, const NonetRawLine *line);

/* Moves past @size bytes that have been peeked. */
void nonet_source_skip (NonetSource *self, gsize size);
