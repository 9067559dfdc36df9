/* 81 cells in groups, on one line or wrapped by mail over several. */

#include "nonet-parser.h"

#include <glib/gi18n-lib.h>

#define MAX_LABEL_LENGTH 40
#define MAX_REST_LENGTH 8192

typedef struct
{
  char cells[NONET_N_CELLS + 1];
  int n_cells; /* may be more than are kept */
  int n_groups;
  const char *rest;
} Groups;

/* Whether the groups from @text on make whole puzzles, and are not just too many for the last. */
static gboolean
starts_another (const char *text, gsize size)
{
  NonetSpan rest = { text, (int) strspn (text, NONET_CELL_CHARACTERS NONET_GROUP_SEPARATORS) };

  return size < NONET_N_CELLS && rest.length < MAX_REST_LENGTH &&
         nonet_span_count (rest, NONET_CELL_CHARACTERS) % NONET_N_CELLS == 0;
}

/* Takes groups of equal size, of which the last may be shorter. */
static Groups
take_groups (const char *text)
{
  Groups groups = { 0 };
  gsize size = 0;

  for (;;)
    {
      text += strspn (text, NONET_GROUP_SEPARATORS);

      gsize length = strspn (text, NONET_CELL_CHARACTERS);
      gboolean is_whole = text[length] == '\0' ||
                          nonet_char_is_one_of (text[length], NONET_GROUP_SEPARATORS "#=\\");

      groups.rest = text;
      if (length == 0 || !is_whole ||
          (size != 0 && (length > size || groups.n_cells % size != 0)) ||
          (groups.n_cells == NONET_N_CELLS && (length != size || starts_another (text, size))))
        return groups;
      if (groups.n_cells < NONET_N_CELLS)
        memcpy (groups.cells + groups.n_cells, text,
                MIN (length, (gsize) NONET_N_CELLS - groups.n_cells));
      size = MAX (size, length);
      groups.n_cells += (int) length;
      groups.n_groups++;
      text += length;
    }
}

/* Mail marks a wrapped line with “=”, and programs with a backslash or a plus. */
static gboolean
is_end (const char *rest)
{
  return rest[strspn (rest, "=\\+ \t")] == '\0';
}

static void
add_part (NonetWrappedLine *wrapped, const Groups *groups)
{
  memcpy (wrapped->cells + wrapped->n_cells, groups->cells, groups->n_cells);
  wrapped->n_cells += groups->n_cells;
  wrapped->part_sizes[wrapped->n_parts++] = groups->n_cells;
}

/* Whether @groups may be the last part of a line, unlike the number in “1 puzzle solved”. */
static gboolean
ends_with_remark (const Groups *groups)
{
  return groups->rest[0] == '#' ||
         (groups->n_groups == 1 && groups->n_cells > 4 && strchr (groups->rest, '=') != NULL);
}

/* If @line is not the next part of a wrapped line, any earlier parts are reported. */
static gboolean
read_next_part (NonetParser *parser, const NonetTextLine *line)
{
  NonetWrappedLine *wrapped = &parser->wrapped;

  if (wrapped->n_parts == 0)
    return FALSE;

  Groups groups = take_groups (line->cells);
  int total = wrapped->n_cells + groups.n_cells;

  if (groups.n_cells == 0 || total > NONET_N_CELLS || wrapped->n_parts == NONET_MAX_PARTS ||
      (total == NONET_N_CELLS &&
       strcspn (wrapped->cells, "0123456789") >= (gsize) wrapped->n_cells &&
       strpbrk (groups.cells, "0123456789") == NULL) ||
      !(is_end (groups.rest) || (total == NONET_N_CELLS && ends_with_remark (&groups))))
    {
      nonet_parser_end_wrapped (parser);
      return FALSE;
    }

  add_part (wrapped, &groups);
  if (total == NONET_N_CELLS)
    {
      nonet_parser_add_cells (parser, wrapped->cells, nonet_text_find_comment (groups.rest),
                              wrapped->first_line);
      parser->builder.list_line += wrapped->n_parts - 1;
      wrapped->n_parts = wrapped->n_cells = 0;
    }
  return TRUE;
}

