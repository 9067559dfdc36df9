/* What is kept of the work in a window, and how it comes back. */

#include "nonet-checkpoint.h"
#include "nonet-clock.h"
#include "nonet-history-text.h"
#include "test-keeping.h"
#include "test-support.h"

static void
assert_histories_equal (const NonetHistory *a, const NonetHistory *b)
{
  g_assert_cmpuint (nonet_history_get_length (a), ==, nonet_history_get_length (b));
  g_assert_cmpuint (nonet_history_get_position (a), ==, nonet_history_get_position (b));
  for (guint i = 0; i < nonet_history_get_length (a); i++)
    g_assert_cmpmem (nonet_history_get_state (a, i), sizeof (NonetPuzzle),
                     nonet_history_get_state (b, i), sizeof (NonetPuzzle));
}

static NonetHistory *
get_history (Seat *seat)
{
  return nonet_slot_get_history (nonet_document_get_slot (seat->document));
}

static void
mark_at_random (Seat *seat, GRand *rand)
{
  NonetPuzzle puzzle = *nonet_editor_get_puzzle (seat->editor);
  int cell = g_rand_int_range (rand, 0, NONET_N_CELLS), kind = g_rand_int_range (rand, 0, 6);

  if (kind == 0)
    nonet_puzzle_go_back (&puzzle);
  else if (kind < 4)
    nonet_puzzle_mark_checkpoint (&puzzle);
  else
    {
      puzzle.corners[cell] = g_rand_int (rand) & NONET_ALL_DIGITS;
      puzzle.colours[cell] = g_rand_int (rand) & NONET_ALL_DIGITS;
      nonet_puzzle_set_note_colour (&puzzle, cell, g_rand_int_range (rand, 1, 10),
                                    g_rand_int_range (rand, 0, 10));
    }
  nonet_board_commit (nonet_editor_get_board (seat->editor), &puzzle);
}

static void
test_random_play_comes_back (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (12);
  g_autoptr (Seat) seat = seat_new (NULL);

  g_object_set (seat->editor, "tidy-notes", TRUE, NULL);
  seat_paste (seat, PUZZLE);
  nonet_editor_fill_notes (seat->editor);
  for (int round = 0; round < 12; round++)
    {
      for (int key = 0; key < 40; key++)
        if (g_rand_int_range (rand, 0, 4) == 0)
          nonet_editor_undo (seat->editor);
        else if (g_rand_boolean (rand))
          mark_at_random (seat, rand);
        else if (g_rand_boolean (rand))
          nonet_editor_toggle_note (seat->editor, g_rand_int_range (rand, 1, 10));
        else
          test_editor_type_at (seat->editor, g_rand_int_range (rand, 0, NONET_N_CELLS),
                               g_rand_int_range (rand, 0, 10));

      gint64 id = test_kept_id (seat->library, 0);
      g_autoptr (NonetRecall) recall = nonet_recall_puzzle (seat->library, id, 0, NULL, NULL);
      const NonetSlot *slot = g_hash_table_lookup (recall->slots, 0);

      assert_histories_equal (nonet_slot_get_history (slot), get_history (seat));
      g_assert_cmpint (nonet_slot_get_game (slot)->cursor, ==,
                       nonet_editor_get_cursor (seat->editor));
    }
}

