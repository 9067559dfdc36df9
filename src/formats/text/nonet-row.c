#include "nonet-row.h"

#include "nonet-fields.h"

#define MAX_TOKENS 64
#define MAX_LINE_LENGTH 1024

#define WALLS "|!:"
#define BRACKETS "+[](){}"

typedef struct
{
  NonetSpan items[MAX_TOKENS];
  int first;
  int end;
} Tokens;

static void
add_cell (NonetRow *row, NonetSpan span)
{
  NonetWrittenCell cell = nonet_written_cell_parse (span);
  NonetSpan text = nonet_span_trim (span, " \t\"'");

  if ((cell & (NONET_WRITTEN_BAD | NONET_WRITTEN_GROUP)) && row->suspect[0] == '\0')
    memcpy (row->suspect, text.text, MIN ((gsize) text.length, sizeof row->suspect - 1));
  if (cell == 0)
    row->blank = text.text[0];
  else if (cell == NONET_WRITTEN_ABSENT && row->blank == '\0')
    row->blank = ' ';

  if (row->n_cells < NONET_ROW_MAX_CELLS)
    {
      row->cells[row->n_cells++] = cell;
      row->n_written += cell != NONET_WRITTEN_ABSENT;
      row->is_filled |= (cell & ~NONET_WRITTEN_ABSENT) != 0;
    }
  else if (cell != NONET_WRITTEN_ABSENT)
    row->n_cells++;
}

/* ---- Fields: a delimiter after every cell, so a blank may be nothing at all ---- */

/* Whether a field is a box or a whole row, which shows that the delimiter is mere decoration. */
static gboolean
holds_several_cells (NonetSpan field)
{
  field = nonet_span_trim (field, " \t\"'");
  return field.length >= 3 && nonet_written_cell_parse (field) == NONET_WRITTEN_BAD &&
         nonet_span_count (field, NONET_CELL_CHARACTERS " \t;,|[]{}()") == field.length &&
         (field.length >= NONET_SIZE || nonet_span_count (field, "0123456789") < field.length);
}

static gboolean
parse_fields (const char *text, char delimiter, NonetRow *row)
{
  NonetFields fields = { text, delimiter };
  int count = nonet_text_count (text, (char[]){ delimiter, 0 });
  /* Between padded cells, a doubled wall is a thick one, not an empty cell. */
  gboolean doubles_walls = delimiter == '|' && strstr (text, "| ") != NULL;
  gboolean has_frame = delimiter == '|' && count > NONET_SIZE;
  gboolean has_hole = FALSE;

  if (count < 3 || (count < 7 && (delimiter == '|' || delimiter == '\t')))
    return FALSE;

  *row = (NonetRow){ .delimiter = delimiter };
  for (NonetSpan field; nonet_fields_next (&fields, &field);)
    {
      gboolean is_outer = field.text == text || fields.rest == NULL;
      gboolean is_absent = nonet_span_trim (field, " \t").length == 0;

      if (holds_several_cells (field))
        return FALSE;
      has_hole |= is_absent && !is_outer;
      if (!(is_outer ? has_frame && is_absent : doubles_walls && field.length == 0))
        add_cell (row, field);
    }
  return delimiter == '|' ? row->n_cells >= 8 : count >= 8 || has_hole;
}

static NonetRowKind
judge_fields (NonetRow *row)
{
  int n_words = 0;

  for (int i = 0; i < MIN (row->n_cells, NONET_ROW_MAX_CELLS); i++)
    n_words += row->cells[i] == NONET_WRITTEN_BAD ||
               (row->cells[i] & NONET_WRITTEN_GROUP && g_ascii_isalpha (row->suspect[0]));

  /* A lone word is a title, unless it is a slip or the label of an empty row. */
  gboolean is_label = n_words == 1 && (strlen (row->suspect) <= 2 ||
                                       g_ascii_strncasecmp (row->suspect, "row", 3) == 0);

  if (n_words * 2 > row->n_written && !is_label && g_ascii_isdigit (row->suspect[0]) == FALSE)
    return NONET_ROW_TEXT;
  row->may_be_rule = !row->is_filled && nonet_char_is_one_of (row->blank, " -");
  return NONET_ROW_CELLS;
}

