/* Background work that the user may have to wait for. */

#pragma once

#include "nonet-job.h"
#include "nonet-shell.h"

/* Runs a job whose owner is @shell. If it takes more than a moment, a panel headed @heading shows
 * its progress. Cancel, dismissing that panel and closing the window all cancel it. */
void nonet_run_with_progress (NonetShell *shell,
                              const char *heading,
                              NonetJobWork work,
                              NonetJobDone done,
                              gpointer data,
                              GDestroyNotify free_data);
