/* Grids anywhere in a CSV table, among margins, notes and each other. The table is cut along its
 * empty rows and columns until each part is no larger than a grid with its numbering. */

#include "nonet-fields.h"
#include "nonet-paragraph.h"

#include <glib/gi18n-lib.h>

/* Nine lines, with two spacers between the boxes and one line of numbers. */
#define MAX_EXTENT (NONET_SIZE + 3)
#define MIN_CELLS 8
#define MAX_CUTS 32
#define MAX_WIDTH 40

typedef struct
{
  NonetSpan text;
  NonetWrittenCell cell;
} Field;

typedef struct
{
  GPtrArray *rows; /* each an array of fields */
  char delimiter;
  guint64 first_line;
  int width;
  gboolean has_empty_ends; /* so a short row has lost a field, and has not just been trimmed */
  GPtrArray *pieces;
} Table;

enum
{
  ROWS,
  COLUMNS,
};

typedef struct
{
  int start[2];
  int end[2];
} Area;

static int
count_fields (const Table *table, int row)
{
  return (int) ((const GArray *) table->rows->pdata[row])->len;
}

static Field
get_field (const Table *table, int row, int column)
{
  if (row < 0 || column < 0 || column >= count_fields (table, row))
    return (Field){ { "" }, NONET_WRITTEN_ABSENT };
  return g_array_index ((const GArray *) table->rows->pdata[row], Field, column);
}

static gboolean
is_cell (Field field)
{
  return field.cell <= NONET_ALL_DIGITS;
}

/* ---- Gathering the rows ---- */

static NonetWrittenCell
parse_field (NonetSpan text)
{
  char folded[32] = { 0 };

  text = nonet_span_trim (text, " \t\"");
  if (nonet_span_is_missing (text))
    return 0;
  if (text.length <= 1 || text.length >= (int) sizeof folded)
    return nonet_written_cell_parse (text);
  nonet_text_fold (memcpy (folded, text.text, text.length));
  return nonet_written_cell_parse (nonet_span (g_strdelimit (folded, ",", '.')));
}

/* Returns: FALSE for a line that is no row of such a table, or that holds a puzzle by itself. */
static gboolean
add_row (Table *table, const char *line)
{
  g_autoptr (GArray) row = g_array_new (FALSE, FALSE, sizeof (Field));
  NonetFields fields = { line, table->delimiter, .has_quoting = TRUE };
  Field field = { 0 };
  int n_cells = 0, first = 0, last = 0;

  while (nonet_fields_next (&fields, &field.text))
    {
      if (field.text.length > NONET_N_CELLS / 2 &&
          nonet_span_count (field.text, NONET_CELL_CHARACTERS) > NONET_N_CELLS / 2)
        return FALSE;
      field.cell = parse_field (field.text);
      if (is_cell (field))
        {
          first = n_cells++ == 0 ? (int) row->len : first;
          last = (int) row->len;
        }
      g_array_append_val (row, field);
    }
  if (n_cells >= NONET_N_CELLS - 2 ||
      (row->len >= NONET_N_CELLS - 3 &&
       last - first > (row->len <= NONET_N_CELLS + 3 ? 4 : 6) * NONET_SIZE))
    return FALSE;
  table->has_empty_ends |= row->len > 1 && field.cell == NONET_WRITTEN_ABSENT;
  table->width = MAX (table->width, (int) row->len);
  g_ptr_array_add (table->rows, g_steal_pointer (&row));
  return TRUE;
}

/* ---- Writing out a part ---- */

/* Returns: (transfer full) (nullable): the only text in the nearest row above that has any. */
static char *
find_title (const Table *table, const Area *area)
{
  for (int row = area->start[ROWS] - 1; row >= MAX (area->start[ROWS] - 3, 0); row--)
    {
      int n_texts = 0;
      Field title = { 0 };

      for (int column = area->start[COLUMNS] - 1; column < area->end[COLUMNS]; column++)
        if (get_field (table, row, column).cell != NONET_WRITTEN_ABSENT)
          {
            title = get_field (table, row, column);
            n_texts++;
          }
      if (n_texts == 1 && !is_cell (title))
        return g_strstrip (g_strndup (title.text.text, title.text.length));
    }
  return NULL;
}

/* Whether the first line of @area along @axis counts the others, from 0 or from 1. */
static gboolean
starts_with_count (const Table *table, const Area *area, int axis)
{
  int next = 1;

  for (int i = area->start[!axis]; i < area->end[!axis]; i++)
    {
      Field field = axis == ROWS ? get_field (table, area->start[ROWS], i)
                                 : get_field (table, i, area->start[COLUMNS]);

      if (next <= NONET_SIZE && field.cell == nonet_digit_bit (next))
        next++;
      else if (field.cell == 0 ? next > 1 : field.cell != NONET_WRITTEN_ABSENT)
        return FALSE;
    }
  return next >= NONET_SIZE;
}

