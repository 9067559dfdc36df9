/* The whole window: its actions, typing, the clipboard and the layout. */

#include "nonet-grid-view.h"
#include "test-widgets.h"

typedef struct
{
  const char *path, *text, *line, *keys, *enabled;
} State;

static const char *const changing_actions[] = {
  "undo",   "redo",        "notes",      "fill-notes",     "clear-entries", "check",
  "reveal", "solve",       "rating",     "find-typo",      "undetermined",  "previous",
  "next",   "close-panel", "next-doubt", "accept-picture",
};

#define ANSWERS "check reveal solve rating"
#define RATED "One solution · "

/* The keys are pressed once the status line matches. */
static const State states[] = {
  { "/window/enabled/blank", NULL, "^Type the clues", "", "" },
  { "/window/enabled/undone", NULL, "^Type the clues", "5 <Control>z", "redo" },
  { "/window/enabled/conflict", NULL, "^Type the clues", "5 5", "undo find-typo" },
  { "/window/enabled/solving-nothing", NULL, "^Type the clues", "<Control>e", "notes fill-notes" },
  { "/window/enabled/ambiguous",
    "86...4..9.9.6.75............28.7..5.....5.....5..2.64.......3....68.9.2.4..7...96",
    "Several solutions", "", "find-typo undetermined" },
  { "/window/enabled/solving", PUZZLE, RATED, "", "notes fill-notes " ANSWERS },
  { "/window/enabled/back-in-clues", PUZZLE, RATED, "<Control>e", "rating" },
  { "/window/enabled/progress", PUZZLE, RATED, "Down 1",
    "undo notes fill-notes clear-entries " ANSWERS },
  { "/window/enabled/panel", PUZZLE, RATED, "<Control>h",
    "notes fill-notes " ANSWERS " close-panel" },
  { "/window/enabled/first-of-two", PUZZLE "\n" REVERSED, RATED, "",
    "notes fill-notes " ANSWERS " next" },
  { "/window/enabled/last-of-two", PUZZLE "\n" REVERSED, RATED, "Page_Down",
    "notes fill-notes " ANSWERS " previous" },
};

static const char *
list_enabled (void)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (changing_actions); i++)
    if (test_is_enabled (changing_actions[i]))
      g_string_append_printf (names, "%s%s", names->len > 0 ? " " : "", changing_actions[i]);
  return test_keep (names->str);
}

static void
check_state (gconstpointer data)
{
  const State *c = data;

  if (c->text != NULL)
    test_start_with ("puzzle.sdm", c->text);
  else
    test_start ();
  test_find_text (c->line);
  test_keys (c->keys);
  EXPECT (list_enabled (), c->enabled);
}

static void
test_entries_notes_and_locked_clues (void)
{
  test_start ();
  test_type (PUZZLE);
  test_press ("Start Solving");
  g_assert_cmpstr (test_mode (), ==, "Solve");
  test_keys ("<Control>Home 1 Delete Right Right <Control>1 <Control>4 <Control>7");
  g_assert_cmpstr (test_describe ("r1c3"), ==, "Notes 1 4 7");
  test_keys ("Right 1");
  g_assert_cmpstr (test_describe ("r1c4"), ==, "Entry 1");
  g_assert_cmpstr (test_describe ("r1c3"), ==, "Notes 4 7");
  g_assert_cmpstr (test_focus (), ==, "r1c4");
  g_assert_cmpstr (test_clues (), ==, PUZZLE);

  test_keys ("8");
  g_assert_cmpstr (test_invalid (), ==, "r1c1 r1c4 r8c4");
  test_keys ("space");
  g_assert_cmpstr (test_describe ("r1c4"), ==, "Empty");

  test_keys ("2 <Control>e Left 7");
  g_assert_cmpstr (test_describe ("r1c3"), ==, "Clue 7");
  g_assert_cmpstr (test_describe ("r1c4"), ==, "Entry 2");
  test_submenu ('d', 'e');
  g_assert_cmpstr (test_describe ("r1c4"), ==, "Empty");
  EXPECT (test_focus (), "r1c4");
}

