/* Grids that are drawn beside each other. They are cut apart at the widest gutters that leave
 * grids, or else behind every ninth cell. */

#include "nonet-paragraph.h"

#define MAX_LINES 500
#define MAX_WIDTH 2048
#define TAB_WIDTH 8
#define MAX_LABEL_WIDTH 3

/* That of “| 1 2 3 | 4 5 6 | 7 8 9 |”. */
#define USUAL_WIDTH 25

/* From this many cells on, a line is a puzzle by itself. */
#define MAX_CELLS (8 * NONET_SIZE)

/* ---- Gathering the lines ---- */

typedef enum
{
  LINE_EMPTY,
  LINE_RULE,
  LINE_NARROW, /* a row of one grid */
  LINE_WIDE,
  LINE_OTHER,
} LineKind;

static char *
fold (const char *line)
{
  char *cells = g_strdup (line);

  nonet_text_fold_cells (cells);
  return cells;
}

static gboolean
has_pencil_marks (const NonetRow *row)
{
  NonetWrittenCell all = 0;

  for (int i = 0; i < row->n_cells; i++)
    all |= row->cells[i];
  return !(all & NONET_WRITTEN_BAD) &&
         (all & (NONET_WRITTEN_GROUP | NONET_WRITTEN_NOTES | NONET_WRITTEN_ENTRY));
}

static LineKind
classify (const char *line, int *n_cells)
{
  g_autofree char *cells = fold (line);
  int length = (int) strlen (cells);
  int n_letters = 0, n_runs = 0, run = 0, longest_run = 0;
  NonetRow row;

  *n_cells = 0;
  for (const char *c = cells; *c != '\0'; c++)
    {
      run = nonet_char_is_cell (*c) ? run + 1 : 0;
      longest_run = MAX (longest_run, run);
      n_runs += run == 1;
      *n_cells += run > 0;
      n_letters += run == 0 && g_ascii_isalpha (*c);
    }

  NonetRowKind kind = nonet_row_parse (cells, &row);

  if (cells[strspn (cells, " \t")] == '\0')
    return LINE_EMPTY;
  if (kind == NONET_ROW_RULE && *n_cells != 2 * NONET_SIZE)
    return LINE_RULE;
  if (length > MAX_WIDTH || longest_run >= NONET_MIN_LINE_CELLS || n_runs >= MAX_CELLS ||
      *n_cells == NONET_N_CELLS || 2 * n_letters > *n_cells || nonet_text_is_comment (cells))
    return LINE_OTHER;
  if (kind != NONET_ROW_CELLS || row.n_cells < NONET_SIZE || row.n_cells > NONET_SIZE + 2)
    return LINE_WIDE;

  /* Three grids in groups of three look like pencil marks too. */
  if (has_pencil_marks (&row) && (row.delimiter != '\0' || nonet_text_count (cells, "|") <= 4) &&
      !(longest_run == 3 && *n_cells == 3 * NONET_SIZE))
    return LINE_NARROW;
  if (strpbrk (cells, ".0_*-xX?") == NULL && length > USUAL_WIDTH)
    return LINE_WIDE;
  return *n_cells < 2 * NONET_SIZE - 1 ? LINE_NARROW : LINE_WIDE;
}

/* Returns: FALSE if the lines are no rows of several grids. */
static gboolean
gather (NonetParagraph *paragraph)
{
  int n_rows = 0, n_wide = 0, total = 0, n_cells;
  gboolean is_even = TRUE;

  for (char *line;
       paragraph->lines->len < MAX_LINES && (line = nonet_paragraph_peek (paragraph)) != NULL;)
    {
      LineKind kind = classify (line, &n_cells);

      if (kind == LINE_OTHER || (n_rows == 0 && kind != LINE_WIDE) ||
          (n_rows >= NONET_SIZE && kind == LINE_EMPTY))
        {
          g_free (line);
          break;
        }
      nonet_paragraph_add (paragraph, line);
      if (kind == LINE_EMPTY || kind == LINE_RULE)
        continue;
      n_rows++;
      n_wide += kind == LINE_WIDE;
      total += n_cells;
      is_even &= n_cells == 3 * NONET_SIZE;

      /* One puzzle that mail has wrapped. */
      if (total == NONET_N_CELLS && n_rows <= 5 && !is_even && strchr (line, '|') == NULL &&
          strpbrk (line, ".0_*-xX?") != NULL)
        return FALSE;
    }
  return n_wide > NONET_SIZE / 2;
}

