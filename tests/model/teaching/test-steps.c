/* Fill In Singles and the lists of steps, on an editor. */

#include "nonet-singles-filling.h"
#include "nonet-step-list.h"
#include "test-editing.h"

/* Singles, then pointing. */
#define SINGLE "......2..3..7....1.....37.81..9.6.4..4..7.3...2........7.2..1.4....59.7.5...6...3"
#define HARDEST "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
#define R1C8 7

static guint
count_hints (NonetEditor *editor)
{
  return nonet_document_get_game (nonet_editor_get_document (editor))->n_hints;
}

static int
count_entries (NonetEditor *editor)
{
  return nonet_grid_count_digits (&nonet_editor_get_puzzle (editor)->entries);
}

static NonetStepList *
search (NonetEditor *editor, NonetStepListKind kind)
{
  NonetStepList *list = nonet_step_list_new (editor, kind);
  int n_found = 0;

  test_count_signals (list, "found", &n_found);
  nonet_step_list_search (list);
  while (n_found == 0)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handlers_disconnect_by_data (list, &n_found);
  return list;
}

static void
test_singles_are_one_move_and_one_hint (void)
{
  g_autoptr (NonetEditor) editor = test_editor_new (SINGLE);
  int n_placed;

  g_assert_cmpint (nonet_editor_fill_singles (editor, &n_placed), ==, NONET_HINT_STEP);
  g_assert_cmpint (n_placed, >, 1);
  g_assert_cmpint (n_placed, ==, count_entries (editor));
  g_assert_cmpint (nonet_editor_fill_singles (editor, &n_placed), ==, NONET_HINT_STEP);
  g_assert_cmpint (n_placed, ==, 0);
  g_assert_cmpuint (count_hints (editor), ==, 1);
  nonet_editor_undo (editor);
  g_assert_false (nonet_puzzle_has_progress (nonet_editor_get_puzzle (editor)));
}

static void
test_a_mistake_stops_them (void)
{
  g_autoptr (NonetEditor) editor = test_editor_new (SINGLE);
  int n_placed;

  test_editor_type_at (editor, R1C8, 9);
  g_assert_cmpint (nonet_editor_fill_singles (editor, &n_placed), ==, NONET_HINT_WRONG_ENTRY);
  g_assert_cmpint (count_entries (editor), ==, 1);
  for (NonetStepListKind kind = NONET_STEP_LIST_CHOICES; kind <= NONET_STEP_LIST_PATH; kind++)
    {
      g_autoptr (NonetStepList) list = search (editor, kind);

      g_assert_cmpint (nonet_step_list_get_finding (list), ==, NONET_HINT_WRONG_ENTRY);
      g_assert_cmpuint (nonet_step_list_get_length (list), ==, 0);
    }
  g_assert_cmpuint (count_hints (editor), ==, 0);
}

static void
test_going_along_the_path (void)
{
  g_autoptr (NonetEditor) editor = test_editor_new (SINGLE);
  g_autoptr (NonetStepList) path = search (editor, NONET_STEP_LIST_PATH);
  NonetStepRun singles = nonet_step_list_get_run (path, 1);

  g_assert_false (nonet_puzzle_has_progress (nonet_editor_get_puzzle (editor)));
  g_assert_cmpuint (singles.first, ==, 0);
  g_assert_cmpint (nonet_step_list_get_hint (path, singles.length)->step.technique, ==,
                   NONET_TECHNIQUE_POINTING);
  g_assert_cmpuint (nonet_step_list_get_run (path, singles.length).length, ==, 1);

  nonet_editor_set_mode (editor, NONET_MODE_CLUES);
  nonet_step_list_go_to (path, singles.length);
  g_assert_true (nonet_editor_is_solving (editor));
  g_assert_cmpint (count_entries (editor), ==, singles.length);
  g_assert_false (nonet_puzzle_has_notes (nonet_editor_get_puzzle (editor)));
  g_assert_cmpuint (count_hints (editor), ==, 1);
  nonet_editor_undo (editor);
  g_assert_cmpint (count_entries (editor), ==, 0);
}

/* Whether or not the first search is done by the time of the edit, nothing comes of it after. */
static void
test_an_edit_stops_the_search (void)
{
  g_autoptr (NonetEditor) editor = test_editor_new (HARDEST);
  g_autoptr (NonetStepList) stale = nonet_step_list_new (editor, NONET_STEP_LIST_PATH);
  int n_found = 0;

  nonet_step_list_search (stale);
  test_count_signals (stale, "found", &n_found);
  test_editor_type_at (editor, 1, test_editor_get_answer (editor, 1));

  g_autoptr (NonetStepList) fresh = search (editor, NONET_STEP_LIST_PATH);

  g_assert_cmpint (nonet_step_list_get_hint (fresh, 0)->digits.cells[1], !=, 0);
  g_assert_cmpint (n_found, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/steps/singles-are-one-move-and-one-hint",
                   test_singles_are_one_move_and_one_hint);
  g_test_add_func ("/steps/a-mistake-stops-them", test_a_mistake_stops_them);
  g_test_add_func ("/steps/going-along-the-path", test_going_along_the_path);
  g_test_add_func ("/steps/an-edit-stops-the-search", test_an_edit_stops_the_search);
  return g_test_run ();
}
