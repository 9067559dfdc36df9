/* The stages that read a straightened grid, one by one. */

#include "nonet-close-readings.h"
#include "nonet-ink.h"
#include "nonet-judge.h"
#include "nonet-scan.h"
#include "nonet-mesh.h"
#include "nonet-upright.h"
#include "test-scene.h"

/* In TEST_CLUES the first cell is a 5 and the second a 3. */
#define FIVE 0
#define THREE 1
#define BLANK 2

static NonetCellImages *
cut_cells (const TestScene *scene)
{
  g_autoptr (GdkPixbuf) picture = test_scene_render (scene);
  g_autoptr (GdkPixbuf) straightened = NULL;
  NonetCorners corners = test_scene_get_corners (scene);
  NonetMesh mesh;

  nonet_mesh_from_corners (&corners, &mesh);
  straightened = nonet_mesh_straighten (&mesh, picture, 2 * NONET_CELL_SIDE);
  return nonet_cell_images_cut (straightened);
}

static void
test_cells_look_alike (void)
{
  g_autofree NonetCellImages *plain = cut_cells (&(TestScene){ 0 });
  g_autofree NonetCellImages *dark = cut_cells (&(TestScene){ .dark = TRUE, .shaded = TRUE });
  g_autofree NonetCellImages *red = cut_cells (&(TestScene){ .ink = 0xd03030, .noise = 4 });
  g_autofree NonetCellImages *grainy = cut_cells (&(TestScene){ .noise = 16 });

  for (int y = 6; y < NONET_CELL_SIDE - 6; y++)
    for (int x = 6; x < NONET_CELL_SIDE - 6; x++)
      {
        float expected = plain->items[FIVE].pixels[y][x];

        g_assert_cmpfloat_with_epsilon (dark->items[FIVE].pixels[y][x], expected, 0.1);
        g_assert_cmpfloat_with_epsilon (red->items[FIVE].pixels[y][x], expected, 0.1);
      }
  g_assert_cmpfloat (red->items[FIVE].ink[0] * 3, <, red->items[FIVE].ink[1]);
  g_assert_true (dark->is_screenshot && !grainy->is_screenshot);
  g_assert_true (red->items[BLANK].is_bare && !red->items[FIVE].is_bare);
}

static void
test_network (void)
{
  g_autofree NonetCellImages *cells = cut_cells (&(TestScene){ .notes = TRUE });
  NonetGrid clues = nonet_grid_from_string (TEST_CLUES);

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      NonetCellReading reading = nonet_network_read (&cells->items[cell]);

      g_assert_cmpfloat (reading.chances[clues.cells[cell]], >, 0.97);
      if (clues.cells[cell] != 0)
        g_assert_cmpfloat_with_epsilon (reading.height, 0.53, 0.06);
    }
}

static void
test_upright (void)
{
  for (int turns = 0; turns < 4; turns++)
    {
      g_autofree NonetCellImages *cells = cut_cells (&(TestScene){ .degrees = -90 * turns });

      g_assert_cmpint (nonet_count_turns_to_upright (cells), ==, turns);
    }
}

/* What the earlier stages would give for TEST_CLUES, printed in black and plain to read. */
typedef struct
{
  NonetCellImages cells;
  NonetCellReading readings[NONET_N_CELLS];
} Sighting;

static void
see_digit (Sighting *sighting, int cell, int digit)
{
  sighting->readings[cell] = (NonetCellReading){ .handwritten = -8, .height = 0.6F };
  sighting->readings[cell].chances[digit] = 1;
  sighting->cells.items[cell] = (NonetCellImage){ .ink = { 0.8F, 0.8F, 0.8F } };
}

static void
see_either (Sighting *sighting, int cell, int likelier, int other, float chance_of_other)
{
  see_digit (sighting, cell, likelier);
  sighting->readings[cell].chances[likelier] -= chance_of_other;
  sighting->readings[cell].chances[other] = chance_of_other;
}

static Sighting *
see_clues (void)
{
  Sighting *sighting = g_new0 (Sighting, 1);
  NonetGrid clues = nonet_grid_from_string (TEST_CLUES);

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    see_digit (sighting, cell, clues.cells[cell]);
  return sighting;
}

static NonetScan
judge (const Sighting *sighting)
{
  NonetScan scan = { 0 };

  nonet_judge_cells (&sighting->cells, sighting->readings, &scan.puzzle, scan.doubts, NULL);
  return scan;
}

