/* Puzzles in brackets: JSON, and the array literals of Java, C, Python and their kin. They may
 * start anywhere in a line, and run over any number of lines. */

#include "nonet-json-document.h"
#include "nonet-parser.h"

#include <glib/gi18n-lib.h>

/* These bound the cost of a line that only looks like code. */
#define MAX_BRACKETS_TRIED 16
#define MAX_LOOKAHEAD 4096

/* Fewer cells in single brackets are a row of a text grid, or a box of one. */
#define MIN_FLAT_CELLS 17
#define MIN_NESTED_CELLS 4
#define MAX_SLIPS 2

/* Each costs a look at all that follows. */
#define MAX_UNCLOSED 64

/* Returns: the digit that @token stands for, 0 for a blank, or -1. */
static int
get_digit (NonetToken token)
{
  static const char *const nulls[] = { "null",      "none", "nil", "nan", "np.nan",
                                       "undefined", "-1",   "na",  NULL };
  /* Rust may name the type: “5u8”. */
  static const char *const suffixes[] = { "u8", "i8", "u32", "i32", "usize" };
  NonetSpan span = { token.text, (int) token.length };

  for (gsize i = 0; i < G_N_ELEMENTS (suffixes) && token.length > 1; i++)
    if (token.kind == NONET_TOKEN_WORD && strlen (suffixes[i]) == token.length - 1 &&
        g_str_has_prefix (token.text + 1, suffixes[i]))
      span.length = 1;

  int digit = nonet_written_cell_parse_digit (span);

  return digit < 0 && nonet_span_is_one_of (span, nulls) ? 0 : digit;
}

/* Whether @token is a whole row in one string, or a whole grid. */
static gboolean
is_run (NonetToken token)
{
  NonetSpan span = { token.text, (int) token.length };

  return span.length >= (token.kind == NONET_TOKEN_STRING ? 6 : NONET_N_CELLS / 2) &&
         nonet_span_count (span, NONET_CELL_CHARACTERS " ") + 1 + span.length / (3 * NONET_SIZE) >=
             span.length;
}

/* Whether @token is a number of several digits, which may be a row without its quotes. */
static gboolean
is_number (NonetToken token)
{
  return token.kind == NONET_TOKEN_WORD && token.length > 1 &&
         strspn (token.text, "0123456789") >= token.length;
}

/* ---- Finding the start ---- */

typedef enum
{
  PROBE_NO,
  PROBE_YES,
  PROBE_UNSURE, /* the text ended */
  PROBE_LIKELY, /* the text ended in nested brackets */
} Probe;

/* What the start of a list has shown. */
typedef struct
{
  int n_cells;
  int n_slips;
  int n_words; /* slips that are more than one wrong letter */
  int n_numbers;
} Tally;

/* A slip or two among the first cells must not hide the whole list.
 * Returns: FALSE if @token shows that the list is something else. */
static gboolean
tally_token (Tally *tally, NonetToken token, int depth)
{
  gboolean is_string = token.kind == NONET_TOKEN_STRING;

  tally->n_cells += is_string && is_run (token) ? (int) token.length : 1;
  tally->n_numbers +=
      is_number (token) && token.length >= NONET_SIZE - 3 && token.length <= NONET_SIZE + 1;
  if ((is_string && is_run (token)) || get_digit (token) >= 0 || g_ascii_isdigit (token.text[0]))
    return TRUE;
  if (tally->n_slips++ == 0 && token.length == 1 && g_ascii_isalpha (token.text[0]))
    return TRUE;
  tally->n_words++;

  /* Prose may follow a bracket, and so may arithmetic. */
  return tally->n_slips <= MAX_SLIPS &&
         (is_string || token.text[token.length] == ',' ||
          (depth > 1 && !nonet_char_is_one_of (token.text[0], "=:+")));
}

