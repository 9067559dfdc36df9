/* Replays the inputs with which the fuzzer once found a fault, and the samples that seed it. */

#include "fuzz-readers.h"

static void
test_folder (gconstpointer data)
{
  const char *folder = g_test_get_filename (G_TEST_DIST, data, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  int n_files = 0;

  for (const char *name; (name = g_dir_read_name (dir)) != NULL; n_files++)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *contents = NULL;
      gsize size;

      g_test_message ("%s", name);
      g_assert_true (g_file_get_contents (path, &contents, &size, NULL));
      LLVMFuzzerTestOneInput ((const guint8 *) contents, size);
    }
  g_assert_cmpint (n_files, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/fuzz/findings", "data/findings", test_folder);
  g_test_add_data_func ("/fuzz/samples", "data/samples", test_folder);
  g_test_add_data_func ("/fuzz/seeds", "data/seeds", test_folder);
  return g_test_run ();
}