/* ---- Cutting at gutters ---- */

/* Returns: (transfer full): a character for each column of @line, with no tab and no arrow. */
static GArray *
spread (const char *line)
{
  g_autoptr (GString) text = g_string_new (line);
  GArray *columns = g_array_new (FALSE, FALSE, sizeof (gunichar));

  g_string_replace (text, "-->", "   ", 0);
  g_string_replace (text, "==>", "   ", 0);
  g_string_replace (text, "->", "  ", 0);
  g_string_replace (text, "=>", "  ", 0);
  for (const char *p = text->str; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);
      guint width = c == '\t' ? 2 * TAB_WIDTH - columns->len % TAB_WIDTH : 1;

      if (g_unichar_isspace (c) || g_utf8_strchr ("→⇒", -1, c) != NULL)
        c = ' ';
      for (; width > 0 && columns->len < 2 * MAX_WIDTH; width--)
        g_array_append_val (columns, c);
    }
  return columns;
}

typedef struct
{
  GPtrArray *lines; /* from spread() */
  guint64 first_line;
  gboolean is_used[2 * MAX_WIDTH + 1];
  int width;
} Page;

/* Returns: how many columns from @start on are empty in every line. */
static int
measure_gutter (const Page *page, int start)
{
  int end = start;

  while (end < page->width && !page->is_used[end])
    end++;
  return end - start;
}

static void
add_strip (const Page *page, GPtrArray *pieces, int start, int end)
{
  NonetPiece *piece = nonet_pieces_add (pieces, page->first_line);

  for (guint i = 0; i < page->lines->len; i++)
    {
      const GArray *line = page->lines->pdata[i];
      int length = MIN (end, (int) line->len) - start;
      char *text = length > 0 ? g_ucs4_to_utf8 (&g_array_index (line, gunichar, start), length,
                                                NULL, NULL, NULL)
                              : g_strdup ("");

      /* Spaces may be blanks, but where each cell has a wall they would be taken for padding. */
      g_ptr_array_add (piece->lines,
                       nonet_text_count (text, "|") >= NONET_SIZE - 1 ? g_strchomp (text) : text);
    }
}

/* Cuts at each gutter of @min_width or more. @narrower: (out): the widest of the others. */
static GPtrArray *
cut_at_gutters (const Page *page, int min_width, int *narrower)
{
  GPtrArray *pieces = nonet_pieces_new ();
  int start = measure_gutter (page, 0);

  *narrower = 0;
  for (int column = start; column <= page->width; column++)
    {
      int gutter = measure_gutter (page, column);

      if (gutter >= min_width || column == page->width)
        {
          if (column - start > MAX_LABEL_WIDTH)
            add_strip (page, pieces, start, column);
          start = column + gutter;
        }
      else
        *narrower = MAX (*narrower, gutter);
      column += MAX (gutter - 1, 0);
    }
  return pieces;
}

/* ---- Cutting by count ---- */

