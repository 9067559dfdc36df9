/* SudokuWiki: “S9B”, and two base-36 digits a cell for a clue, an entry or a set of notes. */

#include "nonet-encoder.h"
#include "nonet-link.h"
#include "nonet-play.h"

#define SOLVER "https://www.sudokuwiki.org/sudoku.htm?bd="

static gboolean
read_s9b (const char *text, NonetPuzzle *puzzle, GError **error)
{
  static const char *const variants[][2] = {
    { "X9B", "diagonal" }, { "W9B", "hyper" },  { "J9B", "jigsaw" },
    { "L9B", "killer" },   { "M9B", "killer" }, { "C9B", "colour sudoku" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (variants); i++)
    if (g_str_has_prefix (text, variants[i][0]))
      return nonet_fault_variant (error, variants[i][1]);
  if (!g_str_has_prefix (text, "S9B") || strlen (text) != 3 + 2 * NONET_N_CELLS)
    return FALSE;

  text += 3;
  for (int cell = 0; cell < NONET_N_CELLS; cell++, text += 2)
    {
      int value = nonet_link_base_36 (text[0]) * 36 + nonet_link_base_36 (text[1]);

      if (nonet_link_base_36 (text[0]) < 0 || nonet_link_base_36 (text[1]) < 0 ||
          value > 2 * NONET_SIZE + NONET_ALL_DIGITS)
        return FALSE;
      if (value <= NONET_SIZE)
        puzzle->givens.cells[cell] = value;
      else if (value <= 2 * NONET_SIZE)
        puzzle->entries.cells[cell] = value - NONET_SIZE;
      else
        puzzle->notes[cell] = value - 2 * NONET_SIZE;
    }
  return TRUE;
}

/* The solver takes notes for all that a cell can be, and its own links leave no cell without. */
static NonetPuzzle
add_candidates (const NonetPuzzle *puzzle)
{
  NonetPuzzle complete = *puzzle;

  nonet_play_fill_notes (&complete);
  return complete;
}

static int
get_value (const NonetPuzzle *puzzle, int cell)
{
  if (puzzle->entries.cells[cell] != 0)
    return NONET_SIZE + puzzle->entries.cells[cell];
  return puzzle->notes[cell] != 0 ? 2 * NONET_SIZE + puzzle->notes[cell]
                                  : puzzle->givens.cells[cell];
}

static void
write_s9b (GString *text, const NonetPuzzle *puzzle)
{
  static const char digits[] = "0123456789abcdefghijklmnopqrstuvwxyz";
  NonetPuzzle complete = add_candidates (puzzle);

  g_string_append (text, "S9B");
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      g_string_append_c (text, digits[get_value (&complete, cell) / 36]);
      g_string_append_c (text, digits[get_value (&complete, cell) % 36]);
    }
}

static void
write_link (NonetEncoding *encoding, const NonetRecord *record)
{
  GString *text = g_string_append (encoding->text, SOLVER);

  if (!nonet_puzzle_has_entries_or_notes (&record->puzzle))
    nonet_encode_cells (text, &record->puzzle.givens, '0');
  else
    write_s9b (text, &record->puzzle);
  g_string_append_c (text, '\n');
}

static NonetLosses
get_changes (const NonetPuzzle *puzzle)
{
  if (!nonet_puzzle_has_entries_or_notes (puzzle))
    return NONET_LOSS_NONE;

  NonetPuzzle complete = add_candidates (puzzle);

  return nonet_puzzle_equal (puzzle, &complete) ? NONET_LOSS_NONE : NONET_LOSS_ADDED_NOTES;
}

const NonetEncoder nonet_encoder_sudokuwiki = { write_link, .get_changes = get_changes };
const NonetLinkSite nonet_link_sudokuwiki = { "", "bd", 0, read_s9b };
