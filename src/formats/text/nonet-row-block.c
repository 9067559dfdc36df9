#include "nonet-row-block.h"

#include <glib/gi18n-lib.h>

/* An empty line sets rows further apart than any number of rules. */
#define RULE_GAP 1
#define EMPTY_GAP 16
#define MAX_GAP 255

/* Nine rows, with headings and labels round them. */
#define MAX_WINDOW 20

/* Grids with nothing between them wait for the end of their block, up to this many rows. */
#define MAX_ROWS (NONET_SIZE * 5000)

/* Between the two parts of a grid: a title or two, with an empty row on either side. */
#define MAX_BREAK 4

/* A date may have a field for each part. */
#define N_DATE_FIELDS 3

static int
widest_gap (const NonetRow *rows, int n_rows)
{
  int widest = 0;

  for (int i = 1; i < n_rows; i++)
    widest = MAX (widest, rows[i].gap);
  return widest;
}

/* ---- One grid ---- */

/* Whether the first of nine rows is an id, or only numbers the columns, so that a row is missing.
 */
static gboolean
starts_with_heading (const NonetRow rows[NONET_SIZE])
{
  if (rows[0].has_label && !rows[1].has_label && !rows[2].has_label)
    return TRUE;
  if (!nonet_row_is_sequence (&rows[0]))
    return FALSE;
  if (!nonet_rows_look_alike (&rows[0], &rows[1]) || rows[0].suspect[0] != '\0')
    return TRUE;
  /* The corner above a column of row numbers. */
  if (rows[0].cells[0] == NONET_WRITTEN_ABSENT && rows[1].cells[0] != NONET_WRITTEN_ABSENT)
    return TRUE;
  if (rows[1].gap <= rows[2].gap && rows[0].delimiter != '\t')
    return FALSE;

  /* A Markdown table sets its first line apart either way. A heading repeats digits below it. */
  for (int i = 1; i < NONET_SIZE; i++)
    for (int column = 0; column < MIN (rows[0].n_cells, NONET_ROW_MAX_CELLS); column++)
      if (rows[i].cells[column] & rows[0].cells[column] & NONET_ALL_DIGITS)
        return TRUE;
  return FALSE;
}

#define IMPOSSIBLE 1000

/* A spreadsheet's empty row. */
static gboolean
is_padding (const NonetRow *row)
{
  return row->may_be_rule && row->delimiter != '\0';
}

/* Whether @row is written like @model, and so is a row of a grid, even if it is a damaged one. */
static gboolean
is_kin (const NonetRow *row, const NonetRow *model)
{

  /* A number in the corner of a spreadsheet is a title. */
  if (row->delimiter != '\0' && row < model && row->n_written == 1 &&
      (row->cells[0] & (NONET_WRITTEN_BAD | NONET_WRITTEN_GROUP)))
    return FALSE;
  /* So is a number above a full grid, though neither has a blank to tell them apart. */
  if (row < model && row->is_bare && row->width <= 3 && model->n_cells == NONET_SIZE)
    return FALSE;
  if (nonet_rows_look_alike (row, model))
    return TRUE;
  return row->n_cells >= 6 && row->delimiter == model->delimiter &&
         row->has_walls == model->has_walls && row->has_label == model->has_label &&
         row->is_spaced == model->is_spaced &&
         (row->blank == model->blank || row->blank == '\0' || model->blank == '\0');
}

/* Returns: how bold it is to leave out @row, next to a grid whose rows are like @model. */
static int
cost_of_dropping (const NonetRow *row, const NonetRow *model)
{
  if (nonet_row_is_sequence (row))
    return 0;
  if (!is_kin (row, model))
    return row->n_cells < NONET_SIZE ? IMPOSSIBLE / 5 : IMPOSSIBLE / 4;
  return is_padding (row) ? 1 : IMPOSSIBLE;
}

/* Finds nine rows in a row with only headings, numbers or padding round them. */
static gboolean
read_window (const NonetRow *rows, int n_rows, NonetTextGrid *grid)
{
  int best = IMPOSSIBLE;
  gboolean is_tied = FALSE;

  for (int first = 0; first + NONET_SIZE <= n_rows; first++)
    {
      NonetTextGrid candidate;
      int cost = 0;

      for (int i = 0; i < n_rows; i++)
        if (i < first || i >= first + NONET_SIZE)
          cost += cost_of_dropping (&rows[i], &rows[first + NONET_SIZE / 2]);
      if (cost > best || cost >= IMPOSSIBLE || starts_with_heading (rows + first) ||
          !nonet_layout_read (rows + first, &candidate, NULL))
        continue;
      is_tied = cost == best;
      best = cost;
      *grid = candidate;
    }
  return best < IMPOSSIBLE && !is_tied;
}