/* Looks for enough cells, from @token on, at the start of a list that lies @depth brackets deep. */
static Probe
probe_cells (NonetLexer lexer, NonetToken token, int depth)
{
  Tally tally = { 0 };

  for (; token.kind == NONET_TOKEN_WORD || token.kind == NONET_TOKEN_STRING;
       token = nonet_lexer_next (&lexer))
    {
      if (!tally_token (&tally, token, depth))
        return lexer.position == lexer.end ? PROBE_UNSURE : PROBE_NO;
      if (tally.n_cells >= MIN_FLAT_CELLS ||
          (depth > 1 && tally.n_cells >= (tally.n_words > 0 ? NONET_SIZE - 1 : MIN_NESTED_CELLS)))
        return PROBE_YES;
    }
  if (token.kind == NONET_TOKEN_END)
    return depth > 1 && tally.n_words == 0 ? PROBE_LIKELY : PROBE_UNSURE;
  if (token.kind == NONET_TOKEN_OBJECT && tally.n_slips == 0)
    return PROBE_YES;
  return token.kind == NONET_TOKEN_CLOSE && tally.n_numbers > NONET_SIZE / 2 &&
                 ABS (tally.n_cells - NONET_SIZE) <= 1
             ? PROBE_YES
             : PROBE_NO;
}

/* Whether the rest of a list is nine cells, or one number of about nine digits. */
static gboolean
has_full_row (NonetLexer lexer)
{
  int n_cells = 0;

  for (NonetToken token; (token = nonet_lexer_next (&lexer)).kind == NONET_TOKEN_WORD ||
                         token.kind == NONET_TOKEN_STRING;
       n_cells++)
    if (get_digit (token) < 0)
      return n_cells == 0 && is_number (token) && token.length >= NONET_SIZE - 3 &&
             token.length <= NONET_SIZE && nonet_lexer_next (&lexer).kind == NONET_TOKEN_CLOSE;
  return n_cells == NONET_SIZE;
}

static Probe
probe (NonetLexer lexer)
{
  gboolean is_parenthesis = *lexer.position == '(';
  NonetToken token;
  int depth = 0;

  if (g_str_has_prefix (lexer.position, "[]") || g_str_has_prefix (lexer.position, "{}"))
    return PROBE_NO;
  for (token = nonet_lexer_next (&lexer); token.kind == NONET_TOKEN_OPEN;
       token = nonet_lexer_next (&lexer))
    {
      depth++;
      /* The parentheses of a call are no part of the list in them. */
      if (is_parenthesis && (token.text[0] != '(' || depth > 3))
        return PROBE_NO;
      if (depth > NONET_MAX_NESTING)
        return PROBE_YES;
    }
  if (token.kind == NONET_TOKEN_OBJECT)
    return is_parenthesis ? PROBE_NO : PROBE_YES;

  Probe result = probe_cells (lexer, token, depth);

  /* The first row may be spoilt altogether. */
  if (result == PROBE_NO && depth > 1 && !is_parenthesis)
    {
      while (token.kind == NONET_TOKEN_WORD || token.kind == NONET_TOKEN_STRING)
        token = nonet_lexer_next (&lexer);
      if (token.kind == NONET_TOKEN_CLOSE && nonet_lexer_next (&lexer).kind == NONET_TOKEN_OPEN &&
          has_full_row (lexer))
        return PROBE_YES;
    }
  return result;
}

static gboolean
opens_puzzles (NonetSource *source, gsize start)
{
  for (;;)
    {
      const char *text = nonet_source_get_text (source) + start;
      gsize size = MIN (nonet_source_get_size (source) - start, MAX_LOOKAHEAD);
      Probe result = probe ((NonetLexer){ text, text + size });

      if (result == PROBE_NO || result == PROBE_YES)
        return result == PROBE_YES;
      if (size == MAX_LOOKAHEAD)
        return text[0] != '(';
      if (!nonet_source_fill (source, start + size + 1))
        return result == PROBE_LIKELY;
    }
}

/* Looks in the next @length bytes for a bracket that opens puzzles or a JSON object. It may read
 * ahead. Returns: the bracket's index, or -1. */
static gssize
find_bracket (NonetSource *source, gsize length)
{
  const char *text = nonet_source_get_text (source);
  gsize start = strspn (text, " \t>");

  if (nonet_text_is_comment (text + start))
    return -1;
  for (int i = 0; i < MAX_BRACKETS_TRIED; i++, start++)
    {
      start += strcspn (nonet_source_get_text (source) + start, "[{(\r\n");
      if (start >= length || nonet_source_get_text (source)[start] == '\0')
        break;
      if (opens_puzzles (source, start))
        return (gssize) start;
    }
  return -1;
}

/* ---- Reading ---- */

