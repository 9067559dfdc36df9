#include "nonet-cursor.h"

#include "nonet-play.h"

#define LAST_CELL (NONET_N_CELLS - 1)
#define LAST_LINE (NONET_SIZE - 1)

G_DEFINE_ENUM_TYPE (NonetMode,
                    nonet_mode,
                    G_DEFINE_ENUM_VALUE (NONET_MODE_CLUES, "clues"),
                    G_DEFINE_ENUM_VALUE (NONET_MODE_SOLVE, "solve"))

NonetCursor
nonet_cursor_at (NonetMode mode, int cell)
{
  return (NonetCursor){ .mode = mode, .cell = cell, .just_typed = NONET_NO_CELL };
}

NonetCursor
nonet_cursor_move (NonetCursor cursor, int rows, int columns)
{
  int row = nonet_cell_row (cursor.cell) + rows;
  int column = nonet_cell_column (cursor.cell) + columns;

  return nonet_cursor_at (cursor.mode,
                          nonet_cell_at (CLAMP (row, 0, LAST_LINE), CLAMP (column, 0, LAST_LINE)));
}

NonetCursor
nonet_cursor_type (NonetCursor cursor, NonetPuzzle *puzzle, int digit)
{
  int next = MIN (cursor.cell + 1, LAST_CELL);

  if (digit == 0)
    nonet_cursor_delete (cursor, puzzle);
  else if (cursor.mode == NONET_MODE_CLUES)
    nonet_play_set_clue (puzzle, cursor.cell, digit);
  else
    nonet_play_set_entry (puzzle, cursor.cell, digit);

  if (cursor.mode == NONET_MODE_SOLVE)
    return cursor;
  return (NonetCursor){ cursor.mode, next, .just_typed = cursor.cell,
                        .wrapped = nonet_cell_column (next) == 0 };
}

NonetCursor
nonet_cursor_enter (NonetCursor cursor)
{
  int row = nonet_cell_row (cursor.cell);

  if (cursor.mode == NONET_MODE_CLUES && !cursor.wrapped && row < LAST_LINE)
    cursor.cell = nonet_cell_at (row + 1, 0);
  cursor.wrapped = FALSE;
  return cursor;
}

NonetCursor
nonet_cursor_backspace (NonetCursor cursor, NonetPuzzle *puzzle)
{
  if (cursor.mode == NONET_MODE_CLUES)
    {
      if (cursor.just_typed != NONET_NO_CELL)
        cursor.cell = cursor.just_typed;
      else if (nonet_puzzle_get_digit (puzzle, cursor.cell) == 0)
        cursor.cell = MAX (cursor.cell - 1, 0);
    }
  return nonet_cursor_delete (cursor, puzzle);
}

NonetCursor
nonet_cursor_delete (NonetCursor cursor, NonetPuzzle *puzzle)
{
  if (cursor.mode == NONET_MODE_CLUES || puzzle->givens.cells[cursor.cell] == 0)
    nonet_play_erase (puzzle, cursor.cell);
  return nonet_cursor_at (cursor.mode, cursor.cell);
}

int
nonet_find_where_typing_stopped (const NonetGrid *clues)
{
  int end = NONET_N_CELLS;

  while (end > 0 && clues->cells[end - 1] == 0)
    end--;
  return end <= nonet_cell_at (LAST_LINE, 0) ? end : NONET_NO_CELL;
}
