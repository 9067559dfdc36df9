/* A player's corner marks and coloured notes, as Nonet prints them, and what only looks like them.
 */

#include "test-print.h"
#include "test-rule-samples.h"

static NonetPuzzle
get_puzzle (const char *set)
{
  return set != NULL ? test_puzzle_get (set, 1)
                     : (NonetPuzzle){ .givens = nonet_grid_from_string (TEST_CLUES) };
}

static void
test_corner_marks (gconstpointer set)
{
  NonetPuzzle puzzle = get_puzzle (set);
  g_autoptr (NonetScan) scan = NULL;

  for (int cell = 0; cell < NONET_N_CELLS; cell += 2)
    if (puzzle.givens.cells[cell] == 0)
      {
        puzzle.corners[cell] = test_notes (cell);
        puzzle.notes[cell] = cell % 6 == 0 ? 0x022 : 0;
      }
  scan = test_print_assert_reads (&puzzle, &puzzle, NULL, (TestScene){ 0 });
  g_assert_cmpmem (scan->puzzle.notes, sizeof puzzle.notes, puzzle.notes, sizeof puzzle.notes);
}

/* With no large digit on the page, only the other notes show that these are no clues. */
static void
test_lone_notes_between_corner_marks (void)
{
  NonetPuzzle puzzle = { .rules = get_puzzle ("killer").rules };
  g_autoptr (NonetScan) scan = NULL;

  for (int cell = 0; cell < NONET_N_CELLS; cell += 5)
    {
      puzzle.corners[cell] = 0x003;
      puzzle.notes[cell] = cell % 2 == 0 ? 0x0e0 : 0x080;
    }
  scan = test_print_assert_reads (&puzzle, &puzzle, NULL, (TestScene){ 0 });
  g_assert_cmpmem (scan->puzzle.notes, sizeof puzzle.notes, puzzle.notes, sizeof puzzle.notes);
}

static void
test_note_colours (void)
{
  NonetPuzzle puzzle = get_puzzle (NULL);
  g_autoptr (NonetScan) scan = NULL;

  for (int cell = 0, colour = 1; colour <= NONET_N_COLOURS; cell++)
    if (puzzle.givens.cells[cell] == 0)
      {
        puzzle.notes[cell] = nonet_digit_bit (2) | nonet_digit_bit (5);
        nonet_puzzle_set_note_colour (&puzzle, cell, 5, colour++);
      }
  scan = test_print_assert_reads (&puzzle, &puzzle, NULL, (TestScene){ 0 });
  g_assert_cmpmem (scan->puzzle.notes, sizeof puzzle.notes, puzzle.notes, sizeof puzzle.notes);
  g_assert_cmpmem (scan->puzzle.note_colours, sizeof puzzle.note_colours, puzzle.note_colours,
                   sizeof puzzle.note_colours);
}

/* In the very blue of corner marks, each at its place on a keypad. */
static void
paint_blue_notes (cairo_t *cr, const NonetPuzzle *puzzle)
{
  cairo_set_source_rgb (cr, 0.08, 0.31, 0.59);
  cairo_select_font_face (cr, "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (cr, 0.24);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    for (int i = 0; i < NONET_SIZE && puzzle->givens.cells[cell] == 0; i++)
      if (test_notes (cell) & nonet_digit_bit (i + 1))
        {
          int row = i / 3;

          cairo_move_to (cr, nonet_cell_column (cell) + 0.13 + 0.28 * (i % 3),
                         nonet_cell_row (cell) + 0.3 + 0.28 * row);
          cairo_show_text (cr, (char[]){ (char) ('1' + i), '\0' });
        }
  cairo_new_path (cr);
}

static void
test_blue_notes_are_no_corner_marks (void)
{
  NonetPuzzle puzzle = get_puzzle (NULL);
  g_autoptr (NonetScan) scan =
      test_print_assert_reads (&puzzle, &puzzle, paint_blue_notes, (TestScene){ 0 });

  g_assert_cmphex (scan->puzzle.notes[2], ==, test_notes (2));
}

/* Type that is smoothed by a screen's subpixels has its red and its blue a little apart. */
static void
test_fringed_sums_are_no_corner_marks (void)
{
  NonetPuzzle puzzle = get_puzzle ("killer");
  g_autoptr (GdkPixbuf) picture = test_print_photograph (&puzzle, &puzzle, NULL, (TestScene){ 0 });
  g_autoptr (NonetScan) scan = NULL;
  guint8 *pixels = gdk_pixbuf_get_pixels (picture);

  for (gsize i = 0; i + 8 < gdk_pixbuf_get_byte_length (picture); i += 3)
    {
      pixels[i + 1] = (pixels[i + 1] + pixels[i + 4]) / 2;
      pixels[i] = pixels[i + 3];
    }
  scan = test_scan_picture (picture, NULL);
  g_assert_true (nonet_rules_equal (&scan->puzzle.rules, &puzzle.rules));
  g_assert_false (nonet_puzzle_has_corners (&scan->puzzle));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/mark-scan/corner-marks/classic", NULL, test_corner_marks);
  g_test_add_data_func ("/mark-scan/corner-marks/killer", "killer", test_corner_marks);
  g_test_add_data_func ("/mark-scan/corner-marks/hyper", "hyper", test_corner_marks);
  g_test_add_func ("/mark-scan/lone-notes-between-corner-marks",
                   test_lone_notes_between_corner_marks);
  g_test_add_func ("/mark-scan/note-colours", test_note_colours);
  g_test_add_func ("/mark-scan/blue-notes-are-no-corner-marks",
                   test_blue_notes_are_no_corner_marks);
  g_test_add_func ("/mark-scan/fringed-sums-are-no-corner-marks",
                   test_fringed_sums_are_no_corner_marks);
  return g_test_run ();
}
