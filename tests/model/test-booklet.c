/* PDFs that Nonet prints, read back into a window without widgets. */

#include "nonet-checklist.h"
#include "nonet-intake.h"
#include "nonet-load.h"
#include "nonet-pick.h"
#include "nonet-save.h"
#include "nonet-scanned-slot.h"
#include "nonet-solver.h"
#include "test-keeping.h"

#define FOURTH "2...8.3...6..7..84.3.5..2.9...1.54.8.........4.27.6...3.1..7.4.72..4..6...4.1...3"

/* In the letters of test_name_clues(). */
#define ALL "ABC?"

typedef struct
{
  Seat *seat;
  NonetIntake *intake;
  GBytes *pdf;
  GFile *file; /* that it is being opened from, or NULL for a paste */
  int n_ends;
} Fixture;

static GBytes *
print (guint n_puzzles)
{
  const NonetPuzzle puzzles[] = { { nonet_grid_from_string (PUZZLE) },
                                  { nonet_grid_from_string (OTHER) },
                                  { nonet_grid_from_string (THIRD) },
                                  { nonet_grid_from_string (FOURTH) } };
  g_autoptr (NonetCollection) collection = nonet_collection_new (puzzles, n_puzzles);

  return nonet_collection_serialise (collection, NONET_ALL_PUZZLES,
                                     nonet_format_get (NONET_FORMAT_PDF),
                                     &(NonetPrintOptions){ .per_page = 2 }, NULL, NULL);
}

static void
sit (Fixture *f)
{
  f->seat = seat_new (NULL);
  f->intake = nonet_intake_new (f->seat->keeper, f->seat->document);
  test_count_signals (f->intake, "ended", &f->n_ends);
}

static void
leave (Fixture *f)
{
  g_object_unref (f->intake);
  seat_close (f->seat);
}

static void
restart (Fixture *f)
{
  leave (f);
  sit (f);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->pdf = print (strlen (ALL));
  sit (f);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  leave (f);
  g_bytes_unref (f->pdf);
}

static void
load_work (NonetJob *job, gpointer load)
{
  nonet_load_run (load, job);
}

static NonetLoad
load_bytes (Fixture *f, GBytes *bytes)
{
  NonetLoad load = { .bytes = g_bytes_ref (bytes), .library = g_object_ref (f->seat->library) };

  if (f->file != NULL)
    {
      g_clear_pointer (&load.bytes, g_bytes_unref);
      load.file = g_object_ref (f->file);
    }
  test_run_job (load_work, &load);
  return load;
}

/* Nothing more arrives until the main loop runs. */
static void
open_booklet (Fixture *f)
{
  NonetLoad load = load_bytes (f, f->pdf);

  g_assert_no_error (load.error);
  if (load.recall != NULL)
    {
      nonet_keeper_resume (f->seat->keeper, load.recall);
      nonet_intake_resume (f->intake, load.stream);
    }
  else
    nonet_intake_start (f->intake, load.stream, load.first, "week.pdf");
  nonet_load_clear (&load);
}

static void
read_to_end (Fixture *f)
{
  while (nonet_intake_is_reading (f->intake))
    g_main_context_iteration (NULL, TRUE);
}

static void
play (Fixture *f)
{
  nonet_editor_set_mode (f->seat->editor, NONET_MODE_SOLVE);
  test_editor_type_at (f->seat->editor, 2, 5);
}

static void
test_the_first_is_played_while_the_rest_load (Fixture *f, gconstpointer data)
{
  int n_turns = 0;

  open_booklet (f);
  g_assert_cmpstr (seat_get_letters (f->seat), ==, "AB");
  play (f);
  test_count_signals (f->seat->document, "turned", &n_turns);
  read_to_end (f);
  g_assert_cmpstr (seat_get_letters (f->seat), ==, ALL);
  g_assert_cmpint (n_turns, ==, 0);
  g_assert_cmpint (f->n_ends, ==, 1);
  g_assert_null (nonet_document_get_file (f->seat->document));
  g_assert_cmpstr (test_kept (f->seat->library), ==,
                   "A1:Page 1, puzzle 1@week.pdf B:Page 1, puzzle 2@week.pdf "
                   "C:Page 2, puzzle 1@week.pdf ?:Page 2, puzzle 2@week.pdf");

  /* From My Puzzles, and from the file, which is not read again. */
  restart (f);
  seat_open_kept (f->seat, test_kept_id (f->seat->library, 2));
  g_assert_cmpstr (seat_get_letters (f->seat), ==, ALL);
  restart (f);
  open_booklet (f);
  g_assert_false (nonet_intake_is_reading (f->intake));
  g_assert_cmpuint (seat_get_index (f->seat), ==, 2);
  nonet_document_go_to (f->seat->document, 0);
  g_assert_cmpint (seat_get_entry (f->seat, 2), ==, 5);
  test_library_settle (f->seat->library);
  g_assert_cmpstr (test_library_ask ("SELECT count(*) FROM puzzles"), ==, "4");
}