/* A question mark follows a cell's notes, but as a blank it may stand anywhere in a group. */
static gboolean
has_marked_notes (const char *text, const Groups *groups)
{
  for (const char *c = text; c < groups->rest; c++)
    if (c[0] == '?' && nonet_char_is_cell (c[1]))
      return FALSE;
  return strchr (groups->cells, '?') != NULL;
}

/* More puzzles may follow the @first on its line. A full grid there is its solution. */
static void
read_rest (NonetParser *parser, const NonetTextLine *line, const Groups *first)
{
  for (const char *rest = first->rest; *rest != '\0' && *rest != '#';)
    {
      Groups groups = take_groups (rest);

      if (groups.n_cells == NONET_N_CELLS && strspn (groups.cells, "123456789") == NONET_N_CELLS)
        parser->results.losses |= NONET_LOSS_SOLUTIONS;
      else if (groups.n_cells == NONET_N_CELLS)
        nonet_parser_add_cells (parser, groups.cells, NULL, line->number);
      else if (groups.n_cells > NONET_N_CELLS / 2)
        nonet_fault_cell_count (nonet_parser_bad_line (parser, line->number), groups.n_cells);
      rest = groups.n_cells > 0 ? groups.rest
                                : groups.rest + strcspn (groups.rest, NONET_GROUP_SEPARATORS "#");
    }
}

static gboolean
read_groups (NonetParser *parser, const NonetTextLine *line, const char *text)
{
  Groups groups = take_groups (text);
  gboolean is_one_run = groups.n_groups == 1;

  if (groups.n_cells < NONET_MIN_LINE_CELLS ||
      nonet_text_is_drawing (groups.cells, strlen (groups.cells)))
    return FALSE;
  if (!is_one_run && groups.n_groups <= NONET_SIZE && has_marked_notes (text, &groups))
    return FALSE;
  /* Nine groups without a blank are pencil marks, unless they are a solved grid. */
  if (!is_one_run && groups.n_groups <= NONET_SIZE &&
      groups.cells[strspn (groups.cells, "123456789")] == '\0' &&
      (groups.n_cells != NONET_N_CELLS ||
       memcmp (groups.cells, groups.cells + NONET_SIZE, NONET_SIZE) == 0))
    return FALSE;

  if (groups.n_cells == NONET_N_CELLS && !is_one_run)
    {
      nonet_parser_add_cells (parser, groups.cells, nonet_text_find_comment (line->original),
                              line->number);
      read_rest (parser, line, &groups);
    }
  /* Nine spaced lines of 27 cells are three grids side by side, not three wrapped lines. */
  else if (groups.n_cells < NONET_N_CELLS && is_end (groups.rest) &&
           (is_one_run || groups.n_cells != 27))
    {
      parser->wrapped.first_line = line->number;
      add_part (&parser->wrapped, &groups);
    }
  else if (groups.n_groups > NONET_SIZE - 1 && groups.n_cells > 27 &&
           strcspn (text, NONET_GROUP_SEPARATORS) <= NONET_SIZE)
    nonet_fault_cell_count (nonet_parser_bad_line (parser, line->number), groups.n_cells);
  else
    return FALSE;
  return TRUE;
}

/* After “Try this:” or “grid =”, it takes most of a puzzle to tell cells from other numbers. */
static gboolean
read_labelled_groups (NonetParser *parser, const NonetTextLine *line)
{
  const char *sign = strpbrk (line->cells, ":=");

  if (sign == NULL || sign - line->cells > MAX_LABEL_LENGTH ||
      nonet_text_names_solution (line->cells))
    return FALSE;

  Groups groups = take_groups (sign + 1);

  if (groups.n_cells <= NONET_N_CELLS / 2 || groups.n_cells > NONET_N_CELLS ||
      (groups.n_groups > 1 && groups.n_cells != NONET_N_CELLS) ||
      !read_groups (parser, line, sign + 1))
    return FALSE;
  parser->results.losses |= NONET_LOSS_LABELS;
  return TRUE;
}

