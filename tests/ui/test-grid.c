/* The grid view alone, on an editor. */

#include "nonet-grid-view.h"
#include "test-widgets.h"

static NonetEditor *editor; /* the grid's */

static GtkWidget *
show_grid (const char *clues, NonetMode mode)
{
  g_autoptr (NonetEditor) owned = nonet_editor_new ();
  GtkWidget *grid = g_object_new (NONET_TYPE_GRID_VIEW, "editor", owned, NULL);

  test_watch (editor = owned);
  nonet_board_commit (nonet_editor_get_board (editor),
                      &(NonetPuzzle){ nonet_grid_from_string (clues) });
  nonet_editor_set_mode (editor, mode);
  test_show (grid);
  gtk_widget_grab_focus (grid);
  return grid;
}

typedef struct
{
  const char *path, *keys, *clues, *focus;
} Typing;

#define THREE_ROWS "1 2 3 4 5 6 7 8 9 Return 4 5 Return 0 period space 7"

static const Typing typings[] = {
  { "/grid/clues/digits", "8 6", "86", "r1c3" },
  { "/grid/clues/enter", THREE_ROWS, "12345678945..........7", "r3c5" },
  { "/grid/clues/backspace", THREE_ROWS " BackSpace", "12345678945", "r3c4" },
  { "/grid/clues/delete", THREE_ROWS " BackSpace Up Home Delete End", "123456789.5", "r2c9" },
  { "/grid/clues/keypad", "KP_5 KP_0 KP_Decimal KP_7 KP_Enter KP_1", "5..7.....1", "r2c2" },
  { "/grid/clues/keypad-comma", "KP_Separator KP_2", ".2", "r1c3" },
  { "/grid/clues/keypad-delete", "1 2 KP_Home KP_Delete", ".2", "r1c1" },
  { "/grid/clues/persian-digit", "Farsi_4", "4", "r1c2" },
  { "/grid/clues/no-notes", "<Control>1", "", "r1c1" },
  { "/grid/move/arrows", "Down Down Right Right Right Up Left", "", "r2c3" },
  { "/grid/move/keypad", "KP_Down KP_Down KP_End KP_Up KP_Left KP_Left KP_Right", "", "r2c8" },
  { "/grid/move/by-boxes", "<Control>Right <Control>Down <Control>Down <Control>Up", "", "r4c4" },
  { "/grid/move/by-boxes-to-the-edge", "End <Control>Right <Control>Up", "", "r1c9" },
  { "/grid/move/last-cell", "<Control>End", "", "r9c9" },
  { "/grid/move/first-cell", "Down Right <Control>Home", "", "r1c1" },
};

static void
check_typing (gconstpointer data)
{
  const Typing *c = data;

  show_grid ("", NONET_MODE_CLUES);
  g_assert_true (test_keys (c->keys));
  g_assert_cmpstr (test_clues (), ==, test_padded (c->clues));
  g_assert_cmpstr (test_cells_saying ("Notes"), ==, "");
  g_assert_cmpstr (test_focus (), ==, c->focus);
}

typedef struct
{
  const char *path, *key;
} Stray;

static const Stray strays[] = {
  { "/grid/passes-on/letter", "a" },
  { "/grid/passes-on/alt", "<Alt>5" },
  { "/grid/passes-on/super", "<Super>5" },
  { "/grid/passes-on/control-zero", "<Control>0" },
  { "/grid/passes-on/keypad-without-num-lock", "KP_Begin" },
  { "/grid/passes-on/page-down", "Page_Down" },
};

static void
check_stray (gconstpointer data)
{
  show_grid ("1", NONET_MODE_CLUES);
  g_assert_false (test_keys (((const Stray *) data)->key));
  g_assert_cmpstr (test_clues (), ==, test_padded ("1"));
  g_assert_cmpstr (test_focus (), ==, "r1c1");
}

/* The key is the fifth of the number row. */
#define KEYCODE 14

typedef struct
{
  const char *path, *layout;
  GdkModifierType state;
  guint keyval;
  const char *description;
} Layout;

