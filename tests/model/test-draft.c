#include "nonet-autosave.h"
#include "nonet-play.h"
#include "nonet-recovery.h"
#include "test-editing.h"
#include "test-files.h"
#include "test-support.h"

static const char *
get_folder (void)
{
  return g_get_user_data_dir ();
}

static guint
count_drafts (void)
{
  g_auto (GStrv) ids = nonet_draft_list (get_folder ());

  return g_strv_length (ids);
}

static NonetDraft *
read_only_draft (void)
{
  g_auto (GStrv) ids = nonet_draft_list (get_folder ());
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (g_strv_length (ids), ==, 1);

  NonetDraft *draft = nonet_draft_read (get_folder (), ids[0], &error);

  g_assert_no_error (error);
  return draft;
}

static NonetPuzzle
get_puzzle (const NonetDraft *draft)
{
  return nonet_collection_get_puzzle (draft->contents->collection, draft->contents->index);
}

/* Leaves the draft of @editor with a 1 entered in r1c3 of its last puzzle. */
static void
edit_and_crash (NonetEditor *editor)
{
  NonetDocument *document = nonet_editor_get_document (editor);
  g_autoptr (NonetAutosave) autosave = nonet_autosave_new (editor, get_folder ());

  nonet_document_go_to (document, nonet_document_get_n_puzzles (document) - 1);
  test_document_enter (document, 2, 1);
  nonet_autosave_flush (autosave);
}

static void
test_follows_random_edits (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  g_autoptr (NonetEditor) editor = nonet_editor_new ();
  NonetDocument *document = nonet_editor_get_document (editor);
  g_autoptr (NonetAutosave) autosave = nonet_autosave_new (editor, get_folder ());
  NonetBoard *board = nonet_document_get_board (document);

  for (int round = 0; round < 30; round++)
    {
      NonetPuzzle puzzle = test_random_puzzle (rand);

      nonet_puzzle_set_given (&puzzle, round, 1);
      nonet_board_commit (board, &puzzle);
      nonet_editor_set_mode (editor, round % 2);
      nonet_editor_set_cursor (editor, round);
      nonet_autosave_flush (autosave);

      g_autoptr (NonetDraft) draft = read_only_draft ();
      NonetPuzzle restored = get_puzzle (draft);

      g_assert_true (nonet_puzzle_equal (&restored, &puzzle));
      g_assert_cmpint (draft->mode, ==, round % 2);
      g_assert_cmpint (draft->cursor, ==, round);
    }

  nonet_board_commit (board, &(NonetPuzzle){ 0 });
  nonet_autosave_flush (autosave);
  g_assert_cmpuint (count_drafts (), ==, 0);
}

static void
test_discard (void)
{
  g_autoptr (NonetEditor) editor = nonet_editor_new ();
  NonetDocument *document = nonet_editor_get_document (editor);
  NonetAutosave *autosave = nonet_autosave_new (editor, get_folder ());

  test_document_enter (document, 0, 1);
  while (count_drafts () == 0)
    g_main_context_iteration (NULL, TRUE);
  test_document_enter (document, 0, 2);
  nonet_autosave_discard (autosave);
  g_object_unref (autosave);
  g_assert_cmpuint (count_drafts (), ==, 0);
}

static void
test_failed_write_is_tried_again (void)
{
  g_autoptr (NonetEditor) editor = nonet_editor_new ();
  NonetDocument *document = nonet_editor_get_document (editor);
  g_autoptr (GFile) obstacle = test_file_new ("drafts", "");
  g_autoptr (NonetAutosave) autosave = nonet_autosave_new (editor, g_file_peek_path (obstacle));

  test_document_enter (document, 0, 1);
  nonet_autosave_flush (autosave);
  g_assert_true (g_file_delete (obstacle, NULL, NULL));
  nonet_autosave_flush (autosave);

  g_auto (GStrv) ids = nonet_draft_list (g_file_peek_path (obstacle));

  g_assert_cmpuint (g_strv_length (ids), ==, 1);
}

typedef struct
{
  const char *path, *before, *after; /* the file's text; NULL once it is gone */
  gboolean detached;
  guint n_puzzles;
} Case;

