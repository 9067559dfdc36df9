/* Pictures of killers whose cages are not outlined. */

#include "test-print.h"
#include "test-rule-samples.h"

/* Gives each piece the first tint that none of its neighbours has. */
static void
paint_tints (cairo_t *cr, const guint8 *labels, double strength)
{
  static const double tints[][3] = { { 1, 0.98, 0.6 },     { 0.81, 0.9, 0.97 }, { 0.8, 0.9, 0.6 },
                                     { 0.97, 0.81, 0.87 }, { 1, 0.8, 0.55 },    { 0.8, 0.75, 1 } };
  NonetCells tinted[G_N_ELEMENTS (tints)] = { 0 };

  for (int label = 1; label <= NONET_N_CELLS; label++)
    {
      NonetCells piece = nonet_cells_with_label (labels, label);
      int tint = 0;

      while (nonet_cells_any (tinted[tint] & nonet_cells_get_neighbours (piece)))
        g_assert_cmpint (++tint, <, G_N_ELEMENTS (tints));
      tinted[tint] |= piece;
      NONET_FOR_CELLS (cell, piece)
        cairo_rectangle (cr, nonet_cell_column (cell), nonet_cell_row (cell), 1, 1);
      cairo_set_source_rgba (cr, tints[tint][0], tints[tint][1], tints[tint][2], strength);
      cairo_fill (cr);
    }
}

