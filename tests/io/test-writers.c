/* Whatever Nonet writes, it reads back; and it says beforehand exactly when that will differ. */

#include "nonet-collection.h"
#include "nonet-writer.h"
#include "test-reading.h"
#include "test-support.h"

#define N_ROUNDS (g_test_thorough () ? 30000 : 300)
#define PUZZLE "86...4..9.9.6.75....3.......28.7..5.....5.....5..2.64.......3....68.9.2.4..7...96"

static const char *const titles[] = {
  "No\u00a0break \"and\u00a0again\\",
  "Sunday 14",
  "=HYPERLINK(\"http://example.org\",\"x\")",
  "+1",
  "-1;@a",
  "'quoted'",
  "<b>Tom & “Jerry”</b> %s \\n ]]> [code]",
  "1,2,3,4,5,6,7,8,9",
  "123456789",
  "[State]",
  "#D # again,",
  "Solution",
  "[[1,2,3,4,5",
  "{\"a\": 1}",
  "https://example.org/?bd=1",
  "3x3:zzzc",
  "<?xml",
  PUZZLE,
  "數獨 ٣",
};

static GBytes *
write_records (const NonetFormat *format,
               const NonetRecord *records,
               guint n_records,
               NonetLosses *losses)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  g_autoptr (NonetWriter) writer = nonet_writer_new (format, NULL, stream, NULL);

  for (guint i = 0; i < n_records; i++)
    g_assert_true (nonet_writer_add (writer, &records[i], NULL));
  g_assert_true (nonet_writer_finish (writer, NULL));
  if (losses != NULL)
    *losses = nonet_writer_get_losses (writer);
  g_output_stream_close (stream, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
}

static char *
write_text (const NonetRecord *record, const NonetFormat *format)
{
  g_autoptr (GBytes) bytes = write_records (format, record, 1, NULL);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

#define SAME(field) (memcmp (&after->field, &before->field, sizeof after->field) == 0)

static void
assert_marks (const NonetPuzzle *before, const NonetPuzzle *after, NonetLosses losses)
{
  g_assert_cmpint (SAME (corners), ==, !(losses & NONET_LOSS_CORNERS));
  g_assert_cmpint (SAME (colours), ==, !(losses & NONET_LOSS_COLOURS));
  g_assert_cmpint (SAME (note_colours), ==, !(losses & NONET_LOSS_NOTE_COLOURS));
  g_assert_cmpint (!after->checkpoint == !before->checkpoint, ==,
                   !(losses & NONET_LOSS_CHECKPOINTS));
  g_assert_cmpint (nonet_puzzle_equal (after, before), ==, !(losses & ~NONET_LOSS_TITLES));
}

static void
assert_round_trip (const NonetFormat *format, const NonetRecord *records, guint n_records)
{
  g_autoptr (GBytes) bytes = write_records (format, records, n_records, NULL);
  g_autoptr (TestReading) reading =
      test_read (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));

  if (reading->errors->len > 0 || reading->puzzles->len != n_records)
    g_error ("%s\nin:\n%.*s", reading->errors->str, (int) g_bytes_get_size (bytes),
             (const char *) g_bytes_get_data (bytes, NULL));
  g_assert_cmpint (reading->losses, ==, NONET_LOSS_NONE);

  for (guint i = 0; i < n_records; i++)
    {
      const NonetPuzzle *before = &records[i].puzzle;
      const NonetPuzzle *after = test_reading_get (reading, i);
      NonetLosses losses = nonet_format_get_losses (format, &records[i]);
      NonetGrid clues =
          losses & NONET_LOSS_ENTRIES_AS_CLUES ? nonet_puzzle_get_digits (before) : before->givens;

      g_assert_true (nonet_grid_equal (&after->givens, &clues));
      g_assert_cmpint (nonet_grid_equal (&after->entries, &before->entries), ==,
                       !(losses & (NONET_LOSS_ENTRIES | NONET_LOSS_ENTRIES_AS_CLUES)));
      g_assert_cmpint (
          memcmp (after->notes, before->notes, sizeof after->notes) == 0, ==,
          !(losses & (NONET_LOSS_NOTES | NONET_LOSS_LONE_NOTES | NONET_LOSS_ADDED_NOTES)));
      assert_marks (before, after, losses);
      g_assert_cmpstr (reading->titles->pdata[i], ==,
                       records[i].title == NULL || (losses & NONET_LOSS_TITLES) ? ""
                                                                                : records[i].title);
    }
}

