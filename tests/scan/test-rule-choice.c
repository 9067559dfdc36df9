/* Choosing between readings of the rules, from sights and sums that are made up here. */

#include "nonet-rule-reading.h"
#include "nonet-scan.h"
#include "nonet-sign-reading.h"
#include "test-rule-samples.h"

#define SURE 12.0F
#define EFFORT 100000

static NonetSights
see_nothing (void)
{
  NonetSights sights = { .ground = 255, .gain = -1.0F / 255 };

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    for (int sight = 0; sight < NONET_N_SIGHTS; sight++)
      sights.cells[cell][sight] = -SURE;
  return sights;
}

static void
see_borders (NonetSights *sights, NonetSight kind, const guint8 *labels)
{
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      if (nonet_cell_column (cell) < NONET_SIZE - 1 && labels[cell] != labels[cell + 1])
        sights->cells[cell][kind] = SURE;
      if (nonet_cell_row (cell) < NONET_SIZE - 1 && labels[cell] != labels[cell + NONET_SIZE])
        sights->cells[cell][kind + 1] = SURE;
    }
}

/* Returns: the first cell from @start on whose right side is, or is not, a border. */
static int
find_side (const guint8 *labels, int start, gboolean is_border)
{
  while (nonet_cell_column (start) == NONET_SIZE - 1 ||
         (labels[start] != labels[start + 1]) != is_border)
    start++;
  return start;
}

static void
see_sum (NonetCageReading *reading, int cell, int sum)
{
  reading->sums[cell].likeliest = sum;
  for (int other = 0; other <= NONET_UNIT_SUM; other++)
    reading->sums[cell].costs[other] = other == sum ? 0 : 2 * SURE;
}

static NonetCageReading
see_killer (const NonetRules *rules, const NonetSights *sights)
{
  NonetCageReading reading = { .borders = nonet_borders_new (sights, NONET_SIGHT_OUTLINED_SIDE),
                               .caged = nonet_cells_all (),
                               .is_full = TRUE };

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    see_sum (&reading, cell, rules->sums[cell]);
  return reading;
}

/* Returns: the first cell from @start on with a sum that its cage could make with one more. */
static int
find_middling_sum (const NonetRules *rules, int start)
{
  while (rules->sums[start] < 8 || rules->sums[start] > 15 ||
         nonet_cells_count (nonet_rules_get_cage (rules, start)) != 2)
    start++;
  return start;
}

static NonetCageReading
see_clear_killer (const NonetRules *rules)
{
  NonetSights sights = see_nothing ();

  see_borders (&sights, NONET_SIGHT_OUTLINED_SIDE, rules->cages);
  return see_killer (rules, &sights);
}

static void
assert_settles_one_sum (NonetCageReading *reading, const NonetRules *truth, int cell)
{
  NonetRules rules = { 0 };

  g_assert_true (nonet_cage_reading_settle (reading, &(NonetRuleTest){ .effort = EFFORT }, &rules));
  g_assert_true (nonet_rules_equal (&rules, truth));
  g_assert_true (nonet_cells_equal (nonet_cage_reading_find_unsure_sums (reading, &rules, 0),
                                    nonet_cells_of (cell)));
}

static void
test_total_picks_a_close_sum (void)
{
  NonetRules truth = test_puzzle_get ("killer", 0).rules;
  NonetCageReading reading = see_clear_killer (&truth);
  int cell = find_middling_sum (&truth, 0), decoy = find_middling_sum (&truth, cell + 1);

  see_sum (&reading, cell, truth.sums[cell] + 1);
  reading.sums[cell].costs[truth.sums[cell]] = 3;
  /* This would make 405 more cheaply, but no solution. */
  reading.sums[decoy].costs[truth.sums[decoy] - 1] = 1;
  assert_settles_one_sum (&reading, &truth, cell);
}

static void
test_total_gives_a_hidden_sum (void)
{
  NonetRules truth = test_puzzle_get ("killer", 0).rules;
  NonetCageReading reading = see_clear_killer (&truth);
  int cell = find_middling_sum (&truth, 0);

  /* What shows of it is like a 4 or a 5, and nothing like the truth. */
  see_sum (&reading, cell, 4);
  reading.sums[cell].costs[5] = 2;
  assert_settles_one_sum (&reading, &truth, cell);
}

