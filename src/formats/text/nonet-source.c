#include "nonet-source.h"

#include "nonet-text.h"

/* Most input is one small puzzle, so reads start small and grow. */
#define MIN_CHUNK_SIZE ((gsize) 4 << 10)
#define MAX_CHUNK_SIZE ((gsize) 128 << 10)

void
nonet_source_init (NonetSource *self, NonetReadFunc read, gpointer read_data)
{
  *self = (NonetSource){
    .read = read,
    .read_data = read_data,
    .buffer = g_malloc (2 * MIN_CHUNK_SIZE),
    .capacity = 2 * MIN_CHUNK_SIZE,
    .line = 1,
  };
  self->buffer[0] = '\0';
}

void
nonet_source_clear (NonetSource *self)
{
  g_clear_pointer (&self->buffer, g_free);
  g_clear_error (&self->error);
}

static void
read_chunk (NonetSource *self)
{
  if (self->start > 0)
    {
      memmove (self->buffer, self->buffer + self->start, self->end - self->start);
      self->buffer_offset += self->start;
      self->end -= self->start;
      self->start = 0;
    }

  gsize chunk_size = CLAMP (4 * (self->buffer_offset + self->end), MIN_CHUNK_SIZE, MAX_CHUNK_SIZE);

  if (self->capacity - self->end <= chunk_size)
    {
      self->capacity += chunk_size + self->capacity / 2;
      self->buffer = g_realloc (self->buffer, self->capacity);
    }

  gssize size = self->read (self->read_data, self->buffer + self->end, chunk_size, &self->error);

  self->at_end = size <= 0;
  self->end += MAX (size, 0);
  self->buffer[self->end] = '\0';
}

gboolean
nonet_source_fill (NonetSource *self, gsize size)
{
  while (self->end - self->start < size && !self->at_end)
    read_chunk (self);
  return self->end - self->start >= size;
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

      line->length += strcspn (text + line->length, "\r\n");
      if (G_LIKELY (text[line->length] != '\0'))
        break;
      if (self->start + line->length < self->end)
        {
          line->has_nul = TRUE;
          line->length++;
        }
    }
  line->text = nonet_source_get_text (self);

  /* A line that a failed read cut short must not pass for a whole one. */
  if (G_UNLIKELY (self->error != NULL))
    return FALSE;
  return self->start < self->end;
}

void
nonet_source_skip_line (NonetSource *self, const NonetRawLine *line)
{
  self->start += line->length;
  self->line++;
  if (self->start < self->end)
    self->after_cr = self->buffer[self->start++] == '\r';
}

void
nonet_source_skip (NonetSource *self, gsize size)
{
  self->line += nonet_text_count_lines (nonet_source_get_text (self), size);
  self->start += size;
}
