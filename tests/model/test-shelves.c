/* The two shelves answer the same requests alike, and open windows follow My Puzzles. */

#include "nonet-document-shelf.h"
#include "test-keeping.h"

#define SET PUZZLE "\n" OTHER "\n" THIRD "\n"

typedef struct
{
  Seat *seat;
  NonetShelf *shelf;
  gboolean is_library;
} Fixture;

static void
set_up (Fixture *f, gconstpointer is_library)
{
  f->seat = seat_new (NULL);
  f->is_library = is_library != NULL;
  seat_paste_set (f->seat, SET);
  test_document_enter (f->seat->document, 2, 1);
  f->shelf = f->is_library ? nonet_library_shelf_new (f->seat->library)
                           : nonet_document_shelf_new (f->seat->document);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_object_unref (f->shelf);
  seat_close (f->seat);
}

static NonetCatalogue *
get_catalogue (Fixture *f)
{
  nonet_shelf_get_catalogue (f->shelf);
  test_library_settle (f->seat->library);
  return nonet_shelf_get_catalogue (f->shelf);
}

static const char *
describe (Fixture *f)
{
  return test_describe_catalogue (get_catalogue (f));
}

static gint64
id_at (Fixture *f, guint position)
{
  return nonet_catalogue_get (get_catalogue (f), position).id;
}

static void
test_requests_are_undone_in_turn (Fixture *f, gconstpointer data)
{
  const NonetRecord record = { { nonet_grid_from_string (OTHER) }, "New" };
  g_autoptr (NonetCollection) added = nonet_collection_new_from_records (&record, 1);
  const char *states[6] = { describe (f) };

  g_assert_cmpstr (states[0], ==, "A1 B C");
  nonet_shelf_rename (f->shelf, id_at (f, 1), " <b>'); DROP--\nx ");
  g_assert_cmpstr (states[1] = describe (f), ==, "A1 B:<b>'); DROP-- x C");
  nonet_shelf_move (f->shelf, id_at (f, 0), 2);
  g_assert_cmpstr (states[2] = describe (f), ==, "B:<b>'); DROP-- x C A1");
  nonet_shelf_remove (f->shelf, (gint64[]){ id_at (f, 0), 12345 }, 2);
  g_assert_cmpstr (states[3] = describe (f), ==, "C A1");
  nonet_shelf_restart (f->shelf, (gint64[]){ id_at (f, 0), id_at (f, 1) }, 2);
  g_assert_cmpstr (states[4] = describe (f), ==, "C A");
  g_assert_cmpint (seat_get_entry (f->seat, 2), ==, 0);
  nonet_shelf_add (f->shelf, added);
  g_assert_cmpstr (describe (f), ==, f->is_library ? "B:New C A" : "C A B:New");

  for (int i = 4; i >= 0; i--)
    {
      nonet_shelf_undo (f->shelf);
      g_assert_cmpstr (describe (f), ==, states[i]);
    }
  g_assert_false (nonet_shelf_can_undo (f->shelf));
  g_assert_cmpstr (seat_get_letters (f->seat), ==, "ABC");
  g_assert_cmpstr (test_kept (f->seat->library), ==, "A1 B C");
}

static void
test_deleting_the_puzzle_in_view (Fixture *f, gconstpointer data)
{
  nonet_shelf_remove (f->shelf, (gint64[]){ id_at (f, 0) }, 1);
  g_assert_cmpstr (describe (f), ==, "B C");
  g_assert_cmpstr (seat_get_letters (f->seat), ==, "BC");
  g_assert_cmpstr (test_kept (f->seat->library), ==, "B C");

  nonet_shelf_undo (f->shelf);
  g_assert_cmpstr (describe (f), ==, "A1 B C");
  nonet_document_go_to (f->seat->document, 0);
  nonet_editor_undo (f->seat->editor);
  g_assert_cmpint (seat_get_entry (f->seat, 2), ==, 0);
}

static void
test_deleting_all (Fixture *f, gconstpointer data)
{
  nonet_shelf_remove (f->shelf, (gint64[]){ id_at (f, 0), id_at (f, 1), id_at (f, 2) }, 3);
  g_assert_cmpstr (describe (f), ==, f->is_library ? "" : "A1 B C");
  g_assert_cmpstr (seat_get_letters (f->seat), ==, f->is_library ? "_" : "ABC");
  nonet_shelf_undo (f->shelf);
  g_assert_cmpstr (describe (f), ==, "A1 B C");
}

static void
test_undo_spares_later_play (Fixture *f, gconstpointer data)
{
  nonet_shelf_restart (f->shelf, (gint64[]){ id_at (f, 0) }, 1);
  g_assert_cmpstr (describe (f), ==, "A B C");
  test_document_enter (f->seat->document, 3, 2);
  test_document_enter (f->seat->document, 4, 3);
  nonet_shelf_undo (f->shelf);
  g_assert_cmpstr (describe (f), ==, "A2 B C");
}