/* Boards that look like rules, headings, labels or nothing, and then random ones. */
static NonetPuzzle
make_puzzle (GRand *rand)
{
  static const char *const odd_grids[] = {
    "",
    "123456789",
    "123456789/1/2/3",
    "////////123456789",
    "123456789/123456789/123456789/123456789/123456789/123456789/123456789/123456789/123456789",
    "1/2/3/4/5/6/7/8/9",
    "1.2.2.2/.12345678",
    "111111111/111111111/111111111/111111111/111111111/111111111/111111111/111111111/11111111",
  };
  NonetPuzzle puzzle = { 0 };

  if (g_rand_boolean (rand))
    return test_random_puzzle (rand);
  puzzle.givens =
      test_grid_from_rows (odd_grids[g_rand_int_range (rand, 0, G_N_ELEMENTS (odd_grids))]);
  if (g_rand_int_range (rand, 0, 4) == 0)
    nonet_puzzle_fill_notes (&puzzle);
  for (int n_edits = g_rand_int_range (rand, -2, 4); n_edits > 0; n_edits--)
    test_random_edit (rand, &puzzle);
  return puzzle;
}

static void
test_round_trip (gconstpointer data)
{
  const NonetFormat *format = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < N_ROUNDS; round++)
    {
      NonetRecord records[10];
      guint n_records = format->keeps & NONET_KEEPS_MANY && round % 2 == 1
                            ? g_rand_int_range (rand, 2, G_N_ELEMENTS (records) + 1)
                            : 1;

      for (guint i = 0; i < n_records; i++)
        {
          gsize title = g_rand_int_range (rand, 0, 2 * G_N_ELEMENTS (titles));

          records[i] = (NonetRecord){ make_puzzle (rand),
                                      title < G_N_ELEMENTS (titles) ? titles[title] : NULL };
          test_add_marks (rand, &records[i].puzzle);
        }
      assert_round_trip (format, records, n_records);
    }
}

static void
test_native_formats_lose_nothing (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int round = 0; round < N_ROUNDS; round++)
    {
      NonetRecord record = { make_puzzle (rand), "Title" };

      g_assert_cmpint (nonet_format_get_losses (nonet_format_from_id ("sdk"), &record), ==, 0);
      g_assert_cmpint (nonet_format_get_losses (nonet_format_from_id ("opensudoku"), &record), ==,
                       0);
      test_add_marks (rand, &record.puzzle);
      g_assert_cmpint (nonet_format_get_losses (nonet_format_from_id ("ipuz"), &record), ==, 0);
      g_assert_cmpint (nonet_format_get_losses (nonet_format_from_id ("jsonl"), &record), ==, 0);
    }
}

static void
test_tally (gconstpointer format)
{
  NonetRecord record = { .puzzle.givens = nonet_grid_from_string (PUZZLE),
                         .tally = { 754 * G_TIME_SPAN_SECOND, 3 } };
  NonetLosses losses;
  g_autoptr (GBytes) bytes = write_records (format, &record, 1, &losses);
  g_autoptr (NonetCollection) collection = nonet_collection_new_from_bytes (bytes, NULL, NULL);
  NonetTally tally = nonet_collection_get_record (collection, 0).tally;

  g_assert_cmpint (tally.time, ==, losses & NONET_LOSS_TIMERS ? 0 : record.tally.time);
  g_assert_cmpuint (tally.n_hints, ==, losses & NONET_LOSS_HINTS ? 0 : 3);
  g_assert_cmphex (nonet_collection_get_origin (collection)->losses, ==, 0);
  g_assert_cmphex (
      nonet_format_get_losses (format, &record) & (NONET_LOSS_TIMERS | NONET_LOSS_HINTS), ==, 0);
}

