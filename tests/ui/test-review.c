/* The review's card, on readings that are made up. */

#include "nonet-crop-view.h"
#include "nonet-grid-view.h"
#include "nonet-pad.h"
#include "nonet-reviewing.h"
#include "nonet-solver.h"
#include "test-rule-samples.h"
#include "test-widgets.h"

/* @entries and @doubts may stop short; a doubt is the digit of its NonetDoubt. */
static void
review (const char *clues, const char *entries, const char *doubts)
{
  g_autoptr (NonetScan) scan = nonet_scan_new ();
  NonetGrid kinds = nonet_grid_from_string (test_padded (doubts));

  scan->puzzle.givens = nonet_grid_from_string (clues);
  scan->puzzle.entries = nonet_grid_from_string (test_padded (entries));
  scan->puzzle.notes[9] = 0x3;
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    scan->doubts[cell] = kinds.cells[cell];
  scan->has_unread_marks[18] = scan->has_unread_marks[19] = TRUE;
  scan->picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 90, 90);
  gdk_pixbuf_fill (scan->picture, 0xffffffff);
  scan->straightened = g_object_ref (scan->picture);

  test_start ();
  nonet_reviewing_start (NONET_SHELL (test_window ()), scan);
}

static void
test_one_key_apiece (void)
{
  review (PUZZLE, "..13", ".1421.3");
  g_assert_cmpstr (test_take_announcement (), ==,
                   "5 Doubtful Cells\nThis one is hard to read\n"
                   "Pencil marks in 2 cells were left out");
  test_find (NONET_TYPE_CROP_VIEW, "enlarged");
  test_keys ("Return");
  g_assert_cmpstr (test_focus (), ==, "r1c3");
  g_assert_cmpstr (test_take_announcement (), ==, "4 Doubtful Cells\nCrossed out or written over?");
  test_keys ("<Control>z");
  g_assert_cmpstr (test_focus (), ==, "r1c2");
  test_keys ("Return 5 e Delete");
  g_assert_cmpstr (test_describe ("r1c3"), ==, "Entry 5");
  g_assert_cmpstr (test_describe ("r1c4"), ==, "Clue 3");
  g_assert_cmpstr (test_cells_saying ("Doubtful"), ==, "r1c7");

  test_find_text ("One solution");
  test_keys ("2");
  g_assert_cmpstr (test_take_announcement (), ==, "All 2 entries are right\nNo mistakes so far");
  g_assert_null (test_look_for (NONET_TYPE_CROP_VIEW, ""));
  test_find_text ("^Pencil marks in 2 cells were left out$");
  g_assert_cmpstr (test_describe ("r2c1"), ==, "Notes 1 2");
  test_press ("Accept");
  g_assert_cmpstr (test_describe ("r2c1"), ==, "Notes 1 2");
}

static void
test_the_pointer_alone_in_a_small_window (void)
{
  review (PUZZLE, "..13", ".1421.1");
  test_resize (360, 600);
  test_find (NONET_TYPE_PAD, "");
  test_press ("Keep Clue 6");
  test_find (GTK_TYPE_BUTTON, "^Keep Entry 1$");
  test_press ("5");
  test_press ("Make Clue");
  test_press ("Next");
  test_press ("Blank Cell");
  test_press ("Keep Empty");
  test_find_text ("^1 entry is right$");
}

static void
test_show_me_and_hint (void)
{
  review (PUZZLE, "..123", "");
  test_find_text ("^3 entries are wrong$");
  g_assert_cmpstr (test_cells_saying ("Wrong"), ==, "");
  test_press ("Show Me");
  g_assert_cmpstr (test_cells_saying ("Wrong"), ==, "r1c3 r1c4 r1c5");
  g_assert_cmpstr (test_focus (), ==, "r1c3");
  test_keys ("5");
  test_find_text ("^2 entries are wrong$");
  g_assert_cmpstr (test_cells_saying ("Wrong"), ==, "r1c4 r1c5");

  test_press ("Show Me");
  test_press ("Hint");
  test_find_text ("^The entry in r1c5 is wrong");
  g_assert_false (test_shows ("^Straightened picture$"));
  g_assert_cmpstr (test_mode (), ==, "Solve");
  g_assert_true (test_is_enabled ("close-panel"));
  test_press ("Take It Back");
  g_assert_cmpstr (test_entries (), ==, test_padded ("..52"));
  test_press ("Next Hint");
  test_find_text ("^The entry in r1c4 is wrong");
}

