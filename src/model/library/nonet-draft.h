/* Reads the drafts in which earlier versions kept unsaved windows. docs/library.md gives their
 * format. A draft is named by its path, less the suffix. Every function blocks. */

#pragma once

#include "nonet-recall.h"

/* Returns: (transfer full): the drafts in @folder, oldest first. */
GStrv nonet_draft_list (const char *folder);

/* Returns: (transfer full) (nullable): its edits, applied to its file; or NULL if it is damaged. */
NonetRecall *nonet_draft_read (const char *draft);

void nonet_draft_delete (const char *draft);

/* Keeps a draft that cannot be read, under a name that is no longer listed. */
void nonet_draft_set_aside (const char *draft);
