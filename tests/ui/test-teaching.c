/* Hints that stay, Fill In Singles, and the lists of steps. */

#include "nonet-grid-view.h"
#include "nonet-panel.h"
#include "test-widgets.h"

#define SINGLE "......2..3..7....1.....37.81..9.6.4..4..7.3...2........7.2..1.4....59.7.5...6...3"
#define POINTING "......2353..7..4.1.....37.81..9.6.4..4..7.3...2.3......7.238154....59.7.5...67..3"
#define TWO_LEFT "..3456789456789123789123456214365897365897214897214365531642978642978531978531642"
#define HARDEST "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."

static gboolean
has_panel (void)
{
  return nonet_shell_get_panel (NONET_SHELL (test_window ())) != NULL;
}

static gboolean
has_progress (void)
{
  return nonet_puzzle_has_progress (nonet_editor_get_puzzle (test_editor ()));
}

static void
choose_row (const char *pattern)
{
  g_assert_true (gtk_widget_activate (test_find (GTK_TYPE_LIST_BOX_ROW, pattern)));
}

static void
strike_six (const char *cell)
{
  test_go_to (cell);
  test_keys ("<Control>6");
}

static void
test_a_hint_stays_until_it_is_done (void)
{
  test_start_solving (POINTING);
  test_keys ("<Control>h <Control>h");
  test_find_text ("rules out 6 in r5c8 and r6c8");
  test_activate ("fill-notes");
  strike_six ("r5c8");
  test_find_text ("rules out 6 in r6c8");
  test_keys ("<Control>z");
  test_find_text ("rules out 6 in r5c8 and r6c8");
  strike_six ("r6c8");
  strike_six ("r5c8");
  g_assert_false (has_panel ());
}

static void
test_fill_in_singles (void)
{
  test_start_solving (SINGLE);
  test_keys ("<Control>h");
  test_press ("Fill In Singles");
  test_find_text ("^Filled In \\d+ Singles$");
  g_assert_cmpstr (test_describe ("r1c8"), ==, "Entry 3");
  test_keys ("<Control><Shift>f");
  test_find_text ("^No Singles$");
  test_press ("Next Hint");
  test_find_text ("^Pointing: look at");
  g_assert_null (test_look_for (GTK_TYPE_BUTTON, "Fill In Singles"));
  test_keys ("<Control>z");
  g_assert_false (has_progress ());
}

static void
test_singles_may_end_the_puzzle (void)
{
  test_start_solving (TWO_LEFT);
  test_keys ("<Control>h <Control>h");
  test_find (GTK_TYPE_BUTTON, "^Apply$");
  test_activate ("fill-singles");
  test_find_text ("Puzzle Solved");
  test_find_text ("· 2 hints");
  g_assert_false (test_is_enabled ("fill-singles"));
  g_assert_false (test_is_enabled ("steps"));
  g_assert_false (test_is_enabled ("path"));
}

static void
test_nothing_builds_on_a_mistake (void)
{
  test_start_solving (SINGLE);
  test_go_to ("r1c8");
  test_type ("5");
  test_activate ("path");
  test_find_text ("^No Steps to Show$");
  test_activate ("fill-singles");
  test_find_text ("^An entry is wrong");
  g_assert_cmpstr (test_cells_saying ("Entry"), ==, "r1c8");
  test_press ("Next Hint");
  test_find_text ("^An entry in box 3 is wrong");
}

static void
test_a_choice_is_applied (void)
{
  test_start_solving (POINTING);
  test_keys ("<Control><Shift>h");
  choose_row ("^Pointing, \\d+ steps");
  choose_row ("^Pointing, r5c8≠6");
  test_find_text ("rules out 6 in r5c8 and r6c8");
  g_assert_false (has_progress ());
  test_press ("Apply");
  test_find_text ("Removed 6 from the notes of r5c8 and r6c8");
  test_keys ("<Control>z");
  g_assert_false (has_progress ());
}

