#include "nonet-struck-type.h"

#include "nonet-lookalikes.h"
#include "nonet-statistics.h"

#include <math.h>

#define SIDE NONET_CELL_SIDE

/* In pixels along a row. */
#define BAND 3

#define SURE 0.99F

/* It has a clue or a wrong entry checked, but not an entry that is right. */
#define DOUBT 0.12F

/* Of the width of a stroke. */
#define NICKED_SHARE 0.25F

/* As shares of the paper's light. */
#define SAME_INK 0.15F

/* A match differs by no more than this, and any other digit by so many times as much. */
#define MAX_DIFFERENCE 0.12F
#define LEAD 1.6F

static NonetGlyph
leave_out (NonetGlyph glyph, NonetScar scar)
{
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      if ((scar.lines & 1 && ABS (x - y) <= BAND) ||
          (scar.lines & 2 && ABS (x + y + 1 - SIDE) <= BAND) ||
          (2 * x < scar.corner[0] && 2 * y < scar.corner[1]))
        glyph.pixels[y][x] = 0;
  return glyph;
}

/* Returns: the cell with the sound type that is plainly most like @struck, or -1. */
static int
find_match (const NonetCellImages *cells,
            const NonetCellReading *readings,
            const NonetScar *scars,
            int struck)
{
  NonetGlyph remains = leave_out (cells->items[struck].glyph, scars[struck]);
  float differences[NONET_SIZE + 1];
  int matches[NONET_SIZE + 1] = { -1 }, best = 0;

  for (int digit = 0; digit <= NONET_SIZE; digit++)
    differences[digit] = digit == 0 ? MAX_DIFFERENCE : INFINITY;
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      int digit = nonet_cell_reading_get_digit (&readings[cell]);
      NonetGlyph other;
      float difference;

      if (nonet_scar_is_on_digit (scars[cell]) ||
          !nonet_cell_reading_is_type (&readings[cell], SURE))
        continue;
      other = leave_out (cells->items[cell].glyph, scars[struck]);
      difference = nonet_measure_difference (&remains, &other);
      if (difference < differences[digit])
        {
          differences[digit] = difference;
          matches[digit] = cell;
          best = difference < differences[best] ? digit : best;
        }
    }
  /* The digit that the network saw may stand nowhere else. */
  for (int digit = 1; digit <= NONET_SIZE; digit++)
    if (digit != best &&
        (differences[digit] < LEAD * differences[best] ||
         (!isfinite (differences[digit]) && readings[struck].chances[digit] > 1 - SURE)))
      return -1;
  return matches[best];
}

/* What is left of a neat hand could match the print too. */
static gboolean
has_handwriting (const NonetCellReading *readings, const NonetScar *scars)
{
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (!nonet_scar_is_near (scars[cell]) && nonet_cell_reading_get_digit (&readings[cell]) != 0 &&
        readings[cell].handwritten > NONET_PLAINLY_WRITTEN)
      return TRUE;
  return FALSE;
}

static gboolean
have_one_ink (const NonetCellImage *a, const NonetCellImage *b)
{
  for (int c = 0; c < 3; c++)
    if (fabsf (a->ink[c] - b->ink[c]) > SAME_INK)
      return FALSE;
  return TRUE;
}

static void
doubt (NonetCellReading *reading)
{
  for (int i = 0; i < NONET_N_CONTENTS; i++)
    reading->chances[i] = reading->chances[i] * (1 - DOUBT) + DOUBT / NONET_N_CONTENTS;
}

/* Without its top it would pass for a note, so its foot gives its height. */
static void
doubt_bitten (NonetCellReading *reading)
{
  reading->height = MAX (reading->height, 2 * reading->middle.y + reading->height - 1);
  doubt (reading);
}

/* If the network saw another digit or a hand, the cell stays doubtful. */
static void
restore (NonetCellImages *cells, NonetCellReading *readings, int cell, int match)
{
  const NonetCellReading before = readings[cell];
  int digit = nonet_cell_reading_get_digit (&readings[match]);

  readings[cell] = readings[match];
  if (nonet_cell_reading_get_digit (&before) != digit || before.handwritten > NONET_PLAINLY_WRITTEN)
    doubt (&readings[cell]);
  cells->items[cell].glyph = cells->items[match].glyph;
  cells->items[cell].stroke_width = cells->items[match].stroke_width;
}

/* Nicks make the strokes measure thinner, as if they were the player's. */
static void
restore_weight (NonetCellImages *cells,
                const NonetCellReading *readings,
                const NonetScar *scars,
                int struck)
{
  NonetCellImage *image = &cells->items[struck];
  float widths[NONET_N_CELLS];
  int count = 0;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (!nonet_scar_is_on_digit (scars[cell]) &&
        nonet_cell_reading_is_type (&readings[cell], SURE) &&
        have_one_ink (image, &cells->items[cell]) &&
        fabsf (cells->items[cell].stroke_width - image->stroke_width) <
            NICKED_SHARE * cells->items[cell].stroke_width)
      widths[count++] = cells->items[cell].stroke_width;
  if (count > 0)
    image->stroke_width = nonet_find_median (widths, count);
}

void
nonet_restore_struck_type (NonetCellImages *cells,
                           const NonetScar scars[NONET_N_CELLS],
                           NonetCellReading readings[NONET_N_CELLS])
{
  gboolean is_all_type = !has_handwriting (readings, scars);

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      int match;

      if (!nonet_scar_is_near (scars[cell]) || cells->items[cell].is_bare)
        continue;
      /* A pale line does no harm, but a 7 without its bar is a plain 1. */
      if (!scars[cell].is_bitten && nonet_cell_reading_is_type (&readings[cell], SURE))
        {
          if (scars[cell].lines != 0)
            restore_weight (cells, readings, scars, cell);
          continue;
        }
      match = is_all_type ? find_match (cells, readings, scars, cell) : -1;
      if (match >= 0 && have_one_ink (&cells->items[cell], &cells->items[match]))
        restore (cells, readings, cell, match);
      else if (scars[cell].is_bitten && nonet_cell_reading_get_digit (&readings[cell]) != 0)
        doubt_bitten (&readings[cell]);
    }
}