static void
test_lone_puzzle_follows_my_puzzles (void)
{
  g_autoptr (Seat) seat = seat_new (NULL);
  g_autoptr (NonetShelf) shelf = nonet_library_shelf_new (seat->library);
  g_autofree char *title = NULL;

  seat_paste (seat, PUZZLE);

  gint64 id = test_kept_id (seat->library, 0);

  nonet_shelf_rename (shelf, id, "Monday");
  nonet_library_finish (seat->library);
  g_object_get (seat->document, "title", &title, NULL);
  g_assert_cmpstr (title, ==, "Monday");
  test_document_enter (seat->document, 2, 1);
  g_assert_cmpstr (test_kept (seat->library), ==, "A1:Monday");

  nonet_shelf_remove (shelf, &id, 1);
  g_assert_cmpstr (test_kept (seat->library), ==, "");
  g_assert_true (nonet_document_is_blank (seat->document));
}

static void
test_deleting_a_file_s_puzzle_forgets_its_progress (void)
{
  g_autoptr (GFile) file = test_file_new ("set.sdm", SET);
  g_autoptr (Seat) seat = seat_new (NULL);
  g_autoptr (NonetShelf) shelf = nonet_library_shelf_new (seat->library);

  seat_open_file (seat, file);
  test_document_enter (seat->document, 2, 1);
  nonet_shelf_remove (shelf, (gint64[]){ test_kept_id (seat->library, 0) }, 1);
  g_assert_cmpstr (test_kept (seat->library), ==, "");
  g_assert_cmpstr (seat_get_letters (seat), ==, "ABC");
  g_assert_false (nonet_document_is_modified (seat->document));

  nonet_shelf_undo (shelf);
  g_assert_cmpstr (test_kept (seat->library), ==, "A1@set.sdm");
  g_assert_cmpint (seat_get_entry (seat, 2), ==, 1);
}

static void
test_puzzle_taken_out_of_a_file_stays_if_played (void)
{
  g_autoptr (GFile) file = test_file_new ("set.sdm", SET);
  g_autoptr (Seat) seat = seat_new (NULL);
  g_autoptr (NonetShelf) shelf = nonet_document_shelf_new (seat->document);

  seat_open_file (seat, file);
  test_document_enter (seat->document, 2, 1);
  nonet_shelf_rename (shelf, 1, "Unplayed");
  g_assert_cmpstr (test_kept (seat->library), ==, "A1@set.sdm B:Unplayed@set.sdm");
  nonet_shelf_remove (shelf, (gint64[]){ 0, 1 }, 2);
  g_assert_cmpstr (test_kept (seat->library), ==, "A1");
  nonet_shelf_undo (shelf);
  g_assert_nonnull (strstr (test_kept (seat->library), "A1@set.sdm"));
  g_assert_cmpstr (test_library_ask ("SELECT count(*) FROM puzzles"), ==, "2");
}

static void
test_revert_is_undone_whole (void)
{
  g_autoptr (GFile) file = test_file_new ("set.sdm", SET);
  g_autoptr (Seat) seat = seat_new (NULL);
  g_autoptr (NonetShelf) shelf = nonet_document_shelf_new (seat->document);

  seat_open_file (seat, file);
  test_document_enter (seat->document, 2, 1);
  nonet_shelf_rename (shelf, 1, "Monday");
  nonet_shelf_move (shelf, 1, 0);
  test_library_settle (seat->library);
  nonet_document_shelf_revert (NONET_DOCUMENT_SHELF (shelf));
  g_assert_cmpstr (test_describe_catalogue (nonet_shelf_get_catalogue (shelf)), ==, "A B C");
  g_assert_cmpstr (test_kept (seat->library), ==, "A@set.sdm B@set.sdm");
  nonet_shelf_undo (shelf);
  g_assert_cmpstr (test_describe_catalogue (nonet_shelf_get_catalogue (shelf)), ==,
                   "B:Monday A1 C");
  g_assert_cmpstr (test_kept (seat->library), ==, "A1@set.sdm B:Monday@set.sdm");
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    void (*func) (Fixture *f, gconstpointer data);
  } for_both[] = {
    { "requests-are-undone-in-turn", test_requests_are_undone_in_turn },
    { "deleting-the-puzzle-in-view", test_deleting_the_puzzle_in_view },
    { "deleting-all", test_deleting_all },
    { "undo-spares-later-play", test_undo_spares_later_play },
  };

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  for (gsize i = 0; i < 2 * G_N_ELEMENTS (for_both); i++)
    {
      g_autofree char *path =
          g_strconcat (i % 2 ? "/shelf/library/" : "/shelf/document/", for_both[i / 2].name, NULL);

      g_test_add (path, Fixture, GSIZE_TO_POINTER (i % 2), set_up, for_both[i / 2].func, tear_down);
    }
  g_test_add_func ("/shelf/library/lone-puzzle-follows", test_lone_puzzle_follows_my_puzzles);
  g_test_add_func ("/shelf/library/deleting-a-file-s-puzzle",
                   test_deleting_a_file_s_puzzle_forgets_its_progress);
  g_test_add_func ("/shelf/document/played-puzzle-stays",
                   test_puzzle_taken_out_of_a_file_stays_if_played);
  g_test_add_func ("/shelf/document/revert-is-undone-whole", test_revert_is_undone_whole);
  return g_test_run ();
}
