/* Doubts about rules, on readings that are made up. */

#include "nonet-mender.h"
#include "nonet-review-words.h"
#include "test-keeping.h"
#include "test-rule-samples.h"

/* The killer's first row has cages of 10 (cells 0 1), 10 (2 11), 7 (3 12) and 12 (4 5). Cells 29
 * and 38 make 4. The jigsaw's regions start 112222233 and 111232333. */
#define MAKES_4 29
#define LAST 80

typedef struct
{
  Seat *seat;
  NonetMender *mender;
  NonetPuzzle truth;
  NonetScan *scan;
} Fixture;

static void
set_up (Fixture *f, gconstpointer set)
{
  f->seat = seat_new (NULL);
  f->mender = nonet_mender_new (f->seat->review);
  f->truth = test_puzzle_get (set, 0);
  f->scan = nonet_scan_new ();
  f->scan->puzzle = f->truth;
  f->scan->picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 9, 9);
  gdk_pixbuf_fill (f->scan->picture, 0xffffffff);
  f->scan->straightened = g_object_ref (f->scan->picture);
}

static void
tear_down (Fixture *f, gconstpointer set)
{
  nonet_scan_unref (f->scan);
  g_object_unref (f->mender);
  seat_close (f->seat);
}

static void
start (Fixture *f)
{
  nonet_review_start (f->seat->review, f->scan);
}

static const NonetRules *
get_rules (Fixture *f)
{
  return &nonet_editor_get_puzzle (f->seat->editor)->rules;
}

/* b is Backspace, d Delete, n Enter, s the switch, u Undo and r Redo; ^v<> join. */
static void
press (Fixture *f, const char *keys)
{
  static const char arrows[] = "^v<>";

  for (; *keys != '\0'; keys++)
    if (strchr (arrows, *keys) != NULL)
      nonet_mender_join (f->mender, (NonetSide) (strchr (arrows, *keys) - arrows));
    else if (*keys == 'b')
      nonet_editor_backspace (f->seat->editor);
    else if (*keys == 'd')
      nonet_editor_delete (f->seat->editor);
    else if (*keys == 'n')
      nonet_editor_enter (f->seat->editor);
    else if (*keys == 's')
      nonet_editor_offer_key (f->seat->editor, NONET_PROOF_SWITCH);
    else if (*keys == 'u' || *keys == 'r')
      (*keys == 'u' ? nonet_review_undo : nonet_review_redo) (f->seat->review);
    else
      nonet_editor_type (f->seat->editor, *keys - '0');
}

#define assert_at(f, cell, n_doubtful)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpint (nonet_editor_get_cursor ((f)->seat->editor), ==, cell);                       \
    g_assert_cmpint (test_get_int ((f)->seat->review, "n-doubtful"), ==, n_doubtful);              \
  }                                                                                                \
  G_STMT_END

static void
assert_says (Fixture *f, char *(*write) (NonetReview *review), const char *wanted)
{
  g_autofree char *text = write (f->seat->review);

  g_assert_cmpstr (text, ==, wanted);
}

