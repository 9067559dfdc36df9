/* A hint in three presses: where to look, why, and the step made. */

#include "nonet-grid-view.h"
#include "test-widgets.h"

#define SINGLE "......2..3..7....1.....37.81..9.6.4..4..7.3...2........7.2..1.4....59.7.5...6...3"
#define POINTING "......2353..7..4.1.....37.81..9.6.4..4..7.3...2.3......7.238154....59.7.5...67..3"
#define LAST_CELL                                                                                  \
  ".23456789456789123789123456214365897365897214897214365531642978642978531978531642"
#define HARDEST "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
#define SLIP "86...4..9.9.6.75............28.7..5.....5.....5..2.64.......3....68.9.2.4..7...96"

static void
hint (int n_presses)
{
  for (int i = 0; i < n_presses; i++)
    g_assert_true (test_keys ("<Control>h"));
}

static void
test_applying_switches_to_solve (void)
{
  test_start ();
  test_type (SINGLE);
  hint (2);
  test_find (GTK_TYPE_BUTTON, "Apply");
  g_assert_cmpstr (test_mode (), ==, "Clues");
  hint (1);
  EXPECT (test_mode (), "Solve");
  g_assert_cmpstr (test_describe ("r1c8"), ==, "Entry 3");
}

static void
test_an_elimination_fills_in_the_notes (void)
{
  test_start_solving (POINTING);

  const char *blanks = test_cells_saying ("Empty");

  hint (3);
  test_find_text ("^Filled in the notes first. Removed 6 from the notes of r5c8 and r6c8");
  g_assert_cmpstr (test_cells_saying ("Notes"), ==, blanks);
  g_assert_null (strchr (test_describe ("r5c8"), '6'));
  test_keys ("<Control>z");
  g_assert_cmpstr (test_cells_saying ("Notes"), ==, "");
}

typedef struct
{
  const char *path;
  gboolean turned_off;
  const char *notes;
} Tidying;

static const Tidying tidyings[] = {
  { "/hints/partial-notes/tidied", FALSE, "Notes 4" },
  { "/hints/partial-notes/left-if-so-preferred", TRUE, "Notes 3 4" },
};

static void
check_tidying (gconstpointer data)
{
  const Tidying *c = data;

  if (c->turned_off)
    g_settings_set_boolean (test_settings (), "tidy-notes", FALSE);
  test_start_solving (SINGLE);
  test_keys ("<Control>3 <Control>4");
  hint (3);
  EXPECT (test_describe ("r1c8"), "Entry 3");
  g_assert_cmpstr (test_describe ("r1c1"), ==, c->notes);
}

static void
test_wrong_entry (void)
{
  test_start_solving (SINGLE);
  test_go_to ("r1c8");
  test_type ("5");
  hint (1);
  test_find_text ("^An entry in box 3 is wrong");
  g_assert_cmpstr (test_cells_saying ("Wrong"), ==, "");
  hint (1);
  EXPECT (test_cells_saying ("Wrong"), "r1c8");
  hint (1);
  EXPECT (test_describe ("r1c8"), "Empty");
}

static void
test_wrong_notes_then_the_last_step (void)
{
  test_start_solving (LAST_CELL);
  test_keys ("<Control>5");
  hint (2);
  test_find_text ("^The notes of r1c1 rule out the solution");
  hint (1);
  EXPECT (test_describe ("r1c1"), "Notes 1");
  hint (3);
  test_find_text ("Puzzle Solved");
  hint (1);
  test_find_text ("already solved");
}

static void
test_without_one_solution (void)
{
  test_start ();
  hint (1);
  test_find_text ("Enter the clues of a puzzle first");
  test_type (SLIP);
  test_find_text ("^26 clues · Several");
  hint (3);
  test_find_text ("several solutions, so there is no hint");
  /* The status line's, then the panel's. */
  g_assert_cmpint (test_count (GTK_TYPE_BUTTON, "^Find the Typo$"), ==, 2);
  test_press ("Find the Typo");
  test_find_text ("Possible Typos");
}