static const Layout layouts[] = {
  { "/grid/layout/french", "fr", 0, GDK_KEY_parenleft, "Entry 5" },
  { "/grid/layout/french-shift", "fr", GDK_SHIFT_MASK, GDK_KEY_5, "Entry 5" },
  { "/grid/layout/french-control", "fr", GDK_CONTROL_MASK, GDK_KEY_parenleft, "Notes 5" },
  { "/grid/layout/persian", "ir", 0, GDK_KEY_Farsi_5, "Entry 5" },
  { "/grid/layout/us-shift", "us", GDK_SHIFT_MASK, GDK_KEY_percent, "Entry 5" },
};

static guint
translate (GdkModifierType state)
{
  guint keyval = 0;

  gdk_display_translate_key (gdk_display_get_default (), KEYCODE, state, 0, &keyval, NULL, NULL,
                             NULL);
  return keyval;
}

static void
set_layout (const Layout *c)
{
  g_autofree char *command = g_strconcat ("setxkbmap ", c->layout, NULL);

  test_run (command);
  EXPECT_TRUE (translate (c->state) == c->keyval);
}

static void
check_layout (gconstpointer data)
{
  const Layout *c = data;

  show_grid ("", NONET_MODE_SOLVE);
  set_layout (c);
  g_assert_true (test_press_key (c->keyval, KEYCODE, c->state));
  g_assert_cmpstr (test_describe ("r1c1"), ==, c->description);
  set_layout (&(Layout){ NULL, "us", GDK_SHIFT_MASK, GDK_KEY_percent });
}

typedef struct
{
  const char *path, *keys;
  NonetMark mark;
  const char *description, *css_class;
} Look;

/* Each is about r1c3, where the keys are pressed. */
static const Look looks[] = {
  { "/grid/cell/empty", "", 0, "Empty", "current" },
  { "/grid/cell/entry", "1", 0, "Entry 1", "entered" },
  { "/grid/cell/notes", "<Control>7 <Control>1 <Control>4", 0, "Notes 1 4 7", "notes" },
  { "/grid/cell/conflict", "4", 0, "Entry 4, conflict: Two 4s in row 1", "conflict" },
  { "/grid/cell/suspect", "", NONET_MARK_SUSPECT, "Empty, Possible typo", "suspect" },
  { "/grid/cell/doubtful", "", NONET_MARK_DOUBTFUL, "Empty, Doubtful reading", "doubtful" },
  { "/grid/cell/undetermined", "", NONET_MARK_UNDETERMINED, "Empty, Undetermined", "undetermined" },
  { "/grid/cell/wrong", "1", NONET_MARK_WRONG, "Entry 1, Wrong", "wrong" },
};

static void
check_look (gconstpointer data)
{
  const Look *c = data;
  NonetGridView *grid = NONET_GRID_VIEW (show_grid (PUZZLE, NONET_MODE_SOLVE));
  NonetAnnotation annotation = { .marks.cells[2] = c->mark };

  test_go_to ("r1c3");
  test_keys (c->keys);
  nonet_grid_view_annotate (grid, &annotation);
  test_wait_for_frame ();
  gtk_test_accessible_assert_property (test_cell ("r1c3"), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       c->description);
  g_assert_true (gtk_widget_has_css_class (test_cell ("r1c3"), c->css_class));

  test_keys ("Delete Right");
  nonet_grid_view_annotate (grid, &(NonetAnnotation){ 0 });
  g_assert_cmpstr (test_describe ("r1c3"), ==, "Empty");
  g_assert_false (gtk_widget_has_css_class (test_cell ("r1c3"), c->css_class));
}

static void
test_names_and_roles (void)
{
  GtkWidget *grid = show_grid ("", NONET_MODE_CLUES);

  gtk_test_accessible_assert_role (grid, GTK_ACCESSIBLE_ROLE_GRID);
  gtk_test_accessible_assert_property (grid, GTK_ACCESSIBLE_PROPERTY_LABEL, "Sudoku grid");
  for (int i = 0; i < NONET_N_CELLS; i++)
    {
      char name[5];
      GtkWidget *cell = test_cell (nonet_cell_name (i, name));
      g_autofree char *label = g_strdup_printf ("Row %c, column %c", name[1], name[3]);

      g_assert_cmpstr (test_name (cell), ==, label);
      g_assert_cmpstr (test_describe (name), ==, "Empty");
      gtk_test_accessible_assert_role (cell, GTK_ACCESSIBLE_ROLE_GRID_CELL);
      gtk_test_accessible_assert_role (gtk_widget_get_parent (cell), GTK_ACCESSIBLE_ROLE_ROW);
    }
}

