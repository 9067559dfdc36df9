/* Many steps at once: the singles, the choices and the path. */

#include "test-proof.h"

#include "nonet-diagram.h"
#include "nonet-path.h"
#include "nonet-play.h"

#include <string.h>

/* Box 3 has one place for its 3: r1c8. */
#define SINGLE "......2..3..7....1.....37.81..9.6.4..4..7.3...2........7.2..1.4....59.7.5...6...3"
#define R1C8 7

static NonetHint
find (const NonetPuzzle *puzzle)
{
  NonetHint hint;

  g_assert_true (nonet_hint_find (puzzle, &hint, NULL));
  return hint;
}

static void
test_singles_end_where_hints_would (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (13);
  int n_stuck = 0;

  for (int index = 0; index < 40; index++)
    {
      NonetPuzzle hinted = test_puzzle_under_way (index % 2 ? NONET_LEVEL_HARD : NONET_LEVEL_MEDIUM,
                                                  index, g_rand_int_range (rand, 0, 30));
      NonetPuzzle filled = hinted;
      NonetHint hint = find (&hinted);

      g_assert_cmpint (nonet_fill_singles (&filled, &hint.solution, FALSE), ==, NONET_HINT_STEP);
      for (; hint.kind == NONET_HINT_STEP && nonet_step_is_single (&hint.step);
           hint = find (&hinted))
        hinted = nonet_hint_apply (&hint, &hinted);
      g_assert_true (nonet_puzzle_equal (&filled, &hinted));
      n_stuck += hint.kind == NONET_HINT_STEP;
    }
  g_assert_cmpint (n_stuck, >, 10);
  g_assert_cmpint (n_stuck, <, 40);
}

static void
assert_refused (NonetPuzzle puzzle, NonetHintKind kind)
{
  NonetHint hint = find (&puzzle);
  NonetPuzzle filled = puzzle;

  g_assert_cmpint (nonet_fill_singles (&filled, &hint.solution, TRUE), ==, kind);
  g_assert_true (nonet_puzzle_equal (&filled, &puzzle));
}

static void
test_singles_build_on_no_mistake (void)
{
  assert_refused ((NonetPuzzle){ nonet_grid_from_string (SINGLE), .entries.cells[R1C8] = 9 },
                  NONET_HINT_WRONG_ENTRY);
  assert_refused (test_puzzle_with_notes (SINGLE, "r1c8=3"), NONET_HINT_WRONG_NOTES);
}

static void
test_a_reminder_is_no_single (void)
{
  NonetPuzzle puzzle = { nonet_grid_from_string (SINGLE), .notes[R1C8] = nonet_digit_bit (9) };
  NonetHint hint = find (&puzzle);

  g_assert_cmpint (nonet_fill_singles (&puzzle, &hint.solution, TRUE), ==, NONET_HINT_STEP);
  g_assert_cmpint (puzzle.entries.cells[R1C8], ==, 3);
}

static void
test_choices_are_distinct_and_bounded (void)
{
  NonetPuzzle puzzle = { nonet_grid_from_string (SINGLE) };
  NonetHint hint = find (&puzzle);
  guint n_found;
  g_autoptr (GArray) choices = nonet_list_choices (&hint, &n_found, NULL);
  const NonetHint *all = &g_array_index (choices, NonetHint, 0);
  int n_listed[NONET_N_TECHNIQUES] = { 0 };

  g_assert_cmpuint (choices->len, >, NONET_MAX_CHOICES);
  g_assert_cmpuint (n_found, >, choices->len);
  g_assert_cmpint (all[0].step.placement.cell, ==, R1C8);
  for (guint i = 0; i < choices->len; i++)
    {
      g_autofree char *result = nonet_step_describe_briefly (&all[i].step);

      test_assert_step (&all[i].step, &hint, &hint.solution);
      g_assert_cmpint (++n_listed[all[i].step.technique], <=, NONET_MAX_CHOICES);
      for (guint j = 0; j < i; j++)
        {
          g_autofree char *other = nonet_step_describe_briefly (&all[j].step);

          g_assert_cmpint (all[j].step.technique, <=, all[i].step.technique);
          g_assert_cmpstr (other, !=, result);
        }
    }
}

static void
assert_reached (const NonetHint *hint, const NonetPuzzle *start)
{
  NonetPuzzle reached = nonet_path_reach (hint, start, FALSE);
  NonetHint there = find (&reached);
  NonetDiagram diagram;

  g_assert_cmpint (there.kind, ==, NONET_HINT_STEP);
  g_assert_true (nonet_grid_equal (&there.digits, &hint->digits));
  g_assert_cmpmem (there.candidates, sizeof there.candidates, hint->candidates,
                   sizeof hint->candidates);
  g_assert_true (nonet_grid_equal (&reached.givens, &start->givens));
  g_assert_cmphex (reached.colours[0], ==, start->colours[0]);

  nonet_diagram_init_reason (&diagram, hint);
  nonet_diagram_look_ahead (&diagram, start);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    g_assert_cmpint (diagram.ahead.cells[cell] + start->entries.cells[cell], ==,
                     reached.entries.cells[cell]);
}

static void
test_a_path_leads_to_the_solution (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (13);

  for (int index = 0; index < 8; index++)
    {
      NonetPuzzle start = test_puzzle_under_way (NONET_LEVEL_EXPERT, index, 4 * index);

      /* Marks, and a reminder that may well lack its answer. */
      start.colours[0] = 1;
      if (!nonet_puzzle_has_notes (&start))
        nonet_puzzle_toggle_note (&start, g_rand_int_range (rand, 0, NONET_N_CELLS), 1);

      NonetHint hint = find (&start);
      g_autoptr (GArray) path = nonet_list_path (&hint, NULL);

      for (guint i = 0; i < path->len; i++)
        {
          const NonetHint *next = &g_array_index (path, NonetHint, i);

          test_assert_step (&next->step, next, &hint.solution);
          assert_reached (next, &start);
        }
      g_assert_cmpint (
          nonet_grid_count_digits (&g_array_index (path, NonetHint, path->len - 1).digits), ==,
          NONET_N_CELLS - 1);
    }
}

static void
test_cancelling_cuts_them_short (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  NonetHint hint = find (&(NonetPuzzle){ nonet_grid_from_string (SINGLE) });
  guint n_found;

  g_cancellable_cancel (cancellable);

  g_autoptr (GArray) choices = nonet_list_choices (&hint, &n_found, cancellable);
  g_autoptr (GArray) path = nonet_list_path (&hint, cancellable);

  g_assert_cmpuint (choices->len, ==, 0);
  g_assert_cmpuint (path->len, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/path/singles-end-where-hints-would", test_singles_end_where_hints_would);
  g_test_add_func ("/path/singles-build-on-no-mistake", test_singles_build_on_no_mistake);
  g_test_add_func ("/path/a-reminder-is-no-single", test_a_reminder_is_no_single);
  g_test_add_func ("/path/choices-are-distinct-and-bounded", test_choices_are_distinct_and_bounded);
  g_test_add_func ("/path/a-path-leads-to-the-solution", test_a_path_leads_to_the_solution);
  g_test_add_func ("/path/cancelling-cuts-them-short", test_cancelling_cuts_them_short);
  return g_test_run ();
}