static void
test_hint_without_show_me (void)
{
  review (PUZZLE, "..1", "");
  test_find_text ("^1 entry is wrong$");
  test_press ("Hint");
  test_find_text ("^An entry in box 1 is wrong");
}

static void
test_the_hint_key_after_show_me (void)
{
  review (PUZZLE, "..1", "");
  test_press ("Show Me");
  test_activate ("hint");
  test_find_text ("^The entry in r1c3 is wrong");
}

static void
test_a_finished_paper_keeps_its_answer (void)
{
  NonetGrid clues = nonet_grid_from_string (PUZZLE), solution;
  char entries[NONET_N_CELLS + 1];

  nonet_solve (NONET_CLASSIC, &clues, &solution, NULL);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    solution.cells[cell] *= clues.cells[cell] == 0;
  solution.cells[2] = 1;
  review (PUZZLE, nonet_grid_to_string (&solution, entries), "..1");
  test_keys ("5");
  test_find_text ("^All 54 entries are right$");
  test_press ("Accept");
  g_assert_false (test_shows ("^Puzzle Solved$"));
}

static void
test_bad_clues_lead_to_the_typo (void)
{
  char clues[] = PUZZLE;

  clues[80] = '9';
  review (clues, "..5", "");
  test_find_text ("^The clues have no solution$");
  g_assert_cmpint (test_count (GTK_TYPE_BUTTON, "^Find the Typo$"), ==, 1);
  test_press ("Find the Typo");
  test_find_text ("Possible Typo");
  test_keys ("Escape");
  test_go_to ("r9c9");
  test_keys ("6");
  test_find_text ("^1 entry is right$");
}

static void
test_bare_clues_lead_to_the_typo (void)
{
  char clues[] = PUZZLE;

  clues[5] = '.';
  review (clues, "", "");
  test_find_text ("^The clues have several solutions$");
  g_assert_cmpint (test_count (GTK_TYPE_BUTTON, "^Find the Typo$"), ==, 1);
  g_assert_true (test_is_enabled ("adjust-corners"));
  test_press ("Find the Typo");
  test_find_text ("Possible Typo");
}

static void
test_the_menu_decides_on_all_entries (void)
{
  review (PUZZLE, "..53", "...2");
  test_menu ("Picture Options", 'm');
  EXPECT (test_describe ("r1c3"), "Clue 5");
  g_assert_cmpstr (test_describe ("r1c4"), ==, "Clue 3");
  test_find_text ("^No Doubtful Cells$");
  test_activate ("undo");
  test_menu ("Picture Options", 'r');
  EXPECT (test_entries (), test_padded (""));
  g_assert_cmpstr (test_clues (), ==, PUZZLE);
}

/* Its first sum is misread, and r2c4 is in the cage on its left instead of the one above. */
static void
review_killer (void)
{
  g_autoptr (NonetScan) scan = nonet_scan_new ();
  NonetRules *rules = &scan->puzzle.rules;

  scan->puzzle = test_puzzle_get ("killer", 0);
  nonet_rules_add_cage (rules, nonet_rules_get_cage (rules, 0), 16);
  nonet_rules_add_cage (rules, nonet_rules_get_cage (rules, 11) | nonet_cells_of (12), 10);
  nonet_rules_switch (rules, NONET_RULE_DIAGONAL, TRUE);
  scan->doubts[0] = NONET_DOUBT_SUM;
  scan->doubts[12] = NONET_DOUBT_CAGE;
  scan->doubts[40] = NONET_DOUBT_RULE;
  scan->picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 90, 90);
  gdk_pixbuf_fill (scan->picture, 0xffffffff);
  scan->straightened = g_object_ref (scan->picture);

  test_start ();
  nonet_reviewing_start (NONET_SHELL (test_window ()), scan);
  test_find_text ("^Read as Diagonal, Killer$");
}

static void
test_a_killer_by_keys (void)
{
  review_killer ();
  test_keys ("1 0");
  g_assert_cmpstr (test_focus (), ==, "r2c4");
  test_keys ("<Alt>Up");
  g_assert_cmpstr (test_focus (), ==, "r5c5");
  test_keys ("Return");
  test_find_text ("^The puzzle has no solution$");
  test_find (GTK_TYPE_BUTTON, "^Find the Typo$");
  test_find (NONET_TYPE_CROP_VIEW, "enlarged");
  test_keys ("<Control>z e");
  test_find_text ("^No Doubtful Cells$");
  test_press ("Accept");
  EXPECT (test_mode (), "Solve");
}

