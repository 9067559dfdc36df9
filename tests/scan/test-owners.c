/* Clues and entries in the manners of various games. */

#include "nonet-owners.h"
#include "test-rule-samples.h"
#include "test-scene.h"
#include "test-support.h"

#define WHITE 0xffffff
#define BLACK 0x101010
#define BLUE 0x2a5ad0
#define RED 0xe02020
#define SHADE 0xd8d8d8
#define LIGHT 0xdce8f8

/* It has the clue 5 in its row, and should be a 4. */
#define MISTAKE 2

/* A colour of 0 changes nothing. */
typedef struct
{
  guint32 ink;
  guint32 ground;
  float width;
} Style;

typedef struct
{
  const char *name;
  Style clues;
  Style entries;
  Style peers;   /* of the middle cell */
  Style eights;  /* clues and an entry */
  Style repeats; /* with any, there is a mistake */
  guint32 paper;
} Theme;

static const Theme themes[] = {
  { "colour", .entries = { BLUE } },
  { "weight", .entries = { .width = 2.8F } },
  { "shade", .clues = { .ground = SHADE } },
  { "coloured-clues", .clues = { RED } },
  { "dim-clues", { 0x9ea4c1 }, { 0xc5ccf1 }, .paper = 0x181923 },
  { "two-grounds", { 0x666666, 0xf0e68c }, { .ground = 0xffe4b5 }, .paper = 0xffffe0 },
  { "lit-units", .entries = { BLUE }, .peers = { .ground = LIGHT } },
  { "lit-digit", .entries = { BLUE }, .eights = { .ground = 0xb8d0f0 } },
  { "weight-under-a-colour", .entries = { BLUE, .width = 2.6F }, .eights = { 0x20a040 } },
  { "shade-under-red", .clues = { .ground = SHADE }, .repeats = { RED } },
  { "weight-under-red", .entries = { BLUE, .width = 2.6F }, .repeats = { RED } },
  { "colour-on-red", .entries = { BLUE }, .repeats = { .ground = 0xf8c8c8 } },
};

typedef struct
{
  NonetCellImages cells;
  NonetCellReading readings[NONET_N_CELLS];
} Screen;

static void
apply (Screen *screen, int cell, Style style)
{
  NonetCellImage *image = &screen->cells.items[cell];

  for (int c = 0; c < 3; c++)
    {
      if (style.ink != 0)
        image->colours.ink[c] = style.ink >> (16 - 8 * c);
      if (style.ground != 0)
        image->colours.ground[c] = style.ground >> (16 - 8 * c);
    }
  if (style.width != 0)
    image->stroke_width = style.width;
}

static void
assert_screen (Screen *screen, const NonetPuzzle *puzzle)
{
  NonetGrid digits = nonet_puzzle_get_digits (puzzle);
  float odds[NONET_N_CELLS];

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    screen->readings[cell].height = 0.5F;
  nonet_weigh_owners (&screen->cells, screen->readings, &puzzle->rules, &digits, odds);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (digits.cells[cell] != 0 && (odds[cell] > 0) != (puzzle->entries.cells[cell] != 0))
      g_test_fail_printf ("cell %d has odds of %.1f", cell, odds[cell]);
}

static void
assert_owners (const Theme *theme, const NonetPuzzle *puzzle)
{
  g_autofree Screen *screen = g_new0 (Screen, 1);
  NonetGrid digits = nonet_puzzle_get_digits (puzzle);

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      gboolean sees_mistake = cell == MISTAKE || test_are_classic_peers (cell, MISTAKE);

      apply (screen, cell, (Style){ BLACK, theme->paper != 0 ? theme->paper : WHITE, 4 });
      if (digits.cells[cell] != 0)
        apply (screen, cell, puzzle->givens.cells[cell] != 0 ? theme->clues : theme->entries);
      if (test_are_classic_peers (cell, NONET_N_CELLS / 2))
        apply (screen, cell, theme->peers);
      if (digits.cells[cell] == 8)
        apply (screen, cell, theme->eights);
      if (sees_mistake && digits.cells[cell] == digits.cells[MISTAKE])
        apply (screen, cell, theme->repeats);
    }
  assert_screen (screen, puzzle);
}

static void
test_theme (gconstpointer data)
{
  const Theme *theme = data;
  NonetPuzzle puzzle = { .givens = nonet_grid_from_string (TEST_CLUES),
                         .entries = nonet_grid_from_string (TEST_ENTRIES) };

  if (theme->repeats.ink != 0 || theme->repeats.ground != 0)
    puzzle.entries.cells[MISTAKE] = 5;
  assert_owners (theme, &puzzle);
}

static void
test_highlights_make_no_entries (void)
{
  static const Theme lit[] = {
    { .peers = { .ground = LIGHT }, .eights = { WHITE, BLUE } },
    { .clues = { .ground = SHADE }, .peers = { .ground = LIGHT } },
    { .clues = { .ground = SHADE }, .eights = { .ground = 0x50b0a8 } },
    { .eights = { BLUE, LIGHT, 5 } },
  };
  const NonetPuzzle puzzle = { .givens = nonet_grid_from_string (TEST_CLUES) };

  for (gsize i = 0; i < G_N_ELEMENTS (lit); i++)
    assert_owners (&lit[i], &puzzle);
}

static void
test_clues_in_conflict (void)
{
  NonetPuzzle puzzle = { .givens = nonet_grid_from_string (TEST_CLUES) };

  puzzle.givens.cells[MISTAKE] = 5;
  assert_owners (&(Theme){ .repeats = { WHITE, RED } }, &puzzle);
  assert_owners (&(Theme){ .repeats = { RED } }, &puzzle);
}

/* The backdrop shows through every tile, so no two have one ground. */
static void
test_clues_on_tiles_of_a_skin (void)
{
  g_autofree Screen *screen = g_new0 (Screen, 1);
  const NonetPuzzle puzzle = { .givens = nonet_grid_from_string (TEST_CLUES),
                               .entries = nonet_grid_from_string (TEST_ENTRIES) };

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      guint32 glow = 0x060603 * nonet_cell_row (cell) + 0x020301 * nonet_cell_column (cell);

      apply (screen, cell,
             (Style){ WHITE, glow + (puzzle.givens.cells[cell] != 0 ? 0x203048 : 0x485868), 5 });
    }
  assert_screen (screen, &puzzle);
}

static void
test_a_killer_without_clues (void)
{
  TestVariant variant = test_variant_get ("killer", 1);

  variant.puzzle.givens = (NonetGrid){ 0 };
  for (int cell = 0; cell < NONET_N_CELLS; cell += 4)
    variant.puzzle.entries.cells[cell] = variant.solution.cells[cell];
  assert_owners (&(Theme){ .entries = { BLUE } }, &variant.puzzle);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  for (gsize i = 0; i < G_N_ELEMENTS (themes); i++)
    {
      g_autofree char *path = g_strconcat ("/owners/", themes[i].name, NULL);

      g_test_add_data_func (path, &themes[i], test_theme);
    }
  g_test_add_func ("/owners/highlights-make-no-entries", test_highlights_make_no_entries);
  g_test_add_func ("/owners/clues-in-conflict", test_clues_in_conflict);
  g_test_add_func ("/owners/clues-on-tiles-of-a-skin", test_clues_on_tiles_of_a_skin);
  g_test_add_func ("/owners/a-killer-without-clues", test_a_killer_without_clues);
  return g_test_run ();
}
