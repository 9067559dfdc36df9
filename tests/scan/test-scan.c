/* The whole reader, from the bytes of a file to a puzzle. */

#include "nonet-print.h"
#include "nonet-cell-images.h"
#include "test-page.h"

#include <gio/gio.h>

#define PHOTO .blur = 0.03F, .noise = 6, .shadow = 0.4F
#define BLUE 0x1c50c8
#define CONFLICTING                                                                                \
  "53..7...56..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define SOLVED "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
/* Of seventeen clues, no two side by side. */
#define APART ".......1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6..."
#define TWO_WAYS "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8...."
#define EMPTY "................................................................................."
#define SPARSE "..7...........................4..........................................2......."

typedef struct
{
  const char *name;
  TestScene scene;
} Case;

static const Case readable[] = {
  { "clean", { 0 } },
  { "cantarell", { .font = "Cantarell" } },
  { "cantarell-bold", { .font = "Cantarell Bold" } },
  { "serif", { .font = "DejaVu Serif" } },
  { "mono-bold", { .font = "DejaVu Sans Mono Bold" } },
  { "dark", { .dark = TRUE } },
  { "tinted", { .tinted = TRUE } },
  { "dark-tinted", { .dark = TRUE, .tinted = TRUE } },
  { "frameless", { .frameless = TRUE } },
  { "cropped-tight", { .zoom = 1 } },
  { "small", { .zoom = 0.33F } },
  { "small-on-large", { .width = 2000, .zoom = 0.2F } },
  { "notes", { .notes = TRUE } },
  { "dark-notes", { .notes = TRUE, .dark = TRUE } },
  { "crowded", { .crowded = TRUE, .zoom = 0.6F } },
  { "conflict-is-kept", { .clues = CONFLICTING } },
  { "solved", { .clues = SOLVED } },
  { "empty", { .clues = EMPTY } },
  { "sparse-and-turned", { .clues = SPARSE, .degrees = 90 } },
  { "second-ink", { .entries = TEST_ENTRIES, .entry_ink = BLUE, .tinted = TRUE, .notes = TRUE } },
  { "second-ink-dark", { .entries = TEST_ENTRIES, .entry_ink = 0x78aeed, .dark = TRUE } },
  { "second-ink-grey", { .entries = TEST_ENTRIES, .entry_ink = 0x707070 } },
  { "shaded-clues", { .entries = TEST_ENTRIES, .shaded = TRUE } },
  { "blue-clues", { .ink = BLUE, .entries = TEST_ENTRIES } },
  { "bold-clues", { .entries = TEST_ENTRIES, .bold_clues = TRUE } },
  { "giant-digits", { .text_size = 1.2F, .font = "DejaVu Sans Bold" } },
  { "tiny-digits", { .text_size = 0.32F } },
  { "minute-digits", { .text_size = 0.2F, .font = "DejaVu Sans Bold", .width = 1200 } },
  { "centred-notes", { .notes = TRUE, .centred = TRUE, .font = "Cantarell" } },
  { "boxes-only", { .boxes_only = TRUE } },
  { "boxes-only-frameless", { .boxes_only = TRUE, .frameless = TRUE } },
  { "buttons-above", { .buttons = TRUE } },
  { "no-lines", { .unruled = TRUE } },
  { "no-lines-sparse", { .unruled = TRUE, .clues = APART, .text_size = 0.5F } },
  { "no-lines-two-solutions",
    { .unruled = TRUE, .clues = TWO_WAYS, .entries = TEST_ENTRIES, .entry_ink = BLUE } },
  { "on-squared-paper", { .squared = TRUE } },
  { "white-on-highlighted-units", { .tinted = TRUE, .highlight = 0x6200ea } },
  { "white-on-highlight", { .lit = '8', .highlight = 0x3584e4 } },
  { "white-on-pale-highlight", { .lit = '6', .highlight = 0xb0d4f8 } },
  { "photo/printed-notes",
    { .blur = 0.01F, .noise = 4, .shadow = 0.3F, .notes = TRUE, .width = 1200 } },
  { "photo/plain", { PHOTO } },
  { "photo/quarter", { PHOTO, .degrees = 93 } },
  { "photo/half", { PHOTO, .degrees = 175 } },
  { "photo/three-quarters", { PHOTO, .degrees = 270 } },
  { "photo/diagonal", { PHOTO, .degrees = 44, .zoom = 0.65F } },
  { "photo/perspective", { PHOTO, .tilt = 0.4F, .zoom = 0.65F } },
  { "photo/curved", { PHOTO, .curl = 0.35F, .tilt = 0.2F, .crowded = TRUE } },
  { "photo/blurred", { .blur = 0.08F, .noise = 8, .font = "Cantarell Bold" } },
  { "photo/deep-shadow", { .blur = 0.03F, .noise = 4, .shadow = 0.8F } },
  { "photo/red", { PHOTO, .ink = 0xd03030 } },
  { "photo/conflict-is-kept", { PHOTO, .clues = CONFLICTING } },
  { "photo/second-ink", { PHOTO, .entries = TEST_ENTRIES, .entry_ink = BLUE } },
  { "photo/blue-pen", { PHOTO, .entries = TEST_ENTRIES, .entry_ink = BLUE, .handwritten = TRUE } },
  { "photo/black-pen", { PHOTO, .entries = TEST_ENTRIES, .handwritten = TRUE } },
  { "photo/pencil",
    { PHOTO, .entries = TEST_ENTRIES, .entry_ink = 0x888888, .handwritten = TRUE, .notes = TRUE,
      .pencilled = TRUE } },
  { "photo/faint-pencil",
    { .blur = 0.015F,
      .noise = 3,
      .shadow = 0.4F,
      .entries = TEST_ENTRIES,
      .entry_ink = 0xd0d0d0,
      .handwritten = TRUE } },
  { "clean-scan-of-pen", { .entries = TEST_ENTRIES, .handwritten = TRUE } },
};