static void
test_opening_again_goes_on_after_a_stop (Fixture *f, gconstpointer data)
{
  open_booklet (f);
  /* A mended puzzle is still the one that was read. */
  nonet_editor_set_mode (f->seat->editor, NONET_MODE_CLUES);
  test_editor_type_at (f->seat->editor, 2, 5);
  nonet_intake_stop (f->intake);
  g_assert_cmpint (f->n_ends, ==, 1);
  g_assert_cmpstr (seat_get_letters (f->seat), ==, "?B");

  restart (f);
  open_booklet (f);
  read_to_end (f);
  g_assert_cmpstr (seat_get_letters (f->seat), ==, "?BC?");
  g_assert_true (nonet_keeper_has_whole_booklet (f->seat->keeper));
}

static void
test_another_document_stops_it (Fixture *f, gconstpointer data)
{
  open_booklet (f);
  seat_paste_set (f->seat, THIRD "\n" THIRD "\n");
  g_assert_false (nonet_intake_is_reading (f->intake));
  test_editor_settle (f->seat->editor);
  g_assert_cmpstr (seat_get_letters (f->seat), ==, "CC");
  test_library_settle (f->seat->library);
  g_assert_cmpstr (test_library_ask ("SELECT count(*) FROM puzzles"), ==, "4");
}

static void
test_a_paste_spares_its_puzzles (Fixture *f, gconstpointer data)
{
  seat_paste_set (f->seat, THIRD "\n" OTHER "\n");
  g_assert_true (nonet_keeper_can_paste_over (f->seat->keeper));
  open_booklet (f);
  g_assert_false (nonet_keeper_can_paste_over (f->seat->keeper));
  read_to_end (f);
  restart (f);
  open_booklet (f);
  g_assert_false (nonet_keeper_can_paste_over (f->seat->keeper));

  /* An empty grid that the user has added is there to be filled. */
  nonet_document_append (f->seat->document, 0,
                         nonet_slot_new (nonet_history_new (&(NonetPuzzle){ 0 }), NONET_GAME_INIT));
  nonet_document_go_to (f->seat->document, 4);
  g_assert_true (nonet_keeper_can_paste_over (f->seat->keeper));
  seat_paste (f->seat, OTHER);
  restart (f);
  open_booklet (f);
  g_assert_cmpstr (seat_get_letters (f->seat), ==, ALL "B");
}

static void
type_over_the_first (Fixture *f)
{
  open_booklet (f);
  read_to_end (f);
  test_editor_settle (f->seat->editor);
  play (f);
  test_library_settle (f->seat->library);
  nonet_board_commit (nonet_editor_get_board (f->seat->editor),
                      &(NonetPuzzle){ nonet_grid_from_string (THIRD) });
  g_assert_cmpstr (seat_get_letters (f->seat), ==, "CBC?");
}

static void
test_a_puzzle_typed_over_comes_back (Fixture *f, gconstpointer data)
{
  type_over_the_first (f);
  restart (f);
  open_booklet (f);
  g_assert_cmpstr (seat_get_letters (f->seat), ==, ALL);
  g_assert_cmpint (seat_get_entry (f->seat, 2), ==, 5);
  g_assert_true (
      g_str_has_prefix (test_kept (f->seat->library), "C A1:Page 1, puzzle 1@week.pdf "));
}

static void
test_deleting_its_place_sets_it_apart (Fixture *f, gconstpointer data)
{
  type_over_the_first (f);
  test_library_settle (f->seat->library);

  GArray *order =
      nonet_collection_copy_order (nonet_document_get_contents (f->seat->document)->collection);

  nonet_document_set_order (f->seat->document, g_array_remove_index (order, 0));
  nonet_document_finish_edits (f->seat->document);
  g_assert_true (g_str_has_prefix (test_kept (f->seat->library), "A1:Page 1, puzzle 1 B:"));
}

