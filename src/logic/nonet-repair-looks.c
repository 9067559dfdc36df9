#include "nonet-repair-looks.h"

#include "nonet-repair-symmetry.h"

double
nonet_weigh_looks (const NonetGrid *clues)
{
  return nonet_weigh_symmetry (clues) - nonet_grid_count_digits (clues);
}