static const struct
{
  const char *name;
  TestScene scene;
  NonetScanError code;
} refused[] = {
  { "one-square", { .n_cells = 1 }, NONET_SCAN_ERROR_NO_GRID },
  { "text", { .n_cells = 1, .crowded = TRUE, .shift = 0.6F, PHOTO }, NONET_SCAN_ERROR_NO_GRID },
  { "4x4", { .n_cells = 4 }, NONET_SCAN_ERROR_NOT_9X9 },
  { "4x4-tight", { .n_cells = 4, .zoom = 1 }, NONET_SCAN_ERROR_NOT_9X9 },
  { "6x6", { .n_cells = 6, PHOTO }, NONET_SCAN_ERROR_NOT_9X9 },
  { "8x8", { .n_cells = 8 }, NONET_SCAN_ERROR_NOT_9X9 },
  { "8x8-tight", { .n_cells = 8, .zoom = 1 }, NONET_SCAN_ERROR_NOT_9X9 },
  { "10x10", { .n_cells = 10, PHOTO }, NONET_SCAN_ERROR_NOT_9X9 },
  { "12x12", { .n_cells = 12 }, NONET_SCAN_ERROR_NOT_9X9 },
  { "16x16", { .n_cells = 16 }, NONET_SCAN_ERROR_NOT_9X9 },
  { "25x25", { .n_cells = 25 }, NONET_SCAN_ERROR_NOT_9X9 },
  { "over-the-edge", { .shift = 0.6F }, NONET_SCAN_ERROR_GRID_CUT_OFF },
  { "just-over-the-edge", { .shift = -0.48F, PHOTO }, NONET_SCAN_ERROR_GRID_CUT_OFF },
};

static GBytes *
make_file (const TestScene *scene)
{
  g_autoptr (GdkPixbuf) picture = test_scene_render (scene);

  return test_encode (picture, scene->noise > 0 ? "jpeg" : "png");
}

