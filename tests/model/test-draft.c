/* The drafts of earlier versions open whole, and move into the library. */

#include "nonet-draft.h"
#include "nonet-play.h"
#include "test-keeping.h"

#define ENTRY "..1.............................................................................."
#define ZEROS "0;0;0;0;0;0;0;0;0;"

static const char *
get_draft (const char *suffix)
{
  g_autofree char *path = g_strconcat (test_library_path ("drafts"), "/1-0", suffix, NULL);

  g_assert_no_errno (g_mkdir_with_parents (test_library_path ("drafts"), 0700));
  return g_intern_string (path);
}

/* Writes a draft with @head, in which the last of @n_puzzles is OTHER with a 1 entered in r1c3. */
static void
write_draft (const char *head, guint n_puzzles)
{
  g_autofree char *text = g_strdup_printf (
      "[Draft]\nversion=1\n%s\npuzzles=%u\nedits=1\nindex=%u\nsolving=true\ncursor=7\n"
      "[Puzzle %u]\noriginal=" OTHER "\nclues=" OTHER "\nentries=" ENTRY "\n"
      "notes=" ZEROS ZEROS ZEROS ZEROS ZEROS ZEROS ZEROS ZEROS ZEROS "\n",
      head, n_puzzles, n_puzzles - 1, n_puzzles - 1);

  g_assert_true (g_file_set_contents (get_draft (".draft"), text, -1, NULL));
}

static NonetPuzzle
get_puzzle (const NonetRecall *draft)
{
  return nonet_collection_get_puzzle (draft->contents->collection, draft->contents->index);
}

typedef struct
{
  const char *path, *before, *after; /* the file's text; NULL once it is gone */
  gboolean has_copy;
  NonetRecallState state;
  const char *letters, *kept;
} Case;

static const Case cases[] = {
  { "/draft/file/same", LINE_A LINE_B, LINE_A LINE_B, FALSE, NONET_RECALL_WHOLE, "AB",
    "B1@set.sdm" },
  { "/draft/file/grown", LINE_A LINE_B, LINE_A LINE_B LINE_A, FALSE, NONET_RECALL_WHOLE, "ABA",
    "B1@set.sdm" },
  { "/draft/file/reordered", LINE_A LINE_B, LINE_B LINE_A, FALSE, NONET_RECALL_EDITS_ONLY, "B",
    "B1" },
  { "/draft/file/shrunk", LINE_A LINE_B, LINE_A, FALSE, NONET_RECALL_EDITS_ONLY, "B", "B1" },
  { "/draft/file/gone", LINE_A LINE_B, NULL, FALSE, NONET_RECALL_EDITS_ONLY, "B", "B1" },
  { "/draft/file/lent", LINE_A LINE_B, NULL, TRUE, NONET_RECALL_WITHOUT_FILE, "AB", "A B1" },
  { "/draft/file/single-changed", LINE_B, LINE_A, FALSE, NONET_RECALL_WHOLE, "B", "B1" },
};

static void
check_migration (gconstpointer data)
{
  const Case *c = data;
  g_autoptr (GFile) file = test_file_new ("set.sdm", c->after);
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA1, c->before, -1);
  g_autofree char *head =
      g_strdup_printf ("file=%s\nfingerprint=%s\n%s", uri, sum, c->has_copy ? "copy-size=164" : "");
  g_autoptr (Seat) seat = seat_new (NULL);

  write_draft (head, strlen (c->before) / strlen (LINE_A));
  g_assert_true (!c->has_copy || g_file_set_contents (get_draft (".paste"), c->before, -1, NULL));

  g_autoptr (NonetRecall) draft = nonet_draft_read (get_draft (""));

  g_assert_cmpint (draft->state, ==, c->state);
  if (draft->contents->file != NULL)
    g_assert_cmpint (nonet_contents_file_has_changed (draft->contents), ==,
                     !g_str_equal (c->before, c->after));
  nonet_keeper_resume (seat->keeper, draft);
  g_assert_cmpstr (seat_get_letters (seat), ==, c->letters);
  g_assert_cmpint (seat_get_entry (seat, 2), ==, 1);
  g_assert_cmpint (nonet_editor_get_cursor (seat->editor), ==, 7);
  g_assert_cmpstr (test_kept (seat->library), ==, c->kept);
  g_assert_no_errno (g_rmdir (test_library_path ("drafts")));
}

static void
test_draft_stays_until_the_commit (void)
{
  g_autoptr (Seat) seat = seat_new (NULL);
  g_autoptr (NonetRecovery) recovery = nonet_recovery_new (seat->library);

  write_draft ("", 1);
  test_library_ask ("PRAGMA user_version = 1000");
  nonet_recovery_run (recovery);
  nonet_keeper_resume (seat->keeper, recovery->windows->pdata[0]);
  test_library_settle (seat->library);
  g_assert_cmpint (seat_get_entry (seat, 2), ==, 1);
  g_assert_true (g_file_test (get_draft (".draft"), G_FILE_TEST_EXISTS));

  test_library_ask ("PRAGMA user_version = 0");
  g_assert_cmpstr (test_kept (seat->library), ==, "B1");
  g_assert_false (g_file_test (get_draft (".draft"), G_FILE_TEST_EXISTS));
}

