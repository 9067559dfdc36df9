/* Background work that the user may have to wait for. */

#pragma once

#include "nonet-job.h"
#include "nonet-shell.h"

/* Runs a job whose owner is @shell. If it takes more than a moment, a panel headed @heading shows
 * its progress, or a toast does while a page hides the grid. Cancel, dismissing that panel and
 * closing the window all cancel it. */
void nonet_run_with_progress (NonetShell *shell,
                              const char *heading,
                              NonetJobWork work,
                              NonetJobDone done,
                              gpointer data,
                              GDestroyNotify free_data);

/* The same for work that may be past stopping, or that something waits for. Cancel only asks the
 * worker to stop, and @done is called unless the window closes, even if @work never ran. */
void nonet_run_to_end (NonetShell *shell,
                       const char *heading,
                       NonetJobWork work,
                       NonetJobDone done,
                       gpointer data,
                       GDestroyNotify free_data);