static void
test_sudokuwiki_link (void)
{
  g_autoptr (GBytes) link = test_load_data ("samples/url-sudokuwiki-s9b.txt");
  g_autoptr (TestReading) reading = test_read (g_bytes_get_data (link, NULL), -1);
  g_autofree char *text = write_text (&(NonetRecord){ *test_reading_get (reading, 0) },
                                      nonet_format_from_id ("sudokuwiki"));

  g_assert_cmpstr (text, ==, g_bytes_get_data (link, NULL));
}

static void
test_titles_stay_text (void)
{
  NonetRecord records[] = { { .title = "=1+1" }, { .title = "a\n[State]\r\x01" } };
  g_autoptr (GBytes) csv = write_records (nonet_format_from_id ("csv"), records, 2, NULL);
  g_autofree char *columns = g_strndup (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv));
  g_autofree char *table = write_text (&records[0], nonet_format_from_id ("csv"));
  g_autofree char *sdk = write_text (&records[1], nonet_format_from_id ("sdk"));

  g_assert_nonnull (strstr (columns, ",\"'=1+1\"\n"));
  g_assert_true (g_str_has_prefix (table, "\"# =1+1\"\n0,0,"));
  g_assert_true (g_str_has_prefix (sdk, "#D a [State]\n.........\n"));
}

static void
test_ipuz_title_is_html (void)
{
  g_autofree char *text =
      write_text (&(NonetRecord){ .title = "<b>R&B's \"best\"" }, nonet_format_from_id ("ipuz"));

  g_assert_nonnull (strstr (text, "\"title\": \"&lt;b&gt;R&amp;B's \\\"best\\\"\","));
}

static void
test_headers_survive (void)
{
  g_autoptr (GBytes) bytes = test_load_data ("samples/sdk-all-sections.sdk");
  g_autoptr (NonetCollection) collection = nonet_collection_new_from_bytes (bytes, NULL, NULL);
  NonetRecord record = nonet_collection_get_record (collection, 0);

  nonet_puzzle_set_given (&record.puzzle, 1, 5);

  g_autofree char *text = write_text (&record, nonet_format_from_id ("sdk"));

  g_assert_true (g_str_has_prefix (
      text,
      "#D Half done\n#A Ann Setter\n#B 27/08/2019\n#L Mild\n#N 1\n#H 26\n#T 340\n[Puzzle]\n"));
  g_assert_cmpint (nonet_format_get_losses (nonet_format_from_id ("opensudoku"), &record), ==,
                   NONET_LOSS_HEADERS);
}

static void
test_one_puzzle_only (void)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  g_autoptr (NonetWriter) writer =
      nonet_writer_new (nonet_format_from_id ("ipuz"), NULL, stream, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (nonet_writer_add (writer, &(NonetRecord){ 0 }, NULL));
  g_assert_true (nonet_writer_flush (writer, NULL));
  g_assert_false (nonet_writer_add (writer, &(NonetRecord){ 0 }, &error));
  g_assert_error (error, NONET_FORMAT_ERROR, NONET_FORMAT_ERROR_UNSUPPORTED);
  g_assert_cmpuint (g_memory_output_stream_get_data_size (G_MEMORY_OUTPUT_STREAM (stream)), ==, 0);
}

static void
test_full_stream (void)
{
  char buffer[10];
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new (buffer, sizeof buffer, NULL, NULL);
  g_autoptr (NonetWriter) writer =
      nonet_writer_new (nonet_format_from_id ("line"), NULL, stream, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (nonet_writer_add (writer, &(NonetRecord){ 0 }, NULL));
  g_assert_false (nonet_writer_finish (writer, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE);
}

static void
test_qqwing_reads (gconstpointer data)
{
  NonetRecord record = { .puzzle.givens = nonet_grid_from_string (PUZZLE) };
  g_autofree char *text = write_text (&record, nonet_format_from_id (data));
  g_autoptr (GSubprocess) qqwing =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                        "qqwing", "--solve", "--puzzle", "--nosolution", "--one-line", NULL);
  g_autofree char *output = NULL;

  if (qqwing == NULL)
    {
      g_test_skip ("qqwing is not installed");
      return;
    }
  g_assert_true (g_subprocess_communicate_utf8 (qqwing, text, NULL, &output, NULL, NULL));
  g_assert_cmpstr (output, ==, PUZZLE "\n");
}

/* This test links no graphics, so these go through the module. */
static void
test_pages (void)
{
  static const char *const starts[][2] = { { "pdf", "%PDF-" },
                                           { "svg", "<?xml" },
                                           { "png", "\x89PNG\r" } };
  NonetRecord record = { .puzzle.givens = nonet_grid_from_string (PUZZLE) };

  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++)
    {
      g_autoptr (GBytes) bytes =
          write_records (nonet_format_from_id (starts[i][0]), &record, 1, NULL);

      g_assert_cmpmem (g_bytes_get_data (bytes, NULL), 5, starts[i][1], 5);
    }
}