static void
test_a_sum_keeps_a_half_seen_cage (void)
{
  NonetRules truth = test_puzzle_get ("killer", 0).rules, rules = { 0 };
  NonetCageReading reading = see_clear_killer (&truth);

  reading.is_full = FALSE;
  reading.caged &= ~nonet_cells_of (find_middling_sum (&truth, 0));
  g_assert_true (
      nonet_cage_reading_settle (&reading, &(NonetRuleTest){ .effort = EFFORT }, &rules));
  g_assert_true (nonet_rules_equal (&rules, &truth));
}

static void
test_clear_misprint_stays (void)
{
  NonetRules truth = test_puzzle_get ("killer", 0).rules, rules = { 0 };
  NonetCageReading reading = see_clear_killer (&truth);
  int cell = find_middling_sum (&truth, 0);

  see_sum (&reading, cell, truth.sums[cell] + 1);
  g_assert_false (
      nonet_cage_reading_settle (&reading, &(NonetRuleTest){ .effort = EFFORT }, &rules));
}

static void
test_sums_mend_borders (void)
{
  for (guint index = 0; index < 6; index++)
    {
      NonetRules truth = test_puzzle_get ("killer", index).rules, rules = { 0 };
      NonetSights sights = see_nothing ();
      int missed = find_side (truth.cages, 10, TRUE), imagined = find_side (truth.cages, 50, FALSE);

      see_borders (&sights, NONET_SIGHT_OUTLINED_SIDE, truth.cages);
      sights.cells[missed][NONET_SIGHT_OUTLINED_SIDE] = -2;
      sights.cells[imagined][NONET_SIGHT_OUTLINED_SIDE] = 6;

      NonetCageReading reading = see_killer (&truth, &sights);

      g_assert_true (
          nonet_cage_reading_settle (&reading, &(NonetRuleTest){ .effort = EFFORT }, &rules));
      g_assert_true (nonet_rules_equal (&rules, &truth));
      g_assert_true (
          nonet_cells_equal (nonet_cage_reading_find_unsure_borders (&reading, &rules, 0),
                             nonet_cells_of (missed) | nonet_cells_of (missed + 1) |
                                 nonet_cells_of (imagined) | nonet_cells_of (imagined + 1)));
    }
}

/* Returns: (transfer full) */
static NonetRuleReading *
read_rules (const NonetSights *sights)
{
  g_autoptr (GdkPixbuf) blank = gdk_pixbuf_new (
      GDK_COLORSPACE_RGB, FALSE, 8, NONET_SCAN_STRAIGHTENED_SIZE, NONET_SCAN_STRAIGHTENED_SIZE);

  gdk_pixbuf_fill (blank, G_MAXUINT32);
  return nonet_rule_reading_new (blank, sights, NULL);
}

static NonetCells
find_doubts (const NonetRuleReading *reading, gboolean is_sound, NonetDoubt doubt)
{
  NonetDoubt doubts[NONET_N_CELLS] = { 0 };
  NonetCells cells = { 0 };

  nonet_rule_reading_add_doubts (reading, is_sound, doubts);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (doubts[cell] == doubt)
      cells |= nonet_cells_of (cell);
  return cells;
}

static void
test_nine_cells_mend_regions (void)
{
  for (guint index = 0; index < 6; index++)
    {
      NonetRules truth = test_puzzle_get ("jigsaw", index).rules;
      NonetSights sights = see_nothing ();
      int missed = find_side (truth.regions, 30, TRUE);

      see_borders (&sights, NONET_SIGHT_HEAVY_SIDE, truth.regions);
      sights.cells[missed][NONET_SIGHT_HEAVY_SIDE] = -3;

      g_autofree NonetRuleReading *reading = read_rules (&sights);

      for (int a = 0; a < NONET_N_CELLS; a++)
        for (int b = 0; b < a; b++)
          g_assert_cmpint (nonet_rules_share_box (&reading->rules, a, b), ==,
                           nonet_rules_share_box (&truth, a, b));
      g_assert_true (nonet_cells_equal (find_doubts (reading, TRUE, NONET_DOUBT_REGION),
                                        nonet_cells_of (missed) | nonet_cells_of (missed + 1)));
    }
}

static void
test_stray_lines_leave_boxes (void)
{
  NonetSights sights = see_nothing ();
  guint8 boxes[NONET_N_CELLS];

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    boxes[cell] = nonet_cell_box (cell);
  see_borders (&sights, NONET_SIGHT_HEAVY_SIDE, boxes);
  /* The frame of a selected cell, and a gap. */
  sights.cells[39][NONET_SIGHT_HEAVY_SIDE] = sights.cells[40][NONET_SIGHT_HEAVY_SIDE] = 5;
  sights.cells[31][NONET_SIGHT_HEAVY_SIDE + 1] = sights.cells[40][NONET_SIGHT_HEAVY_SIDE + 1] = 5;
  sights.cells[2][NONET_SIGHT_HEAVY_SIDE] = -1;

  g_autofree NonetRuleReading *reading = read_rules (&sights);

  g_assert_true (nonet_rules_are_classic (&reading->rules));
}

