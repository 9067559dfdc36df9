#include "nonet-load.h"
#include "test-files.h"

static void
load_work (NonetJob *job, gpointer load)
{
  nonet_load_run (load, job);
}

static void
test_bad_lines_are_listed (void)
{
  static const char text[] = LINE_A "1" LINE_A LINE_B;
  NonetLoad load = { .bytes = g_bytes_new_static (text, strlen (text)) };

  test_run_job (load_work, &load);

  const char *lines = nonet_collection_get_origin (load.contents->collection)->bad_lines;

  g_assert_cmpuint (nonet_collection_get_n_puzzles (load.contents->collection), ==, 2);
  g_assert_true (g_str_has_prefix (lines, "Line 2: "));
  nonet_load_clear (&load);
}

static void
test_missing_file (void)
{
  NonetLoad load = { g_file_new_for_path (g_test_get_filename (G_TEST_BUILT, "gone.sdk", NULL)) };

  test_run_job (load_work, &load);
  g_assert_error (load.error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_assert_null (load.contents);
  nonet_load_clear (&load);
}

static void
test_picture_without_a_grid_is_kept (void)
{
  g_autoptr (GdkPixbuf) blank = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 300, 200);
  char *png;
  gsize size;

  gdk_pixbuf_fill (blank, 0xffffffff);
  g_assert_true (gdk_pixbuf_save_to_buffer (blank, &png, &size, "png", NULL, NULL));

  NonetLoad load = { .bytes = g_bytes_new_take (png, size) };

  test_run_job (load_work, &load);
  g_assert_error (load.error, NONET_SCAN_ERROR, NONET_SCAN_ERROR_NO_GRID);
  g_assert_cmpint (gdk_pixbuf_get_width (load.picture), ==, 300);
  nonet_load_clear (&load);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/load/bad-lines-are-listed", test_bad_lines_are_listed);
  g_test_add_func ("/load/missing-file", test_missing_file);
  g_test_add_func ("/load/picture-without-a-grid-is-kept", test_picture_without_a_grid_is_kept);
  return g_test_run ();
}