/* Returns: (transfer full): My Puzzles, with the ids of the puzzle that was typed and of the
 * booklet's own under it. */
static NonetShelf *
list_typed_over (Fixture *f, gint64 *typed, gint64 *own)
{
  type_over_the_first (f);
  *typed = test_kept_id (f->seat->library, 0);
  *own = test_kept_id (f->seat->library, 1);
  return nonet_library_shelf_new (f->seat->library);
}

static const char *
settle_letters (Fixture *f)
{
  test_library_settle (f->seat->library);
  return seat_get_letters (f->seat);
}

static void
assert_kept_first (Fixture *f, const char *expected)
{
  g_autofree char *all = g_strconcat (expected,
                                      " B:Page 1, puzzle 2@week.pdf C:Page 2, puzzle 1@week.pdf "
                                      "?:Page 2, puzzle 2@week.pdf",
                                      NULL);

  g_assert_cmpstr (test_kept (f->seat->library), ==, all);
}

static void
test_revising_what_was_typed_over (Fixture *f, gconstpointer data)
{
  gint64 typed, own;
  g_autoptr (NonetShelf) shelf = list_typed_over (f, &typed, &own);

  nonet_shelf_rename (shelf, own, "Monday");
  g_assert_cmpstr (settle_letters (f), ==, "CBC?");
  nonet_shelf_restart (shelf, &own, 1);
  g_assert_cmpstr (settle_letters (f), ==, "CBC?");
  nonet_shelf_remove (shelf, &own, 1);
  g_assert_cmpstr (settle_letters (f), ==, "CBC?");
  nonet_shelf_undo (shelf);
  g_assert_cmpstr (settle_letters (f), ==, "CBC?");

  /* Undo leads to the same game, as it is now. */
  nonet_review_undo (f->seat->review);
  g_assert_cmpint (nonet_document_get_game (f->seat->document)->id, ==, own);
  assert_kept_first (f, "A:Monday@week.pdf");
}

static void
test_renaming_what_was_typed (Fixture *f, gconstpointer data)
{
  gint64 typed, own;
  g_autoptr (NonetShelf) shelf = list_typed_over (f, &typed, &own);

  nonet_shelf_rename (shelf, typed, "Mine");
  g_assert_cmpstr (settle_letters (f), ==, "CBC?");
  nonet_editor_set_mode (f->seat->editor, NONET_MODE_SOLVE);
  test_editor_type_at (f->seat->editor, 0, 4);
  assert_kept_first (f, "C1:Mine A1:Page 1, puzzle 1@week.pdf");

  nonet_shelf_restart (shelf, (gint64[]){ typed, own }, 2);
  g_assert_cmpstr (settle_letters (f), ==, "CBC?");
  g_assert_cmpint (seat_get_entry (f->seat, 0), ==, 0);
  /* The restart, the entry, and the typing. */
  for (int i = 0; i < 3; i++)
    nonet_review_undo (f->seat->review);
  g_assert_cmpstr (seat_get_letters (f->seat), ==, ALL);
  g_assert_cmpint (seat_get_entry (f->seat, 2), ==, 0);
}

static void
test_deleting_what_was_typed (Fixture *f, gconstpointer data)
{
  gint64 typed, own;
  g_autoptr (NonetShelf) shelf = list_typed_over (f, &typed, &own);

  nonet_shelf_remove (shelf, &typed, 1);
  g_assert_cmpstr (settle_letters (f), ==, ALL);
  g_assert_cmpint (seat_get_entry (f->seat, 2), ==, 5);
  assert_kept_first (f, "A1:Page 1, puzzle 1@week.pdf");
}

static void
test_deleting_both_empties_the_place (Fixture *f, gconstpointer data)
{
  gint64 ids[2];
  g_autoptr (NonetShelf) shelf = list_typed_over (f, &ids[0], &ids[1]);

  nonet_shelf_remove (shelf, ids, 2);
  g_assert_cmpstr (settle_letters (f), ==, "BC?");
}

