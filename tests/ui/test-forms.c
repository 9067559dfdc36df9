/* The forms for exporting and generating. */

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
  test_turn_to ("• Nonet");
  g_assert_cmpstr (test_titles (), ==, "puzzle.sdk|• Nonet");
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

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  TEST_ADD_TABLE (pictures, check_picture);
  test_add ("/export/a-text-format-says-what-it-drops", test_a_text_format_says_what_it_drops);
  test_add ("/export/unwritable", test_unwritable);
  test_add ("/generate/several-make-a-collection-in-a-new-window",
            test_several_make_a_collection_in_a_new_window);
  return g_test_run ();
}
