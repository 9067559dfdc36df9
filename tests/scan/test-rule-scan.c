/* Pictures of puzzles with rules, known and unknown. */

#include "nonet-borders.h"
#include "nonet-like-sides.h"
#include "test-print.h"
#include "test-rule-samples.h"

#include <gio/gio.h>

static void
test_set (gconstpointer set)
{
  static const TestScene photos[] = { { TEST_PHOTO, .degrees = 7 },
                                      { TEST_PHOTO, .degrees = 95, .curl = 0.1F },
                                      { TEST_PHOTO, .degrees = 172 } };

  for (guint i = 0; i < G_N_ELEMENTS (photos); i++)
    {
      NonetPuzzle puzzle = test_puzzle_get (set, 4 * i);
      g_autoptr (NonetScan) clean =
          test_print_assert_reads (&puzzle, &puzzle, NULL, (TestScene){ 0 });
      g_autoptr (NonetScan) photo = test_print_assert_reads (&puzzle, &puzzle, NULL, photos[i]);

      g_assert_cmpint (test_count_doubts (clean), ==, 0);
      g_assert_cmpint (test_count_doubts (photo), <=, 6);
    }
}

static void
test_like_sides_outvote_a_slip (void)
{
  NonetPuzzle puzzle = test_puzzle_get ("jigsaw", 0);
  g_autoptr (NonetScan) scan = test_print_assert_reads (&puzzle, &puzzle, NULL, (TestScene){ 0 });
  NonetSights sights = nonet_sights_take (scan->straightened);
  NonetBorders borders;

  for (int cell = 0; cell < NONET_N_CELLS; cell += 11)
    sights.cells[cell][NONET_SIGHT_HEAVY_SIDE] *= -0.5F;
  nonet_poll_like_sides (scan->straightened, &sights);
  borders = nonet_borders_new (&sights, NONET_SIGHT_HEAVY_SIDE);
  g_assert_false (nonet_cells_any (nonet_borders_find_unsure (&borders, puzzle.rules.regions, 0)));
}

/* The player's mistake must neither be mended nor bend a sum. */
static void
test_half_solved (gconstpointer set)
{
  TestVariant variant = test_variant_get (set, 1);
  NonetPuzzle *puzzle = &variant.puzzle;
  int last = 0;

  for (int cell = 0; cell < NONET_N_CELLS; cell += 2)
    if (puzzle->givens.cells[cell] == 0)
      nonet_puzzle_set_entry (puzzle, last = cell, variant.solution.cells[cell]);
  nonet_puzzle_set_entry (puzzle, last, variant.solution.cells[last] % NONET_SIZE + 1);
  nonet_scan_unref (test_print_assert_reads (puzzle, puzzle, NULL, (TestScene){ 0 }));
}

/* Some stand alone, some just below a sum, and some line up like the strokes of a digit. */
static void
test_notes_among_cages (void)
{
  static const NonetDigits sets[] = { 0x004, 0x015, 0x012, 0x040, 0x083, 0x010, 0x008 };
  NonetPuzzle puzzle = test_puzzle_get ("killer", 1);
  g_autoptr (NonetScan) scan = NULL;

  for (int cell = 0; cell < NONET_N_CELLS; cell += 2)
    if (puzzle.givens.cells[cell] == 0)
      puzzle.notes[cell] = sets[cell % G_N_ELEMENTS (sets)];
  scan = test_print_assert_reads (&puzzle, &puzzle, NULL, (TestScene){ 0 });
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    g_assert_cmphex (scan->puzzle.notes[cell], ==, puzzle.notes[cell]);
}

static void
test_misprinted_sum_is_kept (void)
{
  NonetPuzzle puzzle = test_puzzle_get ("killer", 2);

  puzzle.rules.sums[0]++;
  nonet_scan_unref (test_print_assert_reads (&puzzle, &puzzle, NULL, (TestScene){ 0 }));
}

