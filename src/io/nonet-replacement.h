/* A new file that takes the place of an old one all at once, or not at all.
 *
 * g_file_replace() is not enough: it writes in place when the file is new or has other links, or
 * when its folder is read-only. A replacement blocks, and belongs to one thread at a time. */

#pragma once

#include <gio/gio.h>

typedef struct NonetReplacement NonetReplacement;

/* A symbolic link is followed, and a device, a pipe or an open descriptor is simply written to.
 * Errors give the cause alone, without @path. Returns: (transfer full) (nullable) */
NonetReplacement *nonet_replacement_new (const char *path, GError **error);

/* Without a commit, the old file stays as it was. */
void nonet_replacement_free (NonetReplacement *self);

/* Returns: (transfer none) */
GOutputStream *nonet_replacement_get_stream (NonetReplacement *self);

/* Returns: (transfer none) (nullable): the file that an interrupt would leave behind. */
const char *nonet_replacement_get_temporary_path (NonetReplacement *self);

/* Whether a commit would overwrite anything. */
gboolean nonet_replacement_has_old_file (NonetReplacement *self);

/* When it returns, the new file and its name are both on the disk. */
gboolean nonet_replacement_commit (NonetReplacement *self, GError **error);

/* Removes what killed writes have left in @folder. A new replacement does so for its own. */
void nonet_replacement_clean_up (const char *folder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetReplacement, nonet_replacement_free)