static void
test_one_grid_is_a_picture (Fixture *f, gconstpointer data)
{
  g_autoptr (GBytes) pdf = print (1);
  NonetLoad load = load_bytes (f, pdf);

  g_assert_null (load.first);
  g_assert_true (test_name_clues (&load.scan->puzzle.givens) == 'A');
  g_assert_nonnull (load.scan->picture);
  nonet_load_clear (&load);
}

static void
test_a_damaged_one_is_refused (Fixture *f, gconstpointer data)
{
  g_autoptr (GBytes) start = g_bytes_new_from_bytes (f->pdf, 0, 100);
  NonetLoad load = load_bytes (f, start);

  g_assert_nonnull (load.error);
  g_assert_null (load.picture);
  nonet_load_clear (&load);
}

static void
append_scan (Fixture *f, const char *clues, int doubtful_cell)
{
  g_autoptr (NonetScan) scan = nonet_scan_new ();
  NonetSlot *slot;

  scan->puzzle.givens = nonet_grid_from_string (clues);
  if (doubtful_cell != NONET_NO_CELL)
    scan->doubts[doubtful_cell] = NONET_DOUBT_UNCLEAR;
  scan->straightened = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 90, 90);
  gdk_pixbuf_fill (scan->straightened, 0xffffffff);
  scan->picture = g_object_ref (scan->straightened);
  slot = nonet_slot_new_from_scan (scan, NULL, NULL, NULL);
  g_assert_cmpuint (G_OBJECT (scan->picture)->ref_count, ==, 2);
  nonet_game_touch (nonet_slot_get_game (slot));
  nonet_document_append (f->seat->document, 0, slot);
}

static void
test_doubts_wait_for_their_turn (Fixture *f, gconstpointer data)
{
  char conflicting[] = PUZZLE;

  conflicting[2] = '8';
  open_booklet (f);
  nonet_intake_stop (f->intake);
  append_scan (f, THIRD, 40);
  append_scan (f, FOURTH, NONET_NO_CELL);
  append_scan (f, conflicting, NONET_NO_CELL);
  restart (f);
  seat_open_kept (f->seat, test_kept_id (f->seat->library, 3));

  g_autoptr (NonetChecklist) checklist = nonet_checklist_new (f->seat->document);
  g_autoptr (NonetCatalogue) kept = test_list_kept (f->seat->library);

  g_assert_true (nonet_catalogue_get (kept, 0).is_unchecked);
  g_assert_false (nonet_catalogue_get (kept, 1).is_unchecked);
  g_assert_cmpint (test_get_int (checklist, "n-left"), ==, 2);
  g_assert_null (nonet_review_get_scan (f->seat->review));
  nonet_checklist_go_to_next (checklist);
  g_assert_cmpuint (seat_get_index (f->seat), ==, 2);
  g_assert_cmpint (nonet_review_get_doubt (f->seat->review), ==, NONET_DOUBT_UNCLEAR);
  g_assert_cmpint (gdk_pixbuf_get_width (nonet_review_get_picture (f->seat->review)), ==, 90);
  g_assert_false (test_get_int (f->seat->review, "can-adjust"));
  test_editor_settle (f->seat->editor);
  g_assert_false (nonet_editor_is_solving (f->seat->editor));

  nonet_review_accept (f->seat->review);
  g_assert_cmpint (test_get_int (checklist, "n-left"), ==, 1);
  nonet_checklist_go_to_next (checklist);
  g_assert_cmpuint (seat_get_index (f->seat), ==, 4);
  test_editor_settle (f->seat->editor);
  g_assert_cmpint (nonet_review_get_stage (f->seat->review), ==, NONET_REVIEW_NO_SOLUTION);
  test_library_settle (f->seat->library);
  g_assert_cmpstr (test_library_ask ("SELECT count(*) FROM pictures"), ==, "1");
}

static GBytes *
print_unsound (guint per_page)
{
  NonetPuzzle puzzles[] = { { nonet_grid_from_string (PUZZLE) },
                            { nonet_grid_from_string (OTHER) },
                            { nonet_grid_from_string (THIRD) },
                            { nonet_grid_from_string (FOURTH) } };

  /* So each has several solutions, and needs a look however well it is read. */
  for (gsize i = 0; i < G_N_ELEMENTS (puzzles); i++)
    memset (puzzles[i].givens.cells + 63, 0, 18);

  g_autoptr (NonetCollection) collection = nonet_collection_new (puzzles, G_N_ELEMENTS (puzzles));

  return nonet_collection_serialise (collection, NONET_ALL_PUZZLES,
                                     nonet_format_get (NONET_FORMAT_PDF),
                                     &(NonetPrintOptions){ .per_page = per_page }, NULL, NULL);
}

