#include "nonet-layout.h"

#include "nonet-fault.h"

#include <glib/gi18n-lib.h>

#define MAX_PITCH 4
#define MAX_BOX_GAP 6

/* ---- Spaces for blanks ---- */

typedef struct
{
  guint64 digits; /* the columns of text in which any row has a digit */
  guint64 walls;
  int width; /* of every row, or the most there can be if they differ */
} Ruler;

static guint64
columns_between (int first, int end)
{
  guint64 below_end = end >= 64 ? G_MAXUINT64 : ((guint64) 1 << end) - 1;

  return below_end >> first << first;
}

/* Returns: the columns that the cells would have, or 0 if digits or walls rule that out. */
static guint64
try_spacing (const Ruler *ruler, int start, int pitch, int box_gap)
{
  guint64 columns = 0;
  int box_pitch = 3 * pitch + box_gap;

  if (start + 2 * box_pitch + 2 * pitch >= ruler->width)
    return 0;
  for (int box = 0; box < 3; box++)
    {
      int first = start + box * box_pitch;
      int end = first + 2 * pitch + 1;

      if (ruler->walls & columns_between (first, end))
        return 0;
      if (ruler->walls != 0 && box < 2 &&
          !(ruler->walls & columns_between (end, first + box_pitch)))
        return 0;
      for (int column = first; column < end; column += pitch)
        columns |= (guint64) 1 << column;
    }
  return (ruler->digits & ~columns) == 0 ? columns : 0;
}

/* Returns: a bit for each of the nine @columns that has one of @digits. */
static guint
gather (guint64 digits, guint64 columns)
{
  guint cells = 0;

  for (int cell = 0; columns != 0; columns &= columns - 1, cell++)
    cells |= (guint) (digits >> __builtin_ctzll (columns) & 1) << cell;
  return cells;
}

/* Returns: the columns of the cells, or 0 unless all the spacings that fit mean the same. */
static guint64
find_spacing (const Ruler *ruler)
{
  guint64 found = 0;

  for (int start = 0; start <= __builtin_ctzll (ruler->digits); start++)
    for (int pitch = 1; pitch <= MAX_PITCH; pitch++)
      for (int box_gap = 0; box_gap <= MAX_BOX_GAP; box_gap++)
        {
          guint64 columns = try_spacing (ruler, start, pitch, box_gap);

          if (columns != 0 && found != 0 &&
              gather (ruler->digits, columns) != gather (ruler->digits, found))
            return 0;
          if (columns != 0)
            found = columns;
        }
  return found;
}

/* Whether blanks are spaces here, or were before something removed them. */
static gboolean
is_sparse (const NonetRow *rows, int n_rows)
{
  int n_short = 0;
  gboolean has_spaces = FALSE;

  for (int i = 0; i < n_rows; i++)
    {
      if (!rows[i].is_bare)
        return FALSE;
      n_short += rows[i].n_cells < NONET_SIZE;
      has_spaces |= rows[i].width > rows[i].n_cells + __builtin_popcountll (rows[i].wall_columns);
    }
  return has_spaces && n_short >= 3;
}

/* Among rows that are padded to one width, a longer or shorter one has slipped. */
static gboolean
has_odd_width (const NonetRow rows[NONET_SIZE])
{
  int n_like_first = 0;
  int n_like_last = 0;

  for (int i = 0; i < NONET_SIZE; i++)
    {
      n_like_first += rows[i].width == rows[0].width;
      n_like_last += rows[i].width == rows[NONET_SIZE - 1].width;
    }
  return MAX (n_like_first, n_like_last) == NONET_SIZE - 1;
}

