/* The stages that find the grid, one by one. */

#include "nonet-block.h"
#include "nonet-edge.h"
#include "nonet-seeds.h"
#include "test-scene.h"

/* The default scene has cells of 50 pixels, and its grid starts here. */
#define CELL 50
#define LEFT 175
#define TOP 75

static NonetPyramid *
make_pyramid (const TestScene *scene)
{
  g_autoptr (GdkPixbuf) picture = test_scene_render (scene);

  return nonet_pyramid_new (picture);
}

static NonetPoint
node_at (float row, float column)
{
  return (NonetPoint){ LEFT + CELL * column, TOP + CELL * row };
}

static NonetCorners
square_at (float row, float column, float side)
{
  return (NonetCorners){ { node_at (row, column), node_at (row, column + side),
                           node_at (row + side, column + side), node_at (row + side, column) } };
}

static void
assert_near (NonetPoint a, NonetPoint b, float tolerance)
{
  g_assert_cmpfloat (nonet_point_distance (a, b), <, tolerance);
}

static void
test_pyramid (void)
{
  g_autoptr (NonetPyramid) pyramid = make_pyramid (&(TestScene){ 0 });

  g_assert_cmpint (nonet_pyramid_pick (pyramid, 100, 100)->width, ==, 800);
  g_assert_cmpint (nonet_pyramid_pick (pyramid, 100, 60)->width, ==, 400);
  g_assert_cmpint (nonet_pyramid_pick (pyramid, 100, 1)->width, ==, 200);
  /* Every level puts a thick line in the same place, and repeats the paper past its edges. */
  for (const NonetPlane *plane = pyramid->levels; plane < pyramid->levels + 3; plane++)
    {
      g_assert_cmpfloat (nonet_plane_sample (plane, node_at (0.5F, 3)), <, 170);
      g_assert_cmpfloat (nonet_plane_sample (plane, (NonetPoint){ 900, 700 }), ==, 255);
    }
}

static int
count_cell_seeds (const NonetPyramid *pyramid, NonetLineShade lines)
{
  g_autoptr (GArray) seeds = nonet_seeds_find (&pyramid->levels[0], lines);
  int count = 0;

  for (guint i = 0; i < seeds->len; i++)
    count += fabsf (nonet_corners_size (&g_array_index (seeds, NonetCorners, i)) - CELL) < 4;
  return count;
}

static void
test_seeds (void)
{
  g_autoptr (NonetPyramid) light = make_pyramid (&(TestScene){ .degrees = 20 });
  g_autoptr (NonetPyramid) dark = make_pyramid (&(TestScene){ .dark = TRUE });

  g_assert_cmpint (count_cell_seeds (light, NONET_LINE_SHADE_DARK), >, NONET_N_CELLS * 3 / 4);
  g_assert_cmpint (count_cell_seeds (dark, NONET_LINE_SHADE_LIGHT), >, NONET_N_CELLS * 3 / 4);
}

static void
test_edge (void)
{
  g_autoptr (NonetPyramid) pyramid = make_pyramid (&(TestScene){ 0 });
  const NonetPlane *plane = &pyramid->levels[0];
  const NonetPoint down = { 0, CELL };
  NonetEdge line = nonet_edge_find (plane, node_at (1.1F, 0), node_at (1.2F, 1), down);
  NonetEdge digit = nonet_edge_find (plane, node_at (0.5F, 0), node_at (0.5F, 1), down);
  NonetEdge upright = { node_at (5, 2), node_at (6, 2) };

  assert_near (line.from, node_at (1, 0), 2);
  assert_near (line.to, node_at (1, 1), 2);
  g_assert_cmpfloat (line.strength, >, 0.05);
  g_assert_cmpfloat (digit.strength, <, 0.002);
  assert_near (nonet_edge_intersect (&line, &upright), node_at (1, 2), 3);
}

