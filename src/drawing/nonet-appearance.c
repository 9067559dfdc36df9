#include "nonet-appearance.h"

const NonetCellStyle nonet_screen_style = { 0.6F, 0.27F, 0.28F };
const NonetCellStyle nonet_paper_style = { 0.62F, 0.26F, 0.29F };

static const char numerals[][2] = { "", "1", "2", "3", "4", "5", "6", "7", "8", "9" };

/* Returns: the top left corner of a cell. Spare units go to the first cells, as in a GtkBox. */
static NonetPoint
get_corner (int row, int column, int width, int height)
{
  int x = column * (width / NONET_SIZE) + MIN (column, width % NONET_SIZE);
  int y = row * (height / NONET_SIZE) + MIN (row, height % NONET_SIZE);

  return (NonetPoint){ x, y };
}

NonetRect
nonet_cell_get_bounds (int cell, int width, int height)
{
  int row = nonet_cell_row (cell), column = nonet_cell_column (cell);
  NonetPoint from = get_corner (row, column, width, height);
  NonetPoint to = get_corner (row + 1, column + 1, width, height);

  return (NonetRect){ from.x, from.y, to.x - from.x, to.y - from.y };
}

/* Returns: the border on the left of a cell if it @is_upright, else the one above it. */
static NonetBorderKind
get_border_kind (int (*box_of) (int cell), int row, int column, gboolean is_upright)
{
  int cell = nonet_cell_at (row, column), neighbour = cell - (is_upright ? 1 : NONET_SIZE);

  if ((is_upright ? column : row) % NONET_SIZE == 0)
    return NONET_BORDER_FRAME;
  return box_of (cell) == box_of (neighbour) ? NONET_BORDER_THIN : NONET_BORDER_THICK;
}

int
nonet_list_borders (NonetBorderKind kind,
                    int (*box_of) (int cell),
                    int width,
                    int height,
                    NonetBorder borders[NONET_MAX_BORDERS])
{
  int n_borders = 0;

  for (int is_upright = FALSE; is_upright <= TRUE; is_upright++)
    for (int line = 0; line <= NONET_SIZE; line++)
      for (int along = 0, last_end = -1; along < NONET_SIZE; along++)
        {
          int row = is_upright ? along : line, column = is_upright ? line : along;

          if (get_border_kind (box_of, row, column, is_upright) != kind)
            continue;
          if (along != last_end)
            borders[n_borders++].from = get_corner (row, column, width, height);
          borders[n_borders - 1].to =
              get_corner (row + is_upright, column + !is_upright, width, height);
          last_end = along + 1;
        }
  return n_borders;
}

NonetPoint
nonet_locate_note (const NonetCellStyle *style, NonetRect bounds, int digit)
{
  int spot = digit != 0 ? digit - 1 : 4, across = spot % 3 - 1, down = spot / 3 - 1;

  return (NonetPoint){ bounds.x + bounds.width * (0.5F + across * style->note_pitch),
                       bounds.y + bounds.height * (0.5F + down * style->note_pitch) };
}

int
nonet_list_cell_digits (const NonetCellStyle *style,
                        NonetRect bounds,
                        const NonetPuzzle *puzzle,
                        int cell,
                        NonetCellDigit digits[NONET_MAX_CELL_DIGITS])
{
  int digit = nonet_puzzle_get_digit (puzzle, cell), n_digits = 0;
  gboolean is_clue = puzzle->givens.cells[cell] != 0;

  /* Weight tells an entry from a clue where there is no colour. */
  if (digit != 0)
    digits[n_digits++] = (NonetCellDigit){
      is_clue ? NONET_DIGIT_CLUE : NONET_DIGIT_ENTRY,
      { numerals[digit], nonet_locate_note (style, bounds, 0),
        MIN (bounds.width, bounds.height) * style->digit_size,
        is_clue ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL },
    };
  else
    for (int note = 1; note <= NONET_SIZE; note++)
      if (puzzle->notes[cell] & nonet_digit_bit (note))
        digits[n_digits++] = (NonetCellDigit){
          NONET_DIGIT_NOTE,
          { numerals[note], nonet_locate_note (style, bounds, note),
            bounds.height * style->note_size, PANGO_WEIGHT_NORMAL },
        };
  return n_digits;
}
