/* A puzzle a line, in columns: 81 cells in one of them, or a column for each cell. CSV is written
 * that way too, unless it holds a single puzzle. */

#include "nonet-encoder.h"
#include "nonet-fields.h"
#include "nonet-parser.h"

#define FIELD_SEPARATORS NONET_GROUP_SEPARATORS "#:=&(){}<>"
#define N_CANDIDATES (NONET_N_CELLS * NONET_SIZE)

/* An apostrophe before one of these keeps a spreadsheet from running a title as a formula. */
#define FORMULA_STARTS "=+-@'"

/* ---- A column for each cell, where a blank may be nothing at all ---- */

/* Returns: the column of the first cell among labels and margins, or -1 if that is not plain. */
static int
find_first_cell (NonetFields fields)
{
  int first = -1, n_cells = 0, n_written = 0, column = 0;
  int written_from = -1, written_end = 0;

  for (NonetSpan field; nonet_fields_next (&fields, &field); column++)
    {
      NonetWrittenCell cell = nonet_written_cell_parse (field);

      if (cell & ~(NONET_ALL_DIGITS | NONET_WRITTEN_ABSENT))
        {
          if (n_cells >= NONET_N_CELLS)
            break;
          n_cells = n_written = 0;
          continue;
        }
      first = n_cells++ == 0 ? column : first;
      if (cell != NONET_WRITTEN_ABSENT)
        {
          written_from = n_written++ == 0 ? column : written_from;
          written_end = column + 1;
        }
    }
  if (n_written == NONET_N_CELLS && written_end - written_from == NONET_N_CELLS)
    return written_from;
  return n_cells == NONET_N_CELLS && n_written > NONET_SIZE ? first : -1;
}

/* The cells are 81 of the columns, as a heading or the other columns show. */
static gboolean
read_cell_columns (NonetParser *parser, const NonetTextLine *line, char delimiter)
{
  const NonetHeading *heading = &parser->heading;
  NonetFields fields = { line->cells, delimiter, .has_quoting = TRUE };
  gboolean is_named = heading->first_cell_column >= 0 && delimiter == heading->delimiter;
  int first = is_named ? heading->first_cell_column : find_first_cell (fields);
  char cells[NONET_N_CELLS + 1] = { 0 };
  NonetSpan bad = { 0 };
  int n_fields = 0;

  for (NonetSpan field; first >= 0 && nonet_fields_next (&fields, &field); n_fields++)
    if (n_fields >= first && n_fields < first + NONET_N_CELLS)
      {
        int digit = nonet_written_cell_parse_digit (field);

        bad = digit < 0 && bad.text == NULL ? field : bad;
        cells[n_fields - first] = (char) ('0' + MAX (digit, 0));
      }
  if (n_fields <= (is_named ? NONET_SIZE : NONET_N_CELLS) ||
      (bad.text == NULL && strspn (cells, "0") == strlen (cells) &&
       strchr (line->cells, '0') == NULL))
    return FALSE;

  g_autofree char *title =
      nonet_fields_get (line->original, delimiter, is_named ? heading->title_column : -1);

  if (bad.text != NULL)
    nonet_fault_digit (nonet_parser_bad_line (parser, line->number), bad.text, bad.length);
  else if (is_named && n_fields != heading->n_columns)
    nonet_fault_cell_count (nonet_parser_bad_line (parser, line->number),
                            NONET_N_CELLS + n_fields - heading->n_columns);
  else
    nonet_parser_add_cells (parser, cells,
                            heading->title_column >= 0 ? title
                                                       : nonet_text_find_comment (line->original),
                            line->number);
  if (strchr (line->cells, '#') == NULL && line->cells[line->length - 1] != delimiter)
    parser->results.losses |= NONET_LOSS_LABELS;
  return TRUE;
}