static void
test_damaged_steps_are_refused (void)
{
  const char *const texts[] = {
    "g81=1", "g0=10", "n0=512", "x0=1", "g0", "g0=1 e0=2", "g-1=1", NULL
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_null (nonet_history_text_read (texts[i], 0));
  g_assert_null (nonet_history_text_read ("g0=1\ng1=2", 2));
}

static void
test_is_written_unasked (void)
{
  g_autoptr (Seat) seat = seat_new (NULL);
  int n_writes = 0;

  test_count_signals (seat->library, "changed", &n_writes);
  nonet_editor_type (seat->editor, 5);
  g_assert_false (nonet_keeper_is_safe (seat->keeper));
  while (n_writes == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (nonet_keeper_is_safe (seat->keeper));
  g_assert_cmpstr (test_library_ask ("SELECT rtrim(clues, '.') FROM puzzles"), ==, "5");
  g_signal_handlers_disconnect_by_data (seat->library, &n_writes);
}

static void
test_empty_grid_is_not_kept (void)
{
  Seat *seat = seat_new (NULL);

  nonet_editor_move (seat->editor, 1, 1);
  seat_close (seat);
  g_assert_false (g_file_test (test_library_path ("library.sqlite3"), G_FILE_TEST_EXISTS));

  seat = seat_new (NULL);
  nonet_editor_type (seat->editor, 5);
  g_assert_cmpstr (test_kept (seat->library), ==, "?");
  nonet_editor_backspace (seat->editor);
  g_assert_cmpstr (test_kept (seat->library), ==, "");
  nonet_editor_undo (seat->editor);
  g_assert_cmpstr (test_kept (seat->library), ==, "?");
  seat_close (seat);
}

static void
test_paste_keeps_the_puzzle_under_it (void)
{
  g_autoptr (Seat) seat = seat_new (NULL);

  seat_paste (seat, PUZZLE);
  test_editor_type_at (seat->editor, 2, 1);
  seat_paste (seat, OTHER);
  g_assert_cmpstr (test_kept (seat->library), ==, "B A1");
  nonet_editor_undo (seat->editor);
  test_editor_type_at (seat->editor, 3, 2);
  g_assert_cmpstr (test_kept (seat->library), ==, "B A2");
  seat_paste (seat, PUZZLE);
  g_assert_cmpstr (test_kept (seat->library), ==, "A B A2");
}

static void
test_unplayed_twin_goes_when_pasted_over (void)
{
  g_autoptr (Seat) first = seat_new (NULL);
  g_autoptr (Seat) seat = seat_new (first->library);

  seat_paste (first, PUZZLE);
  test_editor_type_at (first->editor, 2, 1);
  seat_paste (seat, PUZZLE);
  g_assert_cmpstr (test_kept (seat->library), ==, "A A1");
  seat_paste (seat, OTHER);
  g_assert_cmpstr (test_kept (seat->library), ==, "B A1");
  nonet_editor_undo (seat->editor);
  g_assert_cmpstr (test_kept (seat->library), ==, "B A A1");
}

static void
type_clues (Seat *seat, const char *clues)
{
  nonet_editor_set_mode (seat->editor, NONET_MODE_CLUES);
  nonet_editor_set_cursor (seat->editor, 0);
  for (const char *c = clues; *c != '\0'; c++)
    {
      nonet_editor_type (seat->editor, *c == '.' ? 0 : *c - '0');
      test_editor_settle (seat->editor);
    }
}

static void
test_typing_over_keeps_the_old_puzzle (void)
{
  g_autoptr (Seat) seat = seat_new (NULL);

  type_clues (seat, PUZZLE);
  type_clues (seat, "7");
  g_assert_cmpstr (test_kept (seat->library), ==, "?");
  type_clues (seat, THIRD);
  g_assert_cmpstr (test_kept (seat->library), ==, "C A");
  while (test_name_clues (&nonet_editor_get_puzzle (seat->editor)->givens) != 'A')
    nonet_editor_undo (seat->editor);
  g_assert_cmpstr (test_kept (seat->library), ==, "A");
}

static void
test_earlier_game_is_ceded (void)
{
  g_autoptr (Seat) first = seat_new (NULL);
  Seat *second = seat_new (first->library);

  seat_paste (first, PUZZLE);
  seat_paste (first, OTHER);
  seat_open_kept (second, test_kept_id (first->library, 1));
  test_editor_type_at (second->editor, 2, 1);
  seat_close (second);
  nonet_editor_undo (first->editor);
  g_assert_cmpstr (test_kept (first->library), ==, "A B A1");
}

static void
twin_found_cb (gint64 *found, gint64 id)
{
  *found = id;
}

static void
test_twin_is_offered (void)
{
  g_autoptr (Seat) first = seat_new (NULL);
  Seat *second = seat_new (first->library);
  gint64 found = 0;

  g_signal_connect_swapped (second->keeper, "twin-found", G_CALLBACK (twin_found_cb), &found);
  seat_paste (first, PUZZLE);
  test_editor_type_at (first->editor, 2, 1);
  seat_paste (second, OTHER);
  test_library_settle (first->library);
  g_assert_cmpint (found, ==, 0);

  type_clues (second, PUZZLE);
  g_assert_cmpstr (test_kept (first->library), ==, "A B A1");
  g_assert_cmpint (found, ==, test_kept_id (first->library, 2));
  seat_close (second);
  g_assert_cmpstr (test_kept (first->library), ==, "B A1");
}

static void
test_continue_skips_solved_and_open_puzzles (void)
{
  g_autoptr (Seat) seat = seat_new (NULL);

  seat_paste (seat, PUZZLE);
  test_library_settle (seat->library);
  g_assert_false (test_get_int (seat->keeper, "can-continue"));
  seat_paste (seat, OTHER);
  nonet_editor_solve (seat->editor);
  nonet_document_replace (seat->document, NULL);
  g_assert_cmpstr (test_kept (seat->library), ==, "B54 A");
  g_assert_true (test_get_int (seat->keeper, "can-continue"));
  g_assert_cmpint (nonet_library_get_latest (seat->library), ==, test_kept_id (seat->library, 1));
}

static void
test_time_counts_while_solving (void)
{
  g_autoptr (Seat) seat = seat_new (NULL);
  g_autoptr (NonetClock) clock = nonet_clock_new (seat->editor);

  seat_paste (seat, PUZZLE);
  g_assert_false (test_get_int (clock, "running"));
  g_object_set (clock, "watched", TRUE, NULL);
  while (nonet_document_get_game (seat->document)->time < 2 * G_TIME_SPAN_MILLISECOND)
    nonet_document_update_game (seat->document);
  nonet_editor_solve (seat->editor);
  g_assert_false (test_get_int (clock, "running"));

  GTimeSpan time = nonet_document_get_game (seat->document)->time;

  nonet_document_replace (seat->document, NULL);
  seat_open_kept (seat, test_kept_id (seat->library, 0));
  g_assert_cmpint (nonet_document_get_game (seat->document)->time, ==, time - time % 1000);
}

static void
test_picture_stays_until_accepted (void)
{
  g_autoptr (Seat) seat = seat_new (NULL);
  g_autoptr (NonetScan) scan = nonet_scan_new ();

  scan->puzzle.givens = nonet_grid_from_string (PUZZLE);
  scan->doubts[1] = scan->doubts[5] = NONET_DOUBT_UNCLEAR;
  scan->corners.points[2] = (NonetPoint){ 180.25F, 90.5F };
  scan->straightened = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 576, 576);
  scan->picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 200, 100);
  gdk_pixbuf_fill (scan->straightened, 0xffffffff);
  gdk_pixbuf_fill (scan->picture, 0xffffffff);
  nonet_review_start (seat->review, scan);
  nonet_editor_type (seat->editor, 6);
  seat_paste (seat, OTHER);
  g_assert_null (nonet_review_get_scan (seat->review));

  gint64 id = test_kept_id (seat->library, 1);

  seat_open_kept (seat, id);

  const NonetScan *kept = nonet_review_get_scan (seat->review);

  g_assert_cmpint (gdk_pixbuf_get_width (kept->straightened), ==, 576);
  g_assert_cmpint (gdk_pixbuf_get_width (kept->picture), ==, 200);
  g_assert_cmpmem (&kept->corners, sizeof kept->corners, &scan->corners, sizeof scan->corners);
  g_assert_cmpint (test_get_int (seat->review, "n-doubtful"), ==, 1);

  nonet_review_accept (seat->review);
  test_library_settle (seat->library);
  g_assert_cmpstr (test_library_ask ("SELECT count(*) FROM pictures"), ==, "0");
}

