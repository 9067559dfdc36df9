/* A review in the library, and in the libraries of each version. */

#include "test-keeping.h"

#define CONFIRMED 1
#define CORRECTED 2
#define WRITTEN 3
#define NOTED 4
#define UNREAD 80

static NonetScan *
scan_new (void)
{
  NonetScan *scan = nonet_scan_new ();

  scan->puzzle.givens = nonet_grid_from_string (PUZZLE);
  nonet_puzzle_set_entry (&scan->puzzle, CORRECTED, 7);
  nonet_puzzle_set_entry (&scan->puzzle, WRITTEN, 2);
  nonet_puzzle_set_notes (&scan->puzzle, NOTED, 0x5);
  scan->doubts[CONFIRMED] = NONET_DOUBT_UNCLEAR;
  scan->doubts[CORRECTED] = NONET_DOUBT_CORRECTED;
  scan->doubts[WRITTEN] = NONET_DOUBT_HANDWRITING;
  scan->has_unread_marks[UNREAD] = TRUE;
  scan->picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 32, 32);
  gdk_pixbuf_fill (scan->picture, 0xffffffff);
  scan->straightened = g_object_ref (scan->picture);
  return scan;
}

static void
check_kept_review (void)
{
  g_autoptr (Seat) seat = seat_new (NULL);
  g_autoptr (NonetScan) wanted = scan_new ();

  seat_open_kept (seat, test_kept_id (seat->library, 0));

  const NonetScan *kept = nonet_review_get_scan (seat->review);

  wanted->doubts[CONFIRMED] = NONET_DOUBT_NONE;
  g_assert_true (nonet_puzzle_equal (&kept->puzzle, &wanted->puzzle));
  g_assert_true (nonet_puzzle_equal (nonet_editor_get_puzzle (seat->editor), &wanted->puzzle));
  g_assert_cmpmem (kept->doubts, sizeof kept->doubts, wanted->doubts, sizeof wanted->doubts);
  g_assert_cmpmem (kept->has_unread_marks, sizeof kept->has_unread_marks, wanted->has_unread_marks,
                   sizeof wanted->has_unread_marks);
  g_assert_cmpint (test_get_int (seat->review, "doubt"), ==, NONET_DOUBT_CORRECTED);

  nonet_editor_enter (seat->editor);
  nonet_editor_enter (seat->editor);
  test_editor_settle (seat->editor);
  g_assert_cmpint (test_get_int (seat->review, "n-entries"), ==, 2);
  g_assert_true (test_get_int (seat->review, "can-hint"));
}

static void
test_comes_back_whole (void)
{
  g_autoptr (NonetScan) scan = scan_new ();
  Seat *seat = seat_new (NULL);

  nonet_review_start (seat->review, scan);
  nonet_editor_enter (seat->editor);
  nonet_editor_enter (seat->editor);
  test_library_settle (seat->library);
  nonet_review_undo (seat->review);
  seat_close (seat);
  check_kept_review ();
}

static void
test_a_redone_import_is_kept_again (void)
{
  g_autoptr (NonetScan) scan = scan_new ();
  Seat *seat = seat_new (NULL);

  nonet_review_start (seat->review, scan);
  test_library_settle (seat->library);
  nonet_review_undo (seat->review);
  g_assert_cmpstr (test_kept (seat->library), ==, "");
  nonet_review_redo (seat->review);
  nonet_editor_enter (seat->editor);
  seat_close (seat);
  check_kept_review ();
}

static void
test_frozen_version_3 (void)
{
  test_library_install ("version-3.sqlite3");
  check_kept_review ();
}

static void
test_older_version_takes_it (gconstpointer sample)
{
  test_library_install (sample);
  test_comes_back_whole ();

  /* Which keeps an older Nonet from dropping a review that it cannot read. */
  g_assert_cmpint (g_ascii_strtoll (test_library_ask ("PRAGMA user_version"), NULL, 10), >=, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/kept-review/comes-back-whole", test_comes_back_whole);
  g_test_add_func ("/kept-review/redone", test_a_redone_import_is_kept_again);
  g_test_add_func ("/kept-review/frozen-version-3", test_frozen_version_3);
  g_test_add_data_func ("/kept-review/version-1", "version-1.sqlite3", test_older_version_takes_it);
  g_test_add_data_func ("/kept-review/version-2", "version-2.sqlite3", test_older_version_takes_it);
  return g_test_run ();
}