static void
paint_sums (cairo_t *cr, const NonetPuzzle *puzzle)
{
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_select_font_face (cr, "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size (cr, 0.27);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (puzzle->rules.sums[cell] != 0)
      {
        g_autofree char *sum = g_strdup_printf ("%d", puzzle->rules.sums[cell]);

        cairo_move_to (cr, nonet_cell_column (cell) + 0.08, nonet_cell_row (cell) + 0.3);
        cairo_show_text (cr, sum);
      }
  cairo_new_path (cr);
}

static void
paint_tinted_cages (cairo_t *cr, const NonetPuzzle *puzzle)
{
  paint_tints (cr, puzzle->rules.cages, 1);
  paint_sums (cr, puzzle);
}

static void
paint_faintly_tinted_cages (cairo_t *cr, const NonetPuzzle *puzzle)
{
  paint_tints (cr, puzzle->rules.cages, 0.18);
  paint_sums (cr, puzzle);
}

static void
test_sums_without_cages_are_doubted (void)
{
  NonetPuzzle puzzle = test_puzzle_get ("killer", 3), printed = { 0 };
  g_autoptr (GdkPixbuf) picture =
      test_print_photograph (&puzzle, &printed, paint_sums, (TestScene){ 0 });
  g_autoptr (NonetScan) scan = test_scan_picture (picture, NULL);
  int n_signs = 0;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    n_signs += scan->doubts[cell] == NONET_DOUBT_SIGN;
  g_assert_cmpint (n_signs, ==, 1);
}

static void
test_tinted_cages (void)
{
  NonetPuzzle puzzle = test_puzzle_get ("killer", 3), printed = { .givens = puzzle.givens };

  nonet_scan_unref (
      test_print_assert_reads (&puzzle, &printed, paint_tinted_cages, (TestScene){ 0 }));
  nonet_scan_unref (
      test_print_assert_reads (&puzzle, &printed, paint_faintly_tinted_cages, (TestScene){ 0 }));
  nonet_scan_unref (test_print_assert_reads (&puzzle, &printed, paint_tinted_cages,
                                             (TestScene){ TEST_PHOTO, .degrees = -5 }));
}

static void
paint_blotted_sum (cairo_t *cr, const NonetPuzzle *puzzle)
{
  paint_tinted_cages (cr, puzzle);
  cairo_rectangle (cr, 0.05, 0.05, 0.42, 0.2);
  cairo_fill (cr);
}

static void
test_a_hidden_sum_is_worked_out (void)
{
  NonetPuzzle puzzle = test_puzzle_get ("killer", 3), printed = { .givens = puzzle.givens };
  g_autoptr (NonetScan) scan =
      test_print_assert_reads (&puzzle, &printed, paint_blotted_sum, (TestScene){ 0 });

  g_assert_cmpint (scan->doubts[0], ==, NONET_DOUBT_SUM);
}

/* It draws the whole grid, with no lines round the boxes. */
static void
paint_cage_lines (cairo_t *cr, const NonetPuzzle *puzzle)
{
  const guint8 *cages = puzzle->rules.cages;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    for (int down = 0; down < 2; down++)
      {
        int row = nonet_cell_row (cell), column = nonet_cell_column (cell);
        gboolean is_last = (down ? row : column) == NONET_SIZE - 1;

        cairo_move_to (cr, column + 1, row + 1);
        cairo_line_to (cr, column + !down, row + down);
        cairo_set_line_width (
            cr, is_last || cages[cell] != cages[cell + (down ? NONET_SIZE : 1)] ? 0.08 : 0.02);
        cairo_stroke (cr);
      }
  cairo_rectangle (cr, 0, 0, NONET_SIZE, NONET_SIZE);
  cairo_stroke (cr);
}

static void
paint_heavy_cages (cairo_t *cr, const NonetPuzzle *puzzle)
{
  paint_tinted_cages (cr, puzzle);
  paint_cage_lines (cr, puzzle);
}

static void
paint_digits (cairo_t *cr, const NonetGrid *digits, double left, double base)
{
  cairo_set_font_size (cr, 0.7);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (digits->cells[cell] != 0)
      {
        cairo_move_to (cr, nonet_cell_column (cell) + left, nonet_cell_row (cell) + base);
        cairo_show_text (cr, (char[]){ (char) ('0' + digits->cells[cell]), '\0' });
      }
}

static void
paint_cages_and_clues (cairo_t *cr, const NonetPuzzle *puzzle)
{
  paint_sums (cr, puzzle);
  paint_cage_lines (cr, puzzle);
  paint_digits (cr, &puzzle->givens, 0.28, 0.75);
}

static void
paint_crowded_entries (cairo_t *cr, const NonetPuzzle *puzzle)
{
  paint_tinted_cages (cr, puzzle);
  paint_cage_lines (cr, puzzle);
  paint_digits (cr, &puzzle->entries, 0.27, 0.72);
}

static void
test_digits_that_touch_their_sums (void)
{
  NonetPuzzle puzzle = { .rules = test_puzzle_get ("killer", 3).rules,
                         .entries = test_variant_get ("killer", 3).solution };

  nonet_scan_unref (
      test_print_assert_reads (&puzzle, NULL, paint_crowded_entries, (TestScene){ 0 }));
}

static void
paint_stacked_notes (cairo_t *cr, const NonetPuzzle *puzzle)
{
  static const char *const pairs[] = { "25", "36", "58", "69", "28" };

  paint_tinted_cages (cr, puzzle);
  cairo_select_font_face (cr, "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (cr, 0.23);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    for (int i = 0; i < 2 && puzzle->rules.sums[cell] == 0 && puzzle->givens.cells[cell] == 0; i++)
      {
        cairo_move_to (cr, nonet_cell_column (cell) + 0.43 + 0.25 * (cell % 2) * i,
                       nonet_cell_row (cell) + 0.47 + 0.22 * i);
        cairo_show_text (cr, (char[]){ pairs[cell % G_N_ELEMENTS (pairs)][i], '\0' });
      }
  cairo_new_path (cr);
}

static void
test_stacked_notes_are_no_digit (void)
{
  NonetPuzzle puzzle = test_puzzle_get ("killer", 3), printed = { .givens = puzzle.givens };

  nonet_scan_unref (test_print_assert_reads (&puzzle, &printed, paint_stacked_notes,
                                             (TestScene){ .noise = 5, .shadow = 0.2F }));
}

static void
add_run_as_cage (NonetRules *rules, const NonetGrid *solution, int first, int size)
{
  NonetCells cage = { 0 };
  int sum = 0;

  for (int cell = first; cell < first + size; cell++)
    {
      cage |= nonet_cells_of (cell);
      sum += solution->cells[cell];
    }
  nonet_rules_add_cage (rules, cage, sum);
}

/* Each row has three cages, but for the last cell of every other, which is a clue. */
static void
test_clues_outside_the_cages (void)
{
  const NonetGrid solution = test_variant_get ("killer", 3).solution;
  NonetPuzzle puzzle = { 0 };

  for (int first = 0; first < NONET_N_CELLS; first += 3)
    {
      int size = first % (2 * NONET_SIZE) == 6 ? 2 : 3;

      add_run_as_cage (&puzzle.rules, &solution, first, size);
      if (size == 2)
        puzzle.givens.cells[first + 2] = solution.cells[first + 2];
    }
  nonet_scan_unref (
      test_print_assert_reads (&puzzle, NULL, paint_cages_and_clues, (TestScene){ 0 }));
}

/* Two to a row, they are large enough to pass for ill-read regions. */
static void
test_heavy_lines_round_tinted_cages (void)
{
  const NonetGrid solution = test_variant_get ("killer", 3).solution;
  NonetPuzzle puzzle = { 0 };

  for (int row = 0; row < NONET_SIZE; row++)
    {
      int size = row % 2 == 0 ? 2 : 7;

      add_run_as_cage (&puzzle.rules, &solution, nonet_cell_at (row, 0), size);
      add_run_as_cage (&puzzle.rules, &solution, nonet_cell_at (row, size), NONET_SIZE - size);
    }
  nonet_scan_unref (test_print_assert_reads (&puzzle, NULL, paint_heavy_cages, (TestScene){ 0 }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cage-scan/sums-without-cages-are-doubted",
                   test_sums_without_cages_are_doubted);
  g_test_add_func ("/cage-scan/tinted-cages", test_tinted_cages);
  g_test_add_func ("/cage-scan/clues-outside-the-cages", test_clues_outside_the_cages);
  g_test_add_func ("/cage-scan/heavy-lines-round-tinted-cages",
                   test_heavy_lines_round_tinted_cages);
  g_test_add_func ("/cage-scan/digits-that-touch-their-sums", test_digits_that_touch_their_sums);
  g_test_add_func ("/cage-scan/a-hidden-sum-is-worked-out", test_a_hidden_sum_is_worked_out);
  g_test_add_func ("/cage-scan/stacked-notes-are-no-digit", test_stacked_notes_are_no_digit);
  return g_test_run ();
}
