/* One grid of a batch. The caller fills in the clues and the solver the rest. */

#pragma once

#include "nonet-grid.h"

typedef struct
{
  NonetGrid clues;
  NonetGrid solution; /* one of them, if there is any */
  guint64 n_solutions;
} NonetSolverJob;

/* Takes each solution of a listing. Returns: whether to go on. */
typedef gboolean (*NonetSolutionFunc) (const NonetGrid *solution, gpointer data);
