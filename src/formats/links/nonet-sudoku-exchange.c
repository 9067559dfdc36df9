/* Sudoku Exchange: each character's units are a cell, and its tens the blanks behind it. */

#include "nonet-link.h"

static gboolean
read_packed (const char *text, NonetPuzzle *puzzle, GError **error)
{
  int n_cells = 0;

  for (; *text != '\0'; text++)
    {
      int value = nonet_link_base_36 (*text) + (g_ascii_islower (*text) ? 26 : 0);

      if (value < 0 || value >= 60)
        return FALSE;
      if (n_cells < NONET_N_CELLS)
        puzzle->givens.cells[n_cells] = value % 10;
      n_cells += 1 + value / 10;
    }
  return n_cells == NONET_N_CELLS || nonet_fault_cell_count (error, n_cells);
}

const NonetLinkSite nonet_link_sudoku_exchange = { "sudokuexchange", "s", 61, read_packed };
