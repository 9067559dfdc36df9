#include "nonet-pattern.h"

#define FEW_CLUES 8

/* A gap outweighs this many clues that have a partner. */
#define GAP_WEIGHT 4

NonetCells
nonet_find_partners (NonetSymmetry symmetry, int cell)
{
  NonetCells partners = { 0 };

  for (int image = nonet_symmetry_map_cell (symmetry, cell); image != cell;
       image = nonet_symmetry_map_cell (symmetry, image))
    partners |= nonet_cells_of (image);
  return partners;
}

/* Returns: the partners of all the clues. @filled receives the clues' own cells. */
static NonetCells
find_all_partners (NonetSymmetry symmetry, const NonetGrid *clues, NonetCells *filled)
{
  NonetCells partners = { 0 };

  *filled = partners;
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (clues->cells[cell] != 0)
      {
        *filled |= nonet_cells_of (cell);
        partners |= nonet_find_partners (symmetry, cell);
      }
  return partners;
}

NonetCells
nonet_find_gaps (NonetSymmetry symmetry, const NonetGrid *clues)
{
  NonetCells filled, partners = find_all_partners (symmetry, clues, &filled);

  return partners & ~filled;
}

NonetSymmetry
nonet_suggest_symmetry (const NonetGrid *clues)
{
  NonetSymmetry best =
      nonet_grid_count_digits (clues) < FEW_CLUES ? NONET_SYMMETRY_HALF_TURN : NONET_SYMMETRY_NONE;
  int best_score = 0;

  for (NonetSymmetry symmetry = 0; symmetry < NONET_SYMMETRY_NONE; symmetry++)
    {
      NonetCells filled, partners = find_all_partners (symmetry, clues, &filled);
      int score = nonet_cells_count (partners & filled) -
                  GAP_WEIGHT * nonet_cells_count (partners & ~filled);
      gboolean is_quarter = symmetry == NONET_SYMMETRY_QUARTER_TURN;

      /* A quarter turn includes a half turn, so it wins a tie. But it fits any grid that is nearly
       * full. */
      if (is_quarter && nonet_cells_count (filled) > NONET_N_CELLS * 3 / 4)
        continue;
      if (score > best_score || (is_quarter && score > 0 && score == best_score))
        {
          best = symmetry;
          best_score = score;
        }
    }
  return best;
}