static void
test_a_choice_is_made_by_hand (void)
{
  test_start_solving (POINTING);
  test_activate ("fill-notes");
  test_activate ("steps");
  choose_row ("^Pointing, \\d+ steps");
  choose_row ("^Pointing, r5c8≠6");
  nonet_shell_focus_grid (test_window ());
  strike_six ("r5c8");
  test_find_text ("rules out 6 in r6c8");
  strike_six ("r6c8");
  g_assert_false (has_panel ());
}

static GBytes *
photograph_grid (void)
{
  g_autoptr (GdkPixbuf) photo = test_photograph ();
  graphene_rect_t at = test_bounds (test_find (NONET_TYPE_GRID_VIEW, ""));
  g_autoptr (GdkPixbuf) part =
      gdk_pixbuf_new_subpixbuf (photo, at.origin.x, at.origin.y, at.size.width, at.size.height);
  /* A part shares its rows with the rest of the window. */
  g_autoptr (GdkPixbuf) copy = gdk_pixbuf_add_alpha (part, FALSE, 0, 0, 0);

  return gdk_pixbuf_read_pixel_bytes (copy);
}

static void
test_the_path_is_drawn_and_not_played (void)
{
  test_start_solving (SINGLE);
  test_activate ("path");
  test_find (GTK_TYPE_LIST_BOX_ROW, "^Singles, \\d+ steps");

  g_autoptr (GBytes) first = photograph_grid ();

  choose_row ("^Pointing, r5c8≠6");
  test_find_text ("^Placed by an earlier step");

  g_autoptr (GBytes) later = photograph_grid ();

  g_assert_false (g_bytes_equal (first, later));
  test_press ("Previous Step");
  test_find_text ("^1. Hidden single");
  test_press ("Next Step");
  test_find_text ("^\\d+. Pointing");
  test_press ("Back to the List");
  choose_row ("^Pointing, r5c8≠6");
  g_assert_false (has_progress ());

  test_press ("Go Here");
  EXPECT (test_describe ("r1c8"), "Entry 3");
  test_find (GTK_TYPE_BUTTON, "^Apply$");
  test_keys ("<Control>z");
  g_assert_false (has_progress ());
  g_assert_false (has_panel ());
}

static void
test_an_edit_closes_a_list (void)
{
  test_start_solving (HARDEST);
  test_activate ("path");
  nonet_editor_fill_notes (test_editor ());
  g_assert_false (has_panel ());
  test_activate ("steps");
  test_find_text ("^Other Steps \\(");
  nonet_editor_undo (test_editor ());
  g_assert_false (has_panel ());
}

static void
assert_in_view (GtkWidget *widget)
{
  graphene_rect_t bounds = test_bounds (widget);

  g_assert_cmpfloat (bounds.origin.x + bounds.size.width, <=, 360);
  g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <=, 600);
}

static void
test_the_smallest_window (void)
{
  test_start_solving (SINGLE);
  test_resize (360, 600);
  test_keys ("<Control>h");
  assert_in_view (test_find (GTK_TYPE_BUTTON, "^Show Me$"));
  test_activate ("path");
  choose_row ("^Pointing, r5c8≠6");
  assert_in_view (test_find (GTK_TYPE_BUTTON, "^Go Here$"));
  assert_in_view (test_find (GTK_TYPE_BUTTON, "^Back to the List$"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/teaching/a-hint-stays-until-it-is-done", test_a_hint_stays_until_it_is_done);
  test_add ("/teaching/fill-in-singles", test_fill_in_singles);
  test_add ("/teaching/singles-may-end-the-puzzle", test_singles_may_end_the_puzzle);
  test_add ("/teaching/nothing-builds-on-a-mistake", test_nothing_builds_on_a_mistake);
  test_add ("/teaching/a-choice-is-applied", test_a_choice_is_applied);
  test_add ("/teaching/a-choice-is-made-by-hand", test_a_choice_is_made_by_hand);
  test_add ("/teaching/the-path-is-drawn-and-not-played", test_the_path_is_drawn_and_not_played);
  test_add ("/teaching/an-edit-closes-a-list", test_an_edit_closes_a_list);
  test_add ("/teaching/the-smallest-window", test_the_smallest_window);
  return g_test_run ();
}