/* Spreadsheets leave empty rows between the boxes. */
static gboolean
read_without_spacers (const NonetRow *rows, int n_rows, NonetTextGrid *grid)
{
  NonetRow picked[NONET_SIZE];
  guint32 used = 0;

  for (int i = 0; i < n_rows; i++)
    used |= (guint32) !is_padding (&rows[i]) << i;
  if (__builtin_popcount (used) != NONET_SIZE)
    return FALSE;
  for (int i = 0; used != 0; used &= used - 1)
    picked[i++] = rows[__builtin_ctz (used)];
  return !starts_with_heading (picked) && nonet_layout_read (picked, grid, NULL);
}

/* Whether @grid owes an outer row to the empty fields at an end of its @rows. */
static gboolean
has_open_edge (const NonetTextGrid *grid, const NonetRow *rows, int n_rows)
{
  static const guint8 empty[NONET_SIZE];
  const guint8 *cells = grid->record.puzzle.givens.cells;

  return (is_padding (&rows[0]) && memcmp (cells, empty, NONET_SIZE) == 0) ||
         (is_padding (&rows[n_rows - 1]) &&
          memcmp (cells + NONET_N_CELLS - NONET_SIZE, empty, NONET_SIZE) == 0);
}

static gboolean
is_break (guint64 line_above, guint64 line_below)
{
  return line_above != 0 && line_below > line_above + 1 && line_below <= line_above + 1 + MAX_BREAK;
}

static void
note_open_columns (NonetRowBlock *self, const NonetRow *rows, int n_rows)
{
  memset (self->open_columns, 0, sizeof self->open_columns);
  for (int i = 0; i < n_rows; i++)
    if (!nonet_row_is_sequence (&rows[i]))
      for (int column = 0; column < MIN (rows[i].n_cells, NONET_ROW_MAX_CELLS); column++)
        self->open_columns[column] |= rows[i].cells[column];
}

/* A row that repeats a digit of one of the grid's columns was never a part of it. */
static gboolean
loose_row_fits (const NonetRowBlock *self)
{
  for (int column = 0; column < MIN (self->loose.n_cells, NONET_ROW_MAX_CELLS); column++)
    if (self->loose.cells[column] & self->open_columns[column] & NONET_ALL_DIGITS)
      return FALSE;
  return TRUE;
}

static void
report_broken (NonetRowBlock *self, guint64 line)
{
  self->n_scrap_cells = 0;
  nonet_fault (nonet_record_builder_bad_line (self->builder, line),
               _ ("The rows of a grid are broken by other text"));
}

static gboolean
try_grid (NonetRowBlock *self, const NonetRow *rows, int n_rows)
{
  NonetTextGrid grid;

  if (n_rows < NONET_SIZE || n_rows > MAX_WINDOW ||
      !(read_window (rows, n_rows, &grid) || read_without_spacers (rows, n_rows, &grid)))
    return FALSE;

  gboolean is_open = has_open_edge (&grid, rows, n_rows);

  grid.has_labels |= n_rows > NONET_SIZE;
  if (is_open)
    note_open_columns (self, rows, n_rows);
  if (is_open && is_break (self->loose_line, rows[0].line) && loose_row_fits (self))
    report_broken (self, self->loose_line);
  else
    nonet_record_builder_add_grid (self->builder, &grid);
  self->grid_line = grid.record.line;
  self->open_end_line = is_open ? rows[n_rows - 1].line : 0;
  return TRUE;
}

/* ---- Faults ---- */

/* A year or a phone number in a text is no attempt at a grid. */
static gboolean
looks_like_grid (const NonetRow *rows, int n_rows)
{
  int n_long = 0;

  for (int i = 0; i < n_rows; i++)
    {
      const NonetRow *row = &rows[i];

      if (row->may_be_rule)
        continue;
      if (row->n_cells == NONET_SIZE && row->suspect[0] == '\0' && !row->has_label &&
          (row->is_spaced || row->has_walls || row->blank == '.') && !nonet_row_is_sequence (row))
        return TRUE;
      n_long += row->n_cells >= 4 || (row->is_bare && row->width > 4);
    }
  return n_long >= 4;
}

/* Whether a lone row is what remains of a line of 81 cells. */
static gboolean
is_cut_line (NonetRowBlock *self, const NonetRow *row)
{
  if (nonet_record_builder_follows_list (self->builder, row->line))
    return row->n_cells > 4 && row->is_filled;
  return row->n_cells > 16 && row->blank == '.' && !row->is_spaced && row->suspect[0] == '\0' &&
         row->is_filled;
}

