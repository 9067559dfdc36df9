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
  /* It is markup or code, which has no left and right. */
  STANDS_ALONE = 1 << 3,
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
  { "packed-in-a-string", "grid = \"\"\"" X8 (PACKED) "@@@@@@@@@\"\"\"\n", ".", STANDS_ALONE },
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
  { "html-table", "<table>\n" X9 ("<tr>" X9 ("<td>@</td>") "</tr>\n") "</table>\n", "",
    STANDS_ALONE },
  { "forum-colours", "[code]\n" X9 ("[b]@[/b] @ @ [color=red]@[/color] @ @ @ @ @\n") "[/code]\n",
    "." },
  { "terminal-colours", X9 (X9 ("\033[1;32m@\033[0m ") "\n"), "." },
  { "latex", "\\begin{sudoku}\n" X9 (X9 ("|@") "|.\n") "\\end{sudoku}\n", " " },
  { "markdown-first-row", CELLS MARKDOWN_RULE X8 (CELLS), " " },
  { "markdown-numbers", "| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n" MARKDOWN_RULE X9 (CELLS), " ",
    HAS_ROW_ABOVE },
  { "markdown-empty-heading", X9 ("|   ") "|\n" X9 ("|:-:") "|\n" X9 (CELLS), " ", HAS_ROW_ABOVE },
  { "markdown-labelled",
    "|   | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|---" MARKDOWN_RULE X9 ("| **~** " CELLS), " ",
    STANDS_ALONE },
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
  { "csv-far-out", X3 (X9 (",,,,") "\n") X9 (X9 (",,") FIELDS (",") X9 (",") ",\n"), "",
    MAY_BE_UNCLEAR },
  { "csv-far-down", X3 (X9 (",,,,,,,,\n")) X9 (FIELDS (",") "\n") X9 (",,,,,,,,\n"), "0",
    HAS_ROW_ABOVE },
  { "csv-notes-beside", X3 (FIELDS (",") ",,level\n" FIELDS (",") ",,\n" FIELDS (",") ",,by Ann\n"),
    "0" },
  { "csv-pandas",
    ",0,1,2,3,4,5,6,7,8\n0," FIELDS (",") "\n1," FIELDS (",") "\n2," FIELDS (",") "\n3," FIELDS (",") "\n4," FIELDS (
        ",") "\n5," FIELDS (",") "\n6," FIELDS (",") "\n7," FIELDS (",") "\n8," FIELDS (",") "\n",
    "" },
  { "csv-missing", X9 (FIELDS (",") "\n"), "NA" },
  { "csv-not-available", X9 (FIELDS (";") "\n"), "#N/A" },
  { "tsv-not-available", X9 (FIELDS ("\t") "\n"), "#N/A" },
  { "csv-decimal-commas", X9 (X8 ("@,0;") "@,0\n"), "0" },
  { "tsv-far-out", X9 (X9 ("\t\t\t") FIELDS ("\t") "\n"), "0" },
  { "floats-bare", X9 (X9 ("@. ") "\n"), "0" },
  { "floats-exponents", X9 (X9 ("@.000000000000000000e+00 ") "\n"), "0" },
  { "floats-exponents-csv", X9 (X8 ("@.000000000000000000e+00,") "@.000000000000000000e+00\n"),
    "0" },
  { "spaced-nan", X9 (SPACED), "nan" },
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
  { "line-floats", X9 (X9 ("@.0e+00 ")) "\n", "0", IS_WHOLE },
  { "line-labelled-fields", "mon," X9 (X9 ("@,")) "easy\n", "", IS_WHOLE },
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
  { "json-cells", "[" X8 (X9 ("{\"val\":@},")) X8 ("{\"val\":@},") "{\"val\":@}]\n", "null",
    IS_WHOLE },
  { "json-cells-in-rows",
    "{\"board\":[" X8 ("[" X8 ("{\"value\":\"@\"},") "{\"value\":\"@\"}],") "[" X8 (
        "{\"value\":\"@\"},") "{\"value\":\"@\"}]]}\n",
    "", IS_WHOLE },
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
  { "numpy-exponents", "[" X9 ("[" X9 ("@.e+00 ") "]\n") "]\n", "0", IS_WHOLE },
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