/* Returns: (transfer full): @cells in parts of nine cells, or in one part if that does not fit. */
static GPtrArray *
split_in_nines (const char *cells)
{
  GPtrArray *parts = g_ptr_array_new_with_free_func (g_free);
  const char *start = cells;
  int count = 0;

  for (const char *c = cells; *c != '\0'; c++)
    if (nonet_char_is_cell (*c) && ++count % NONET_SIZE == 0 && !g_ascii_isalnum (c[1]) &&
        !nonet_char_is_cell (c[1]))
      {
        start += strspn (start, " \t|!:,;])");
        g_ptr_array_add (parts, g_strndup (start, c + 1 - start));
        start = c + 1;
      }
  if (count != (int) parts->len * NONET_SIZE)
    {
      g_ptr_array_set_size (parts, 0);
      g_ptr_array_add (parts, g_strdup (cells));
    }
  return parts;
}

/* It cannot be told in which grid a line has slipped, so such a line goes whole to all of them. */
static GPtrArray *
cut_by_count (const NonetParagraph *paragraph)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  GPtrArray *pieces = nonet_pieces_new ();
  int n_cells;

  for (guint i = 0; i < paragraph->lines->len; i++)
    {
      g_autofree char *cells = fold (paragraph->lines->pdata[i]);
      GPtrArray *parts = split_in_nines (classify (cells, &n_cells) == LINE_RULE ? "+" : cells);

      g_ptr_array_add (rows, parts);
      while (pieces->len < parts->len)
        nonet_pieces_add (pieces, paragraph->source->line);
    }
  for (guint i = 0; i < rows->len; i++)
    for (guint k = 0; k < pieces->len; k++)
      {
        const GPtrArray *parts = rows->pdata[i];
        const char *part = parts->len == pieces->len ? parts->pdata[k]
                           : parts->len == 0         ? ""
                                                     : paragraph->lines->pdata[i];

        g_ptr_array_add (((NonetPiece *) pieces->pdata[k])->lines, g_strdup (part));
      }
  return pieces;
}

/* ---- Choosing a cut ---- */

static gboolean
has_rows (const NonetPiece *piece)
{
  int n_rows = 0, n_cells;

  for (guint i = 0; i < piece->lines->len; i++)
    n_rows += classify (piece->lines->pdata[i], &n_cells) == LINE_NARROW;
  return n_rows > NONET_SIZE / 2;
}

/* With spaces for blanks and no walls, a gutter may have swallowed a grid's empty edge. */
static gboolean
has_lost_edges (GPtrArray *pieces)
{
  gsize first_width = 0;
  gboolean differ = FALSE;

  for (guint k = 0; k < pieces->len; k++)
    {
      const NonetPiece *piece = pieces->pdata[k];
      gsize width = 0;

      for (guint i = 0; i < piece->lines->len; i++)
        {
          const char *line = piece->lines->pdata[i];

          if (line[strspn (line, "123456789 ")] != '\0')
            return FALSE;
          width = MAX (width, strlen (line));
        }
      first_width = k == 0 ? width : first_width;
      differ |= width != first_width;
    }
  return differ;
}

/* Returns: 0 unless @pieces are two grids or more, and otherwise more for each that is good. */
static int
rate (GPtrArray *pieces)
{
  int n_grids = 0, n_puzzles = 0, n_valid = 0;

  for (guint i = 0; i < pieces->len && pieces->len > 1; i++)
    {
      NonetTrial trial = nonet_piece_try (pieces->pdata[i]);

      n_grids += trial.n_puzzles > 0 || has_rows (pieces->pdata[i]);
      n_puzzles += trial.n_puzzles;
      n_valid += trial.n_valid;
    }

  /* Three puzzles that are each wrapped into three lines look the same, but repeat digits. */
  if (n_grids < 2 || has_lost_edges (pieces) || (n_puzzles == 3 && n_valid == 0))
    return 0;
  return n_grids + 2 * n_puzzles;
}

/* Takes @pieces. */
static void
keep_better (GPtrArray **best, int *best_rating, GPtrArray *pieces)
{
  int rating = rate (pieces);
  GPtrArray *worse = rating > *best_rating ? *best : pieces;

  if (rating > *best_rating)
    *best = pieces;
  *best_rating = MAX (*best_rating, rating);
  g_clear_pointer (&worse, g_ptr_array_unref);
}

