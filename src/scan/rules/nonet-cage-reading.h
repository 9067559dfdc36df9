/* The cages of a killer, from outlines, tints or heavy lines, and their sums. */

#pragma once

#include "nonet-second-thoughts.h"
#include "nonet-sum-reader.h"

typedef struct
{
  NonetSight kind; /* of the borders */
  NonetBorders borders;
  NonetSumReading sums[NONET_N_CELLS];
  NonetCells caged;
  NonetCells lone;    /* filled cells that stand alone with no sum, as some games show a clue */
  NonetCells ties[2]; /* falling and rising, by the cell at their top left */
  gboolean is_full;   /* the cages seem to cover all other cells, each with a sum */

  /* Of the reading that was chosen last. */
  guint8 chosen_sums[NONET_N_CELLS]; /* where they are written */
  gboolean adds_up;                  /* to 405 */
} NonetCageReading;

/* Returns: whether there are cages, and then their likeliest reading is in @rules. */
gboolean nonet_cage_reading_start (NonetCageReading *self,
                                   GdkPixbuf *straightened,
                                   const NonetSights *sights,
                                   NonetRules *rules);

/* Returns: whether some reading passes @test, and then it is in @rules. */
gboolean nonet_cage_reading_settle (NonetCageReading *self, NonetRuleTest *test, NonetRules *rules);

/* These return the cells of what has log odds under @least as it was chosen. */
NonetCells nonet_cage_reading_find_unsure_sums (const NonetCageReading *self,
                                                const NonetRules *rules,
                                                float least);
NonetCells nonet_cage_reading_find_unsure_borders (const NonetCageReading *self,
                                                   const NonetRules *rules,
                                                   float least);
