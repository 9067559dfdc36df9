#include "nonet-status.h"
#include "test-editing.h"

static NonetStatus *
create_status (NonetEditor *editor)
{
  g_autoptr (NonetReview) review = nonet_review_new (editor);

  return nonet_status_new (review);
}

static void
assert_text (NonetStatus *status, const char *property, const char *pattern)
{
  g_autofree char *text = NULL;

  g_object_get (status, property, &text, NULL);
  if (!g_pattern_match_simple (pattern, text != NULL ? text : ""))
    g_assert_cmpstr (text, ==, pattern);
}

typedef struct
{
  const char *path, *clues, *line;
  NonetNextStep next_step;
} Case;

static const Case cases[] = {
  { "/status/empty", "", "Type the clues*", NONET_NEXT_STEP_NONE },
  { "/status/begun", "5", "1 clue · Several solutions", NONET_NEXT_STEP_NONE },
  { "/status/conflict", "5.......5", "Two 5s in row 1", NONET_NEXT_STEP_FIND_TYPO },
  { "/status/many-conflicts", "55..66", "Two * · 3 more conflicts", NONET_NEXT_STEP_FIND_TYPO },
  { "/status/no-solution", "12345678.........9", "9 clues · No solution",
    NONET_NEXT_STEP_FIND_TYPO },
  { "/status/unique", PUZZLE, "27 clues · One solution · <a href='rating'>*</a>",
    NONET_NEXT_STEP_HINT },
  { "/status/clues-missing",
    "...................................................4.......3....68.9.2.4..7...96",
    "* clues · Several solutions", NONET_NEXT_STEP_NONE },
  { "/status/should-be-unique",
    "....................3.......28.7..5.....5.....5..2.64.......3....68.9.2.4..7...96",
    "* clues · <a href='undetermined'>Several solutions</a>", NONET_NEXT_STEP_FIND_TYPO },
};

static void
check_case (gconstpointer data)
{
  const Case *c = data;
  g_autoptr (NonetEditor) editor = test_editor_new (c->clues);
  g_autoptr (NonetStatus) status = create_status (editor);

  assert_text (status, "line", c->line);
  g_assert_cmpint (test_get_int (status, "next-step"), ==, c->next_step);
  g_assert_cmpint (test_get_int (status, "blank"), ==, *c->clues == '\0');
}

static void
test_names_the_conflict_at_the_cursor (void)
{
  int n_changes = 0;
  g_autoptr (NonetEditor) editor = test_editor_new ("5..5......6..6......7..7");
  g_autoptr (NonetStatus) status = create_status (editor);

  nonet_editor_set_cursor (editor, 0);
  assert_text (status, "news", "Two 5s in row 1 · 2 more conflicts");
  test_count_signals (status, "notify::line", &n_changes);
  nonet_editor_set_cursor (editor, 10);
  assert_text (status, "news", "Two 6s in row 2 · 2 more conflicts");
  g_assert_cmpint (n_changes, ==, 1);
}

static void
test_follows_the_solving (void)
{
  g_autoptr (NonetEditor) editor = test_editor_new (PUZZLE);
  g_autoptr (NonetStatus) status = create_status (editor);

  nonet_editor_set_mode (editor, NONET_MODE_CLUES);
  g_assert_cmpint (test_get_int (status, "next-step"), ==, NONET_NEXT_STEP_START_SOLVING);
  nonet_editor_set_mode (editor, NONET_MODE_SOLVE);
  nonet_editor_solve (editor);
  assert_text (status, "line", "Solved · One solution*");
  g_assert_cmpint (test_get_int (status, "next-step"), ==, NONET_NEXT_STEP_NONE);
}

static void
test_remarks_on_a_gap_in_the_symmetry (void)
{
  g_autoptr (NonetEditor) editor = test_editor_new (PUZZLE);
  g_autoptr (NonetStatus) status = create_status (editor);

  assert_text (status, "remark", "");
  nonet_editor_set_mode (editor, NONET_MODE_CLUES);
  test_editor_type_at (editor, 2, test_editor_get_answer (editor, 2));
  test_editor_settle (editor);
  assert_text (status, "remark", "*9, column 7*");
}

static void
test_blank_until_the_first_digit (void)
{
  int n_changes = 0;
  g_autoptr (NonetEditor) editor = nonet_editor_new ();
  g_autoptr (NonetStatus) status = create_status (editor);

  test_count_signals (status, "notify::blank", &n_changes);
  nonet_editor_type (editor, 0);
  g_assert_true (test_get_int (status, "blank"));
  nonet_editor_type (editor, 5);
  g_assert_false (test_get_int (status, "blank"));
  nonet_editor_undo (editor);
  g_assert_true (test_get_int (status, "blank"));
  nonet_editor_set_mode (editor, NONET_MODE_SOLVE);
  nonet_editor_type (editor, 5);
  g_assert_false (test_get_int (status, "blank"));
  g_assert_cmpint (n_changes, ==, 3);
}

static void
test_a_file_or_a_collection_is_not_blank (void)
{
  const NonetPuzzle empty[2] = { 0 };
  int n_changes = 0;
  g_autoptr (NonetEditor) editor = nonet_editor_new ();
  g_autoptr (NonetStatus) status = create_status (editor);
  NonetDocument *document = nonet_editor_get_document (editor);
  NonetContents *with_file = nonet_contents_new (empty, 1);

  test_count_signals (status, "notify::blank", &n_changes);
  nonet_document_replace (document, nonet_contents_new (empty, 2));
  g_assert_false (test_get_int (status, "blank"));
  g_assert_cmpint (n_changes, ==, 1);

  with_file->file = g_file_new_for_path ("empty.sdk");
  nonet_document_replace (document, with_file);
  g_assert_false (test_get_int (status, "blank"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], check_case);
  g_test_add_func ("/status/names-the-conflict-at-the-cursor",
                   test_names_the_conflict_at_the_cursor);
  g_test_add_func ("/status/follows-the-solving", test_follows_the_solving);
  g_test_add_func ("/status/remarks-on-a-gap-in-the-symmetry",
                   test_remarks_on_a_gap_in_the_symmetry);
  g_test_add_func ("/status/blank-until-the-first-digit", test_blank_until_the_first_digit);
  g_test_add_func ("/status/a-file-or-a-collection-is-not-blank",
                   test_a_file_or_a_collection_is_not_blank);
  return g_test_run ();
}
