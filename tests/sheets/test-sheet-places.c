/* Where puzzles may stand on a sheet. */

#include "test-reading.h"
#include "test-workbook.h"

#define A "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define A_TOP "53..7....6..195....98....6.8...6...3"
#define RICH_TOP "534.7891267.1953481983.25678597614.342685.791713924.569.1537284287419.35"
#define RICH_END "3...8...9"
#define TWICE ".....8417.7..31..5.1..6...9.....52.6586...7317.26.....1...8..7.8..19..6.6397....."
#define A_SOLVED "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
#define TYPO "55..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

/* Its first row is empty. It has one solution, and so has its mirror image below. */
#define TOPLESS "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"
#define LEFTLESS "......5.......9.....1.4..2....5.......2....14.3.7.........1.....8....7...5....3.9"
#define TOPLESS_TYPO                                                                               \
  "..............3.88..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"

#define N_ROWS 40
#define N_COLUMNS 170

/* Some cells, from a row and a column on. */
typedef struct
{
  enum
  {
    END,
    GRID,   /* nine a row; a dot is an empty cell */
    ZEROS,  /* the same, but a dot is a zero */
    SPACED, /* a grid with an empty line between its boxes */
    ACROSS, /* all in one row */
    ACROSS_ZEROS,
    DOWN,
    WORDS, /* split at each bar, and at each slash for a new row */
    COUNT_TO_80,
    NEXT_SHEET,
  } kind;
  int row, column;
  const char *text;
} Patch;

typedef struct
{
  const char *path;
  Patch patches[7];
  const char *puzzles; /* with a space behind each; a title follows an equals sign */
  const char *errors;  /* a pattern */
} Case;