static const Case cases[] = {
  { "/draft/file/same", LINE_A LINE_B, LINE_A LINE_B, FALSE, 2 },
  { "/draft/file/grown", LINE_A LINE_B, LINE_A LINE_B LINE_A, FALSE, 3 },
  { "/draft/file/reordered", LINE_A LINE_B, LINE_B LINE_A, TRUE, 1 },
  { "/draft/file/shrunk", LINE_A LINE_B, LINE_A, TRUE, 1 },
  { "/draft/file/gone", LINE_A LINE_B, NULL, TRUE, 1 },
  { "/draft/file/single-changed", LINE_B, LINE_A, FALSE, 1 },
};

static void
test_file_after_crash (gconstpointer data)
{
  const Case *c = data;
  g_autoptr (GFile) file = test_file_new ("set.sdm", c->before);
  g_autoptr (NonetEditor) editor = test_editor_from_document (test_document_open (file));

  edit_and_crash (editor);
  g_assert_true (g_file_delete (file, NULL, NULL));
  g_object_unref (test_file_new ("set.sdm", c->after));

  g_autoptr (NonetDraft) draft = read_only_draft ();
  NonetPuzzle restored = get_puzzle (draft);

  g_assert_true (nonet_puzzle_equal (&restored, nonet_editor_get_puzzle (editor)));
  g_assert_cmpuint (nonet_collection_get_n_puzzles (draft->contents->collection), ==, c->n_puzzles);
  g_assert_cmpint (draft->state, ==, c->detached ? NONET_DRAFT_EDITS_ONLY : NONET_DRAFT_WHOLE);
  g_assert_cmpint (draft->contents->file == NULL, ==, c->detached);
  if (!c->detached)
    g_assert_cmpint (nonet_contents_file_has_changed (draft->contents), ==,
                     !g_str_equal (c->before, c->after));
}

static void
test_pasted_collection (void)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (LINE_A LINE_B, 2 * strlen (LINE_A));
  g_autoptr (NonetEditor) editor =
      test_editor_from_document (test_document_from_bytes (bytes, NULL));

  edit_and_crash (editor);

  g_autoptr (NonetDraft) draft = read_only_draft ();

  g_assert_true (
      g_bytes_equal (nonet_collection_get_origin (draft->contents->collection)->bytes, bytes));
  g_assert_cmpint (get_puzzle (draft).entries.cells[2], ==, 1);
}

static char *
get_path (const char *suffix)
{
  g_auto (GStrv) ids = nonet_draft_list (get_folder ());

  return g_strconcat (get_folder (), "/", ids[0], suffix, NULL);
}

static void
test_cut_paste_is_told (void)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (LINE_A LINE_B LINE_A, 3 * strlen (LINE_A));
  g_autoptr (NonetEditor) editor =
      test_editor_from_document (test_document_from_bytes (bytes, NULL));
  g_autoptr (NonetAutosave) autosave = nonet_autosave_new (editor, get_folder ());

  test_document_enter (nonet_editor_get_document (editor), 2, 1);
  nonet_autosave_flush (autosave);

  g_autofree char *paste = get_path (".paste");

  for (int size = (int) g_bytes_get_size (bytes) - 1; size >= 0; size -= 41)
    {
      g_assert_true (g_file_set_contents (paste, g_bytes_get_data (bytes, NULL), size, NULL));

      g_autoptr (NonetDraft) draft = read_only_draft ();

      g_assert_cmpint (draft->state, ==,
                       size < NONET_N_CELLS ? NONET_DRAFT_EDITS_ONLY : NONET_DRAFT_CUT_SHORT);
      g_assert_cmpint (get_puzzle (draft).entries.cells[2], ==, 1);
    }
}

static void
test_portal_path_has_died (void)
{
  g_autoptr (GFile) file = test_lent_file_new ("1a", "set.sdm", LINE_A LINE_B, 1000);
  g_autoptr (NonetEditor) editor = test_editor_from_document (test_document_open (file));

  edit_and_crash (editor);
  g_assert_true (g_file_delete (file, NULL, NULL));

  g_autoptr (NonetDraft) draft = read_only_draft ();

  g_assert_cmpint (draft->state, ==, NONET_DRAFT_WITHOUT_FILE);
  g_assert_cmpuint (nonet_collection_get_n_puzzles (draft->contents->collection), ==, 2);
  g_assert_cmpint (get_puzzle (draft).entries.cells[2], ==, 1);
}

