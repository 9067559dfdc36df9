/* The cells of one sheet that hold something, and what is found in them. Rows and
 * columns count from 0. */

#pragma once

#include "nonet-results.h"
#include "nonet-written-cell.h"

#include <gio/gio.h>

/* Stands for the result of a formula that no program has worked out. */
#define NONET_SHEET_NO_RESULT "=…"

typedef struct
{
  const char *text;
  int row;
  guint16 column;
  NonetWrittenCell value : 14;
  guint16 is_taken : 1; /* by a puzzle, or by an error */
  guint16 is_visited : 1;
} NonetSheetCell;

typedef struct
{
  const char *name;
  GArray *cells; /* in reading order */
} NonetSheet;

static inline NonetSheetCell *
nonet_sheet_begin (const NonetSheet *self)
{
  return (NonetSheetCell *) self->cells->data;
}

static inline NonetSheetCell *
nonet_sheet_end (const NonetSheet *self)
{
  return nonet_sheet_begin (self) + self->cells->len;
}

/* Returns: the first cell at or behind this place, which may lie outside the sheet; or the end. */
NonetSheetCell *nonet_sheet_seek (const NonetSheet *self, int row, int column);

/* Returns: the first cell of a later row than that of @cell, or the end. */
static inline NonetSheetCell *
nonet_sheet_next_row (const NonetSheet *self, const NonetSheetCell *cell)
{
  return nonet_sheet_seek (self, cell->row + 1, 0);
}

/* Whether @cell, which may be NULL, is a digit or a written blank that nothing has taken yet. */
static inline gboolean
nonet_sheet_cell_is_free (const NonetSheetCell *cell)
{
  return cell != NULL && !cell->is_taken && cell->value <= NONET_ALL_DIGITS;
}

/* Returns: the digit in @cell, or 0. */
static inline int
nonet_sheet_cell_get_digit (const NonetSheetCell *cell)
{
  return cell->value != 0 && cell->value <= NONET_ALL_DIGITS ? nonet_digits_first (cell->value) : 0;
}

/* Returns: how many characters of @cell could be those of a puzzle. */
int nonet_sheet_cell_count_cells (const NonetSheetCell *cell);

/* Sets @error to why @cell is no digit. Returns: FALSE. */
gboolean nonet_sheet_cell_fault (const NonetSheetCell *cell, GError **error);

/* The search of one workbook. */
typedef struct
{
  NonetFormatId format;
  NonetResults *results;
  GCancellable *cancellable;
  GArray *puzzles;     /* the clues of the grids so far, whose solutions may follow */
  const char *variant; /* (nullable): what the sheet at hand says that its puzzles are */
} NonetSheetSearch;

/* Passes on @finding, and takes its error. The line of its record is the row, from 1. */
void nonet_sheet_report (const NonetSheet *self, NonetSheetSearch *search, NonetFinding *finding);

static inline gboolean
nonet_sheet_search_goes_on (const NonetSheetSearch *search)
{
  return !search->results->has_failed && !g_cancellable_is_cancelled (search->cancellable);
}
