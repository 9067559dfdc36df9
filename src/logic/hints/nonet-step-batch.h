/* Gathers what many steps place and eliminate, to apply it all at once: rating needs only their
 * results, and one search is far cheaper than one for each. Private to logic. */

#pragma once

#include "nonet-finder.h"

typedef struct
{
  NonetSearch search;
  int n_placements;
  gboolean has_eliminations;
  NonetCells placed;
  NonetCandidate placements[NONET_N_CELLS];
  NonetDigits eliminations[NONET_N_CELLS];
} NonetStepBatch;

/* Forgets all that was gathered. */
void nonet_step_batch_clear (NonetStepBatch *self);

void nonet_step_batch_add_placement (NonetStepBatch *self, NonetCandidate placement);

/* Suits the take member of a batch's search. */
void nonet_step_batch_take (NonetSearch *search, const NonetStep *step);

/* Applies all that was gathered, and clears it. Returns: whether there was anything. */
gboolean nonet_step_batch_apply (NonetStepBatch *self, NonetCandidateGrid *position);
