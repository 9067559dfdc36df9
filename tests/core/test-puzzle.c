#include "nonet-checkpoint.h"
#include "nonet-play.h"
#include "test-support.h"

static void
test_clue_replaces_progress (void)
{
  NonetPuzzle puzzle = { 0 };

  nonet_puzzle_set_entry (&puzzle, 0, 4);
  nonet_puzzle_toggle_note (&puzzle, 1, 7);
  nonet_puzzle_set_given (&puzzle, 0, 0);
  g_assert_cmpint (puzzle.entries.cells[0], ==, 4);

  nonet_puzzle_set_given (&puzzle, 0, 5);
  nonet_puzzle_set_given (&puzzle, 1, 6);
  g_assert_false (nonet_puzzle_has_progress (&puzzle));
}

static void
test_cell_holds_one_thing (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int round = 0; round < 200; round++)
    {
      NonetPuzzle p = test_random_puzzle (rand);

      for (int cell = 0; cell < NONET_N_CELLS; cell++)
        g_assert_cmpint (!!p.givens.cells[cell] + !!p.entries.cells[cell] + !!p.notes[cell], <=, 1);
    }
}

static void
test_notes (void)
{
  NonetGrid givens = test_grid_from_rows ("...1/.2//3");
  NonetPuzzle puzzle = (NonetPuzzle){ givens };
  char text[NONET_SIZE + 1];

  nonet_puzzle_fill_notes (&puzzle);
  g_assert_cmpstr (nonet_digits_to_string (puzzle.notes[0], text), ==, "456789");
  g_assert_cmpint (puzzle.notes[3], ==, 0);

  nonet_puzzle_set_entry (&puzzle, 8, 9);
  nonet_play_strike_around (&puzzle, 8);
  g_assert_cmpstr (nonet_digits_to_string (puzzle.notes[0], text), ==, "45678");
  g_assert_cmpint (puzzle.notes[nonet_cell_at (8, 7)], ==, NONET_ALL_DIGITS);

  nonet_puzzle_clear_progress (&puzzle);
  g_assert_false (nonet_puzzle_has_progress (&puzzle));
  g_assert_true (nonet_grid_equal (&puzzle.givens, &givens));
}

static void
test_checkpoints_nest (void)
{
  NonetPuzzle puzzle = { 0 };

  for (int cell = 0; cell <= NONET_MAX_CHECKPOINTS; cell++)
    {
      nonet_puzzle_set_entry (&puzzle, cell, 1);
      nonet_puzzle_mark_checkpoint (&puzzle);
      nonet_puzzle_mark_checkpoint (&puzzle);
    }
  nonet_puzzle_set_note_colour (&puzzle, 80, 9, 9);
  for (int left = NONET_MAX_CHECKPOINTS; left > 0; left--)
    {
      nonet_puzzle_go_back (&puzzle);
      g_assert_true (nonet_puzzle_is_at_checkpoint (&puzzle));
      g_assert_cmpint (nonet_puzzle_count_checkpoints (&puzzle), ==, left);
      g_assert_cmpint (nonet_grid_count_digits (&puzzle.entries), ==, left + 1);
    }
  nonet_puzzle_go_back (&puzzle);
  g_assert_cmpint (nonet_puzzle_count_checkpoints (&puzzle), ==, 1);
  g_assert_cmpint (nonet_grid_count_digits (&puzzle.entries), ==, 2);
}

static void
test_checkpoint_keeps_mended_clues (void)
{
  NonetPuzzle puzzle = { .givens.cells = { 1, 2 }, .entries.cells = { 0, 0, 3, 4 } };

  nonet_puzzle_mark_checkpoint (&puzzle);
  nonet_puzzle_set_given (&puzzle, 0, 0);
  nonet_puzzle_set_given (&puzzle, 2, 9);

  NonetPuzzle mended = puzzle;

  nonet_puzzle_set_entry (&puzzle, 3, 5);
  nonet_puzzle_go_back (&puzzle);
  g_assert_true (nonet_puzzle_equal (&puzzle, &mended));
  g_assert_true (nonet_puzzle_is_at_checkpoint (&puzzle));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzle/clue-replaces-progress", test_clue_replaces_progress);
  g_test_add_func ("/puzzle/cell-holds-one-thing", test_cell_holds_one_thing);
  g_test_add_func ("/puzzle/notes", test_notes);
  g_test_add_func ("/puzzle/checkpoints-nest", test_checkpoints_nest);
  g_test_add_func ("/puzzle/checkpoint-keeps-mended-clues", test_checkpoint_keeps_mended_clues);
  return g_test_run ();
}
