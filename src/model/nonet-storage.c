#include "nonet-storage.h"

#include "nonet-reader.h"
#include "nonet-replacement.h"

#include <stdint.h>
#include <sys/stat.h>

#define LOOSE "? " /* starts no path or URI */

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

gboolean
nonet_storage_is_lent (GFile *file)
{
  g_autoptr (GFile) portal = g_file_new_build_filename (g_get_user_runtime_dir (), "doc", NULL);
  g_autoptr (GFile) portal_in_sandbox = g_file_new_for_path ("/run/flatpak/doc");

  return g_file_has_prefix (file, portal) || g_file_has_prefix (file, portal_in_sandbox);
}

static char *
query_attribute (GFile *file, const char *attribute)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, attribute, 0, NULL, NULL);

  return info != NULL ? g_file_info_get_attribute_as_string (info, attribute) : NULL;
}

char *
nonet_storage_identify (GFile *file)
{
  char resolved[PATH_MAX];
  struct stat info;

  if (!g_file_is_native (file) || realpath (g_file_peek_path (file), resolved) == NULL)
    return g_file_get_uri (file);

  /* A sandbox may reach the portal's folder through a link. */
  g_autoptr (GFile) target = g_file_new_for_path (resolved);

  if (!nonet_storage_is_lent (target) || stat (resolved, &info) != 0)
    return g_strdup (resolved);

  /* The portal gives a file a new folder and inode each time that it lends it, and older ones do
   * not tell the true path. The name, the size and the time are the file's own. */
  return g_strdup_printf (LOOSE "%s %jd %jd.%ld", strrchr (resolved, '/') + 1,
                          (intmax_t) info.st_size, (intmax_t) info.st_mtim.tv_sec,
                          info.st_mtim.tv_nsec);
}

gboolean
nonet_storage_identity_is_loose (const char *identity)
{
  return g_str_has_prefix (identity, LOOSE);
}

static gboolean
have_same_content (GFile *a, GFile *b)
{
  g_autoptr (GBytes) first = nonet_storage_read (a, NULL, NULL),
                     second = nonet_storage_read (b, NULL, NULL);

  return first != NULL && second != NULL && g_bytes_equal (first, second);
}

gboolean
nonet_storage_is_same (GFile *a, GFile *b)
{
  g_autofree char *first = nonet_storage_identify (a), *second = nonet_storage_identify (b);
  g_autofree char *first_inode = query_attribute (a, G_FILE_ATTRIBUTE_ID_FILE);
  g_autofree char *second_inode = query_attribute (b, G_FILE_ATTRIBUTE_ID_FILE);

  return (g_str_equal (first, second) && (!nonet_storage_identity_is_loose (first) ||
                                          g_file_equal (a, b) || have_same_content (a, b))) ||
         (first_inode != NULL && g_strcmp0 (first_inode, second_inode) == 0);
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