/* Whether the first row is a number or a heading, and the fault lies in the rest. */
static gboolean
starts_with_label (const NonetRow *rows, int n_rows)
{
  if ((n_rows == NONET_SIZE + 1 || n_rows == NONET_SIZE + 2) && nonet_row_is_sequence (&rows[0]))
    return TRUE;
  return n_rows >= 4 && rows[0].n_cells <= 2 && rows[1].n_cells > 2 && !is_kin (&rows[0], &rows[1]);
}

/* A word among sparse rows passes for text, and leaves two halves of a grid.
 * Returns: whether @rows and those just before them are most of one. */
static gboolean
add_scraps (NonetRowBlock *self, const NonetRow *rows, int n_rows)
{
  if (self->n_scrap_cells == 0 || rows[0].line < self->scraps_last_line ||
      rows[0].line > self->scraps_last_line + 5)
    {
      self->scraps_first_line = rows[0].line;
      self->n_scrap_cells = 0;
    }
  self->scraps_last_line = rows[n_rows - 1].line;
  for (int i = 0; i < n_rows; i++)
    if (rows[i].is_filled && rows[i].suspect[0] == '\0' && !nonet_row_is_sequence (&rows[i]) &&
        (rows[i].delimiter != '\0' ||
         (rows[i].is_bare && rows[i].width >= NONET_SIZE && rows[i].width > rows[i].n_cells + 1)))
      self->n_scrap_cells += rows[i].n_written;
  return self->n_scrap_cells > NONET_SIZE && self->scraps_last_line - self->scraps_first_line >= 5;
}

/* Whether @row has just a number or two, or a date. */
static gboolean
is_caption (const NonetRow *row)
{
  int first = 0, end = MIN (row->n_cells, NONET_ROW_MAX_CELLS);

  while (first < end && row->cells[first] == NONET_WRITTEN_ABSENT)
    first++;
  while (end > first && row->cells[end - 1] == NONET_WRITTEN_ABSENT)
    end--;
  return row->n_written < N_DATE_FIELDS || end - first == N_DATE_FIELDS;
}

/* Counts repeat a digit, and the numbers of columns or boxes run up from 1 or down to it. */
static gboolean
is_tally_or_numbering (const NonetRow *row)
{
  guint seen = 0, last = 0;
  gboolean rises = TRUE, falls = TRUE;

  for (int i = 0; i < MIN (row->n_cells, NONET_ROW_MAX_CELLS); i++)
    {
      guint digit = row->cells[i] & NONET_ALL_DIGITS;

      if (digit == 0)
        continue;
      if (seen & digit)
        return TRUE;
      rises &= last == 0 || digit == last << 1;
      falls &= last == 0 || digit == last >> 1;
      seen |= digit;
      last = digit;
    }
  return (rises || falls) && (seen & nonet_digit_bit (1));
}

/* In doubt it is not, or a whole grid would be refused for what stands beside it. */
static gboolean
is_row_of_clues (const NonetRow *row)
{
  return row->delimiter != '\0' && row->n_cells >= NONET_SIZE && row->is_filled &&
         row->suspect[0] == '\0' && !is_caption (row) && !is_tally_or_numbering (row);
}

/* Takes @rows that make no grid. Returns: whether they are the end of the one before them. */
static gboolean
add_loose_rows (NonetRowBlock *self, const NonetRow *rows, int n_rows)
{
  int last = n_rows - 1;

  while (last >= 0 && !is_row_of_clues (&rows[last]))
    last--;
  if (last < 0)
    return FALSE;
  self->loose = rows[last];
  self->loose_line = rows[n_rows - 1].line;
  return is_break (self->open_end_line, rows[0].line) && loose_row_fits (self) &&
         nonet_record_builder_withdraw (self->builder, self->grid_line);
}