static void
test_a_few_cages (void)
{
  NonetPuzzle puzzle = { .givens = nonet_grid_from_string (TEST_CLUES) };

  nonet_rules_add_cage (&puzzle.rules, nonet_cells_of (2) | nonet_cells_of (3), 10);
  nonet_rules_add_cage (&puzzle.rules,
                        nonet_cells_of (37) | nonet_cells_of (38) | nonet_cells_of (47), 11);
  nonet_rules_add_cage (&puzzle.rules, nonet_cells_of (69) | nonet_cells_of (78), 0);
  nonet_scan_unref (test_print_assert_reads (&puzzle, &puzzle, NULL, (TestScene){ 0 }));
}

static void
test_cages_in_pieces (void)
{
  NonetPuzzle puzzle = { 0 };

  nonet_rules_add_cage (&puzzle.rules,
                        nonet_cells_of (0) | nonet_cells_of (10) | nonet_cells_of (20), 15);
  nonet_rules_add_cage (
      &puzzle.rules,
      nonet_cells_of (4) | nonet_cells_of (5) | nonet_cells_of (40) | nonet_cells_of (41), 12);
  nonet_rules_add_cage (&puzzle.rules, nonet_cells_of (55) | nonet_cells_of (63), 7);
  nonet_rules_add_cage (&puzzle.rules,
                        nonet_cells_of (69) | nonet_cells_of (70) | nonet_cells_of (79), 20);
  nonet_scan_unref (test_print_assert_reads (&puzzle, &puzzle, NULL, (TestScene){ 0 }));
}

static void
test_hatching_is_no_digit (void)
{
  NonetPuzzle puzzles[] = { { .givens = nonet_grid_from_string (TEST_CLUES) },
                            test_puzzle_get ("killer", 5) };

  for (NonetPuzzle *puzzle = puzzles; puzzle < puzzles + G_N_ELEMENTS (puzzles); puzzle++)
    {
      for (int colour = 1; colour <= NONET_N_COLOURS; colour++)
        puzzle->colours[colour * 8 + 3] = nonet_digit_bit (colour);
      nonet_scan_unref (test_print_assert_reads (puzzle, puzzle, NULL, (TestScene){ 0 }));
    }
}

/* A screenshot that has been compressed or dimmed has lost the tones that colours are known by. */
static void
test_hatching_of_other_tones_is_no_digit (void)
{
  NonetPuzzle puzzle = { .givens = nonet_grid_from_string (TEST_CLUES) };
  g_autoptr (GdkPixbuf) picture = NULL;
  g_autoptr (NonetScan) scan = NULL;

  for (int cell = 0; cell < NONET_N_CELLS; cell += 4)
    puzzle.colours[cell] = nonet_digit_bit (cell / 4 % NONET_N_COLOURS + 1);
  picture = test_print_photograph (&puzzle, &puzzle, NULL, (TestScene){ 0 });
  gdk_pixbuf_saturate_and_pixelate (picture, picture, 0.7F, FALSE);
  scan = test_scan_picture (picture, NULL);
  g_assert_true (nonet_grid_equal (&scan->puzzle.givens, &puzzle.givens));
  g_assert_false (nonet_puzzle_has_entries (&scan->puzzle));
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    g_assert_false (scan->has_unread_marks[cell]);
  g_assert_cmpint (test_count_doubts (scan), ==, 0);
}

static void
test_notes_beside_diagonals (void)
{
  NonetPuzzle puzzle = test_puzzle_get ("x", 1);
  g_autoptr (NonetScan) scan = NULL;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (puzzle.givens.cells[cell] == 0)
      puzzle.notes[cell] = cell % 3 == 0 ? 0x0aa : 0x022;
  scan = test_print_assert_reads (&puzzle, &puzzle, NULL, (TestScene){ 0 });
  g_assert_cmpmem (scan->puzzle.notes, sizeof puzzle.notes, puzzle.notes, sizeof puzzle.notes);
}

