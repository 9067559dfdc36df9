/* Marking as the editor, the pointer and the lighting do it together. */

#include "nonet-lighting.h"
#include "nonet-pointer.h"
#include "test-editing.h"

/* In PUZZLE, r1c1 is the clue 8, and r1c3 and r1c4 are open. */
#define CLUE 0
#define OPEN 2
#define PEER 3

typedef struct
{
  NonetEditor *editor;
  NonetToolbox *toolbox;
  NonetPointer pointer;
  NonetPuzzle start;
} Fixture;

static const NonetPuzzle *
puzzle_of (Fixture *f)
{
  return nonet_editor_get_puzzle (f->editor);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->editor = f->pointer.editor = test_editor_new (PUZZLE);
  f->toolbox = nonet_editor_get_toolbox (f->editor);
  f->start = *puzzle_of (f);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_object_unref (f->editor);
}

static NonetPoint
middle_of (int cell)
{
  return (NonetPoint){ nonet_cell_column (cell) + 0.5F, nonet_cell_row (cell) + 0.5F };
}

static void
click (Fixture *f, int cell, int n_presses, gboolean adds)
{
  nonet_pointer_press (&f->pointer, middle_of (cell), n_presses, adds);
  nonet_pointer_release (&f->pointer);
}

static void
drag (Fixture *f, int from, int to)
{
  nonet_pointer_press (&f->pointer, middle_of (from), 1, FALSE);
  nonet_pointer_drag (&f->pointer, middle_of (to));
  nonet_pointer_release (&f->pointer);
}

static void
assert_cells (NonetCells cells, const char *wanted)
{
  g_autoptr (GString) names = g_string_new (NULL);
  char name[5];

  NONET_FOR_CELLS (cell, cells)
    g_string_append_printf (names, "%s%s", names->len > 0 ? " " : "", nonet_cell_name (cell, name));
  g_assert_cmpstr (names->str, ==, wanted);
}

static void
assert_one_step (Fixture *f)
{
  g_assert_false (nonet_puzzle_equal (puzzle_of (f), &f->start));
  nonet_editor_undo (f->editor);
  g_assert_true (nonet_puzzle_equal (puzzle_of (f), &f->start));
}

static void
test_selecting (Fixture *f, gconstpointer data)
{
  drag (f, 0, 30);
  assert_cells (nonet_editor_get_selection (f->editor), "r1c1 r2c2 r3c3 r4c4");
  click (f, 30, 1, TRUE);
  click (f, 10, 1, TRUE);
  click (f, 80, 1, TRUE);
  assert_cells (nonet_editor_get_selection (f->editor), "r1c1 r3c3 r9c9");
  click (f, 20, 1, FALSE);
  click (f, 20, 1, TRUE);
  assert_cells (nonet_editor_get_selection (f->editor), "r3c3");
  nonet_editor_select_all (f->editor);
  g_assert_cmpint (nonet_cells_count (nonet_editor_get_selection (f->editor)), ==, NONET_N_CELLS);
  g_assert_cmpint (nonet_editor_get_cursor (f->editor), ==, 20);
}

static void
test_each_tool_is_one_step (Fixture *f, gconstpointer data)
{
  drag (f, CLUE, PEER);
  for (NonetTool tool = 0; tool < NONET_N_TOOLS; tool++)
    {
      g_object_set (f->toolbox, "tool", tool, NULL);
      nonet_editor_type (f->editor, 1);
      assert_one_step (f);
      assert_cells (nonet_editor_get_selection (f->editor), "r1c1 r1c2 r1c3 r1c4");
    }
}

static void
test_digit_first (Fixture *f, gconstpointer data)
{
  g_object_set (f->toolbox, "digit-first", TRUE, NULL);
  click (f, OPEN, 1, FALSE);
  nonet_pointer_press_key (f->editor, 7);
  g_assert_true (nonet_puzzle_equal (puzzle_of (f), &f->start));
  click (f, PEER, 1, FALSE);
  g_assert_cmpint (puzzle_of (f)->entries.cells[PEER], ==, 7);
  click (f, PEER, 1, FALSE);
  g_assert_cmpint (puzzle_of (f)->entries.cells[PEER], ==, 0);

  click (f, CLUE, 1, FALSE);
  g_object_set (f->toolbox, "tool", NONET_TOOL_CORNER, NULL);
  drag (f, OPEN, PEER);
  g_assert_cmpint (puzzle_of (f)->corners[OPEN], ==, nonet_digit_bit (8));
  g_assert_cmpint (puzzle_of (f)->corners[PEER], ==, nonet_digit_bit (8));
  assert_one_step (f);

  g_object_set (f->toolbox, "tool", NONET_TOOL_COLOUR, NULL);
  nonet_pointer_press_key (f->editor, 3);
  click (f, CLUE, 1, FALSE);
  g_assert_cmpint (puzzle_of (f)->colours[CLUE], ==, nonet_digit_bit (3));
  g_assert_cmpint (nonet_lighting_get_digit (f->editor), ==, 8);
}

