#include "nonet-list.h"

#include "nonet-fault.h"
#include "nonet-text.h"

#include <glib/gi18n-lib.h>

#define GROUP_SEPARATORS " \t,;|/\"'[]"
#define FIELD_SEPARATORS GROUP_SEPARATORS "#:=&(){}<>"
#define CELL_CHARACTERS "0123456789._*-xX?"

/* Longer than the row of any grid that someone might take for a sudoku. */
#define MIN_FIRST_PART 26
#define MAX_LABEL_LENGTH 40
#define N_CANDIDATES (NONET_N_CELLS * NONET_SIZE)

static void
add_record (NonetList *self, const NonetRecord *record)
{
  nonet_row_block_finish (self->block);
  nonet_record_builder_add_record (self->builder, record);
}

static void
add_error (NonetList *self, guint64 line, GError *error)
{
  nonet_row_block_finish (self->block);
  nonet_record_builder_add_error (self->builder, line, error);
}

static void
add_puzzle (NonetList *self, const char *cells, const char *title, guint64 line)
{
  NonetRecord record = { .puzzle.givens = nonet_grid_from_string (cells),
                         .title = title,
                         .line = line };

  if (self->delimiter != '\0')
    record.format = self->delimiter == '\t' ? NONET_FORMAT_TSV : NONET_FORMAT_CSV;
  add_record (self, &record);
}

static void
add_count_error (NonetList *self, gsize n_cells, guint64 line)
{
  GError *error = NULL;

  nonet_fault_cell_count (&error, (int) n_cells);
  add_error (self, line, error);
}

static const char *
find_comment (const char *original)
{
  const char *mark = strchr (original, '#');

  return mark != NULL ? mark + 1 : NULL;
}

/* ---- Cells in groups, on one line or several ---- */

typedef struct
{
  char cells[NONET_N_CELLS + 1];
  int n_cells; /* may be more than are kept */
  int n_groups;
  const char *rest;
} Groups;

