#include "nonet-step-batch.h"

#include <string.h>

void
nonet_harvest_clear (NonetHarvest *self)
{
  if (self->has_eliminations)
    memset (self->eliminations, 0, sizeof self->eliminations);
  self->has_eliminations = FALSE;
  self->n_placements = 0;
  self->placed = (NonetCells){ 0 };
}

void
nonet_harvest_add_placement (NonetHarvest *self, NonetCandidate placement)
{
  if (nonet_cells_have (self->placed, placement.cell))
    return;
  self->placed |= nonet_cells_of (placement.cell);
  self->placements[self->n_placements++] = placement;
}

void
nonet_harvest_take (NonetSearch *search, const NonetStep *step)
{
  NonetHarvest *self = (NonetHarvest *) search;

  if (nonet_step_has_placement (step))
    {
      nonet_harvest_add_placement (self, step->placement);
      return;
    }
  self->has_eliminations = TRUE;
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    self->eliminations[cell] |= step->eliminations[cell];
}

gboolean
nonet_harvest_apply (NonetHarvest *self, NonetPosition *position)
{
  if (self->n_placements == 0 && !self->has_eliminations)
    return FALSE;

  for (int i = 0; i < self->n_placements; i++)
    nonet_position_place (position, self->placements[i]);
  for (int cell = 0; self->has_eliminations && cell < NONET_N_CELLS; cell++)
    if (self->eliminations[cell] != 0)
      nonet_position_eliminate (position, cell, self->eliminations[cell]);
  nonet_harvest_clear (self);
  return TRUE;
}