static void
test_notes (Fixture *f, gconstpointer data)
{
  nonet_pointer_press_note (&f->pointer, OPEN, 5);
  nonet_toolbox_toggle_digit (f->toolbox, 7);
  nonet_pointer_press_note (&f->pointer, OPEN, 5);
  g_assert_cmpint (puzzle_of (f)->notes[OPEN], ==, nonet_digit_bit (5) | nonet_digit_bit (7));

  g_object_set (f->toolbox, "tool", NONET_TOOL_COLOUR, NULL);
  nonet_editor_type (f->editor, 4);
  nonet_toolbox_toggle_digit (f->toolbox, 7);
  nonet_pointer_press_note (&f->pointer, OPEN, 5);
  nonet_pointer_press_note (&f->pointer, OPEN, 1);
  g_assert_cmpint (nonet_puzzle_get_note_colour (puzzle_of (f), OPEN, 7), ==, 4);
  g_assert_cmpint (nonet_puzzle_get_note_colour (puzzle_of (f), OPEN, 5), ==, 4);
  g_assert_cmpint (puzzle_of (f)->colours[OPEN], ==, 0);
}

static void
test_double_click (Fixture *f, gconstpointer data)
{
  click (f, OPEN, 1, FALSE);
  click (f, OPEN, 2, FALSE);
  g_assert_true (nonet_puzzle_equal (puzzle_of (f), &f->start));

  /* A key between two clicks parts them. */
  nonet_editor_toggle_note (f->editor, 5);
  click (f, OPEN, 1, FALSE);
  nonet_editor_toggle_note (f->editor, 7);
  click (f, OPEN, 2, FALSE);
  nonet_editor_toggle_note (f->editor, 5);
  f->start = *puzzle_of (f);

  for (int held = 0; held <= NONET_SIZE; held++)
    {
      g_object_set (f->toolbox, "digit-first", held != 0, "digit", held, NULL);
      click (f, OPEN, 1, FALSE);
      click (f, OPEN, 2, FALSE);
      g_assert_cmpint (puzzle_of (f)->entries.cells[OPEN], ==, 7);
      assert_one_step (f);
    }
}

static void
test_double_click_holds_back (Fixture *f, gconstpointer data)
{
  static const NonetStroke cases[] = { { NONET_TOOL_DIGIT, 8 }, { NONET_TOOL_COLOUR, 7 } };

  /* The first note is ruled out by the clue beside it. */
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      nonet_editor_clear_entries (f->editor);
      nonet_pointer_press_note (&f->pointer, OPEN, cases[i].number);
      g_object_set (f->toolbox, "tool", cases[i].tool, NULL);
      click (f, OPEN, 1, FALSE);
      click (f, OPEN, 2, FALSE);
      g_assert_cmpint (puzzle_of (f)->notes[OPEN], ==, nonet_digit_bit (cases[i].number));
    }
}

static void
test_lighting (Fixture *f, gconstpointer data)
{
  g_assert_cmpint (nonet_lighting_get_digit (f->editor), ==, 8);
  test_editor_type_at (f->editor, OPEN, test_editor_get_answer (f->editor, OPEN));
  test_editor_type_at (f->editor, PEER, test_editor_get_answer (f->editor, PEER) % 9 + 1);
  nonet_editor_set_cursor (f->editor, 40 + 1);
  nonet_editor_toggle_note (f->editor, 1);
  nonet_editor_toggle_note (f->editor, 3);
  assert_cells (nonet_lighting_get_mistakes (f->editor) | nonet_lighting_get_pairs (f->editor), "");

  g_object_set (f->toolbox, "show-mistakes", TRUE, "light-pairs", TRUE, NULL);
  assert_cells (nonet_lighting_get_mistakes (f->editor), "r1c4");
  g_assert_true (nonet_cells_have (nonet_lighting_get_pairs (f->editor), 41));
  nonet_editor_toggle_note (f->editor, 8);
  g_assert_false (nonet_cells_have (nonet_lighting_get_pairs (f->editor), 41));

  nonet_editor_set_mode (f->editor, NONET_MODE_CLUES);
  assert_cells (nonet_lighting_get_mistakes (f->editor) | nonet_lighting_get_pairs (f->editor), "");
}

static void
test_checkpoint (Fixture *f, gconstpointer data)
{
  g_assert_false (test_get_int (f->editor, "can-go-back"));
  nonet_editor_mark_checkpoint (f->editor);
  g_assert_true (test_get_int (f->editor, "can-go-back"));
  test_editor_type_at (f->editor, OPEN, 1);
  test_editor_type_at (f->editor, PEER, 2);
  f->start = *puzzle_of (f);
  nonet_editor_go_back (f->editor);
  g_assert_false (nonet_puzzle_has_entries (puzzle_of (f)));
  assert_one_step (f);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*func) (Fixture *f, gconstpointer data);
  } tests[] = {
    { "/pointer/selecting", test_selecting },
    { "/pointer/each-tool-is-one-step", test_each_tool_is_one_step },
    { "/pointer/digit-first", test_digit_first },
    { "/pointer/notes", test_notes },
    { "/pointer/double-click", test_double_click },
    { "/pointer/double-click-holds-back", test_double_click_holds_back },
    { "/editor/lighting", test_lighting },
    { "/editor/checkpoint", test_checkpoint },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, NULL, set_up, tests[i].func, tear_down);
  return g_test_run ();
}