/* Among them are cells of several bands, and cells in a window and on a diagonal. */
static void
test_colours_read_back (gconstpointer set)
{
  TestVariant variant = test_variant_get (set, 2);
  NonetPuzzle *puzzle = &variant.puzzle;
  g_autoptr (NonetScan) scan = NULL;

  for (int colour = 1; colour <= NONET_N_COLOURS; colour++)
    {
      NonetDigits own = nonet_digit_bit (colour), next = nonet_digit_bit (colour % 9 + 1);

      puzzle->colours[colour * 8 + 3] = puzzle->colours[colour * 8] = own;
      puzzle->colours[colour * 8 + 2] = own | next;
      puzzle->colours[colour * 8 + 5] = own | next | nonet_digit_bit ((colour + 3) % 9 + 1);
    }
  for (int cell = 0; cell < NONET_N_CELLS; cell += 3)
    if (puzzle->givens.cells[cell] == 0)
      nonet_puzzle_set_entry (puzzle, cell, variant.solution.cells[cell]);
  scan = test_print_assert_reads (puzzle, puzzle, NULL, (TestScene){ 0 });
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    g_assert_cmphex (scan->puzzle.colours[cell], ==, puzzle->colours[cell]);
}

/* They have the two tones of the grey chequers. */
static void
paint_grey_tiles (cairo_t *cr, const NonetPuzzle *puzzle)
{
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    cairo_rectangle (cr, nonet_cell_column (cell) + 0.05, nonet_cell_row (cell) + 0.05, 0.9, 0.9);
  cairo_set_source_rgb (cr, 0xe5 / 255.0, 0xe5 / 255.0, 0xe5 / 255.0);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 0xcb / 255.0, 0xcb / 255.0, 0xcb / 255.0);
  cairo_set_line_width (cr, 0.06);
  cairo_stroke (cr);
}

static void
test_tiles_are_no_colours (void)
{
  const NonetPuzzle puzzle = { .givens = nonet_grid_from_string (TEST_CLUES) };
  g_autoptr (NonetScan) scan =
      test_print_assert_reads (&puzzle, &puzzle, paint_grey_tiles, (TestScene){ 0 });

  g_assert_false (nonet_puzzle_has_colours (&scan->puzzle));
}

static void
test_a_finished_killer_in_one_type (void)
{
  TestVariant variant = test_variant_get ("killer", 1);
  const NonetPuzzle printed = { .givens = variant.solution, .rules = variant.puzzle.rules };
  const NonetPuzzle played = { .entries = variant.solution, .rules = variant.puzzle.rules };

  nonet_scan_unref (test_print_assert_reads (&played, &printed, NULL, (TestScene){ 0 }));
}

static void
test_pale_digits_are_no_hatching (void)
{
  const TestScene scene = { .entries = TEST_ENTRIES, .entry_ink = 0xc8c8c8, .text_size = 0.95F };
  g_autoptr (GdkPixbuf) picture = test_scene_render (&scene);
  g_autoptr (NonetScan) scan = test_scan_picture (picture, NULL);
  NonetGrid entries = nonet_grid_from_string (TEST_ENTRIES);

  g_assert_true (nonet_grid_equal (&scan->puzzle.entries, &entries));
}

static void
paint_shaded_diagonals (cairo_t *cr, const NonetPuzzle *puzzle)
{
  for (int i = 0; i < NONET_SIZE; i++)
    {
      cairo_rectangle (cr, i, i, 1, 1);
      cairo_rectangle (cr, NONET_SIZE - 1 - i, i, 1, 1);
    }
  cairo_set_source_rgb (cr, 0.88, 0.88, 0.88);
  cairo_fill (cr);
}