static NonetScan *
scan_bytes (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  NonetScan *scan = test_scan_bytes (bytes, &error);

  g_assert_no_error (error);
  return scan;
}

static void
assert_grid (const NonetGrid *grid, const char *expected)
{
  char text[NONET_N_CELLS + 1];

  g_assert_cmpstr (nonet_grid_to_string (grid, text), ==, expected);
}

static void
assert_corners (const NonetScan *scan, const TestScene *scene)
{
  NonetCorners expected = test_scene_get_corners (scene);

  for (int i = 0; i < 4; i++)
    g_assert_cmpfloat (nonet_point_distance (scan->corners.points[i], expected.points[i]), <,
                       nonet_corners_size (&expected) / 80);
}

static void
assert_notes (const NonetScan *scan, const TestScene *scene)
{
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      gboolean has_notes = scene->notes && nonet_puzzle_get_digit (&scan->puzzle, cell) == 0;

      g_assert_cmphex (scan->puzzle.notes[cell], ==,
                       has_notes && !scene->pencilled ? test_notes (cell) : 0);
      g_assert_cmpint (scan->has_unread_marks[cell], ==, has_notes && scene->pencilled);
    }
}

static void
test_readable (gconstpointer data)
{
  const TestScene *scene = data;
  g_autoptr (GBytes) bytes = make_file (scene);
  g_autoptr (NonetScan) scan = scan_bytes (bytes);

  assert_grid (&scan->puzzle.givens, scene->clues != NULL ? scene->clues : TEST_CLUES);
  assert_grid (&scan->puzzle.entries, scene->entries != NULL ? scene->entries : EMPTY);
  assert_notes (scan, scene);
  if (scene->tilt == 0)
    assert_corners (scan, scene);
  if (scene->handwritten)
    g_assert_cmpint (test_count_doubts (scan), <=, 4);
  else
    g_assert_cmpint (test_count_doubts (scan), <=, scene->noise > 0 ? 2 : 0);
}

/* A highlight hides whose a digit is, so the symmetry of the clues must tell. */
static void
test_highlighted_clues_and_entries (void)
{
  const TestScene scene = {
    .entries = TEST_ENTRIES, .entry_ink = BLUE, .lit = '4', .highlight = 0xe66100
  };
  g_autoptr (GBytes) bytes = make_file (&scene);
  g_autoptr (NonetScan) scan = scan_bytes (bytes);

  assert_grid (&scan->puzzle.givens, TEST_CLUES);
  assert_grid (&scan->puzzle.entries, TEST_ENTRIES);
}

/* Whatever is misread must be flagged, and must not be what the player should have written. */
static void
test_planted_mistakes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (15);
  const guint32 inks[] = { 0, BLUE, 0x888888 };
  int n_planted = 0, n_kept = 0;

  for (int round = 0; round < 6; round++)
    {
      char entries[] = TEST_ENTRIES;
      const TestScene scene = { PHOTO, .entries = entries, .entry_ink = inks[round % 3],
                                .handwritten = TRUE };

      for (int cell = 0; cell < NONET_N_CELLS; cell++)
        if (entries[cell] != '.' && g_rand_int_range (rand, 0, 4) == 0)
          entries[cell] = (char) ('1' + (entries[cell] - '1' + g_rand_int_range (rand, 1, 9)) % 9);

      g_autoptr (GBytes) bytes = make_file (&scene);
      g_autoptr (NonetScan) scan = scan_bytes (bytes);

      assert_grid (&scan->puzzle.givens, TEST_CLUES);
      for (int cell = 0; cell < NONET_N_CELLS; cell++)
        if (entries[cell] != TEST_ENTRIES[cell])
          {
            int read = '0' + scan->puzzle.entries.cells[cell];

            g_assert_true (read != SOLVED[cell]);
            g_assert_true (read == entries[cell] || scan->doubts[cell] != NONET_DOUBT_NONE);
            n_planted++;
            n_kept += read == entries[cell];
          }
    }
  g_assert_cmpint (n_planted, >=, 20);
  g_assert_cmpint (n_kept, >=, n_planted - 1);
}

