/* The status line alone, on a status. */

#include "nonet-status-line.h"
#include "nonet-status.h"
#include "test-widgets.h"

typedef struct
{
  const char *path, *clues;
  NonetMode mode;
  const char *line, *remark, *button, *action;
} Case;

#define UNIQUE "^27 clues · One solution · (Easy|Medium|Hard|Expert)$"

static const Case cases[] = {
  { "/status-line/empty", "", NONET_MODE_CLUES, "^Type the clues" },
  { "/status-line/begun", "86", NONET_MODE_CLUES, "^2 clues · Several solutions$" },
  { "/status-line/conflict", "5.......5", NONET_MODE_CLUES, "^Two 5s in row 1$", NULL,
    "^Find the Typo$", "win.find-typo" },
  { "/status-line/no-solution", "12345678.........9", NONET_MODE_CLUES, "^9 clues · No solution$",
    NULL, "^Find the Typo$", "win.find-typo" },
  { "/status-line/ready", PUZZLE, NONET_MODE_CLUES, UNIQUE, NULL, "^Start Solving$",
    "win.switch-mode" },
  { "/status-line/solving", PUZZLE, NONET_MODE_SOLVE, UNIQUE, NULL, "^Hint$", "win.hint" },
  { "/status-line/remark",
    "865..4..9.9.6.75....3.......28.7..5.....5.....5..2.64.......3....68.9.2.4..7...96",
    NONET_MODE_SOLVE, "^28 clues · One solution", "9, column 7", "^Hint$", "win.hint" },
};

static void
set_puzzle (NonetEditor *editor, const Case *c)
{
  nonet_board_commit (nonet_editor_get_board (editor),
                      &(NonetPuzzle){ nonet_grid_from_string (c->clues) });
  nonet_editor_set_mode (editor, c->mode);
}

static void
expect_case (const Case *c)
{
  GtkWidget *line = test_find_text (c->line);

  g_assert_cmpint (gtk_widget_has_css_class (line, "conflict"), ==,
                   g_str_has_prefix (c->line, "^Two"));
  if (c->remark != NULL)
    test_find_text (c->remark);
  if (c->button != NULL)
    {
      GtkWidget *button = test_find (GTK_TYPE_BUTTON, c->button);

      g_assert_cmpstr (gtk_actionable_get_action_name (GTK_ACTIONABLE (button)), ==, c->action);
      g_assert_cmpint (gtk_widget_has_css_class (button, "suggested-action"), ==,
                       g_str_equal (c->action, "win.switch-mode"));
    }
  g_assert_cmpint (test_count (GTK_TYPE_BUTTON, ""), ==, c->button != NULL);
  g_assert_cmpint (test_count (GTK_TYPE_LABEL, ""), ==,
                   1 + (c->remark != NULL) + (c->button != NULL));
}

/* The line starts on the case, and then follows its status to every other. */
static void
check_case (gconstpointer data)
{
  g_autoptr (NonetEditor) editor = nonet_editor_new ();
  g_autoptr (NonetReview) review = nonet_review_new (editor);
  g_autoptr (NonetStatus) status = nonet_status_new (review);

  test_watch (status);
  set_puzzle (editor, data);
  test_show (g_object_new (NONET_TYPE_STATUS_LINE, "status", status, NULL));
  expect_case (data);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      set_puzzle (editor, &cases[i]);
      expect_case (&cases[i]);
      set_puzzle (editor, data);
      expect_case (data);
    }
}

static void
test_a_button_that_goes_hands_on_the_focus (void)
{
  test_start ();
  test_type ("55");
  gtk_widget_grab_focus (test_find (GTK_TYPE_BUTTON, "^Find the Typo$"));
  g_assert_cmpstr (test_focus (), ==, "");
  nonet_editor_backspace (test_editor ());
  EXPECT (test_focus (), "r1c2");
}

static void
test_only_news_is_announced (void)
{
  test_start ();
  test_type ("55");
  g_assert_cmpstr (test_take_announcement (), ==, "Two 5s in row 1 · Two 5s in box 1");
  test_keys ("BackSpace");
  EXPECT (test_take_announcement (), "Several solutions");
  test_type ("6");
  test_find_text ("^2 clues · Several solutions$");
  g_assert_cmpstr (test_take_announcement (), ==, NULL);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  TEST_ADD_TABLE (cases, check_case);
  test_add ("/status-line/a-button-that-goes-hands-on-the-focus",
            test_a_button_that_goes_hands_on_the_focus);
  test_add ("/status-line/only-news-is-announced", test_only_news_is_announced);
  return g_test_run ();
}