static void
paint_diagonals (cairo_t *cr, double width)
{
  for (int i = 0; i < 2; i++)
    {
      cairo_move_to (cr, 0, NONET_SIZE * i);
      cairo_line_to (cr, NONET_SIZE, NONET_SIZE * (1 - i));
    }
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
paint_black_diagonals (cairo_t *cr, const NonetPuzzle *puzzle)
{
  paint_diagonals (cr, 0.025);
}

static void
paint_heavy_diagonals (cairo_t *cr, const NonetPuzzle *puzzle)
{
  paint_diagonals (cr, 0.07);
}

static void
test_digits_under_heavy_diagonals (void)
{
  for (guint i = 0; i < 4; i++)
    {
      TestVariant variant = test_variant_get ("x", i);
      NonetPuzzle printed = { 0 };

      /* All but the middle one, of which the two lines leave too little. */
      variant.solution.cells[NONET_N_CELLS / 2] = 0;
      variant.puzzle.givens = printed.givens = variant.solution;
      nonet_scan_unref (test_print_assert_reads (&variant.puzzle, &printed, paint_heavy_diagonals,
                                                 (TestScene){ 0 }));
    }
}

static void
test_other_diagonals (void)
{
  static const TestPaintFunc painters[] = { paint_shaded_diagonals, paint_black_diagonals };

  for (guint i = 0; i < 6; i++)
    {
      NonetPuzzle puzzle = test_puzzle_get ("x", i), printed = { .givens = puzzle.givens };
      g_autoptr (NonetScan) scan =
          test_print_assert_reads (&puzzle, &printed, painters[i % 2], (TestScene){ 0 });

      /* They were seen, and not only made up by the solver. */
      g_assert_cmpint (scan->doubts[0], !=, NONET_DOUBT_RULE);
    }
}

static void
add_disc (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

static void
paint_stems (cairo_t *cr, double grey, double width)
{
  cairo_set_source_rgb (cr, grey, grey, grey);
  cairo_set_line_width (cr, width);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (int i = 0; i < 2; i++)
    {
      cairo_move_to (cr, 2.5 + 3 * i, 1.5 + 4 * i);
      cairo_rel_line_to (cr, 2, 0);
      cairo_rel_line_to (cr, 0, 1);
    }
  cairo_stroke (cr);
}

static void
paint_thermometers (cairo_t *cr, const NonetPuzzle *puzzle)
{
  paint_stems (cr, 0.78, 0.28);
  add_disc (cr, 2.5, 1.5, 0.38);
  add_disc (cr, 5.5, 5.5, 0.38);
  cairo_fill (cr);
}

static void
paint_arrows (cairo_t *cr, const NonetPuzzle *puzzle)
{
  paint_stems (cr, 0.5, 0.05);
  for (int i = 0; i < 2; i++)
    {
      add_disc (cr, 2.5 + 3 * i, 1.5 + 4 * i, 0.4);
      cairo_set_source_rgb (cr, 1, 1, 1);
      cairo_fill_preserve (cr);
      cairo_move_to (cr, 4.35 + 3 * i, 2.3 + 4 * i);
      cairo_rel_line_to (cr, 0.15, 0.2);
      cairo_rel_line_to (cr, 0.15, -0.2);
      cairo_set_source_rgb (cr, 0.5, 0.5, 0.5);
      cairo_stroke (cr);
    }
}

static void
paint_dots (cairo_t *cr, const NonetPuzzle *puzzle)
{
  for (int i = 1; i < NONET_SIZE; i++)
    add_disc (cr, i, i * 4 % NONET_SIZE + 0.5, 0.12);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_fill (cr);
}

static void
paint_one_diagonal (cairo_t *cr, const NonetPuzzle *puzzle)
{
  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, NONET_SIZE, NONET_SIZE);
  cairo_set_source_rgb (cr, 0.3, 0.6, 0.9);
  cairo_set_line_width (cr, 0.04);
  cairo_stroke (cr);
}

/* Even over clues that have one solution by themselves. */
static void
test_unknown_marks_are_named (void)
{
  static const struct
  {
    TestPaintFunc paint;
    const char *name;
  } cases[] = { { paint_thermometers, ": thermometers" },
                { paint_arrows, ": arrows" },
                { paint_dots, ": dots between cells" },
                { paint_one_diagonal, ": lines through cells" } };
  const NonetPuzzle puzzle = { .givens = nonet_grid_from_string (TEST_CLUES) };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (cases); i++)
    {
      TestScene scene = i % 2 == 0 ? (TestScene){ 0 } : (TestScene){ TEST_PHOTO, .degrees = 4 };
      g_autoptr (GdkPixbuf) picture =
          test_print_photograph (&puzzle, &puzzle, cases[i / 2].paint, scene);
      g_autoptr (GError) error = NULL;
      g_autoptr (NonetScan) refused = test_scan_picture (picture, &error);

      g_assert_error (error, NONET_SCAN_ERROR, NONET_SCAN_ERROR_UNKNOWN_RULE);
      g_assert_null (refused);
      g_assert_true (g_str_has_suffix (error->message, cases[i / 2].name));
    }
}

