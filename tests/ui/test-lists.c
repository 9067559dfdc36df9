#include "test-widgets.h"

#include "nonet-list-row.h"
#include "nonet-progress.h"

#define EASY "...9.621.1.....7.9....756..5.4.2.1.821.....538.6.9.4.7..981....7.8.....1.217.4..."
#define THREE PUZZLE "\n" REVERSED "\n" EASY "\n"

static GtkWidget *
get_focus (void)
{
  return gtk_window_get_focus (test_window ());
}

/* Returns: the title of the row that has the focus. */
static const char *
get_focused_title (void)
{
  g_auto (GStrv) parts =
      g_strsplit (NONET_IS_LIST_ROW (get_focus ()) ? test_name (get_focus ()) : "none", " · ", 2);

  return test_keep (parts[0]);
}

static GtkWidget *
find_row (const char *pattern)
{
  return test_find (NONET_TYPE_LIST_ROW, pattern);
}

static gboolean
is_in_sight (GtkWidget *row)
{
  GtkWidget *view = gtk_widget_get_parent (row);
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (row, view, &bounds) && bounds.size.height > 0 &&
         bounds.origin.y >= -1 &&
         bounds.origin.y + bounds.size.height <= gtk_widget_get_height (view) + 1;
}

static void
start_list (const char *text)
{
  test_start_with ("list.sdm", text);
  EXPECT (test_mode (), "Solve");
  test_keys ("Right Right 1 <Control>g");
  test_wait_for_frame ();
}

static const char *
repeat_puzzle (int count)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    g_string_append (text, PUZZLE "\n");
  return test_keep (text->str);
}

static void
rename_to (const char *title)
{
  test_keys ("F2");

  GtkWidget *entry = test_find (GTK_TYPE_ENTRY, "^Title$");

  gtk_editable_set_text (GTK_EDITABLE (entry), title);
  g_signal_emit_by_name (entry, "activate");
  EXPECT (get_focused_title (), title);
}

static void
test_keys_spare_the_grid (void)
{
  start_list (THREE);
  find_row ("^Puzzle 1 · In progress, 1% · (Easy|Medium|Hard|Expert) · Today");
  test_keys ("<Control>z <Control>e <Control>h Page_Down");
  g_assert_cmpstr (get_focused_title (), ==, "Puzzle 3");
  gtk_window_set_focus (test_window (), NULL);
  test_keys ("<Control>z Page_Down");
  test_paste (EASY);
  test_find_text ("^1 found$");
  find_row ("^Puzzle 3 · Not started · Easy$");
  test_keys ("<Alt>Left");
  EXPECT (test_mode (), "Solve");
  g_assert_cmpstr (test_clues (), ==, PUZZLE);
  g_assert_cmpstr (test_entries (), ==, test_padded ("..1"));
  g_assert_false (test_shows ("^Dismiss$"));
  test_keys ("<Control>z");
  g_assert_cmpstr (test_entries (), ==, test_padded (""));
}

static void
test_arranging (void)
{
  start_list (THREE);
  rename_to ("<b>Mine</b>");
  test_keys ("<Alt>Down");
  find_row ("^<b>Mine</b> · In progress.* · Puzzle 2$");
  EXPECT (get_focused_title (), "<b>Mine</b>");

  test_keys ("Delete");
  find_row ("^Puzzle 2 · Not started · Easy$");
  EXPECT (get_focused_title (), "Puzzle 2");
  test_answer ("Undo");
  find_row ("^<b>Mine</b> · In progress.* · Puzzle 2$");

  test_keys ("<Control>a Delete");
  test_find_text ("^A collection keeps at least one puzzle$");
  test_press ("Restart");
  find_row ("^<b>Mine</b> · Not started");
  test_keys ("<Control>z");
  find_row ("^<b>Mine</b> · In progress");
  test_keys ("Home Down Return");
  test_find_text ("^Puzzle 2 of 3 · <b>Mine</b>$");
  g_assert_cmpstr (test_entries (), ==, test_padded ("..1"));
}

static void
test_change_keeps_the_place (void)
{
  start_list (repeat_puzzle (500));
  test_keys ("End Page_Up Page_Up Down");
  test_wait_for_frame ();
  g_assert_true (is_in_sight (get_focus ()));

  graphene_rect_t before = test_bounds (get_focus ());

  rename_to ("Here");
  test_keys ("Delete");
  test_find_text ("^499 puzzles$");
  test_wait_for_frame ();
  g_assert_cmpfloat (test_bounds (get_focus ()).origin.y, ==, before.origin.y);
  g_assert_cmpint (test_count (NONET_TYPE_LIST_ROW, ""), <, 20);
}

static void
test_searching_and_filtering (void)
{
  start_list (THREE);
  test_type ("q");
  test_find_text ("^No Puzzles Found$");
  test_answer ("Show All");
  test_find_text ("^3 puzzles$");

  gtk_widget_activate_action (test_find (GTK_TYPE_MENU_BUTTON, "^Filter by State"), "filter.state",
                              "i", NONET_STATE_NOT_STARTED);
  test_find (GTK_TYPE_MENU_BUTTON, "^Filter by State: Not started$");
  test_find_text ("^2 found$");
  EXPECT (get_focused_title (), "Puzzle 2");
  test_keys ("Down Return");
  EXPECT (test_clues (), EASY);
}

