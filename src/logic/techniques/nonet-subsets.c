/* Pairs, triples and quads: as many cells of a unit as digits to fill them. */

#include "nonet-combinations.h"
#include "nonet-families.h"
#include "nonet-words.h"

#include <glib/gi18n-lib.h>

/* The other open cells of a naked subset's unit form a hidden one with the same result, and the
 * other way round. So only the smaller of the two needs looking for. */
static gboolean
is_worth_a_look (const NonetSearch *search, int unit, int fewest_open)
{
  return search->is_exhaustive || search->position->n_open[unit] >= fewest_open;
}

static void
check_naked (NonetSearch *search, int unit, NonetCells cells, NonetDigits digits)
{
  guint32 units = nonet_common_units (cells);
  NonetCells targets = nonet_units_to_cells (units) & search->position->open & ~cells;
  NonetStep step;

  /* Cells that share a line and a box are reported once, for both. */
  if (nonet_units_first (units) != unit ||
      (nonet_candidate_grid_digits_in (search->position, targets) & digits) == 0)
    return;

  nonet_search_begin (search, &step, digits);
  step.focus_unit = unit;
  step.cover_units = units;
  nonet_search_mark (search, &step, cells, digits, NONET_ROLE_PATTERN);
  nonet_search_eliminate (search, &step, targets, digits);
  nonet_search_report (search, &step);
}

void
nonet_find_naked_subsets (NonetSearch *search)
{
  for (int unit = 0; unit < NONET_N_UNITS; unit++)
    {
      NonetCombination found[NONET_MAX_COMBINATIONS];
      int n_found =
          nonet_find_cell_sets (search->position, unit, search->size, search->size, found);

      for (int i = 0; i < n_found; i++)
        check_naked (search, unit, nonet_spots_to_cells (unit, found[i].picked), found[i].joined);
    }
}

static void
check_hidden (NonetSearch *search, int unit, NonetCells cells, NonetDigits digits)
{
  NonetStep step;

  if (nonet_candidate_grid_digits_in (search->position, cells) == digits)
    return;

  nonet_search_begin (search, &step, digits);
  step.focus_unit = unit;
  step.base_units = 1U << unit;
  nonet_search_mark (search, &step, cells, digits, NONET_ROLE_PATTERN);
  nonet_search_eliminate (search, &step, cells, ~digits);
  nonet_search_report (search, &step);
}

void
nonet_find_hidden_subsets (NonetSearch *search)
{
  for (int unit = 0; unit < NONET_N_UNITS; unit++)
    {
      NonetCombination found[NONET_MAX_COMBINATIONS];
      const guint16 *spots_by_digit = &search->position->spots[unit][1];
      int n_found;

      if (!is_worth_a_look (search, unit, 2 * search->size + 1))
        continue;
      n_found = nonet_find_combinations (spots_by_digit, search->size, search->size, found);
      for (int i = 0; i < n_found; i++)
        check_hidden (search, unit, nonet_spots_to_cells (unit, found[i].joined), found[i].picked);
    }
}

char *
nonet_explain_naked_subset (const NonetStep *step)
{
  /* Translators: two to four cells, then as many digits. */
  return g_strdup_printf (
      _ ("The cells %s can hold only %s, so between them they use those digits up."),
      nonet_name_cells (step->cells).text, nonet_name_digits (step->digits).text);
}

char *
nonet_explain_hidden_subset (const NonetStep *step)
{
  return g_strdup_printf (
      NONET_BY_UNIT (
          step->focus_unit,
          /* Translators: the number of a row, two to four digits, then as many cells. */
          _ ("In row %d, the digits %s fit only in %s, which leaves no room there for any other."),
          _ ("In column %d, the digits %s fit only in %s, which leaves no room there for any other."),
          _ ("In box %d, the digits %s fit only in %s, which leaves no room there for any other.")),
      nonet_unit_number (step->focus_unit), nonet_name_digits (step->digits).text,
      nonet_name_cells (step->cells).text);
}