static void
test_sums (Fixture *f, gconstpointer set)
{
  static const struct
  {
    const char *keys;
    int cell, sum, cursor, n_doubtful;
  } cases[] = {
    { "n", 0, 10, LAST, 1 },      { "10", 0, 10, LAST, 1 }, { "16", 0, 16, LAST, 1 },
    { "9", 0, 9, LAST, 1 },       { "1", 0, 10, 0, 2 },     { "1n", 0, 1, LAST, 1 },
    { "1b7", 0, 7, LAST, 1 },     { "1u7", 0, 7, LAST, 1 }, { "d", 0, 0, LAST, 1 },
    { "2d7", 0, 7, LAST, 1 },     { "16u", 0, 10, 0, 2 },   { "16b", 0, 10, 0, 2 },
    { "10u", 0, 10, 0, 2 },       { "16ur", 0, 16, 0, 1 },  { "10b", 0, 10, 0, 2 },
    { "3", MAKES_4, 3, LAST, 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_test_message ("%s", cases[i].keys);
      nonet_document_replace (f->seat->document, NULL);
      memset (f->scan->doubts, 0, sizeof f->scan->doubts);
      f->scan->doubts[cases[i].cell] = NONET_DOUBT_SUM;
      f->scan->doubts[LAST] = NONET_DOUBT_UNCLEAR;
      start (f);
      press (f, cases[i].keys);
      g_assert_cmpint (nonet_rules_get_sum (get_rules (f), cases[i].cell), ==, cases[i].sum);
      assert_at (f, cases[i].cursor, cases[i].n_doubtful);
      g_assert_cmpint (nonet_grid_count_digits (&nonet_editor_get_puzzle (f->seat->editor)->givens),
                       ==, 0);
      test_library_settle (f->seat->library);
    }
}

static void
test_half_a_sum_shows_and_stays_behind (Fixture *f, gconstpointer set)
{
  f->scan->doubts[0] = f->scan->doubts[2] = NONET_DOUBT_SUM;
  start (f);
  assert_says (f, nonet_review_write_keep, "Keep Sum 10");
  press (f, "1");

  NonetSketch sketch = nonet_editor_get_sketch (f->seat->editor);

  g_assert_cmpint (nonet_cells_count (nonet_sketch_get_unfinished (&sketch)), ==, 2);
  assert_says (f, nonet_review_write_keep, "Set Sum 1");
  nonet_review_go_to_doubt (f->seat->review, +1);
  press (f, "7");
  g_assert_cmpint (nonet_rules_get_sum (get_rules (f), 0), ==, 10);
  g_assert_cmpint (nonet_rules_get_sum (get_rules (f), 2), ==, 7);
}

static void
test_a_cell_in_the_wrong_cage (Fixture *f, gconstpointer set)
{
  nonet_rules_add_cage (&f->scan->puzzle.rules,
                        nonet_cells_of (2) | nonet_cells_of (11) | nonet_cells_of (12), 10);
  f->scan->doubts[12] = f->scan->doubts[11] = f->scan->doubts[2] = NONET_DOUBT_CAGE;
  start (f);
  nonet_editor_set_cursor (f->seat->editor, 12);
  g_assert_false (test_get_int (f->mender, "can-join-left"));
  g_assert_true (test_get_int (f->mender, "can-join-above"));

  /* It answers for the cell across the border, and not for the rest of the cage. */
  press (f, "^");
  g_assert_true (nonet_rules_equal (get_rules (f), &f->truth.rules));
  assert_at (f, 2, 1);
  press (f, "u");
  g_assert_cmpint (test_get_int (f->seat->review, "n-doubtful"), ==, 3);
}

static void
test_two_cages_read_as_one (Fixture *f, gconstpointer set)
{
  NonetRules *rules = &f->scan->puzzle.rules;

  nonet_rules_add_cage (rules, nonet_rules_get_cage (rules, 2) | nonet_rules_get_cage (rules, 3),
                        10);
  f->scan->doubts[3] = f->scan->doubts[12] = NONET_DOUBT_CAGE;
  start (f);
  press (f, "d");
  g_assert_cmpint (nonet_review_get_doubt (f->seat->review), ==, NONET_DOUBT_SUM);
  g_assert_cmpstr (nonet_review_get_advice (f->seat->review), ==, "Does this cage have a sum?");
  press (f, "7");
  nonet_editor_set_cursor (f->seat->editor, 12);
  press (f, "^");
  g_assert_true (nonet_rules_equal (get_rules (f), &f->truth.rules));
  assert_at (f, 12, 0);
}

/* Cell 1 is the rest of the cage that cell 0 starts. */
static void
test_a_confirmed_cell_loses_its_sum (Fixture *f, gconstpointer set)
{
  static const NonetDoubt doubts[] = { NONET_DOUBT_UNCLEAR, NONET_DOUBT_CAGE, NONET_DOUBT_SUM };

  for (gsize i = 0; i < G_N_ELEMENTS (doubts); i++)
    {
      nonet_document_replace (f->seat->document, NULL);
      f->scan->doubts[1] = doubts[i];
      start (f);
      press (f, "n");
      assert_at (f, 1, 0);
      nonet_mender_split (f->mender);
      assert_at (f, 1, 1);
      g_assert_cmpint (nonet_review_get_doubt (f->seat->review), ==, NONET_DOUBT_SUM);
      press (f, "n");
      assert_at (f, 1, 0);
      press (f, "u");
      assert_at (f, 1, 1);
      press (f, "u");
      g_assert_cmpint (test_get_int (f->seat->review, "n-doubtful"), ==, 0);
      press (f, "u");
      g_assert_cmpint (nonet_review_get_doubt (f->seat->review), ==, doubts[i]);
      test_library_settle (f->seat->library);
    }
}

static void
test_a_digit_does_not_answer_for_a_lost_sum (Fixture *f, gconstpointer set)
{
  f->scan->doubts[1] = NONET_DOUBT_UNCLEAR;
  start (f);
  nonet_mender_split (f->mender);
  g_assert_cmpint (nonet_review_get_doubt (f->seat->review), ==, NONET_DOUBT_UNCLEAR);
  press (f, "n");
  g_assert_cmpint (nonet_review_get_doubt (f->seat->review), ==, NONET_DOUBT_SUM);
  press (f, "7");
  g_assert_cmpint (nonet_rules_get_sum (get_rules (f), 1), ==, 7);
  assert_at (f, 1, 0);
}

static void
test_a_sum_goes_with_its_cell (Fixture *f, gconstpointer set)
{
  NonetRules *rules = &f->scan->puzzle.rules;

  nonet_rules_add_cage (rules, nonet_cells_of (1), 0);
  f->scan->doubts[0] = NONET_DOUBT_CAGE;
  start (f);
  press (f, ">");
  g_assert_true (nonet_rules_equal (get_rules (f), &f->truth.rules));
}

static void
test_a_digit_is_mended_under_a_doubt_about_rules (Fixture *f, gconstpointer set)
{
  f->scan->doubts[0] = NONET_DOUBT_CAGE;
  f->scan->doubts[2] = NONET_DOUBT_SUM;
  start (f);
  press (f, "4");
  assert_at (f, 0, 2);
  press (f, "nn");
  assert_at (f, 2, 0);
  press (f, "2");
  g_assert_cmpint (nonet_editor_get_puzzle (f->seat->editor)->givens.cells[0], ==, 4);
  g_assert_cmpint (nonet_editor_get_puzzle (f->seat->editor)->givens.cells[2], ==, 2);
  g_assert_true (nonet_rules_equal (get_rules (f), &f->truth.rules));
}

static void
test_regions (Fixture *f, gconstpointer set)
{
  nonet_rules_set_region (&f->scan->puzzle.rules, nonet_cells_of (2), 1);
  f->scan->doubts[2] = f->scan->doubts[LAST] = NONET_DOUBT_REGION;
  start (f);
  assert_says (f, nonet_review_write_keep, "Keep Region");
  press (f, "d");
  g_assert_cmpint (get_rules (f)->regions[2], ==, 0);
  press (f, "u>");
  g_assert_true (nonet_rules_equal (get_rules (f), &f->truth.rules));
  assert_at (f, LAST, 1);
  g_assert_false (test_get_int (f->mender, "can-join-below"));
}

static void
test_rules_and_signs (Fixture *f, gconstpointer set)
{
  nonet_rules_switch (&f->scan->puzzle.rules, NONET_RULE_DIAGONAL, FALSE);
  nonet_rules_switch (&f->scan->puzzle.rules, NONET_RULE_HYPER, TRUE);
  f->scan->doubts[0] = f->scan->doubts[11] = NONET_DOUBT_RULE;
  f->scan->doubts[LAST] = NONET_DOUBT_SIGN;
  start (f);
  g_assert_cmpstr (nonet_review_get_switch (f->seat->review), ==, "Turn On");
  press (f, "s");
  assert_at (f, 11, 2);
  nonet_review_undo (f->seat->review);
  assert_at (f, 0, 3);
  press (f, "s");
  assert_says (f, nonet_review_write_keep, "Keep On");
  press (f, "s");
  assert_same_setting (nonet_editor_get_puzzle (f->seat->editor), &f->truth);
  g_assert_cmpstr (nonet_review_get_advice (f->seat->review), ==, "It may have an unknown mark");
  press (f, "n");
  assert_at (f, LAST, 0);
}

static void
test_a_killer_is_judged_without_entries (Fixture *f, gconstpointer set)
{
  nonet_mending_set_sum (&f->scan->puzzle.rules, 0, 16);
  start (f);
  test_editor_settle (f->seat->editor);
  assert_says (f, nonet_review_write_heading, "The puzzle has no solution");
  assert_says (f, nonet_review_write_remark, "Read as Killer");

  nonet_editor_set_drawing (f->seat->editor, NONET_DRAW_CAGES);
  press (f, "10");
  test_editor_settle (f->seat->editor);
  assert_says (f, nonet_review_write_heading, "No Doubtful Cells");
  nonet_review_accept (f->seat->review);
  test_editor_settle (f->seat->editor);
  g_assert_true (nonet_editor_is_solving (f->seat->editor));
}

static void
test_reading_again_reads_the_rules_again (Fixture *f, gconstpointer set)
{
  g_autoptr (NonetScan) again = nonet_scan_new ();

  again->puzzle = f->truth;
  again->picture = g_object_ref (f->scan->picture);
  again->straightened = g_object_ref (f->scan->picture);
  nonet_mending_set_sum (&f->scan->puzzle.rules, 0, 16);
  start (f);
  nonet_editor_switch_rule (f->seat->editor, NONET_RULE_DIAGONAL, TRUE);
  nonet_review_start (f->seat->review, again);
  g_assert_cmpint (nonet_rules_get_sum (get_rules (f), 0), ==, 10);
  g_assert_true (nonet_rules_have (get_rules (f), NONET_RULE_DIAGONAL));
}

static void
test_doubts_come_back (Fixture *f, gconstpointer set)
{
  nonet_mending_set_sum (&f->scan->puzzle.rules, 0, 16);
  f->scan->doubts[0] = f->scan->doubts[2] = f->scan->doubts[3] = NONET_DOUBT_SUM;
  f->scan->doubts[LAST] = NONET_DOUBT_SIGN;
  start (f);
  press (f, "10n");
  g_object_unref (f->mender);
  seat_close (f->seat);

  f->seat = seat_new (NULL);
  f->mender = nonet_mender_new (f->seat->review);
  seat_open_kept (f->seat, test_kept_id (f->seat->library, 0));
  assert_same_setting (nonet_editor_get_puzzle (f->seat->editor), &f->truth);
  assert_at (f, 3, 2);
  press (f, "7");
  g_assert_cmpint (nonet_review_get_doubt (f->seat->review), ==, NONET_DOUBT_SIGN);
}

static void
add (const char *path, const char *set, void (*test) (Fixture *f, gconstpointer set))
{
  g_test_add (path, Fixture, set, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  add ("/mender/sums", "killer", test_sums);
  add ("/mender/half-a-sum", "killer", test_half_a_sum_shows_and_stays_behind);
  add ("/mender/wrong-cage", "killer", test_a_cell_in_the_wrong_cage);
  add ("/mender/two-cages-as-one", "killer", test_two_cages_read_as_one);
  add ("/mender/confirmed-cell-loses-its-sum", "killer", test_a_confirmed_cell_loses_its_sum);
  add ("/mender/digit-and-lost-sum", "killer", test_a_digit_does_not_answer_for_a_lost_sum);
  add ("/mender/a-sum-goes-with-its-cell", "killer", test_a_sum_goes_with_its_cell);
  add ("/mender/digits", "killer", test_a_digit_is_mended_under_a_doubt_about_rules);
  add ("/mender/regions", "jigsaw", test_regions);
  add ("/mender/rules-and-signs", "x", test_rules_and_signs);
  add ("/mender/judged-without-entries", "killer", test_a_killer_is_judged_without_entries);
  add ("/mender/reading-again", "killer", test_reading_again_reads_the_rules_again);
  add ("/mender/doubts-come-back", "killer", test_doubts_come_back);
  return g_test_run ();
}