typedef struct
{
  NonetLexer lexer;
  NonetParser *parser;
  NonetFormatId format;
  guint64 n_puzzles;
  const char *counted; /* how far the lines have been counted */
  guint64 line;
} Literal;

/* What a list, or a string of cells, has turned out to hold. */
typedef struct
{
  guint64 line;
  const char *start;
  NonetGrid grid;
  int n_cells; /* may be more than the grid holds */
  int n_rows;
  int n_odd_rows;
  int odd_length; /* of the first row that has not nine cells */
  guint64 odd_line;
  NonetToken bad; /* the first thing that is no cell */
  guint64 bad_line;
  gboolean has_grids;
  NonetToken words[NONET_SIZE]; /* the first cells, in case they are rows */
  int n_numbers;
} List;

static guint64
line_at (Literal *self, const char *position)
{
  self->line += nonet_text_count_lines (self->counted, position - self->counted);
  self->counted = position;
  return self->line;
}

static void
add_cell (Literal *self, List *list, NonetToken token)
{
  int digit = get_digit (token);

  if (digit < 0 && list->bad.text == NULL)
    {
      list->bad = token;
      list->bad_line = line_at (self, token.text);
    }
  if (list->n_cells < NONET_SIZE)
    list->words[list->n_cells] = token;
  list->n_numbers += digit < 0 && is_number (token) && token.length >= NONET_SIZE - 3;
  if (list->n_cells < NONET_N_CELLS)
    list->grid.cells[list->n_cells] = MAX (digit, 0);
  list->n_cells++;
}

static void
add_row (List *list, const List *row)
{
  if (row->n_cells == NONET_SIZE && list->n_rows < NONET_SIZE)
    memcpy (list->grid.cells + list->n_rows * NONET_SIZE, row->grid.cells, NONET_SIZE);
  else if (row->n_cells != NONET_SIZE && list->n_odd_rows++ == 0)
    {
      list->odd_length = row->n_cells;
      list->odd_line = row->line;
    }
  if (list->bad.text == NULL)
    {
      list->bad = row->bad;
      list->bad_line = row->bad_line;
    }
  list->n_rows++;
}

/* Returns: the line of the fault. */
static guint64
check_grid (const List *list, GError **error)
{
  if (list->n_rows > 3 && list->n_odd_rows == list->n_rows && list->odd_length == list->n_rows)
    nonet_fault_grid_size (error, list->n_rows);
  else if (list->bad.text != NULL)
    {
      nonet_fault_digit (error, list->bad.text, (gssize) list->bad.length);
      return list->bad_line;
    }
  else if (list->n_odd_rows > 0)
    {
      nonet_fault_row_length (error, list->odd_length);
      return list->odd_line;
    }
  else if (list->n_rows > 0 && list->n_cells > 0)
    nonet_fault (error, _ ("A list mixes cells and rows"));
  else if (list->n_rows > 0 && list->n_rows != NONET_SIZE)
    nonet_fault_row_count (error, list->n_rows);
  else if (list->n_rows == 0 && list->n_cells != NONET_N_CELLS)
    nonet_fault_cell_count (error, list->n_cells);
  return list->line;
}

static void
add_grid (Literal *self, const List *list)
{
  GError *error = NULL;
  NonetRecord record = { .puzzle.givens = list->grid,
                         .format = self->format,
                         .line = check_grid (list, &error) };

  nonet_parser_add (self->parser, &record, error);
  self->n_puzzles++;
}

/* A row that is written as a number loses the zeros at its start. That is plain to see if no row
 * has any and several are short; one short row alone may be a slip. */
static void
add_numbers (Literal *self, const List *list)
{
  List rows = { .line = list->line, .n_rows = list->n_cells - MIN (list->n_cells, NONET_SIZE) };
  int n_short = 0;

  for (int i = 0; i < MIN (list->n_cells, NONET_SIZE); i++)
    n_short += list->words[i].length > 1 && list->words[i].text[0] == '0'
                   ? -NONET_SIZE
                   : list->words[i].length < NONET_SIZE;
  for (int i = 0; i < MIN (list->n_cells, NONET_SIZE); i++)
    {
      NonetToken word = list->words[i];
      List row = { .line =
                       list->line + nonet_text_count_lines (list->start, word.text - list->start) };

      row.n_cells = n_short > 1 && word.length < NONET_SIZE ? NONET_SIZE - (int) word.length : 0;
      for (gsize k = 0; k < word.length && row.n_cells < NONET_N_CELLS; k++)
        row.grid.cells[row.n_cells++] = nonet_char_is_digit (word.text[k]) ? word.text[k] - '0' : 0;
      if (strspn (word.text, "0123456789") < word.length || word.length == 0)
        {
          row.bad = word;
          row.bad_line = row.line;
        }
      add_row (&rows, &row);
    }
  add_grid (self, &rows);
}