/* Returns: (transfer full) (nullable) */
static GPtrArray *
cut (const NonetParagraph *paragraph)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autofree Page *page = g_new0 (Page, 1);
  GPtrArray *best = NULL;
  int rating = 0;

  page->lines = lines;
  page->first_line = paragraph->source->line;
  for (guint i = 0; i < paragraph->lines->len; i++)
    {
      GArray *line = spread (paragraph->lines->pdata[i]);

      g_ptr_array_add (lines, line);
      for (int column = 0; column < (int) line->len; column++)
        if (g_array_index (line, gunichar, column) != ' ')
          {
            page->is_used[column] = TRUE;
            page->width = MAX (page->width, column + 1);
          }
    }
  for (int width = G_MAXINT, n_tried = 0; width > 0 && n_tried < NONET_SIZE; n_tried++)
    keep_better (&best, &rating, cut_at_gutters (page, width, &width));
  keep_better (&best, &rating, cut_by_count (paragraph));
  return best;
}

/* The line above holds a title for each grid if wide spaces say so, or if it repeats itself, as in
 * “Grid 1 Grid 2”. */
static void
share_titles (NonetPreamble *preamble, GPtrArray *pieces)
{
  static const char *const separators[] = { "\\h*(?:\\h\\h|\\t|\\|)[\\h|]*", "\\h+" };

  for (gsize i = 0; i < G_N_ELEMENTS (separators) && preamble->last_line != NULL; i++)
    {
      g_auto (GStrv) words = g_regex_split_simple (separators[i], preamble->last_line, 0, 0);
      guint n_each = g_strv_length (words) / pieces->len;

      if (n_each == 0 || n_each * pieces->len != g_strv_length (words) ||
          (i == 0 ? n_each > 1 : !g_str_equal (words[0], words[n_each])))
        continue;
      for (guint k = 0; k < pieces->len; k++)
        {
          g_autofree char **own = g_new0 (char *, n_each + 1);

          memcpy (own, words + k * n_each, n_each * sizeof (char *));
          ((NonetPiece *) pieces->pdata[k])->title = g_strjoinv (" ", own);
        }
      if (--preamble->n_lines == 0 && !preamble->title_is_header)
        g_clear_pointer (&preamble->title, g_free);
      return;
    }
}

/* Most lines are too short for a closer look, or are plainly a rule or a whole puzzle. */
static gboolean
could_be_wide (NonetSpan line)
{
  if (line.length <= 2 * NONET_SIZE || line.length > MAX_WIDTH)
    return FALSE;
  if (line.length <= USUAL_WIDTH)
    return nonet_span_count (line, NONET_CELL_CHARACTERS) >= 2 * NONET_SIZE - 1 &&
           memmem (line.text, line.length, "-+-", 3) == NULL;
  return nonet_span_count (line, ",;") < MAX_CELLS &&
         memmem (line.text, line.length, "-+-", 3) == NULL;
}

static gboolean
read_side_by_side (NonetParser *parser, NonetRawLine *line)
{
  NonetSource *source = &parser->source;

  if (!could_be_wide ((NonetSpan){ line->text, (int) line->length }) || line->n_breaks > 0 ||
      source->line < parser->narrow_until || nonet_heading_has_puzzles (&parser->heading))
    return FALSE;

  g_auto (NonetParagraph) paragraph = { 0 };

  nonet_paragraph_init (&paragraph, source);

  g_autoptr (GPtrArray) pieces = gather (&paragraph) ? cut (&paragraph) : NULL;

  line->text = nonet_source_get_text (source);
  parser->narrow_until = source->line + paragraph.lines->len;
  if (pieces == NULL)
    return FALSE;
  share_titles (&nonet_parser_end_lines (parser)->preamble, pieces);
  nonet_paragraph_read (&paragraph, parser, pieces);
  return TRUE;
}

const NonetFormatReader nonet_reader_side_by_side = { .read_source = read_side_by_side };
