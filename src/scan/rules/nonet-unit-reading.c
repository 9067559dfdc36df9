#include "nonet-unit-reading.h"

#include "nonet-borders.h"
#include "nonet-rule-table.h"

/* So that a few sides under a highlight or a shadow cannot outvote the rest. */
#define MAX_ODDS 4
#define MAX_LINE_ODDS 12

/* The mean that the sides of shaded clues can reach with any pattern. */
#define CHANCE_ODDS 1.35F

NonetCells
nonet_get_unit_cells (NonetRuleId rule)
{
  return nonet_find_extra_unit_cells (&(NonetRules){ .set = nonet_rule_bit (rule) });
}

NonetCells
nonet_find_extra_unit_cells (const NonetRules *rules)
{
  NonetGroups room;
  const NonetGroups *groups = nonet_rules_get_groups (rules, &room);
  NonetCells cells = { 0 };

  for (int unit = NONET_N_UNITS; unit < groups->n_units; unit++)
    cells |= groups->groups[unit].cells;
  return cells;
}

static gboolean
bounds (NonetSide side, NonetCells cells)
{
  return nonet_cells_have (cells, side.first) != nonet_cells_have (cells, side.second);
}

/* The sides that the other rule or the boxes may mark as well say nothing. */
float
nonet_weigh_unit_borders (const NonetSights *sights, NonetRuleId rule, NonetSight kind)
{
  NonetBorders borders = nonet_borders_new (sights, kind);
  NonetCells own = nonet_get_unit_cells (rule);
  NonetCells others =
      nonet_get_unit_cells (rule == NONET_RULE_HYPER ? NONET_RULE_DIAGONAL : NONET_RULE_HYPER);
  float totals[2] = { 0 }, counts[2] = { 0 }; /* elsewhere, and round the units */

  for (const NonetSide *side = borders.sides; side < borders.sides + NONET_N_SIDES; side++)
    {
      gboolean is_bound = bounds (*side, own);

      if (is_bound ? bounds (*side, own | others)
                   : !bounds (*side, others) && !nonet_side_parts_boxes (*side))
        {
          totals[is_bound] += CLAMP (side->odds, -MAX_ODDS, MAX_ODDS);
          counts[is_bound]++;
        }
    }
  return MIN (totals[1] / counts[1], -totals[0] / counts[0]) - CHANCE_ODDS;
}

float
nonet_weigh_diagonal_line (const NonetSights *sights, NonetSight way)
{
  float total = 0;

  for (int row = 0; row < NONET_SIZE; row++)
    {
      int cell = nonet_cell_at (row, way == NONET_SIGHT_FALLING ? row : NONET_SIZE - 1 - row);

      total += CLAMP (sights->cells[cell][way], -MAX_LINE_ODDS, MAX_LINE_ODDS);
    }
  return total / NONET_SIZE;
}

float
nonet_weigh_units (const NonetSights *sights, NonetRuleId rule, guint taken)
{
  static const NonetSight kinds[] = { NONET_SIGHT_TINTED_SIDE, NONET_SIGHT_OUTLINED_SIDE,
                                      NONET_SIGHT_HEAVY_SIDE };
  gboolean is_x = rule == NONET_RULE_DIAGONAL;
  float odds = is_x ? fminf (nonet_weigh_diagonal_line (sights, NONET_SIGHT_FALLING),
                             nonet_weigh_diagonal_line (sights, NONET_SIGHT_RISING))
                    : -MAX_ODDS;

  /* Nobody frames the cells of a diagonal. */
  for (gsize i = 0; i < (is_x ? 1 : G_N_ELEMENTS (kinds)); i++)
    if (!(taken & 1U << kinds[i]))
      odds = fmaxf (odds, nonet_weigh_unit_borders (sights, rule, kinds[i]));
  return odds;
}
