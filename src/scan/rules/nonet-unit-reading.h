/* The diagonals of an X and the windows of a hyper, be they shaded, struck through or framed. */

#pragma once

#include "nonet-rules.h"
#include "nonet-sights.h"

/* Returns: the cells of the units that @rules add to the usual 27. */
NonetCells nonet_find_extra_unit_cells (const NonetRules *rules);

/* @rule is NONET_RULE_DIAGONAL or NONET_RULE_HYPER. */
NonetCells nonet_get_unit_cells (NonetRuleId rule);

/* Returns: the mean log odds that sides of this @kind set the units of @rule off from the rest. */
float nonet_weigh_unit_borders (const NonetSights *sights, NonetRuleId rule, NonetSight kind);

/* @way is NONET_SIGHT_FALLING or NONET_SIGHT_RISING.
 * Returns: the mean log odds of a line along that diagonal. */
float nonet_weigh_diagonal_line (const NonetSights *sights, NonetSight way);

/* Returns: the log odds that the grid shows @rule in any way. @taken has a bit for each kind of
 * side that cages or regions account for. */
float nonet_weigh_units (const NonetSights *sights, NonetRuleId rule, guint taken);
