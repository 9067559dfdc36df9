/* Finds the drafts that an earlier run left behind. */

#pragma once

#include "nonet-draft.h"

typedef struct
{
  char *folder;
  GStrv ids;
  GPtrArray *drafts; /* of NonetDraft, oldest first */
  guint n_damaged;
} NonetRecovery;

/* Marks @folder as in use until this process ends. Call it once.
 * Returns: (transfer full): NULL if there are no drafts, or they belong to a running Nonet. */
NonetRecovery *nonet_recovery_claim (const char *folder);

/* Reads the drafts and their files, and sets damaged ones aside. It blocks. */
void nonet_recovery_read (NonetRecovery *self);

void nonet_recovery_free (NonetRecovery *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetRecovery, nonet_recovery_free)