/* ---- Tokens: cells packed or spaced, with any walls between ---- */

static gboolean
is_separator (const char *text, const char *c)
{
  if (nonet_char_is_one_of (*c, BRACKETS))
    return c == text || !g_ascii_isdigit (c[-1]) || !g_ascii_isdigit (c[1]);
  return nonet_char_is_one_of (*c, " \t,;/\"'" WALLS);
}

static gboolean
split (const char *text, Tokens *tokens)
{
  for (const char *c = text; *c != '\0';)
    {
      const char *start = c;

      while (*c != '\0' && !is_separator (text, c))
        c++;
      if (c == start)
        c++;
      else if (tokens->end < MAX_TOKENS)
        tokens->items[tokens->end++] = (NonetSpan){ start, c - start };
      else
        return FALSE;
    }
  return TRUE;
}

static int
total_length (const Tokens *tokens, int first, int end)
{
  int length = 0;

  for (int i = first; i < end; i++)
    length += tokens->items[i].length;
  return length;
}

static gboolean
make_nine (const Tokens *tokens, int first, int end)
{
  return end - first == NONET_SIZE || total_length (tokens, first, end) == NONET_SIZE;
}

static gboolean
is_word (NonetSpan token)
{
  return nonet_span_count (token, NONET_CELL_CHARACTERS) < token.length &&
         nonet_written_cell_parse (token) == NONET_WRITTEN_BAD;
}

/* A remark or a label after the ninth cell. A letter with more cells behind it is neither. */
static void
drop_remark (Tokens *tokens)
{
  for (int i = tokens->first + 1; i < tokens->end; i++)
    {
      NonetSpan token = tokens->items[i];
      gboolean ends_row =
          i == tokens->end - 1 || token.length > 1 || !g_ascii_isalpha (token.text[0]);

      if (is_word (token) || (token.length == 2 && g_ascii_tolower (token.text[0]) == 'r'))
        {
          if (ends_row &&
              (make_nine (tokens, tokens->first, i) || make_nine (tokens, tokens->first + 1, i)))
            tokens->end = i;
          return;
        }
    }
}

/* “A”, “r1”, “1.”, “Row 1” or anything before a colon. Bare numbers are left to the layout. */
static gboolean
drop_label (const char *text, Tokens *tokens)
{
  NonetSpan token = tokens->items[0];
  int n_tokens = tokens->end;
  int n_label = 0;

  if (n_tokens > 2 && is_word (token) && token.length >= 3 && tokens->items[1].length == 1 &&
      (g_ascii_strncasecmp (token.text, "row", 3) == 0 || tokens->items[1].text[1] == ':'))
    n_label = make_nine (tokens, 2, n_tokens) ? 2 : 1;
  else if (nonet_span_count (token, NONET_CELL_CHARACTERS) < token.length)
    n_label = token.length <= 4 || token.text[token.length] == ':';
  else
    n_label = token.length == 2 && g_ascii_isdigit (token.text[0]) && token.text[1] == '.' &&
              total_length (tokens, 1, n_tokens) == NONET_SIZE;

  gboolean is_letter = n_label == 1 && token.length == 1;
  gboolean leaves_sparse_row = is_letter && n_tokens < NONET_SIZE && token.text[1] == ' ' &&
                               strchr (text, '|') > token.text &&
                               token.text[1 + strspn (token.text + 1, " ")] == '|';

  /* With nine tokens in all, a word is a bad cell or a marked one, not a label. */
  if (n_label == 0 || n_tokens == NONET_SIZE ||
      !(make_nine (tokens, n_label, n_tokens) || leaves_sparse_row))
    return FALSE;
  tokens->first = n_label;
  return TRUE;
}

/* Whether every run of characters covers whole boxes, so that each must be a cell. */
static gboolean
runs_fit_boxes (const Tokens *tokens)
{
  int column = 0;

  for (int i = tokens->first; i < tokens->end; column += tokens->items[i++].length)
    if (tokens->items[i].length > 1 && (column % 3 != 0 || tokens->items[i].length % 3 != 0))
      return FALSE;
  return TRUE;
}

