/* The formats that are plain text: lines, grids, pencil marks and CSV. */

#include "nonet-encoder.h"
#include "nonet-text.h"

#define THRICE(text) text text text
#define BANDS(row, rule)                                                                           \
  THRICE (row) rule THRICE (row)                                                                   \
  rule THRICE (row)

void
nonet_encode_pattern (GString *text, const char *pattern, const NonetGrid *grid, char blank)
{
  const guint8 *cell = grid->cells;
  gsize start = text->len;

  g_string_append (text, pattern);
  for (char *c = text->str + start; *c != '\0'; c++)
    if (*c == '#')
      {
        *c = (char) (*cell != 0 ? '0' + *cell : blank);
        cell++;
      }
}

void
nonet_encode_cells (GString *text, const NonetGrid *grid, char blank)
{
  char cells[NONET_N_CELLS];

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    cells[cell] = (char) (grid->cells[cell] != 0 ? '0' + grid->cells[cell] : blank);
  g_string_append_len (text, cells, sizeof cells);
}

/* Returns: the text, with an empty line behind any earlier grid. */
static GString *
start_grid (NonetEncoding *encoding)
{
  return g_string_append (encoding->text, encoding->n_written > 0 ? "\n" : "");
}

/* ---- Lines ---- */

static void
write_line (NonetEncoding *encoding, const NonetRecord *record)
{
  nonet_encode_cells (encoding->text, &record->puzzle.givens, '.');
  g_string_append_c (encoding->text, '\n');
}

static void
write_sdm (NonetEncoding *encoding, const NonetRecord *record)
{
  nonet_encode_cells (encoding->text, &record->puzzle.givens, '0');
  g_string_append_c (encoding->text, '\n');
}

const NonetEncoder nonet_encoder_line = { write_line };
const NonetEncoder nonet_encoder_sdm = { write_sdm };

/* ---- SadMan and SudoCue ---- */

static void
write_headers (GString *text, const NonetRecord *record)
{
  g_auto (GStrv) headers = g_strsplit (record->headers != NULL ? record->headers : "", "\n", -1);

  if (record->title != NULL)
    g_string_append_printf (text, "#D %s\n", record->title);
  for (char **header = headers; *header != NULL; header++)
    {
      /* The count of the clues must follow any edit. */
      if (g_str_has_prefix (*header, "#H ") &&
          g_ascii_string_to_unsigned (*header + 3, 10, 0, NONET_N_CELLS, NULL, NULL))
        g_string_append_printf (text, "#H %d\n", nonet_grid_count_digits (&record->puzzle.givens));
      else if (**header == '#')
        g_string_append_printf (text, "%s\n", *header);
    }
}

static void
write_sdk (NonetEncoding *encoding, const NonetRecord *record)
{
  static const char rows[] = BANDS ("#########\n", "");
  const NonetPuzzle *puzzle = &record->puzzle;
  NonetGrid state = nonet_puzzle_get_digits (puzzle);
  GString *text = start_grid (encoding);
  char digits[NONET_SIZE + 1];

  write_headers (text, record);
  if (!nonet_puzzle_has_progress (puzzle))
    {
      nonet_encode_pattern (text, rows, &puzzle->givens, '.');
      return;
    }

  nonet_encode_pattern (g_string_append (text, "[Puzzle]\n"), rows, &puzzle->givens, '.');
  nonet_encode_pattern (g_string_append (text, "[State]\n"), rows, &state, '.');
  if (!nonet_puzzle_has_notes (puzzle))
    return;

  g_string_append (text, "[PencilMarks]\n");
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      g_string_append (text, nonet_digits_to_string (puzzle->notes[cell], digits));
      g_string_append_c (text, nonet_cell_column (cell) == NONET_SIZE - 1 ? '\n' : ',');
    }
}

/* One digit alone is a clue, so a lone note is left out rather than turned into one. */
static void
write_sdx (NonetEncoding *encoding, const NonetRecord *record)
{
  const NonetPuzzle *puzzle = &record->puzzle;
  GString *text = start_grid (encoding);
  char digits[NONET_SIZE + 1];

  /* Among plain zeros, or as the only cell without a clue, one cell of notes would look like a slip
   * of the keyboard. */
  const char *mark = nonet_grid_count_digits (&puzzle->givens) == NONET_N_CELLS - 1 ? "?" : "";
  const char *blank = nonet_puzzle_has_notes (puzzle) ? "u0" : "0";

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      if (puzzle->entries.cells[cell] != 0)
        g_string_append_c (text, 'u');
      if (nonet_puzzle_get_digit (puzzle, cell) != 0)
        g_string_append_c (text, '0' + nonet_puzzle_get_digit (puzzle, cell));
      else if (nonet_digits_count (puzzle->notes[cell]) > 1)
        g_string_append_printf (text, "%s%s", nonet_digits_to_string (puzzle->notes[cell], digits),
                                mark);
      else
        g_string_append (text, blank);
      g_string_append_c (text, nonet_cell_column (cell) == NONET_SIZE - 1 ? '\n' : ' ');
    }
}

