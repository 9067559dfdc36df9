/* One line of text, seen as a row of a grid. Whether it is one, and which of its cells are labels
 * or padding, only its neighbours can tell: see nonet-row-block.h and nonet-layout.h. */

#pragma once

#include "nonet-written-cell.h"

#define NONET_ROW_MAX_CELLS 20
#define NONET_ROW_MAX_WIDTH 64

typedef enum
{
  NONET_ROW_EMPTY,
  NONET_ROW_RULE,
  NONET_ROW_TEXT,
  NONET_ROW_CELLS,
} NonetRowKind;

typedef struct
{
  guint64 line;
  int gap; /* how far it is set apart from the row before; the block sets it */

  int n_cells;   /* only the first NONET_ROW_MAX_CELLS are kept */
  int n_written; /* of those that are kept, how many are not absent */
  NonetWrittenCell cells[NONET_ROW_MAX_CELLS];
  gboolean is_filled; /* one of them is more than a blank */
  char suspect[12];   /* the text of the first cell that is bad or a group */

  char delimiter; /* what ends each field, or 0 if the cells are packed or spaced */
  char blank;     /* how it writes a blank: a space for nothing, 0 if it has none */
  guint8 is_spaced : 1;
  guint8 has_label : 1;
  guint8 has_walls : 1;
  guint8 after_star : 1; /* it follows a rule like Simple Sudoku's “*---*”; the block sets it */
  guint8 may_be_rule : 1; /* it has no digit, and its blanks also serve to draw or pad */

  /* For a row of only digits, spaces and walls: a bit per column of text. */
  guint8 is_bare : 1;
  guint8 width;
  guint64 digit_columns;
  guint64 wall_columns;
} NonetRow;

/* @text has been folded. @row is filled for NONET_ROW_CELLS. */
NonetRowKind nonet_row_parse (const char *text, NonetRow *row);

/* Whether it counts the columns, from 0 or 1. A true row may do so too. */
gboolean nonet_row_is_sequence (const NonetRow *row);

/* Whether the two are written the same way. */
gboolean nonet_rows_look_alike (const NonetRow *a, const NonetRow *b);
