#include "nonet-review.h"
#include "nonet-status.h"
#include "test-editing.h"

#define UNCLEAR_CLUE 1
#define UNCLEAR_BLANK 3
#define WRITTEN 21

typedef struct
{
  NonetEditor *editor;
  NonetReview *review;
} Fixture;

static void
start (Fixture *f, int written_digit)
{
  g_autoptr (NonetScan) scan = g_atomic_rc_box_new0 (NonetScan);

  scan->puzzle.givens = nonet_grid_from_string (PUZZLE);
  nonet_puzzle_set_entry (&scan->puzzle, WRITTEN, written_digit);
  scan->doubts[UNCLEAR_CLUE] = scan->doubts[UNCLEAR_BLANK] = NONET_DOUBT_UNCLEAR;
  scan->doubts[WRITTEN] = NONET_DOUBT_HANDWRITING;
  scan->straightened = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 9, 9);
  nonet_review_start (f->review, scan);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->editor = nonet_editor_new ();
  f->review = nonet_review_new (f->editor);
  start (f, 5);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_object_unref (f->review);
  g_object_unref (f->editor);
}

static void
test_goes_round_the_doubts (Fixture *f, gconstpointer data)
{
  g_assert_cmpint (nonet_editor_get_mode (f->editor), ==, NONET_MODE_CLUES);
  g_assert_cmpint (nonet_editor_get_cursor (f->editor), ==, UNCLEAR_CLUE);
  g_assert_cmpint (test_get_int (f->review, "n-doubtful"), ==, 3);

  nonet_review_go_to_doubt (f->review, -1);
  g_assert_cmpint (nonet_editor_get_cursor (f->editor), ==, WRITTEN);
  g_assert_cmpint (test_get_int (f->review, "doubt"), ==, NONET_DOUBT_HANDWRITING);
  nonet_review_go_to_doubt (f->review, +1);
  g_assert_cmpint (nonet_editor_get_cursor (f->editor), ==, UNCLEAR_CLUE);
}

static void
test_typing_the_same_confirms (Fixture *f, gconstpointer data)
{
  g_assert_cmpint (nonet_review_get_marks (f->review).cells[UNCLEAR_CLUE], ==, NONET_MARK_DOUBTFUL);
  nonet_editor_type (f->editor, 6);
  g_assert_cmpint (nonet_review_get_marks (f->review).cells[UNCLEAR_CLUE], ==, NONET_MARK_NONE);

  /* Backspace from a doubtful cell is about the cell before it. */
  nonet_editor_type (f->editor, 1);
  nonet_editor_backspace (f->editor);
  g_assert_cmpint (nonet_review_get_marks (f->review).cells[UNCLEAR_BLANK], ==,
                   NONET_MARK_DOUBTFUL);
}

static void
test_dimmed_digits (Fixture *f, gconstpointer data)
{
  g_assert_cmpint (test_get_int (f->review, "n-dimmed"), ==, 1);
  nonet_review_decide_on_dimmed (f->review, TRUE);
  g_assert_cmpint (nonet_editor_get_puzzle (f->editor)->givens.cells[WRITTEN], ==, 5);
  g_assert_cmpint (test_get_int (f->review, "n-dimmed"), ==, 0);

  nonet_editor_undo (f->editor);
  nonet_review_decide_on_dimmed (f->review, FALSE);
  g_assert_cmpint (nonet_puzzle_get_digit (nonet_editor_get_puzzle (f->editor), WRITTEN), ==, 0);
}

static void
test_undo_returns_to_the_reading_before (Fixture *f, gconstpointer data)
{
  NonetScan *first = nonet_review_get_scan (f->review);

  start (f, 1);
  start (f, 1);
  nonet_editor_undo (f->editor);
  g_assert_true (nonet_review_get_scan (f->review) == first);
  nonet_editor_undo (f->editor);
  g_assert_false (test_get_int (f->review, "active"));
}

static void
test_accept (Fixture *f, gconstpointer data)
{
  g_autoptr (NonetStatus) status = nonet_status_new (f->review);

  test_editor_settle (f->editor);
  g_assert_cmpint (test_get_int (status, "next-step"), ==, NONET_NEXT_STEP_NONE);
  nonet_review_accept (f->review);
  g_assert_cmpint (test_get_int (f->review, "n-doubtful"), ==, 0);
  g_assert_true (nonet_editor_is_solving (f->editor));
  g_assert_cmpint (test_get_int (status, "next-step"), ==, NONET_NEXT_STEP_HINT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/review/goes-round-the-doubts", Fixture, NULL, set_up, test_goes_round_the_doubts,
              tear_down);
  g_test_add ("/review/typing-the-same-confirms", Fixture, NULL, set_up,
              test_typing_the_same_confirms, tear_down);
  g_test_add ("/review/dimmed-digits", Fixture, NULL, set_up, test_dimmed_digits, tear_down);
  g_test_add ("/review/undo-returns-to-the-reading-before", Fixture, NULL, set_up,
              test_undo_returns_to_the_reading_before, tear_down);
  g_test_add ("/review/accept", Fixture, NULL, set_up, test_accept, tear_down);
  return g_test_run ();
}
