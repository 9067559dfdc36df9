/* Grids that are drawn in text, a row a line: of digits, or of pencil marks. */

#include "nonet-encoder.h"
#include "nonet-parser.h"

#define GRID_RULE "+-------+-------+-------+\n"

static gboolean
read_row (NonetParser *parser, const NonetTextLine *line)
{
  if (!nonet_row_block_add_line (&parser->block, line->cells, line->number))
    return FALSE;
  if (nonet_written_cells_have_words (nonet_span (line->cells)))
    parser->results.losses |= NONET_LOSS_COMMENTS;
  return TRUE;
}

static void
write_grid (NonetEncoding *encoding, const NonetRecord *record)
{
  nonet_encode_pattern (nonet_encoding_start_grid (encoding),
                        GRID_RULE NONET_BANDS ("| # # # | # # # | # # # |\n", GRID_RULE) GRID_RULE,
                        &record->puzzle.givens, '.');
}

const NonetFormatReader nonet_reader_row = { read_row };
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
  GString *text = nonet_encoding_start_grid (encoding);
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