static void
test_fill_notes_undo_and_redo (void)
{
  test_start_solving (PUZZLE);
  test_activate ("fill-notes");
  g_assert_cmpstr (test_describe ("r1c3"), ==, "Notes 1 2 5 7");
  g_assert_cmpstr (test_cells_saying ("Empty"), ==, "");
  test_activate ("undo");
  g_assert_cmpstr (test_cells_saying ("Notes"), ==, "");
  test_activate ("redo");
  g_assert_cmpstr (test_describe ("r1c3"), ==, "Notes 1 2 5 7");
}

static void
test_tab_leaves_the_grid_and_digits_still_land (void)
{
  test_start ();
  test_keys ("Right Tab");
  g_assert_cmpstr (test_focus (), ==, "");
  test_keys ("<Shift>Tab");
  g_assert_cmpstr (test_focus (), ==, "r1c2");
  test_keys ("Tab 4");
  g_assert_cmpstr (test_describe ("r1c2"), ==, "Clue 4");
}

static void
test_preferences_follow_their_actions (void)
{
  test_start ();

  GtkWidget *grid = test_find (NONET_TYPE_GRID_VIEW, "");
  GActionGroup *app = G_ACTION_GROUP (gtk_window_get_application (test_window ()));

  g_assert_true (gtk_widget_has_css_class (grid, "highlighting"));
  test_menu ("Main Menu", 'r');
  gtk_switch_set_active (GTK_SWITCH (test_find (GTK_TYPE_SWITCH, "^Highlight")), FALSE);
  EXPECT_TRUE (!gtk_widget_has_css_class (grid, "highlighting"));
  g_assert_false (g_settings_get_boolean (test_settings (), "highlight"));

  GtkSwitch *tidying = GTK_SWITCH (test_find (GTK_TYPE_SWITCH, "^Clear Notes"));

  g_assert_true (gtk_switch_get_active (tidying));
  g_action_group_activate_action (app, "tidy-notes", NULL);
  EXPECT_TRUE (!gtk_switch_get_active (tidying));
  g_action_group_activate_action (app, "highlight", NULL);
  EXPECT_TRUE (gtk_widget_has_css_class (grid, "highlighting"));
}

/* @taken holds the mnemonics of the level so far; a submenu's title is part of its level. */
static void
check_mnemonics (GMenuModel *menu, GString *taken)
{
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuModel) section = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SECTION);
      g_autoptr (GMenuModel) submenu = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SUBMENU);
      g_autofree char *label = NULL;
      gunichar letter = 0;

      if (g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_LABEL, "s", &label))
        pango_parse_markup (label, -1, '_', NULL, NULL, &letter, NULL);
      if (letter != 0 && g_utf8_strchr (taken->str, -1, g_unichar_tolower (letter)) != NULL)
        g_error ("The mnemonic of “%s” is taken", label);
      if (letter != 0)
        g_string_append_unichar (taken, g_unichar_tolower (letter));

      g_autoptr (GString) title = g_string_new (NULL);

      if (section != NULL)
        check_mnemonics (section, taken);
      if (submenu != NULL)
        check_mnemonics (submenu, g_string_append_unichar (title, g_unichar_tolower (letter)));
    }
}

static void
test_the_menu_fits_and_has_its_mnemonics (void)
{
  g_autoptr (GSimpleAction) revert = g_simple_action_new ("revert", NULL);
  g_autoptr (GString) taken = g_string_new (NULL);

  test_start ();
  test_resize (370, 600);
  g_action_map_add_action (G_ACTION_MAP (test_window ()), G_ACTION (revert));
  g_assert_cmpint (test_count (GTK_TYPE_MENU_BUTTON, ""), ==, 1);
  g_assert_true (test_keys ("<Shift>F10"));
  test_find_text ("^Revert to Saved$");

  GtkWidget *button = test_find (GTK_TYPE_MENU_BUTTON, "^Main Menu$");
  graphene_rect_t bounds = test_bounds (button);
  int height;

  gtk_widget_measure (gtk_popover_get_child (GTK_POPOVER (test_find (GTK_TYPE_POPOVER, ""))),
                      GTK_ORIENTATION_VERTICAL, -1, NULL, &height, NULL, NULL);
  g_assert_cmpfloat (bounds.origin.y + bounds.size.height + height, <, 600);
  check_mnemonics (gtk_menu_button_get_menu_model (GTK_MENU_BUTTON (button)), taken);
}