/* clang-format off */
static const Case cases[] = {
  { "/grid/anywhere", { { WORDS, 0, 0, "Read me" }, { NEXT_SHEET }, { GRID, 25, 140, A } }, A " " },
  { "/grid/among-words", { { WORDS, 1, 2, "Monday" }, { GRID, 2, 2, A }, { WORDS, 4, 11, "45|a note/45" } }, A "=Monday " },
  { "/grid/typo", { { GRID, 3, 3, TYPO } }, TYPO " " },
  { "/grid/missing-values", { { GRID, 0, 0, A }, { WORDS, 0, 2, "NaN|NA" } }, A " " },
  /* With the margin for its first row, and so without its last, it has one solution as well. */
  { "/grid/fits-twice", { { GRID, 2, 0, TWICE } }, TWICE " " },
  { "/grid/spaced", { { SPACED, 1, 1, TYPO } }, TYPO " " },
  { "/grid/empty-row", { { WORDS, 0, 0, "Monday" }, { GRID, 1, 0, A_TOP }, { GRID, 6, 0, &A[36] } }, A "=Monday " },
  { "/grid/empty-rows", { { ZEROS, 0, 2, "53..7...." }, { ZEROS, 3, 2, &A[9] } }, A " " },
  /* It has one solution without its last row, too. */
  { "/grid/empty-row-before-last", { { GRID, 0, 0, RICH_TOP }, { GRID, 9, 0, RICH_END } }, RICH_TOP RICH_END " " },
  { "/grid/empty-row-above-another", { { GRID, 0, 0, RICH_TOP }, { GRID, 9, 0, RICH_END }, { GRID, 11, 0, A } }, RICH_TOP RICH_END " " A " " },
  { "/grid/number-above-empty-row", { { WORDS, 0, 0, "9" }, { GRID, 1, 0, TOPLESS } }, TOPLESS " " },
  { "/grid/empty-row-and-typo", { { GRID, 0, 0, "55..7...." }, { GRID, 2, 0, &A[9] } }, "", "*10 rows, not 9" },
  { "/grid/several", { { GRID, 0, 0, TYPO }, { GRID, 0, 10, TOPLESS }, { GRID, 10, 4, LEFTLESS }, { NEXT_SHEET }, { ZEROS, 0, 0, A } },
    TYPO " " TOPLESS " " LEFTLESS " " A " " },
  { "/grid/touching", { { ZEROS, 0, 0, A TYPO TOPLESS } }, A " " TYPO " " TOPLESS " " },
  { "/grid/solution", { { WORDS, 0, 10, "Solution" }, { GRID, 1, 0, A }, { GRID, 1, 10, A_SOLVED } }, A " " },
  { "/grid/unlabelled-solution", { { GRID, 0, 0, A }, { GRID, 0, 10, A_SOLVED } }, A " " A_SOLVED " " },
  { "/grid/pandas", { { ACROSS, 0, 1, "012345678" }, { DOWN, 1, 0, "012345678" }, { GRID, 1, 1, TOPLESS_TYPO } }, TOPLESS_TYPO " " },
  { "/grid/numbered", { { ACROSS, 0, 1, "123456789" }, { DOWN, 1, 0, "123456789" }, { ZEROS, 1, 1, TYPO } }, TYPO " " },
  { "/grid/lettered", { { ACROSS, 0, 0, "ABCDEFGHI" }, { GRID, 1, 0, TOPLESS } }, TOPLESS " " },

  { "/edge/corner", { { GRID, 0, 0, TOPLESS }, { NEXT_SHEET }, { GRID, 0, 0, LEFTLESS } }, TOPLESS " " LEFTLESS " " },
  { "/edge/stray-digit", { { GRID, 2, 0, TOPLESS }, { WORDS, 11, 4, "1" } }, TOPLESS " " },
  { "/edge/unclear", { { GRID, 2, 2, TOPLESS_TYPO } }, "", "0: Sheet “S1”, row 4: The grid’s edges are not clear*" },
  { "/edge/cleared-up", { { GRID, 2, 2, TOPLESS_TYPO }, { WORDS, 2, 2, "0" } }, TOPLESS_TYPO " " },
  { "/edge/heading-is-no-row", { { ACROSS, 0, 0, "123456789" }, { GRID, 1, 0, &TOPLESS_TYPO[9] } }, "", "*edges are not clear*" },

  { "/bad/cell", { { GRID, 0, 0, A }, { NEXT_SHEET }, { GRID, 0, 0, A }, { WORDS, 4, 4, "12" } }, A " ",
    "0: Sheet “S2”, row 5: “12” is not a digit from 1 to 9" },
  { "/bad/first-cell", { { GRID, 0, 0, A }, { WORDS, 0, 0, "five" } }, "", "*row 1: “five” is not*" },
  { "/bad/lost-row", { { ZEROS, 0, 0, &TOPLESS[9] } }, "", "*row 1: 8 rows, not 9" },
  { "/bad/extra-row", { { ZEROS, 0, 0, TYPO "1.......2" } }, "", "*10 rows, not 9" },
  { "/bad/small", { { WORDS, 0, 0, "1|2|3|4/3|4|1|2/2|1|4|3/4|3|2|1" } }, "", "*A 4x4 grid, not 9x9" },
  { "/bad/nothing", { { WORDS, 0, 0, "day|level/Monday|1/Tuesday|2" } }, "", "0: No puzzle found" },

  { "/variant/setting", { { WORDS, 0, 0, "Type: killer" }, { GRID, 2, 0, A }, { NEXT_SHEET }, { WORDS, 0, 0, "Type|classic" }, { GRID, 3, 0, A } },
    A " ", "*“S1”, row 3: A killer sudoku*" },
  { "/variant/two-cells", { { GRID, 0, 0, A }, { WORDS, 11, 0, "Rules:|wordoku" } }, "", "*not a classic*" },
  { "/variant/column", { { WORDS, 0, 0, "type|puzzle/classic|" A "/hyper|" TYPO } }, A " ", "*row 3: A hyper sudoku*" },

  { "/rows/sparse", { { ACROSS, 0, 0, TOPLESS }, { ACROSS, 1, 0, TYPO } }, TOPLESS " " TYPO " " },
  { "/rows/index-and-rating", { { DOWN, 0, 0, "12" }, { ACROSS, 0, 1, LEFTLESS "3" }, { ACROSS, 1, 1, TOPLESS "4" } }, LEFTLESS " " TOPLESS " " },
  { "/rows/pandas", { { COUNT_TO_80, 0, 1 }, { DOWN, 1, 0, "0" }, { ACROSS, 1, 1, TOPLESS_TYPO } }, TOPLESS_TYPO " " },
  { "/rows/solution", { { ACROSS_ZEROS, 0, 0, A A_SOLVED } }, A " " },
  { "/rows/typo", { { ACROSS_ZEROS, 2, 2, TYPO } }, TYPO " " },
  { "/rows/unclear", { { ACROSS, 0, 0, TOPLESS_TYPO } }, "", "*not clear which 81 columns*" },
  { "/rows/bad", { { ACROSS_ZEROS, 0, 0, A }, { ACROSS_ZEROS, 1, 0, &A[1] }, { ACROSS_ZEROS, 2, 0, "1" A }, { ACROSS, 3, 0, A }, { WORDS, 3, 2, "12" } },
    A " ", "*row 2: 80 cells, not 81\n*row 3: 82 cells, not 81\n*row 4: “12” is not*" },

  { "/text/list", { { WORDS, 2, 3, "id|puzzle|solution|title|a|b|c/1|" A "|" A_SOLVED "|One, \"two\"|1|2|3/2|" TYPO "|||1|2|3" } },
    A "=One, \"two\" " TYPO " " },
  { "/text/bad-row", { { WORDS, 0, 0, A "//////" A "7/" TYPO } }, A " " TYPO " ", "0: Sheet “S1”, row 7: 82 cells, not 81" },
  { "/text/row-in-a-cell", { { WORDS, 1, 1, "53..7..../6..195.../.98....6./8...6...3/4..8.3..1/7...2...6/.6....28./...419..5/....8..79" } }, A " " },
};
/* clang-format on */

