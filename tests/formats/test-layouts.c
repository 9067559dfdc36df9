/* The ways people lay out a grid, each tried with random puzzles, wrapped, repeated and damaged.
 * In a layout, “@” is the next cell and “~” the number of the row. */

#include "test-reading.h"
#include "test-support.h"

#define N_ROUNDS 40

#define X3(text) text text text
#define X9(text) X3 (X3 (text))
#define X8(text) X3 (text) X3 (text) text text
#define BANDS(row, rule)                                                                           \
  X3 (row) rule X3 (row)                                                                           \
  rule X3 (row)
#define FRAMED(row, rule) rule BANDS (row, rule) rule
#define FIELDS(delimiter) X8 ("@" delimiter) "@"

#define PACKED "@@@@@@@@@\n"
#define SPACED FIELDS (" ") "\n"
#define WALLED "| @ @ @ | @ @ @ | @ @ @ |\n"
#define OPEN "@ @ @ | @ @ @ | @ @ @\n"
#define RULE "+-------+-------+-------+\n"
#define OPEN_RULE "------+-------+------\n"
#define CELLS X9 ("| @ ") "|\n"
#define MARKDOWN_RULE X9 ("|---") "|\n"

typedef enum
{
  /* With an empty row or column, it may have two readings, and be refused. */
  MAY_BE_UNCLEAR = 1 << 0,
  /* It is not made of rows that stand on their own lines. */
  IS_WHOLE = 1 << 1,
  /* Its heading could be a row, so a lost row may not show. */
  HAS_ROW_ABOVE = 1 << 2,
} Flags;

typedef struct
{
  const char *name;
  const char *pattern;
  const char *blank;
  Flags flags;
} Layout;