static void
test_paste_is_one_undo_step (void)
{
  g_autoptr (GString) java = g_string_new ("char[][] board = {{");

  for (int i = 0; i < NONET_N_CELLS; i++)
    {
      g_string_append_printf (java, "'%c'", PUZZLE[i]);
      if (i < NONET_N_CELLS - 1)
        g_string_append (java, nonet_cell_column (i) == NONET_SIZE - 1 ? "},{" : ",");
    }
  g_string_append (java, "}};");

  test_start ();
  test_type ("5");
  test_paste (java->str);
  EXPECT (test_clues (), PUZZLE);
  EXPECT (test_mode (), "Solve");
  test_keys ("<Control>z");
  g_assert_cmpstr (test_clues (), ==, test_padded ("5"));
}

static void
test_bad_paste_changes_nothing (void)
{
  g_autofree char *too_short = g_strndup (PUZZLE, 80);

  test_start ();
  test_type ("5");
  test_paste (too_short);
  test_find_text ("80 cells");
  g_assert_cmpstr (test_clues (), ==, test_padded ("5"));
}

static void
test_pasted_puzzles_open_a_new_window (void)
{
  test_start ();
  test_type ("5");
  test_paste (PUZZLE "\n" REVERSED "\n");
  test_find_text ("Puzzle 1 of 2");
  g_assert_cmpstr (test_titles (), ==, "Nonet|Nonet");
}

static float
get_middle (GtkWidget *widget)
{
  graphene_rect_t bounds = test_bounds (widget);

  return bounds.origin.x + bounds.size.width / 2;
}

static void
test_chrome_mirrors_and_the_grid_does_not (void)
{
  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  test_start ();
  test_keys ("Right 5");
  g_assert_cmpstr (test_describe ("r1c2"), ==, "Clue 5");
  test_wait_for_frame ();
  g_assert_cmpfloat (get_middle (test_find (GTK_TYPE_BUTTON, "^Undo$")), <,
                     get_middle (test_cell ("r1c1")));
  g_assert_cmpfloat (get_middle (test_cell ("r1c1")), <, get_middle (test_cell ("r1c9")));
  g_assert_cmpfloat (get_middle (test_find (GTK_TYPE_MENU_BUTTON, "Main Menu")), <,
                     get_middle (test_find (GTK_TYPE_BUTTON, "^Clues$")));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  TEST_ADD_TABLE (states, check_state);
  test_add ("/window/entries-notes-and-locked-clues", test_entries_notes_and_locked_clues);
  test_add ("/window/fill-notes-undo-and-redo", test_fill_notes_undo_and_redo);
  test_add ("/window/tab-leaves-the-grid-and-digits-still-land",
            test_tab_leaves_the_grid_and_digits_still_land);
  test_add ("/window/preferences-follow-their-actions", test_preferences_follow_their_actions);
  test_add ("/window/the-menu-fits-and-has-its-mnemonics",
            test_the_menu_fits_and_has_its_mnemonics);
  test_add ("/window/paste-is-one-undo-step", test_paste_is_one_undo_step);
  test_add ("/window/bad-paste-changes-nothing", test_bad_paste_changes_nothing);
  test_add ("/window/pasted-puzzles-open-a-new-window", test_pasted_puzzles_open_a_new_window);
  test_add ("/window/chrome-mirrors-and-the-grid-does-not",
            test_chrome_mirrors_and_the_grid_does_not);
  return g_test_run ();
}