static gboolean
read_sparse (const NonetRow rows[NONET_SIZE], NonetWrittenCell *cells)
{
  Ruler ruler = { .walls = rows[0].wall_columns, .width = rows[0].width };
  guint64 previous = 0;
  gboolean has_holes = FALSE;

  for (int i = 0; i < NONET_SIZE; i++)
    {
      if (rows[i].wall_columns != ruler.walls || rows[i].has_label != rows[0].has_label)
        return FALSE;
      if (rows[i].width != rows[0].width)
        ruler.width = NONET_ROW_MAX_WIDTH;
      /* Rows whose spaces were squeezed out all start alike, each within the longest. */
      has_holes |= (rows[i].digit_columns & ~previous) && (previous & ~rows[i].digit_columns);
      previous = rows[i].digit_columns;
      ruler.digits |= previous;
    }

  /* Rows of just nine characters leave no doubt, however many columns are empty. */
  gboolean shows_columns = ruler.width == NONET_SIZE || __builtin_popcountll (ruler.digits) >= 8;

  if (ruler.digits == 0 || has_odd_width (rows) ||
      (ruler.walls == 0 && !(has_holes && shows_columns)))
    return FALSE;

  guint64 columns = find_spacing (&ruler);

  for (int i = 0; i < NONET_SIZE && columns != 0; i++)
    {
      guint filled = gather (rows[i].digit_columns, columns);

      for (int column = 0, next = 0; column < NONET_SIZE; column++)
        cells[nonet_cell_at (i, column)] = filled >> column & 1 ? rows[i].cells[next++] : 0;
    }
  return columns != 0;
}

/* ---- Labels and padding ---- */

/* Picks nine of @n_items columns, leaving out only unused ones: those between nine that are used,
 * or those outside nine in a row whose ends are used.
 * @used: a bit per item. Returns: a bit per item picked, or 0 if there is doubt. */
static guint32
pick_nine (guint32 used, int n_items)
{
  const guint32 nine = (1U << NONET_SIZE) - 1;

  if (n_items == NONET_SIZE)
    return nine;
  if (__builtin_popcount (used) == NONET_SIZE)
    return used;
  if (used != 0 && g_bit_storage (used >> __builtin_ctz (used)) == NONET_SIZE)
    return nine << __builtin_ctz (used);
  return 0;
}

/* Whether @column numbers the rows, from 0 or 1, or names every one of them. */
static gboolean
is_label_column (const NonetRow rows[NONET_SIZE], int column)
{
  int first = rows[0].cells[column] == 0 ? 0 : 1;
  int n_numbers = 0;
  int n_names = 0;

  for (int i = 0; i < NONET_SIZE; i++)
    {
      NonetWrittenCell cell = rows[i].cells[column];

      n_numbers += cell == (first + i == 0 ? 0 : nonet_digit_bit (first + i));
      n_names +=
          cell == NONET_WRITTEN_BAD || cell == (nonet_digit_bit (i + 1) | NONET_WRITTEN_GROUP);
    }
  return n_numbers == NONET_SIZE || n_names == NONET_SIZE;
}

/* For rows of equal length. Returns: a bit for each column that holds cells, or 0. */
static guint32
pick_columns (const NonetRow rows[NONET_SIZE], gboolean *has_labels)
{
  int first = 0;
  int end = rows[0].n_cells;
  guint32 used = 0;

  if (end < NONET_SIZE || end > NONET_ROW_MAX_CELLS)
    return 0;
  for (int i = 0; i < NONET_SIZE; i++)
    for (int column = 0; column < end; column++)
      used |= (guint32) (rows[i].cells[column] != NONET_WRITTEN_ABSENT) << column;

  if (end > NONET_SIZE && used != 0)
    {
      int left = __builtin_ctz (used);
      int right = (int) g_bit_storage (used) - 1;

      if (end - left > NONET_SIZE && is_label_column (rows, left))
        first = left + 1;
      if (right - first >= NONET_SIZE && is_label_column (rows, right))
        end = right;
      *has_labels = first > 0 || end < rows[0].n_cells;
    }
  return pick_nine ((used & ((1U << end) - 1)) >> first, end - first) << first;
}

static gboolean
read_columns (const NonetRow rows[NONET_SIZE], NonetWrittenCell *cells, gboolean *has_labels)
{
  for (int i = 1; i < NONET_SIZE; i++)
    if (rows[i].n_cells != rows[0].n_cells)
      return FALSE;

  guint32 columns = pick_columns (rows, has_labels);

  for (int i = 0, cell = 0; i < NONET_SIZE; i++)
    for (guint32 rest = columns; rest != 0; rest &= rest - 1)
      cells[cell++] = rows[i].cells[__builtin_ctz (rest)] & ~NONET_WRITTEN_ABSENT;
  return columns != 0;
}

/* ---- Grids ---- */