static void
test_corrections_are_flagged (void)
{
  char struck[] = EMPTY;
  const TestScene scene = { .blur = 0.015F,
                            .noise = 5,
                            .shadow = 0.3F,
                            .entries = TEST_ENTRIES,
                            .entry_ink = BLUE,
                            .handwritten = TRUE,
                            .struck = struck };

  /* Two are crossed out; a 7 is written over a 6, and a 4 over a 2. */
  struck[5] = struck[29] = 'x';
  struck[10] = '6';
  struck[22] = '2';

  g_autoptr (GBytes) bytes = make_file (&scene);
  g_autoptr (NonetScan) scan = scan_bytes (bytes);

  assert_grid (&scan->puzzle.givens, TEST_CLUES);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (struck[cell] != '.')
      g_assert_cmpint (scan->doubts[cell], ==, NONET_DOUBT_CORRECTED);
  g_assert_cmpint (test_count_doubts (scan), <=, 6);
}

static void
test_copied_by_hand (void)
{
  const TestScene scene = { PHOTO, .clues = EMPTY, .entries = TEST_CLUES, .handwritten = TRUE };
  g_autoptr (GBytes) bytes = make_file (&scene);
  g_autoptr (NonetScan) scan = scan_bytes (bytes);

  assert_grid (&scan->puzzle.givens, TEST_CLUES);
  g_assert_cmpint (test_count_doubts (scan), <=, 4);
}

static void
test_refused (gconstpointer data)
{
  int index = GPOINTER_TO_INT (data);
  g_autoptr (GBytes) bytes = make_file (&refused[index].scene);
  g_autoptr (GError) error = NULL;

  g_assert_null (test_scan_bytes (bytes, &error));
  g_assert_error (error, NONET_SCAN_ERROR, (int) refused[index].code);
}

static void
test_wrong_exif (void)
{
  g_autoptr (GBytes) upright = make_file (&(TestScene){ PHOTO });
  const int orientations[] = { 3, 6, 8 };

  for (gsize i = 0; i < G_N_ELEMENTS (orientations); i++)
    {
      g_autoptr (GBytes) tagged = test_tag_jpeg (upright, orientations[i]);
      g_autoptr (NonetScan) scan = scan_bytes (tagged);

      assert_grid (&scan->puzzle.givens, TEST_CLUES);
    }
}

static void
test_straightened_is_upright (void)
{
  g_autoptr (GBytes) bytes = make_file (&(TestScene){ .degrees = 100 });
  g_autoptr (NonetScan) scan = scan_bytes (bytes);
  g_autoptr (NonetScan) again = test_scan_picture (scan->straightened, NULL);

  g_assert_cmpint (gdk_pixbuf_get_width (scan->straightened), ==, NONET_SCAN_STRAIGHTENED_SIZE);
  assert_grid (&again->puzzle.givens, TEST_CLUES);
  g_assert_cmpfloat (nonet_point_distance (again->corners.points[0], (NonetPoint){ 0 }), <, 8);
}

static void
test_dragged_corners (void)
{
  const TestScene scene = { PHOTO, .degrees = 185 };
  g_autoptr (GdkPixbuf) picture = test_scene_render (&scene);
  NonetCorners exact = test_scene_get_corners (&scene);
  const NonetPoint *p = exact.points;
  /* A little off, and in an order that crosses itself. */
  NonetCorners dragged = {
    { { p[2].x + 12, p[2].y - 9 }, { p[0].x - 10, p[0].y }, p[1], { p[3].x, p[3].y + 14 } }
  };
  g_autoptr (NonetScan) scan = nonet_scan_within (picture, &dragged, NULL, NULL);

  assert_grid (&scan->puzzle.givens, TEST_CLUES);
  assert_corners (scan, &scene);
}

