/* A booklet whose puzzles are under review. */

#include "nonet-review-card.h"
#include "nonet-pad.h"
#include "test-widgets.h"

#include <glib/gstdio.h>

/* With several solutions, these need a look however well they are read. */
#define SECOND "69...7..4.2.9.86....3.......46.2..5.....5.....5..7.82.......3...................."
#define THIRD "86...4..9.9.6.75....3.......28.7..5.....5.....5..2.64.......3...................."

static void
print_and_open (const char *puzzles)
{
  g_autofree char *cli = g_shell_quote (g_getenv ("NONET_CLI"));
  g_autofree char *print =
      g_strconcat (cli, " convert --to pdf --per-page 2 -o week.pdf week.txt", NULL);

  test_write ("week.txt", puzzles);
  test_run (print);
  test_open ("week.pdf");
  test_turn_to ("week.pdf");
}

static void
open_booklet (void)
{
  print_and_open (PUZZLE "\n" SECOND "\n" THIRD "\n");
  test_find_text ("^3 puzzles read$");
}

static void
test_corners_are_placed_on_the_page (void)
{
  open_booklet ();
  test_activate ("next-unchecked");
  test_go_to ("r9c9");
  test_keys ("1");
  g_assert_cmpstr (test_clues (), !=, SECOND);

  test_activate ("adjust-corners");
  test_activate ("adjust-corners");
  test_answer ("Read");
  EXPECT (test_clues (), SECOND);
  test_find (GTK_TYPE_BUTTON, "^2 Puzzles to Check$");
  test_activate ("undo");
  g_assert_cmpstr (test_clues () + 80, ==, "1");
  test_activate ("next-unchecked");
  g_assert_cmpstr (test_clues (), ==, THIRD);
}

static void
test_corners_need_the_file (void)
{
  open_booklet ();
  test_activate ("next-unchecked");
  g_assert_cmpint (g_remove (test_path ("week.pdf")), ==, 0);
  test_activate ("adjust-corners");
  test_find_text ("^“week.pdf” has been moved, changed or deleted");
  test_answer ("Close");
  g_assert_cmpstr (test_clues (), ==, SECOND);
}

static void
paste (const GValue *value)
{
  gdk_clipboard_set_value (gtk_widget_get_clipboard (GTK_WIDGET (test_window ())), value);
  test_activate ("paste");
}

static void
drop (const GValue *value)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (test_window ()));
  gboolean is_taken = FALSE;

  for (guint i = 0; !is_taken && i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", value, 0.0, 0.0, &is_taken);
    }
  g_assert_true (is_taken);
}

typedef struct
{
  void (*deliver) (const GValue *value);
  gboolean is_picture;
} Arrival;

static void
check_arrival (gconstpointer data)
{
  const Arrival *arrival = data;
  g_auto (GValue) value = G_VALUE_INIT;
  g_autofree char *cli = g_shell_quote (g_getenv ("NONET_CLI"));
  g_autofree char *export = g_strconcat (cli, " convert --to png -o other.png other.txt", NULL);
  g_autoptr (GFile) picture = g_file_new_for_path (test_path ("other.png"));

  open_booklet ();
  test_write ("other.txt", REVERSED);
  test_run (export);
  if (arrival->is_picture)
    g_value_set_boxed (g_value_init (&value, GDK_TYPE_FILE_LIST), &(GSList){ picture });
  else
    g_value_set_string (g_value_init (&value, G_TYPE_STRING), REVERSED);
  arrival->deliver (&value);
  EXPECT (test_titles (), "Nonet|week.pdf");
  g_assert_cmpstr (test_clues (), ==, PUZZLE);
  test_turn_to ("Nonet");
  g_assert_cmpstr (test_clues (), ==, REVERSED);
}

static void
test_saving_tells_of_the_unchecked (void)
{
  open_booklet ();
  test_choose ("week.jsonl");
  test_activate ("save");
  test_find_text ("^2 unchecked puzzles$");
  test_find_text ("^Saved “week.jsonl”$");
  g_assert_nonnull (strstr (test_read ("week.jsonl"), THIRD));
  test_answer ("Review");
  g_assert_cmpstr (test_clues (), ==, SECOND);
}