static gboolean
is_prose (const Tokens *tokens)
{
  int n_cells = 0;
  int n_others = 0;
  int n_tokens = tokens->end - tokens->first;

  for (int i = tokens->first; i < tokens->end; i++)
    {
      NonetSpan token = tokens->items[i];
      int count = is_word (token) ? nonet_span_count (token, NONET_CELL_CHARACTERS) : token.length;

      if (token.length - count >= 3 && count < 6)
        return TRUE;
      n_cells += count;
      n_others += token.length - count;
    }
  /* The letters of a larger grid can be nearly half of it. */
  return n_cells == 0 || n_others * (n_tokens == 1 || n_tokens > 11 ? 1 : 3) > n_cells;
}

static void
note_columns (const char *text, NonetRow *row)
{
  gsize width = strlen (text);
  gsize start = row->has_label ? strspn (text, " ") + strcspn (text + strspn (text, " "), " |") : 0;

  if (width > NONET_ROW_MAX_WIDTH || strspn (text + start, "123456789 |") < width - start)
    return;
  row->is_bare = TRUE;
  row->width = width;
  for (gsize column = start; column < width; column++)
    {
      row->digit_columns |= (guint64) nonet_char_is_digit (text[column]) << column;
      row->wall_columns |= (guint64) (text[column] == '|') << column;
    }
  if (row->n_cells < NONET_SIZE)
    row->blank = ' ';
}

static NonetRowKind
parse_tokens (const char *text, NonetRow *row)
{
  Tokens tokens = { 0 };

  if (!split (text, &tokens))
    return NONET_ROW_TEXT;
  *row = (NonetRow){ .has_walls = strchr (text, '|') != NULL };
  if (tokens.end > 0)
    {
      drop_remark (&tokens);
      row->has_label = drop_label (text, &tokens);
    }

  int n_tokens = tokens.end - tokens.first;
  int length = total_length (&tokens, tokens.first, tokens.end);
  gboolean by_token =
      length == NONET_SIZE ? !runs_fit_boxes (&tokens) : n_tokens >= 7 && length > NONET_SIZE;

  if (n_tokens > 0 && is_prose (&tokens))
    return NONET_ROW_TEXT;
  for (int i = tokens.first; i < tokens.end; i++)
    {
      NonetSpan token = tokens.items[i];

      if (by_token)
        add_cell (row, token);
      else
        for (const char *c = token.text; c < token.text + token.length; c = g_utf8_next_char (c))
          add_cell (row, (NonetSpan){ c, g_utf8_next_char (c) - c });
    }
  row->is_spaced = n_tokens >= 7;
  if (!by_token)
    note_columns (text, row);
  return NONET_ROW_CELLS;
}

/* ---- Rows ---- */

/* Nine blanks of one kind may be an empty row. Dots and crosses never draw a rule alone. */
static NonetRowKind
judge_without_digits (const char *text, NonetRow *row)
{
  gboolean is_space = text[strspn (text, " \t")] == '\0';
  gboolean is_drawn = strpbrk (text, "+=:'~#") != NULL;

  if (row->n_cells == 0 && row->is_bare && row->width >= NONET_SIZE)
    row->may_be_rule = TRUE;
  else if (row->n_cells == 0)
    return is_space ? NONET_ROW_EMPTY : NONET_ROW_RULE;
  else if (strpbrk (text, "-_*=") != NULL)
    {
      if (row->n_cells != NONET_SIZE || is_drawn ||
          nonet_text_count (text, (char[]){ row->blank, 0 }) != NONET_SIZE)
        return NONET_ROW_RULE;
      row->may_be_rule = TRUE;
    }
  else if (row->n_cells > 2 * NONET_SIZE || (row->n_cells != NONET_SIZE && is_drawn))
    return NONET_ROW_RULE;
  return NONET_ROW_CELLS;
}

/* “1.03.2021” has nine characters, but no row writes its blanks in two ways. */
static gboolean
is_date (const char *text)
{
  const char *start = text + strspn (text, " \t");
  gsize length = strspn (start, "0123456789.-/");

  return length >= 8 && length <= 10 && nonet_text_count (start, ".-/") == 2 &&
         start[length + strspn (start + length, " \t")] == '\0' &&
         ((g_str_has_prefix (start, "20") && nonet_char_is_one_of (start[4], "-/")) ||
          (g_str_has_prefix (start + length - 4, "20") && !g_ascii_isdigit (start[length - 5])));
}

