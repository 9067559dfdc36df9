/* Simple Sudoku's .ss files: a barred grid, which is read as any other is, and a history. */

#include "nonet-encoder.h"
#include "nonet-parser.h"

#include <glib/gi18n-lib.h>

/* “I388” puts 8 in cell 38, and “E78007” strikes 7 from cell 78. */
static void
replay (NonetRecordBuilder *builder, const char *move, guint64 line)
{
  NonetRecord *record = nonet_record_builder_isolate_last (builder);
  int cell = (move[1] - '0') * 10 + move[2] - '0';
  int digit = (int) g_ascii_strtoll (move + 3, NULL, 10);

  if (cell >= NONET_N_CELLS || digit > NONET_SIZE || (move[0] == 'E' && digit == 0))
    {
      builder->is_holding = FALSE;
      nonet_fault (nonet_record_builder_bad_line (builder, line), _ ("A move is outside the grid"));
      return;
    }

  /* Nonet writes entries back as a history, but only in reading order. */
  for (int later = cell; later < NONET_N_CELLS; later++)
    if (record->puzzle.entries.cells[later] != 0 || move[0] == 'E')
      builder->results->losses |= NONET_LOSS_HISTORY;

  record->format = NONET_FORMAT_SS;
  if (move[0] == 'I')
    nonet_puzzle_set_entry (&record->puzzle, cell, digit);
  else
    {
      builder->has_strikes = TRUE;
      builder->strikes[cell] |= nonet_digit_bit (digit);
    }
}

/* A move is never a row, however much it looks like one. */
static gboolean
read_move (NonetParser *parser, const NonetTextLine *line)
{
  const char *text = line->plain;
  gsize length = text[0] == 'I' ? 3 : 5;

  if (!nonet_char_is_one_of (text[0], "IE") || strspn (text + 1, "0123456789") != length ||
      text[1 + length] != '\0')
    return FALSE;
  if (nonet_parser_end_rows (parser)->is_holding)
    replay (&parser->builder, text, line->number);
  else
    nonet_record_builder_add_text (&parser->builder, text, line->number);
  return TRUE;
}

static void
write_ss (NonetEncoding *encoding, const NonetRecord *record)
{
  const NonetPuzzle *puzzle = &record->puzzle;
  GString *text = nonet_encoding_start_grid (encoding);

  nonet_encode_pattern (text, NONET_BANDS ("###|###|###\n", "-----------\n"), &puzzle->givens, '.');
  if (!nonet_puzzle_has_entries (puzzle))
    return;

  g_string_append_c (text, '\n');
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (puzzle->entries.cells[cell] != 0)
      g_string_append_printf (text, "I%02d%d\n", cell, puzzle->entries.cells[cell]);
}

const NonetFormatReader nonet_reader_ss_move = { read_move };
const NonetEncoder nonet_encoder_ss = { write_ss };