static void
test_generated_set_is_written_once (void)
{
  g_autofree NonetGrid *clues = g_new (NonetGrid, 1000);
  g_autoptr (NonetEditor) editor = nonet_editor_new ();
  g_autoptr (NonetAutosave) autosave = nonet_autosave_new (editor, get_folder ());
  GStatBuf before, after, draft;

  for (int i = 0; i < 1000; i++)
    clues[i] = nonet_grid_from_string (LINE_A);
  nonet_document_replace (nonet_editor_get_document (editor),
                          nonet_contents_new_from_clues (clues, 1000));
  nonet_autosave_flush (autosave);

  g_autofree char *paste = get_path (".paste"), *path = get_path (".draft");

  g_assert_no_errno (g_stat (paste, &before));
  nonet_editor_set_cursor (editor, 40);
  nonet_autosave_flush (autosave);
  g_assert_no_errno (g_stat (paste, &after));
  g_assert_no_errno (g_stat (path, &draft));
  g_assert_cmpuint (after.st_ino, ==, before.st_ino);
  g_assert_cmpint (draft.st_size, <, 1000);

  g_autoptr (NonetDraft) restored = read_only_draft ();

  g_assert_cmpuint (nonet_collection_get_n_puzzles (restored->contents->collection), ==, 1000);
  g_assert_cmpint (restored->cursor, ==, 40);
}

static void
test_turning_spares_a_large_draft (void)
{
  NonetPuzzle puzzles[30] = { 0 };
  g_autoptr (NonetEditor) editor = nonet_editor_new ();
  g_autoptr (NonetAutosave) autosave = nonet_autosave_new (editor, get_folder ());
  NonetDocument *document = nonet_editor_get_document (editor);
  g_autoptr (GFile) folder = g_file_new_for_path (get_folder ());
  g_autoptr (GFile) aside = test_file_new ("aside", NULL);
  int n_failures = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (puzzles); i++)
    puzzles[i].givens.cells[0] = 1;
  nonet_document_replace (document, nonet_contents_new (puzzles, G_N_ELEMENTS (puzzles)));
  nonet_autosave_flush (autosave);

  /* With a file in the place of its folder, any write shows as a failure. */
  g_assert_true (g_file_move (folder, aside, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
  g_assert_true (g_file_set_contents (get_folder (), "", 0, NULL));
  test_count_signals (autosave, "failed", &n_failures);

  /* The autosave's timer is its only source, and discarding waits for any write. */
  nonet_document_go_to (document, 1);
  g_assert_nonnull (g_main_context_find_source_by_user_data (NULL, autosave));
  while (n_failures == 0 && g_main_context_find_source_by_user_data (NULL, autosave) != NULL)
    g_main_context_iteration (NULL, TRUE);
  nonet_autosave_discard (autosave);
  g_assert_cmpint (n_failures, ==, 0);
}

/* The sample has full notes, and then a 1 typed in r1c3. */
static void
test_hidden_notes_come_back (void)
{
  g_autoptr (NonetDraft) frozen = nonet_draft_read (
      g_test_get_filename (G_TEST_DIST, "model", NULL), "version-1-hidden-notes", NULL);
  g_autoptr (NonetEditor) editor = test_editor_new (LINE_A);

  g_object_set (editor, "tidy-notes", TRUE, NULL);
  nonet_editor_fill_notes (editor);

  NonetPuzzle start = *nonet_editor_get_puzzle (editor);
  g_autoptr (NonetAutosave) autosave = nonet_autosave_new (editor, get_folder ());

  test_editor_type_at (editor, 2, 1);
  nonet_autosave_flush (autosave);

  g_autoptr (NonetDraft) fresh = read_only_draft ();
  NonetPuzzle restored[] = { get_puzzle (fresh), get_puzzle (frozen) };

  for (gsize i = 0; i < G_N_ELEMENTS (restored); i++)
    {
      nonet_play_erase (&restored[i], 2);
      g_assert_true (nonet_puzzle_equal (&restored[i], &start));
    }
}

static void
test_resume (void)
{
  g_autoptr (NonetEditor) first = test_editor_new (LINE_A), second = nonet_editor_new ();
  g_autoptr (NonetAutosave) autosave = nonet_autosave_new (second, get_folder ());

  nonet_editor_set_mode (first, NONET_MODE_CLUES);
  nonet_editor_set_cursor (first, 40);
  edit_and_crash (first);
  nonet_autosave_resume (autosave, read_only_draft ());
  nonet_autosave_flush (autosave);

  g_assert_true (
      nonet_puzzle_equal (nonet_editor_get_puzzle (first), nonet_editor_get_puzzle (second)));
  g_assert_cmpint (nonet_editor_get_mode (second), ==, NONET_MODE_CLUES);
  g_assert_cmpint (nonet_editor_get_cursor (second), ==, 40);
  g_assert_cmpuint (count_drafts (), ==, 1);
}

static void
test_unsaved_set (void)
{
  NonetPuzzle puzzles[2] = { [0].givens.cells[0] = 4, [1].givens.cells[0] = 5 };
  g_autoptr (NonetEditor) editor = nonet_editor_new ();
  NonetDocument *document = nonet_editor_get_document (editor);

  nonet_document_replace (document, nonet_contents_new (puzzles, 2));
  edit_and_crash (editor);

  g_autoptr (NonetDraft) draft = read_only_draft ();

  g_assert_cmpuint (nonet_collection_get_n_puzzles (draft->contents->collection), ==, 2);
  g_assert_cmpint (get_puzzle (draft).givens.cells[0], ==, 5);
}

static char *
read_frozen_draft (void)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "model", "version-1.draft", NULL), &text, NULL, NULL));
  return text;
}

