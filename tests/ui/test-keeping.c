/* What a window says of My Puzzles, and the ways back to a kept puzzle. */

#include "nonet-shell.h"
#include "test-widgets.h"

static void
play_and_close (void)
{
  test_paste (PUZZLE);
  EXPECT (test_mode (), "Solve");
  test_keys ("Right Right 1 <Control>w");
  EXPECT (test_titles (), "");
}

static void
test_continue (void)
{
  test_start ();
  g_assert_false (test_is_enabled ("continue"));
  play_and_close ();
  test_start ();
  g_assert_cmpstr (test_clues (), ==, test_padded (""));
  test_press ("Continue");
  EXPECT (test_entries (), test_padded ("..1"));
  g_assert_cmpstr (test_focus (), ==, "r1c3");
  g_assert_cmpstr (test_titles (), ==, "Nonet");
}

static void
test_typed_twin_offers_the_kept_copy (void)
{
  test_start ();
  play_and_close ();
  test_start ();
  test_type (PUZZLE);
  test_answer ("Open That Copy");
  EXPECT (test_entries (), test_padded ("..1"));
  g_assert_cmpstr (test_titles (), ==, "Nonet");
  EXPECT_TRUE (!test_is_enabled ("continue"));
}

static void
test_file_says_what_came_back (void)
{
  test_start_solving (PUZZLE);
  test_keys ("Right Right 1 <Control>w");
  EXPECT (test_titles (), "");
  g_assert_cmpstr (test_read ("puzzle.sdk"), ==, test_rows (PUZZLE));

  test_open ("puzzle.sdk");
  test_turn_to ("• puzzle.sdk");
  test_find_text ("not saved to “puzzle.sdk”");
  test_answer ("Revert to Saved");
  g_assert_cmpstr (test_titles (), ==, "puzzle.sdk");
  g_assert_cmpstr (test_entries (), ==, test_padded (""));
  test_keys ("<Control>z");
  g_assert_cmpstr (test_entries (), ==, test_padded ("..1"));
}

static void
test_unsafe_work_is_never_replaced (void)
{
  test_start ();
  play_and_close ();
  test_start ();
  EXPECT_TRUE (test_is_enabled ("continue"));
  test_set_library_version (2);
  test_type ("5");
  test_find_text ("not being kept: .*newer version");
  g_assert_cmpstr (test_titles (), ==, "• Nonet");
  test_activate ("start-afresh");
  EXPECT (test_titles (), "Nonet|• Nonet");

  test_turn_to ("• Nonet");
  test_keys ("<Control>w");
  test_answer ("Discard");
  EXPECT (test_titles (), "Nonet");
  test_set_library_version (1);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/keeping/continue", test_continue);
  test_add ("/keeping/typed-twin-offers-the-kept-copy", test_typed_twin_offers_the_kept_copy);
  test_add ("/keeping/file-says-what-came-back", test_file_says_what_came_back);
  test_add ("/keeping/unsafe-work-is-never-replaced", test_unsafe_work_is_never_replaced);
  return g_test_run ();
}
