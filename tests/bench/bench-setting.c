/* From a key to its painted frame, with the setter's aids on and off in turn.
 * Usage: tests/ui/run bench-setting [ROUNDS] */

#include "test-widgets.h"

#define KEYS_A_ROUND 10
#define FRAME_MS (1000.0 / 60)

/* Long enough for the frame clock to rest, and too short for the slow answers, so that a key finds
 * the worker busy. */
#define KEY_INTERVAL_MS 40

/* The first clue is typed and taken back, over and over. */
typedef struct
{
  const char *path, *clues;
} Case;

static const Case cases[] = {
  { "/one-clue", "5" },
  { "/slowest-possible-digits",
    "......6....1...52.52....1.........9..........7....8..6......3..4..76.95.........." },
  { "/few-solutions", PUZZLE },
  { "/slowest-verdict",
    "..2...8.95.....4...43....7.....2....3.5......2..5........7......7.9....8......6.7" },
  { "/no-solution",
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........." },
};

static guint64 n_rounds = 10;

static void
note_time (gint64 *time)
{
  *time = g_get_monotonic_time ();
}

static void
rest (void)
{
  gint64 woken = 0;

  g_timeout_add_once (KEY_INTERVAL_MS, (GSourceOnceFunc) note_time, &woken);
  EXPECT_TRUE (woken != 0);
}

/* Returns: milliseconds. */
static double
time_key (const char *key)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (test_window ()));
  gint64 pressed, painted = 0;

  rest ();

  gulong id = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (note_time), &painted);

  note_time (&pressed);
  g_assert_true (test_keys (key));
  EXPECT_TRUE (painted != 0);
  g_signal_handler_disconnect (clock, id);
  return (double) (painted - pressed) / G_TIME_SPAN_MILLISECOND;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  double first = *(const double *) a, second = *(const double *) b;

  return (first > second) - (first < second);
}

/* Returns: the median. */
static double
report (const char *name, GArray *times)
{
  const double *ms = (const double *) times->data;
  guint n_late = 0;

  g_array_sort (times, compare_times);
  for (guint i = 0; i < times->len; i++)
    n_late += ms[i] > FRAME_MS;
  g_test_message ("%-3s  median %4.1f ms, slowest %4.1f ms, %u of %u keys over a 60 Hz frame", name,
                  ms[times->len / 2], ms[times->len - 1], n_late, times->len);
  return ms[times->len / 2];
}

static void
time_round (const char *digit, GArray *times)
{
  test_wait_for_frame ();
  for (int i = 0; i < KEYS_A_ROUND; i++)
    {
      double ms = time_key (i % 2 == 0 ? digit : "BackSpace");

      g_array_append_val (times, ms);
    }
}

static void
measure (gconstpointer data)
{
  const Case *c = data;
  int cell = (int) strspn (c->clues, ".");
  const char digit[] = { c->clues[cell], '\0' };
  NonetPuzzle puzzle = { nonet_grid_from_string (c->clues) };
  g_autoptr (GArray) off = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) on = g_array_new (FALSE, FALSE, sizeof (double));

  puzzle.givens.cells[cell] = 0;
  test_start ();
  nonet_board_commit (nonet_editor_get_board (test_editor ()), &puzzle);
  nonet_editor_set_cursor (test_editor (), cell);
  for (guint64 round = 0; round < n_rounds; round++)
    {
      time_round (digit, off);
      test_activate ("setting-aids");
      time_round (digit, on);
      test_activate ("close-panel");
    }

  double without = report ("off", off), with = report ("on", on);

  g_test_message ("on ÷ off %.2f, on ÷ frame %.2f (target: under 1)", with / without,
                  with / FRAME_MS);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  if (argc > 1 && !g_ascii_string_to_unsigned (argv[1], 10, 1, G_MAXINT, &n_rounds, NULL))
    g_error ("Usage: bench-setting [ROUNDS]");
  TEST_ADD_TABLE (cases, measure);
  return g_test_run ();
}