/* A short list is a row of @parent. Any other is a grid, or has been passed on as several. */
static void
close_list (Literal *self, const List *list, List *parent)
{
  gboolean has_numbers =
      list->n_numbers > NONET_SIZE / 2 && list->n_cells <= NONET_SIZE + 1 && list->n_rows == 0;

  if (list->has_grids && list->n_rows == 0 && list->n_cells < NONET_N_CELLS / 2 && !has_numbers)
    parent->has_grids = TRUE;
  else if (list->n_rows > 0 || list->n_cells > 3 * NONET_SIZE || has_numbers)
    {
      /* Rows before a grid are one that has lost a bracket. */
      if (parent->n_rows > NONET_SIZE / 2)
        {
          add_grid (self, parent);
          *parent = (List){ list->line, list->start };
        }
      if (has_numbers)
        add_numbers (self, list);
      else
        add_grid (self, list);
      parent->has_grids = TRUE;
    }
  else if (list->n_cells > 0)
    add_row (parent, list);
}

/* Spaces are blanks, unless the cells are enough without them. */
static void
read_run (Literal *self, List *list, NonetToken token)
{
  gboolean has_blank_spaces = token.length == NONET_SIZE || token.length == NONET_N_CELLS;

  for (gsize i = 0; i < token.length; i++)
    if (token.text[i] != ' ' || has_blank_spaces)
      add_cell (self, list, (NonetToken){ NONET_TOKEN_STRING, token.text + i, 1 });
}

static void
read_document (Literal *self, const char *start, gboolean is_in_list)
{
  NonetExtent extent = { 0 };
  guint64 line = line_at (self, start);

  nonet_extent_scan (&extent, start, self->lexer.end - start);
  extent.length = MIN (extent.length, (gsize) (self->lexer.end - start));
  self->lexer.position = start + extent.length;
  if (nonet_json_document_read (start, &extent, line, is_in_list, &self->parser->results))
    self->n_puzzles++;
  else if (self->n_puzzles > 0)
    nonet_fault_no_puzzle (nonet_results_bad_line (&self->parser->results, line));
  else if (extent.length < MAX_LOOKAHEAD && nonet_json_document_is_cell (start, extent.length) &&
           ++self->parser->n_loose_cells % NONET_N_CELLS == NONET_N_CELLS / 2)
    nonet_fault (nonet_results_bad_line (&self->parser->results, line),
                 _ ("The cells are not in one list"));
  else
    self->parser->results.losses |= NONET_LOSS_COMMENTS;
}

/* Whether the first object, behind any brackets and plain cells, is a cell. */
static gboolean
starts_with_cell_objects (NonetLexer lexer)
{
  for (int i = 0; i < 2 * NONET_SIZE; i++)
    {
      NonetToken token = nonet_lexer_next (&lexer);
      NonetExtent extent = { 0 };

      if (token.kind != NONET_TOKEN_OBJECT)
        continue;
      if (!nonet_extent_scan (&extent, token.text, MIN (lexer.end - token.text, MAX_LOOKAHEAD)))
        return FALSE;
      return nonet_json_document_is_cell (token.text, extent.length);
    }
  return FALSE;
}

/* A call or a second pair of braces round one row, as in “list("53..7....")”, is that row. */
static void
unwrap_row (List *list)
{
  if (list->n_rows != 1 || list->n_cells != 0 || list->has_grids)
    return;
  list->n_cells = list->n_odd_rows > 0 ? list->odd_length : NONET_SIZE;
  list->n_rows = list->n_odd_rows = 0;
}

