/* The verdict, the typo finder, and the help that draws on the solution. */

#include "test-widgets.h"

#define SLOW ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
#define SLIP "86...4..9.9.6.75............28.7..5.....5.....5..2.64.......3....68.9.2.4..7...96"
#define TWO_WAYS "..3456789456789123789123456..4365897365897214897214365531642978642978531978531642"

static void
test_follows_the_clues (void)
{
  test_start ();
  test_type ("86");
  test_find_text ("^2 clues · Several solutions$");
  g_assert_false (test_shows ("Find the Typo"));
  test_type (&PUZZLE[2]);
  test_find_text ("^27 clues · One solution · (Easy|Medium|Hard|Expert)$");
  test_paste (SLOW);
  test_find_text ("^17 clues · No solution$");
  g_assert_cmpstr (test_mode (), ==, "Clues");
}

static void
test_rating_is_a_link (void)
{
  test_start_solving (PUZZLE);
  test_find_text ("One solution · ");
  test_wait_for_frame ();
  test_keys ("Tab Return");
  test_find_text ("Score: \\d\\.\\d .*\nHardest technique: \\w");
}

static void
test_find_the_typo (void)
{
  test_start_with ("puzzle.sdk", SLIP);
  test_find_text ("Several solutions");
  test_press ("Find the Typo");

  GtkWidget *row = test_find (GTK_TYPE_LIST_BOX_ROW, "^Row 3, column 3: a 3 may be missing$");

  g_assert_nonnull (strstr (test_cells_saying ("Possible typo"), "r3c3"));
  g_assert_cmpstr (test_clues (), ==, SLIP);
  gtk_widget_activate (row);
  g_assert_cmpstr (test_clues (), ==, PUZZLE);
  g_assert_cmpstr (test_cells_saying ("Possible typo"), ==, "");

  test_keys ("<Control>z");
  g_assert_cmpstr (test_clues (), ==, SLIP);
  test_keys ("<Control>t");
  test_find_text ("Possible Typos");
  test_keys ("Return");
  test_find_text ("One solution");
}

static void
test_clues_that_cannot_stand_together (void)
{
  test_start ();
  test_type ("12345678");
  test_keys ("Return Return Return Return 5 5 <Control>t");
  test_find_text ("No Single Typo Explains It");
  g_assert_cmpstr (test_cells_saying ("Possible typo"), ==, "r5c1 r5c2");
  test_keys ("Escape");
  g_assert_cmpstr (test_cells_saying ("Possible typo"), ==, "");
}

static void
test_undetermined_cells (void)
{
  test_start_with ("puzzle.sdk", TWO_WAYS);
  test_find_text ("Several solutions");
  test_submenu ('t', 'd');
  EXPECT (test_cells_saying ("Undetermined"), "r1c1 r1c2 r4c1 r4c2");
  EXPECT (test_focus (), "r1c1");
  test_type ("1");
  test_find_text ("One solution");
  EXPECT_TRUE (!test_shows ("Undetermined"));
}

static void
test_check_reveal_solve_and_finish (void)
{
  test_start_solving (PUZZLE);
  test_submenu ('t', 's');
  test_find_text ("^Solved · One solution");

  const char *solution = test_entries ();

  g_assert_true (g_str_has_prefix (solution, "..5"));
  test_keys ("<Control>z 1");
  g_assert_cmpstr (test_entries (), ==, test_padded ("..1"));
  test_submenu ('t', 'k');
  test_find_text ("1 Entry Is Wrong");
  g_assert_cmpstr (test_cells_saying ("Wrong"), ==, "");
  test_press ("Show Which");
  g_assert_cmpstr (test_cells_saying ("Wrong"), ==, "r1c3");

  test_submenu ('t', 'v');
  g_assert_cmpstr (test_describe ("r1c3"), ==, "Entry 5");
  test_submenu ('t', 's');
  g_assert_cmpstr (test_entries (), ==, solution);
  test_keys ("Delete 5");
  test_find_text ("Puzzle Solved");
}

static void
test_wrong_entries_can_be_removed (void)
{
  test_start_solving (PUZZLE);
  test_keys ("Right Right 1");
  test_activate ("check");
  test_press ("Show Which");
  test_answer ("Remove");
  g_assert_cmpstr (test_entries (), ==, test_padded (""));

  test_keys ("5 Right 5");
  test_activate ("check");
  test_press ("Show Which");
  test_keys ("<Control>e");
  test_answer ("Remove");
  g_assert_cmpstr (test_entries (), ==, test_padded ("..5"));
  test_keys ("<Control>e");
  test_activate ("check");
  test_find_text ("^No Mistakes$");
}

static void
test_notes_that_lost_the_answer (void)
{
  test_start_solving (PUZZLE);
  test_submenu ('t', 'n');
  test_keys ("Right Right <Control>5 <Control>1");
  test_submenu ('t', 'n');
  g_assert_cmpstr (test_describe ("r1c3"), ==, "Notes 2 7");

  test_activate ("check");
  test_find_text ("^1 Cell Has Wrong Notes$");
  test_press ("Show Which");
  g_assert_cmpstr (test_cells_saying ("Wrong"), ==, "r1c3");
  test_answer ("Fill In Again");
  g_assert_cmpstr (test_describe ("r1c3"), ==, "Notes 1 2 5 7");

  test_keys ("<Control>1");
  test_submenu ('t', 'o');
  g_assert_cmpstr (test_describe ("r1c3"), ==, "Notes 1 2 5 7");
}

static void
test_a_clue_is_not_revealed (void)
{
  test_start_solving (PUZZLE);
  test_go_to ("r1c1");
  test_activate ("reveal");
  test_find_text ("^Select a cell that is not a clue$");
  g_assert_false (test_is_enabled ("undo"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/verdict/follows-the-clues", test_follows_the_clues);
  test_add ("/verdict/rating-is-a-link", test_rating_is_a_link);
  test_add ("/verdict/find-the-typo", test_find_the_typo);
  test_add ("/verdict/clues-that-cannot-stand-together", test_clues_that_cannot_stand_together);
  test_add ("/verdict/undetermined-cells", test_undetermined_cells);
  test_add ("/answers/check-reveal-solve-and-finish", test_check_reveal_solve_and_finish);
  test_add ("/answers/wrong-entries-can-be-removed", test_wrong_entries_can_be_removed);
  test_add ("/answers/a-clue-is-not-revealed", test_a_clue_is_not_revealed);
  test_add ("/verdict/notes-that-lost-the-answer", test_notes_that_lost_the_answer);
  return g_test_run ();
}
