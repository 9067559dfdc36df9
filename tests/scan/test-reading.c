/* The stages that read a straightened grid, one by one. */

#include "nonet-convolution.h"
#include "nonet-scan.h"
#include "nonet-mesh.h"
#include "nonet-decorations.h"
#include "nonet-struck-type.h"
#include "nonet-upright.h"
#include "test-scene.h"

/* In TEST_CLUES the first cell is a 5, and the third blank. */
#define FIVE 0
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
        float expected = plain->items[FIVE].glyph.pixels[y][x];

        g_assert_cmpfloat_with_epsilon (dark->items[FIVE].glyph.pixels[y][x], expected, 0.1);
        g_assert_cmpfloat_with_epsilon (red->items[FIVE].glyph.pixels[y][x], expected, 0.1);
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
      NonetCellReading reading = nonet_network_read (&cells->items[cell].glyph);

      if (clues.cells[cell] == 0)
        {
          g_assert_true (reading.chances[NONET_CONTENT_MARKS] > 0.97 || reading.height < 0.3);
          continue;
        }
      g_assert_cmpfloat (reading.chances[clues.cells[cell]], >, 0.97);
      g_assert_cmpfloat (reading.handwritten, <, 0);
      g_assert_cmpfloat (reading.mark, <, 0);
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

/* The wide arithmetic must agree with the plain, which this machine would otherwise never run. */
static void
test_convolutions_agree (void)
{
  /* Neither the channels nor the pixels come to whole blocks. */
  const NonetLayer layer = { 3, 48, 3, 2, 0 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  float weights[3 * 3 * 3 * 48 + 48], in[11 * 11 * 3], plain[5 * 5 * 48], corner = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (weights); i++)
    weights[i] = (float) g_rand_double_range (rand, -1, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (in); i++)
    in[i] = (float) g_rand_double (rand);
  g_assert_cmpint (nonet_convolve_portable (&layer, weights, in, 11, plain), ==, 5);
  for (int i = 0; i < 27; i++)
    corner += weights[i * 48 + 47] * in[(8 + i / 9) * 33 + 24 + i % 9];
  g_assert_cmpfloat_with_epsilon (plain[G_N_ELEMENTS (plain) - 1], corner + weights[27 * 48 + 47],
                                  1e-4);

#ifdef __x86_64__
  NonetConvolution *const others[] = {
    __builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("fma") ? nonet_convolve_avx2 : NULL,
    __builtin_cpu_supports ("avx512f") ? nonet_convolve_avx512 : NULL,
  };

  for (gsize k = 0; k < G_N_ELEMENTS (others) && others[k] != NULL; k++)
    {
      float wide[G_N_ELEMENTS (plain)];

      others[k](&layer, weights, in, 11, wide);
      for (gsize i = 0; i < G_N_ELEMENTS (plain); i++)
        g_assert_cmpfloat_with_epsilon (wide[i], plain[i], 1e-4);
    }
#endif
}

/* A nick takes a little off a stroke. A player's lighter type differs by more. */
static void
test_struck_type_keeps_its_weight (void)
{
  g_autofree NonetCellImages *cells = g_new0 (NonetCellImages, 1);
  NonetCellReading readings[NONET_N_CELLS];
  NonetScar scars[NONET_N_CELLS] = { 0 };
  const int nicked = nonet_cell_at (1, 1), light = nonet_cell_at (2, 2),
            aside = nonet_cell_at (1, 2);

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      readings[cell] = (NonetCellReading){ .chances = { [7] = 1 }, .handwritten = -9 };
      cells->items[cell].stroke_width = 4;
    }
  cells->items[nicked].stroke_width = cells->items[aside].stroke_width = 3.4F;
  cells->items[light].stroke_width = 2.4F;
  scars[nicked].lines = scars[light].lines = 1;
  nonet_restore_struck_type (cells, scars, readings);
  g_assert_cmpfloat (cells->items[nicked].stroke_width, ==, 4);
  g_assert_cmpfloat (cells->items[light].stroke_width, ==, 2.4F);
  g_assert_cmpfloat (cells->items[aside].stroke_width, ==, 3.4F);
}

/* The sights take all but the first for blanks. One has the very shape of the first, and of the
 * last three they are unsure. */
static void
test_a_cursor_is_no_digit_but_a_one_is (void)
{
  g_autofree NonetCellImages *cells = g_new0 (NonetCellImages, 1);
  NonetCellReading readings[NONET_N_CELLS] = { 0 };
  NonetSights sights = { 0 };
  enum
  {
    SEEN,
    OVERLOOKED,
    CURSOR,
    DOUBTED,
    POINTER,
    NOTE
  };

  for (int cell = SEEN; cell <= CURSOR; cell++)
    {
      readings[cell] = (NonetCellReading){ .chances = { 0.02F, 0.98F }, .height = 0.5F };
      sights.cells[cell][NONET_SIGHT_FILLED] = cell == SEEN ? 8 : -8;
      for (int y = 8; y < 24; y++)
        for (int x = 15; x < (cell == CURSOR ? 16 : 19); x++)
          cells->items[cell].glyph.pixels[y][x] = 1;
    }
  readings[DOUBTED] = (NonetCellReading){ .chances = { 0.02F, [8] = 0.98F }, .height = 0.5F };
  sights.cells[DOUBTED][NONET_SIGHT_FILLED] = -3;
  for (int cell = POINTER; cell <= NOTE; cell++)
    {
      readings[cell] = (NonetCellReading){ .chances = { 0.3F, [4] = 0.7F }, .height = 0.3F };
      readings[cell].mark = cell == NOTE ? 3 : -3;
      sights.cells[cell][NONET_SIGHT_FILLED] = -1;
    }
  nonet_clear_decorated_blanks (cells, &sights, readings);
  g_assert_cmpint (nonet_cell_reading_get_digit (&readings[POINTER]), ==, 0);
  g_assert_cmpint (nonet_cell_reading_get_digit (&readings[NOTE]), ==, 4);
  g_assert_cmpint (nonet_cell_reading_get_digit (&readings[DOUBTED]), ==, 8);
  g_assert_cmpint (nonet_cell_reading_get_digit (&readings[OVERLOOKED]), ==, 1);
  g_assert_cmpint (nonet_cell_reading_get_digit (&readings[CURSOR]), ==, 0);
  g_assert_cmpfloat (readings[CURSOR].chances[1], >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reading/cells-look-alike", test_cells_look_alike);
  g_test_add_func ("/reading/network", test_network);
  g_test_add_func ("/reading/struck-type-keeps-its-weight", test_struck_type_keeps_its_weight);
  g_test_add_func ("/reading/a-cursor-is-no-digit-but-a-one-is",
                   test_a_cursor_is_no_digit_but_a_one_is);
  g_test_add_func ("/reading/upright", test_upright);
  g_test_add_func ("/reading/convolutions-agree", test_convolutions_agree);
  return g_test_run ();
}