static void
test_close_readings_are_settled (void)
{
  g_autofree Sighting *sighting = see_clues ();
  NonetGrid clues = nonet_grid_from_string (TEST_CLUES);
  NonetScan scan;

  see_either (sighting, FIVE, 6, 5, 0.2F);
  see_either (sighting, THREE, 8, 3, 0.1F);
  see_either (sighting, BLANK, 7, 0, 0.4F);
  scan = judge (sighting);
  g_assert_true (nonet_grid_equal (&scan.puzzle.givens, &clues));
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    g_assert_cmpint (scan.doubts[cell], ==, cell <= BLANK ? NONET_DOUBT_UNCLEAR : NONET_DOUBT_NONE);
}

static void
test_clear_reading_stands (void)
{
  g_autofree Sighting *sighting = see_clues ();

  see_either (sighting, FIVE, 6, 5, NONET_CLOSE_SHARE / 2);
  g_assert_cmpint (judge (sighting).puzzle.givens.cells[FIVE], ==, 6);
}

static void
test_inks (void)
{
  g_autofree Sighting *sighting = see_clues ();
  NonetInk inks[NONET_N_CELLS];

  see_digit (sighting, 2, 4);
  sighting->cells.items[2].ink[2] = 0.2F;
  see_digit (sighting, 3, 6);
  sighting->readings[3].handwritten = 8;
  see_digit (sighting, 5, 8);
  sighting->readings[5].height = 0.3F;
  sighting->readings[THREE].handwritten = 3;

  nonet_sort_inks (&sighting->cells, sighting->readings, inks);
  g_assert_cmpint (inks[FIVE], ==, NONET_INK_CLUE);
  g_assert_cmpint (inks[THREE], ==, NONET_INK_ODD);
  g_assert_cmpint (inks[2], ==, NONET_INK_SECOND);
  g_assert_cmpint (inks[3], ==, NONET_INK_HAND);
  g_assert_cmpint (inks[5], ==, NONET_INK_NOTE);
  g_assert_cmpint (inks[6], ==, NONET_INK_NONE);
}

static void
test_one_odd_colour (void)
{
  g_autofree Sighting *sighting = see_clues ();

  /* The puzzle does not need this 4, but it fits. */
  see_digit (sighting, BLANK, 4);
  sighting->cells.items[BLANK].ink[2] = 0.2F;
  g_assert_cmpint (judge (sighting).puzzle.givens.cells[BLANK], ==, 4);
  g_assert_cmpint (judge (sighting).doubts[BLANK], ==, NONET_DOUBT_SECOND_INK);

  sighting->cells.is_screenshot = TRUE;
  g_assert_cmpint (judge (sighting).puzzle.entries.cells[BLANK], ==, 4);
}

static void
test_stain_is_no_entry (void)
{
  g_autofree Sighting *sighting = see_clues ();
  NonetScan scan;

  see_either (sighting, BLANK, 6, 0, 0.3F);
  sighting->readings[BLANK].handwritten = 8;
  scan = judge (sighting);
  g_assert_cmpint (nonet_puzzle_get_digit (&scan.puzzle, BLANK), ==, 0);
  g_assert_cmpint (scan.doubts[BLANK], ==, NONET_DOUBT_HANDWRITING);
}

static void
test_copied_by_hand (void)
{
  g_autofree Sighting *sighting = see_clues ();
  NonetScan scan;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    sighting->readings[cell].handwritten = 5;
  scan = judge (sighting);
  g_assert_cmpint (scan.puzzle.givens.cells[FIVE], ==, 5);
  g_assert_cmpint (scan.doubts[FIVE], ==, NONET_DOUBT_HANDWRITING);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reading/cells-look-alike", test_cells_look_alike);
  g_test_add_func ("/reading/network", test_network);
  g_test_add_func ("/reading/upright", test_upright);
  g_test_add_func ("/reading/close-readings-are-settled", test_close_readings_are_settled);
  g_test_add_func ("/reading/clear-reading-stands", test_clear_reading_stands);
  g_test_add_func ("/reading/inks", test_inks);
  g_test_add_func ("/reading/stain-is-no-entry", test_stain_is_no_entry);
  g_test_add_func ("/reading/one-odd-colour", test_one_odd_colour);
  g_test_add_func ("/reading/copied-by-hand", test_copied_by_hand);
  return g_test_run ();
}
