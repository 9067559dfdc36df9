/* Whole files, in and out. Every function blocks: call it on a worker. */

#pragma once

#include "nonet-long-work.h"

/* Refuses a file past the size limit before reading it. Returns: (transfer full) (nullable) */
GBytes *nonet_storage_read (GFile *file, const NonetLongWork *work, GError **error);

/* Replaces @file all at once, or leaves it as it was. */
gboolean nonet_storage_write (GFile *file, GBytes *bytes, GError **error);

/* Whether @file is a path of the document portal's, which may die at logout. This one is quick. */
gboolean nonet_storage_is_lent (GFile *file);

/* Returns: (transfer full): what the names of one file have in common, through symbolic links and
 * the portal, for as long as the file does not change. */
char *nonet_storage_identify (GFile *file);

/* Whether another file may have @identity too, as lent ones do after unzipping: then compare their
 * content as well. This one is quick. */
gboolean nonet_storage_identity_is_loose (const char *identity);

/* Whether two names lead to one file now, through any kind of link or the portal. */
gboolean nonet_storage_is_same (GFile *a, GFile *b);

/* Whether @file exists, and @test, such as nonet_data_is_picture(), holds for its first bytes. */
gboolean nonet_storage_starts_like (GFile *file, gboolean (*test) (const void *data, gsize size));
