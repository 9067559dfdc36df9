/* Real widgets in the test's own process: ways to use them, to read them and to wait for them.
 * Start a test program through ./run, which gives it a display. Every string that is returned
 * is kept for good, so none is freed. */

#pragma once

#include "nonet-editor.h"

#include <adwaita.h>

#define PUZZLE "86...4..9.9.6.75....3.......28.7..5.....5.....5..2.64.......3....68.9.2.4..7...96"
#define REVERSED "69...7..4.2.9.86....3.......46.2..5.....5.....5..7.82.......3....57.6.9.9..4...68"

/* Returns: a lasting copy of @text, or NULL for NULL. */
const char *test_keep (const char *text);

/* Cases. After each, its windows are destroyed, and all that it showed must be finalized. */

void test_init (int *argc, char ***argv);
void test_add (const char *path, GTestFunc func);
void test_add_data (const char *path, gconstpointer data, GTestDataFunc func);

/* Adds a case for each row of a table whose rows have a path. */
#define TEST_ADD_TABLE(table, func)                                                                \
  for (gsize row = 0; row < G_N_ELEMENTS (table); row++)                                           \
  test_add_data ((table)[row].path, &(table)[row], func)

/* Fails the case unless @object is finalized by its end. Nonet's widgets are watched unasked. */
void test_watch (gpointer object);

/* Waiting. */

gint64 test_get_deadline (void);

/* Runs the main loop once. Returns: FALSE if @deadline has passed. */
gboolean test_iterate (gint64 deadline);

#define TEST_WAIT(condition)                                                                       \
  for (gint64 deadline = test_get_deadline (); !(condition) && test_iterate (deadline);)           \
    {                                                                                              \
    }

/* These wait for a state, and fail if it does not come. */
#define EXPECT_TRUE(condition)                                                                     \
  G_STMT_START                                                                                     \
  {                                                                                                \
    TEST_WAIT (condition)                                                                          \
    g_assert_true (condition);                                                                     \
  }                                                                                                \
  G_STMT_END

#define EXPECT(text, wanted)                                                                       \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const char *seen;                                                                              \
    TEST_WAIT (g_strcmp0 (seen = (text), wanted) == 0)                                             \
    g_assert_cmpstr (seen, ==, wanted);                                                            \
  }                                                                                                \
  G_STMT_END

/* Waits until the window is laid out and drawn as it now stands. */
void test_wait_for_frame (void);

/* Windows. The functions below are about the one that was last started or turned to. */

GtkWindow *test_window (void);

/* Shows @widget alone in a plain window. */
void test_show (GtkWidget *widget);

/* Starts Nonet's window: blank, or on a new file that holds @text. */
void test_start (void);
void test_start_with (const char *name, const char *text);

/* Starts with @clues in puzzle.sdk, and waits for the verdict that turns the mode to Solve. */
void test_start_solving (const char *clues);

/* Asks the application to open a file of the case's folder, as a launch with it would. */
void test_open (const char *name);

/* Waits for a window of Nonet's with @title, and turns to the newest such. */
void test_turn_to (const char *title);

/* Returns: the titles of Nonet's windows, sorted, between bars. */
const char *test_titles (void);

NonetEditor *test_editor (void);
GSettings *test_settings (void);
void test_resize (int width, int height);

/* Files, in a folder that is the case's own. */

const char *test_path (const char *name);
void test_write (const char *name, const char *text);

/* Returns: NULL if there is no such file. */
const char *test_read (const char *name);

/* Returns: the names in the folder at @path, sorted, between spaces. */
const char *test_list (const char *path);

/* Makes the library one of a newer Nonet, or this one's again, which a case must end with. */
void test_set_library_version (int version);

/* Returns: @line as nine lines. */
const char *test_rows (const char *line);

/* Returns: @start, filled up with blanks to 81 cells. */
const char *test_padded (const char *start);

/* Gives the answer for the next file chooser, which is then not shown. */
void test_choose (const char *name);
gboolean test_has_chosen (void);

/* Returns: what a command prints, which must succeed. It runs in the case's folder. */
const char *test_run (const char *command);

/* Finding. A widget's name is its text if it is a label, and else its accessible label, or the
 * text of a button. Only what is on screen counts, in any window; the last match wins. */

const char *test_name (GtkWidget *widget);

/* Returns: (nullable): a widget of @type whose name matches the regular expression. */
GtkWidget *test_look_for (GType type, const char *pattern);
gboolean test_shows (const char *pattern);
int test_count (GType type, const char *pattern);

/* The same, but these wait for it. */
GtkWidget *test_find (GType type, const char *pattern);
GtkWidget *test_find_text (const char *pattern);

/* Returns: the place of @widget in the window, once that is laid out. */
graphene_rect_t test_bounds (GtkWidget *widget);

/* Doing. */

/* Presses keys, named as accelerators between spaces: "Right <Control>1". GTK has no way to make
 * up an event, so each is offered to the controllers and bindings from the focus upwards.
 * Returns: whether the last was taken. */
gboolean test_keys (const char *keys);
gboolean test_press_key (guint keyval, guint keycode, GdkModifierType state);
void test_type (const char *text);

/* Moves the cursor by keys to a cell such as "r4c7". */
void test_go_to (const char *cell);

/* Waits for a sensitive button with just this name, and clicks it. */
void test_press (const char *name);

/* The same, and waits for the button to go with its dialog or panel. */
void test_answer (const char *name);

/* Presses the pointer on @widget, at these fractions of its size. */
void test_click (GtkWidget *widget, double across, double down);

/* Activates an action of the window, which must be enabled. */
void test_activate (const char *action);
gboolean test_is_enabled (const char *action);

/* Opens the menu that has this name, and chooses the item whose mnemonic is @letter. */
void test_menu (const char *name, char letter);

/* The same in the submenu of the main menu whose mnemonic is @submenu. */
void test_submenu (char submenu, char letter);

/* Picks from a form's list by the row's name, counting from 0. */
void test_pick (const char *row, guint position);

void test_paste (const char *text);

/* The grid, as a screen reader is told. Lists of cells are like "r1c1 r4c7". */

GtkWidget *test_cell (const char *cell);
const char *test_describe (const char *cell);
const char *test_describe_all (void);
const char *test_clues (void);
const char *test_entries (void);
const char *test_cells_saying (const char *words);
const char *test_cells_of_class (const char *css_class);
const char *test_invalid (void);
const char *test_read_only (void);

/* Returns: the cell that has the focus, or "". */
const char *test_focus (void);

/* Returns: the name of the mode's button that is down. */
const char *test_mode (void);

/* Returns: (nullable): the last thing that a screen reader was told since the call before. */
const char *test_take_announcement (void);

/* Returns: (transfer full): the window as it is drawn. */
GdkPixbuf *test_photograph (void);