static void
test_picture_reads_back (void)
{
  NonetRecord record = { .puzzle.givens = nonet_grid_from_string (PUZZLE) };
  g_autoptr (GBytes) png = write_records (nonet_format_from_id ("png"), &record, 1, NULL);
  g_autoptr (TestReading) reading =
      test_read (g_bytes_get_data (png, NULL), (gssize) g_bytes_get_size (png));

  g_assert_cmpstr (reading->errors->str, ==, "");
  g_assert_cmpint (reading->format, ==, NONET_FORMAT_PICTURE);
  test_assert_same_puzzle (test_reading_get (reading, 0), &record.puzzle);
}

static void
test_table (void)
{
  g_auto (GStrv) sentences = nonet_losses_describe ((NONET_LOSS_HINTS << 1) - 1);

  for (NonetFormatId id = 0; id < NONET_N_FORMATS; id++)
    {
      const NonetFormat *format = nonet_format_get (id);

      g_assert_true (nonet_format_from_id (format->id) == format);
      g_assert_true (format->suffixes[0] != NULL && format->mime_type != NULL);
      g_assert_true (nonet_format_can_read (format) || nonet_format_can_write (format));
    }
  g_assert_cmpstr (nonet_format_from_file_name ("a.b/Week 1.SDM")->id, ==, "sdm");
  g_assert_cmpstr (nonet_format_from_file_name ("a.txt")->id, ==, "line");
  g_assert_cmpstr (nonet_format_from_file_name ("a.png")->id, ==, "png");
  g_assert_null (nonet_format_from_file_name ("sdk"));
  g_assert_cmpuint (g_strv_length (sentences), ==, g_bit_storage (NONET_LOSS_HINTS));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (NonetFormatId id = 0; id < NONET_N_FORMATS; id++)
    {
      const NonetFormat *format = nonet_format_get (id);
      g_autofree char *path = g_strconcat ("/writer/round-trip/", format->id, NULL);
      g_autofree char *tally_path = g_strconcat ("/writer/tally/", format->id, NULL);

      if (!nonet_format_can_read (format) || !nonet_format_can_write (format))
        continue;
      g_test_add_data_func (path, format, test_round_trip);
      g_test_add_data_func (tally_path, format, test_tally);
    }
  g_test_add_func ("/writer/native-formats", test_native_formats_lose_nothing);
  g_test_add_func ("/writer/titles", test_titles_stay_text);
  g_test_add_func ("/writer/ipuz-title", test_ipuz_title_is_html);
  g_test_add_func ("/writer/sudokuwiki", test_sudokuwiki_link);
  g_test_add_func ("/writer/headers", test_headers_survive);
  g_test_add_func ("/writer/one-puzzle-only", test_one_puzzle_only);
  g_test_add_func ("/writer/full-stream", test_full_stream);
  g_test_add_data_func ("/writer/qqwing/line", "line", test_qqwing_reads);
  g_test_add_data_func ("/writer/qqwing/sdk", "sdk", test_qqwing_reads);
  g_test_add_data_func ("/writer/qqwing/grid", "grid", test_qqwing_reads);
  g_test_add_func ("/writer/table", test_table);
  g_test_add_func ("/writer/pages", test_pages);
  g_test_add_func ("/writer/picture", test_picture_reads_back);
  return g_test_run ();
}
