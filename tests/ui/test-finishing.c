/* The timer, and the end of a puzzle. */

#include "test-widgets.h"

static NonetGame *
get_game (void)
{
  return nonet_document_get_game (nonet_editor_get_document (test_editor ()));
}

/* Fills every cell but the first that is open, and gives the game a past. */
static void
nearly_solve (void)
{
  EXPECT (test_mode (), "Solve");
  test_activate ("solve");
  g_assert_cmpuint (get_game ()->n_hints, ==, 1);
  get_game ()->n_hints = 0;
  test_go_to ("r1c3");
  get_game ()->time = 3723 * G_TIME_SPAN_SECOND;
  test_keys ("Delete");
}

static void
test_timer_shows_while_solving (void)
{
  test_start ();
  g_assert_false (test_shows ("^Time"));
  test_paste (PUZZLE);
  nearly_solve ();
  test_find (GTK_TYPE_LABEL, "^(Time )?1:02:");
  g_settings_set_boolean (test_settings (), "show-timer", FALSE);
  EXPECT_TRUE (!test_shows ("1:02:"));
}

static void
test_pause_hides_the_grid (void)
{
  test_start_solving (PUZZLE);

  GtkWidget *cell = test_cell ("r1c1");

  test_keys ("Right Right 1 Pause");
  test_find_text ("^Paused$");
  g_assert_false (gtk_widget_get_mapped (cell));
  test_keys ("2 <Control>z");
  EXPECT_TRUE (gtk_widget_get_mapped (cell));
  g_assert_cmpstr (test_entries (), ==, test_padded ("..1"));
  g_assert_cmpstr (test_focus (), ==, "r1c3");
}

static void
test_ending_leads_to_the_next_puzzle (void)
{
  test_start_with ("two.sdm", PUZZLE "\n" REVERSED "\n");
  nearly_solve ();
  test_activate ("reveal");
  test_find_text ("^Time 1:02:\\d\\d · 1 hint");
  /* The bar has a button of that name too, with an icon. */
  g_signal_emit_by_name (gtk_widget_get_parent (test_find_text ("^Next Puzzle$")), "clicked");
  g_assert_cmpstr (test_clues (), ==, REVERSED);
}

static void
test_ending_leads_to_a_new_puzzle (void)
{
  test_start ();
  test_paste (PUZZLE);
  nearly_solve ();
  nonet_editor_type (
      test_editor (),
      nonet_analysis_get_solution (nonet_editor_get_analysis (test_editor ()))->cells[2]);
  test_find_text ("· No hints");
  test_answer ("New Puzzle");
  EXPECT (test_entries (), test_padded (""));
  g_assert_cmpstr (test_clues (), !=, PUZZLE);
  test_find_text ("One solution");
  g_assert_cmpstr (test_titles (), ==, "Nonet");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/timer/shows-while-solving", test_timer_shows_while_solving);
  test_add ("/timer/pause-hides-the-grid", test_pause_hides_the_grid);
  test_add ("/ending/leads-to-the-next-puzzle", test_ending_leads_to_the_next_puzzle);
  test_add ("/ending/leads-to-a-new-puzzle", test_ending_leads_to_a_new_puzzle);
  return g_test_run ();
}