/* Takes groups of equal size, of which the last may be shorter. */
static Groups
gather_groups (const char *text)
{
  Groups groups = { 0 };
  gsize size = 0;

  for (;;)
    {
      text += strspn (text, GROUP_SEPARATORS);

      gsize length = strspn (text, CELL_CHARACTERS);
      gboolean is_whole =
          text[length] == '\0' || nonet_char_is_one_of (text[length], GROUP_SEPARATORS "#=\\");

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

static gboolean
has_blank (const char *cells)
{
  return cells[strspn (cells, "123456789")] != '\0';
}

static gboolean
has_digit (const char *cells, gsize length)
{
  return strcspn (cells, "0123456789") < length;
}

/* A run of dashes or stars draws a rule, and so does a mixture of blanks. */
static gboolean
is_drawing (const char *cells, gsize length)
{
  return !has_digit (cells, length) && strspn (cells, ".") < length;
}

static void
add_part (NonetList *self, const Groups *groups)
{
  memcpy (self->cells + self->n_cells, groups->cells, groups->n_cells);
  self->n_cells += groups->n_cells;
  self->part_sizes[self->n_parts++] = groups->n_cells;
}

/* Whether @groups may be the last part of a line, unlike the number in “1 puzzle solved”. */
static gboolean
ends_with_remark (const Groups *groups)
{
  return groups->rest[0] == '#' ||
         (groups->n_groups == 1 && groups->n_cells > 4 && strchr (groups->rest, '=') != NULL);
}

gboolean
nonet_list_continue (NonetList *self, const char *text)
{
  if (self->n_parts == 0)
    return FALSE;

  Groups groups = gather_groups (text);
  int total = self->n_cells + groups.n_cells;

  if (groups.n_cells == 0 || total > NONET_N_CELLS || self->n_parts == NONET_MAX_PARTS ||
      (total == NONET_N_CELLS && !has_digit (self->cells, self->n_cells) &&
       !has_digit (groups.cells, groups.n_cells)) ||
      !(is_end (groups.rest) || (total == NONET_N_CELLS && ends_with_remark (&groups))))
    {
      nonet_list_finish (self);
      return FALSE;
    }

  add_part (self, &groups);
  if (total == NONET_N_CELLS)
    {
      add_puzzle (self, self->cells, find_comment (groups.rest), self->first_part_line);
      self->builder->list_line += self->n_parts - 1;
      self->n_parts = self->n_cells = 0;
    }
  return TRUE;
}

void
nonet_list_finish (NonetList *self)
{
  for (int i = 0; i < self->n_parts; i++)
    add_count_error (self, self->part_sizes[i], self->first_part_line + i);
  self->n_parts = self->n_cells = 0;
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
read_groups (NonetList *self, const char *text, const char *original, guint64 line)
{
  Groups groups = gather_groups (text);
  gboolean is_one_run = groups.n_groups == 1;

  if (groups.n_cells < MIN_FIRST_PART || is_drawing (groups.cells, strlen (groups.cells)))
    return FALSE;
  if (!is_one_run && groups.n_groups <= NONET_SIZE && has_marked_notes (text, &groups))
    return FALSE;
  /* Nine groups without a blank are pencil marks, unless they are a solved grid. */
  if (!is_one_run && groups.n_groups <= NONET_SIZE && !has_blank (groups.cells) &&
      (groups.n_cells != NONET_N_CELLS ||
       memcmp (groups.cells, groups.cells + NONET_SIZE, NONET_SIZE) == 0))
    return FALSE;

  if (groups.n_cells == NONET_N_CELLS && !is_one_run)
    add_puzzle (self, groups.cells, find_comment (original), line);
  /* Nine spaced lines of 27 cells are three grids side by side, not three wrapped lines. */
  else if (groups.n_cells < NONET_N_CELLS && is_end (groups.rest) &&
           (is_one_run || groups.n_cells != 27))
    {
      self->first_part_line = line;
      add_part (self, &groups);
    }
  else if (groups.n_groups > NONET_SIZE - 1 && groups.n_cells > 27 &&
           strcspn (text, GROUP_SEPARATORS) <= NONET_SIZE)
    add_count_error (self, groups.n_cells, line);
  else
    return FALSE;
  return TRUE;
}

/* After “Try this:” or “grid =”, it takes most of a puzzle to tell cells from other numbers. */
static gboolean
read_labelled_groups (NonetList *self, const char *text, const char *original, guint64 line)
{
  const char *sign = strpbrk (text, ":=");

  if (sign == NULL || sign - text > MAX_LABEL_LENGTH || nonet_text_names_solution (text))
    return FALSE;

  Groups groups = gather_groups (sign + 1);

  if (groups.n_cells <= NONET_N_CELLS / 2 || groups.n_cells > NONET_N_CELLS ||
      (groups.n_groups > 1 && groups.n_cells != NONET_N_CELLS) ||
      !read_groups (self, sign + 1, original, line))
    return FALSE;
  self->builder->results->losses |= NONET_LOSS_LABELS;
  return TRUE;
}

/* ---- Blanks that are nothing at all ---- */

/* 81 fields, of which some are empty. */
static gboolean
read_fields (NonetList *self, const char *text, guint64 line)
{
  const char *delimiter = strpbrk (text, ",;\t");
  char cells[NONET_N_CELLS + 1] = { 0 };
  int n_cells = 0;
  gboolean has_hole = FALSE;
  const char *bad = NULL;
  GError *error = NULL;

  for (const char *end = text; delimiter != NULL && *end != '\0'; text = end + 1, n_cells++)
    {
      end = strchrnul (text, *delimiter);

      NonetWrittenCell cell = nonet_written_cell_parse (text, end - text);

      if (cell & ~(NONET_ALL_DIGITS | NONET_WRITTEN_ABSENT))
        {
          if (bad != NULL || end - text > 2)
            return FALSE;
          bad = text;
        }
      has_hole |= cell == NONET_WRITTEN_ABSENT && *end != '\0';
      if (n_cells < NONET_N_CELLS)
        cells[n_cells] = (char) (cell & NONET_ALL_DIGITS ? '0' + nonet_digits_first (cell) : '.');
    }

  /* A row of a grid may be padded to any width. */
  if (!has_hole || n_cells < MIN_FIRST_PART ||
      strpbrk (cells + NONET_ROW_MAX_CELLS, "123456789") == NULL)
    return FALSE;
  if (bad != NULL)
    {
      nonet_fault_digit (&error, bad, strchrnul (bad, *delimiter) - bad);
      add_error (self, line, error);
    }
  else if (n_cells == NONET_N_CELLS)
    add_puzzle (self, cells, NULL, line);
  else
    add_count_error (self, n_cells, line);
  return TRUE;
}

/* About 81 digits and spaces, unless they are a row of pencil marks. */
static gboolean
read_spaces (NonetList *self, const char *text, guint64 line)
{
  int length = (int) strspn (text, "123456789 ");
  int n_runs = 0;

  if (ABS (length - NONET_N_CELLS) > 2 || text[length] != '\0' || strstr (text, "  ") == NULL)
    return FALSE;
  for (int i = 0; i < length; i++)
    n_runs += text[i] != ' ' && (i == 0 || text[i - 1] == ' ');
  if (n_runs <= NONET_SIZE)
    return FALSE;
  if (length == NONET_N_CELLS)
    add_puzzle (self, text, NULL, line);
  else
    add_count_error (self, length, line);
  return TRUE;
}

/* ---- Columns ---- */

/* Returns: (transfer full): the field at @column without its quotes; empty if there is none. */
static char *
get_field (const char *text, char delimiter, int column)
{
  GString *field = g_string_new (NULL);
  gboolean is_quoted = FALSE;

  for (; *text != '\0' && column >= 0; text++)
    {
      if (*text == '"' && !(is_quoted && text[1] == '"'))
        is_quoted = !is_quoted;
      else if (*text == delimiter && !is_quoted)
        column--;
      else
        {
          text += *text == '"';
          if (column == 0)
            g_string_append_c (field, *text);
        }
    }
  return g_strstrip (g_string_free (field, FALSE));
}

static gboolean
read_heading (NonetList *self, const char *text, guint64 line)
{
  static const char *const puzzle_names[] = {
    "puzzle", "puzzles", "quiz", "quizzes", "question", "givens", "problem", "sudoku", NULL,
  };
  const char *delimiter = strpbrk (text, ",;\t");
  NonetList found = { self->block, self->builder, delimiter != NULL ? *delimiter : '\0', -1, -1 };
  int n_names = 0;

  if (delimiter == NULL || strlen (text) > 400)
    return FALSE;
  for (int column = 0; column < NONET_ROW_MAX_CELLS; column++)
    {
      g_autofree char *field = get_field (text, *delimiter, column);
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

  *self = found;
  self->builder->list_line = line;
  if (n_names > 2 && found.title_column >= 0)
    self->builder->results->losses |= NONET_LOSS_LABELS;
  return TRUE;
}

/* Whether a field is meant as a puzzle, be it a good one or not. */
static gboolean
is_long_field (const char *text, gsize length)
{
  gsize n_cells = 0;

  for (gsize i = 0; i < length; i++)
    n_cells += nonet_char_is_cell (text[i]);
  if (length == 256 && n_cells > length / 2 && memchr (text, '.', length) != NULL)
    return TRUE;
  return (n_cells == length ? length > 40 : length >= 60 && n_cells * 10 >= length * 9) &&
         !is_drawing (text, length);
}

/* Nine characters a cell, of which the k-th is the digit k or a blank. */
static gboolean
read_candidates (NonetList *self, const char *text, guint64 line)
{
  NonetTextGrid table = { 0 };

  for (int i = 0; i < N_CANDIDATES; i++)
    {
      int digit = i % NONET_SIZE + 1;

      if (text[i] == '0' + digit)
        table.cells[i / NONET_SIZE] |= nonet_digit_bit (digit);
      else if (!nonet_char_is_blank (text[i]))
        return FALSE;
    }
  add_record (self, &(NonetRecord){ nonet_table_to_puzzle (&table),
                                    .format = NONET_FORMAT_CANDIDATES, .line = line });
  return TRUE;
}

static void
add_field_error (NonetList *self, const char *text, gsize length, guint64 line)
{
  gsize good = strspn (text, CELL_CHARACTERS);
  GError *error = NULL;

  if (length == 256)
    nonet_fault_grid_size (&error, 16);
  else if (good < length)
    nonet_fault_digit (&error, text + good, g_utf8_next_char (text + good) - (text + good));
  else
    nonet_fault_cell_count (&error, (int) length);
  add_error (self, line, error);
}

static gboolean
is_puzzle (const char *text, gsize length)
{
  return length == NONET_N_CELLS && strspn (text, CELL_CHARACTERS) >= NONET_N_CELLS;
}

static void
add_column_puzzle (NonetList *self, const char *cells, const char *original, guint64 line)
{
  g_autofree char *title = NULL;

  if (self->title_column < 0)
    {
      add_puzzle (self, cells, find_comment (original), line);
      return;
    }
  /* An apostrophe keeps a spreadsheet from taking a title for a formula. */
  title = get_field (original, self->delimiter, self->title_column);
  add_puzzle (self, cells, title + (title[0] == '\'' && nonet_char_is_one_of (title[1], "=+-@'")),
              line);
}

typedef struct
{
  const char *text;
  gsize length;
} Field;

#define MAX_LONG_FIELDS 64

/* Leaves out the stars of bold text or the full stop of a sentence, if blanks are written
 * otherwise. */
static Field
trim_punctuation (Field field, gboolean follows_words)
{
  const char *text = field.text;

  if (field.length == NONET_N_CELLS + 4 && strspn (text, "*") == 2 &&
      strspn (text + 2, "0123456789.") == NONET_N_CELLS &&
      strspn (text + 2 + NONET_N_CELLS, "*") == 2)
    return (Field){ text + 2, NONET_N_CELLS };
  if (follows_words && strspn (text, "0123456789") == NONET_N_CELLS &&
      g_str_equal (text + NONET_N_CELLS, "."))
    return (Field){ text, NONET_N_CELLS };
  return field;
}

/* Returns: how many long fields there are before any comment. */
static int
find_long_fields (const char *text, Field fields[MAX_LONG_FIELDS], gboolean *has_others)
{
  int n_fields = 0;

  while (*text != '\0' && !(*text == '#' && n_fields > 0) && n_fields < MAX_LONG_FIELDS)
    {
      gsize length = strcspn (text, FIELD_SEPARATORS);

      if (is_long_field (text, length))
        fields[n_fields++] = trim_punctuation ((Field){ text, length }, *has_others);
      else
        *has_others |= length > 0;
      text += MAX (length, 1);
    }
  return n_fields;
}

static gboolean
is_full (Field field)
{
  return field.length == NONET_N_CELLS && strspn (field.text, "123456789") == NONET_N_CELLS;
}

/* The heading says which column has the puzzle, so that a solution is never taken for it. */
static gboolean
read_named_column (NonetList *self, const char *text, const char *original, guint64 line)
{
  if (self->delimiter == '\0' || strchr (text, self->delimiter) == NULL)
    return FALSE;

  g_autofree char *field = get_field (text, self->delimiter, self->puzzle_column);
  const char *cells = field + (field[0] == '\'');

  if (is_puzzle (cells, strlen (cells)))
    add_column_puzzle (self, cells, original, line);
  else if (strlen (cells) != N_CANDIDATES || !read_candidates (self, cells, line))
    add_field_error (self, cells, strlen (cells), line);
  return TRUE;
}

static gboolean
read_columns (NonetList *self, const char *text, const char *original, guint64 line)
{
  Field fields[MAX_LONG_FIELDS];
  gboolean has_others = FALSE;
  int n_fields = find_long_fields (text, fields, &has_others);
  NonetLosses *losses = &self->builder->results->losses;
  int n_full = 0;

  if (n_fields == 0)
    return FALSE;
  for (int i = 0; i < n_fields; i++)
    n_full += is_full (fields[i]);
  if (n_full > 0 && n_fields > 1 && self->title_column < 0)
    *losses |= NONET_LOSS_SOLUTIONS;
  if (has_others && self->title_column < 0)
    *losses |= NONET_LOSS_LABELS;
  if (read_named_column (self, text, original, line))
    return TRUE;

  /* “Solution: …” labels the line that it is on. */
  if (has_others && n_full == 1 && nonet_text_names_solution (text))
    self->builder->preamble.names_solution = TRUE;

  for (int i = 0; i < n_fields; i++)
    {
      Field field = fields[i];

      if (is_full (field) && (n_full < n_fields || i > 0))
        continue;
      if (is_puzzle (field.text, field.length))
        add_puzzle (self, field.text, find_comment (original), line);
      else if (field.length != N_CANDIDATES || !read_candidates (self, field.text, line))
        {
          add_field_error (self, field.text, field.length, line);
          break;
        }
    }
  return TRUE;
}

gboolean
nonet_list_read (NonetList *self, const char *text, const char *original, guint64 line)
{
  if (strlen (text) < MIN_FIRST_PART)
    return read_heading (self, text, line);
  return read_fields (self, text, line) || read_spaces (self, text, line) ||
         read_groups (self, text, original, line) ||
         read_labelled_groups (self, text, original, line) ||
         read_columns (self, text, original, line) || read_heading (self, text, line);
}

gboolean
nonet_list_refuse (NonetList *self, const char *text, guint64 line)
{
  const char *junk = NULL;
  int n_cells = 0;
  int n_blanks = 0;
  int n_junk = 0;
  GError *error = NULL;

  for (const char *c = text; *c != '\0' && *c != '#'; c = g_utf8_next_char (c))
    {
      n_blanks += nonet_char_is_blank (*c);
      if (nonet_char_is_cell (*c))
        n_cells++;
      else if (!nonet_char_is_one_of (*c, GROUP_SEPARATORS) && n_junk++ == 0)
        junk = c;
    }
  /* A row of pencil marks may have as many digits, but has no blanks. */
  if (n_junk > 2 || n_blanks <= NONET_SIZE || ABS (n_cells - NONET_N_CELLS) > NONET_SIZE)
    return FALSE;

  if (junk != NULL)
    nonet_fault_digit (&error, junk, g_utf8_next_char (junk) - junk);
  else if (n_cells != NONET_N_CELLS)
    nonet_fault_cell_count (&error, n_cells);
  else
    nonet_fault (&error, _ ("The cells stand in groups of different sizes"));
  add_error (self, line, error);
  return TRUE;
}

void
nonet_list_init (NonetList *self, NonetRowBlock *block)
{
  *self = (NonetList){
    .block = block, .builder = block->builder, .puzzle_column = -1, .title_column = -1
  };
}
