/* A booklet whose puzzles are under review. */

#include "test-widgets.h"

#include <glib/gstdio.h>

/* With several solutions, these need a look however well they are read. */
#define SECOND "69...7..4.2.9.86....3.......46.2..5.....5.....5..7.82.......3...................."
#define THIRD "86...4..9.9.6.75....3.......28.7..5.....5.....5..2.64.......3...................."

static void
open_booklet (void)
{
  g_autofree char *cli = g_shell_quote (g_getenv ("NONET_CLI"));
  g_autofree char *print =
      g_strconcat (cli, " convert --to pdf --per-page 2 -o week.pdf week.txt", NULL);

  test_write ("week.txt", PUZZLE "\n" SECOND "\n" THIRD "\n");
  test_run (print);
  test_open ("week.pdf");
  test_turn_to ("week.pdf");
  test_find_text ("^3 puzzles read$");
}

static void
test_corners_are_placed_on_the_page (void)
{
  open_booklet ();
  test_activate ("next-unchecked");
  test_go_to ("r9c9");
  test_keys ("1");
  g_assert_cmpstr (test_clues (), !=, SECOND);

  test_activate ("adjust-corners");
  test_activate ("adjust-corners");
  test_answer ("Read");
  EXPECT (test_clues (), SECOND);
  test_find (GTK_TYPE_BUTTON, "^2 Puzzles to Check$");
  test_activate ("undo");
  g_assert_cmpint (test_clues ()[80], ==, '1');
  test_activate ("next-unchecked");
  g_assert_cmpstr (test_clues (), ==, THIRD);
}

static void
test_corners_need_the_file (void)
{
  open_booklet ();
  test_activate ("next-unchecked");
  g_assert_cmpint (g_remove (test_path ("week.pdf")), ==, 0);
  test_activate ("adjust-corners");
  test_find_text ("^“week.pdf” has been moved, changed or deleted");
  test_answer ("Close");
  g_assert_cmpstr (test_clues (), ==, SECOND);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/booklets/corners", test_corners_are_placed_on_the_page);
  test_add ("/booklets/corners-need-the-file", test_corners_need_the_file);
  return g_test_run ();
}
