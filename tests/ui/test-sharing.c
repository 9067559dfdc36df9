/* Marks and time on their way out of the window and back: files, links and pictures. */

#include "nonet-checkpoint.h"
#include "test-widgets.h"

#define LINK "https://www.sudokuwiki.org/sudoku.htm?bd="

static NonetDocument *
get_document (void)
{
  return nonet_editor_get_document (test_editor ());
}

static GdkClipboard *
get_clipboard (void)
{
  return gtk_widget_get_clipboard (GTK_WIDGET (test_window ()));
}

/* Gives the puzzle in view an entry, a note and every kind of mark. */
static NonetPuzzle
mark_up (void)
{
  NonetPuzzle puzzle = *nonet_editor_get_puzzle (test_editor ());

  nonet_puzzle_toggle_note (&puzzle, 3, 2);
  nonet_puzzle_set_note_colour (&puzzle, 3, 2, 5);
  nonet_puzzle_mark_checkpoint (&puzzle);
  nonet_puzzle_set_entry (&puzzle, 2, 1);
  puzzle.corners[4] = nonet_digit_bit (1) | nonet_digit_bit (3);
  puzzle.colours[0] = nonet_digit_bit (4);
  nonet_board_commit (nonet_editor_get_board (test_editor ()), &puzzle);
  return puzzle;
}

static void
spend_an_hour_and_three_hints (void)
{
  nonet_slot_carry_on (nonet_document_get_slot (get_document ()),
                       (NonetTally){ G_TIME_SPAN_HOUR, 3 });
}

static void
assert_shows_game (const NonetPuzzle *puzzle)
{
  EXPECT_TRUE (nonet_puzzle_equal (nonet_editor_get_puzzle (test_editor ()), puzzle));
  g_assert_cmpint (nonet_document_get_game (get_document ())->time, >=, G_TIME_SPAN_HOUR);
  g_assert_cmpuint (nonet_document_get_game (get_document ())->n_hints, ==, 3);
}

static const char *
copy_as (const char *format)
{
  g_auto (GValue) value = G_VALUE_INIT;

  g_action_group_activate_action (G_ACTION_GROUP (test_window ()), "copy-as",
                                  g_variant_new_string (format));
  g_assert_true (gdk_content_provider_get_value (gdk_clipboard_get_content (get_clipboard ()),
                                                 g_value_init (&value, G_TYPE_STRING), NULL));
  return test_keep (g_value_get_string (&value));
}

static void
test_sdk_gives_way_to_ipuz (void)
{
  test_start_solving (PUZZLE);
  spend_an_hour_and_three_hints ();

  NonetPuzzle puzzle = mark_up ();

  test_keys ("<Control>s");
  test_find_text ("(?s)Corner marks.*colours.*notes.*Checkpoints.*\\.ipuz");

  /* A name without a suffix gets the format that was suggested. */
  test_choose ("kept");
  test_answer ("Save As…");
  EXPECT (test_titles (), "kept");
  g_assert_nonnull (strstr (test_read ("kept"), "ipuz.org"));
  g_assert_cmpstr (test_read ("puzzle.sdk"), ==, test_rows (PUZZLE));

  /* With other content, the library cannot know it and stand in for the file. */
  g_autofree char *text = g_strconcat (test_read ("kept"), "\n", NULL);

  test_write ("sent.ipuz", text);
  test_open ("sent.ipuz");
  test_turn_to ("sent.ipuz");
  assert_shows_game (&puzzle);
}

static void
test_time_alone_is_no_question (void)
{
  test_start_solving (PUZZLE);
  spend_an_hour_and_three_hints ();
  test_keys ("Right Right 1 <Control>s");
  EXPECT (test_titles (), "puzzle.sdk");
  g_assert_nonnull (strstr (test_read ("puzzle.sdk"), "[State]"));
}

static void
test_copied_game_pastes_whole (void)
{
  test_start_solving (PUZZLE);
  spend_an_hour_and_three_hints ();

  NonetPuzzle puzzle = mark_up ();
  const char *text = copy_as ("ipuz");

  test_find_text ("Puzzle copied");
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "new-window",
                                  NULL);
  test_turn_to ("Nonet");
  test_paste (text);
  assert_shows_game (&puzzle);
}

static void
test_link (void)
{
  test_start_solving (PUZZLE);
  g_assert_cmpuint (strlen (copy_as ("sudokuwiki")), ==, strlen (LINK) + NONET_N_CELLS);
  mark_up ();
  g_assert_true (g_str_has_prefix (copy_as ("sudokuwiki"), LINK "S9B08060a0k"));
}

static void
test_copy_names_what_it_leaves_out (gconstpointer data)
{
  const char *const *row = data;

  test_start_solving (PUZZLE);
  mark_up ();
  copy_as (row[0]);
  test_find_text (row[1]);
}

static void
take_texture (GObject *clipboard, GAsyncResult *result, gpointer texture)
{
  *(GdkTexture **) texture =
      gdk_clipboard_read_texture_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

static void
test_picture_shows_the_position (void)
{
  g_autoptr (GdkTexture) texture = NULL;

  test_start_solving (PUZZLE);
  test_keys ("Right Right 1");
  test_activate ("copy-picture");
  test_find_text ("Picture copied");
  gdk_clipboard_read_texture_async (get_clipboard (), NULL, take_texture, &texture);
  EXPECT_TRUE (texture != NULL);
  g_assert_true (gdk_texture_save_to_png (texture, test_path ("copy.png")));

  g_autofree char *command = g_strdup_printf ("%s check --json copy.png", g_getenv ("NONET_CLI"));
  const char *answer = test_run (command);

  g_assert_true (g_regex_match_simple ("\"givens\":\"861|\"entries\":\"\\.\\.1", answer, 0, 0));
  g_assert_nonnull (strstr (answer, &PUZZLE[3]));
}

int
main (int argc, char **argv)
{
  static const char *const messages[][2] = {
    { "line", "^Copied without your progress$" },
    { "ss", "^Copied without notes or marks$" },
    { "sdx", "^Copied without marks or one-digit notes$" },
    { "pencilmarks", "^Copied with entries as clues and no marks$" },
    { "sudokuwiki", "^Copied without marks$" },
  };

  test_init (&argc, &argv);
  test_add ("/sharing/sdk-gives-way-to-ipuz", test_sdk_gives_way_to_ipuz);
  test_add ("/sharing/time-alone-is-no-question", test_time_alone_is_no_question);
  test_add ("/sharing/copied-game-pastes-whole", test_copied_game_pastes_whole);
  test_add ("/sharing/link", test_link);
  test_add ("/sharing/picture-shows-the-position", test_picture_shows_the_position);
  for (gsize i = 0; i < G_N_ELEMENTS (messages); i++)
    {
      g_autofree char *path = g_strconcat ("/sharing/copy-as/", messages[i][0], NULL);

      test_add_data (path, messages[i], test_copy_names_what_it_leaves_out);
    }
  return g_test_run ();
}