static void
report (NonetRowBlock *self, const NonetRow *rows, int n_rows)
{
  if (starts_with_label (rows, n_rows))
    {
      rows++;
      n_rows--;
    }
  GError *error = NULL;
  NonetTextGrid grid = { .record.line = rows[0].line };

  if (n_rows == 1 && is_cut_line (self, &rows[0]))
    nonet_fault_cell_count (&error, rows[0].n_cells);
  else if (!looks_like_grid (rows, n_rows))
    {
      if (!rows[0].may_be_rule)
        self->builder->results->losses |= NONET_LOSS_COMMENTS;
      if (add_loose_rows (self, rows, n_rows))
        report_broken (self, self->grid_line);
      else if (add_scraps (self, rows, n_rows))
        report_broken (self, self->scraps_first_line);
      return;
    }
  else if (n_rows == NONET_SIZE && starts_with_heading (rows))
    nonet_fault_row_count (&error, NONET_SIZE - 1);
  else if (n_rows == NONET_SIZE)
    nonet_layout_read (rows, &grid, &error);
  else
    grid.record.line = nonet_layout_explain (rows, n_rows, &error);

  if (error == NULL)
    nonet_fault_row_count (&error, n_rows);
  g_propagate_error (nonet_record_builder_bad_line (self->builder, grid.record.line), error);
}

/* ---- Several grids ---- */

/* Whether the gaps agree that a grid starts at every ninth row. */
static gboolean
is_regular (const NonetRow *rows, int n_rows)
{
  gboolean has_bands = TRUE;

  if (n_rows % NONET_SIZE != 0)
    return FALSE;
  for (int i = 3; i < n_rows; i += 3)
    has_bands &= rows[i].gap > rows[1].gap;
  for (int i = 1; i < n_rows; i++)
    {
      int start = MAX (i / NONET_SIZE, 1) * NONET_SIZE;

      if (i % 3 != 0 && rows[i].gap != rows[1].gap)
        return FALSE;
      if (start < n_rows && rows[i].gap >= EMPTY_GAP && rows[i].gap > rows[start].gap)
        return FALSE;
      /* Bands of three show that an odd row is a damaged one, and no heading. */
      if (!has_bands && !nonet_rows_look_alike (&rows[i], &rows[i - i % NONET_SIZE]))
        return FALSE;
    }
  return TRUE;
}

/* Spreadsheets leave an empty row between grids. */
static gboolean
has_spacers (const NonetRow *rows, int n_rows)
{
  for (int i = NONET_SIZE; i < n_rows; i += NONET_SIZE + 1)
    if (!is_padding (&rows[i]))
      return FALSE;
  return n_rows % (NONET_SIZE + 1) == NONET_SIZE;
}

/* The rule under the first line of a Markdown table does not end a grid. */
static gboolean
is_overlong_table (const NonetRow *rows, int n_rows)
{
  return n_rows == NONET_SIZE + 1 && rows[0].delimiter == '|' && rows[1].gap == RULE_GAP &&
         nonet_rows_look_alike (&rows[0], &rows[1]) && rows[0].suspect[0] == '\0' &&
         !is_padding (&rows[0]);
}

static gboolean
has_usual_length (const NonetRow *row)
{
  return row->n_cells >= NONET_SIZE - 1 && row->n_cells <= NONET_SIZE + 2;
}

static void read_rows (NonetRowBlock *self, const NonetRow *rows, int n_rows);

/* Cuts at the widest gaps, round each part that is nearly a grid's length. Shorter parts are
 * bands, and stay together. Returns: whether there was such a place. */
static gboolean
divide (NonetRowBlock *self, const NonetRow *rows, int n_rows)
{
  int widest = widest_gap (rows, n_rows);
  int done = 0;

  for (int start = 0, end = 1; end <= n_rows && widest > 0; end++)
    {
      if (end < n_rows && rows[end].gap < widest)
        continue;
      if (end - start >= NONET_SIZE - 2 && (n_rows > NONET_SIZE + 1 || end - start >= NONET_SIZE))
        {
          read_rows (self, rows + done, start - done);
          read_rows (self, rows + start, end - start);
          done = end;
        }
      start = end;
    }
  if (done > 0)
    read_rows (self, rows + done, n_rows - done);
  return done > 0;
}

static void
read_rows (NonetRowBlock *self, const NonetRow *rows, int n_rows)
{
  if (n_rows == 0 || try_grid (self, rows, n_rows))
    return;

  if (n_rows > NONET_SIZE &&
      (has_usual_length (&rows[0]) || has_usual_length (&rows[NONET_SIZE])) &&
      (is_regular (rows, n_rows) || has_spacers (rows, n_rows)))
    {
      int stride = has_spacers (rows, n_rows) ? NONET_SIZE + 1 : NONET_SIZE;

      for (int first = 0; first < n_rows; first += stride)
        read_rows (self, rows + first, NONET_SIZE);
    }
  else if (is_overlong_table (rows, n_rows) || !divide (self, rows, n_rows))
    report (self, rows, n_rows);
}

/* ---- Adding rows ---- */

