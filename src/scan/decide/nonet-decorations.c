#include "nonet-decorations.h"

#include "nonet-lookalikes.h"

/* Log odds of a digit, by the sights. Above the first a note stays, as they often miss one, and
 * above the second a clear digit. */
#define BLANK_ODDS (-2)
#define SURELY_BLANK_ODDS (-4)
#define CLEAR_DIGIT 0.95F

#define PLAIN_TYPE 0.999F
#define LIKELY_TYPE 0.8F
#define DOUBT 0.05F

/* The sights may overlook type of under this height, as a share of the cell's. */
#define MINUTE_TYPE 0.2F

/* A digit differs by less from the same one elsewhere on a screen. */
#define SAME_TYPE 0.05F

/* What was much like a digit stays a doubt if the clues then lack one solution. */
static void
clear (NonetCellReading *reading, int digit)
{
  float doubt = nonet_cell_reading_is_type (reading, LIKELY_TYPE) ? DOUBT : 0;

  *reading = (NonetCellReading){ .chances = { 1 - doubt } };
  reading->chances[digit] += doubt;
}

void
nonet_clear_decorated_blanks (const NonetCellImages *cells,
                              const NonetSights *sights,
                              NonetCellReading readings[NONET_N_CELLS])
{
  NonetGrid seen = { 0 };
  int n_minute = 0;

  NONET_FOR_CELLS (cell, nonet_sights_find (sights, NONET_SIGHT_FILLED, 0))
    seen.cells[cell] = nonet_cell_reading_get_digit (&readings[cell]);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    n_minute += nonet_cell_reading_is_type (&readings[cell], LIKELY_TYPE) &&
                readings[cell].height < MINUTE_TYPE;
  if (n_minute >= NONET_FEWEST_CLUES)
    return;

  NONET_FOR_CELLS (cell, nonet_cells_all () & ~nonet_sights_find (sights, NONET_SIGHT_FILLED, 0))
    {
      int digit = nonet_cell_reading_get_digit (&readings[cell]);
      gboolean may_be_note = digit == 0 || readings[cell].mark > 0;
      gboolean stays = (may_be_note && sights->cells[cell][NONET_SIGHT_FILLED] > BLANK_ODDS) ||
                       nonet_cell_reading_is_type (&readings[cell], PLAIN_TYPE) ||
                       (digit != 0 && readings[cell].chances[digit] > CLEAR_DIGIT &&
                        sights->cells[cell][NONET_SIGHT_FILLED] > SURELY_BLANK_ODDS);

      if (!stays && (digit == 0 || nonet_find_lookalike (cells, cell, digit, &seen) > SAME_TYPE))
        clear (&readings[cell], digit);
    }
}