static const Layout layouts[] = {
  { "packed-dots", X9 (PACKED), "." },
  { "packed-zeros", X9 (PACKED), "0" },
  { "packed-dashes", X9 (PACKED), "-" },
  { "packed-stars", X9 (PACKED), "*" },
  { "packed-underscores", X9 (PACKED), "_" },
  { "packed-question-marks", X9 (PACKED), "?" },
  { "packed-bands", BANDS ("@@@ @@@ @@@\n", "\n"), "." },
  { "packed-commas", X9 ("@@@,@@@,@@@\n"), "0" },
  { "packed-quoted", X9 ("\"@@@@@@@@@\",\n"), "0" },
  { "packed-short-rules", BANDS (PACKED, "---------\n"), "." },
  { "packed-cross-rules", BANDS ("@@@|@@@|@@@\n", "---+---+---\n"), "-" },
  { "packed-wall-rules", BANDS ("@@@|@@@|@@@\n", "---|---|---\n"), "." },
  { "packed-exclamations", BANDS ("@@@!@@@!@@@\n", "---!---!---\n"), "." },
  { "packed-numbered", X9 ("~ " PACKED), "." },
  { "packed-numbered-dot", X9 ("~. " PACKED), "." },
  { "packed-numbered-colon", X9 ("~: " PACKED), "0" },
  { "packed-row-word", X9 ("Row ~: " PACKED), "0" },
  { "packed-remarks", X9 ("@@@@@@@@@  # row ~\n"), "." },
  { "packed-in-a-string", "grid = \"\"\"" X8 (PACKED) "@@@@@@@@@\"\"\"\n", "." },
  { "packed-rule-remarks", BANDS ("@@@|@@@|@@@ note\n", "----------- note\n"), "_" },
  { "packed-in-a-column", X9 ("@@@@@@@@@,,,,,,,,\n"), "." },
  { "spaced-dashes", X9 (SPACED), "-" },
  { "spaced-crosses", X9 (SPACED), "x" },
  { "spaced-middle-dots", X9 (SPACED), "·" },
  { "spaced-bullets", X9 (SPACED), "•" },
  { "spaced-squares", X9 (SPACED), "□" },
  { "spaced-en-dashes", X9 (SPACED), "–" },
  { "spaced-double", X9 (SPACED "\n"), "." },
  { "spaced-indented", X9 ("\t\t" SPACED), "0" },
  { "spaced-tab-boxes", BANDS ("@ @ @\t@ @ @\t@ @ @\n", "\n"), "." },
  { "spaced-dash-rules", BANDS (OPEN, "- - - + - - - + - - -\n"), "0" },
  { "spaced-long-dash-rules", BANDS (OPEN, "- - - - - - - - - - -\n"), "0" },
  { "spaced-equals", FRAMED (WALLED, "=========================\n"), "_" },
  { "spaced-hash-rules", FRAMED (WALLED, "#########################\n"), "." },
  { "spaced-colons", BANDS ("@ @ @ : @ @ @ : @ @ @\n", "......:.......:......\n"), "0" },
  { "spaced-pluses", BANDS ("@ @ @ + @ @ @ + @ @ @\n", OPEN_RULE), "." },
  { "spaced-thick-walls",
    FRAMED ("|| @ @ @ || @ @ @ || @ @ @ ||\n", "++=======++=======++=======++\n"), "." },
  { "spaced-tight-walls", BANDS ("@ @ @|@ @ @|@ @ @\n", "-----+-----+-----\n"), "." },
  { "spaced-spacer-lines", FRAMED (WALLED "|       |       |       |\n", RULE), "." },
  { "spaced-underlined", " _______________________\n" BANDS (WALLED, "|_______|_______|_______|\n"),
    "." },
  { "spaced-slash-corners",
    "/-----------------------\\\n" BANDS (WALLED, RULE) "\\-----------------------/\n", "." },
  { "spaced-dash-blanks", FRAMED (WALLED, RULE), "-" },
  { "spaced-brackets", X9 ("[@ @ @] [@ @ @] [@ @ @]\n"), "0" },
  { "cells-in-brackets", X9 (X9 ("[@]") "\n"), "." },
  { "cells-in-brackets-empty", X9 (X9 ("[@]") "\n"), " " },
  { "lists", X9 ("[" FIELDS (", ") "]\n"), "0" },
  { "lists-of-strings", X9 ("[" X8 ("'@', ") "'@'],\n"), "." },
  { "box-double",
    "╔═══════╤═══════╤═══════╗\n" BANDS (
        "║ @ @ @ │ @ @ @ │ @ @ @ ║\n",
        "╟───────┼───────┼───────╢\n") "╚═══════╧═══════╧═══════╝\n",
    "·" },
  { "box-every-cell",
    X9 ("╟───┼───┼───╫───┼───┼───╫───┼───┼───╢\n" X3 (
        "║ @ │ @ │ @ ") "║\n") "╚═══╧═══╧═══╩═══╧═══╧═══╩═══╧═══╧═══╝\n",
    " " },
  { "every-cell-thick", FRAMED (X3 ("|| @ | @ | @ ") "||\n", X3 ("++===+===+===") "++\n"), " " },
  { "every-cell-tight", X9 (X9 ("|@") "|\n"), " " },
  { "every-cell-underscores", X9 (X9 ("|@") "|\n"), "_" },
  { "every-cell-colons", FRAMED (X3 ("| @ : @ : @ ") "|\n", X3 ("+-----------") "+\n"), " " },
  { "every-cell-labelled",
    "    1   2   3   4   5   6   7   8   9\n" X9 ("  " X9 ("+---") "+\n~ " CELLS), " " },
  { "numbered", "    1 2 3   4 5 6   7 8 9\n" FRAMED ("~ " WALLED, "  " RULE), "." },
  { "numbered-right", FRAMED ("| @ @ @ | @ @ @ | @ @ @ | ~\n", RULE) "  1 2 3   4 5 6   7 8 9\n",
    "." },
  { "numbered-both",
    "    a b c   d e f   g h i\n" FRAMED ("~ | @ @ @ | @ @ @ | @ @ @ | ~\n", "  " RULE), "." },
  { "numbered-r", "     c1 c2 c3 c4 c5 c6 c7 c8 c9\n" X9 ("r~   " FIELDS ("  ") "\n"), "." },
  { "heading", "1 2 3 4 5 6 7 8 9\n-----------------\n" X9 (SPACED), ".", HAS_ROW_ABOVE },
  { "heading-from-zero", "  0 1 2   3 4 5   6 7 8\n" FRAMED (WALLED, RULE), ".", HAS_ROW_ABOVE },
  { "heading-walled", "| 1 2 3 | 4 5 6 | 7 8 9 |\n" FRAMED (WALLED, RULE), ".", HAS_ROW_ABOVE },
  { "title-date", "14.03.2021\n" X9 (PACKED), "." },
  { "title-short-date", "1.03.2021\n" X9 (PACKED), "." },
  { "title-iso-date", "2021-03-14\n\n" X9 (SPACED), "0" },
  { "title-number", "17\n" X9 (PACKED), "0" },
  { "title-size", "9 9\n" X9 (SPACED), "0" },
  { "title-underlined", "Sudoku\n=========\n" X9 (PACKED), "." },
  { "title-dashes", "Sudoku 12\n---------\n" X9 (PACKED), "." },
  { "title-id", "ID: 204857361\n" X9 (PACKED), "0" },
  { "title-brackets", "[Easy 12]\n" X9 (PACKED), "." },

  { "fenced", "```text\n" FRAMED (WALLED, RULE) "```\n", "." },
  { "html", "<pre>" BANDS ("@ @ @ | @ @ @ | @ @ @<br>\n", OPEN_RULE) "</pre>\n", "." },
  { "html-table", "<table>\n" X9 ("<tr>" X9 ("<td>@</td>") "</tr>\n") "</table>\n", "" },
  { "forum-colours", "[code]\n" X9 ("[b]@[/b] @ @ [color=red]@[/color] @ @ @ @ @\n") "[/code]\n",
    "." },
  { "terminal-colours", X9 (X9 ("\033[1;32m@\033[0m ") "\n"), "." },
  { "latex", "\\begin{sudoku}\n" X9 (X9 ("|@") "|.\n") "\\end{sudoku}\n", " " },
  { "markdown-first-row", CELLS MARKDOWN_RULE X8 (CELLS), " " },
  { "markdown-numbers", "| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n" MARKDOWN_RULE X9 (CELLS), " ",
    HAS_ROW_ABOVE },
  { "markdown-empty-heading", X9 ("|   ") "|\n" X9 ("|:-:") "|\n" X9 (CELLS), " ", HAS_ROW_ABOVE },
  { "markdown-labelled",
    "|   | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|---" MARKDOWN_RULE X9 ("| **~** " CELLS), " " },
  { "markdown-no-frame", "A|B|C|D|E|F|G|H|I\n-|-|-|-|-|-|-|-|-\n" X9 (FIELDS ("|") "\n"), "" },
  { "csv-empty", X9 (FIELDS (",") "\n"), "" },
  { "csv-quoted", X9 (X8 ("\"@\",") "\"@\"\n"), "" },
  { "csv-spaces", X9 (FIELDS (", ") "\n"), " " },
  { "csv-trailing", X9 (X9 ("@,") "\n"), "0" },
  { "csv-trailing-empty", X9 (X9 ("@;") "\n"), "", MAY_BE_UNCLEAR },
  { "csv-margin", "Puzzle 4,,,,,,,,,,,\n,,,,,,,,,,,\n" X9 ("," X9 ("@,") ",\n"), "",
    MAY_BE_UNCLEAR | HAS_ROW_ABOVE },
  { "csv-spacers", BANDS ("@,@,@,,@,@,@,,@,@,@\n", ",,,,,,,,,,\n"), "0" },
  { "csv-headings", ",A,B,C,D,E,F,G,H,I\n" X9 ("~," FIELDS (",") "\n"), "" },
  { "csv-number-headings", "row,1,2,3,4,5,6,7,8,9\n" X9 ("~," FIELDS (",") "\n"), "" },
  { "csv-named-columns", "c1,c2,c3,c4,c5,c6,c7,c8,c9\n" X9 (FIELDS (",") "\n"), "" },
  { "csv-named-rows", X9 ("Row ~," FIELDS (",") "\n"), "" },
  { "csv-from-zero", "0,1,2,3,4,5,6,7,8\n" X9 (FIELDS (",") "\n"), "0", HAS_ROW_ABOVE },
  { "csv-floats", X9 (X8 ("@.0,") "@.0\n"), "0" },
  { "csv-sep", "sep=;\n" X9 (FIELDS (";") "\n"), "" },
  { "tsv", X9 (FIELDS ("\t") "\n"), "" },
  { "tsv-heading", "1\t2\t3\t4\t5\t6\t7\t8\t9\n" X9 (FIELDS ("\t") "\n"), "", HAS_ROW_ABOVE },
  { "bare-walled", FRAMED (WALLED, RULE), " " },
  { "bare-open", BANDS (OPEN, OPEN_RULE), " " },
  { "bare-packed-walls", BANDS ("@@@|@@@|@@@\n", "---+---+---\n"), " " },
  { "bare-wide", FRAMED (X3 ("| @  @  @ ") "|\n", X3 ("+---------") "+\n"), " " },
  { "bare-packed", X9 (PACKED), " ", MAY_BE_UNCLEAR },
  { "bare-spaced", X9 (SPACED), " ", MAY_BE_UNCLEAR },
  { "line-nines", X9 ("@@@@@@@@@ ") "\n", ".", IS_WHOLE },
  { "line-threes", X9 ("@@@ @@@ @@@ ") "# hard\n", "0", IS_WHOLE },
  { "line-slashes", X8 ("@@@@@@@@@/") PACKED, "-", IS_WHOLE },
  { "line-spaced", X9 (X9 ("@ ")) "\n", "0", IS_WHOLE },
  { "line-commas", X8 (X9 ("@,")) FIELDS (",") "\n", "0", IS_WHOLE },
  { "line-empty-fields", X8 (X9 ("@,")) FIELDS (",") "\n", "", IS_WHOLE },
  { "line-spaces", X9 (X9 ("@")) "\n", " ", IS_WHOLE | MAY_BE_UNCLEAR },
  { "line-in-prose", "Try 12: " X9 (X9 ("@")) " (from 3.4.2020)\n", ".", IS_WHOLE },
  { "line-in-code", "puzzle1 = \"" X9 (X9 ("@")) "\";\n", "0", IS_WHOLE },
  { "line-in-link", "See https://example.org/play?n=4&p=" X9 (X9 ("@")) "&t=9\n", "0", IS_WHOLE },
  { "line-middle-dots", X9 (X9 ("@")) "\n", "·", IS_WHOLE },
  { "line-wrapped", X8 (X9 ("@")) "\n" PACKED, ".", IS_WHOLE },
  { "line-wrapped-thrice", X3 (X3 (X9 ("@")) "\n"), "0", IS_WHOLE },
  { "json-strings", "[" X8 ("\"@@@@@@@@@\",") "\"@@@@@@@@@\"]\n", ".", IS_WHOLE },
  { "json-object", "{\"id\": 7, \"puzzle\": \"" X9 (X9 ("@")) "\"}\n", "0", IS_WHOLE },
  { "json-deep",
    "{\"new\":{\"grids\":[{\"value\":[" X8 ("[" FIELDS (",") "],") "[" FIELDS (",") "]]}]}}\n",
    "null", IS_WHOLE },
  { "c", "int g[9][9] = { /* 1 of 2 */\n" X9 ("  {" FIELDS (", ") "}, // it's row ~\n") "};\n", "0",
    IS_WHOLE },
  { "c-flat", "static int g[81] = {\n" X9 (X9 ("@,") "\n") "};\n", "0", IS_WHOLE },
  { "java",
    "class A { void f() { solve(new int[][]{" X9 ("new int[]{" FIELDS (",") "},") "}); } }\n", "0",
    IS_WHOLE },
  { "python-tuples", "g = (" X9 ("(" FIELDS (", ") "),\n") ")\n", "None", IS_WHOLE },
  { "python-dict", "{'grid': [" X9 ("[" X9 ("'@', ") "],") "]}\n", "", IS_WHOLE },
  { "numpy", "g = np.array([" X9 ("[" FIELDS (", ") "],\n") "], dtype=int)\n", "0", IS_WHOLE },
  { "numpy-printed", "[" X9 ("[" X9 ("@. ") "]\n") "]\n", "0", IS_WHOLE },
  { "rust", "let g = vec![" X9 ("vec![" FIELDS (",") "],") "];\n", "0", IS_WHOLE },
  { "go", "g := [9][9]int{\n" X9 ("{" FIELDS (",") "},\n") "}\n", "0", IS_WHOLE },
  { "kotlin", "val g = arrayOf(\n" X9 ("intArrayOf(" FIELDS (",") "),\n") ")\n", "0", IS_WHOLE },
  { "matlab", "g = [" X8 (FIELDS (" ") ";\n") FIELDS (" ") "];\n", "0", IS_WHOLE },
  { "curled-quotes", "[" X9 ("[" X9 ("“@”,") "],") "]\n", ".", IS_WHOLE },
};