static void
test_presses_during_a_search_count (void)
{
  test_start_solving (HARDEST);
  hint (8);
  test_find_text ("^Suppose ");

  const char *twice = test_describe_all ();

  test_keys ("<Control>z");
  g_assert_cmpstr (test_describe_all (), !=, twice);
  g_assert_cmpstr (test_cells_saying ("Notes"), !=, "");
  test_keys ("<Control>z");
  g_assert_cmpstr (test_cells_saying ("Notes"), ==, "");
}

static void
test_an_edit_ends_the_search (void)
{
  test_start_solving (HARDEST);
  test_keys ("Right <Control>h 9 <Control>h");
  test_find_text ("^An entry in box 1 is wrong");
  g_assert_false (test_shows ("Forcing chain"));
}

typedef struct
{
  const char *path, *nudge, *legend;
} Family;

/* A technique of each family, and something that its legend must explain. */
#define FAMILY(technique, name, legend)                                                            \
  {                                                                                                \
    "/hints/family/" technique, "^" name ": look at", "^" legend                                   \
  }

static const Family families[] = {
  FAMILY ("naked-single", "Naked single", "Already placed"),
  FAMILY ("claiming", "Claiming", "Where the digit is used up"),
  FAMILY ("hidden-pair", "Hidden pair", "Where the digits have to go"),
  FAMILY ("finned-x-wing", "Finned X-wing", "The fin: "),
  FAMILY ("empty-rectangle", "Empty rectangle", "These count as one place"),
  FAMILY ("xyz-wing", "XYZ-wing", "The third case"),
  FAMILY ("w-wing", "W-wing", "The two cannot both be true"),
  FAMILY ("unique-rectangle/type-3", "Unique rectangle", "The way out"),
  FAMILY ("bug-plus-one", "BUG\\+1", "This one must be true"),
  FAMILY ("simple-colouring/wrap", "Simple colouring", "One colour twice"),
  FAMILY ("xy-chain", "XY-chain", "As this is true, the next is false"),
  FAMILY ("forcing-chain/cell", "Forcing chain", "The contradiction"),
};

static char *
find_position (const Family *c)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "logic", "positions.txt", NULL);
  g_autofree char *key = g_strdup_printf ("\n%s;", c->path + strlen ("/hints/family/"));
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  const char *line = strstr (text, key);

  g_assert_nonnull (line);
  return g_strndup (line + strlen (key), NONET_N_CELLS);
}

static guint
count_grid_colours (void)
{
  g_autoptr (GdkPixbuf) photo = test_photograph ();
  g_autoptr (GHashTable) colours = g_hash_table_new (NULL, NULL);
  graphene_rect_t grid = test_bounds (test_find (NONET_TYPE_GRID_VIEW, ""));
  const guint8 *pixels = gdk_pixbuf_read_pixels (photo);
  int stride = gdk_pixbuf_get_rowstride (photo), left = grid.origin.x, top = grid.origin.y;

  for (int y = top; y < top + (int) grid.size.height; y++)
    for (int x = left; x < left + (int) grid.size.width; x++)
      {
        const guint8 *rgb = pixels + y * stride + x * 3;

        g_hash_table_add (colours, GINT_TO_POINTER (rgb[0] << 16 | rgb[1] << 8 | rgb[2]));
      }
  return g_hash_table_size (colours);
}

static void
check_family (gconstpointer data)
{
  const Family *c = data;
  g_autofree char *position = find_position (c);

  test_start_solving (position);
  g_assert_cmpstr (test_clues (), ==, position);
  hint (1);
  test_find_text (c->nudge);

  guint n_colours = count_grid_colours ();

  hint (1);
  test_find_text (c->legend);
  g_assert_cmpuint (count_grid_colours (), >, n_colours);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/hints/applying-switches-to-solve", test_applying_switches_to_solve);
  test_add ("/hints/an-elimination-fills-in-the-notes", test_an_elimination_fills_in_the_notes);
  TEST_ADD_TABLE (tidyings, check_tidying);
  test_add ("/hints/wrong-entry", test_wrong_entry);
  test_add ("/hints/wrong-notes-then-the-last-step", test_wrong_notes_then_the_last_step);
  test_add ("/hints/without-one-solution", test_without_one_solution);
  test_add ("/hints/presses-during-a-search-count", test_presses_during_a_search_count);
  test_add ("/hints/an-edit-ends-the-search", test_an_edit_ends_the_search);
  TEST_ADD_TABLE (families, check_family);
  return g_test_run ();
}