static gboolean
read_line (NonetParser *parser, const NonetTextLine *line)
{
  return read_groups (parser, line, line->cells) || read_labelled_groups (parser, line);
}

/* Whatever else it has, a line with most of the cells of a puzzle was meant as one: in a run, in a
 * list, in fields, or with spaces for blanks. */
static gboolean
refuse_list (NonetParser *parser, const NonetTextLine *line)
{
  const char *text = line->cells;
  int length = (int) line->length;
  int n_items = 0, n_near = 0, most_near = 0;

  for (int i = 0; i < length; i++)
    {
      gboolean is_cell = g_ascii_isdigit (text[i]) || text[i] == '.';

      n_items += is_cell &&
                 (text[i + 1] == '\0' || nonet_char_is_one_of (text[i + 1], ",;\t \"']})")) &&
                 (i == 0 || nonet_char_is_one_of (text[i - 1], ",;\t \"'[{("));
      n_near += is_cell - (i >= NONET_N_CELLS &&
                           nonet_char_is_one_of (text[i - NONET_N_CELLS], "0123456789."));
      most_near = MAX (most_near, n_near);
    }

  gboolean is_run = most_near >= NONET_N_CELLS - 6 && strpbrk (text, "123456789") != NULL;
  gboolean is_list = n_items > 6 * NONET_SIZE && length < 16 * n_items;
  gboolean is_fields = n_items > NONET_SIZE + 2 &&
                       nonet_text_count (text, ",;\t") > 8 * NONET_SIZE &&
                       length < 10 * NONET_N_CELLS;
  gboolean is_spaced = ABS (length - NONET_N_CELLS) <= 4 &&
                       nonet_text_count (text, "123456789 ") >= length - 3 &&
                       nonet_text_count (text, "123456789") > NONET_SIZE + 2;
  NonetRow row;
  NonetRowKind kind =
      is_run || is_list || is_fields || is_spaced ? nonet_row_parse (text, &row) : NONET_ROW_RULE;

  /* A row of pencil marks may have as many digits. */
  if (kind == NONET_ROW_RULE ||
      (kind == NONET_ROW_CELLS && row.n_cells >= NONET_SIZE && row.n_cells <= NONET_SIZE + 2))
    return FALSE;
  nonet_fault (nonet_parser_bad_line (parser, line->number),
               _ ("The cells on this line do not make up a puzzle"));
  return TRUE;
}

/* A failed attempt at 81 cells in groups is not a row, nor prose. */
static gboolean
refuse_line (NonetParser *parser, const NonetTextLine *line)
{
  const char *junk = NULL;
  int n_cells = 0;
  int n_blanks = 0;
  int n_junk = 0;

  for (const char *c = line->cells; *c != '\0' && *c != '#'; c = g_utf8_next_char (c))
    {
      n_blanks += nonet_char_is_blank (*c);
      if (nonet_char_is_cell (*c))
        n_cells++;
      else if (!nonet_char_is_one_of (*c, NONET_GROUP_SEPARATORS) && n_junk++ == 0)
        junk = c;
    }
  /* A row of pencil marks may have as many digits, but has no blanks. */
  if (n_junk > 2 || n_blanks <= NONET_SIZE || ABS (n_cells - NONET_N_CELLS) > NONET_SIZE)
    return refuse_list (parser, line);
  /* A long rule may have as many dashes. */
  if (nonet_row_parse (line->cells, &(NonetRow){ 0 }) == NONET_ROW_RULE)
    return FALSE;

  GError **error = nonet_parser_bad_line (parser, line->number);

  if (junk != NULL)
    nonet_fault_character (error, junk);
  else if (n_cells != NONET_N_CELLS)
    nonet_fault_cell_count (error, n_cells);
  else
    nonet_fault (error, _ ("The cells stand in groups of different sizes"));
  return TRUE;
}

const NonetFormatReader nonet_reader_wrapped_line = { read_next_part };
const NonetFormatReader nonet_reader_groups = { read_line, .min_length = NONET_MIN_LINE_CELLS };
const NonetFormatReader nonet_reader_damaged_groups = { refuse_line,
                                                        .min_length = NONET_N_CELLS - NONET_SIZE };