typedef enum
{
  DAMAGE_NONE,
  DAMAGE_EXTRA_DIGIT,
  DAMAGE_LOST_DIGIT,
  DAMAGE_LETTER,
  DAMAGE_LOST_ROW,
  N_DAMAGES,
} Damage;

/* Appends @grid in @layout, with @damage at the clue in @victim. */
static void
lay_out (GString *text, const Layout *layout, const NonetGrid *grid, Damage damage, int victim)
{
  gsize line_start = text->len;
  int first_in_line = 0;
  int cell = 0;

  for (const char *c = layout->pattern; *c != '\0'; c++)
    {
      Damage here = *c == '@' && cell == victim ? damage : DAMAGE_NONE;

      if (*c == '~')
        g_string_append_c (text, '1' + first_in_line / NONET_SIZE);
      else if (*c != '@')
        g_string_append_c (text, *c);
      else if (grid->cells[cell++] == 0)
        g_string_append (text, layout->blank);
      else if (here != DAMAGE_LOST_DIGIT)
        g_string_append_c (text, here == DAMAGE_LETTER ? 'S' : '0' + grid->cells[cell - 1]);
      if (here == DAMAGE_EXTRA_DIGIT)
        g_string_append_c (text, '1' + grid->cells[victim] % NONET_SIZE);

      if (*c != '\n')
        continue;
      if (damage == DAMAGE_LOST_ROW && victim >= first_in_line && victim < cell)
        g_string_truncate (text, line_start);
      line_start = text->len;
      first_in_line = cell;
    }
}