/* Where empty fields are blanks, numbering and eight lines are a grid whose last line is empty.
 * If the table has no room for that, a line is missing. */
static void
include_empty_edges (const Table *table, Area *area)
{
  const int size[] = { (int) table->rows->len, table->width };
  const Area used = *area;

  for (int axis = ROWS; axis <= COLUMNS; axis++)
    if (used.end[axis] - used.start[axis] == NONET_SIZE && starts_with_count (table, &used, axis))
      area->end[axis] += area->end[axis] < size[axis] ? 1 : -1;
}

static void
add_piece (Table *table, Area *area)
{
  int n_digits = 0, n_blanks = 0, n_absent = 0, n_lines = 0;

  /* The start of a very wide part is enough to show that it is no grid. */
  area->end[COLUMNS] = MIN (area->end[COLUMNS], area->start[COLUMNS] + MAX_WIDTH);

  for (int row = area->start[ROWS]; row < area->end[ROWS]; row++)
    for (int column = area->start[COLUMNS]; column < area->end[COLUMNS]; column++)
      {
        Field field = get_field (table, row, column);

        n_digits += is_cell (field) && field.cell != 0;
        n_blanks += field.cell == 0;
        n_absent += field.cell == NONET_WRITTEN_ABSENT;
      }
  for (int axis = ROWS; axis <= COLUMNS; axis++)
    n_lines += area->end[axis] - area->start[axis] >= 4;

  /* A narrow part is a column of ratings, or a row of totals. */
  if (n_digits + n_blanks < MIN_CELLS || n_lines < 2)
    return;

  if (n_absent > n_blanks)
    include_empty_edges (table, area);

  NonetPiece *piece = nonet_pieces_add (table->pieces, table->first_line + area->start[ROWS]);
  gboolean is_trimmed = !table->has_empty_ends && table->width > MAX_EXTENT;
  int usual = count_fields (table, (area->start[ROWS] + area->end[ROWS]) / 2);
  int height = area->end[ROWS] - area->start[ROWS],
      width = area->end[COLUMNS] - area->start[COLUMNS];

  if (n_absent > n_blanks && MIN (height, width) < NONET_SIZE &&
      MIN (height, width) >= NONET_SIZE - 2)
    piece->fault = _ ("The grid’s edges are not clear: write a zero in each empty corner");
  piece->title = find_title (table, area);
  for (int row = area->start[ROWS]; row < area->end[ROWS]; row++)
    {
      GString *line = g_string_new (NULL);
      int end = area->end[COLUMNS];

      /* A row that has slipped stays too long or too short. */
      if (!is_trimmed)
        end += CLAMP (count_fields (table, row) - usual, -MAX_WIDTH, MAX_WIDTH);
      else if (n_blanks > n_absent)
        end = MIN (end, count_fields (table, row));
      for (int column = area->start[COLUMNS]; column < end; column++)
        {
          Field field = get_field (table, row, column);

          if (column > area->start[COLUMNS])
            g_string_append_c (line, table->delimiter);
          g_string_append_len (line, field.text.text, field.text.length);
        }
      g_ptr_array_add (piece->lines, g_string_free (line, FALSE));
    }
}

/* ---- Cutting ---- */

/* Returns: (transfer full): whether each line of @area along @axis has cells. */
static gboolean *
find_used (const Table *table, const Area *area, int axis)
{
  gboolean *is_used = g_new0 (gboolean, area->end[axis] - area->start[axis] + 1);

  for (int row = area->start[ROWS]; row < area->end[ROWS]; row++)
    for (int column = area->start[COLUMNS];
         column < MIN (area->end[COLUMNS], count_fields (table, row)); column++)
      is_used[(axis == ROWS ? row : column) - area->start[axis]] |=
          is_cell (get_field (table, row, column));
  return is_used;
}

/* Returns: the end of the lines from @start on that belong together. An empty line may lie within
 * a grid, so it parts only what would be too long for one. */
static int
find_end (const gboolean *is_used, int start, int n_lines)
{
  int end = start;

  for (int next = start, widest_gap = 0; next < n_lines && end - start < NONET_SIZE;)
    {
      widest_gap = MAX (widest_gap, next - end);
      while (is_used[next])
        next++;
      if (end > start && next - start > (widest_gap > 1 ? NONET_SIZE : MAX_EXTENT))
        break;
      end = next;
      while (next < n_lines && !is_used[next])
        next++;
    }

  /* Grids may touch. */
  return (end - start) % NONET_SIZE == 0 ? start + NONET_SIZE : end;
}

