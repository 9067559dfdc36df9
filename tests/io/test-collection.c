#include "nonet-collection.h"
#include "nonet-fault.h"
#include "test-reading.h"

#define FIRST "86...4..9.9.6.75....3.......28.7..5.....5.....5..2.64.......3....68.9.2.4..7...96"
#define SECOND ".6..1..528..9.......7..6......1.47.........4....6......218....95.9..24.8.7.4....."

static NonetCollection *
open_text (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  NonetCollection *collection = nonet_collection_new_from_bytes (bytes, NULL, &error);

  g_assert_no_error (error);
  return collection;
}

static GBytes *
make_lines (guint n_lines)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_lines; i++)
    g_string_append (text, i % 2 == 0 ? FIRST "\n" : SECOND "\r\n");
  return g_string_free_to_bytes (text);
}

static void
enter (NonetCollection *collection, guint index, int digit)
{
  NonetPuzzle puzzle = nonet_collection_get_puzzle (collection, index);

  nonet_puzzle_set_entry (&puzzle, 3, digit);
  nonet_collection_set_puzzle (collection, index, &puzzle);
}

static void
assert_edits (const NonetCollection *collection, const char *expected)
{
  g_autoptr (GString) edits = g_string_new (NULL);

  for (int i = -1; (i = nonet_collection_find_edit (collection, i)) >= 0;)
    g_string_append_printf (edits, "%d=%d ", i,
                            nonet_collection_get_puzzle (collection, i).entries.cells[3]);
  g_assert_cmpstr (edits->str, ==, expected);
}

static void
test_edits (void)
{
  g_autoptr (NonetCollection) collection = open_text (FIRST "\n" SECOND " # Two\n" FIRST "\n");

  g_assert_cmpstr (nonet_collection_get_record (collection, 1).title, ==, "Two");
  g_assert_null (nonet_collection_get_record (collection, 2).title);

  enter (collection, 2, 1);
  enter (collection, 1, 3);
  enter (collection, 2, 5);
  assert_edits (collection, "1=3 2=5 ");
  g_assert_cmpint (nonet_collection_get_original (collection, 2).puzzle.entries.cells[3], ==, 0);

  enter (collection, 1, 0);
  assert_edits (collection, "2=5 ");
  g_assert_cmpuint (nonet_collection_get_n_edits (collection), ==, 1);
}

static gpointer
serialise_cb (gpointer data)
{
  g_autoptr (NonetCollection) snapshot = data;

  return nonet_collection_serialise (snapshot, NONET_ALL_PUZZLES,
                                     nonet_format_from_id ("opensudoku"), NULL, NULL, NULL);
}

static void
test_snapshot (void)
{
  NonetCollection *collection = open_text (FIRST "\n" SECOND " # Two\n");

  enter (collection, 1, 3);

  g_autoptr (NonetCollection) before = nonet_collection_snapshot (collection);
  GThread *worker = g_thread_new ("save", serialise_cb, nonet_collection_snapshot (collection));

  g_assert_true (nonet_collection_edits_equal (before, collection));
  enter (collection, 0, 1);
  g_assert_false (nonet_collection_edits_equal (before, collection));
  enter (collection, 1, 4);
  nonet_collection_free (collection);

  g_autoptr (GBytes) saved = g_thread_join (worker);
  g_autoptr (NonetCollection) reopened = nonet_collection_new_from_bytes (saved, NULL, NULL);

  assert_edits (before, "1=3 ");
  g_assert_cmpint (nonet_collection_get_puzzle (reopened, 0).entries.cells[3], ==, 0);
  g_assert_cmpint (nonet_collection_get_puzzle (reopened, 1).entries.cells[3], ==, 3);
  g_assert_cmpstr (nonet_collection_get_record (reopened, 1).title, ==, "Two");
  g_assert_cmpstr (nonet_collection_get_origin (reopened)->format->id, ==, "opensudoku");
}

static void
test_bad_lines (void)
{
  g_autoptr (NonetCollection) collection =
      open_text (FIRST "\n" SECOND "1\n" FIRST "\noops\n" SECOND "\n");

  g_assert_cmpuint (nonet_collection_get_n_puzzles (collection), ==, 3);
  g_assert_cmpuint (nonet_collection_get_origin (collection)->n_bad_lines, ==, 2);
  g_assert_cmpstr (nonet_collection_get_origin (collection)->bad_lines, ==,
                   "Line 2: 82 cells, not 81\nLine 4: This line is not a puzzle");
  g_assert_true (nonet_collection_get_origin (collection)->losses & NONET_LOSS_BAD_LINES);
}

static void
test_no_good_puzzle (void)
{
  g_autoptr (GBytes) bytes = test_load_data ("samples/refuse-short-row.sdk");
  g_autoptr (GError) error = NULL;

  g_assert_null (nonet_collection_new_from_bytes (bytes, NULL, &error));
  g_assert_cmpstr (error->message, ==, "Line 5: A row has 8 cells");
}