/* Half of them have an empty row and column, which is where readers go wrong. */
static NonetGrid
random_grid (GRand *rand)
{
  NonetGrid grid = test_random_grid (rand, g_rand_int_range (rand, 30, 50));
  int row = g_rand_int_range (rand, 0, 3) * 4;
  int column = g_rand_int_range (rand, 0, 3) * 4;

  for (int i = 0, is_sparse = g_rand_boolean (rand); i < NONET_SIZE && is_sparse; i++)
    grid.cells[nonet_cell_at (row, i)] = grid.cells[nonet_cell_at (i, column)] = 0;
  return grid;
}

static gboolean
has_grids (const TestReading *reading, const NonetGrid *grids, guint n_grids)
{
  gboolean is_same = reading->puzzles->len == n_grids && reading->errors->len == 0;

  for (guint i = 0; i < n_grids && is_same; i++)
    is_same = nonet_puzzle_equal (test_reading_get (reading, i), &(NonetPuzzle){ grids[i] });
  return is_same;
}

static gboolean
has_only (const TestReading *reading, const NonetGrid *grids, guint n_grids)
{
  guint next = 0;

  for (guint i = 0; i < reading->puzzles->len; i++, next++)
    while (next < n_grids &&
           !nonet_puzzle_equal (test_reading_get (reading, i), &(NonetPuzzle){ grids[next] }))
      next++;
  return next <= n_grids && reading->errors->len > 0;
}