/* Opens it as a file called @name, or pastes it for NULL. With no @per_page, it is the last again.
 * Returns: (transfer full) (nullable) */
static GFile *
open_unsound (Fixture *f, const char *name, guint per_page)
{
  GFile *file = name != NULL ? test_file_new (name, "") : NULL;

  if (per_page > 0)
    {
      g_bytes_unref (f->pdf);
      f->pdf = print_unsound (per_page);
    }
  g_assert_true (file == NULL || nonet_storage_write (file, f->pdf, NULL));
  f->file = file;
  open_booklet (f);
  f->file = NULL;
  read_to_end (f);
  return file;
}

/* Returns: (transfer full): the grid within the corners of puzzle @index, on its page. */
static NonetScan *
scan_again (Fixture *f, guint index)
{
  g_autoptr (GError) error = NULL;

  nonet_document_go_to (f->seat->document, index);
  g_assert_true (test_get_int (f->seat->review, "can-adjust"));

  g_autoptr (GdkPixbuf) page =
      nonet_page_link_draw (nonet_review_get_link (f->seat->review), NULL, &error);

  g_assert_no_error (error);
  return nonet_scan_within (page, &nonet_review_get_scan (f->seat->review)->corners, NULL, NULL);
}

static void
assert_finds_its_grid (Fixture *f, guint index)
{
  g_autoptr (NonetScan) scan = scan_again (f, index);

  g_assert_true (nonet_puzzle_equal (&scan->puzzle, nonet_editor_get_puzzle (f->seat->editor)));
}

static void
assert_has_no_page (Fixture *f, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (nonet_page_link_draw (nonet_review_get_link (f->seat->review), NULL, &error));
  g_assert_true (g_str_has_prefix (error->message, cause));
}

static void
come_back (Fixture *f)
{
  restart (f);
  seat_open_kept (f->seat, test_kept_id (f->seat->library, 0));
}

static void
test_other_corners_change_one_puzzle (Fixture *f, gconstpointer data)
{
  g_object_unref (open_unsound (f, "week.pdf", 2));

  g_autoptr (NonetScan) third = scan_again (f, 2);
  NonetReview *review = f->seat->review;
  const NonetCollection *collection = nonet_document_get_contents (f->seat->document)->collection;

  nonet_document_go_to (f->seat->document, 3);

  NonetScan before = *nonet_review_get_scan (review);

  nonet_review_read_again (review, third);
  g_assert_cmpuint (nonet_slot_get_n_games (nonet_document_get_slot (f->seat->document)), ==, 1);
  g_assert_null (nonet_review_get_scan (review)->picture);
  g_assert_cmpstr (nonet_collection_get_record (collection, 3).title, ==, "Page 2, puzzle 2");
  for (guint i = 0; i < 4; i++)
    {
      NonetPuzzle puzzle = nonet_collection_get_record (collection, i).puzzle;

      g_assert_cmpint (nonet_puzzle_equal (&puzzle, &third->puzzle), ==, i >= 2);
    }
  assert_finds_its_grid (f, 3);

  nonet_review_undo (review);
  g_assert_true (nonet_puzzle_equal (nonet_editor_get_puzzle (f->seat->editor), &before.puzzle));
  assert_finds_its_grid (f, 3);

  /* Corners that only bear out what was typed add no step, and Undo leaves the review on. */
  nonet_board_commit (nonet_editor_get_board (f->seat->editor), &third->puzzle);
  nonet_review_read_again (review, third);
  nonet_review_undo (review);
  g_assert_true (nonet_puzzle_equal (nonet_editor_get_puzzle (f->seat->editor), &before.puzzle));
  assert_finds_its_grid (f, 3);
}

/* Leaves the fourth puzzle in view, with the digits of the third. */
static void
adjust_the_last (Fixture *f)
{
  g_object_unref (open_unsound (f, "week.pdf", 2));

  g_autoptr (NonetScan) third = scan_again (f, 2);

  nonet_document_go_to (f->seat->document, 3);
  nonet_review_read_again (f->seat->review, third);
}

