#include "nonet-checkpoint.h"
#include "nonet-play.h"
#include "nonet-replacement.h"
#include "nonet-save.h"
#include "test-files.h"
#include "test-support.h"

#include <sys/stat.h>
#include <unistd.h>

static NonetContents *
save (NonetDocument *document, GFile *file, NonetFormatId format)
{
  g_autoptr (NonetSave) attempt = nonet_save_new (
      nonet_document_update_contents (document), &(NonetTarget){ file, nonet_format_get (format) });

  nonet_save_run (attempt, NULL);
  g_assert_no_error (attempt->error);
  g_assert_cmpint (attempt->outcome, ==, NONET_SAVE_DONE);
  return g_steal_pointer (&attempt->saved);
}

static const NonetPuzzle *
get_puzzle (NonetDocument *document)
{
  return nonet_board_get_puzzle (nonet_document_get_board (document));
}

static void
test_save_then_open (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autoptr (GFile) file = test_file_new ("puzzle.sdk", NULL);

  for (int round = 0; round < 60; round++)
    {
      g_autoptr (NonetDocument) document = nonet_document_new ();
      NonetPuzzle puzzle = round > 0 ? test_random_puzzle (rand) : (NonetPuzzle){ 0 };

      nonet_board_commit (nonet_document_get_board (document), &puzzle);
      g_assert_cmpint (nonet_document_is_modified (document), ==,
                       !nonet_puzzle_equal (&puzzle, &(NonetPuzzle){ 0 }));
      nonet_document_mark_saved (document, nonet_document_get_contents (document),
                                 save (document, file, NONET_FORMAT_SDK));
      g_assert_false (nonet_document_is_modified (document));

      g_autoptr (NonetDocument) reopened = test_document_open (file);

      g_assert_true (nonet_puzzle_equal (get_puzzle (reopened), &puzzle));
    }
}

/* The digit hides a note, which no file holds, in the checkpoint as well. */
static void
test_marks_and_tally_come_back (void)
{
  g_autoptr (GFile) file = test_file_new ("puzzle.ipuz", LINE_A);
  g_autoptr (NonetDocument) document = test_document_open (file);
  NonetPuzzle puzzle = *get_puzzle (document);

  nonet_puzzle_set_notes (&puzzle, 3, nonet_digit_bit (2));
  nonet_puzzle_set_note_colour (&puzzle, 3, 2, 9);
  puzzle.hidden.covered[2] = puzzle.corners[4] = puzzle.colours[0] = 0x11;
  nonet_puzzle_set_entry (&puzzle, 2, 1);
  nonet_puzzle_mark_checkpoint (&puzzle);
  nonet_board_commit (nonet_document_get_board (document), &puzzle);
  nonet_slot_carry_on (nonet_document_get_slot (document),
                       (NonetTally){ 90 * G_TIME_SPAN_SECOND, 2 });
  nonet_document_mark_saved (document, nonet_document_get_contents (document),
                             save (document, file, NONET_FORMAT_IPUZ));
  g_assert_false (nonet_document_is_modified (document));

  g_autoptr (NonetDocument) reopened = test_document_open (file);
  NonetGame *game = nonet_document_get_game (reopened);

  g_assert_true (nonet_puzzle_equal (get_puzzle (reopened), &puzzle));
  g_assert_cmpint (game->time, ==, 90 * G_TIME_SPAN_SECOND);
  g_assert_cmpuint (game->n_hints, ==, 2);

  game->time *= 2;
  nonet_document_update_game (reopened);
  g_assert_false (nonet_document_is_modified (reopened));
}

static void
test_edits_during_a_save_stay (void)
{
  g_autoptr (GFile) file = test_file_new ("two.sdm", LINE_A LINE_B);
  g_autoptr (NonetDocument) document = test_document_open (file);

  test_document_enter (document, 2, 1);

  NonetContents *saved = save (document, file, NONET_FORMAT_OPENSUDOKU);

  nonet_board_undo (nonet_document_get_board (document));
  nonet_document_go_to (document, 1);
  nonet_document_mark_saved (document, nonet_document_get_contents (document), saved);
  g_assert_true (nonet_document_is_modified (document));

  nonet_document_go_to (document, 0);
  g_assert_cmpint (get_puzzle (document)->entries.cells[2], ==, 0);
  nonet_board_redo (nonet_document_get_board (document));
  g_assert_false (nonet_document_is_modified (document));
}