static void
test_file_losses (void)
{
  static const struct
  {
    const char *name;
    NonetLosses losses;
  } cases[] = {
    { "samples/sdm-crlf.sdm", NONET_LOSS_NONE },
    { "samples/sdk-sudocue-headers.sdk", NONET_LOSS_NONE },
    { "samples/sdk-all-sections.sdk", NONET_LOSS_COLOURS },
    { "samples/lines-bank.txt", NONET_LOSS_LABELS },
    { "samples/csv-kaggle.csv", NONET_LOSS_SOLUTIONS },
    { "samples/paste-forum-code.txt", NONET_LOSS_COMMENTS },
    { "samples/opensudoku-v2-cells-1.opensudoku", NONET_LOSS_DETAILS },
    { "samples/ipuz-saved.ipuz", NONET_LOSS_SOLUTIONS | NONET_LOSS_DETAILS },
    { "samples/solo-progress-one-undone.sav", NONET_LOSS_HISTORY },
    { "samples/ss-history-eliminations.ss", NONET_LOSS_HISTORY },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = test_load_data (cases[i].name);
      g_autoptr (NonetCollection) collection = nonet_collection_new_from_bytes (bytes, NULL, NULL);

      g_test_message ("%s", cases[i].name);
      g_assert_cmphex (nonet_collection_get_origin (collection)->losses, ==, cases[i].losses);
    }
}

static void
test_format_losses (void)
{
  g_autoptr (NonetCollection) collection = open_text (FIRST "\n" SECOND "\n");

  g_assert_cmphex (nonet_collection_get_losses (collection, nonet_format_from_id ("sdm")), ==, 0);
  enter (collection, 1, 3);
  g_assert_cmphex (nonet_collection_get_losses (collection, nonet_format_from_id ("sdm")), ==,
                   NONET_LOSS_ENTRIES);
  g_assert_cmphex (nonet_collection_get_losses (collection, nonet_format_from_id ("ipuz")), ==,
                   NONET_LOSS_OTHER_PUZZLES);
}

/* An edit that clears the progress leaves none to lose. */
static void
test_losses_follow_edits (void)
{
  NonetPuzzle puzzle = { .entries.cells[3] = 1 };
  g_autoptr (NonetCollection) collection = nonet_collection_new (&puzzle, 1);

  g_assert_null (nonet_collection_get_origin (collection)->format);
  g_assert_cmphex (nonet_collection_get_losses (collection, nonet_format_from_id ("line")), ==,
                   NONET_LOSS_ENTRIES);
  enter (collection, 0, 0);
  g_assert_cmphex (nonet_collection_get_losses (collection, nonet_format_from_id ("line")), ==, 0);
}

typedef struct
{
  GCancellable *cancellable;
  double fraction;
} Watch;

static void
progress_cb (gpointer data, double fraction)
{
  Watch *watch = data;

  g_assert_cmpfloat (fraction, >=, watch->fraction);
  watch->fraction = fraction;
  if (fraction > 0.5)
    g_cancellable_cancel (watch->cancellable);
}

static void
test_progress_and_cancel (void)
{
  g_autoptr (GBytes) bytes = make_lines (50000);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  Watch watch = { cancellable };
  const NonetLongWork work = { cancellable, progress_cb, &watch };

  g_assert_null (nonet_collection_new_from_bytes (bytes, &work, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpfloat (watch.fraction, <, 0.6);
}

static void
test_too_large_to_reopen (void)
{
  g_autoptr (GBytes) bytes = make_lines (620001);
  g_autoptr (NonetCollection) collection = nonet_collection_new_from_bytes (bytes, NULL, NULL);
  const NonetFormat *format = nonet_format_from_id ("opensudoku");
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) one =
      nonet_collection_serialise (collection, 620000, format, NULL, NULL, NULL);
  g_autoptr (TestReading) reading =
      test_read (g_bytes_get_data (one, NULL), (gssize) g_bytes_get_size (one));

  test_assert_same_puzzle (test_reading_get (reading, 0),
                           &(NonetPuzzle){ nonet_grid_from_string (FIRST) });
  g_assert_null (
      nonet_collection_serialise (collection, NONET_ALL_PUZZLES, format, NULL, NULL, &error));
  g_assert_error (error, NONET_FORMAT_ERROR, NONET_FORMAT_ERROR_LIMIT);
}

static void
test_file_size (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_true (nonet_check_file_size (NONET_MAX_FILE_SIZE, NULL));
  g_assert_false (nonet_check_file_size (NONET_MAX_FILE_SIZE + 1, &error));
  g_assert_nonnull (strstr (error->message, "1 GiB"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/collection/edits", test_edits);
  g_test_add_func ("/collection/snapshot", test_snapshot);
  g_test_add_func ("/collection/bad-lines", test_bad_lines);
  g_test_add_func ("/collection/no-good-puzzle", test_no_good_puzzle);
  g_test_add_func ("/collection/file-losses", test_file_losses);
  g_test_add_func ("/collection/format-losses", test_format_losses);
  g_test_add_func ("/collection/losses-follow-edits", test_losses_follow_edits);
  g_test_add_func ("/collection/progress-and-cancel", test_progress_and_cancel);
  g_test_add_func ("/collection/too-large-to-reopen", test_too_large_to_reopen);
  g_test_add_func ("/collection/file-size", test_file_size);
  return g_test_run ();
}
