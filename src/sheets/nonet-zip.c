#include "nonet-zip.h"

#include "nonet-fault.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n-lib.h>

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_read_free)

gboolean
nonet_check_unpacked_size (guint64 size, GError **error)
{
  return size <= NONET_MAX_UNPACKED_SIZE ||
         nonet_refuse (error, NONET_FORMAT_ERROR_LIMIT,
                       _ ("The file unpacks to more than the limit of 256 MiB"));
}

static gboolean
refuse_damaged (GError **error)
{
  return nonet_fault (error, _ ("The spreadsheet or ZIP archive is damaged or cut off"));
}

/* An entry must end where it said that it would, or the limit would mean nothing. */
static gboolean
unpack_entry (Archive *archive, const char *path, gsize size, GHashTable *files, GError **error)
{
  char *data = g_malloc (size + 1);

  g_hash_table_insert (files, g_strdup (path), g_bytes_new_take (data, size));
  return archive_read_data (archive, data, size + 1) == (gssize) size || refuse_damaged (error);
}

/* @files: (nullable): NULL only adds up the sizes. */
static gboolean
walk (GBytes *bytes, GHashTable *files, GCancellable *cancellable, GError **error)
{
  g_autoptr (Archive) archive = archive_read_new ();
  struct archive_entry *entry;
  guint64 total = 0;

  archive_read_support_format_zip_seekable (archive);

  int status =
      archive_read_open_memory (archive, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  /* A warning is about a name that the locale cannot spell, which no part of a workbook has. */
  while (status != ARCHIVE_FATAL &&
         ((status = archive_read_next_header (archive, &entry)) == ARCHIVE_OK ||
          status == ARCHIVE_WARN))
    {
      const char *name = archive_entry_pathname (entry);
      g_autofree char *path = g_ascii_strdown (name != NULL ? name : "", -1);
      guint64 size = MIN ((guint64) archive_entry_size (entry), NONET_MAX_UNPACKED_SIZE + 1);

      if (!g_str_has_suffix (path, ".xml") && !g_str_has_suffix (path, ".rels"))
        continue;
      if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
          !nonet_check_unpacked_size (total += size, error) ||
          (files != NULL && !unpack_entry (archive, path, size, files, error)))
        return FALSE;
    }
  return status == ARCHIVE_EOF || refuse_damaged (error);
}

GHashTable *
nonet_zip_unpack_xml (GBytes *bytes, GCancellable *cancellable, GError **error)
{
  g_autoptr (GHashTable) files =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);

  if (!walk (bytes, NULL, cancellable, error) || !walk (bytes, files, cancellable, error))
    return NULL;
  return g_steal_pointer (&files);
}
