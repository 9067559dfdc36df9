/* Which grids of a page are answers. */

#include "nonet-answers.h"

#define CLUES "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define SOLVED "534678912672195348198342567859761423426853791713924856961537284287419635345286179"

/* Pages are parted by “|”, and a letter is a grid; a capital is large.
 *   p  the puzzle              k  a killer without clues that has the same solution
 *   s  it solved, in entries   m  the same, with three cells misread
 *   o  another, solved         c  another, solved in clues
 *   w  one that is full of the wrong digits
 *   h  the puzzle, solved by hand
 * A role is “.” for a puzzle, “a” for an answer, and “?” for an answer unless it stays alone. */
typedef struct
{
  const char *path;
  const char *pages;
  const char *text;
  const char *roles;
} Case;

static const Case cases[] = {
  { "/answers/puzzles", "PP|p", "Answers on page 9", "..|." },
  { "/answers/solves-earlier", "P|O|S", NULL, ".|.|a" },
  { "/answers/solves-on-its-page", "SP", NULL, "a." },
  { "/answers/solves-killer", "K|O|S", NULL, ".|.|a" },
  { "/answers/misread", "P|M", NULL, ".|a" },
  { "/answers/lone-game", "S", "Solution", "." },
  { "/answers/lone-clues", "C", NULL, "?" },
  { "/answers/clues-beside-another", "CP|C", NULL, "a.|a" },
  { "/answers/small-beside-a-puzzle", "Po", NULL, ".a" },
  { "/answers/small-page", "oos", "Puzzle 1", "aaa" },
  { "/answers/finished-games", "SO", "Puzzle 1 Puzzle 2", ".." },
  { "/answers/finished-on-paper", "SO|O", NULL, "..|." },
  { "/answers/by-heading", "SO", "LÖSUNGEN", "aa" },
  { "/answers/last-by-heading", "P|O", "Solutions", ".|a" },
  { "/answers/solved-by-hand", "P|H|hh", "It has one solution.", ".|.|.." },
  { "/answers/wrong-digits", "P|ww", "Answers", ".|.." },
};

static NonetPuzzle
make_puzzle (char kind)
{
  NonetGrid clues = nonet_grid_from_string (CLUES), solved = nonet_grid_from_string (SOLVED);
  NonetPuzzle puzzle = { 0 };

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      int digit = kind == 'o' || kind == 'c' ? 10 - solved.cells[cell] : solved.cells[cell];

      if (kind == 'w' || (kind == 'm' && cell < 3))
        digit = 8;
      if (kind == 'k' && cell % 3 == 0)
        {
          puzzle.rules.set = nonet_rule_bit (NONET_RULE_KILLER);
          puzzle.rules.cages[cell] = puzzle.rules.cages[cell + 1] = cell + 1;
          puzzle.rules.sums[cell] = digit + solved.cells[cell + 1];
        }
      else if (kind != 'k' && (clues.cells[cell] != 0 || kind == 'c'))
        puzzle.givens.cells[cell] = digit;
      else if (kind != 'k' && kind != 'p')
        puzzle.entries.cells[cell] = digit;
    }
  return puzzle;
}

static void
test_roles (gconstpointer data)
{
  const Case *c = data;
  g_autoptr (NonetAnswers) answers = nonet_answers_new (FALSE);
  g_auto (GStrv) pages = g_strsplit (c->pages, "|", -1);

  for (char **page = pages; *page != NULL; page++)
    {
      NonetPuzzle puzzles[3];
      NonetPageGrid grids[3];
      guint n = strlen (*page);

      for (guint i = 0; i < n; i++)
        {
          puzzles[i] = make_puzzle (g_ascii_tolower ((*page)[i]));
          grids[i] = (NonetPageGrid){ &puzzles[i], g_ascii_isupper ((*page)[i]) ? 0.4F : 0.25F,
                                      g_ascii_tolower ((*page)[i]) == 'h' };
        }
      nonet_answers_judge_page (answers, grids, n, c->text);
      for (guint i = 0; i < n; i++)
        (*page)[i] = ".a?"[grids[i].role];
    }

  g_autofree char *roles = g_strjoinv ("|", pages);

  g_assert_cmpstr (roles, ==, c->roles);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_roles);
  return g_test_run ();
}