typedef char *Sheet[N_ROWS][N_COLUMNS];

static void
put (Sheet sheet, int row, int column, char *text)
{
  g_free (sheet[row][column]);
  sheet[row][column] = text;
}

static void
put_words (Sheet sheet, const Patch *patch)
{
  g_auto (GStrv) rows = g_strsplit (patch->text, "/", -1);

  for (int row = 0; rows[row] != NULL; row++)
    {
      g_auto (GStrv) words = g_strsplit (rows[row], "|", -1);

      for (int column = 0; words[column] != NULL; column++)
        put (sheet, patch->row + row, patch->column + column, g_strdup (words[column]));
    }
}

static void
put_cells (Sheet sheet, const Patch *patch)
{
  int width = patch->kind == DOWN ? 1 : NONET_SIZE;
  int gap = patch->kind == SPACED;

  if (patch->kind == ACROSS || patch->kind == ACROSS_ZEROS)
    width = N_COLUMNS;
  for (int i = 0; patch->text[i] != '\0'; i++)
    if (patch->text[i] != '.' || patch->kind == ZEROS || patch->kind == ACROSS_ZEROS)
      put (sheet, patch->row + i / width + i / 27 * gap,
           patch->column + i % width + i % 9 / 3 * gap,
           g_strnfill (1, patch->text[i] != '.' ? patch->text[i] : '0'));
}

/* Empties @sheet. Returns: (transfer full) */
static char *
write_sheet (Sheet sheet)
{
  GString *xml = g_string_new ("<worksheet>");

  for (int row = 0; row < N_ROWS; row++)
    {
      g_string_append (xml, "<row>");
      for (int column = 0; column < N_COLUMNS; column++)
        {
          g_autofree char *text = g_steal_pointer (&sheet[row][column]);

          g_string_append_printf (xml, "<c t='str'><v>%s</v></c>", text != NULL ? text : "");
        }
      g_string_append (xml, "</row>");
    }
  return g_string_free (g_string_append (xml, "</worksheet>"), FALSE);
}

static GBytes *
make_file (const Patch *patch)
{
  g_autoptr (GPtrArray) sheets = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  Sheet sheet = { 0 };

  for (; patch->kind != END; patch++)
    if (patch->kind == NEXT_SHEET)
      g_ptr_array_add (sheets, write_sheet (sheet));
    else if (patch->kind == WORDS)
      put_words (sheet, patch);
    else if (patch->kind == COUNT_TO_80)
      for (int i = 0; i < NONET_N_CELLS; i++)
        put (sheet, patch->row, patch->column + i, g_strdup_printf ("%d", i));
    else
      put_cells (sheet, patch);
  g_ptr_array_add (sheets, write_sheet (sheet));
  return test_xlsx ((const char *const *) sheets->pdata, "<sst/>");
}

static void
test_case (gconstpointer data)
{
  const Case *c = data;
  g_autoptr (GBytes) bytes = make_file (c->patches);
  g_autoptr (TestReading) reading =
      test_read (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
  g_autoptr (GString) puzzles = g_string_new (NULL);
  const char *errors = c->errors != NULL ? c->errors : "";
  char cells[NONET_N_CELLS + 1];

  for (guint i = 0; i < reading->puzzles->len; i++)
    {
      const char *title = reading->titles->pdata[i];

      g_string_append_printf (puzzles, "%s%s%s ",
                              nonet_grid_to_string (&test_reading_get (reading, i)->givens, cells),
                              title[0] != '\0' ? "=" : "", title);
    }
  if (!g_pattern_match_simple (errors, reading->errors->str))
    g_assert_cmpstr (reading->errors->str, ==, errors);
  g_assert_cmpstr (puzzles->str, ==, c->puzzles);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_case);
  return g_test_run ();
}
