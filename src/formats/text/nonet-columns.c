/* A puzzle a line, in columns: 81 cells in one of them, or a column for each cell. CSV is written
 * that way too, unless it holds a single puzzle. */

#include "nonet-encoder.h"
#include "nonet-fields.h"
#include "nonet-parser.h"

#define FIELD_SEPARATORS NONET_GROUP_SEPARATORS "#:=&(){}<>"
#define MAX_LONG_FIELDS 64
#define N_CANDIDATES (NONET_N_CELLS * NONET_SIZE)

/* An apostrophe before one of these keeps a spreadsheet from running a title as a formula. */
#define FORMULA_STARTS "=+-@'"

/* ---- A column for each cell, where a blank may be nothing at all ---- */

/* 81 fields, of which some are empty. */
static gboolean
read_fields (NonetParser *parser, const NonetTextLine *line)
{
  NonetFields fields = { line->cells, line->cells[strcspn (line->cells, ",;\t")] };
  char cells[NONET_N_CELLS + 1] = { 0 };
  int n_cells = 0;
  gboolean has_hole = FALSE;
  NonetSpan bad = { 0 };

  for (NonetSpan field; nonet_fields_next (&fields, &field); n_cells++)
    {
      NonetWrittenCell cell = nonet_written_cell_parse (field);

      if (cell & ~(NONET_ALL_DIGITS | NONET_WRITTEN_ABSENT))
        {
          if (bad.text != NULL || field.length > 2)
            return FALSE;
          bad = field;
        }
      has_hole |= cell == NONET_WRITTEN_ABSENT && fields.rest != NULL;
      if (n_cells < NONET_N_CELLS)
        cells[n_cells] = (char) (cell & NONET_ALL_DIGITS ? '0' + nonet_digits_first (cell) : '.');
    }

  /* A row of a grid may be padded to any width. */
  if (!has_hole || n_cells < NONET_MIN_LINE_CELLS ||
      strpbrk (cells + NONET_ROW_MAX_CELLS, "123456789") == NULL)
    return FALSE;
  if (bad.text != NULL)
    nonet_fault_digit (nonet_parser_bad_line (parser, line->number), bad.text, bad.length);
  else if (n_cells != NONET_N_CELLS)
    nonet_fault_cell_count (nonet_parser_bad_line (parser, line->number), n_cells);
  else
    nonet_parser_add_cells (parser, cells, NULL, line->number);
  return TRUE;
}

/* About 81 digits and spaces, unless they are a row of pencil marks. */
static gboolean
read_spaces (NonetParser *parser, const NonetTextLine *line)
{
  const char *text = line->cells;
  int length = (int) strspn (text, "123456789 ");
  int n_runs = 0;

  if (ABS (length - NONET_N_CELLS) > 2 || text[length] != '\0' || strstr (text, "  ") == NULL)
    return FALSE;
  for (int i = 0; i < length; i++)
    n_runs += text[i] != ' ' && (i == 0 || text[i - 1] == ' ');
  if (n_runs <= NONET_SIZE)
    return FALSE;
  if (length == NONET_N_CELLS)
    nonet_parser_add_cells (parser, text, NULL, line->number);
  else
    nonet_fault_cell_count (nonet_parser_bad_line (parser, line->number), length);
  return TRUE;
}

const NonetFormatReader nonet_reader_cell_fields = { read_fields,
                                                     .min_length = NONET_MIN_LINE_CELLS };
const NonetFormatReader nonet_reader_cell_spaces = { read_spaces,
                                                     .min_length = NONET_MIN_LINE_CELLS };

/* ---- A column for the puzzle ---- */

