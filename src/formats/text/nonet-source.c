#include "nonet-source.h"

#include "nonet-text.h"

/* Most input is one small puzzle, so reads start small and grow. */
#define MIN_CHUNK_SIZE ((gsize) 4 << 10)
#define MAX_CHUNK_SIZE ((gsize) 128 << 10)

static void
read_chunk (NonetSource *self)
{
  gsize n_unread = nonet_source_get_size (self);
  gsize chunk_size =
      CLAMP (4 * (self->buffer_offset + self->buffer->len), MIN_CHUNK_SIZE, MAX_CHUNK_SIZE);

  if (self->start > 0)
    g_string_erase (self->buffer, 0, (gssize) self->start);
  self->buffer_offset += self->start;
  self->start = 0;
  g_string_set_size (self->buffer, n_unread + chunk_size);

  gssize size =
      self->read (self->read_data, self->buffer->str + n_unread, chunk_size, &self->error);

  self->at_end = size <= 0;
  g_string_truncate (self->buffer, n_unread + MAX (size, 0));
}

gboolean
nonet_source_fill (NonetSource *self, gsize size)
{
  while (nonet_source_get_size (self) < size && !self->at_end)
    read_chunk (self);
  return nonet_source_get_size (self) >= size;
}

/* Two searches for one byte are quicker than strcspn(), if the first is for the usual line end. */
static inline gsize
measure_line (const NonetSource *self, const char *text)
{
  const char *end = strchrnul (text, self->ends_with_cr ? '\r' : '\n');
  const char *other_end = memchr (text, self->ends_with_cr ? '\n' : '\r', end - text);

  return (other_end != NULL ? other_end : end) - text;
}

gboolean
nonet_source_peek_line (NonetSource *self, NonetRawLine *line)
{
  if (self->after_cr && nonet_source_peek (self, 0) == '\n')
    self->start++;
  self->after_cr = FALSE;

  *line = (NonetRawLine){ 0 };
  while (line->length <= NONET_MAX_LINE_SIZE && nonet_source_peek (self, line->length) >= 0)
    {
      const char *text = nonet_source_get_text (self);

      line->length += measure_line (self, text + line->length);
      if (G_LIKELY (text[line->length] != '\0'))
        break;
      if (self->start + line->length < self->buffer->len)
        {
          line->has_nul = TRUE;
          line->length++;
        }
    }
  line->text = nonet_source_get_text (self);

  /* A line that a failed read cut short must not pass for a whole one. */
  return self->error == NULL && self->start < self->buffer->len;
}

void
nonet_source_skip_line (NonetSource *self, const NonetRawLine *line)
{
  self->start += line->length;
  if (G_UNLIKELY (line->is_part))
    return;
  self->line += 1 + line->n_breaks;
  if (self->start < self->buffer->len)
    self->ends_with_cr = self->after_cr = self->buffer->str[self->start++] == '\r';
}

void
nonet_source_skip (NonetSource *self, gsize size)
{
  self->line += nonet_text_count_lines (nonet_source_get_text (self), size);
  self->start += size;
}
