#include "nonet-marking.h"

#define N_USED 3

/* The third cell is a clue. Keys: z x c v choose the tool, digits write and 0 erases, A B C D
 * select the first, the second, the third or all three cells, and n aims colours at note 4. A cell
 * is shown as its entry, notes, corner marks, colours and the colour of note 4. */
typedef struct
{
  const char *path, *keys, *cells;
} Case;

static const Case cases[] = {
  { "/marking/entry-stays", "A55", "5,,,, ,,,, ,,,," },
  { "/marking/entries", "A1D5", "5,,,, 5,,,, ,,,," },
  { "/marking/entries-go", "xD4zD55", ",4,,, ,4,,, ,,,," },
  { "/marking/note-joins", "xA4D4", ",4,,, ,4,,, ,,,," },
  { "/marking/note-goes", "xA14D44", ",1,,, ,,,, ,,,," },
  { "/marking/note-skips-an-entry", "B2xD414", ",1,,, 2,,,, ,,,," },
  { "/marking/corners", "cA1D41", ",,14,, ,,14,, ,,,," },
  { "/marking/corners-outlast-an-entry", "cA1z5c2z0", ",,1,, ,,,, ,,,," },
  { "/marking/colours", "vD3C5", ",,,3, ,,,3, ,,,35," },
  { "/marking/colours-go", "vA3D33", ",,,, ,,,, ,,,," },
  { "/marking/note-colour", "xA4vnD23", ",4,,,3 ,,,, ,,,," },
  { "/marking/note-colour-goes", "xA4vnD22", ",4,,, ,,,, ,,,," },
  { "/marking/note-colour-goes-with-the-note", "xA4vn2x44", ",4,,, ,,,, ,,,," },
  { "/marking/colour-without-the-note", "vnB2", ",,,, ,,,2, ,,,," },
  { "/marking/erase/entries-first", "xD4c1v3zA50D", ",4,1,3, ,4,1,3, ,,,3," },
  { "/marking/erase/one-kind-in-all", "xD4zA5D0", ",4,,, ,4,,, ,,,," },
  { "/marking/erase/then-notes", "xD4c1v3z0", ",,1,3, ,,1,3, ,,,3," },
  { "/marking/erase/then-corners", "xD4c1v3z00", ",,,3, ,,,3, ,,,3," },
  { "/marking/erase/then-colours", "xD4c1v3z000", ",,,, ,,,, ,,,," },
  { "/marking/erase/the-tools-first", "xA4c1v3c0", ",4,,3, ,,,, ,,,," },
  { "/marking/erase/then-the-others", "A5v300", ",,,, ,,,, ,,,," },
  { "/marking/erase/only-the-notes-colour", "xA4v3n20", ",4,,3, ,,,, ,,,," },
  { "/marking/erase/notes-take-their-colours", "xA4vn2z0", ",,,, ,,,, ,,,," },
};

static void
append_cell (GString *text, const NonetPuzzle *puzzle, int cell)
{
  int entry = puzzle->entries.cells[cell], colour = nonet_puzzle_get_note_colour (puzzle, cell, 4);
  const NonetDigits parts[] = { entry != 0 ? nonet_digit_bit (entry) : 0, puzzle->notes[cell],
                                puzzle->corners[cell], puzzle->colours[cell],
                                colour != 0 ? nonet_digit_bit (colour) : 0 };
  char digits[NONET_SIZE + 1];

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "," : " ",
                            nonet_digits_to_string (parts[i], digits));
}

static void
check_keys (gconstpointer data)
{
  static const char tools[] = "zxcv";
  static const int cells[N_USED] = { 0, 1, 2 };
  const Case *c = data;
  NonetPuzzle puzzle = { .givens.cells[2] = 9 };
  NonetStroke stroke = { 0 };
  g_autoptr (GString) text = g_string_new (NULL);
  int selected = 0;

  for (const char *key = c->keys; *key != '\0'; key++)
    if (strchr (tools, *key) != NULL)
      stroke.tool = strchr (tools, *key) - tools;
    else if (g_ascii_isupper (*key))
      selected = *key - 'A';
    else if (*key == 'n')
      stroke.note = 4;
    else
      {
        stroke.number = *key - '0';
        nonet_marking_apply (&puzzle, stroke, cells + selected % N_USED,
                             selected == N_USED ? N_USED : 1);
      }
  for (int cell = 0; cell < N_USED; cell++)
    append_cell (text, &puzzle, cell);
  g_assert_cmpstr (text->str + 1, ==, c->cells);
  g_assert_cmpint (puzzle.givens.cells[2], ==, 9);
}

static void
test_counting (void)
{
  NonetPuzzle puzzle = { nonet_grid_from_string ("..3456789"), .notes[1] = 0x001,
                         .entries.cells[80] = 3 };
  NonetDigits candidates[NONET_N_CELLS];

  nonet_marking_get_candidates (&puzzle, candidates);
  g_assert_cmpint (candidates[0], ==, 0x003);
  g_assert_cmpint (candidates[1], ==, 0x001);
  g_assert_cmpint (candidates[2], ==, 0);
  g_assert_cmpint (nonet_marking_count_left (&puzzle, 1), ==, 9);
  g_assert_cmpint (nonet_marking_count_left (&puzzle, 3), ==, 7);
  puzzle.givens = nonet_grid_from_string ("333333333");
  g_assert_cmpint (nonet_marking_count_left (&puzzle, 3), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], check_keys);
  g_test_add_func ("/marking/counting", test_counting);
  return g_test_run ();
}