static gboolean
read_heading (NonetParser *parser, const NonetTextLine *line)
{
  const char *text = line->cells;
  static const char *const puzzle_names[] = {
    "puzzle", "puzzles", "quiz", "quizzes", "question", "givens", "problem", "sudoku", NULL,
  };
  const char *delimiter = strpbrk (text, ",;\t");
  NonetHeading found = { delimiter != NULL ? *delimiter : '\0', -1, -1 };
  int n_names = 0;

  if (delimiter == NULL || strlen (text) > 400)
    return FALSE;
  for (int column = 0; column < NONET_ROW_MAX_CELLS; column++)
    {
      g_autofree char *field = nonet_fields_get (text, *delimiter, column);
      g_autofree char *name = g_ascii_strdown (field, -1);

      if (g_ascii_isdigit (name[0]))
        return FALSE;
      n_names += name[0] != '\0';
      if (found.puzzle_column < 0 && g_strv_contains (puzzle_names, name))
        found.puzzle_column = column;
      else if (g_str_equal (name, "title"))
        found.title_column = column;
    }
  if (found.puzzle_column < 0 || n_names < 2)
    return FALSE;

  parser->heading = found;
  parser->builder.list_line = line->number;
  if (n_names > 2 && found.title_column >= 0)
    parser->results.losses |= NONET_LOSS_LABELS;
  return TRUE;
}

/* Whether a field is meant as a puzzle, be it a good one or not. */
static gboolean
is_long_field (NonetSpan field)
{
  int n_cells = nonet_span_count (field, NONET_CELL_CHARACTERS);
  int length = field.length;

  if (length == 256 && n_cells > length / 2 && memchr (field.text, '.', length) != NULL)
    return TRUE;
  return (n_cells == length ? length > 40 : length >= 60 && n_cells * 10 >= length * 9) &&
         !nonet_text_is_drawing (field.text, length);
}

/* Nine characters a cell, of which the k-th is the digit k or a blank. */
static gboolean
read_candidates (NonetParser *parser, const char *text, guint64 line)
{
  NonetWrittenCell cells[NONET_N_CELLS] = { 0 };

  for (int i = 0; i < N_CANDIDATES; i++)
    {
      int digit = i % NONET_SIZE + 1;

      if (text[i] == '0' + digit)
        cells[i / NONET_SIZE] |= nonet_digit_bit (digit);
      else if (!nonet_char_is_blank (text[i]))
        return FALSE;
    }

  NonetRecord record = { nonet_written_cells_to_puzzle (cells), .format = NONET_FORMAT_CANDIDATES,
                         .line = line };

  return nonet_parser_add (parser, &record, NULL);
}

/* Returns: FALSE if @field is reported as bad. */
static gboolean
read_puzzle_field (NonetParser *parser, NonetSpan field, const char *title, guint64 line)
{
  int n_good = (int) strspn (field.text, NONET_CELL_CHARACTERS);

  if (field.length == NONET_N_CELLS && n_good >= NONET_N_CELLS)
    return nonet_parser_add_cells (parser, field.text, title, line);
  if (field.length == N_CANDIDATES && read_candidates (parser, field.text, line))
    return TRUE;

  GError **error = nonet_parser_bad_line (parser, line);

  if (field.length == 256)
    return nonet_fault_grid_size (error, 16);
  return n_good < field.length ? nonet_fault_character (error, field.text + n_good)
                               : nonet_fault_cell_count (error, field.length);
}

/* Leaves out the stars of bold text or the full stop of a sentence, if blanks are written
 * otherwise. */
static NonetSpan
trim_punctuation (NonetSpan field, gboolean follows_words)
{
  const char *text = field.text;

  if (field.length == NONET_N_CELLS + 4 && strspn (text, "*") == 2 &&
      strspn (text + 2, "0123456789.") == NONET_N_CELLS &&
      strspn (text + 2 + NONET_N_CELLS, "*") == 2)
    return (NonetSpan){ text + 2, NONET_N_CELLS };
  if (follows_words && strspn (text, "0123456789") == NONET_N_CELLS &&
      g_str_equal (text + NONET_N_CELLS, "."))
    return (NonetSpan){ text, NONET_N_CELLS };
  return field;
}

/* Returns: how many long fields there are before any comment. */
static int
find_long_fields (const char *text, NonetSpan fields[MAX_LONG_FIELDS], gboolean *has_others)
{
  int n_fields = 0;

  while (*text != '\0' && !(*text == '#' && n_fields > 0) && n_fields < MAX_LONG_FIELDS)
    {
      int length = (int) strcspn (text, FIELD_SEPARATORS);

      if (is_long_field ((NonetSpan){ text, length }))
        fields[n_fields++] = trim_punctuation ((NonetSpan){ text, length }, *has_others);
      else
        *has_others |= length > 0;
      text += MAX (length, 1);
    }
  return n_fields;
}

