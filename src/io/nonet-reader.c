#include "nonet-reader.h"

#include "nonet-collection.h"
#include "nonet-decoder.h"
#include "nonet-graphics.h"
#include "nonet-magic.h"

#include <glib/gi18n-lib.h>

#define PICTURE_CHUNK_SIZE ((gsize) 1 << 20)

struct NonetReader
{
  GInputStream *stream;
  GBytes *bytes; /* (nullable): all that the stream holds */
  GCancellable *cancellable;
  void (*wait_func) (gpointer data);
  gpointer wait_data;

  gboolean has_started;
  GBufferedInputStream *raw; /* lets the first bytes be looked at */
  GInputStream *converted;   /* (nullable): the same in UTF-8 */
  guint unit_size;           /* of the stream's encoding */
  NonetDecoder *decoder;     /* (nullable) */
  guint64 position;
  guint64 line;

  NonetRecord picture;
  gboolean uncertain[NONET_N_CELLS];
};

NonetReader *
nonet_reader_new (GInputStream *stream, GCancellable *cancellable)
{
  g_return_val_if_fail (G_IS_INPUT_STREAM (stream), NULL);

  NonetReader *self = g_new0 (NonetReader, 1);

  self->stream = g_object_ref (stream);
  self->raw = g_object_new (G_TYPE_BUFFERED_INPUT_STREAM, "base-stream", stream, "buffer-size",
                            NONET_MAGIC_SIZE, "close-base-stream", FALSE, NULL);
  self->unit_size = 1;
  g_set_object (&self->cancellable, cancellable);
  return self;
}

NonetReader *
nonet_reader_new_from_bytes (GBytes *bytes, GCancellable *cancellable)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  NonetReader *self = nonet_reader_new (stream, cancellable);

  self->bytes = g_bytes_ref (bytes);
  return self;
}

void
nonet_reader_free (NonetReader *self)
{
  g_clear_pointer (&self->decoder, nonet_decoder_free);
  g_clear_object (&self->converted);
  g_clear_object (&self->raw);
  g_clear_object (&self->stream);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_free (self);
}

void
nonet_reader_set_wait_func (NonetReader *self, void (*func) (gpointer data), gpointer data)
{
  self->wait_func = func;
  self->wait_data = data;
}

static gboolean
prepare_to_read (NonetReader *self, GError **error)
{
  if (self->wait_func != NULL)
    self->wait_func (self->wait_data);
  return !g_cancellable_set_error_if_cancelled (self->cancellable, error);
}

static gssize
read_chunk (gpointer data, char *buffer, gsize size, GError **error)
{
  NonetReader *self = data;
  gsize n_buffered = g_buffered_input_stream_get_available (self->raw);
  GInputStream *stream = self->converted != NULL ? self->converted : G_INPUT_STREAM (self->raw);

  if (!prepare_to_read (self, error))
    return -1;

  /* Asked for more than it holds, a buffered stream would block for the rest. */
  gssize n_read = g_input_stream_read (
      stream, buffer, n_buffered > 0 ? MIN (size, n_buffered) : size, self->cancellable, error);

  self->position += MAX (n_read, 0) * self->unit_size;
  return n_read;
}

/* ---- Pictures ---- */

static GBytes *
read_to_end (NonetReader *self, GError **error)
{
  g_autoptr (GByteArray) data = g_byte_array_new ();
  gssize n_read = 1;

  while (n_read > 0 && nonet_collection_check_size (data->len, error))
    {
      guint length = data->len;

      g_byte_array_set_size (data, length + PICTURE_CHUNK_SIZE);
      n_read = read_chunk (self, (char *) data->data + length, PICTURE_CHUNK_SIZE, error);
      g_byte_array_set_size (data, length + MAX (n_read, 0));
    }
  return n_read == 0 ? g_byte_array_free_to_bytes (g_steal_pointer (&data)) : NULL;
}

static gboolean
read_picture (NonetReader *self, GError **error)
{
  const NonetGraphics *graphics = nonet_graphics_get (error);
  g_autoptr (GBytes) bytes = NULL;

  if (graphics != NULL)
    bytes = self->bytes != NULL ? g_bytes_ref (self->bytes) : read_to_end (self, error);
  if (bytes == NULL)
    return FALSE;

  self->position = g_bytes_get_size (bytes);
  self->picture = (NonetRecord){ .format = NONET_FORMAT_PICTURE, .uncertain = self->uncertain };
  return graphics->scan (bytes, self->cancellable, &self->picture.puzzle, self->uncertain, error);
}

/* ---- Text ---- */

static gboolean
start_text (NonetReader *self, const char *encoding, GError **error)
{
  if (encoding != NULL)
    {
      g_autoptr (GCharsetConverter) converter = g_charset_converter_new ("UTF-8", encoding, error);

      if (converter == NULL)
        return FALSE;
      self->converted =
          g_converter_input_stream_new (G_INPUT_STREAM (self->raw), G_CONVERTER (converter));
      self->unit_size = g_str_has_prefix (encoding, "UTF-16") ? 2 : 4;
    }
  self->decoder = nonet_decoder_new (read_chunk, self);
  return TRUE;
}

static gboolean
read_magic (NonetReader *self, GError **error)
{
  gssize n_read = 1;

  while (n_read > 0 && g_buffered_input_stream_get_available (self->raw) < NONET_MAGIC_SIZE)
    n_read = prepare_to_read (self, error)
                 ? g_buffered_input_stream_fill (self->raw, -1, self->cancellable, error)
                 : -1;
  return n_read >= 0;
}

/* Returns: NONET_READ_END if the decoder takes over. */
static NonetReadResult
start (NonetReader *self, const NonetRecord **record, GError **error)
{
  gsize size;

  self->has_started = TRUE;
  if (!read_magic (self, error))
    return NONET_READ_FAILED;

  const void *magic = g_buffered_input_stream_peek_buffer (self->raw, &size);
  const char *refusal = nonet_magic_get_refusal (magic, size);

  if (refusal != NULL)
    {
      g_set_error_literal (error, NONET_FORMAT_ERROR, NONET_FORMAT_ERROR_NO_PUZZLE, refusal);
      return NONET_READ_FAILED;
    }
  if (!nonet_data_is_picture (magic, size))
    return start_text (self, nonet_magic_get_encoding (magic, size), error) ? NONET_READ_END
                                                                            : NONET_READ_FAILED;

  *record = &self->picture;
  return read_picture (self, error) ? NONET_READ_PUZZLE : NONET_READ_FAILED;
}

NonetReadResult
nonet_reader_next (NonetReader *self, const NonetRecord **record, GError **error)
{
  NonetReadResult result =
      G_LIKELY (self->has_started) ? NONET_READ_END : start (self, record, error);

  if (self->decoder == NULL)
    return result;
  result = nonet_decoder_next (self->decoder, record, error);
  if (result != NONET_READ_END)
    self->line = (*record)->line;
  return result;
}

guint64
nonet_reader_get_line (NonetReader *self)
{
  return self->line;
}

guint64
nonet_reader_get_position (NonetReader *self)
{
  return self->position;
}

NonetLosses
nonet_reader_get_losses (NonetReader *self)
{
  return self->decoder != NULL ? nonet_decoder_get_losses (self->decoder) : NONET_LOSS_NONE;
}

gint64
nonet_reader_get_offset (NonetReader *self)
{
  return self->decoder != NULL && self->converted == NULL ? nonet_decoder_get_offset (self->decoder)
                                                          : -1;
}
