/* The cost of one edit with validation, against a 60 Hz frame. */

#include "nonet-board.h"

#include <time.h>

#define PUZZLE "86...4..9.9.6.75....3.......28.7..5.....5.....5..2.64.......3....68.9.2.4..7...96"
#define N_EDITS 100000
#define FRAME_US (1e6 / 60)
#define TARGET_PERCENT 1.0

int
main (void)
{
  g_autoptr (NonetBoard) board = nonet_board_new ();
  NonetPuzzle puzzle = { .givens = nonet_grid_from_string (PUZZLE) };
  clock_t start = clock ();

  /* The board soon fills with conflicts, which is the slowest case. */
  for (int i = 0; i < N_EDITS; i++)
    {
      int cell = i % NONET_N_CELLS;

      nonet_puzzle_set_given (&puzzle, cell, puzzle.givens.cells[cell] % NONET_SIZE + 1);
      nonet_board_commit (board, &puzzle);
    }

  double each = (double) (clock () - start) / CLOCKS_PER_SEC * 1e6 / N_EDITS;
  double percent = 100 * each / FRAME_US;

  g_print ("One edit with validation: %.1f us, %.3f%% of a frame (target: under %.0f%%)\n", each,
           percent, TARGET_PERCENT);
  return percent < TARGET_PERCENT ? 0 : 1;
}
