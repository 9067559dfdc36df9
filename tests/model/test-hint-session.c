#include "nonet-hint-session.h"
#include "nonet-play.h"
#include "test-editing.h"

/* Box 3 has its 6 in column 8, which rules it out of two cells. */
#define POINTING "......2353..7..4.1.....37.81..9.6.4..4..7.3...2.3......7.238154....59.7.5...67..3"
#define R5C8 43
#define R6C8 52

static guint
count_hints (NonetEditor *editor)
{
  return nonet_document_get_game (nonet_editor_get_document (editor))->n_hints;
}

static NonetHintPhase
press (NonetHintSession *session)
{
  nonet_hint_session_press (session);
  while (nonet_hint_session_get_phase (session) == NONET_HINT_PHASE_SEARCHING)
    g_main_context_iteration (NULL, TRUE);
  return nonet_hint_session_get_phase (session);
}

static void
test_only_the_third_press_edits (void)
{
  g_autoptr (NonetEditor) editor = test_editor_new (PUZZLE);
  g_autoptr (NonetHintSession) session = nonet_hint_session_new (editor);
  const NonetCandidate *placed = &nonet_hint_session_get_hint (session)->step.placement;

  nonet_editor_set_mode (editor, NONET_MODE_CLUES);
  g_assert_cmpint (press (session), ==, NONET_HINT_PHASE_NUDGE);
  g_assert_cmpint (press (session), ==, NONET_HINT_PHASE_REASON);
  g_assert_false (nonet_puzzle_has_progress (nonet_editor_get_puzzle (editor)));
  g_assert_cmpint (press (session), ==, NONET_HINT_PHASE_OUTCOME);

  g_assert_true (nonet_editor_is_solving (editor));
  g_assert_cmpint (nonet_editor_get_cursor (editor), ==, placed->cell);
  g_assert_cmpint (nonet_editor_get_puzzle (editor)->entries.cells[placed->cell], ==,
                   test_editor_get_answer (editor, placed->cell));
}

static void
test_presses_wait_their_turn (void)
{
  g_autoptr (NonetEditor) editor = test_editor_new (PUZZLE);
  g_autoptr (NonetHintSession) session = nonet_hint_session_new (editor);

  for (int i = 0; i < 5; i++)
    nonet_hint_session_press (session);
  g_assert_cmpint (press (session), ==, NONET_HINT_PHASE_OUTCOME);
  g_assert_cmpint (nonet_grid_count_digits (&nonet_editor_get_puzzle (editor)->entries), ==, 2);
  g_assert_cmpuint (count_hints (editor), ==, 2);
}

static void
test_hints_reach_the_end (void)
{
  g_autoptr (NonetEditor) editor = test_editor_new (PUZZLE);
  g_autoptr (NonetHintSession) session = nonet_hint_session_new (editor);

  g_object_set (editor, "tidy-notes", TRUE, NULL);
  for (int i = 0; press (session) != NONET_HINT_PHASE_DEAD_END; i++)
    g_assert_cmpint (i, <, 3000);
  g_assert_true (nonet_board_is_solved (nonet_editor_get_board (editor)));
}

static void
strike_six (NonetEditor *editor, int cell)
{
  nonet_editor_set_cursor (editor, cell);
  nonet_editor_toggle_note (editor, 6);
}

static void
test_it_stays_until_it_is_done (void)
{
  g_autoptr (NonetEditor) editor = test_editor_new (POINTING);
  g_autoptr (NonetHintSession) session = nonet_hint_session_new (editor);
  int n_followed = 0;

  test_count_signals (session, "followed", &n_followed);
  press (session);
  press (session);
  g_assert_false (nonet_hint_session_is_under_way (session));
  nonet_editor_fill_notes (editor);
  strike_six (editor, R5C8);
  nonet_editor_undo (editor);
  strike_six (editor, R6C8);
  g_assert_cmpint (n_followed, ==, 4);
  g_assert_true (nonet_hint_session_is_under_way (session));
  g_assert_cmpint (nonet_hint_session_get_phase (session), ==, NONET_HINT_PHASE_REASON);
  strike_six (editor, R5C8);
  g_assert_cmpint (nonet_hint_session_get_phase (session), ==, NONET_HINT_PHASE_OVER);
  g_assert_cmpuint (count_hints (editor), ==, 1);
}