static void
test_conflicts_are_invalid (void)
{
  show_grid ("5", NONET_MODE_CLUES);
  test_keys ("Down Right 5");
  g_assert_cmpstr (test_invalid (), ==, "r1c1 r2c2");
  g_assert_cmpstr (test_cells_of_class ("conflict"), ==, "r1c1 r2c2");
  test_keys ("BackSpace");
  g_assert_cmpstr (test_invalid (), ==, "");
}

static void
test_solving_locks_the_clues (void)
{
  GtkWidget *grid = show_grid ("5.7", NONET_MODE_CLUES);

  g_assert_cmpstr (test_read_only (), ==, "");
  g_assert_false (gtk_widget_has_css_class (grid, "solving"));
  nonet_editor_set_mode (editor, NONET_MODE_SOLVE);
  g_assert_cmpstr (test_read_only (), ==, "r1c1 r1c3");
  g_assert_true (gtk_widget_has_css_class (grid, "solving"));
}

static void
test_solved (void)
{
  GtkWidget *grid = show_grid (
      ".23456789456789123789123456214365897365897214897214365531642978642978531978531642",
      NONET_MODE_SOLVE);

  test_keys ("2");
  g_assert_false (gtk_widget_has_css_class (grid, "solved"));
  test_keys ("1");
  g_assert_true (gtk_widget_has_css_class (grid, "solved"));
}

static void
test_highlights_follow_the_cursor (void)
{
  show_grid (PUZZLE, NONET_MODE_SOLVE);
  test_go_to ("r3c3");
  g_assert_cmpstr (test_cells_of_class ("current"), ==, "r3c3");
  g_assert_cmpstr (test_cells_of_class ("same-digit"), ==, "r3c3 r7c7");
  g_assert_cmpstr (test_cells_of_class ("peer"), ==,
                   "r1c1 r1c2 r1c3 r2c1 r2c2 r2c3 r3c1 r3c2 r3c4 r3c5 r3c6 r3c7 r3c8 r3c9 "
                   "r4c3 r5c3 r6c3 r7c3 r8c3 r9c3");
  test_keys ("Right");
  g_assert_cmpstr (test_cells_of_class ("same-digit"), ==, "");
}

static void
test_each_cell_takes_a_click (void)
{
  static const char *const cells[] = { "r5c5", "r1c1", "r1c9", "r9c1", "r9c9", "r3c8" };
  GtkWidget *grid = show_grid ("", NONET_MODE_CLUES);

  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
    {
      gtk_window_set_focus (test_window (), NULL);
      test_click (grid, (cells[i][3] - '1' + 0.5) / 9, (cells[i][1] - '1' + 0.5) / 9);
      g_assert_cmpstr (test_focus (), ==, cells[i]);
      g_assert_cmpstr (test_cells_of_class ("current"), ==, cells[i]);
    }
}

static void
test_focus_follows_only_from_within (void)
{
  GtkWidget *grid = show_grid ("", NONET_MODE_CLUES);

  nonet_editor_set_cursor (editor, 40);
  g_assert_cmpstr (test_focus (), ==, "r5c5");
  gtk_window_set_focus (test_window (), NULL);
  nonet_editor_set_cursor (editor, 41);
  g_assert_cmpstr (test_focus (), ==, "");
  gtk_widget_grab_focus (grid);
  g_assert_cmpstr (test_focus (), ==, "r5c6");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  TEST_ADD_TABLE (typings, check_typing);
  TEST_ADD_TABLE (strays, check_stray);
  TEST_ADD_TABLE (layouts, check_layout);
  TEST_ADD_TABLE (looks, check_look);
  test_add ("/grid/names-and-roles", test_names_and_roles);
  test_add ("/grid/conflicts-are-invalid", test_conflicts_are_invalid);
  test_add ("/grid/solving-locks-the-clues", test_solving_locks_the_clues);
  test_add ("/grid/solved", test_solved);
  test_add ("/grid/highlights-follow-the-cursor", test_highlights_follow_the_cursor);
  test_add ("/grid/each-cell-takes-a-click", test_each_cell_takes_a_click);
  test_add ("/grid/focus-follows-only-from-within", test_focus_follows_only_from_within);
  return g_test_run ();
}
