#include "nonet-storage.h"

#include "nonet-reader.h"
#include "nonet-replacement.h"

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
nonet_storage_read (GFile *file, const NonetLongWork *work, GError **error)
{
  GCancellable *cancellable = nonet_long_work_get_cancellable (work);
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  if (stream == NULL)
    return NULL;
  return nonet_read_whole (G_INPUT_STREAM (stream), query_size (stream, cancellable), work, error);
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
nonet_storage_starts_like (GFile *file, gboolean (*test) (const void *data, gsize size))
{
  gboolean regular = g_file_query_file_type (file, 0, NULL) == G_FILE_TYPE_REGULAR;
  g_autoptr (GFileInputStream) stream = regular ? g_file_read (file, NULL, NULL) : NULL;
  char start[64];
  gsize size = 0;

  if (stream != NULL)
    g_input_stream_read_all (G_INPUT_STREAM (stream), start, sizeof start, &size, NULL, NULL);
  return size > 0 && test (start, size);
}