static void
cut (Table *table, Area area, int axis, int n_idle, int n_cuts)
{
  int n_lines = area.end[axis] - area.start[axis];

  if (n_idle == 2 || n_cuts == MAX_CUTS)
    {
      add_piece (table, &area);
      return;
    }

  /* Nine lines are those of a grid, even if the outer ones are empty. */
  if (n_lines == NONET_SIZE)
    {
      cut (table, area, !axis, n_idle + 1, n_cuts + 1);
      return;
    }

  g_autofree gboolean *is_used = find_used (table, &area, axis);

  for (int start = 0; start < n_lines; start++)
    if (is_used[start])
      {
        Area part = area;
        int end = find_end (is_used, start, n_lines);

        part.start[axis] = area.start[axis] + start;
        part.end[axis] = area.start[axis] + end;
        cut (table, part, !axis, end - start == n_lines ? n_idle + 1 : 1, n_cuts + 1);
        start = end - 1;
      }
}

/* ---- The reader ---- */

/* Returns: the delimiter, or 0 unless the line has the fields of a row but not of a whole puzzle.
 */
static char
find_delimiter (NonetSpan line)
{
  for (const char *delimiter = "\t;,"; *delimiter != '\0'; delimiter++)
    {
      int count = nonet_span_count (line, (char[]){ *delimiter, 0 });

      if (count >= NONET_SIZE - 1)
        return count != NONET_N_CELLS - 1 ? *delimiter : '\0';
    }
  return '\0';
}

/* Most tables are nothing but grids, with no row to spare. Returns: its rows, if this is one. */
static guint
count_plain_rows (NonetSource *source, char delimiter)
{
  const char delimiters[] = { delimiter, '\0' };
  g_auto (NonetParagraph) paragraph = { 0 };

  nonet_paragraph_init (&paragraph, source);
  for (char *line; (line = nonet_paragraph_peek (&paragraph)) != NULL;)
    {
      int count = nonet_text_count (line, delimiters);

      if (count == 0)
        {
          g_free (line);
          break;
        }
      nonet_paragraph_add (&paragraph, line);
      if (count != NONET_SIZE - 1 || strlen (line) > NONET_N_CELLS / 2 ||
          strpbrk (line, "[{") != NULL || strpbrk (line, NONET_CELL_CHARACTERS) == NULL)
        return 0;
    }
  return paragraph.lines->len % NONET_SIZE == 0 ? paragraph.lines->len : 0;
}

/* Whether the pieces give more than the lines do as they stand. */
static gboolean
is_better_cut (const Table *table, const NonetParagraph *paragraph)
{
  NonetTrial whole = nonet_piece_try (&(NonetPiece){ NULL, paragraph->lines, table->first_line });
  int n_puzzles = 0, n_errors = 0;

  if (whole.n_errors == 0 && whole.n_puzzles >= (int) table->pieces->len)
    return FALSE;
  for (guint i = 0; i < table->pieces->len; i++)
    {
      NonetTrial trial = nonet_piece_try (table->pieces->pdata[i]);

      n_puzzles += trial.n_puzzles;
      n_errors += trial.n_errors;
    }
  if (n_puzzles != whole.n_puzzles)
    return n_puzzles > whole.n_puzzles;
  return n_errors > whole.n_errors || (n_errors > 0 && table->width > NONET_ROW_MAX_CELLS &&
                                       table->width < NONET_N_CELLS - NONET_SIZE);
}

static gboolean
read_table (NonetParser *parser, NonetRawLine *raw)
{
  NonetSource *source = &parser->source;

  if (raw->length < NONET_SIZE - 1 || raw->n_breaks > 0 || source->line < parser->plain_until ||
      strcspn (raw->text, ",;\t\r\n") >= raw->length ||
      nonet_heading_has_puzzles (&parser->heading))
    return FALSE;

  char delimiter = find_delimiter ((NonetSpan){ raw->text, (int) raw->length });

  if (delimiter == '\0')
    return FALSE;
  parser->plain_until = source->line + count_plain_rows (source, delimiter);
  raw->text = nonet_source_get_text (source);
  if (parser->plain_until > source->line)
    return FALSE;

  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GPtrArray) pieces = nonet_pieces_new ();
  g_auto (NonetParagraph) paragraph = { 0 };
  Table table = { rows, delimiter, source->line, .pieces = pieces };

  nonet_paragraph_init (&paragraph, source);
  for (char *line; (line = nonet_paragraph_peek (&paragraph)) != NULL;)
    {
      if (strchr (line, delimiter) == NULL || strpbrk (line, "[{") != NULL ||
          !add_row (&table, line))
        {
          g_free (line);
          break;
        }
      nonet_paragraph_add (&paragraph, line);
    }
  raw->text = nonet_source_get_text (source);
  parser->plain_until = source->line + rows->len;

  cut (&table, (Area){ .end = { (int) rows->len, table.width } }, ROWS, 0, 0);
  if (pieces->len == 0 || !is_better_cut (&table, &paragraph))
    return FALSE;
  parser->results.losses |= NONET_LOSS_COMMENTS;
  nonet_paragraph_read (&paragraph, parser, pieces);
  return TRUE;
}

const NonetFormatReader nonet_reader_table = { .read_source = read_table };
