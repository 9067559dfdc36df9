/* A file that is opened again is as it was left, whatever has become of it. */

#include "nonet-document-shelf.h"
#include "nonet-save.h"
#include "test-keeping.h"

#define A PUZZLE "\n"
#define B OTHER "\n"
#define C THIRD "\n"

/* Leaves a 1 in r1c3 of the last puzzle of @file. */
static void
play_and_close (GFile *file)
{
  g_autoptr (Seat) seat = seat_new (NULL);

  seat_open_file (seat, file);
  nonet_document_go_to (seat->document, nonet_document_get_n_puzzles (seat->document) - 1);
  test_document_enter (seat->document, 2, 1);
}

static NonetSave *
start_save (Seat *seat, GFile *file)
{
  const NonetTarget target = { file, nonet_format_get (NONET_FORMAT_OPENSUDOKU), .losses = ~0 };
  NonetSave *save = nonet_save_new (nonet_document_get_contents (seat->document), &target);

  nonet_save_run (save, NULL);
  g_assert_cmpint (save->outcome, ==, NONET_SAVE_DONE);
  return save;
}

static void
finish_save (Seat *seat, NonetSave *save)
{
  nonet_document_mark_saved (seat->document, save->contents, g_steal_pointer (&save->saved));
  nonet_save_free (save);
}

typedef struct
{
  const char *path, *before, *after;
  NonetRecallState state;
  int index; /* of the puzzle with the entry, or -1 */
  const char *kept;
} Case;

static const Case cases[] = {
  { "/recall/file/same", A B, A B, NONET_RECALL_WHOLE, 1, "B1@set.sdm" },
  { "/recall/file/grown", A B, A B C, NONET_RECALL_WHOLE, 1, "B1@set.sdm" },
  { "/recall/file/reordered", A B, B C A, NONET_RECALL_WHOLE, 0, "B1@set.sdm" },
  { "/recall/file/shrunk", A B, A, NONET_RECALL_FILE_CHANGED, -1, "B1" },
  { "/recall/file/another-puzzle", B, A, NONET_RECALL_FILE_CHANGED, -1, "B1" },
};

static void
check_changed_file (gconstpointer data)
{
  const Case *c = data;
  g_autoptr (GFile) file = test_file_new ("set.sdm", c->before);

  play_and_close (file);
  g_object_unref (test_file_new ("set.sdm", c->after));
  for (int launch = 0; launch < 2; launch++)
    {
      g_autoptr (Seat) seat = seat_new (NULL);

      g_assert_cmpint (seat_open_file (seat, file), ==,
                       launch == 0 ? c->state : NONET_RECALL_WHOLE);
      g_assert_cmpint (seat_get_entry (seat, 2) == 1 ? (int) seat_get_index (seat) : -1, ==,
                       c->index);
      g_assert_cmpint (
          nonet_contents_file_has_changed (nonet_document_get_contents (seat->document)), ==,
          c->index >= 0 && !g_str_equal (c->before, c->after));
      g_assert_cmpstr (test_kept (seat->library), ==, c->kept);
    }
}

static void
test_place_alone_is_kept (void)
{
  g_autoptr (GFile) file = test_file_new ("set.sdm", A B C);
  Seat *seat = seat_new (NULL);

  seat_open_file (seat, file);
  nonet_document_go_to (seat->document, 2);
  nonet_editor_set_mode (seat->editor, NONET_MODE_CLUES);
  nonet_editor_set_cursor (seat->editor, 40);
  seat_close (seat);

  seat = seat_new (NULL);
  seat_open_file (seat, file);
  g_assert_cmpuint (seat_get_index (seat), ==, 2);
  g_assert_cmpint (nonet_editor_get_cursor (seat->editor), ==, 40);
  g_assert_false (nonet_editor_is_solving (seat->editor));
  g_assert_false (nonet_document_is_modified (seat->document));
  g_assert_cmpstr (test_kept (seat->library), ==, "");
  seat_close (seat);
}

