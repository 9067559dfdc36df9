/* The reader and its stream: pipes, failures, encodings and limits. */

#include "test-reading.h"

#include <gio/gunixinputstream.h>
#include <glib-unix.h>

#define PUZZLE "86...4..9.9.6.75....3.......28.7..5.....5.....5..2.64.......3....68.9.2.4..7...96"

static void
count_wait_cb (gpointer data)
{
  ++*(int *) data;
}

/* The pipe stays open, so a reader that looks past the line would hang. */
static void
test_pipe (void)
{
  static const char *const lines[] = { PUZZLE "\n", PUZZLE "\r", "\n# two\nid " PUZZLE " 1.5\r\n",
                                       "> " PUZZLE "\n", "{\"puzzle\":\"" PUZZLE "\"}\n" };
  int ends[2];
  int n_waits = 0;

  g_assert_true (g_unix_open_pipe (ends, FD_CLOEXEC, NULL));

  g_autoptr (GInputStream) stream = g_unix_input_stream_new (ends[0], TRUE);
  g_autoptr (NonetReader) reader = nonet_reader_new (stream, NULL);
  const NonetRecord *record;

  nonet_reader_set_wait_func (reader, count_wait_cb, &n_waits);
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      n_waits = 0;
      g_assert_cmpint (write (ends[1], lines[i], strlen (lines[i])), ==, strlen (lines[i]));
      g_assert_cmpint (nonet_reader_next (reader, &record, NULL), ==, NONET_READ_PUZZLE);
      g_assert_cmpint (n_waits, >, 0);
    }
  g_assert_cmpuint (nonet_reader_get_line (reader), ==, 6);
  close (ends[1]);
  g_assert_cmpint (nonet_reader_next (reader, &record, NULL), ==, NONET_READ_END);
}

static void
test_failing_stream (void)
{
  g_autoptr (GInputStream) stream = g_unix_input_stream_new (open (".", O_RDONLY), TRUE);
  g_autoptr (TestReading) reading = test_read_stream (stream);

  g_assert_true (g_pattern_match_simple ("0: *directory", reading->errors->str));
}

static void
test_encodings (void)
{
  static const char *const encodings[] = { "UTF-16LE", "UTF-16BE", "UTF-16", "UTF-32",
                                           "WINDOWS-1252" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      gsize size;
      g_autofree char *text =
          g_convert (PUZZLE " # €5 für\r\n" PUZZLE, -1, encodings[i], "UTF-8", NULL, &size, NULL);
      g_autoptr (TestReading) reading = test_read (text, (gssize) size);

      g_assert_cmpstr (reading->errors->str, ==, "");
      g_assert_cmpuint (reading->puzzles->len, ==, 2);
      g_assert_cmpstr (reading->titles->pdata[0], ==, "€5 für");
    }
}

typedef struct
{
  const char *path;
  const char *start;
  char filler;
  gsize n_fillers;
  const char *end;
  const char *errors;
} Limit;

#define MIB ((gsize) 1 << 20)
#define OBJECT "{\"puzzle\":\"" PUZZLE "\""

static const Limit limits[] = {
  { "/limit/line-within", "#", 'a', MIB - 1, "\n" PUZZLE, "" },
  { "/limit/line", "\n#", 'a', MIB, "\n" PUZZLE, "2: The line is longer than the limit of 1 MiB" },
  { "/limit/line-of-cells", "", '.', 3 * MIB, "", "1: The line is longer than the limit of 1 MiB" },
  { "/limit/zeros", "", '\0', 3 * MIB, "", "0: The file is not text, nor a picture" },
  { "/limit/json-long-line", OBJECT, ' ', 3 * MIB, "}", "" },
  { "/limit/json-indented", "[", ' ', 3 * MIB, "\"" PUZZLE "\"]", "" },
  { "/limit/json", OBJECT, '\n', 64 * MIB, "}",
    "1: Larger than the limit of 64 MiB for JSON and XML" },
  { "/limit/json-array", "[", ' ', 64 * MIB, "]",
    "1: Larger than the limit of 64 MiB for JSON and XML" },
  { "/limit/json-nesting", "", '[', 100000, "", "1: Nesting is deeper than the limit of 64" },
  { "/limit/json-object-nesting", OBJECT ",\"a\":", '[', 64, "",
    "1: Nesting is deeper than the limit of 64" },
  { "/limit/json-values", OBJECT ",\"a\":[", ',', 5000000, "]}",
    "1: A JSON object has more than the limit of 4 million values" },
  { "/limit/xml-long-line", "<opensudoku>", ' ', 3 * MIB, "<game data='" PUZZLE "'/></opensudoku>",
    "" },
  { "/limit/xml", "<opensudoku>", '\n', 64 * MIB, "</opensudoku>",
    "0: Larger than the limit of 64 MiB for JSON and XML" },
};

static void
test_limit (gconstpointer data)
{
  const Limit *limit = data;
  g_autoptr (GString) text = g_string_new (limit->start);

  g_string_set_size (text, text->len + limit->n_fillers);
  memset (text->str + strlen (limit->start), limit->filler, limit->n_fillers);
  g_string_append (text, limit->end);

  g_autoptr (TestReading) reading = test_read (text->str, (gssize) text->len);

  g_assert_cmpstr (reading->errors->str, ==, limit->errors);
  g_assert_cmpuint (reading->puzzles->len, ==, limit->errors[0] == '\0');
}

static void
test_xml_nesting (void)
{
  g_autoptr (GString) text = g_string_new ("<opensudoku>");

  for (int i = 0; i < NONET_MAX_NESTING; i++)
    g_string_append (text, "<a>");

  g_autoptr (TestReading) reading = test_read (text->str, -1);

  g_assert_cmpstr (reading->errors->str, ==, "1: Nesting is deeper than the limit of 64");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reader/pipe", test_pipe);
  g_test_add_func ("/reader/failing-stream", test_failing_stream);
  g_test_add_func ("/reader/encodings", test_encodings);
  g_test_add_func ("/limit/xml-nesting", test_xml_nesting);
  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++)
    g_test_add_data_func (limits[i].path, &limits[i], test_limit);
  return g_test_run ();
}
