/* How near to the real lines the mesh of a variant's grid lies. */

#include "nonet-align.h"
#include "nonet-locate.h"
#include "test-layout.h"

#define CELL 60.0F
#define MARGIN ((TEST_PAGE_SIDE - NONET_SIZE * CELL) / 2)

static const struct
{
  const char *name;
  TestLines lines;
  float inset;
} styles[] = {
  { "close-dashes", TEST_LINES_DASHED, 0.07F },
  { "far-dashes", TEST_LINES_DASHED, 0.14F },
  { "tinted", TEST_LINES_TINTED },
  { "jigsaw", TEST_LINES_JIGSAW },
  { "struck", TEST_LINES_STRUCK },
  { "dotted", TEST_LINES_DOTTED },
};

static const TestScene cameras[] = {
  { .zoom = 0.9F },
  { .degrees = 7, .tilt = 0.2F, .curl = 0.1F, .blur = 0.02F, .shadow = 0.4F, .noise = 6 },
};

/* Returns: how far the worst node is from its crossing, across or down, in cells. */
static float
measure_miss (const NonetMesh *mesh, const TestScene *camera)
{
  NonetMesh level = nonet_mesh_level (mesh);
  float most = 0;

  for (int row = 0; row <= NONET_SIZE; row++)
    for (int column = 0; column <= NONET_SIZE; column++)
      {
        NonetPoint point = test_scene_trace (camera, level.nodes[row][column]);

        most = MAX (most, fabsf ((point.x - MARGIN) / CELL - column));
        most = MAX (most, fabsf ((point.y - MARGIN) / CELL - row));
      }
  return most;
}

static void
test_style (gconstpointer data)
{
  int index = GPOINTER_TO_INT (data);
  const TestGrid grids[] = {
    { MARGIN, MARGIN, CELL, TEST_CLUES, styles[index].lines, styles[index].inset }, { 0 }
  };

  for (const TestScene *camera = cameras; camera < cameras + G_N_ELEMENTS (cameras); camera++)
    {
      g_autoptr (GdkPixbuf) picture = test_layout_render (grids, camera);
      g_autoptr (GArray) finds = g_array_new (FALSE, FALSE, sizeof (NonetFind));
      g_autoptr (GArray) guesses = g_array_new (FALSE, FALSE, sizeof (NonetMesh));
      g_autoptr (GArray) rejects = g_array_new (FALSE, FALSE, sizeof (NonetCorners));
      NonetCorners corners;
      NonetMesh given;

      g_assert_true (nonet_locate_grids (picture, 2, finds, guesses, rejects, NULL, NULL));
      g_assert_cmpuint (finds->len, ==, 1);
      g_assert_cmpfloat (measure_miss (&g_array_index (finds, NonetFind, 0).mesh, camera), <, 0.04);

      /* The same holds when the user has placed the corners, a little off. */
      corners = nonet_mesh_get_corners (&g_array_index (finds, NonetFind, 0).mesh);
      corners.points[0].x += 5;
      corners.points[2].y -= 5;
      g_assert_true (nonet_locate_grid_at (picture, &corners, &given, NULL));
      g_assert_cmpfloat (measure_miss (&given, camera), <, 0.04);
    }
}

static void
test_no_lines (void)
{
  const TestScene scene = { .unruled = TRUE, .noise = 6 };
  g_autoptr (GdkPixbuf) picture = test_scene_render (&scene);
  g_autoptr (NonetPyramid) pyramid = nonet_pyramid_new (picture);
  NonetCorners corners = test_scene_get_corners (&scene);
  NonetMesh before, after;

  nonet_mesh_from_corners (&corners, &before);
  after = before;
  g_assert_cmpfloat (nonet_align_mesh (pyramid, &after), ==, 0);
  g_assert_cmpmem (&after, sizeof after, &before, sizeof before);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (styles); i++)
    {
      g_autofree char *path = g_strconcat ("/align/", styles[i].name, NULL);

      g_test_add_data_func (path, GINT_TO_POINTER (i), test_style);
    }
  g_test_add_func ("/align/no-lines", test_no_lines);
  return g_test_run ();
}