/* A crash may come between the commit and the deletion. */
static void
test_draft_moves_only_once (void)
{
  Seat *seat = seat_new (NULL);
  NonetRecovery *recovery = nonet_recovery_new (seat->library);
  g_autofree char *moved = g_strconcat (g_get_user_data_dir (), "-moved", NULL);

  write_draft ("", 1);
  nonet_recovery_run (recovery);
  nonet_keeper_resume (seat->keeper, recovery->windows->pdata[0]);
  nonet_recovery_free (recovery);
  seat_end (seat, TRUE);

  /* This process has locked the folder for good. */
  g_autofree char *library = g_build_filename (moved, "library.sqlite3", NULL);

  g_assert_no_errno (g_rename (g_get_user_data_dir (), moved));
  g_assert_no_errno (g_rename (library, test_library_path ("library.sqlite3")));
  write_draft ("", 1);
  seat = seat_new (NULL);
  recovery = nonet_recovery_new (seat->library);
  nonet_recovery_run (recovery);
  g_assert_cmpuint (recovery->windows->len, ==, 1);
  g_assert_false (g_file_test (get_draft (".draft"), G_FILE_TEST_EXISTS));
  nonet_recovery_free (recovery);
  seat_close (seat);
}

static void
test_cut_paste_is_told (void)
{
  const char *text = LINE_B LINE_A LINE_A;

  write_draft ("pasted=true\ncopy-size=246", 1);
  for (int size = (int) strlen (text); size >= 0; size -= 41)
    {
      g_assert_true (g_file_set_contents (get_draft (".paste"), text, size, NULL));

      g_autoptr (NonetRecall) draft = nonet_draft_read (get_draft (""));
      NonetRecallState shortfall =
          size < NONET_N_CELLS ? NONET_RECALL_EDITS_ONLY : NONET_RECALL_CUT_SHORT;

      g_assert_cmpint (draft->state, ==, text[size] == '\0' ? NONET_RECALL_WHOLE : shortfall);
      g_assert_cmpint (get_puzzle (draft).entries.cells[2], ==, 1);
    }
}

/* Returns: the puzzle of a frozen sample, after its way through the library. */
static NonetPuzzle
migrate_frozen (const char *name, int cursor)
{
  g_autofree char *text = NULL;
  g_autoptr (Seat) seat = seat_new (NULL);

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "model", name, NULL), &text,
                                      NULL, NULL));
  g_assert_true (g_file_set_contents (get_draft (".draft"), text, -1, NULL));

  g_autoptr (NonetRecall) draft = nonet_draft_read (get_draft (""));

  nonet_keeper_resume (seat->keeper, draft);
  seat_open_kept (seat, test_kept_id (seat->library, 0));
  g_assert_true (nonet_editor_is_solving (seat->editor));
  g_assert_cmpint (nonet_editor_get_cursor (seat->editor), ==, cursor);
  return *nonet_editor_get_puzzle (seat->editor);
}

static void
test_frozen_version_1 (void)
{
  NonetPuzzle wanted = { .givens = nonet_grid_from_string (LINE_A),
                         .entries.cells[2] = 1,
                         .notes[3] = 0x16 };
  NonetPuzzle restored = migrate_frozen ("version-1.draft", 3);

  g_assert_true (nonet_puzzle_equal (&restored, &wanted));
}

/* The sample has full notes, and then a 1 typed in r1c3. */
static void
test_frozen_hidden_notes (void)
{
  NonetPuzzle wanted = { nonet_grid_from_string (LINE_A) };
  NonetPuzzle restored = migrate_frozen ("version-1-hidden-notes.draft", 2);

  nonet_play_fill_notes (&wanted);
  nonet_play_erase (&restored, 2);
  g_assert_true (nonet_puzzle_equal (&restored, &wanted));
}

static void
test_cut_drafts_are_set_aside (void)
{
  g_autoptr (NonetLibrary) library = test_library_new ();
  g_autoptr (NonetRecovery) recovery = nonet_recovery_new (library);
  g_autofree char *text = NULL;
  guint n_cut = 0;

  write_draft ("", 1);
  g_assert_true (g_file_get_contents (get_draft (".draft"), &text, NULL, NULL));
  for (gsize size = 0; size + 3 < strlen (text); size += 7)
    {
      g_autofree char *suffix = g_strdup_printf ("-%u.draft", n_cut++);

      g_assert_true (g_file_set_contents (get_draft (suffix), text, size, NULL));
    }
  nonet_recovery_run (recovery);
  nonet_library_finish (library);
  g_assert_cmpuint (recovery->n_damaged_drafts, ==, n_cut);
  g_assert_cmpuint (recovery->windows->len, ==, 1);
  g_assert_true (g_file_test (get_draft ("-1.draft.damaged"), G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], check_migration);
  g_test_add_func ("/draft/stays-until-the-commit", test_draft_stays_until_the_commit);
  g_test_add_func ("/draft/moves-only-once", test_draft_moves_only_once);
  g_test_add_func ("/draft/cut-paste-is-told", test_cut_paste_is_told);
  g_test_add_func ("/draft/frozen-version-1", test_frozen_version_1);
  g_test_add_func ("/draft/frozen-hidden-notes", test_frozen_hidden_notes);
  g_test_add_func ("/draft/cut-drafts-are-set-aside", test_cut_drafts_are_set_aside);
  return g_test_run ();
}
