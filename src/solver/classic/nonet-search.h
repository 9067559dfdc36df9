/* The search that keeps a kernel's lanes busy. Private to the solver and its tests. */

#pragma once

#include "nonet-kernel.h"
#include "nonet-solver-job.h"

#include <gio/gio.h>

/* nonet_solve_batch() on a given kernel. */
gboolean nonet_classic_search (const NonetKernel *kernel,
                               NonetSolverJob *jobs,
                               gsize n_jobs,
                               guint64 limit,
                               GCancellable *cancellable);

/* nonet_list_solutions() on a given kernel. */
gboolean nonet_classic_list (const NonetKernel *kernel,
                             const NonetGrid *clues,
                             NonetSolutionFunc take,
                             gpointer data,
                             GCancellable *cancellable);
