/* What a network sees of the rules on a whole grid. tools/training/train-sights.py trains it. */

#pragma once

#include "nonet-cell-set.h"
#include "nonet-patch.h"
#include "nonet-signs.h"

/* Each but the last is log odds. A side's sight is for the right side, and the next for the lower
 * one. */
typedef enum
{
  NONET_SIGHT_OUTLINED_SIDE = 0, /* the outline of a cage runs along it */
  NONET_SIGHT_HEAVY_SIDE = 2,
  NONET_SIGHT_TINTED_SIDE = 4, /* the ground changes there */
  NONET_SIGHT_CAGED = 6,       /* the cell is inside an outline */
  NONET_SIGHT_FILLED,          /* it has a digit or notes */
  NONET_SIGHT_FALLING,         /* a long line runs through it from the top left */
  NONET_SIGHT_RISING,
  NONET_SIGHT_FALLING_TIE, /* a stroke crosses its bottom right corner, as in Nonet's own cages */
  NONET_SIGHT_RISING_TIE,
  NONET_SIGHT_SIGN,                                   /* one for each NonetSign */
  NONET_SIGHT_SUM = NONET_SIGHT_SIGN + NONET_N_SIGNS, /* one for each corner, clockwise */
  NONET_SIGHT_MARGIN = NONET_SIGHT_SUM + 4, /* how far in its outline reaches, in tenths of it */
  NONET_N_SIGHTS = 32
} NonetSight;

typedef struct
{
  float cells[NONET_N_CELLS][NONET_N_SIGHTS];

  /* A grey less @ground, times @gain, is 0 for paper and about 1 for ink. */
  float ground;
  float gain;
} NonetSights;

/* Any thread. @straightened has NONET_DETAIL_SIDE pixels to a cell. */
NonetSights nonet_sights_take (GdkPixbuf *straightened);

/* Makes them those of the grid turned a quarter clockwise, which is quicker than another look. */
void nonet_sights_turn (NonetSights *self);

/* Returns: the cells in which @sight has log odds above @least. */
NonetCells nonet_sights_find (const NonetSights *self, NonetSight sight, float least);

/* Whether sums show which way up the grid is. If so, @turns clockwise quarters set it upright. */
gboolean nonet_sights_count_turns (const NonetSights *self, int *turns);