static void
test_lattice_and_block (void)
{
  g_autoptr (NonetPyramid) pyramid = make_pyramid (&(TestScene){ .crowded = TRUE });
  NonetCorners seed = square_at (2.1F, 6.1F, 0.85F), outside = square_at (3, -2.5F, 1);
  g_autofree NonetLattice *lattice = nonet_lattice_grow (pyramid, &seed);
  NonetBlock grid;
  NonetMesh mesh;

  g_assert_null (nonet_lattice_grow (pyramid, &outside));
  g_assert_true (nonet_lattice_covers (lattice, &seed));
  g_assert_false (nonet_lattice_covers (lattice, &outside));

  g_assert_true (nonet_block_pick_grid (lattice, nonet_block_find (lattice), &grid));
  g_assert_cmpfloat (nonet_block_get_ruled_share (lattice, grid), ==, 1);
  mesh = nonet_block_to_mesh (lattice, grid);
  g_assert_cmpint (lattice->n_found, ==, NONET_N_CELLS);
  for (int row = 0; row <= NONET_SIZE; row++)
    for (int column = 0; column <= NONET_SIZE; column++)
      assert_near (mesh.nodes[row][column], node_at (row, column), 1.5F);
}

static void
test_mesh_perspective (void)
{
  const NonetCorners trapezium = { { { 100, 0 }, { 200, 0 }, { 300, 100 }, { 0, 100 } } };
  const NonetCorners dented = { { { 0, 0 }, { 300, 0 }, { 100, 100 }, { 0, 300 } } };
  NonetMesh mesh;

  g_assert_false (nonet_mesh_from_corners (&dented, &mesh));
  g_assert_true (nonet_mesh_from_corners (&trapezium, &mesh));
  /* The near edge is three times as wide, so a third of the rows take a seventh of the height. */
  g_assert_cmpfloat_with_epsilon (mesh.nodes[3][0].y, 100.0 / 7, 0.01);
}

static void
test_mesh_turns (void)
{
  NonetCorners square = square_at (0, 0, NONET_SIZE);
  NonetMesh mesh;

  nonet_mesh_from_corners (&square, &mesh);
  mesh = nonet_mesh_turn (&mesh);
  assert_near (mesh.nodes[0][0], node_at (NONET_SIZE, 0), 0.01F);
  mesh = nonet_mesh_level (&mesh);
  assert_near (mesh.nodes[0][0], node_at (0, 0), 0.01F);
}

static void
test_mesh_tidy (void)
{
  NonetCorners square = square_at (0, 0, NONET_SIZE);
  NonetMesh jogged, curved;

  nonet_mesh_from_corners (&square, &jogged);
  curved = jogged;
  jogged.nodes[4][4].x += 9;
  g_assert_true (nonet_mesh_is_kinked (&jogged, nonet_cell_at (4, 4)));
  g_assert_false (nonet_mesh_is_kinked (&jogged, 0));
  assert_near (nonet_mesh_tidy (&jogged).nodes[4][4], node_at (4, 4), 0.5F);

  for (int row = 0; row <= NONET_SIZE; row++)
    for (int column = 0; column <= NONET_SIZE; column++)
      curved.nodes[row][column].y += column * column;
  g_assert_cmpint (nonet_mesh_count_kinked (&curved), ==, 0);
  assert_near (nonet_mesh_tidy (&curved).nodes[0][9], curved.nodes[0][9], 0.01F);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/geometry/pyramid", test_pyramid);
  g_test_add_func ("/geometry/seeds", test_seeds);
  g_test_add_func ("/geometry/edge", test_edge);
  g_test_add_func ("/geometry/lattice-and-block", test_lattice_and_block);
  g_test_add_func ("/geometry/mesh/perspective", test_mesh_perspective);
  g_test_add_func ("/geometry/mesh/turns", test_mesh_turns);
  g_test_add_func ("/geometry/mesh/tidy", test_mesh_tidy);
  return g_test_run ();
}