static void
test_frozen_version_1 (void)
{
  g_autoptr (NonetDraft) draft =
      nonet_draft_read (g_test_get_filename (G_TEST_DIST, "model", NULL), "version-1", NULL);
  NonetPuzzle wanted = { .givens = nonet_grid_from_string (LINE_A),
                         .entries.cells[2] = 1,
                         .notes[3] = 0x16 };
  NonetPuzzle restored = get_puzzle (draft);

  g_assert_true (nonet_puzzle_equal (&restored, &wanted));
  g_assert_cmpint (draft->mode, ==, NONET_MODE_SOLVE);
  g_assert_cmpint (draft->cursor, ==, 3);
}

static void
test_cut_drafts_are_set_aside (void)
{
  g_autofree char *text = read_frozen_draft ();
  guint n_cut = 0;

  g_mkdir_with_parents (get_folder (), 0700);
  for (gsize size = 0; size + 3 < strlen (text); size += 7)
    {
      g_autofree char *path = g_strdup_printf ("%s/%u.draft", get_folder (), n_cut++);

      g_assert_true (g_file_set_contents (path, text, size, NULL));
    }

  g_autoptr (NonetRecovery) recovery = nonet_recovery_claim (get_folder ());
  g_autofree char *kept = g_build_filename (get_folder (), "1.draft.damaged", NULL);

  nonet_recovery_read (recovery);
  g_assert_cmpuint (recovery->n_damaged, ==, n_cut);
  g_assert_cmpuint (count_drafts (), ==, 0);
  g_assert_true (g_file_test (kept, G_FILE_TEST_EXISTS));
}

static void
test_live_drafts_are_left_alone (void)
{
  g_autoptr (NonetEditor) editor = nonet_editor_new ();

  g_assert_null (nonet_recovery_claim (get_folder ()));
  edit_and_crash (editor);
  g_assert_cmpuint (count_drafts (), ==, 1);
  g_assert_null (nonet_recovery_claim (get_folder ()));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/draft/follows-random-edits", test_follows_random_edits);
  g_test_add_func ("/draft/discard", test_discard);
  g_test_add_func ("/draft/failed-write", test_failed_write_is_tried_again);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_file_after_crash);
  g_test_add_func ("/draft/pasted-collection", test_pasted_collection);
  g_test_add_func ("/draft/cut-paste-is-told", test_cut_paste_is_told);
  g_test_add_func ("/draft/portal-path-has-died", test_portal_path_has_died);
  g_test_add_func ("/draft/generated-set-is-written-once", test_generated_set_is_written_once);
  g_test_add_func ("/draft/hidden-notes-come-back", test_hidden_notes_come_back);
  g_test_add_func ("/draft/turning-spares-a-large-draft", test_turning_spares_a_large_draft);
  g_test_add_func ("/draft/resume", test_resume);
  g_test_add_func ("/draft/unsaved-set", test_unsaved_set);
  g_test_add_func ("/draft/frozen-version-1", test_frozen_version_1);
  g_test_add_func ("/draft/cut-drafts-are-set-aside", test_cut_drafts_are_set_aside);
  g_test_add_func ("/draft/live-drafts-are-left-alone", test_live_drafts_are_left_alone);
  return g_test_run ();
}
