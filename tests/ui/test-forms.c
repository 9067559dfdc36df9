/* The forms for exporting, generating and booklets. */

#include "nonet-exporter.h"
#include "test-widgets.h"

#include <fnmatch.h>
#include <unistd.h>

/* Places in the list of formats. */
enum
{
  SVG = 1,
  PNG = 2,
  LINE = 3,
};

static void
start_with_progress (void)
{
  g_autofree char *text = g_strconcat ("#D <b>Tom & %s\n", test_rows (PUZZLE), NULL);

  test_start_with ("puzzle.sdk", text);
  EXPECT (test_mode (), "Solve");
  test_keys ("Right Right 1");
}

static void
turn_off (const char *name)
{
  gtk_switch_set_active (GTK_SWITCH (test_find (GTK_TYPE_SWITCH, name)), FALSE);
}

static void
export_to (const char *name)
{
  test_choose (name);
  test_answer ("Export…");
}

typedef struct
{
  const char *path;
  guint format;
  const char *name, *pattern;
} Picture;

static const Picture pictures[] = {
  { "/export/svg", SVG, "out.svg", "*<svg*" },
  { "/export/png", PNG, "out.png", "\x89PNG*" },
};

static void
check_picture (gconstpointer data)
{
  const Picture *c = data;
  g_autofree char *toast = g_strdup_printf ("^Exported “%s”$", c->name);

  test_start_solving (PUZZLE);
  test_activate ("export");
  test_pick ("^Format$", c->format);
  export_to (c->name);
  test_find_text (toast);
  g_assert_cmpint (fnmatch (c->pattern, test_read (c->name), 0), ==, 0);
}

static void
test_a_text_format_says_what_it_drops (void)
{
  start_with_progress ();
  test_activate ("export");
  test_pick ("^Format$", LINE);
  test_find_text ("^Entries will be left out.\nTitles will be left out.$");
  turn_off ("Include Entries");
  test_find_text ("^Titles will be left out.$");
  export_to ("out.txt");
  test_find_text ("^Exported “out.txt”$");
  g_assert_cmpstr (test_read ("out.txt"), ==, PUZZLE "\n");
}

static void
test_unwritable (void)
{
  start_with_progress ();
  g_assert_cmpint (symlink ("/dev/full", test_path ("<i> & %s.pdf")), ==, 0);
  test_activate ("export");
  export_to ("<i> & %s.pdf");
  test_find_text ("^Could Not Export “<i> & %s.pdf”$");
  test_find_text ("No space left on device");
  test_answer ("Close");
  g_assert_cmpstr (test_describe ("r1c3"), ==, "Entry 1");
}

static gboolean
is_symmetric (const char *line)
{
  for (int i = 0; i < NONET_N_CELLS; i++)
    if ((strchr (".0", line[i]) == NULL) != (strchr (".0", line[NONET_N_CELLS - 1 - i]) == NULL))
      return FALSE;
  return TRUE;
}

static void
test_several_make_a_collection_in_a_new_window (void)
{
  g_autoptr (GHashTable) puzzles = g_hash_table_new (g_str_hash, g_str_equal);
  int n_symmetric = 0;

  test_start_solving (PUZZLE);
  test_menu ("Main Menu", 'g');
  turn_off ("Symmetric");

  GtkEditable *number = GTK_EDITABLE (test_find (GTK_TYPE_SPIN_BUTTON, "Number of Puzzles"));

  gtk_editable_set_text (number, "4");
  g_signal_emit_by_name (gtk_editable_get_delegate (number), "activate");
  test_turn_to ("Nonet");
  g_assert_cmpstr (test_titles (), ==, "Nonet|puzzle.sdk");
  test_choose ("sheet.sdm");
  test_activate ("save-as");
  test_turn_to ("sheet.sdm");

  g_auto (GStrv) lines = g_strsplit (test_read ("sheet.sdm"), "\n", 0);

  for (char **line = lines; *line != NULL && **line != '\0'; line++)
    {
      g_hash_table_add (puzzles, *line);
      n_symmetric += is_symmetric (*line);
    }
  g_assert_cmpuint (g_hash_table_size (puzzles), ==, 4);
  g_assert_cmpint (n_symmetric, <, 4);
}

static GtkEditable *
find_field (GType type, const char *name)
{
  return GTK_EDITABLE (test_find (type, name));
}

static gboolean
is_on (const char *name)
{
  return gtk_switch_get_active (GTK_SWITCH (test_find (GTK_TYPE_SWITCH, name)));
}

static void
enter_count (const char *level, const char *text)
{
  GtkEditable *number = find_field (GTK_TYPE_SPIN_BUTTON, level);

  gtk_editable_set_text (number, text);
  gtk_spin_button_update (GTK_SPIN_BUTTON (number));
}

static const char *
export_pdf (void)
{
  export_to ("out.pdf");
  test_find_text ("^Exported “out.pdf”$");
  return test_run ("pdftotext -raw out.pdf -");
}