static void
test_applying_does_the_rest (void)
{
  g_autoptr (NonetEditor) editor = test_editor_new (POINTING);
  g_autoptr (NonetHintSession) session = nonet_hint_session_new (editor);

  nonet_editor_fill_notes (editor);
  press (session);
  strike_six (editor, R5C8);
  test_editor_type_at (editor, 0, test_editor_get_answer (editor, 0));
  g_assert_cmpint (press (session), ==, NONET_HINT_PHASE_REASON);

  NonetPuzzle expected = *nonet_editor_get_puzzle (editor);

  nonet_play_strike_around (&expected, 0);
  nonet_puzzle_toggle_note (&expected, R6C8, 6);
  g_assert_cmpint (press (session), ==, NONET_HINT_PHASE_OUTCOME);
  g_assert_true (nonet_puzzle_equal (nonet_editor_get_puzzle (editor), &expected));
}

static void
test_a_mistake_in_its_cell_ends_it (void)
{
  g_autoptr (NonetEditor) editor = test_editor_new (PUZZLE);
  g_autoptr (NonetHintSession) session = nonet_hint_session_new (editor);

  press (session);

  NonetCandidate placement = nonet_hint_session_get_hint (session)->step.placement;

  test_editor_type_at (editor, placement.cell, placement.digit % 9 + 1);
  g_assert_cmpint (nonet_hint_session_get_phase (session), ==, NONET_HINT_PHASE_OVER);

  g_assert_cmpint (press (session), ==, NONET_HINT_PHASE_NUDGE);
  g_assert_cmpint (nonet_hint_session_get_hint (session)->kind, ==, NONET_HINT_WRONG_ENTRY);
  press (session);
  press (session);
  g_assert_false (nonet_puzzle_has_entries (nonet_editor_get_puzzle (editor)));
}

static void
test_it_goes_on_from_what_was_shown (void)
{
  g_autoptr (NonetEditor) editor = test_editor_new (PUZZLE);
  g_autoptr (NonetHintSession) session = nonet_hint_session_new (editor);
  const NonetHint *hint = nonet_hint_session_get_hint (session);

  for (int cell = 2; cell <= 4; cell++)
    test_editor_type_at (editor, cell, 7);
  nonet_hint_session_set_shown (session, &nonet_editor_get_puzzle (editor)->entries);
  test_editor_type_at (editor, 2, 9);
  nonet_editor_set_cursor (editor, 4);

  for (int cell = 4; cell >= 3; cell--)
    {
      g_assert_cmpint (press (session), ==, NONET_HINT_PHASE_REASON);
      g_assert_cmpint (hint->cell, ==, cell);
      g_assert_cmpint (press (session), ==, NONET_HINT_PHASE_OUTCOME);
      g_assert_cmpint (nonet_editor_get_puzzle (editor)->entries.cells[cell], ==, 0);
    }
  /* This one was typed since. */
  g_assert_cmpint (press (session), ==, NONET_HINT_PHASE_NUDGE);
  g_assert_cmpint (hint->cell, ==, 2);
}

static void
test_no_single_solution (void)
{
  g_autoptr (NonetEditor) editor = test_editor_new ("12");
  g_autoptr (NonetHintSession) session = nonet_hint_session_new (editor);

  g_assert_cmpint (press (session), ==, NONET_HINT_PHASE_DEAD_END);
  g_assert_cmpint (press (session), ==, NONET_HINT_PHASE_DEAD_END);
  g_assert_cmpuint (count_hints (editor), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hint-session/only-the-third-press-edits", test_only_the_third_press_edits);
  g_test_add_func ("/hint-session/presses-wait-their-turn", test_presses_wait_their_turn);
  g_test_add_func ("/hint-session/hints-reach-the-end", test_hints_reach_the_end);
  g_test_add_func ("/hint-session/it-stays-until-it-is-done", test_it_stays_until_it_is_done);
  g_test_add_func ("/hint-session/applying-does-the-rest", test_applying_does_the_rest);
  g_test_add_func ("/hint-session/a-mistake-in-its-cell-ends-it",
                   test_a_mistake_in_its_cell_ends_it);
  g_test_add_func ("/hint-session/goes-on-from-what-was-shown",
                   test_it_goes_on_from_what_was_shown);
  g_test_add_func ("/hint-session/no-single-solution", test_no_single_solution);
  return g_test_run ();
}
