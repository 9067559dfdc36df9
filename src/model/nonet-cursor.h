/* What each key does to a puzzle and to the place where the next one lands. Pure, so the whole
 * keyboard table is tested without a display. */

#pragma once

#include "nonet-puzzle.h"

#include <glib-object.h>

typedef enum
{
  NONET_MODE_CLUES,
  NONET_MODE_SOLVE,
} NonetMode;

#define NONET_TYPE_MODE (nonet_mode_get_type ())
GType nonet_mode_get_type (void);

typedef struct
{
  NonetMode mode;
  int cell;
  int just_typed;   /* where Backspace returns to, or NONET_NO_CELL */
  gboolean wrapped; /* typing has just begun a new row, so Enter has nothing to do */
} NonetCursor;

/* Returns: a cursor that an arrow, a click or a change of mode has put on @cell. */
NonetCursor nonet_cursor_at (NonetMode mode, int cell);

/* These return where the key leaves the cursor. This one moves within the edges. */
NonetCursor nonet_cursor_move (NonetCursor cursor, int rows, int columns);

/* Types a digit, or a blank for 0. */
NonetCursor nonet_cursor_type (NonetCursor cursor, NonetPuzzle *puzzle, int digit);

NonetCursor nonet_cursor_enter (NonetCursor cursor);
NonetCursor nonet_cursor_backspace (NonetCursor cursor, NonetPuzzle *puzzle);
NonetCursor nonet_cursor_delete (NonetCursor cursor, NonetPuzzle *puzzle);

/* Returns: the cell after the last clue if the clues stop short of the last row, as they do while
 * someone is copying them, or else NONET_NO_CELL. */
int nonet_find_where_typing_stopped (const NonetGrid *clues);
