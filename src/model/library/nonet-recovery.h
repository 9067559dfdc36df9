/* Finds the windows that a crash or a logout left open, and the drafts of earlier versions. */

#pragma once

#include "nonet-recall.h"

typedef struct
{
  NonetLibrary *library;
  char *drafts_folder;
  GPtrArray *windows; /* of NonetRecall, the last used last */
  GArray *lost;       /* the ids of windows that held nothing but a file that has gone */
  guint n_damaged_drafts;
} NonetRecovery;

/* Returns: (transfer full): one that has found nothing yet. */
NonetRecovery *nonet_recovery_new (NonetLibrary *library);

/* Marks the library as in use until this process ends, and finds the windows, unless they may
 * belong to another Nonet that is running. Sets damaged drafts aside. It blocks: call it on a
 * worker, once. */
void nonet_recovery_run (NonetRecovery *self);

/* On the main thread, afterwards: no later start looks for the lost windows. */
void nonet_recovery_forget_lost (NonetRecovery *self);

void nonet_recovery_free (NonetRecovery *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetRecovery, nonet_recovery_free)