static void
test_set_is_kept_puzzle_by_puzzle (void)
{
  Seat *seat = seat_new (NULL);

  seat_paste_set (seat, PUZZLE "\n" OTHER "\n" THIRD "\n");
  seat_close (seat);

  seat = seat_new (NULL);
  g_assert_cmpstr (test_kept (seat->library), ==, "A B C");
  seat_open_kept (seat, test_kept_id (seat->library, 1));
  g_assert_cmpstr (seat_get_letters (seat), ==, "ABC");
  g_assert_cmpuint (seat_get_index (seat), ==, 1);
  seat_close (seat);
}

static void
test_huge_set_is_kept_as_text (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  Seat *seat = seat_new (NULL);

  for (int i = 0; i < 60000; i++)
    g_string_append (text, i == 59000 ? OTHER "\n" : PUZZLE "\n");
  seat_paste_set (seat, text->str);
  nonet_document_go_to (seat->document, 59000);
  test_document_enter (seat->document, 2, 1);
  seat_close (seat);

  seat = seat_new (NULL);
  g_assert_cmpstr (test_kept (seat->library), ==, "A B1");
  g_assert_cmpstr (test_library_ask ("SELECT count(*) FROM copies"), ==, "2");
  seat_open_kept (seat, test_kept_id (seat->library, 1));
  g_assert_cmpuint (nonet_document_get_n_puzzles (seat->document), ==, 60000);
  g_assert_cmpuint (seat_get_index (seat), ==, 59000);
  seat_close (seat);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/keeper/random-play-comes-back", test_random_play_comes_back);
  g_test_add_func ("/keeper/damaged-steps-are-refused", test_damaged_steps_are_refused);
  g_test_add_func ("/keeper/is-written-unasked", test_is_written_unasked);
  g_test_add_func ("/keeper/empty-grid-is-not-kept", test_empty_grid_is_not_kept);
  g_test_add_func ("/keeper/paste-keeps-the-puzzle-under-it", test_paste_keeps_the_puzzle_under_it);
  g_test_add_func ("/keeper/typing-over-keeps-the-old-puzzle",
                   test_typing_over_keeps_the_old_puzzle);
  g_test_add_func ("/keeper/earlier-game-is-ceded", test_earlier_game_is_ceded);
  g_test_add_func ("/keeper/twin-is-offered", test_twin_is_offered);
  g_test_add_func ("/keeper/continue", test_continue_skips_solved_and_open_puzzles);
  g_test_add_func ("/keeper/time-counts-while-solving", test_time_counts_while_solving);
  g_test_add_func ("/keeper/picture-stays-until-accepted", test_picture_stays_until_accepted);
  g_test_add_func ("/keeper/set-is-kept-puzzle-by-puzzle", test_set_is_kept_puzzle_by_puzzle);
  g_test_add_func ("/keeper/huge-set-is-kept-as-text", test_huge_set_is_kept_as_text);
  g_test_add_func ("/keeper/unplayed-twin-goes", test_unplayed_twin_goes_when_pasted_over);
  return g_test_run ();
}