static void
test_corners_pick_the_grid (void)
{
  const TestScene scene = { .crowded = TRUE, .zoom = 0.6F };
  const NonetCorners smaller = { { { 597, 120 }, { 741, 120 }, { 741, 264 }, { 597, 264 } } };
  g_autoptr (GdkPixbuf) picture = test_scene_render (&scene);
  g_autoptr (NonetScan) scan = nonet_scan_within (picture, &smaller, NULL, NULL);

  assert_grid (&scan->puzzle.givens, EMPTY);
}

static void
test_wild_corners (void)
{
  g_autoptr (GdkPixbuf) picture = test_scene_render (&(TestScene){ .width = 400 });
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int round = 0; round < 24; round++)
    {
      const float reaches[] = { 20, 500, 1e4F, 1e30F };
      float reach = reaches[round % 4];
      g_autoptr (GError) error = NULL;
      g_autoptr (NonetScan) scan = NULL;
      NonetCorners corners;

      for (int i = 0; i < 4; i++)
        corners.points[i] = (NonetPoint){ g_rand_double_range (rand, -reach / 4, reach),
                                          g_rand_double_range (rand, -reach / 4, reach) };
      scan = nonet_scan_within (picture, &corners, NULL, &error);
      if (scan == NULL)
        g_assert_error (error, NONET_SCAN_ERROR, NONET_SCAN_ERROR_NO_GRID);
    }
}

static void
test_cropped_cells_are_doubted (void)
{
  g_autoptr (GBytes) bytes = make_file (&(TestScene){ .shift = 0.42F });
  g_autoptr (NonetScan) scan = scan_bytes (bytes);

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    g_assert_cmpint (scan->doubts[cell] != NONET_DOUBT_NONE, ==, nonet_cell_column (cell) == 8);
}

static void
test_covered_cells_are_doubted (void)
{
  const TestScene scene = { .noise = 4, .shadow = 0.2F, .degrees = 3 };
  cairo_surface_t *page = test_page_draw (&scene);
  cairo_t *cr = cairo_create (page);
  const double cell = TEST_PAGE_GRID / (double) NONET_SIZE;
  const double corner = (TEST_PAGE_SIDE + TEST_PAGE_GRID) / 2.0;

  cairo_set_source_rgb (cr, 0.85, 0.62, 0.5);
  cairo_arc (cr, corner - 0.4 * cell, corner - 5 * cell, 1.3 * cell, 0, 2 * G_PI);
  cairo_fill (cr);
  cairo_destroy (cr);
  cairo_surface_flush (page);

  g_autoptr (GdkPixbuf) picture = test_scene_photograph (&scene, page);
  g_autoptr (NonetScan) scan = test_scan_picture (picture, NULL);

  g_assert_cmpint (scan->doubts[nonet_cell_at (3, 8)], ==, NONET_DOUBT_UNCLEAR);
  g_assert_cmpint (scan->doubts[nonet_cell_at (4, 8)], ==, NONET_DOUBT_UNCLEAR);
  g_assert_cmpint (test_count_doubts (scan), <=, 6);
}

static void
test_only_dark_texture_is_a_screen (void)
{
  for (int is_dark = 0; is_dark < 2; is_dark++)
    {
      g_autoptr (GdkPixbuf) picture = test_scene_render (&(TestScene){ PHOTO, .dark = is_dark });
      g_autoptr (NonetScan) scan = test_scan_picture (picture, NULL);
      g_autofree NonetCellImages *cells = nonet_cell_images_cut (scan->straightened);

      g_assert_cmpint (cells->is_screenshot, ==, is_dark);
      assert_grid (&scan->puzzle.givens, TEST_CLUES);
    }
}

static void
test_filled_by_hand (void)
{
  for (int is_written = 0; is_written < 2; is_written++)
    {
      g_autoptr (GdkPixbuf) picture = test_scene_render (&(TestScene){
          .entries = TEST_ENTRIES, .entry_ink = 0x2040c0, .handwritten = is_written, .noise = 4 });
      g_autoptr (NonetScan) scan = test_scan_picture (picture, NULL);

      g_assert_cmpint (scan->is_filled_by_hand, ==, is_written);
    }
}