/* 81 fields, of which some are empty. */
static gboolean
read_fields (NonetParser *parser, const NonetTextLine *line)
{
  NonetFields fields = { line->cells, line->cells[strcspn (line->cells, ",;\t")] };
  char cells[NONET_N_CELLS + 1] = { 0 };
  int n_cells = 0;
  gboolean has_hole = FALSE;
  NonetSpan bad = { 0 };

  if (fields.delimiter != '\0' &&
      (parser->heading.first_cell_column >= 0 ||
       nonet_text_count (line->cells, (char[]){ fields.delimiter, 0 }) >= NONET_N_CELLS) &&
      read_cell_columns (parser, line, fields.delimiter))
    return TRUE;
  for (NonetSpan field; nonet_fields_next (&fields, &field); n_cells++)
    {
      NonetWrittenCell cell = nonet_written_cell_parse (field);

      if (cell & ~(NONET_ALL_DIGITS | NONET_WRITTEN_ABSENT))
        {
          if (bad.text != NULL || field.length > 4)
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

  if (nonet_span_is_rounded_puzzle (field))
    return nonet_fault_digit (error, field.text, field.length);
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

/* Returns: (transfer full): the long fields before any comment. */
static GArray *
find_long_fields (const char *text, gboolean *has_others)
{
  GArray *fields = g_array_new (FALSE, FALSE, sizeof (NonetSpan));

  while (*text != '\0' && !(*text == '#' && fields->len > 0))
    {
      NonetSpan field = { text, (int) strcspn (text, FIELD_SEPARATORS) };

      /* Any other mark parts two puzzles, if it stands just behind the first. */
      if (field.length > 2 * NONET_N_CELLS && strspn (text, NONET_CELL_CHARACTERS) == NONET_N_CELLS)
        field.length = NONET_N_CELLS;
      text += MAX (field.length, 1);
      if (field.length == NONET_N_CELLS && !nonet_char_is_one_of (*text, FIELD_SEPARATORS))
        {
          NonetSpan mark = { text, (int) strcspn (text, NONET_CELL_CHARACTERS) };

          *has_others |= nonet_written_cells_have_words (mark);
          text += mark.length;
        }
      if (is_long_field (field))
        {
          field = trim_punctuation (field, *has_others);
          g_array_append_val (fields, field);
        }
      else
        *has_others |= field.length > 0;
    }
  return fields;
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
  g_autofree char *extra = nonet_fields_get (line->cells, heading->delimiter, heading->n_columns);

  if (extra[0] != '\0')
    parser->results.losses |= NONET_LOSS_LABELS;

  /* A cell of a spreadsheet may hold the grid in rows. */
  if (strlen (cells) > NONET_N_CELLS &&
      nonet_text_count (cells, NONET_CELL_CHARACTERS) == NONET_N_CELLS)
    {
      char *out = field;

      for (; *cells != '\0'; cells++)
        if (!nonet_char_is_one_of (*cells, NONET_GROUP_SEPARATORS))
          *out++ = *cells;
      *out = '\0';
      cells = field;
    }
  read_puzzle_field (parser, nonet_span (cells),
                     heading->title_column >= 0 ? title : nonet_text_find_comment (line->original),
                     line->number);
}

static gboolean
read_columns (NonetParser *parser, const NonetTextLine *line)
{
  const char *text = line->cells;
  gboolean has_others = FALSE;
  g_autoptr (GArray) found = find_long_fields (text, &has_others);
  const NonetSpan *fields = (const NonetSpan *) found->data;
  int n_fields = (int) found->len;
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
  if (parser->heading.puzzle_column >= 0 && strchr (text, parser->heading.delimiter) != NULL)
    {
      read_named_column (parser, line);
      return TRUE;
    }

  /* “Solution: …” labels the line that it is on. */
  if (has_others && n_full == 1 && nonet_text_names_solution (text))
    parser->builder.preamble.names_solution = TRUE;

  for (int i = 0; i < n_fields; i++)
    if (!(is_full (fields[i]) && (n_full < n_fields || i > 0)))
      read_puzzle_field (parser, fields[i], nonet_text_find_comment (line->original), line->number);
  return TRUE;
}

/* What is left of a puzzle: a number in a spreadsheet's short form, or anything with digits that
 * stands in the puzzle's column. */
static gboolean
refuse_rounded (NonetParser *parser, const NonetTextLine *line)
{
  const NonetHeading *heading = &parser->heading;
  const char *separators = strpbrk (line->cells, ";\t") != NULL || strchr (line->cells, '.') == NULL
                               ? " \t;|\"'"
                               : " \t,;|\"'";

  if (heading->puzzle_column >= 0 && strchr (line->cells, heading->delimiter) != NULL &&
      nonet_record_builder_follows_list (&parser->builder, line->number))
    {
      g_autofree char *field =
          nonet_fields_get (line->cells, heading->delimiter, heading->puzzle_column);

      if (nonet_text_count (field, "0123456789") > 1 &&
          nonet_row_parse (line->cells, &(NonetRow){ 0 }) != NONET_ROW_RULE)
        {
          read_named_column (parser, line);
          return TRUE;
        }
    }
  if (strpbrk (line->cells, "eE") == NULL)
    return FALSE;
  for (const char *c = line->cells; *c != '\0';)
    {
      NonetSpan word = { c, (int) MAX (strcspn (c, separators), 1) };
      NonetSpan field = { c, (int) MAX (strcspn (c, " \t,;|\"'"), 1) };

      if (nonet_span_is_rounded_puzzle (word) || nonet_span_is_rounded_puzzle (field))
        {
          nonet_fault_digit (nonet_parser_bad_line (parser, line->number), c,
                             nonet_span_is_rounded_puzzle (word) ? word.length : field.length);
          return TRUE;
        }
      c += field.length;
    }
  return FALSE;
}

const NonetFormatReader nonet_reader_rounded = { refuse_rounded };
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
