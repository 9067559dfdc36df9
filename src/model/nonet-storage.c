#include "nonet-storage.h"

#include "nonet-reader.h"
#include "nonet-replacement.h"

#include <errno.h>

#define CHUNK_SIZE (1 << 20)

/* Returns: 0 if the file will not say, as a pipe will not. */
static gsize
query_size (GFileInputStream *stream, GCancellable *cancellable)
{
  const char *attribute = G_FILE_ATTRIBUTE_STANDARD_SIZE;
  g_autoptr (GFileInfo) info =
      g_file_input_stream_query_info (stream, attribute, cancellable, NULL);

  return info != NULL ? g_file_info_get_attribute_uint64 (info, attribute) : 0;
}

GBytes *
nonet_storage_read (GFile *file,
                    GCancellable *cancellable,
                    NonetProgressFunc progress,
                    gpointer progress_data,
                    GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  if (stream == NULL)
    return NULL;

  gsize capacity = query_size (stream, cancellable), size = 0;
  g_autofree char *data = NULL;
  gssize n_read;

  if (!nonet_collection_check_size (capacity, error))
    return NULL;

  do
    {
      /* One byte to spare, so that the end of the file is seen without growing. */
      if (data == NULL || size == capacity)
        {
          capacity = data == NULL ? capacity + 1 : MIN (2 * capacity, NONET_MAX_FILE_SIZE + 1);

          char *grown = g_try_realloc (data, capacity);

          if (grown == NULL)
            {
              g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, g_strerror (ENOMEM));
              return NULL;
            }
          data = grown;
        }

      n_read = g_input_stream_read (G_INPUT_STREAM (stream), data + size,
                                    MIN (capacity - size, CHUNK_SIZE), cancellable, error);
      if (n_read < 0 || !nonet_collection_check_size (size += n_read, error))
        return NULL;
      if (progress != NULL)
        progress ((double) size / capacity, progress_data);
    }
  while (n_read > 0);

  return g_bytes_new_take (g_steal_pointer (&data), size);
}

gboolean
nonet_storage_write (GFile *file, GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (!g_file_is_native (file))
    return g_file_replace_contents (file, data, size, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                                    error);

  g_autoptr (NonetReplacement) replacement = nonet_replacement_new (g_file_peek_path (file), error);

  return replacement != NULL &&
         g_output_stream_write_all (nonet_replacement_get_stream (replacement), data, size, NULL,
                                    NULL, error) &&
         nonet_replacement_commit (replacement, error);
}

static char *
query_identity (GFile *file)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, 0, NULL, NULL);

  return info != NULL ? g_file_info_get_attribute_as_string (info, G_FILE_ATTRIBUTE_ID_FILE) : NULL;
}

gboolean
nonet_storage_is_same (GFile *a, GFile *b)
{
  g_autofree char *first = query_identity (a);
  g_autofree char *second = query_identity (b);

  return g_file_equal (a, b) || (first != NULL && g_strcmp0 (first, second) == 0);
}

gboolean
nonet_storage_is_picture (GFile *file)
{
  gboolean regular = g_file_query_file_type (file, 0, NULL) == G_FILE_TYPE_REGULAR;
  g_autoptr (GFileInputStream) stream = regular ? g_file_read (file, NULL, NULL) : NULL;
  char start[64];
  gsize size = 0;

  if (stream != NULL)
    g_input_stream_read_all (G_INPUT_STREAM (stream), start, sizeof start, &size, NULL, NULL);
  return size > 0 && nonet_data_is_picture (start, size);
}

char *
nonet_storage_fingerprint (GBytes *bytes)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, bytes);
}
