/* SudokuWiki: “S9B”, and two base-36 digits a cell for a clue, an entry or a set of notes. */

#include "nonet-link.h"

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

const NonetLinkSite nonet_link_sudokuwiki = { "", "bd", 0, read_s9b };