static NonetLosses
get_sdx_changes (const NonetPuzzle *puzzle)
{
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (puzzle->notes[cell] != 0 && (puzzle->notes[cell] & (puzzle->notes[cell] - 1)) == 0)
      return NONET_LOSS_LONE_NOTES;
  return NONET_LOSS_NONE;
}

const NonetEncoder nonet_encoder_sdk = { write_sdk };
const NonetEncoder nonet_encoder_sdx = { write_sdx, .get_changes = get_sdx_changes };

/* ---- Drawn grids ---- */

static void
write_ss (NonetEncoding *encoding, const NonetRecord *record)
{
  const NonetPuzzle *puzzle = &record->puzzle;
  GString *text = start_grid (encoding);

  nonet_encode_pattern (text, BANDS ("###|###|###\n", "-----------\n"), &puzzle->givens, '.');
  if (!nonet_puzzle_has_entries (puzzle))
    return;

  g_string_append_c (text, '\n');
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (puzzle->entries.cells[cell] != 0)
      g_string_append_printf (text, "I%02d%d\n", cell, puzzle->entries.cells[cell]);
}

#define GRID_RULE "+-------+-------+-------+\n"

static void
write_grid (NonetEncoding *encoding, const NonetRecord *record)
{
  nonet_encode_pattern (start_grid (encoding),
                        GRID_RULE BANDS ("| # # # | # # # | # # # |\n", GRID_RULE) GRID_RULE,
                        &record->puzzle.givens, '.');
}

const NonetEncoder nonet_encoder_ss = { write_ss };
const NonetEncoder nonet_encoder_grid = { write_grid };

/* ---- Pencil marks ---- */

/* Every open cell must list something, so one without notes gets its candidates. */
static NonetPuzzle
complete_notes (const NonetPuzzle *puzzle)
{
  NonetPuzzle complete = *puzzle;

  nonet_puzzle_fill_notes (&complete);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (puzzle->notes[cell] != 0)
      complete.notes[cell] = puzzle->notes[cell];
  return complete;
}

/* A question mark follows notes that a reader could take for a clue or a slip. */
static void
spell_marks (const NonetPuzzle *puzzle, char words[NONET_N_CELLS][NONET_SIZE + 2])
{
  int n_groups = 0;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    n_groups += nonet_digits_count (puzzle->notes[cell]) > 1;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      int digit = nonet_puzzle_get_digit (puzzle, cell);

      nonet_digits_to_string (digit != 0 ? nonet_digit_bit (digit) : puzzle->notes[cell],
                              words[cell]);
      if (digit == 0 && (nonet_digits_count (puzzle->notes[cell]) < 2 || n_groups < NONET_SIZE))
        g_strlcat (words[cell], "?", sizeof words[cell]);
    }
}

static void
write_marks_rule (GString *text, const int widths[NONET_SIZE])
{
  for (int column = 0; column < NONET_SIZE; column++)
    {
      g_string_append (text, column % 3 == 0 ? "+-" : "");
      for (int i = 0; i <= widths[column]; i++)
        g_string_append_c (text, '-');
    }
  g_string_append (text, "+\n");
}

static void
write_pencilmarks (NonetEncoding *encoding, const NonetRecord *record)
{
  NonetPuzzle puzzle = complete_notes (&record->puzzle);
  GString *text = start_grid (encoding);
  char words[NONET_N_CELLS][NONET_SIZE + 2];
  int widths[NONET_SIZE] = { 0 };

  spell_marks (&puzzle, words);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      int *width = &widths[nonet_cell_column (cell)];

      *width = MAX (*width, (int) strlen (words[cell]));
    }

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      int column = nonet_cell_column (cell);

      if (cell % 27 == 0)
        write_marks_rule (text, widths);
      g_string_append_printf (text, "%s%-*s %s", column % 3 == 0 ? "| " : "", widths[column],
                              words[cell], column == NONET_SIZE - 1 ? "|\n" : "");
    }
  write_marks_rule (text, widths);
}

static NonetLosses
get_pencilmarks_changes (const NonetPuzzle *puzzle)
{
  NonetPuzzle complete = complete_notes (puzzle);

  return (nonet_puzzle_has_entries (puzzle) ? NONET_LOSS_ENTRIES_AS_CLUES : NONET_LOSS_NONE) |
         (nonet_puzzle_equal (puzzle, &complete) ? NONET_LOSS_NONE : NONET_LOSS_ADDED_NOTES);
}

const NonetEncoder nonet_encoder_pencilmarks = { write_pencilmarks,
                                                 .get_changes = get_pencilmarks_changes };

/* ---- CSV: one puzzle is nine rows of nine, and several are a row each ---- */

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
      nonet_encode_pattern (text, BANDS ("#,#,#,#,#,#,#,#,#\n", ""), &record->puzzle.givens, '0');
      return;
    }

  g_string_append (text, encoding->n_written == 0 ? "puzzle,title\n" : "");
  nonet_encode_cells (text, &record->puzzle.givens, '.');
  g_string_append_c (text, ',');
  if (title != NULL)
    write_quoted (text, nonet_char_is_one_of (title[0], "=+-@'") ? "'" : "", title);
  g_string_append_c (text, '\n');
}

const NonetEncoder nonet_encoder_csv = { write_csv, .looks_ahead = TRUE };
