/* Digits that lie close together were meant as a grid, so they must not go without a word. */

#include "nonet-sheet-finders.h"

#include <glib/gi18n-lib.h>

/* How far apart the cells of one block may be, and how few make none. */
#define NEAR 3
#define MIN_CELLS 8
#define MIN_SIDE 4

typedef struct
{
  GPtrArray *cells;
  int top, bottom, left, right;
  int n_blanks;
} Block;

static void
visit (Block *block, NonetSheetCell *cell)
{
  if (cell->is_visited || !nonet_sheet_cell_is_free (cell))
    return;
  cell->is_visited = TRUE;
  g_ptr_array_add (block->cells, cell);
  block->top = MIN (block->top, cell->row);
  block->bottom = MAX (block->bottom, cell->row);
  block->left = MIN (block->left, cell->column);
  block->right = MAX (block->right, cell->column);
  block->n_blanks += cell->value == 0;
}

/* The clues of a puzzle in one row lie further apart than those of a grid. */
static gboolean
grow_along_row (Block *block, const NonetSheet *sheet, NonetSheetCell *first)
{
  NonetSheetCell *end = nonet_sheet_seek (sheet, first->row, first->column + NONET_N_CELLS);
  int n_free = 0;

  for (const NonetSheetCell *cell = first; cell < end; cell++)
    n_free += nonet_sheet_cell_is_free (cell) && !cell->is_visited;
  if (n_free <= NONET_SIZE + 2 || end[-1].column - first->column < NONET_N_CELLS / 2)
    return FALSE;
  end = nonet_sheet_next_row (sheet, first);
  for (NonetSheetCell *cell = first; cell < end; cell++)
    visit (block, cell);
  return TRUE;
}

static void
grow (Block *block, const NonetSheet *sheet)
{
  for (guint i = 0; i < block->cells->len; i++)
    {
      const NonetSheetCell *from = block->cells->pdata[i];

      for (int row = from->row - NEAR; row <= from->row + NEAR; row++)
        for (NonetSheetCell *cell = nonet_sheet_seek (sheet, row, from->column - NEAR);
             cell < nonet_sheet_end (sheet) && cell->row == row &&
             cell->column <= from->column + NEAR;
             cell++)
          visit (block, cell);
    }
}

/* Returns: (nullable): the first cell within the block that is no digit. */
static const NonetSheetCell *
find_bad_cell (const Block *block, const NonetSheet *sheet)
{
  for (int row = block->top; row <= block->bottom; row++)
    for (const NonetSheetCell *cell = nonet_sheet_seek (sheet, row, block->left);
         cell < nonet_sheet_end (sheet) && cell->row == row && cell->column <= block->right; cell++)
      if (cell->value > NONET_ALL_DIGITS && !cell->is_taken)
        return cell;
  return NULL;
}

static void
explain (const Block *block, const NonetSheet *sheet, NonetFinding *finding)
{
  int height = block->bottom - block->top + 1;
  int width = block->right - block->left + 1;
  gboolean has_edges = block->n_blanks >= NONET_SIZE;
  const NonetSheetCell *bad = find_bad_cell (block, sheet);

  finding->record.line = block->top + 1;
  if (height == width && ABS (height - NONET_SIZE) > 2)
    nonet_fault_grid_size (&finding->error, height);
  else if (bad != NULL)
    {
      finding->record.line = bad->row + 1;
      nonet_sheet_cell_fault (bad, &finding->error);
    }
  else if (height == 1)
    nonet_fault (&finding->error, _ ("It is not clear which 81 columns hold the puzzle"));
  else if (height > NONET_SIZE || (has_edges && height < NONET_SIZE))
    nonet_fault_row_count (&finding->error, height);
  else if (width > NONET_SIZE || (has_edges && width < NONET_SIZE))
    nonet_fault_row_length (&finding->error, width);
  else
    nonet_fault (&finding->error,
                 _ ("The grid’s edges are not clear: write a zero in each empty corner"));
}

static void
report (const Block *block, const NonetSheet *sheet, NonetSheetSearch *search)
{
  NonetFinding finding = { 0 };

  explain (block, sheet, &finding);
  nonet_sheet_report (sheet, search, &finding);
  for (guint i = 0; i < block->cells->len; i++)
    ((NonetSheetCell *) block->cells->pdata[i])->is_taken = TRUE;
}

/* Beside a puzzle in one cell, digits are its number and its rating. */
static void
pass_over_lists (NonetSheet *sheet)
{
  for (NonetSheetCell *row = nonet_sheet_begin (sheet), *end; row < nonet_sheet_end (sheet);
       row = end)
    {
      gboolean has_puzzle = FALSE;

      end = nonet_sheet_next_row (sheet, row);
      for (const NonetSheetCell *cell = row; cell < end; cell++)
        has_puzzle |= nonet_sheet_cell_count_cells (cell) > NONET_N_CELLS / 2;
      for (NonetSheetCell *cell = row; cell < end && has_puzzle; cell++)
        cell->is_visited = TRUE;
    }
}

void
nonet_sheet_find_remains (NonetSheet *sheet, NonetSheetSearch *search)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new ();

  pass_over_lists (sheet);
  for (NonetSheetCell *cell = nonet_sheet_begin (sheet);
       cell < nonet_sheet_end (sheet) && nonet_sheet_search_goes_on (search); cell++)
    {
      Block block = { cells, cell->row, cell->row, cell->column, cell->column };

      g_ptr_array_set_size (cells, 0);
      visit (&block, cell);
      if (cells->len > 0 && !grow_along_row (&block, sheet, cell))
        grow (&block, sheet);

      /* A narrow block is a column of ratings or a row of totals. */
      if (cells->len >= MIN_CELLS && block.right - block.left + 1 >= MIN_SIDE &&
          (block.bottom - block.top + 1 >= MIN_SIDE || cells->len > NONET_SIZE + 2))
        report (&block, sheet, search);
    }
}