/* A grid may be a string in a program, with its first row behind “grid = """”. */
static const char *
skip_assignment (const char *text)
{
  const char *sign = strchr (text, '=');
  const char *quote = sign != NULL ? sign + 1 + strspn (sign + 1, " (@") : NULL;

  return quote != NULL && nonet_char_is_one_of (*quote, "\"'") ? quote : text;
}

/* A program may build its grid a row at a time: “grid.append([5, 3, 0, …])”, “row[0] = {5, …}”. */
static gboolean
parse_statement (const char *text, NonetRow *row)
{
  const char *comma = strchr (text, ',');
  const char *start = comma;

  text += strspn (text, " \t");
  if (comma == NULL || !(g_ascii_isalpha (text[0]) || g_str_has_prefix (text, "- [")))
    return FALSE;
  while (start > text && !nonet_char_is_one_of (start[-1], "[{"))
    start--;
  if (start == text)
    return FALSE;

  g_autofree char *list = g_strndup (start, strcspn (start, "]}"));

  if (strchr (start + strlen (list), ',') != NULL || !parse_fields (list, ',', row) ||
      row->suspect[0] != '\0')
    return FALSE;
  row->has_label = TRUE;
  return TRUE;
}

static gboolean
is_rule_with_remark (const char *text)
{
  const char *start = text + strspn (text, " \t");

  return strspn (start, "-+=|") >= 11 && strstr (start, "--") != NULL &&
         strpbrk (start, "0123456789") == NULL;
}

NonetRowKind
nonet_row_parse (const char *text, NonetRow *row)
{
  text = skip_assignment (text);
  gsize length = strlen (text);
  gboolean is_drawing = strspn (text, " \t|!-=+*_.:'~#/\\,") == length;

  if (length > MAX_LINE_LENGTH || is_date (text))
    return text[strspn (text, " \t")] == '\0' ? NONET_ROW_EMPTY : NONET_ROW_TEXT;
  if (is_drawing &&
      (strstr (text, "==") != NULL || strstr (text, ":-") != NULL || strstr (text, "-:") != NULL))
    return NONET_ROW_RULE;
  if (!is_drawing && is_rule_with_remark (text))
    return NONET_ROW_RULE;
  if (parse_statement (text, row))
    return NONET_ROW_CELLS;

  for (const char *delimiter = ",;\t|"; *delimiter != '\0'; delimiter++)
    if (parse_fields (text, *delimiter, row) && !(is_drawing && row->suspect[0] != '\0') &&
        (*delimiter == '|' || strpbrk (text, "[{(") == NULL || row->suspect[0] == '\0'))
      return judge_fields (row);

  NonetRowKind kind = parse_tokens (text, row);

  if (!is_drawing)
    return kind == NONET_ROW_CELLS && row->n_cells == 0 && !row->has_label ? NONET_ROW_RULE : kind;
  return kind == NONET_ROW_TEXT ? NONET_ROW_RULE : judge_without_digits (text, row);
}

gboolean
nonet_row_is_sequence (const NonetRow *row)
{
  int next = 1;
  int n_zeros = 0;

  for (int i = 0; i < MIN (row->n_cells, NONET_ROW_MAX_CELLS); i++)
    {
      NonetWrittenCell cell = row->cells[i];

      if (cell == 0 && next == 1 && row->blank == '0')
        n_zeros++;
      else if (next <= NONET_SIZE && (cell & ~NONET_WRITTEN_GROUP) == nonet_digit_bit (next))
        next++;
      else if (cell != NONET_WRITTEN_ABSENT && !(cell == NONET_WRITTEN_BAD && i == 0))
        return FALSE;
    }
  return next + MIN (n_zeros, 1) > NONET_SIZE;
}

gboolean
nonet_rows_look_alike (const NonetRow *a, const NonetRow *b)
{
  if (a->delimiter != b->delimiter || a->has_label != b->has_label || a->has_walls != b->has_walls)
    return FALSE;
  return (a->is_bare && b->is_bare && (a->blank == ' ' || b->blank == ' ')) ||
         (a->n_cells == b->n_cells && a->is_spaced == b->is_spaced);
}
