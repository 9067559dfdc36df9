#include "test-print.h"

#include "nonet-figure.h"

#define CELL (NONET_FIGURE_GRID / (double) NONET_SIZE)

GdkPixbuf *
test_print_photograph (const NonetPuzzle *puzzle,
                       const NonetPuzzle *printed,
                       TestPaintFunc paint,
                       TestScene scene)
{
  cairo_surface_t *page =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, TEST_PAGE_SIDE, TEST_PAGE_SIDE);
  cairo_t *cr = cairo_create (page);
  NonetPen *pen = nonet_pen_new (cr);
  const double margin = (TEST_PAGE_SIDE - TEST_PAGE_GRID) / 2.0;

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_translate (cr, margin, margin);
  cairo_scale (cr, TEST_PAGE_GRID / (double) NONET_FIGURE_GRID,
               TEST_PAGE_GRID / (double) NONET_FIGURE_GRID);
  cairo_save (cr);
  cairo_scale (cr, CELL, CELL);
  if (paint != NULL)
    paint (cr, puzzle);
  cairo_restore (cr);
  if (printed != NULL)
    nonet_pen_draw_grid (pen, printed);
  nonet_pen_free (pen);
  cairo_destroy (cr);
  cairo_surface_flush (page);
  scene.width = 960;
  return test_scene_photograph (&scene, page);
}

NonetScan *
test_print_assert_reads (const NonetPuzzle *puzzle,
                         const NonetPuzzle *printed,
                         TestPaintFunc paint,
                         TestScene scene)
{
  g_autoptr (GdkPixbuf) picture = test_print_photograph (puzzle, printed, paint, scene);
  g_autoptr (GError) error = NULL;
  NonetScan *scan = test_scan_picture (picture, &error);
  const NonetRules *read, *rules = &puzzle->rules;

  g_assert_no_error (error);
  read = &scan->puzzle.rules;
  g_assert_cmpuint (read->set, ==, rules->set);
  g_assert_cmpmem (read->cages, NONET_N_CELLS, rules->cages, NONET_N_CELLS);
  g_assert_cmpmem (read->sums, NONET_N_CELLS, rules->sums, NONET_N_CELLS);
  for (int a = 0; a < NONET_N_CELLS; a++)
    for (int b = 0; b < a; b++)
      g_assert_cmpint (nonet_rules_share_box (read, a, b), ==, nonet_rules_share_box (rules, a, b));
  g_assert_true (nonet_grid_equal (&scan->puzzle.givens, &puzzle->givens));
  g_assert_true (nonet_grid_equal (&scan->puzzle.entries, &puzzle->entries));
  g_assert_cmpmem (scan->puzzle.corners, sizeof puzzle->corners, puzzle->corners,
                   sizeof puzzle->corners);
  return scan;
}
