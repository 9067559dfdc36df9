/* The rules that a grid shows. What must hold of a puzzle chooses between close readings. */

#pragma once

#include "nonet-cage-reading.h"
#include "nonet-cell-images.h"
#include "nonet-doubt.h"
#include "nonet-region-reading.h"
#include "nonet-scar.h"

typedef struct
{
  NonetRules rules;
  NonetRuleSet chosen; /* those that the solver has switched on or off */
  NonetSights sights;
  NonetRegionReading regions;
  NonetCageReading cages;
} NonetRuleReading;

/* @sights are those of @straightened, which is upright.
 * Returns: (transfer full): the reading, to be freed with g_free(). */
NonetRuleReading *nonet_rule_reading_new (GdkPixbuf *straightened,
                                          const NonetSights *sights,
                                          GCancellable *cancellable);

/* Returns: (transfer full): @straightened without the marks of the rules. Adds to @scars. */
GdkPixbuf *nonet_rule_reading_erase (const NonetRuleReading *self,
                                     GdkPixbuf *straightened,
                                     NonetScar scars[NONET_N_CELLS]);

/* Returns: those of the erased @cells in which only what is left of those marks can be. */
NonetCells nonet_rule_reading_find_bare (const NonetRuleReading *self,
                                         const NonetCellImages *cells);

/* Looks for a close reading that gives the @clues one solution, which they lack.
 * Returns: whether the rules have changed. */
gboolean nonet_rule_reading_reconsider (NonetRuleReading *self,
                                        const NonetGrid *clues,
                                        GCancellable *cancellable);

/* Marks what is unclear or was chosen by the solver. More is asked unless the puzzle @is_sound. */
void nonet_rule_reading_add_doubts (const NonetRuleReading *self,
                                    gboolean is_sound,
                                    NonetDoubt doubts[NONET_N_CELLS]);