/* Braces that start with a bare key, as in “{ grid: [”, pass for a list, but may give a kind. */
static void
note_dictionary (Literal *self, const char *start)
{
  const char *key = start + 1 + strspn (start + 1, " \t\r\n");
  NonetExtent extent = { 0 };

  if (*start != '{' || !g_ascii_isalpha (*key) || key[strcspn (key, ":,{}[]()\n")] != ':' ||
      !nonet_extent_scan (&extent, start, MIN (self->lexer.end - start, MAX_LOOKAHEAD)))
    return;

  g_autofree char *text = g_strndup (start, extent.length);

  nonet_record_builder_note_variant (&self->parser->builder, text);
}

/* Reads up to the bracket that closes @list. */
static void
read_items (Literal *self, List *list, int depth)
{
  while (!self->parser->results.has_failed)
    {
      NonetToken token = nonet_lexer_next (&self->lexer);

      if (token.kind == NONET_TOKEN_END || token.kind == NONET_TOKEN_CLOSE ||
          depth > NONET_MAX_NESTING)
        return;
      if (token.kind == NONET_TOKEN_OBJECT ||
          (depth == 0 && starts_with_cell_objects (self->lexer)))
        {
          read_document (self, token.text, depth > 0);
          list->has_grids = TRUE;
        }
      else if (token.kind == NONET_TOKEN_OPEN || is_run (token))
        {
          List inner = { line_at (self, token.text), token.text };

          if (token.kind == NONET_TOKEN_OPEN)
            {
              note_dictionary (self, token.text);
              read_items (self, &inner, depth + 1);
            }
          else
            read_run (self, &inner, token);
          if (token.kind == NONET_TOKEN_OPEN && token.text[0] != '[' && depth > 0)
            unwrap_row (&inner);
          close_list (self, &inner, list);
        }
      else
        add_cell (self, list, token);
    }
}

static gboolean
measure (NonetSource *source, NonetExtent *extent, gboolean is_json, GError **error)
{
  while (
      !nonet_extent_scan (extent, nonet_source_get_text (source), nonet_source_get_size (source)) &&
      extent->length <= NONET_MAX_DOCUMENT_SIZE)
    if (!nonet_source_fill (source, nonet_source_get_size (source) + 1))
      return nonet_fault (error, "%s",
                          is_json ? _ ("The JSON is cut off") : _ ("The array is cut off"));

  if (extent->length > NONET_MAX_DOCUMENT_SIZE)
    return nonet_fault_document_size (error);
  return extent->depth == 0 || nonet_fault_nesting (error);
}

/* Finds the end of an array that has lost a closing bracket: the next statement, the next array
 * that follows no comma, or the end of a text that ends as an array does.
 * Returns: its length, or 0 if the array is just cut off. */
static gsize
find_lost_end (const char *text, gsize size, int depth)
{
  gsize last = 0;

  for (gsize i = 1; i < size; i++)
    {
      gboolean starts_line = text[i - 1] == '\n' || text[i - 1] == '\r';
      gboolean follows_end = !nonet_char_is_one_of (text[last], ",[{(:=");

      if (starts_line && g_ascii_isalpha (text[i]) &&
          (text[i + strcspn (text + i, "=[{(\r\n")] == '=' ||
           nonet_char_is_one_of (text[last], "]});")))
        return last + 1;
      if (starts_line && follows_end &&
          (text[i] == '{' || (text[i] == '[' && text[i + 1] == text[1])))
        return last + 1;
      if (starts_line && text[i] == '[' && i > last + 2 &&
          nonet_text_count_lines (text + last, i - last) > 1)
        return last + 1;
      if (!g_ascii_isspace (text[i]))
        last = i;
    }
  return depth == 1 && !(text[0] == '{' && text[1] == '"') &&
                 nonet_char_is_one_of (text[last], "]});")
             ? last + 1
             : 0;
}

