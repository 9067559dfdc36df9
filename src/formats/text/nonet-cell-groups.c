/* 81 cells in groups, on one line or wrapped by mail over several. */

#include "nonet-parser.h"

#include <glib/gi18n-lib.h>

#define MAX_LABEL_LENGTH 40

typedef struct
{
  char cells[NONET_N_CELLS + 1];
  int n_cells; /* may be more than are kept */
  int n_groups;
  const char *rest;
} Groups;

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
          (groups.n_cells == NONET_N_CELLS && length != size))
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
    nonet_parser_add_cells (parser, groups.cells, nonet_text_find_comment (line->original),
                            line->number);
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
    return FALSE;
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