static void
test_redo_brings_the_review_back (void)
{
  review_killer ();
  test_keys ("Return <Control>z <Control>z");
  g_assert_false (test_shows ("^Straightened picture$"));
  test_keys ("<Control><Shift>z");
  test_find (NONET_TYPE_CROP_VIEW, "enlarged");
  test_find_text ("^3 Doubtful Cells$");
  g_assert_cmpstr (test_cells_saying ("Doubtful"), ==, "r1c1 r2c4 r5c5");
  test_keys ("<Control><Shift>z");
  g_assert_cmpstr (test_cells_saying ("Doubtful"), ==, "r2c4 r5c5");
}

static void
test_a_kept_cell_is_asked_for_its_lost_sum (void)
{
  review_killer ();
  test_keys ("1 0 Return");
  test_go_to ("r2c4");
  test_activate ("split-cell");
  test_find_text ("^Does this cage have a sum\\?$");
  g_assert_cmpstr (test_cells_saying ("Doubtful"), ==, "r2c4 r5c5");
}

static void
test_a_killer_by_pointer (void)
{
  review_killer ();
  test_resize (360, 600);
  test_find (GTK_TYPE_BUTTON, "^Keep Sum 16$");
  test_press ("1");
  test_press ("0");
  test_find (GTK_TYPE_BUTTON, "^Keep Cage$");
  test_menu ("Mend", 'a');

  GtkWidget *keep = test_find (GTK_TYPE_BUTTON, "^Keep On$");

  test_resize (360, 600);
  g_assert_false (pango_layout_is_ellipsized (
      gtk_label_get_layout (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (keep))))));
  test_press ("Turn Off");

  NonetPuzzle truth = test_puzzle_get ("killer", 0);
  NonetEditor *editor = nonet_shell_get_editor (NONET_SHELL (test_window ()));

  test_find_text ("^No Doubtful Cells$");
  assert_same_setting (nonet_editor_get_puzzle (editor), &truth);
}

/* The height is about what a booklet's bar leaves of the smallest window. */
static void
test_the_pad_outlasts_the_picture (void)
{
  review_killer ();
  test_resize (360, 562);
  test_find (NONET_TYPE_PAD, "");
}

static float
get_grid_side (void)
{
  return test_bounds (test_find (NONET_TYPE_GRID_VIEW, "")).size.width;
}

static void
test_the_tips_give_way_to_the_sums (void)
{
  review_killer ();
  test_find_text ("^Enter keeps$");
  test_resize (360, 600);
  g_assert_cmpfloat (get_grid_side (), >=, 250);
  g_assert_false (test_shows ("^Enter keeps$"));
  test_find (NONET_TYPE_CROP_VIEW, "enlarged");
  test_resize (360, 552);
  g_assert_cmpfloat (get_grid_side (), >=, 240);
  test_resize (360, 760);
  test_find_text ("^Enter keeps$");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/review/one-key-apiece", test_one_key_apiece);
  test_add ("/review/the-pointer-alone", test_the_pointer_alone_in_a_small_window);
  test_add ("/review/show-me-and-hint", test_show_me_and_hint);
  test_add ("/review/hint-without-show-me", test_hint_without_show_me);
  test_add ("/review/the-hint-key-after-show-me", test_the_hint_key_after_show_me);
  test_add ("/review/a-finished-paper-keeps-its-answer", test_a_finished_paper_keeps_its_answer);
  test_add ("/review/bad-clues-lead-to-the-typo", test_bad_clues_lead_to_the_typo);
  test_add ("/review/bare-clues-lead-to-the-typo", test_bare_clues_lead_to_the_typo);
  test_add ("/review/the-menu", test_the_menu_decides_on_all_entries);
  test_add ("/review/a-killer-by-keys", test_a_killer_by_keys);
  test_add ("/review/redo", test_redo_brings_the_review_back);
  test_add ("/review/a-lost-sum", test_a_kept_cell_is_asked_for_its_lost_sum);
  test_add ("/review/a-killer-by-pointer", test_a_killer_by_pointer);
  test_add ("/review/the-pad-outlasts-the-picture", test_the_pad_outlasts_the_picture);
  test_add ("/review/the-tips-give-way", test_the_tips_give_way_to_the_sums);
  return g_test_run ();
}