static void
test_adding (void)
{
  start_list (THREE);
  test_write ("more.sdm", EASY "\n" EASY "1\n" EASY "\n");
  test_choose ("more.sdm");
  test_menu ("^Add Puzzles$", 'f');
  test_find_text ("^Line 2: ");
  test_answer ("Close");
  test_find_text ("^5 puzzles$");

  test_write ("too-many.sdm", repeat_puzzle (NONET_SHELF_MAX_ADDED + 1));
  test_choose ("too-many.sdm");
  test_menu ("^Add Puzzles$", 'f');
  test_find_text ("^These are 10001 puzzles, and the limit is 10000 at a time.$");
  test_answer ("Close");

  test_choose ("missing.sdm");
  test_menu ("^Add Puzzles$", 'f');
  test_find_text ("^Could Not Add “missing.sdm”$");
  test_answer ("Close");

  test_menu ("^Add Puzzles$", 'e');
  test_find_text ("^Puzzle 6 of 6$");
  g_assert_cmpstr (test_clues (), ==, test_padded (""));
}

static void
test_exporting_a_selection (void)
{
  start_list (THREE);
  test_keys ("End <Shift>Up");
  test_find_text ("^2 selected$");
  test_choose ("two.pdf");
  test_press ("Export…");
  test_find (GTK_TYPE_BUTTON, "^Cancel$");
  test_answer ("Export…");
  EXPECT_TRUE (test_read ("two.pdf") != NULL);
  g_assert_nonnull (strstr (test_run ("pdftotext two.pdf -"), "Puzzle 2"));
  g_assert_null (strstr (test_run ("pdftotext two.pdf -"), "Puzzle 3"));
  test_find_text ("^2 selected$");
}

static void
test_my_puzzles (void)
{
  test_start ();
  test_keys ("<Control>l");
  test_find_text ("^No Puzzles Yet$");
  test_write ("three.sdm", THREE);
  test_choose ("three.sdm");
  test_menu ("^Add Puzzles$", 'f');
  test_find_text ("^3 puzzles$");
  find_row ("^Sudoku with 34 Clues");
  EXPECT (get_focused_title (), "Sudoku with 27 Clues");
  test_keys ("End");
  EXPECT (get_focused_title (), "Sudoku with 34 Clues");
  rename_to ("Last");
  test_keys ("Delete");
  test_find_text ("^2 puzzles$");
  test_keys ("<Control>z");
  test_find_text ("^3 puzzles$");
  find_row ("^Last");
  test_keys ("End");
  EXPECT (get_focused_title (), "Last");
  test_keys ("Return");
  EXPECT_TRUE (!test_shows ("^My Puzzles$"));
  EXPECT (test_clues (), EASY);
  test_keys ("<Control>l");
  find_row ("^Last · Not started · Easy · Today");

  test_menu ("^Add Puzzles$", 'e');
  EXPECT (test_clues (), test_padded (""));
  test_type ("123");
  test_keys ("<Control>l");
  EXPECT (get_focused_title (), "Sudoku with 3 Clues");
  test_menu ("^Add Puzzles$", 'e');
  EXPECT (test_clues (), test_padded (""));
  /* Enter comes before the rows do. */
  test_keys ("<Control>l Return");
  EXPECT_TRUE (!test_shows ("^My Puzzles$"));
  EXPECT (test_clues (), test_padded ("123"));
}

static void
test_keeping_from_a_collection (void)
{
  start_list (THREE);
  test_keys ("End space");
  test_menu ("^Selection Menu$", 'a');
  test_find_text ("^1 puzzle added to My Puzzles$");
  test_keys ("<Control>l");
  find_row ("^Sudoku with 34 Clues · Not started · Easy");
  find_row ("^list.sdm.* · In progress");
}

static void
wait_for_cancel (NonetJob *job, gpointer has_stopped)
{
  while (!g_cancellable_is_cancelled (nonet_job_get_cancellable (job)))
    g_usleep (1000);
}

static void
set_true (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
test_progress_shows_on_the_page (void)
{
  gboolean has_stopped = FALSE;

  start_list (THREE);
  nonet_run_with_progress (NONET_SHELL (test_window ()), "<Waiting>", wait_for_cancel, NULL,
                           &has_stopped, set_true);
  test_find_text ("^<Waiting>$");
  test_answer ("Cancel");
  EXPECT_TRUE (has_stopped);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/list/keys-spare-the-grid", test_keys_spare_the_grid);
  test_add ("/list/arranging", test_arranging);
  test_add ("/list/change-keeps-the-place", test_change_keeps_the_place);
  test_add ("/list/searching-and-filtering", test_searching_and_filtering);
  test_add ("/list/adding", test_adding);
  test_add ("/list/exporting-a-selection", test_exporting_a_selection);
  test_add ("/list/my-puzzles", test_my_puzzles);
  test_add ("/list/keeping-from-a-collection", test_keeping_from_a_collection);
  test_add ("/list/progress-shows-on-the-page", test_progress_shows_on_the_page);
  return g_test_run ();
}
