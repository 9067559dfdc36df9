/* HoDoKu's library lines: “:technique:digits:cells:deleted:eliminations:placements:extra”. */

#include "nonet-parser.h"

#include <glib/gi18n-lib.h>

static gboolean
read_cells (const char *text, NonetPuzzle *puzzle, GError **error)
{
  int n_cells = 0;

  for (; *text != '\0'; text++, n_cells++)
    {
      gboolean is_entry = text[0] == '+' && nonet_char_is_digit (text[1]);

      text += is_entry;
      if (!nonet_char_is_cell (*text))
        return nonet_fault_character (error, text);
      if (n_cells < NONET_N_CELLS && nonet_char_is_digit (*text))
        (is_entry ? &puzzle->entries : &puzzle->givens)->cells[n_cells] = *text - '0';
    }
  return n_cells == NONET_N_CELLS || nonet_fault_cell_count (error, n_cells);
}

/* Each is a digit, a row and a column. */
static gboolean
read_deletions (const char *text, NonetPuzzle *puzzle, GError **error)
{
  text += strspn (text, " ");
  if (*text != '\0')
    nonet_puzzle_fill_notes (puzzle);

  for (; *text != '\0'; text += 3 + strspn (text + 3, " "))
    {
      if (strspn (text, "123456789") != 3)
        return nonet_fault (error, _ ("A deleted candidate is not a digit, a row and a column"));
      puzzle->notes[nonet_cell_at (text[1] - '1', text[2] - '1')] &=
          ~nonet_digit_bit (text[0] - '0');
    }
  return TRUE;
}

static gboolean
read_line (NonetParser *parser, const NonetTextLine *line)
{
  if (!line->may_be_code || line->plain[0] != ':' || !g_ascii_isdigit (line->plain[1]))
    return FALSE;

  g_auto (GStrv) fields = g_strsplit (line->plain, ":", 6);
  NonetRecord record = { .format = NONET_FORMAT_HODOKU, .line = line->number };
  GError *error = NULL;

  if (g_strv_length (fields) < 5 || strlen (fields[3]) < NONET_N_CELLS / 2)
    return FALSE;
  if (!g_str_equal (fields[1], "0000"))
    parser->results.losses |= NONET_LOSS_LABELS;
  if (read_cells (fields[3], &record.puzzle, &error))
    read_deletions (fields[4], &record.puzzle, &error);
  return nonet_parser_add (parser, &record, error);
}

const NonetFormatReader nonet_reader_hodoku = { read_line };