/* ---- Side by side ---- */

/* Puts the lines of @right behind those of @left, at a distance of @gap. */
static void
put_beside (GString *left, const char *right, const char *gap)
{
  g_auto (GStrv) lefts = g_strsplit (left->str, "\n", -1);
  g_auto (GStrv) rights = g_strsplit (right, "\n", -1);
  long width = 0;

  for (int i = 0; lefts[i] != NULL; i++)
    width = MAX (width, g_utf8_strlen (lefts[i], -1));
  g_string_truncate (left, 0);
  for (int i = 0; lefts[i + 1] != NULL; i++)
    g_string_append_printf (left, "%s%*s%s%s\n", lefts[i],
                            gap[0] == ' ' ? (int) (width - g_utf8_strlen (lefts[i], -1)) : 0, "",
                            gap, rights[i]);
}

/* Shuffled digits of a solved grid, since a row of three grids that repeat digits is refused. */
static NonetGrid
random_valid_grid (GRand *rand)
{
  NonetGrid grid = random_grid (rand);
  int shift = g_rand_int_range (rand, 0, NONET_SIZE);

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (grid.cells[cell] != 0)
      grid.cells[cell] =
          (nonet_cell_row (cell) * 3 + nonet_cell_row (cell) / 3 + cell + shift) % NONET_SIZE + 1;
  return grid;
}

static void
test_side_by_side (gconstpointer data)
{
  const Layout *layout = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (int round = 0; round < N_ROUNDS / 4 && !g_test_failed (); round++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      const char *gap = round % 2 == 0 ? "      " : "    ";
      NonetGrid grids[4];
      int n_grids = 2 + round % 3;

      if (g_str_has_prefix (layout->name, "csv"))
        gap = strchr (layout->pattern, ';') != NULL ? ";;;" : ",,,";
      else if (g_str_has_prefix (layout->name, "tsv"))
        gap = "\t\t\t";
      for (int i = 0; i < n_grids; i++)
        {
          g_autoptr (GString) next = g_string_new (NULL);

          grids[i] = random_valid_grid (rand);
          lay_out (i == 0 ? text : next, layout, &grids[i], DAMAGE_NONE, 0);
          if (i > 0)
            put_beside (text, next->str, gap);
        }

      /* A table has lost the edges of each grid, if they are empty. */
      Layout wide = *layout;

      wide.flags |=
          gap[0] != ' ' && layout->blank[strspn (layout->blank, " ")] == '\0' ? MAY_BE_UNCLEAR : 0;
      check_reading (&wide, text->str, grids, n_grids);
    }
}

/* ---- Nothing goes missing ---- */

/* Drops, doubles or replaces one character that is no line end, from @start on. */
static void
spoil (GString *text, gsize start, GRand *rand)
{
  gssize at;

  /* Half the slips are in the punctuation, where a list would seldom be hit by chance. */
  for (int n_tries = g_rand_boolean (rand) ? 50 : 1;;)
    {
      at = g_rand_int_range (rand, (int) start, (int) text->len);
      if (text->str[at] != '\n' && !(text->str[at] & 0x80) &&
          (--n_tries == 0 || strchr ("[]{}()\"'", text->str[at]) != NULL))
        break;
    }

  int way = g_rand_int_range (rand, 0, 4);

  if (way == 0)
    g_string_insert_c (text, at, text->str[at]);
  else
    g_string_erase (text, at, 1);
  if (way == 1)
    g_string_insert (text, at, "n/a");
}

static void
assert_none_missing (const char *text, guint n_puzzles)
{
  g_autoptr (TestReading) reading = test_read (text, -1);
  guint n_errors = reading->errors->len > 0;

  for (const char *c = reading->errors->str; *c != '\0'; c++)
    n_errors += *c == '\n';
  if (reading->puzzles->len + n_errors < n_puzzles || g_str_has_prefix (reading->errors->str, "0:"))
    report (text, reading);
}