static void
report (const char *text, const TestReading *reading)
{
  g_test_message ("%s", text);
  for (guint i = 0; i < reading->puzzles->len; i++)
    {
      g_autofree char *puzzle = test_describe_puzzle (test_reading_get (reading, i));

      g_test_message ("Read: %.81s", puzzle);
    }
  g_test_fail_printf ("%u puzzles, and these errors: %s", reading->puzzles->len,
                      reading->errors->str);
}

/* Returns: whether it was read, rather than refused as unclear. */
static gboolean
check_reading (const Layout *layout, const char *text, const NonetGrid *grids, guint n_grids)
{
  g_autoptr (TestReading) reading = test_read (text, -1);

  if (has_grids (reading, grids, n_grids))
    return TRUE;
  if (!(layout->flags & MAY_BE_UNCLEAR) || !has_only (reading, grids, n_grids))
    report (text, reading);
  return FALSE;
}

static void
wrap (GString *text, int way)
{
  if (way == 1)
    g_string_replace (text, "\n", "\r\n", 0);
  else if (way == 2)
    g_string_append (g_string_prepend (text, "Stuck since 9.30, any hints?\n\n"),
                     "\nThanks,\nAnn (0171 555123)\n");
  else if (way == 3)
    g_string_replace (g_string_prepend (text, "On 3 May Ann wrote:\n"), "\n", "\n> > ", 0);
  else if (way == 4)
    g_string_truncate (g_string_prepend (text, "\xef\xbb\xbf"), text->len + 2);
}