static gboolean
is_rule (NonetRowBlock *self, const NonetRow *row)
{
  return row->may_be_rule && (row->blank != self->blank || row->delimiter != self->delimiter);
}

static int
widen (int gap, int more)
{
  return MIN (gap + more, MAX_GAP);
}

/* Turns into gaps the rows that only looked like empty ones. */
static void
remove_rules (NonetRowBlock *self)
{
  NonetRow *rows = (NonetRow *) self->rows->data;
  guint n_kept = 0;
  int gap = 0;

  for (guint i = 0; i < self->rows->len; i++)
    {
      gap = widen (gap, rows[i].gap);
      if (is_rule (self, &rows[i]))
        gap = widen (gap, RULE_GAP);
      else
        {
          rows[n_kept] = rows[i];
          rows[n_kept++].gap = gap;
          gap = 0;
        }
    }
  self->gap = widen (self->gap, gap);
  g_array_set_size (self->rows, n_kept);
}

static void
forget_rows (NonetRowBlock *self)
{
  g_array_set_size (self->rows, 0);
  self->blank = '\0';
}

/* Whether the rows so far are one grid, and @next plainly starts something else. */
static gboolean
try_grid_before (NonetRowBlock *self, const NonetRow *next)
{
  const NonetRow *rows = (const NonetRow *) self->rows->data;
  int n_rows = (int) self->rows->len;

  if (n_rows < NONET_SIZE || n_rows > MAX_WINDOW || (next->may_be_rule && self->blank == '\0'))
    return FALSE;

  const NonetRow *model = &rows[n_rows - NONET_SIZE / 2];
  gboolean is_apart = self->gap > widest_gap (rows, n_rows);
  gboolean is_unlike =
      next->n_cells < 5 ? self->blank != ' ' : !nonet_rows_look_alike (next, model);

  /* After a heading, the next row is the ninth, however odd it looks. */
  if (n_rows == NONET_SIZE && nonet_row_is_sequence (&rows[0]) && !is_apart)
    return FALSE;
  if (self->blank == '\0')
    for (int i = 0; i < n_rows; i++)
      if (rows[i].may_be_rule)
        return FALSE;
  return (is_apart || is_unlike) && try_grid (self, rows, n_rows);
}

static void
add_row (NonetRowBlock *self, const NonetRow *row)
{
  gboolean is_number = row->n_cells < 5 && !row->may_be_rule && !row->has_walls;

  if (self->blank != '\0' && is_rule (self, row))
    {
      self->gap = widen (self->gap, row->blank == ' ' && !row->has_walls ? EMPTY_GAP : RULE_GAP);
      return;
    }

  if (try_grid_before (self, row))
    forget_rows (self);
  else if (self->rows->len >= MAX_ROWS || (is_number && self->rows->len >= NONET_SIZE - 1 &&
                                           self->blank != '\0' && self->blank != ' '))
    nonet_row_block_finish (self);

  NonetRow placed = *row;

  placed.gap = self->gap;
  placed.after_star = self->after_star;
  g_array_append_val (self->rows, placed);
  self->gap = 0;
  self->after_star = FALSE;

  /* A short number tells nothing, but a row with holes in it does. */
  if (self->blank == '\0' && row->blank != '\0' && !row->may_be_rule &&
      !nonet_row_is_sequence (row) &&
      (row->is_bare ? row->width >= 5 && row->width > row->n_cells + 1
                    : row->n_cells >= NONET_SIZE))
    {
      self->blank = row->blank;
      self->delimiter = row->delimiter;
      remove_rules (self);
    }
}

gboolean
nonet_row_block_add_line (NonetRowBlock *self, const char *cells, guint64 line)
{
  NonetRow row;
  NonetRowKind kind = cells[0] == '\0' ? NONET_ROW_EMPTY : nonet_row_parse (cells, &row);

  row.line = line;
  if (kind == NONET_ROW_RULE)
    self->after_star = strstr (cells, "*-") != NULL;
  if (kind == NONET_ROW_CELLS)
    add_row (self, &row);
  else if (kind != NONET_ROW_TEXT)
    self->gap = widen (self->gap, kind == NONET_ROW_EMPTY ? EMPTY_GAP : RULE_GAP);
  return kind != NONET_ROW_TEXT;
}

void
nonet_row_block_finish (NonetRowBlock *self)
{
  if (self->rows->len == 0)
    return;
  if (self->blank == '\0' && self->rows->len != NONET_SIZE)
    remove_rules (self);
  read_rows (self, (const NonetRow *) self->rows->data, (int) self->rows->len);
  forget_rows (self);
}