static void
export_as (const char *name)
{
  test_choose (name);
  test_find (GTK_TYPE_BUTTON, "^Cancel$");
  test_answer ("Export…");
  test_find_text (name);
}

static void
test_exporting_tells_until_all_are_accepted (void)
{
  open_booklet ();
  test_activate ("export");
  export_as ("first.pdf");
  test_find_text ("^Exported “first.pdf”$");
  test_find_text ("^2 unchecked puzzles$");
  test_answer ("Review");
  test_activate ("accept-picture");
  test_activate ("next-unchecked");
  test_activate ("accept-picture");

  test_activate ("export");
  export_as ("second.pdf");
  g_assert_false (test_shows ("unchecked puzzle"));
}

/* The last row of either list is the third puzzle. */
static void
check_a_selection (gconstpointer key)
{
  open_booklet ();
  test_keys (key);
  test_find_text ("Page 2, puzzle 1");
  test_keys ("End <Control>space");
  test_find_text ("^1 selected$");
  test_press ("Export…");
  export_as ("one.pdf");
  test_find_text ("^1 unchecked puzzle$");
  test_answer ("Review");
  EXPECT (test_clues (), THIRD);
}

static void
assert_whole_and_clear (const char *pattern)
{
  GtkWidget *label = test_find_text (pattern);
  GtkWidget *toast = label;

  test_wait_for_frame ();
  while (!g_str_equal (gtk_widget_get_css_name (toast), "toast"))
    toast = gtk_widget_get_parent (toast);

  graphene_rect_t text = test_bounds (label), pill = test_bounds (toast);
  graphene_rect_t card = test_bounds (test_find (NONET_TYPE_REVIEW_CARD, ""));
  graphene_rect_t pad = test_bounds (test_find (NONET_TYPE_PAD, ""));

  g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (label))));
  g_assert_true (graphene_rect_contains_rect (&pill, &text));
  g_assert_false (graphene_rect_intersection (&pill, &card, NULL));
  g_assert_false (graphene_rect_intersection (&pill, &pad, NULL));
}

/* The first toast is up before the window narrows, and before the review is in view. */
static void
test_toasts_in_a_narrow_window (void)
{
  g_autofree char *cli = g_shell_quote (g_getenv ("NONET_CLI"));
  g_autofree char *solve = g_strconcat (cli, " solve one.txt", NULL);

  test_write ("one.txt", PUZZLE "\n");

  g_autofree char *puzzles =
      g_strconcat (PUZZLE "\n" SECOND "\n" THIRD "\n" REVERSED "\n", test_run (solve), NULL);

  print_and_open (puzzles);
  test_find_text ("left out$");
  test_resize (360, 600);
  test_activate ("next-unchecked");
  assert_whole_and_clear ("^1 answer on page 3 was left out$");

  test_choose ("week.jsonl");
  test_activate ("save");
  assert_whole_and_clear ("^2 unchecked puzzles$");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/booklets/corners", test_corners_are_placed_on_the_page);
  test_add ("/booklets/corners-need-the-file", test_corners_need_the_file);
  test_add_data ("/booklets/paste/picture", &(Arrival){ paste, TRUE }, check_arrival);
  test_add_data ("/booklets/paste/text", &(Arrival){ paste, FALSE }, check_arrival);
  test_add_data ("/booklets/drop/picture", &(Arrival){ drop, TRUE }, check_arrival);
  test_add_data ("/booklets/drop/text", &(Arrival){ drop, FALSE }, check_arrival);
  test_add ("/booklets/saving", test_saving_tells_of_the_unchecked);
  test_add ("/booklets/exporting", test_exporting_tells_until_all_are_accepted);
  test_add_data ("/booklets/selection/collection", "<Control>g", check_a_selection);
  test_add_data ("/booklets/selection/my-puzzles", "<Control>l", check_a_selection);
  test_add ("/booklets/narrow-toasts", test_toasts_in_a_narrow_window);
  return g_test_run ();
}