/* Reads from the bracket at @start to the one that closes it, and moves past that. */
static void
read_literal (NonetParser *parser, gsize start)
{
  NonetSource *source = &parser->source;
  g_autofree char *label = g_strndup (nonet_source_get_text (source), MIN (start, MAX_LOOKAHEAD));
  gboolean has_label = g_strstrip (label)[0] != '\0' && !g_str_equal (label, NONET_BYTE_ORDER_MARK);
  NonetExtent extent = { 0 };
  GError *error = NULL;
  List outside = { 0 };

  nonet_record_builder_start_code (nonet_parser_end_lines (parser), has_label ? label : NULL);
  nonet_source_skip (source, start);

  const char *text = nonet_source_get_text (source);
  gboolean is_json =
      text[0] == '['
          ? !has_label
          : nonet_lexer_next (&(NonetLexer){ text, text + nonet_source_get_size (source) }).kind ==
                NONET_TOKEN_OBJECT;

  if (!measure (source, &extent, is_json, &error) && error->code != NONET_FORMAT_ERROR_LIMIT &&
      source->error == NULL && parser->n_unclosed++ < MAX_UNCLOSED)
    {
      extent.length = find_lost_end (nonet_source_get_text (source), nonet_source_get_size (source),
                                     extent.depth);
      if (extent.length > 0)
        {
          g_clear_error (&error);
          nonet_fault (nonet_results_bad_line (&parser->results, source->line),
                       _ ("A bracket is not closed"));
        }
    }
  if (error != NULL)
    {
      /* The place of a cut is the last line. */
      if (error->code != NONET_FORMAT_ERROR_LIMIT)
        nonet_source_skip (source, nonet_source_get_size (source) - 1);
      g_propagate_error (source->error == NULL ? nonet_results_fail (&parser->results, source->line)
                                               : NULL,
                         error);
      return;
    }

  text = nonet_source_get_text (source);

  /* In a dictionary, the kind of puzzle may come behind the grid. */
  if (g_str_has_suffix (label, ":"))
    {
      g_autofree char *rest = g_strndup (text + extent.length,
                                         MIN (nonet_source_get_size (source) - extent.length, 200));

      rest[strcspn (rest, "{}")] = '\0';
      if (rest[0] == ',')
        nonet_record_builder_note_variant (&parser->builder, rest);
    }

  Literal self = { { text, text + extent.length }, parser, .counted = text, .line = source->line };

  self.format = is_json ? NONET_FORMAT_JSON : NONET_FORMAT_CODE;
  read_items (&self, &outside, 0);

  /* The members of objects are accounted for one by one. */
  if (extent.has_comment ||
      (is_json && memchr (text, '{', extent.length) == NULL &&
       nonet_written_cells_have_words ((NonetSpan){ text, (int) extent.length })))
    parser->results.losses |= NONET_LOSS_COMMENTS;
  nonet_source_skip (source, extent.length);
}

/* Returns: the index of a bracket that follows another pair at once, or -1. */
static gssize
find_more_brackets (NonetSource *source)
{
  gsize start = 0;

  while (start < 4 && nonet_char_is_one_of ((char) nonet_source_peek (source, start), " ,"))
    start++;
  nonet_source_skip (source, start);
  return nonet_char_is_one_of ((char) nonet_source_peek (source, 0), "[{")
             ? find_bracket (source, 1)
             : -1;
}

/* Whether what shares its line with an array may be a puzzle too, or what is left of one. */
static gboolean
has_cells (const char *text, gsize length)
{
  NonetSpan span = { text, (int) MIN (length, MAX_LOOKAHEAD) };

  return nonet_span_count (span, "0123456789.,") > NONET_N_CELLS / 2;
}

static gboolean
read_arrays (NonetParser *parser, NonetRawLine *line)
{
  NonetSource *source = &parser->source;
  gssize start =
      nonet_text_starts_with_cells (line->text) ? -1 : find_bracket (source, line->length);

  /* The search may have moved the buffer. */
  line->text = nonet_source_get_text (source);
  if (start < 0)
    return FALSE;
  if ((gsize) start <= NONET_MAX_LINE_SIZE && has_cells (line->text, start))
    {
      *line = (NonetRawLine){ line->text, start, .is_part = TRUE };
      return FALSE;
    }

  parser->has_text = TRUE;
  while (start >= 0)
    {
      read_literal (parser, start);
      start =
          parser->results.has_failed || source->error != NULL ? -1 : find_more_brackets (source);
    }

  /* What is left of the line is the end of a statement, unless it has more to read. */
  if (!parser->results.has_failed && nonet_source_peek_line (source, line) &&
      line->length <= NONET_MAX_LINE_SIZE && !has_cells (line->text, line->length))
    {
      if (strspn (line->text, " \t") < line->length)
        parser->results.losses |= NONET_LOSS_COMMENTS;
      nonet_source_skip_line (source, line);
    }
  return TRUE;
}

const NonetFormatReader nonet_reader_arrays = { .read_source = read_arrays };
