#include "nonet-hint-session.h"
#include "test-editing.h"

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
test_an_edit_ends_it (void)
{
  g_autoptr (NonetEditor) editor = test_editor_new (PUZZLE);
  g_autoptr (NonetHintSession) session = nonet_hint_session_new (editor);

  press (session);
  test_editor_type_at (editor, 2, test_editor_get_answer (editor, 2) % 9 + 1);
  g_assert_cmpint (nonet_hint_session_get_phase (session), ==, NONET_HINT_PHASE_OVER);

  g_assert_cmpint (press (session), ==, NONET_HINT_PHASE_NUDGE);
  g_assert_cmpint (nonet_hint_session_get_hint (session)->kind, ==, NONET_HINT_WRONG_ENTRY);
  press (session);
  press (session);
  g_assert_false (nonet_puzzle_has_entries (nonet_editor_get_puzzle (editor)));
}

static void
test_no_single_solution (void)
{
  g_autoptr (NonetEditor) editor = test_editor_new ("12");
  g_autoptr (NonetHintSession) session = nonet_hint_session_new (editor);

  g_assert_cmpint (press (session), ==, NONET_HINT_PHASE_DEAD_END);
  g_assert_cmpint (press (session), ==, NONET_HINT_PHASE_DEAD_END);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hint-session/only-the-third-press-edits", test_only_the_third_press_edits);
  g_test_add_func ("/hint-session/presses-wait-their-turn", test_presses_wait_their_turn);
  g_test_add_func ("/hint-session/hints-reach-the-end", test_hints_reach_the_end);
  g_test_add_func ("/hint-session/an-edit-ends-it", test_an_edit_ends_it);
  g_test_add_func ("/hint-session/no-single-solution", test_no_single_solution);
  return g_test_run ();
}