static void
test_booklet_rows_show_where_they_apply (void)
{
  test_start_solving (PUZZLE);
  test_activate ("export");
  gtk_switch_set_active (GTK_SWITCH (test_find (GTK_TYPE_SWITCH, "Answer Pages")), TRUE);
  test_pick ("^Format$", LINE);
  EXPECT_TRUE (!test_shows ("Heading|Show Levels|Answer Pages"));
  test_pick ("^Format$", PNG);
  test_find (GTK_TYPE_SWITCH, "Show Levels");
  g_assert_false (test_shows ("Answer Pages|picture holds"));
  test_pick ("^Format$", 0);
  g_assert_nonnull (strstr (export_pdf (), "\fAnswers"));
}

static void
export_selection (void)
{
  const NonetRecord records[] = { { { nonet_grid_from_string (REVERSED) }, "Tuesday" },
                                  { { nonet_grid_from_string (PUZZLE) } } };
  NonetContents *contents = g_new0 (NonetContents, 1);

  contents->collection = nonet_collection_new_from_records (records, G_N_ELEMENTS (records));
  nonet_exporting_start_with (NONET_SHELL (test_window ()), contents);
}

static void
test_a_selection_leaves_its_list_in_view (void)
{
  GtkWidget *list = gtk_button_new_with_label ("List");

  test_start_solving (PUZZLE);
  nonet_shell_set_page (NONET_SHELL (test_window ()), list);
  gtk_widget_grab_focus (list);
  export_selection ();
  gtk_editable_set_text (find_field (GTK_TYPE_ENTRY, "Heading"), "Week 1");
  g_assert_false (test_shows ("This puzzle|All 2"));
  g_assert_cmpint (fnmatch ("Week 1\n1. Tuesday *Puzzle 2 *Answers*1. Tuesday *", export_pdf (), 0),
                   ==, 0);
  g_assert_true (nonet_shell_get_page (NONET_SHELL (test_window ())) == list);
  EXPECT_TRUE (gtk_widget_is_focus (list));
}

static void
test_a_selection_spares_the_open_file (void)
{
  test_start_with ("own.txt", PUZZLE);
  export_selection ();
  test_pick ("^Format$", LINE);
  export_to ("own.txt");
  test_find_text ("^This is the file that is open");
  test_answer ("Close");
  g_assert_cmpstr (test_read ("own.txt"), ==, PUZZLE);
}

static void
test_booklet_limits (void)
{
  test_start ();
  test_activate ("booklet");

  GtkEditable *easy = find_field (GTK_TYPE_SPIN_BUTTON, "Easy");

  gtk_editable_set_text (easy, "5000");
  g_signal_emit_by_name (gtk_editable_get_delegate (easy), "activate");
  test_find_text ("^A new booklet holds at most 500 puzzles.$");
  enter_count ("Easy", "0");
  enter_count ("Medium", "0");
  enter_count ("Hard", "0");
  test_find_text ("^Choose at least one puzzle.$");
  g_assert_false (gtk_widget_get_sensitive (test_find (GTK_TYPE_BUTTON, "Create")));
  enter_count ("Expert", "1");
  test_find_text ("^1 puzzle on 2 pages$");
  test_answer ("Cancel");
}

static void
test_a_booklet_can_be_made_again (void)
{
  test_start ();
  test_activate ("booklet");
  gtk_editable_set_text (find_field (GTK_TYPE_ENTRY, "Heading"), "Class 4B");
  enter_count ("Hard", "0");
  test_pick ("Puzzles per Page", 1);
  test_choose ("first.pdf");
  test_answer ("Create");
  test_find_text ("^Exported “first.pdf”$");
  g_assert_cmpuint (nonet_document_get_n_puzzles (nonet_editor_get_document (test_editor ())), ==,
                    8);

  test_activate ("export");
  g_assert_cmpstr (export_pdf (), ==, test_run ("pdftotext -raw first.pdf -"));

  /* Other puzzles in the same window start afresh. */
  nonet_document_replace (nonet_editor_get_document (test_editor ()),
                          nonet_contents_new (&(NonetPuzzle){ 0 }, 1));
  test_activate ("export");
  g_assert_false (is_on ("Answer Pages"));
  test_answer ("Cancel");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  TEST_ADD_TABLE (pictures, check_picture);
  test_add ("/export/a-text-format-says-what-it-drops", test_a_text_format_says_what_it_drops);
  test_add ("/export/unwritable", test_unwritable);
  test_add ("/generate/several-make-a-collection-in-a-new-window",
            test_several_make_a_collection_in_a_new_window);
  test_add ("/booklet/rows-show-where-they-apply", test_booklet_rows_show_where_they_apply);
  test_add ("/booklet/a-selection-leaves-its-list-in-view",
            test_a_selection_leaves_its_list_in_view);
  test_add ("/booklet/a-selection-spares-the-open-file", test_a_selection_spares_the_open_file);
  test_add ("/booklet/limits", test_booklet_limits);
  test_add ("/booklet/can-be-made-again", test_a_booklet_can_be_made_again);
  return g_test_run ();
}
