#include "nonet-sign-reading.h"

#include "nonet-unit-reading.h"

#include <math.h>

/* A sign is there if so many cells show it with more than these log odds. */
typedef struct
{
  float odds;
  int n_cells;
} Bar;

/* For a puzzle that may need another rule, and for one that does not. A fold in the paper or a
 * game's highlighter passes for a line, and a game may draw any cell on a disc. */
static const Bar bars[NONET_N_SIGNS][2] = {
  [NONET_SIGN_THERMOMETER] = { { 1.5F, 1 }, { 4, 1 } },
  [NONET_SIGN_ARROW] = { { 0.5F, 1 }, { 1, 1 } },
  [NONET_SIGN_LINE] = { { 3, 3 }, { 7, 3 } },
  [NONET_SIGN_DOT] = { { 3, 1 }, { 4, 2 } },
  [NONET_SIGN_SYMBOL] = { { 2, 2 }, { 4.5F, 3 } },
  [NONET_SIGN_SHAPE] = { { 3, 3 }, { INFINITY, 1 } },
};

/* A bulb or an arrowhead is at the end of a line. */
#define STEM_ODDS 3
#define SHORTEST_STEM 2

/* The edge of a shadow may run along a diagonal. */
#define LONE_DIAGONAL_ODDS 7

NonetSigns
nonet_read_signs (const NonetSights *sights, gboolean is_complete, NonetCells *cells)
{
  const NonetSigns with_stems = 1U << NONET_SIGN_THERMOMETER | 1U << NONET_SIGN_ARROW;
  NonetCells stems = nonet_sights_find (sights, NONET_SIGHT_SIGN + NONET_SIGN_LINE, STEM_ODDS);
  float falling = nonet_weigh_diagonal_line (sights, NONET_SIGHT_FALLING);
  float rising = nonet_weigh_diagonal_line (sights, NONET_SIGHT_RISING);
  NonetCells diagonals = nonet_get_unit_cells (NONET_RULE_DIAGONAL);
  NonetSigns signs = 0;

  *cells = (NonetCells){ 0 };
  for (int sign = 0; sign < NONET_N_SIGNS; sign++)
    {
      Bar bar = bars[sign][is_complete != FALSE];
      NonetCells found = nonet_sights_find (sights, NONET_SIGHT_SIGN + sign, bar.odds);

      if (sign == NONET_SIGN_LINE && !is_complete)
        found |= ~diagonals & (nonet_sights_find (sights, NONET_SIGHT_FALLING, bar.odds) |
                               nonet_sights_find (sights, NONET_SIGHT_RISING, bar.odds));
      if (sign == NONET_SIGN_LINE && MIN (falling, rising) > 0)
        found &= ~diagonals;
      if (with_stems & 1U << sign && nonet_cells_count (stems) < SHORTEST_STEM)
        continue;
      if (nonet_cells_count (found) >= bar.n_cells)
        {
          signs |= 1U << sign;
          *cells |= found;
        }
    }
  /* A stem is a line, and a bulb or the start of an arrow a circle. */
  if (signs & with_stems)
    return signs & ~(1U << NONET_SIGN_LINE | 1U << NONET_SIGN_SHAPE);
  if (MAX (falling, rising) > LONE_DIAGONAL_ODDS && MIN (falling, rising) < 0)
    {
      signs |= 1U << NONET_SIGN_LINE;
      *cells |= nonet_cells_of (NONET_N_CELLS / 2);
    }
  return signs;
}