static gboolean
is_full (NonetSpan field)
{
  return field.length == NONET_N_CELLS && strspn (field.text, "123456789") == NONET_N_CELLS;
}

/* The heading says which column has the puzzle, so that a solution is never taken for it. */
static void
read_named_column (NonetParser *parser, const NonetTextLine *line)
{
  const NonetHeading *heading = &parser->heading;
  g_autofree char *field =
      nonet_fields_get (line->cells, heading->delimiter, heading->puzzle_column);
  g_autofree char *named =
      nonet_fields_get (line->original, heading->delimiter, heading->title_column);
  const char *cells = field + (field[0] == '\'');
  const char *title = named + (named[0] == '\'' && nonet_char_is_one_of (named[1], FORMULA_STARTS));

  read_puzzle_field (parser, nonet_span (cells),
                     heading->title_column >= 0 ? title : nonet_text_find_comment (line->original),
                     line->number);
}

static gboolean
read_columns (NonetParser *parser, const NonetTextLine *line)
{
  const char *text = line->cells;
  NonetSpan fields[MAX_LONG_FIELDS];
  gboolean has_others = FALSE;
  int n_fields = find_long_fields (text, fields, &has_others);
  NonetLosses *losses = &parser->results.losses;
  int n_full = 0;

  if (n_fields == 0)
    return FALSE;
  for (int i = 0; i < n_fields; i++)
    n_full += is_full (fields[i]);
  if (n_full > 0 && n_fields > 1 && parser->heading.title_column < 0)
    *losses |= NONET_LOSS_SOLUTIONS;
  if (has_others && parser->heading.title_column < 0)
    *losses |= NONET_LOSS_LABELS;
  if (parser->heading.delimiter != '\0' && strchr (text, parser->heading.delimiter) != NULL)
    {
      read_named_column (parser, line);
      return TRUE;
    }

  /* “Solution: …” labels the line that it is on. */
  if (has_others && n_full == 1 && nonet_text_names_solution (text))
    parser->builder.preamble.names_solution = TRUE;

  for (int i = 0; i < n_fields; i++)
    if (!(is_full (fields[i]) && (n_full < n_fields || i > 0)) &&
        !read_puzzle_field (parser, fields[i], nonet_text_find_comment (line->original),
                            line->number))
      break;
  return TRUE;
}

const NonetFormatReader nonet_reader_heading = { read_heading };
const NonetFormatReader nonet_reader_columns = { read_columns, .min_length = NONET_MIN_LINE_CELLS };

/* ---- Writing ---- */

static void
write_quoted (GString *text, const char *prefix, const char *title)
{
  g_string_append (g_string_append_c (text, '"'), prefix);
  for (; *title != '\0'; title++)
    g_string_append_len (text, *title == '"' ? "\"\"" : title, *title == '"' ? 2 : 1);
  g_string_append_c (text, '"');
}

/* Both prefixes keep a spreadsheet from running a title as a formula. */
static void
write_csv (NonetEncoding *encoding, const NonetRecord *record)
{
  GString *text = encoding->text;
  const char *title = record->title;

  if (encoding->is_single)
    {
      if (title != NULL)
        {
          write_quoted (text, "# ", title);
          g_string_append_c (text, '\n');
        }
      nonet_encode_pattern (text, NONET_BANDS ("#,#,#,#,#,#,#,#,#\n", ""), &record->puzzle.givens,
                            '0');
      return;
    }

  g_string_append (text, encoding->n_written == 0 ? "puzzle,title\n" : "");
  nonet_encode_cells (text, &record->puzzle.givens, '.');
  g_string_append_c (text, ',');
  if (title != NULL)
    write_quoted (text, nonet_char_is_one_of (title[0], FORMULA_STARTS) ? "'" : "", title);
  g_string_append_c (text, '\n');
}

const NonetEncoder nonet_encoder_csv = { write_csv, .looks_ahead = TRUE };