/* Whatever slips in one of three puzzles, each is read or reported. */
static void
test_none_missing (gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (int round = 0; round < N_ROUNDS && !g_test_failed (); round++)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      for (int i = 0; i < 3; i++)
        {
          NonetGrid grid = random_grid (rand);
          gsize start = text->len;

          lay_out (text, data, &grid, DAMAGE_NONE, 0);
          if (i == round % 3)
            spoil (text, start, rand);
          g_string_append_c (text, '\n');
        }
      assert_none_missing (text->str, 3);
    }
}

/* Several puzzles in one list or on one line: “#” is where each of them goes. */
typedef struct
{
  const char *name;
  const char *frame;
  const char *pattern;
} Listing;

#define LIST_ROW "[" FIELDS (",") "]"

static const Listing listings[] = {
  { "json", "[\n#,\n#,\n#\n]\n", "  [" X8 (LIST_ROW ",") LIST_ROW "]" },
  { "json-one-line", "[#,#,#]", "[" X8 (LIST_ROW ",") LIST_ROW "]" },
  { "python", "puzzles = [\n#,\n#,\n#,\n]\nprint(puzzles)\n",
    "  [" X8 (LIST_ROW ",\n   ") LIST_ROW "]" },
  { "python-flat", "puzzles = [\n#,\n#,\n#,\n]\n", "  [" X9 (X9 ("@,")) "]" },
  { "python-strings", "puzzles = [\n#,\n#,\n#,\n]\n", "  '" X9 (X9 ("@")) "'" },
  { "python-row-strings", "puzzles = [\n#,\n#,\n#,\n]\n", "  [" X9 ("'@@@@@@@@@', ") "]" },
  { "python-numbers", "puzzles = [\n#,\n#,\n#,\n]\n", "  [" X9 ("@@@@@@@@@, ") "]" },
  { "statements", "a = #; b = #; c = #;\n", "[" X8 (LIST_ROW ",") LIST_ROW "]" },
  { "c", "int p[3][9][9] = {\n#,\n#,\n#\n};\n", "  {\n" X9 ("    {" FIELDS (",") "},\n") "  }" },
  { "links", "See #, # and #\n", "https://example.org/?p=" X9 (X9 ("@")) },
  { "csv", "id,puzzle,title\n#\n#\n#\n", "7," X9 (X9 ("@")) ",\"A, b\"" },
  { "csv-cells", "#\n#\n#\n", "mon," X9 (X9 ("@,")) "easy" },
  { "sdk", "#\n#\n#\n", "[Puzzle]\n" X9 (PACKED) },
  { "hodoku", "#\n#\n#\n", ":0000:x:" X9 (X9 ("@")) ":::" },
};

static void
test_listing (gconstpointer data)
{
  const Listing *listing = data;
  const Layout layout = { listing->name, listing->pattern, "0" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (int round = -1; round < 6 * N_ROUNDS && !g_test_failed (); round++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      NonetGrid grids[3];
      int n_grids = 0;

      for (const char *c = listing->frame; *c != '\0'; c++)
        {
          gsize start = text->len;

          if (*c != '#')
            {
              g_string_append_c (text, *c);
              continue;
            }
          grids[n_grids] = random_grid (rand);
          lay_out (text, &layout, &grids[n_grids], DAMAGE_NONE, 0);
          if (n_grids++ == round % 3)
            spoil (text, start, rand);
        }
      if (round < 0)
        check_reading (&layout, text->str, grids, n_grids);
      else
        assert_none_missing (text->str, n_grids);
    }
}

static void
add_test (const char *group, const char *name, gconstpointer data, GTestDataFunc func)
{
  g_autofree char *path = g_strconcat ("/layout/", group, "/", name, NULL);

  g_test_add_data_func (path, data, func);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      const Layout *layout = &layouts[i];

      add_test ("single", layout->name, layout, test_single);
      add_test ("several", layout->name, layout, test_several);
      add_test ("damaged", layout->name, layout, test_damaged);
      add_test ("none-missing", layout->name, layout, test_none_missing);
      if (!(layout->flags & (IS_WHOLE | STANDS_ALONE)))
        add_test ("side-by-side", layout->name, layout, test_side_by_side);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (listings); i++)
    add_test ("listing", listings[i].name, &listings[i], test_listing);
  return g_test_run ();
}
