/* How much each two cells of a screenshot have in common. find_kinships() in
 * tools/training/train-owners.py does the same to the training games. */

#pragma once

#include "nonet-cell-set.h"
#include "nonet-network.h"
#include "nonet-rules.h"

/* Colours run from 0 to 1, and sizes are logarithms. A blank has no sizes. */
typedef struct
{
  float ground[3];
  float ink[3];
  float width;
  float height;

  /* What blur leaves alone: the way from the ground to the ink, and how much ink there is. */
  float hue[3];
  float mass;
} NonetLook;

typedef enum
{
  NONET_KIN_FILLED,
  NONET_KIN_NEAR_INK,
  NONET_KIN_INK_AND_WEIGHT,
  NONET_KIN_GROUND,
  NONET_KIN_HUE,
  NONET_KIN_NEAR_GROUND,
  NONET_KIN_MASS,
  NONET_KIN_SAME_INK,
  NONET_KIN_WEIGHT,
  NONET_KIN_INK_AND_GROUND,
  NONET_KIN_DIGIT,
  NONET_KIN_PIECE,  /* a cage, or else a region */
  NONET_KIN_NEARBY, /* a digit and a blank, the more the nearer they are */
  NONET_KIN_ROW,
  NONET_KIN_COLUMN,
  NONET_KIN_BOX,
  NONET_N_KINSHIPS
} NonetKinship;

typedef struct
{
  NonetLook looks[NONET_N_CELLS];
  float shares[NONET_N_CELLS][NONET_N_CELLS][NONET_N_KINSHIPS]; /* from 0 to 1 */
} NonetKin;

/* Returns: (transfer full): to be freed with g_free(). */
NonetKin *nonet_kin_new (const NonetCellImages *cells,
                         const NonetCellReading readings[NONET_N_CELLS],
                         const NonetRules *rules,
                         const NonetGrid *digits);

/* Returns: the cells that are more akin to @cell than not. */
NonetCells nonet_kin_find (const NonetKin *self, int cell, NonetKinship kinship);

/* Returns: the total of @cell's shares with those @among. */
float nonet_kin_count (const NonetKin *self, int cell, NonetKinship kinship, NonetCells among);