static void
test_single (gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int n_read = 0;

  for (int round = 0; round < N_ROUNDS && !g_test_failed (); round++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      NonetGrid grid = random_grid (rand);

      lay_out (text, data, &grid, DAMAGE_NONE, 0);
      if (!g_str_has_prefix (((const Layout *) data)->name, "json") || round % 5 != 3)
        wrap (text, round % 5);
      n_read += check_reading (data, text->str, &grid, 1);
    }
  g_assert_true (g_test_failed () || n_read >= N_ROUNDS / 3);
}

static void
test_several (gconstpointer data)
{
  static const char *const separators[] = { "\n", "\n\n", "\nPuzzle 2\n" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int round = 0; round < N_ROUNDS && !g_test_failed (); round++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      NonetGrid grids[3];

      for (gsize i = 0; i < G_N_ELEMENTS (grids); i++)
        {
          grids[i] = random_grid (rand);
          lay_out (g_string_append (text, separators[round % 3]), data, &grids[i], DAMAGE_NONE, 0);
        }
      check_reading (data, text->str, grids, G_N_ELEMENTS (grids));
    }
}

/* Whatever is read of three grids with one slip in them is as it was meant, and the slip is named.
 */
static void
test_damaged (gconstpointer data)
{
  const Layout *layout = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int round = 0; round < 4 * N_ROUNDS && !g_test_failed (); round++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      NonetGrid grids[3];
      Damage damage = g_rand_int_range (rand, DAMAGE_NONE + 1, N_DAMAGES);
      int n_grids = round % 2 == 0 ? 1 : 3;
      int damaged = g_rand_int_range (rand, 0, n_grids);
      int victim = g_rand_int_range (rand, 0, NONET_N_CELLS);

      /* Where a blank is nothing, a lost digit is just a blank; and a lost line is no damage. */
      if ((damage == DAMAGE_LOST_DIGIT && strlen (layout->blank) == strspn (layout->blank, " ")) ||
          (damage == DAMAGE_LETTER && g_str_equal (layout->name, "line-spaces")) ||
          (damage == DAMAGE_LOST_ROW && (layout->flags & (IS_WHOLE | HAS_ROW_ABOVE))))
        continue;
      for (int i = 0; i < n_grids; i++)
        {
          grids[i] = random_grid (rand);
          grids[i].cells[victim] = 5;
          lay_out (text, layout, &grids[i], i == damaged ? damage : DAMAGE_NONE, victim);
          g_string_append_c (text, '\n');
        }

      g_autoptr (TestReading) reading = test_read (text->str, -1);

      /* A field left empty among written blanks is a blank too. */
      gboolean is_right = has_only (reading, grids, n_grids);

      grids[damaged].cells[victim] = 0;
      if (!is_right && !(damage == DAMAGE_LOST_DIGIT && has_grids (reading, grids, n_grids)))
        report (text->str, reading);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      g_autofree char *single = g_strconcat ("/layout/single/", layouts[i].name, NULL);
      g_autofree char *several = g_strconcat ("/layout/several/", layouts[i].name, NULL);
      g_autofree char *damaged = g_strconcat ("/layout/damaged/", layouts[i].name, NULL);

      g_test_add_data_func (single, &layouts[i], test_single);
      g_test_add_data_func (several, &layouts[i], test_several);
      g_test_add_data_func (damaged, &layouts[i], test_damaged);
    }
  return g_test_run ();
}