static void
test_undo_after_a_restart_keeps_the_review (Fixture *f, gconstpointer data)
{
  adjust_the_last (f);

  NonetPuzzle adjusted = *nonet_editor_get_puzzle (f->seat->editor);

  come_back (f);
  nonet_document_go_to (f->seat->document, 3);
  nonet_review_undo (f->seat->review);
  g_assert_false (nonet_puzzle_equal (nonet_editor_get_puzzle (f->seat->editor), &adjusted));
  g_assert_true (test_get_int (f->seat->review, "active"));
}

static void
test_redo_after_accept_opens_no_review (Fixture *f, gconstpointer data)
{
  adjust_the_last (f);
  nonet_review_undo (f->seat->review);
  nonet_review_accept (f->seat->review);
  nonet_review_redo (f->seat->review);
  g_assert_false (test_get_int (f->seat->review, "active"));
}

static void
test_the_page_is_drawn_as_large_as_it_was_read (Fixture *f, gconstpointer data)
{
  g_autoptr (GFile) file = open_unsound (f, "week.pdf", 6);
  g_autoptr (NonetScan) usual = scan_again (f, 3);
  int width = gdk_pixbuf_get_width (usual->picture) * 3 / 2;
  NonetBooklet booklet;

  assert_finds_its_grid (f, 3);
  nonet_booklet_init (&booklet, f->pdf, file);

  g_autoptr (NonetPageLink) link = nonet_page_link_new (&booklet, 1, width);
  g_autoptr (GdkPixbuf) page = nonet_page_link_draw (link, NULL, NULL);

  g_assert_cmpint (ABS (gdk_pixbuf_get_width (page) - width), <=, 1);
  nonet_booklet_clear (&booklet);
}

static void
test_the_page_follows_the_file (Fixture *f, gconstpointer data)
{
  g_autoptr (GFile) file = open_unsound (f, "week.pdf", 2);
  g_autoptr (GBytes) other = print (2);

  come_back (f);
  assert_finds_its_grid (f, 3);
  g_assert_true (nonet_storage_write (file, other, NULL));
  assert_has_no_page (f, "“week.pdf” has been moved, changed or deleted");
  g_assert_true (g_file_delete (file, NULL, NULL));
  assert_has_no_page (f, "“week.pdf” has been moved, changed or deleted");

  restart (f);
  g_object_unref (open_unsound (f, "moved.pdf", 0));
  come_back (f);
  assert_finds_its_grid (f, 2);
}

static void
test_a_paste_is_held_but_not_kept (Fixture *f, gconstpointer data)
{
  open_unsound (f, NULL, 2);
  assert_finds_its_grid (f, 1);
  come_back (f);
  assert_has_no_page (f, "Nonet no longer has what was pasted");
  restart (f);
  open_unsound (f, NULL, 0);
  assert_finds_its_grid (f, 1);
}

static void
test_a_paste_leaves_the_way_to_the_file (Fixture *f, gconstpointer data)
{
  g_autoptr (GFile) file = open_unsound (f, "week.pdf", 2);

  g_assert_true (g_file_delete (file, NULL, NULL));
  restart (f);
  open_unsound (f, NULL, 0);
  assert_finds_its_grid (f, 1);
  g_assert_true (nonet_storage_write (file, f->pdf, NULL));
  come_back (f);
  assert_finds_its_grid (f, 1);
}

static void
test_frozen_version_4 (Fixture *f, gconstpointer data)
{
  leave (f);
  test_library_install ("version-4.sqlite3");
  sit (f);
  seat_open_kept (f->seat, test_kept_id (f->seat->library, 0));
  g_assert_cmpuint (nonet_document_get_n_puzzles (f->seat->document), ==, 2);
  assert_has_no_page (f, "“week.pdf” has been moved, changed or deleted");
}

static NonetUnchecked
look_through (Fixture *f, const NonetContents *selection, gboolean all)
{
  g_autoptr (NonetChecklist) checklist = nonet_checklist_new (f->seat->document);

  return nonet_checklist_look_through (
      checklist, selection != NULL ? selection : nonet_document_get_contents (f->seat->document),
      all);
}