static void
test_error_names_the_line (void)
{
  const char text[] = "123456789\n.........\n.........\n.........\n........\n"
                      ".........\n.........\n.........\n.........\n";
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GError) error = NULL;

  g_assert_null (nonet_contents_new_from_bytes (bytes, NULL, NULL, &error));
  g_assert_cmpstr (error->message, ==, "Line 5: A row has 8 cells");
}

static void
test_change_on_disk_goes_by_content (void)
{
  g_autoptr (GFile) file = test_file_new ("one.txt", LINE_A);
  g_autoptr (NonetDocument) document = test_document_open (file);
  const NonetContents *contents = nonet_document_get_contents (document);

  g_object_unref (test_file_new ("one.txt", LINE_A));
  g_assert_false (nonet_contents_file_has_changed (contents));
  g_object_unref (test_file_new ("one.txt", LINE_B));
  g_assert_true (nonet_contents_file_has_changed (contents));
  g_assert_true (g_file_delete (file, NULL, NULL));
  g_assert_false (nonet_contents_file_has_changed (contents));
}

static void
test_save_keeps_link_and_mode (void)
{
  g_autoptr (GFile) file = test_file_new ("real.txt", LINE_A);
  g_autoptr (GFile) link = test_file_new ("link.txt", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_static (LINE_B, strlen (LINE_B));
  g_autofree char *text = NULL;
  struct stat status;

  g_assert_no_errno (g_chmod (g_file_peek_path (file), 0640));
  g_assert_true (g_file_make_symbolic_link (link, "real.txt", NULL, NULL));
  g_assert_true (nonet_storage_write (link, bytes, NULL));

  g_assert_true (g_file_load_contents (file, NULL, &text, NULL, NULL, NULL));
  g_assert_cmpstr (text, ==, LINE_B);
  g_assert_no_errno (stat (g_file_peek_path (file), &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0640);
}

/* GIO would write in place here, and a failure half way would then lose the old file. */
static void
test_read_only_folder (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "one.txt", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_static (LINE_B, strlen (LINE_B));
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  uid_t user = geteuid ();

  g_assert_true (g_file_set_contents (g_file_peek_path (file), LINE_A, -1, NULL));
  g_assert_no_errno (g_chmod (g_file_peek_path (file), 0666));
  g_assert_no_errno (g_chmod (folder, 0555));

  /* Modes do not hold root back, so root tries as nobody. */
  g_assert_no_errno (seteuid (user == 0 ? 65534 : user));
  nonet_storage_write (file, bytes, &error);
  g_assert_no_errno (seteuid (user));

  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
  g_assert_true (g_file_load_contents (file, NULL, &text, NULL, NULL, NULL));
  g_assert_cmpstr (text, ==, LINE_A);

  g_assert_no_errno (g_chmod (folder, 0700));
  g_assert_true (g_file_delete (file, NULL, NULL));
  g_assert_no_errno (g_rmdir (folder));
}

typedef struct
{
  const char *path, *opened, *target; /* the target's text; NULL for a link to the opened file */
  NonetFormatId format;
  NonetLosses accepted;
  NonetSaveOutcome outcome;
  const char *name; /* of the target, if it matters */
} Guard;

#define EVERYTHING ((NonetLosses) 0xffff)

static const Guard guards[] = {
  { "/save/bad-lines", LINE_A LINE_B "1.3" LINE_A, NULL, NONET_FORMAT_OPENSUDOKU, EVERYTHING,
    NONET_SAVE_WOULD_RUIN },
  { "/save/bad-lines-elsewhere", LINE_A LINE_B "1.3" LINE_A, "", NONET_FORMAT_OPENSUDOKU, 0,
    NONET_SAVE_DONE },
  { "/save/comments", "# Sunday\n" LINE_A LINE_B, NULL, NONET_FORMAT_OPENSUDOKU, 0,
    NONET_SAVE_WOULD_LOSE },
  { "/save/entries", LINE_A, "", NONET_FORMAT_SDM, 0, NONET_SAVE_WOULD_LOSE },
  { "/save/entries-accepted", LINE_A, "", NONET_FORMAT_SDM, NONET_LOSS_ENTRIES, NONET_SAVE_DONE },
  { "/save/picture-name", LINE_A, "", NONET_FORMAT_SDK, EVERYTHING, NONET_SAVE_FAILED,
    "target.jpg" },
  { "/save/picture", LINE_A, "\xff\xd8\xff\xe0 photo", NONET_FORMAT_SDK, EVERYTHING,
    NONET_SAVE_FAILED },
  { "/save/spreadsheet", LINE_A, "PK\3\4 sheet", NONET_FORMAT_SDK, EVERYTHING, NONET_SAVE_FAILED },
};

static void
test_guard (gconstpointer data)
{
  const Guard *guard = data;
  g_autoptr (GFile) opened = test_file_new ("opened", guard->opened);
  g_autoptr (GFile) target =
      test_file_new (guard->name != NULL ? guard->name : "target", guard->target);
  g_autoptr (NonetDocument) document = test_document_open (opened);
  g_autofree char *text = NULL;

  g_assert_true (guard->target != NULL || g_file_make_symbolic_link (target, "opened", NULL, NULL));
  test_document_enter (document, 2, 1);

  g_autoptr (NonetSave) attempt = nonet_save_new (
      nonet_document_get_contents (document),
      &(NonetTarget){ target, nonet_format_get (guard->format), .losses = guard->accepted });

  nonet_save_run (attempt, NULL);
  g_assert_cmpint (attempt->outcome, ==, guard->outcome);
  g_assert_true (g_file_load_contents (target, NULL, &text, NULL, NULL, NULL));
  g_assert_cmpint (g_str_equal (text, guard->target != NULL ? guard->target : guard->opened), ==,
                   guard->outcome != NONET_SAVE_DONE);
}

static NonetSave *
try_saving (NonetDocument *document, GFile *file, const NonetLongWork *work)
{
  NonetSave *attempt = nonet_save_new (nonet_document_get_contents (document),
                                       &(NonetTarget){ file, nonet_format_get (NONET_FORMAT_SDK) });

  nonet_save_run (attempt, work);
  return attempt;
}

static void
test_slip_is_mended_after_reopening (void)
{
  g_autoptr (GFile) file = test_file_new ("slip.sdk", LINE_A);
  g_autoptr (NonetDocument) document = test_document_open (file);
  NonetPuzzle start = *get_puzzle (document);

  nonet_play_fill_notes (&start);

  NonetPuzzle puzzle = start;

  nonet_play_set_entry (&puzzle, 2, 1);
  nonet_play_strike_around (&puzzle, 2);
  nonet_board_commit (nonet_document_get_board (document), &puzzle);
  nonet_contents_free (save (document, file, NONET_FORMAT_SDK));

  g_autoptr (NonetDocument) reopened = test_document_open (file);

  g_assert_false (nonet_document_is_modified (reopened));
  puzzle = *get_puzzle (reopened);
  nonet_play_erase (&puzzle, 2);
  nonet_play_fill_notes (&puzzle);
  g_assert_true (nonet_puzzle_equal (&puzzle, &start));
}

static void
test_different_puzzle_leaves_the_file (void)
{
  g_autoptr (GFile) file =
      test_file_new ("mon.sdk", "#DMonday\n86...4..9\n.9.6.75..\n..3......\n.28.7..5.\n"
                                "....5....\n.5..2.64.\n......3..\n..68.9.2.\n4..7...96\n");
  g_autoptr (NonetDocument) document = test_document_open (file);
  const NonetCollection *collection = nonet_document_get_contents (document)->collection;
  NonetBoard *board = nonet_document_get_board (document);
  NonetPuzzle mended = *get_puzzle (document);

  nonet_puzzle_set_given (&mended, 0, 7);
  nonet_puzzle_set_given (&mended, 1, 0);
  nonet_puzzle_set_given (&mended, 2, 1);
  nonet_board_commit (board, &mended);
  g_assert_true (nonet_document_get_file (document) == file);

  nonet_board_commit (board, &(NonetPuzzle){ nonet_grid_from_string (LINE_B) });
  g_assert_null (nonet_document_get_file (document));
  g_assert_null (nonet_collection_get_record (collection, 0).title);

  nonet_board_undo (board);
  g_assert_true (nonet_document_get_file (document) == file);
  g_assert_cmpstr (nonet_collection_get_record (collection, 0).title, ==, "Monday");
}

static void
test_different_puzzle_in_a_collection (void)
{
  g_autoptr (GFile) file = test_file_new ("two.sdk", LINE_A LINE_A);
  g_autoptr (NonetDocument) document = test_document_open (file);

  nonet_board_commit (nonet_document_get_board (document),
                      &(NonetPuzzle){ nonet_grid_from_string (LINE_B) });

  g_autoptr (NonetSave) attempt = try_saving (document, file, NULL);

  g_assert_cmpint (attempt->outcome, ==, NONET_SAVE_WOULD_LOSE);
  g_assert_cmphex (attempt->losses, ==, NONET_LOSS_REPLACED_PUZZLES);
}

/* Like the portal's, the two paths share no inode. */
static void
test_two_portal_paths (void)
{
  g_autoptr (GFile) clicked = test_lent_file_new ("1a", "set.sdk", LINE_A "1.3" LINE_B, 1000);
  g_autoptr (GFile) chosen = test_lent_file_new ("2b", "set.sdk", LINE_A "1.3" LINE_B, 1000);
  g_autoptr (GFile) namesake = test_lent_file_new ("3c", "set.sdk", LINE_A "1.3" LINE_B, 2000);
  g_autoptr (GFile) unzipped = test_lent_file_new ("4d", "set.sdk", LINE_B "1.3" LINE_A, 1000);
  g_autoptr (NonetDocument) document = test_document_open (clicked);
  g_autoptr (NonetDocument) again = test_document_open (chosen),
                            other = test_document_open (unzipped);
  const NonetContents *contents = nonet_document_get_contents (document);
  g_autoptr (NonetSave) onto_itself = try_saving (document, chosen, NULL);
  g_autoptr (NonetSave) elsewhere = try_saving (document, namesake, NULL);

  g_assert_cmpint (onto_itself->outcome, ==, NONET_SAVE_WOULD_RUIN);
  g_assert_cmpint (elsewhere->outcome, ==, NONET_SAVE_DONE);
  g_assert_false (nonet_storage_is_same (clicked, unzipped));
  g_assert_true (nonet_contents_have_file_of (contents, nonet_document_get_contents (again)));
  g_assert_false (nonet_contents_have_file_of (contents, nonet_document_get_contents (other)));
}

static void
test_link_to_the_portal (void)
{
  g_autoptr (GFile) clicked = test_lent_file_new ("1", "a.sdk", LINE_A, 1000);
  g_autoptr (GFile) chosen = test_lent_file_new ("2", "a.sdk", LINE_A, 1000);
  g_autoptr (GFile) unzipped = test_lent_file_new ("3", "a.sdk", LINE_B, 1000);
  g_autoptr (GFile) link = test_file_new ("link.sdk", NULL);

  g_assert_true (g_file_make_symbolic_link (link, g_file_peek_path (chosen), NULL, NULL));
  g_assert_true (nonet_storage_is_same (link, clicked));
  g_assert_false (nonet_storage_is_same (link, unzipped));
}

static void
cancel_half_way_cb (gpointer cancellable, double fraction)
{
  if (fraction >= 0.5)
    g_cancellable_cancel (cancellable);
}

static void
test_cancelled_save (void)
{
  g_autoptr (GFile) file = test_file_new ("two.sdk", LINE_A LINE_B);
  g_autoptr (NonetDocument) document = test_document_open (file);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  test_document_enter (document, 2, 1);

  g_autoptr (NonetSave) attempt =
      try_saving (document, file, &(NonetLongWork){ cancellable, cancel_half_way_cb, cancellable });

  g_assert_cmpint (attempt->outcome, ==, NONET_SAVE_CANCELLED);
  g_assert_false (nonet_contents_file_has_changed (nonet_document_get_contents (document)));
}

static void
test_killed_write_is_cleaned_up (void)
{
  g_autoptr (GFile) left = test_file_new (".nonet-AB12CD", "half");
  g_autoptr (GFile) own = test_file_new (".nonet-backup", "the user's");
  g_autoptr (GFile) file = test_file_new ("a.sdk", NULL);
  g_autoptr (NonetReplacement) live = nonet_replacement_new (g_file_peek_path (file), NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_static (LINE_A, strlen (LINE_A));

  g_assert_true (nonet_storage_write (file, bytes, NULL));
  g_assert_false (g_file_query_exists (left, NULL));
  g_assert_true (g_file_query_exists (own, NULL));
  g_assert_true (nonet_replacement_commit (live, NULL));
}

static GString *synced;

/* It takes the place of the C library's. */
int
fsync (int fd)
{
  struct stat info;

  g_assert_no_errno (fstat (fd, &info));
  if (synced != NULL)
    g_string_append (synced, S_ISDIR (info.st_mode) ? "folder " : "file ");
  return fdatasync (fd);
}

static void
test_folder_is_synced (void)
{
  g_autoptr (GFile) file = test_file_new ("a.sdk", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_static (LINE_A, strlen (LINE_A));
  g_autoptr (GString) calls = synced = g_string_new (NULL);

  g_assert_true (nonet_storage_write (file, bytes, NULL));
  synced = NULL;
  g_assert_cmpstr (calls->str, ==, "file folder ");
}

static void
test_size_limit (void)
{
  g_autoptr (GFile) file = test_file_new ("huge.sdm", "");
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (truncate (g_file_peek_path (file), NONET_MAX_FILE_SIZE + 1));
  g_assert_null (nonet_storage_read (file, NULL, &error));
  g_assert_error (error, NONET_FORMAT_ERROR, NONET_FORMAT_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  /* Isolated folders would hide the database by which GIO knows a picture. */
  g_content_type_set_mime_dirs ((const char *[]){ "/usr/share/mime", NULL });
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/document/save-then-open", test_save_then_open);
  g_test_add_func ("/document/marks-and-tally-come-back", test_marks_and_tally_come_back);
  g_test_add_func ("/document/edits-during-a-save-stay", test_edits_during_a_save_stay);
  g_test_add_func ("/document/error-names-the-line", test_error_names_the_line);
  g_test_add_func ("/document/change-on-disk", test_change_on_disk_goes_by_content);
  g_test_add_func ("/storage/keeps-link-and-mode", test_save_keeps_link_and_mode);
  g_test_add_func ("/storage/read-only-folder", test_read_only_folder);
  g_test_add_func ("/document/different-puzzle-leaves-the-file",
                   test_different_puzzle_leaves_the_file);
  g_test_add_func ("/save/different-puzzle-in-a-collection", test_different_puzzle_in_a_collection);
  g_test_add_func ("/save/two-portal-paths", test_two_portal_paths);
  g_test_add_func ("/save/link-to-the-portal", test_link_to_the_portal);
  g_test_add_func ("/save/cancelled-save", test_cancelled_save);
  g_test_add_func ("/storage/killed-write-is-cleaned-up", test_killed_write_is_cleaned_up);
  g_test_add_func ("/storage/folder-is-synced", test_folder_is_synced);
  g_test_add_func ("/document/slip-is-mended-after-reopening", test_slip_is_mended_after_reopening);
  g_test_add_func ("/storage/size-limit", test_size_limit);
  for (gsize i = 0; i < G_N_ELEMENTS (guards); i++)
    g_test_add_data_func (guards[i].path, &guards[i], test_guard);
  return g_test_run ();
}