static void
test_own_export (void)
{
  NonetPrintItem item = { { nonet_grid_from_string (TEST_CLUES) }, "Puzzle 17" };

  for (int in_progress = 0; in_progress < 2; in_progress++)
    {
      g_autoptr (GBytes) bytes = NULL;
      g_autoptr (NonetScan) scan = NULL;

      if (in_progress)
        {
          item.puzzle.entries = nonet_grid_from_string (TEST_ENTRIES);
          nonet_puzzle_fill_notes (&item.puzzle);
        }
      bytes = nonet_print_export (NONET_PRINT_PNG, &item, 1, &(NonetPrintOptions){ 0 }, NULL, NULL);
      scan = scan_bytes (bytes);
      assert_grid (&scan->puzzle.givens, TEST_CLUES);
      assert_grid (&scan->puzzle.entries, in_progress ? TEST_ENTRIES : EMPTY);
      g_assert_cmpmem (scan->puzzle.notes, sizeof item.puzzle.notes, item.puzzle.notes,
                       sizeof item.puzzle.notes);
    }
}

static void
test_cancelled (void)
{
  g_autoptr (GdkPixbuf) picture = test_scene_render (&(TestScene){ 0 });
  g_autoptr (GError) error = NULL;
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  g_assert_null (nonet_scan_page (picture, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static gpointer
scan_in_thread (gpointer bytes)
{
  return scan_bytes (bytes);
}

static void
test_threads (void)
{
  g_autoptr (GBytes) bytes = make_file (&(TestScene){ PHOTO });
  GThread *threads[4];

  for (gsize i = 0; i < G_N_ELEMENTS (threads); i++)
    threads[i] = g_thread_new ("scan", scan_in_thread, bytes);
  for (gsize i = 0; i < G_N_ELEMENTS (threads); i++)
    {
      g_autoptr (NonetScan) scan = g_thread_join (threads[i]);

      assert_grid (&scan->puzzle.givens, TEST_CLUES);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scan/threads", test_threads);
  for (gsize i = 0; i < G_N_ELEMENTS (readable); i++)
    {
      g_autofree char *path = g_strconcat ("/scan/reads/", readable[i].name, NULL);

      g_test_add_data_func (path, &readable[i].scene, test_readable);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autofree char *path = g_strconcat ("/scan/refuses/", refused[i].name, NULL);

      g_test_add_data_func (path, GINT_TO_POINTER (i), test_refused);
    }
  g_test_add_func ("/scan/highlighted-clues-and-entries", test_highlighted_clues_and_entries);
  g_test_add_func ("/scan/planted-mistakes", test_planted_mistakes);
  g_test_add_func ("/scan/corrections-are-flagged", test_corrections_are_flagged);
  g_test_add_func ("/scan/copied-by-hand", test_copied_by_hand);
  g_test_add_func ("/scan/wrong-exif", test_wrong_exif);
  g_test_add_func ("/scan/straightened-is-upright", test_straightened_is_upright);
  g_test_add_func ("/scan/corners/dragged", test_dragged_corners);
  g_test_add_func ("/scan/corners/pick-the-grid", test_corners_pick_the_grid);
  g_test_add_func ("/scan/corners/wild", test_wild_corners);
  g_test_add_func ("/scan/cropped-cells-are-doubted", test_cropped_cells_are_doubted);
  g_test_add_func ("/scan/covered-cells-are-doubted", test_covered_cells_are_doubted);
  g_test_add_func ("/scan/only-dark-texture-is-a-screen", test_only_dark_texture_is_a_screen);
  g_test_add_func ("/scan/filled-by-hand", test_filled_by_hand);
  g_test_add_func ("/scan/own-export", test_own_export);
  g_test_add_func ("/scan/cancelled", test_cancelled);
  return g_test_run ();
}