static void
test_revert_can_be_undone (void)
{
  g_autoptr (GFile) file = test_file_new ("set.sdm", A B);
  g_autoptr (Seat) seat = seat_new (NULL);

  play_and_close (file);
  seat_open_file (seat, file);
  g_assert_true (test_get_int (seat->document, "can-revert"));
  nonet_document_revert (seat->document);
  g_assert_false (nonet_document_is_modified (seat->document));
  g_assert_cmpstr (test_kept (seat->library), ==, "B@set.sdm");
  nonet_editor_undo (seat->editor);
  g_assert_cmpint (seat_get_entry (seat, 2), ==, 1);
}

static void
test_moved_file_is_known_and_a_copy_is_not (void)
{
  g_autoptr (GFile) file = test_file_new ("set.sdm", A B);
  g_autoptr (GFile) copy = test_file_new ("copy.sdm", A B);
  g_autoptr (GFile) moved = test_file_new ("moved.sdm", NULL);
  g_autoptr (Seat) seat = seat_new (NULL);

  play_and_close (file);
  seat_open_file (seat, copy);
  g_assert_false (nonet_document_is_modified (seat->document));
  g_assert_true (g_file_move (file, moved, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
  seat_open_file (seat, moved);
  g_assert_cmpint (seat_get_entry (seat, 2), ==, 1);
  g_assert_cmpstr (test_kept (seat->library), ==, "B1@moved.sdm");
}

static void
test_file_that_is_away_gets_its_progress_back (void)
{
  g_autoptr (GFile) file = test_file_new ("set.sdm", A B);
  g_autoptr (Seat) seat = seat_new (NULL);

  play_and_close (file);
  g_assert_true (g_file_delete (file, NULL, NULL));
  g_assert_cmpint (seat_open_kept (seat, test_kept_id (seat->library, 0)), ==, NONET_RECALL_ALONE);
  test_document_enter (seat->document, 3, 2);
  g_object_unref (test_file_new ("set.sdm", A B));
  seat_open_file (seat, file);
  g_assert_cmpint (seat_get_entry (seat, 3), ==, 2);
}

static void
test_lent_file (void)
{
  g_autoptr (GFile) file = test_lent_file_new ("1a", "set.sdm", A B, 1000);
  g_autoptr (GFile) again = test_lent_file_new ("2b", "set.sdm", A B, 1000);
  g_autoptr (Seat) seat = seat_new (NULL);

  play_and_close (file);
  g_assert_true (g_file_delete (file, NULL, NULL));
  g_assert_cmpint (seat_open_kept (seat, test_kept_id (seat->library, 0)), ==,
                   NONET_RECALL_WITHOUT_FILE);
  g_assert_cmpstr (seat_get_letters (seat), ==, "AB");
  test_document_enter (seat->document, 3, 2);
  seat_open_file (seat, again);
  g_assert_cmpint (seat_get_entry (seat, 3), ==, 2);
  g_assert_cmpstr (test_kept (seat->library), ==, "B2@set.sdm");
}

static void
test_replaced_puzzle_leaves_the_file_its_own (void)
{
  g_autoptr (GFile) file = test_file_new ("one.sdm", A);
  g_autoptr (Seat) seat = seat_new (NULL);

  seat_open_file (seat, file);
  test_document_enter (seat->document, 2, 1);
  seat_paste (seat, OTHER);
  g_assert_cmpstr (test_kept (seat->library), ==, "B A1@one.sdm");
  seat_open_file (seat, file);
  g_assert_cmpstr (seat_get_letters (seat), ==, "A");
  g_assert_cmpint (seat_get_entry (seat, 2), ==, 1);
}

static void
test_saved_game_follows_its_file (void)
{
  g_autoptr (GFile) file = test_file_new ("one.opensudoku", NULL);
  g_autoptr (Seat) seat = seat_new (NULL);
  g_autoptr (NonetDocument) elsewhere = NULL;

  seat_paste (seat, PUZZLE);
  test_document_enter (seat->document, 2, 1);
  finish_save (seat, start_save (seat, file));
  nonet_document_replace (seat->document, NULL);

  elsewhere = test_document_open (file);
  test_document_enter (elsewhere, 3, 2);
  nonet_save_free (start_save (&(Seat){ .document = elsewhere }, file));

  seat_open_file (seat, file);
  g_assert_cmpint (seat_get_entry (seat, 3), ==, 2);
  g_assert_false (nonet_document_is_modified (seat->document));
  nonet_editor_undo (seat->editor);
  nonet_editor_undo (seat->editor);
  g_assert_cmpint (seat_get_entry (seat, 2), ==, 0);
}

static void
test_arrangement_is_kept_and_saved (void)
{
  g_autoptr (GFile) file = test_file_new ("set.sdm", A B A),
                    saved = test_file_new ("set.opensudoku", NULL);
  g_autoptr (NonetCollection) third =
      nonet_collection_new (&(NonetPuzzle){ nonet_grid_from_string (THIRD) }, 1);
  g_autoptr (Seat) seat = seat_new (NULL);
  g_autoptr (NonetShelf) shelf = nonet_document_shelf_new (seat->document);

  seat_open_file (seat, file);
  nonet_shelf_remove (shelf, (gint64[]){ 0 }, 1);
  nonet_shelf_add (shelf, third);
  nonet_shelf_move (shelf, 1, 2);
  nonet_shelf_rename (shelf, 2, "Two");
  nonet_document_replace (seat->document, NULL);
  seat_open_file (seat, file);
  g_assert_cmpstr (test_describe_catalogue (nonet_shelf_get_catalogue (shelf)), ==, "A:Two C B");

  /* The order changes again while the save runs. */
  NonetSave *save = start_save (seat, saved);

  nonet_shelf_move (shelf, 1, 0);
  finish_save (seat, save);
  g_assert_cmpstr (seat_get_letters (seat), ==, "BAC");
  nonet_document_revert (seat->document);
  g_assert_cmpstr (seat_get_letters (seat), ==, "ACB");
  g_assert_false (nonet_document_is_modified (seat->document));
}

static void
test_revert_leaves_added_puzzles_in_my_puzzles (void)
{
  g_autoptr (GFile) file = test_file_new ("set.sdm", A B);
  g_autoptr (NonetCollection) third =
      nonet_collection_new (&(NonetPuzzle){ nonet_grid_from_string (THIRD) }, 1);
  g_autoptr (Seat) seat = seat_new (NULL);
  g_autoptr (NonetShelf) shelf = nonet_document_shelf_new (seat->document);

  seat_open_file (seat, file);
  nonet_shelf_add (shelf, third);
  nonet_document_go_to (seat->document, 2);
  g_assert_cmpstr (test_kept (seat->library), ==, "C@set.sdm");
  nonet_document_revert (seat->document);
  g_assert_cmpstr (seat_get_letters (seat), ==, "AB");
  g_assert_cmpstr (test_kept (seat->library), ==, "C");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], check_changed_file);
  g_test_add_func ("/recall/place-alone-is-kept", test_place_alone_is_kept);
  g_test_add_func ("/recall/revert-can-be-undone", test_revert_can_be_undone);
  g_test_add_func ("/recall/moved-file", test_moved_file_is_known_and_a_copy_is_not);
  g_test_add_func ("/recall/file-that-is-away", test_file_that_is_away_gets_its_progress_back);
  g_test_add_func ("/recall/lent-file", test_lent_file);
  g_test_add_func ("/recall/replaced-puzzle", test_replaced_puzzle_leaves_the_file_its_own);
  g_test_add_func ("/recall/saved-game-follows-its-file", test_saved_game_follows_its_file);
  g_test_add_func ("/recall/arrangement-is-kept-and-saved", test_arrangement_is_kept_and_saved);
  g_test_add_func ("/recall/revert-leaves-added-puzzles",
                   test_revert_leaves_added_puzzles_in_my_puzzles);
  return g_test_run ();
}
