#include "nonet-cursor.h"
#include "test-support.h"

/* Keys: digits, / Enter, < Backspace, x Delete, h j k l arrows, and with Shift in capitals, $ the
 * last cell, m the mode. */
typedef struct
{
  const char *path, *keys, *clues, *entries, *cursor;
} Case;

static const Case cases[] = {
  { "/cursor/moves-on", "1203", "12.3", "", "r1c5" },
  { "/cursor/enter", "12/3", "12/3", "", "r2c2" },
  { "/cursor/enter-after-nine", "123456789/4", "123456789/4", "", "r2c2" },
  { "/cursor/enter-twice-after-nine", "123456789//4", "123456789//4", "", "r3c2" },
  { "/cursor/enter-on-empty-row", "//5", "//5", "", "r3c2" },
  { "/cursor/enter-on-last-row", "$h/", "", "", "r9c8" },
  { "/cursor/stops-at-the-end", "$12", "////////........2", "", "r9c9" },
  { "/cursor/backspace", "123<<", "1", "", "r1c2" },
  { "/cursor/backspace-over-a-blank", "10<", "1", "", "r1c2" },
  { "/cursor/backspace-spares-the-next", "123hhh7<", ".23", "", "r1c1" },
  { "/cursor/backspace-after-wrap", "123456789/<", "12345678", "", "r1c9" },
  { "/cursor/backspace-after-enter", "12/<", "1", "", "r1c2" },
  { "/cursor/backspace-after-arrow", "123hh<", "1.3", "", "r1c2" },
  { "/cursor/backspace-on-empty", "12lh<", "1", "", "r1c2" },
  { "/cursor/backspace-at-the-start", "<", "", "", "r1c1" },
  { "/cursor/backspace-at-the-end", "$h12<", "////////.......1", "", "r9c9" },
  { "/cursor/delete-stays", "12hhx", ".2", "", "r1c1" },
  { "/cursor/edges", "hkjl", "", "", "r2c2" },
  { "/cursor/several/clues", "LJ5", "55/.5", "", "r2c2" },
  { "/cursor/several/clues-go", "5L55", "5", "", "r1c3" },
  { "/cursor/several/backspace", "12hLL<", "1", "", "r1c4" },
  { "/cursor/several/a-move-leaves-one", "LLh5", ".5", "", "r1c3" },
  { "/cursor/several/enter-leaves-one", "L/5", "/5", "", "r2c2" },
  { "/cursor/several/entries", "1mHLL5", "1", ".55", "r1c3" },
  { "/cursor/solve-stays", "m45/", "", "5", "r1c1" },
  { "/cursor/solve-locks-clues", "1mh20", "1", "", "r1c1" },
  { "/cursor/solve-clears", "m1l2l30h0", "", "1", "r1c2" },
  { "/cursor/clue-replaces-entry", "m1l2m7", ".7", "1", "r1c3" },
};

static void
press (NonetCursor *cursor, NonetPuzzle *puzzle, char key)
{
  if (g_ascii_isdigit (key))
    *cursor = nonet_cursor_type (*cursor, puzzle, (NonetStroke){ .number = key - '0' });
  else if (key == '/')
    *cursor = nonet_cursor_enter (*cursor);
  else if (key == '<')
    *cursor = nonet_cursor_backspace (*cursor, puzzle);
  else if (key == 'x')
    *cursor = nonet_cursor_delete (*cursor, puzzle);
  else if (key == 'm')
    *cursor = nonet_cursor_at (!cursor->mode, cursor->cell);
  else if (key == '$')
    *cursor = nonet_cursor_move (*cursor, NONET_SIZE, NONET_SIZE);
  else if (g_ascii_isupper (key))
    *cursor =
        nonet_cursor_extend (*cursor, (key == 'J') - (key == 'K'), (key == 'L') - (key == 'H'));
  else
    *cursor = nonet_cursor_move (*cursor, (key == 'j') - (key == 'k'), (key == 'l') - (key == 'h'));
}

static void
test_keys (gconstpointer data)
{
  const Case *c = data;
  NonetCursor cursor = nonet_cursor_at (NONET_MODE_CLUES, 0);
  NonetPuzzle puzzle = { 0 };
  NonetGrid clues = test_grid_from_rows (c->clues), entries = test_grid_from_rows (c->entries);
  char got[NONET_N_CELLS + 1], wanted[NONET_N_CELLS + 1];

  for (const char *key = c->keys; *key != '\0'; key++)
    press (&cursor, &puzzle, *key);

  g_assert_cmpstr (nonet_grid_to_string (&puzzle.givens, got), ==,
                   nonet_grid_to_string (&clues, wanted));
  g_assert_cmpstr (nonet_grid_to_string (&puzzle.entries, got), ==,
                   nonet_grid_to_string (&entries, wanted));
  g_assert_cmpstr (nonet_cell_name (cursor.cell, got), ==, c->cursor);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_keys);
  return g_test_run ();
}