static void
test_solver_finds_unseen_units (void)
{
  static const char *const sets[] = { "x", "hyper" };

  for (gsize i = 0; i < G_N_ELEMENTS (sets); i++)
    {
      NonetPuzzle truth = test_puzzle_get (sets[i], 0);
      NonetSights sights = see_nothing ();
      g_autofree NonetRuleReading *reading = read_rules (&sights);

      g_assert_true (nonet_rules_are_classic (&reading->rules));
      g_assert_true (nonet_rule_reading_reconsider (reading, &truth.givens, NULL));
      g_assert_true (nonet_rules_equal (&reading->rules, &truth.rules));
      g_assert_cmpint (nonet_cells_count (find_doubts (reading, TRUE, NONET_DOUBT_RULE)), ==, 1);
    }
}

static void
test_unsound_rules_are_doubted (void)
{
  NonetSights sights = see_nothing ();

  see_borders (&sights, NONET_SIGHT_HEAVY_SIDE, test_puzzle_get ("jigsaw", 0).rules.regions);
  sights.cells[40][NONET_SIGHT_HEAVY_SIDE] /= 2;

  g_autofree NonetRuleReading *reading = read_rules (&sights);

  g_assert_false (nonet_cells_any (find_doubts (reading, TRUE, NONET_DOUBT_REGION)));
  g_assert_true (nonet_cells_equal (find_doubts (reading, FALSE, NONET_DOUBT_REGION),
                                    nonet_cells_of (40) | nonet_cells_of (41)));
}

static void
test_unexplained_tints_are_doubted (void)
{
  NonetSights sights = see_nothing ();

  see_borders (&sights, NONET_SIGHT_TINTED_SIDE, test_puzzle_get ("killer", 0).rules.cages);

  g_autofree NonetRuleReading *reading = read_rules (&sights);

  g_assert_true (nonet_rules_are_classic (&reading->rules));
  g_assert_false (nonet_cells_any (find_doubts (reading, TRUE, NONET_DOUBT_SIGN)));
  g_assert_true (nonet_cells_any (find_doubts (reading, FALSE, NONET_DOUBT_SIGN)));
}

static void
test_discs_count_only_without_a_solution (void)
{
  NonetSights sights = see_nothing ();
  NonetCells cells;

  for (int cell = 0; cell < 20; cell += 4)
    sights.cells[cell][NONET_SIGHT_SIGN + NONET_SIGN_SHAPE] = SURE;
  g_assert_cmpuint (nonet_read_signs (&sights, TRUE, &cells), ==, 0);
  g_assert_cmpuint (nonet_read_signs (&sights, FALSE, &cells), ==, 1U << NONET_SIGN_SHAPE);
  g_assert_cmpint (nonet_cells_count (cells), ==, 5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rule-choice/total-picks-a-close-sum", test_total_picks_a_close_sum);
  g_test_add_func ("/rule-choice/clear-misprint-stays", test_clear_misprint_stays);
  g_test_add_func ("/rule-choice/sums-mend-borders", test_sums_mend_borders);
  g_test_add_func ("/rule-choice/nine-cells-mend-regions", test_nine_cells_mend_regions);
  g_test_add_func ("/rule-choice/stray-lines-leave-boxes", test_stray_lines_leave_boxes);
  g_test_add_func ("/rule-choice/solver-finds-unseen-units", test_solver_finds_unseen_units);
  g_test_add_func ("/rule-choice/unsound-rules-are-doubted", test_unsound_rules_are_doubted);
  g_test_add_func ("/rule-choice/discs-count-only-without-a-solution",
                   test_discs_count_only_without_a_solution);
  g_test_add_func ("/rule-choice/unexplained-tints-are-doubted",
                   test_unexplained_tints_are_doubted);
  g_test_add_func ("/rule-choice/total-gives-a-hidden-sum", test_total_gives_a_hidden_sum);
  g_test_add_func ("/rule-choice/a-sum-keeps-a-half-seen-cage", test_a_sum_keeps_a_half_seen_cage);
  return g_test_run ();
}
