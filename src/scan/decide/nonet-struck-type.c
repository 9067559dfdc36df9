#include "nonet-struck-type.h"

#include "nonet-lookalikes.h"
#include "nonet-statistics.h"

#include <math.h>

#define SIDE NONET_CELL_SIDE

/* In pixels along a row. */
#define BAND 3

#define SURE 0.99F
#define WRITTEN_ODDS 3
#define DOUBT 0.16F

/* Of the width of a stroke. */
#define NICKED_SHARE 0.25F

/* As shares of the paper's light. */
#define SAME_INK 0.15F

/* A match differs by no more than this, and any other digit by so many times as much. */
#define MAX_DIFFERENCE 0.12F
#define LEAD 1.6F

static guint
find_lines (guint lines, int cell)
{
  int row = nonet_cell_row (cell), column = nonet_cell_column (cell);

  return lines & ((row == column) | (row + column == NONET_SIZE - 1) << 1);
}

static NonetGlyph
leave_out (NonetGlyph glyph, guint lines)
{
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      if ((lines & 1 && ABS (x - y) <= BAND) || (lines & 2 && ABS (x + y + 1 - SIDE) <= BAND))
        glyph.pixels[y][x] = 0;
  return glyph;
}

/* Returns: the cell with the sound type that is plainly most like @struck, or -1. */
static int
find_match (const NonetCellImages *cells, const NonetCellReading *readings, guint lines, int struck)
{
  guint own_lines = find_lines (lines, struck);
  NonetGlyph remains = leave_out (cells->items[struck].glyph, own_lines);
  float differences[NONET_SIZE + 1];
  int matches[NONET_SIZE + 1] = { -1 }, best = 0;

  for (int digit = 0; digit <= NONET_SIZE; digit++)
    differences[digit] = digit == 0 ? MAX_DIFFERENCE : INFINITY;
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      int digit = nonet_cell_reading_get_digit (&readings[cell]);
      NonetGlyph other;
      float difference;

      if (find_lines (lines, cell) != 0 || !nonet_cell_reading_is_type (&readings[cell], SURE))
        continue;
      other = leave_out (cells->items[cell].glyph, own_lines);
      difference = nonet_measure_difference (&remains, &other);
      if (difference < differences[digit])
        {
          differences[digit] = difference;
          matches[digit] = cell;
          best = difference < differences[best] ? digit : best;
        }
    }
  /* A pale line does no harm, and the digit that the network saw may stand nowhere else. */
  for (int digit = 1; digit <= NONET_SIZE; digit++)
    if (digit != best &&
        (differences[digit] < LEAD * differences[best] ||
         readings[struck].chances[digit] > (isfinite (differences[digit]) ? SURE : 1 - SURE)))
      return -1;
  return matches[best];
}

/* What is left of a neat hand could match the print too. */
static gboolean
has_handwriting (const NonetCellReading *readings, guint lines)
{
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (find_lines (lines, cell) == 0 && nonet_cell_reading_get_digit (&readings[cell]) != 0 &&
        readings[cell].handwritten > WRITTEN_ODDS)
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

/* If the network saw another digit or a hand, the cell stays doubtful. */
static void
restore (NonetCellImages *cells, NonetCellReading *readings, int cell, int match)
{
  const NonetCellReading before = readings[cell];
  int digit = nonet_cell_reading_get_digit (&readings[match]);

  readings[cell] = readings[match];
  if (nonet_cell_reading_get_digit (&before) != digit || before.handwritten > WRITTEN_ODDS)
    for (int i = 0; i < NONET_N_CONTENTS; i++)
      readings[cell].chances[i] =
          (i == digit) * (1 - DOUBT) + (i != digit) * DOUBT / (NONET_N_CONTENTS - 1);
  cells->items[cell].glyph = cells->items[match].glyph;
  cells->items[cell].stroke_width = cells->items[match].stroke_width;
}

/* Nicks make the strokes measure thinner, as if they were the player's. */
static void
restore_weight (NonetCellImages *cells, const NonetCellReading *readings, guint lines, int struck)
{
  NonetCellImage *image = &cells->items[struck];
  float widths[NONET_N_CELLS];
  int count = 0;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (find_lines (lines, cell) == 0 && nonet_cell_reading_is_type (&readings[cell], SURE) &&
        have_one_ink (image, &cells->items[cell]) &&
        fabsf (cells->items[cell].stroke_width - image->stroke_width) <
            NICKED_SHARE * cells->items[cell].stroke_width)
      widths[count++] = cells->items[cell].stroke_width;
  if (count > 0)
    image->stroke_width = nonet_find_median (widths, count);
}

void
nonet_restore_struck_type (NonetCellImages *cells,
                           guint lines,
                           NonetCellReading readings[NONET_N_CELLS])
{
  gboolean is_all_type = !has_handwriting (readings, lines);

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      int match;

      if (find_lines (lines, cell) == 0 || cells->items[cell].is_bare)
        continue;
      if (nonet_cell_reading_is_type (&readings[cell], SURE))
        {
          restore_weight (cells, readings, lines, cell);
          continue;
        }
      match = is_all_type ? find_match (cells, readings, lines, cell) : -1;
      if (match >= 0 && have_one_ink (&cells->items[cell], &cells->items[match]))
        restore (cells, readings, cell, match);
    }
}