static void
test_what_is_written_out_unchecked (Fixture *f, gconstpointer data)
{
  open_booklet (f);
  nonet_intake_stop (f->intake);
  g_assert_cmpuint (look_through (f, NULL, TRUE).count, ==, 0);
  append_scan (f, THIRD, 40);
  append_scan (f, FOURTH, 40);
  g_assert_cmpuint (look_through (f, NULL, FALSE).count, ==, 0);

  nonet_document_go_to (f->seat->document, 3);
  g_assert_cmpuint (look_through (f, NULL, TRUE).count, ==, 2);
  g_assert_cmpint (look_through (f, NULL, TRUE).first, ==, 2);
  g_assert_cmpuint (look_through (f, NULL, FALSE).count, ==, 1);
  g_assert_cmpint (look_through (f, NULL, FALSE).first, ==, 3);
  nonet_review_confirm (f->seat->review);
  g_assert_cmpuint (look_through (f, NULL, FALSE).count, ==, 0);
  nonet_review_accept (f->seat->review);
  g_assert_cmpuint (look_through (f, NULL, TRUE).count, ==, 1);

  g_autoptr (NonetCatalogue) kept = test_list_kept (f->seat->library);

  for (guint position = 0; position < nonet_catalogue_get_length (kept); position++)
    {
      NonetListing listing = nonet_catalogue_get (kept, position);
      g_autoptr (GArray) positions = g_array_new (FALSE, FALSE, sizeof (guint));
      g_autoptr (NonetContents) picked =
          nonet_pick_copy_puzzles (&(NonetPick){ kept, g_array_append_val (positions, position) });
      gboolean is_third = test_name_clues (&listing.puzzle.givens) == 'C';

      g_assert_cmpuint (look_through (f, picked, TRUE).count, ==, is_third);
      g_assert_cmpint (look_through (f, picked, TRUE).first, ==, is_third ? listing.id : 0);
    }
}

static void
test_save_spares_the_pdf (Fixture *f, gconstpointer data)
{
  g_autoptr (GFile) file = test_file_new ("week.sdm", "%PDF-1.5\n");
  g_autoptr (NonetSave) save =
      nonet_save_new (nonet_document_get_contents (f->seat->document),
                      &(NonetTarget){ file, nonet_format_get (NONET_FORMAT_SDM) });

  nonet_save_run (save, NULL);
  g_assert_error (save->error, G_IO_ERROR, G_IO_ERROR_EXISTS);
}

static void
add (const char *path, void (*test) (Fixture *f, gconstpointer data))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  add ("/booklet/the-first-is-played", test_the_first_is_played_while_the_rest_load);
  add ("/booklet/goes-on-after-a-stop", test_opening_again_goes_on_after_a_stop);
  add ("/booklet/another-document-stops-it", test_another_document_stops_it);
  add ("/booklet/a-paste-spares-its-puzzles", test_a_paste_spares_its_puzzles);
  add ("/booklet/typed-over", test_a_puzzle_typed_over_comes_back);
  add ("/booklet/typed-over-and-deleted", test_deleting_its_place_sets_it_apart);
  add ("/booklet/typed-over-and-revised", test_revising_what_was_typed_over);
  add ("/booklet/typed-and-renamed", test_renaming_what_was_typed);
  add ("/booklet/typed-and-deleted", test_deleting_what_was_typed);
  add ("/booklet/both-deleted", test_deleting_both_empties_the_place);
  add ("/booklet/one-grid-is-a-picture", test_one_grid_is_a_picture);
  add ("/booklet/damaged", test_a_damaged_one_is_refused);
  add ("/booklet/doubts-wait-for-their-turn", test_doubts_wait_for_their_turn);
  add ("/booklet/other-corners", test_other_corners_change_one_puzzle);
  add ("/booklet/undo-after-a-restart", test_undo_after_a_restart_keeps_the_review);
  add ("/booklet/redo-after-accept", test_redo_after_accept_opens_no_review);
  add ("/booklet/page-size", test_the_page_is_drawn_as_large_as_it_was_read);
  add ("/booklet/the-page-follows-the-file", test_the_page_follows_the_file);
  add ("/booklet/a-paste-is-held", test_a_paste_is_held_but_not_kept);
  add ("/booklet/a-paste-leaves-the-file", test_a_paste_leaves_the_way_to_the_file);
  add ("/booklet/frozen-version-4", test_frozen_version_4);
  add ("/booklet/written-out-unchecked", test_what_is_written_out_unchecked);
  add ("/booklet/save-spares-the-pdf", test_save_spares_the_pdf);
  return g_test_run ();
}