static void
test_corners_read_it_anyway (void)
{
  const NonetPuzzle puzzle = { .givens = nonet_grid_from_string (TEST_CLUES) };
  g_autoptr (GdkPixbuf) picture =
      test_print_photograph (&puzzle, &puzzle, paint_thermometers, (TestScene){ 0 });
  NonetCorners corners = test_scene_get_corners (&(TestScene){ .width = 960 });
  g_autoptr (NonetScan) scan = nonet_scan_within (picture, &corners, NULL, NULL);

  g_assert_nonnull (scan);
  g_assert_cmpint (scan->doubts[nonet_cell_at (1, 2)], ==, NONET_DOUBT_SIGN);
}

int
main (int argc, char **argv)
{
  static const char *const sets[] = { "killer", "large-cages", "jigsaw", "x", "hyper", "mixed" };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (sets); i++)
    {
      g_autofree char *fresh = g_strconcat ("/rule-scan/reads/", sets[i], NULL);
      g_autofree char *played = g_strconcat ("/rule-scan/half-solved/", sets[i], NULL);
      g_autofree char *coloured = g_strconcat ("/rule-scan/colours/", sets[i], NULL);

      g_test_add_data_func (fresh, sets[i], test_set);
      g_test_add_data_func (played, sets[i], test_half_solved);
      g_test_add_data_func (coloured, sets[i], test_colours_read_back);
    }
  g_test_add_func ("/rule-scan/like-sides-outvote-a-slip", test_like_sides_outvote_a_slip);
  g_test_add_func ("/rule-scan/misprinted-sum-is-kept", test_misprinted_sum_is_kept);
  g_test_add_func ("/rule-scan/notes-among-cages", test_notes_among_cages);
  g_test_add_func ("/rule-scan/a-few-cages", test_a_few_cages);
  g_test_add_func ("/rule-scan/cages-in-pieces", test_cages_in_pieces);
  g_test_add_func ("/rule-scan/hatching-is-no-digit", test_hatching_is_no_digit);
  g_test_add_func ("/rule-scan/hatching-of-other-tones-is-no-digit",
                   test_hatching_of_other_tones_is_no_digit);
  g_test_add_func ("/rule-scan/notes-beside-diagonals", test_notes_beside_diagonals);
  g_test_add_func ("/rule-scan/tiles-are-no-colours", test_tiles_are_no_colours);
  g_test_add_func ("/rule-scan/a-finished-killer-in-one-type", test_a_finished_killer_in_one_type);
  g_test_add_func ("/rule-scan/pale-digits-are-no-hatching", test_pale_digits_are_no_hatching);
  g_test_add_func ("/rule-scan/other-diagonals", test_other_diagonals);
  g_test_add_func ("/rule-scan/digits-under-heavy-diagonals", test_digits_under_heavy_diagonals);
  g_test_add_func ("/rule-scan/unknown-marks-are-named", test_unknown_marks_are_named);
  g_test_add_func ("/rule-scan/corners-read-it-anyway", test_corners_read_it_anyway);
  return g_test_run ();
}
