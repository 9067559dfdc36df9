#include "nonet-step-batch.h"

#include <string.h>

void
nonet_step_batch_clear (NonetStepBatch *self)
{
  if (self->has_eliminations)
    memset (self->eliminations, 0, sizeof self->eliminations);
  self->has_eliminations = FALSE;
  self->n_placements = 0;
  self->placed = (NonetCells){ 0 };
}

void
nonet_step_batch_add_placement (NonetStepBatch *self, NonetCandidate placement)
{
  if (nonet_cells_have (self->placed, placement.cell))
    return;
  self->placed |= nonet_cells_of (placement.cell);
  self->placements[self->n_placements++] = placement;
}

void
nonet_step_batch_take (NonetSearch *search, const NonetStep *step)
{
  NonetStepBatch *self = (NonetStepBatch *) search;

  if (nonet_step_has_placement (step))
    {
      nonet_step_batch_add_placement (self, step->placement);
      return;
    }
  self->has_eliminations = TRUE;
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    self->eliminations[cell] |= step->eliminations[cell];
}

gboolean
nonet_step_batch_apply (NonetStepBatch *self, NonetCandidateGrid *position)
{
  if (self->n_placements == 0 && !self->has_eliminations)
    return FALSE;

  for (int i = 0; i < self->n_placements; i++)
    nonet_candidate_grid_place (position, self->placements[i]);
  for (int cell = 0; self->has_eliminations && cell < NONET_N_CELLS; cell++)
    if (self->eliminations[cell] != 0)
      nonet_candidate_grid_eliminate (position, cell, self->eliminations[cell]);
  nonet_step_batch_clear (self);
  return TRUE;
}
