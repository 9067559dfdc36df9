/* The XML files in a ZIP archive, unpacked in memory and within a limit. */

#pragma once

#include <gio/gio.h>

#define NONET_MAX_UNPACKED_SIZE ((gsize) 256 << 20)

/* Returns: (transfer full) (nullable): GBytes by path, in lower case. */
GHashTable *nonet_zip_unpack_xml (GBytes *bytes, GCancellable *cancellable, GError **error);

/* Complains of a @size past the limit. */
gboolean nonet_check_unpacked_size (guint64 size, GError **error);