/* A stray “12” among clues and blanks is a slip, not two notes. */
static gboolean
has_pencil_marks (const NonetWrittenCell *cells, const NonetRow *row)
{
  int n_groups = 0;
  gboolean has_blank = FALSE;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      if (cells[cell] & (NONET_WRITTEN_ENTRY | NONET_WRITTEN_NOTES))
        return TRUE;
      n_groups += nonet_digits_count (cells[cell] & NONET_ALL_DIGITS) > 1;
      has_blank |= (cells[cell] & NONET_ALL_DIGITS) == 0;
    }
  return n_groups >= NONET_SIZE || (row->delimiter == '\0' && n_groups >= 2 && !has_blank);
}

static NonetFormatId
name_format (const NonetRow *row, gboolean has_marks)
{
  if (row->delimiter == '\t')
    return NONET_FORMAT_TSV;
  if (row->delimiter == ',' || row->delimiter == ';')
    return NONET_FORMAT_CSV;
  if (has_marks)
    return row->has_walls ? NONET_FORMAT_PENCILMARKS : NONET_FORMAT_SDX;
  if (row->is_spaced || row->delimiter != '\0')
    return NONET_FORMAT_GRID;
  return row->has_walls || row->blank == 'X' ? NONET_FORMAT_SS : NONET_FORMAT_SDK;
}

gboolean
nonet_layout_read (const NonetRow rows[NONET_SIZE], NonetTextGrid *grid, GError **error)
{
  NonetWrittenCell cells[NONET_N_CELLS];

  *grid = (NonetTextGrid){ .has_labels = rows[0].has_label, .in_star_frame = rows[0].after_star };
  if (!(is_sparse (rows, NONET_SIZE) ? read_sparse (rows, cells)
                                     : read_columns (rows, cells, &grid->has_labels)))
    {
      grid->record.line = nonet_layout_explain (rows, NONET_SIZE, error);
      return FALSE;
    }

  gboolean has_marks = has_pencil_marks (cells, &rows[0]);

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (cells[cell] & (NONET_WRITTEN_BAD | (has_marks ? 0 : NONET_WRITTEN_GROUP)))
      {
        grid->record.line = rows[nonet_cell_row (cell)].line;
        return nonet_fault_digit (error, rows[nonet_cell_row (cell)].suspect, -1);
      }
  grid->record = (NonetRecord){ nonet_written_cells_to_puzzle (cells),
                                .format = name_format (&rows[0], has_marks), .line = rows[0].line };
  return TRUE;
}

/* Returns: the length that more than half of the rows have, or else nine. */
static int
usual_length (const NonetRow *rows, int n_rows)
{
  for (int i = 0; i < MIN (n_rows, NONET_SIZE); i++)
    {
      int count = 0;

      for (int other = 0; other < n_rows; other++)
        count += rows[other].n_cells == rows[i].n_cells;
      if (count * 2 > n_rows)
        return rows[i].n_cells;
    }
  return NONET_SIZE;
}

guint64
nonet_layout_explain (const NonetRow *rows, int n_rows, GError **error)
{
  int usual = usual_length (rows, n_rows);
  /* Rows that all have a label or two are not too long. */
  int expected = usual > NONET_SIZE && usual <= NONET_SIZE + 2 ? usual : NONET_SIZE;

  if (usual != NONET_SIZE && usual >= 4 && n_rows != NONET_SIZE && n_rows % usual == 0 &&
      expected == NONET_SIZE)
    {
      nonet_fault_grid_size (error, usual);
      return rows[0].line;
    }
  if (is_sparse (rows, n_rows))
    {
      nonet_fault (error, _ ("The blanks cannot be placed: write a dot or a zero for each"));
      return rows[0].line;
    }
  for (int i = 0; i < n_rows; i++)
    if (rows[i].n_cells != expected && (n_rows <= NONET_SIZE || rows[i].n_cells > 4 || usual <= 4))
      {
        nonet_fault_row_length (
            error, rows[i].n_cells - (rows[i].n_cells == NONET_SIZE || rows[i].n_cells > expected
                                          ? expected - NONET_SIZE
                                          : 0));
        return rows[i].line;
      }
  if (n_rows == NONET_SIZE)
    nonet_fault_row_length (error, usual);
  else
    nonet_fault_row_count (error, n_rows);
  return rows[0].line;
}
