/* Particular inputs, with what each must give. In a result, a puzzle is named by its letter below,
 * followed by its entries and notes; errors come last. */

#include "test-reading.h"

#define A_TOP "86...4..9.9.6.75....3.......28.7..5."
#define A_END "....5.....5..2.64.......3....68.9.2.4..7...96"
#define A A_TOP A_END
#define B ".6..1..528..9.......7..6......1.47.........4....6......218....95.9..24.8.7.4....."
#define S "865234719294617583713985264128476953647953182359128647982561374576849321431792896"

#define A_BAND "86...4..9\n.9.6.75..\n..3......\n"
#define A_8 A_BAND ".28.7..5.\n....5....\n.5..2.64.\n......3..\n..68.9.2.\n"
#define A_ROWS A_8 "4..7...96\n"
#define A_STATE                                                                                    \
  "861..4..9\n.9.6.75..\n..3......\n.28.7..5.\n....5....\n.5..2.64.\n......3..\n..68.9.2.\n4..7...96\n"
#define A_FRAMED                                                                                   \
  "*---*\n86.|..4|..9\n.9.|6.7|5..\n..3|...|...\n.28|.7.|.5.\n...|.5.|...\n.5.|.2.|64.\n...|...|3..\n..6|8.9|.2.\n4..|7..|.96\n*---*\n"
#define A_EACH(before, after)                                                                      \
  before "86...4..9" after before ".9.6.75.." after before "..3......" after before                \
         ".28.7..5." after before "....5...." after before ".5..2.64." after before                \
         "......3.." after before "..68.9.2." after before "4..7...96" after
#define A_ZEROS "860004009090607500003000000028070050000050000050020640000000300006809020400700096"
#define EIGHT(row) row row row row row row row row
#define NINE(row) row EIGHT (row)
#define NO_NOTES ",,,,,,,,\n,,,,,,,,\n,,,,,,,,\n,,,,,,,,\n"

#define A_SOLO "8_6c4b9a9a6a7_5d3g2_8a7b5e5e5b2a6_4g3d6_8a9a2a4b7c9_6"
#define SOLO_SAVE(position)                                                                                     \
  "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :4:Solo\nCPARAMS :3:3x3\nDESC    :53:" A_SOLO \
  "\nSTATEPOS:1:" position "\n"

#define IPUZ "{\"kind\":[\"http://ipuz.org/sudoku#1\"],"
#define LINK "https://example.org/play?p="
#define HYPER "A hyper sudoku (windoku), not a classic one, in a form that Nonet cannot read"
#define DIAGONAL "An X (diagonal) sudoku, not a classic one, in a form that Nonet cannot read"
#define JIGSAW "A jigsaw sudoku, not a classic one, in a form that Nonet cannot read"
#define KILLER "A killer sudoku, not a classic one, in a form that Nonet cannot read"
#define KIND(name) "A puzzle of the kind “" name "”, not a classic sudoku"
#define ROUNDED(text)                                                                              \
  "“" text "” is a puzzle that was rounded as a number: store its column as text"
#define WITH(members) "{" members ",\"puzzle\":\"" A "\"}"
#define BOXES(a, b, c) a a a b b b c c c a a a b b b c c c a a a b b b c c c

/* Nine rows that are all alike, and the same with something else in the first cell. */
#define C NINE (".1....2..")
#define C_ROW "[0,1,0,0,0,0,2,0,0]"
#define C_WITH(cell) "[[" cell ",1,0,0,0,0,2,0,0]" EIGHT ("," C_ROW) "]"
#define AT(row, column) "{\"row\":" #row ",\"col\":" #column ",\"value\":5}"
#define PLACED(last)                                                                               \
  "[" AT (1, 1) "," AT (1, 2) "," AT (1, 3) "," AT (1, 4) "," AT (1, 5) "," AT (1, 6) "," AT (     \
      1, 7) "," last "]"
#define OBJECTS(first) "[" first EIGHT (",{\"value\":0}") EIGHT (NINE (",{\"value\":null}")) "]"
#define NAMES(row) row "1," row "2," row "3," row "4," row "5," row "6," row "7," row "8," row "9,"
#define COLUMNS                                                                                    \
  NAMES ("A")                                                                                      \
  NAMES ("B") NAMES ("C") NAMES ("D") NAMES ("E") NAMES ("F") NAMES ("G") NAMES ("H") NAMES ("I")
#define SUM "807295808250515215456773490650608632826861662891270135856091412108729622151854019"
#define FULL "217845693584936271396712485638294517741583962952671834429367158163458729875129346"
#define CSV_PAD ",,,,,,,,\n"
#define CSV_TITLE "Report,,,,,,,,\n"
#define CSV_ROW ",1,,,,,2,,\n"
#define OPEN_TOP "........." EIGHT (".1....2..")
#define OPEN_END EIGHT (".1....2..") "........."
#define CSV_CUT ",,3,,,7,,,4\n"
#define BROKEN "The rows of a grid are broken by other text"
#define EMPTY_8 EIGHT (".........")
#define GNOME(cell) "{\"cells\":[{\"position\":" cell "}]}"

typedef struct
{
  const char *path;
  const char *text;
  const char *result;
} Case;

/* clang-format off */
static const Case cases[] = {
  { "/lines/bad-between", A "\n" A_TOP "\n" B "\n", "A B 2: 36 cells, not 81" },
  { "/lines/short-between", A "\n86...4\n" B "\n", "A B 2: 6 cells, not 81" },
  { "/lines/words-between", A "\nnot a puzzle\n" B "\n", "A B 2: This line is not a puzzle" },
  { "/lines/two-bad", A "\n" A "5\nfoo\n" B "\n", "A B 2: 82 cells, not 81\n3: This line is not a puzzle" },
  { "/lines/letter", A_TOP "q" A_END "\n" B, "B 1: “q” is not a digit from 1 to 9" },
  { "/lines/cut", "86...4..9.9.6.75....3\n", "1: 21 cells, not 81" },
  { "/lines/headings", "Easy\n" A "\nHard\n" B "\nThanks\n", "A B" },
  { "/lines/count-first", "2\n" A "\n" B "\n", "A B" },
  { "/lines/statistics", A "\nThe solution to the puzzle is unique.\n" B "\nTime: 3\n" A, "A B A" },
  { "/lines/comments", A "\n# " B "\n// note\n" B "\n", "A B" },
  { "/lines/rule", A "\n" "---------------------------------------------------------------------------------\n" B, "A B" },
  { "/lines/two-in-one", A " " B "\n", "A B" },
  { "/lines/padding", A "\n\x1a", "A" },
  { "/lines/mail", "> " A_TOP "=\n> " A_END "\n", "A" },
  { "/lines/wrapped-short", A_TOP "\n" A_TOP "\n", "1: 36 cells, not 81\n2: 36 cells, not 81" },
  { "/lines/hash", "1234567890123456789012345678901234567890 " A " 2.5\n", "A" },
  { "/lines/question-marks", "86???4??9 ?9?6?75?? ??3?????? ?28?7??5? ????5???? ?5??2?64? ??????3?? ??68?9?2? 4??7???96", "A" },
  { "/lines/labelled-groups", "Puzzle 1:" A_EACH (" ", ""), "A" },
  { "/lines/labelled-wrapped", "Try this: " A_TOP "....5....\n.5..2.64.......3....68.9.2.4..7...96\n", "A" },
  { "/lines/wrapped-rating", A_TOP "\n" A_END " ED=7.2/1.2/1.2\n", "A" },
  { "/lines/bold", "Try **" A "** next", "A" },
  { "/lines/full-stop", "It is " A_ZEROS ".\n", "A" },
  { "/lines/bare-full-stop", A_ZEROS ".\n", "1: 82 cells, not 81" },

  { "/solutions/unlabelled", A "\n" S "\n", "A S" },
  { "/solutions/labelled", A_ROWS "Solution:\n" S "\n", "A" },
  { "/solutions/same-line", "Puzzle: " A "\nSolution: " S "\n", "A" },
  { "/solutions/of-another", B "\nSolution:\n" S "\n", "B S" },
  { "/solutions/first-column", S ";" A "\n", "A" },
  { "/solutions/quoted", "\"puzzle\",\"solution\"\n\"" A "\",\"" S "\"\n", "A" },
  { "/solutions/no-puzzle", "puzzle,solution\n," S "\n", "2: 0 cells, not 81" },
  { "/solutions/bad-puzzle", A "5," S "\n", "1: 82 cells, not 81" },
  { "/solutions/section", "[Puzzle]\n" A "\n[Solution]\n" S "\n", "A" },
  { "/solutions/output", "Input: board = [\"" A "\"]\nOutput: [\"" S "\"]\n", "A" },

  { "/grids/back-to-back", A_ROWS A_ROWS, "A A" },
  { "/grids/ten-rows", A_ROWS ".........\n", "1: 10 rows, not 9" },
  { "/grids/eight-and-ten", A_8 "\n" A_ROWS ".........\n", "1: 8 rows, not 9\n10: 10 rows, not 9" },
  { "/grids/stray-empty-line", A_8 "\n4..7...96\n", "A" },
  { "/grids/numbered", "1\n" A_ROWS "2\n" A_ROWS, "A A" },
  { "/grids/numbered-short", "1\n" A_8 "2\n" A_ROWS, "A 2: 8 rows, not 9" },
  { "/grids/cut-off", A_ROWS "\n" A_BAND, "A 11: 3 rows, not 9" },
  { "/grids/then-line", A_ROWS B "\n" A_ROWS, "A B A" },
  { "/grids/4x4", "1 . . 4\n. 4 1 .\n2 . . 3\n. 3 2 .\n", "1: A 4x4 grid, not 9x9" },
  { "/grids/squeezed", "8 6 4 9\n9 6 7 5\n3\n2 8 7 5\n5\n5 2 6 4\n3\n6 8 9 2\n4 7 9 6\n",
    "1: The blanks cannot be placed: write a dot or a zero for each" },
  { "/grids/only-space", " \r\n\t\n", "0: The file is empty" },
  { "/grids/date", "25/12/2026\n" NINE ("010000200\n"), NINE (".1....2..") },
  { "/grids/numbered-full", "1\n" NINE ("865234719\n"), NINE ("865234719") },
  { "/grids/empty-columns", " 12      \n" EIGHT ("   3   4 \n"), ".12......" EIGHT ("...3...4.") },
  { "/grids/missing-values", NINE ("NA,1,NA,NA,NA,NaN,2,null,NA\n"), NINE (".1....2..") },
  { "/grids/markdown-ten-rows", "|5| | | | | | | | |\n|-|-|-|-|-|-|-|-|-|\n" NINE ("| |1| | | | | | |2|\n"), "1: 10 rows, not 9" },
  { "/grids/heading-and-eight", ",1,2,3,4,5,6,7,8,9\n" EIGHT ("1,,,3,,,,,,\n"), "1: 8 rows, not 9" },
  { "/grids/heading-and-ten", "1 2 3 4 5 6 7 8 9\n" A_ROWS ".........\n", "2: 10 rows, not 9" },

  { "/code/append", "grid = []\n" NINE ("grid.append([0, 1, 0, 0, 0, 0, 2, 0, 0])\n"), NINE (".1....2..") },
  { "/code/assigned-rows", NINE ("b[1] = new int[] {0, 1, 0, 0, 0, 0, 2, 0, 0};\n"), NINE (".1....2..") },
  { "/code/lone-row", "box = [0, 0, 0, 1, 1, 1, 2, 2, 2]\ngrid = '" A "'\n", "A" },
  { "/code/line-ends", "char *grid =\n" A_EACH ("  \"", "\\n\"\n"), "A" },
  { "/code/calls", "grid = [\n" A_EACH ("list('", "'),\n") "]", "A" },
  { "/code/double-braces", "g = {{" NINE ("{{0, 1, 0, 0, 0, 0, 2, 0, 0}},") "}};", NINE (".1....2..") },
  { "/code/joined", "s = \"" A_END "\" +\n  \"" A_TOP "\";\n", A_END A_TOP },
  { "/code/rust", "[" NINE ("[None, Some(1), 0u8, 0, 0, 0, 2i32, 0, 0],") "]", NINE (".1....2..") },

  { "/sdk/state", "[Puzzle]\n" A_ROWS "\n[state]\n" A_STATE, "A r1c3=1" },
  { "/sdk/notes", A_ROWS "[PencilMarks]\n,,7,12,,,,,\n" NO_NOTES NO_NOTES, "A r1c3:7 r1c4:12" },
  { "/sdk/short-state", "[Puzzle]\n" A_ROWS "[State]\n" A_8 "[Colours]\n" A_ROWS, "12: 8 rows, not 9" },
  { "/sdk/no-state", "[Puzzle]\n" A_ROWS "[State]\n", "11: 0 rows, not 9" },
  { "/sdk/short-notes", A_ROWS "[PencilMarks]\n" NO_NOTES, "10: 4 rows, not 9" },
  { "/sdk/bad-notes", A_ROWS "[PencilMarks]\n,,,\n" NO_NOTES NO_NOTES, "11: A row has 4 cells" },
  { "/sdk/bad-puzzle", "[Puzzle]\n" A_8 "[State]\n" A_STATE, "2: 8 rows, not 9" },
  { "/sdk/other-state", "[Puzzle]\n" B "\n[State]\n" A_ROWS, "4: The saved state changes the clue in row 1, column 9" },
  { "/sdk/colours", A_ROWS "[Colours]\n0 0 12 0\n" A_8, "A" },
  { "/ss/history", A_ROWS "\nI021\nI035\nI030\n", "A r1c3=1" },
  { "/ss/two-histories", A_FRAMED "\nI021\n" A_FRAMED A_FRAMED "\nI035\n", "A r1c3=1 A A r1c4=5" },
  { "/ss/bad-history", A_ROWS "\nI811\n", "11: A move is outside the grid" },

  { "/hodoku/step", ":0300:4:" A "::413 414::", "A" },
  { "/hodoku/bad", ":0000:x:" A ":50::", "1: A deleted candidate is not a digit, a row and a column" },
  { "/solo/level", "3x3db:" A_SOLO, "A" },
  { "/solo/link", "https://example.org/js/solo.html#3x3%3A" A_SOLO, "A" },
  { "/solo/seed", "3x3#12345", "1: A Solo random seed holds no grid: copy the game ID instead" },
  { "/solo/size", "2x3:a1b", "1: A 6x6 grid, not 9x9" },
  { "/solo/restart", SOLO_SAVE ("4") "MOVE    :6:R3,0,2\nRESTART :1:a\nMOVE    :6:P2,0,7\n", "A r1c3:7" },
  { "/solo/cut-off", SOLO_SAVE ("3") "MOVE    :6:R3,0,2\n", "6: The saved game is damaged or cut off" },
  { "/link/order", "[url]https://sudokuexchange.com/play/?d=2&amp;s=" A "[/url]", "A" },
  { "/link/in-a-sentence", "Stuck? See https://sudokuexchange.com/play/?s=" A "!", "A" },
  { "/link/full-stop", "www.sudokuwiki.org/sudoku.htm?bd=" A_ZEROS ". Thanks", "A" },
  { "/link/extra-dot", "www.sudokuwiki.org/sudoku.htm?bd=" A ".", "1: 82 cells, not 81" },
  { "/link/diagonal", "https://www.sudokuwiki.org/SudokuX.aspx?bd=" A, "1: An X (diagonal) sudoku, not a classic one, in a form that Nonet cannot read" },
  { "/link/cut-off", "www.sudokuwiki.org/sudoku.htm?bd=S9B0102", "1: The puzzle in the link is damaged, or in a form that Nonet cannot read" },

  { "/json/strings", "[\n\"" A "\",\n\"" A "1\",\n\"" B "\"]", "A B 3: 82 cells, not 81" },
  { "/json/objects", "[{\"puzzle\":\"" A "\",\"solution\":\"" S "\"},\n{},\n{\"id\":1},\n{\"grid\":\"" B "\"}]", "A B 3: No puzzle found" },
  { "/json/lines", "{\"puzzle\":\"" A "\"}\n{\"puzzle\":\"" B "\"}{\"a\":\"" A "\"}\n", "A B A" },
  { "/json/quoted", "> {\n> \"puzzle\":\u00a0\"" A "\",\n> \"saved\": \"" B "\"\n> }", "A" },
  { "/json/other", "{\"name\": \"nonet\", \"sizes\": [1, 2, 3]}", "0: No puzzle found" },
  { "/json/damaged", "{\"a\": 1,\n\"b\": ,\n\"c\": 2}", "2: The JSON is damaged" },
  { "/json/cut-off-list", "[\"" A "\",\n\"" B, "2: The JSON is cut off" },
  { "/json/4x4", "[[1,0,0,4],[0,4,1,0],[2,0,0,3],[0,3,2,0]]", "1: A 4x4 grid, not 9x9" },
  { "/json/killer", "{\"type\":\"Killer\",\"puzzle\":\"" A "\"}", "1: A killer sudoku, not a classic one, in a form that Nonet cannot read" },
  { "/ipuz/wrapped", "ipuz(" IPUZ "\"puzzle\":\"" A "\"})", "A" },
  { "/ipuz/crossword", "{\"kind\":[\"http://ipuz.org/crossword#1\"]}", "1: A crossword or another kind of puzzle, not a sudoku" },
  { "/gnome/outside", GNOME ("[9,0],\"value\":1"), "1: A cell is outside the grid" },
  { "/gnome/value", GNOME ("[0,0],\"value\":12"), "1: “12” is not a digit from 1 to 9" },

  { "/variant/json-windoku", WITH ("\"type\":\"windoku\""), "1: " HYPER },
  { "/variant/json-x", WITH ("\"variant\":\"X\""), "1: " DIAGONAL },
  { "/variant/json-unknown", WITH ("\"kind\":\"frame\""), "1: " KIND ("frame") },
  { "/variant/json-classic", WITH ("\"type\":\"classicSudoku\",\"variant\":null,\"rules\":[],\"cages\":[],\"regions\":null"), "A" },
  { "/variant/json-level", WITH ("\"type\":\"Very Hard\""), "A" },
  { "/variant/json-spelt-out", WITH ("\"ruleset\":\"Normal sudoku rules apply.\""), "A" },
  { "/variant/json-constraints", WITH ("\"constraints\":[{\"type\":\"thermo\"}]"), "1: " KIND ("thermo") },
  { "/variant/json-switches", WITH ("\"constraints\":{\"rows\":true,\"knight\":true}"), "1: " KIND ("knight") },
  { "/variant/json-switch", WITH ("\"antiknight\":true"), "1: " KIND ("antiknight") },
  { "/variant/json-switch-off", WITH ("\"diagonal\":false,\"symmetry\":\"diagonal\""), "A" },
  { "/variant/json-meta", WITH ("\"meta\":{\"puzzle_type\":\"hyper\"}"), "1: " HYPER },
  { "/variant/json-boxes", WITH ("\"regions\":\"" BOXES ("1", "2", "3") BOXES ("4", "5", "6") BOXES ("7", "8", "9") "\""), "A" },
  { "/variant/json-collection", "{\"type\":\"x\",\n\"all\":[\n\"" A "\",\n\"" B "\"]}", "3: " DIAGONAL "\n4: " DIAGONAL },
  { "/variant/json-sections", "{\"easy\":[\"" A "\"],\"killer\":[\"" B "\"]}", "A 1: " KILLER },
  { "/variant/json-no-puzzle", "{\"type\":\"module\"}", "0: No puzzle found" },
  { "/variant/ipuz-foreign", "{\"kind\":[\"http://ipuz.org/sudoku#1\",\"http://example.org/frame#1\"],\"puzzle\":\"" A "\"}", "1: " KIND ("frame") },
  { "/variant/ipuz-no-boxes", IPUZ "\"boxes\":false,\"puzzle\":\"" A "\"}", "1: Not a classic 9x9 sudoku" },
  { "/variant/ipuz-charset", IPUZ "\"charset\":\"012345678\",\"puzzle\":\"" A "\"}", "1: Not a classic 9x9 sudoku" },
  { "/variant/ipuz-bars", IPUZ "\"puzzle\":" C_WITH ("{\"style\":{\"barred\":\"R\"}}") "}", "1: " JIGSAW },
  { "/variant/ipuz-named-style", IPUZ "\"styles\":{\"a\":{\"lessthan\":\"R\"}},\"puzzle\":" C_WITH ("{\"style\":\"a\"}") "}", "1: " KIND ("greater than") },
  { "/variant/link-parameter", LINK A "&type=windoku", "1: " HYPER },
  { "/variant/link-switch", LINK A "&diagonal=1 " LINK B "&diagonal=0", "B 1: " DIAGONAL },
  { "/variant/link-path", "https://example.org/hyper-sudoku/" A, "1: " HYPER },
  { "/variant/link-packed", "www.sudokuwiki.org/sudoku.htm?bd=J9B0102", "1: " JIGSAW },
  { "/variant/column", "puzzle,type\n" A ",classic\n" B ",windoku\n" A ",\n", "A A 3: " HYPER },
  { "/variant/harmless-source", "Type: Daily Challenge\n" A_ROWS, "A" },
  { "/variant/harmless-size", WITH ("\"type\":\"Classic 9 × 9\""), "A" },
  { "/variant/harmless-column", "puzzle,kind\n" A ",Level 4\n" B ",17-clue\n" A ",NA\n" B ",NaN\n", "A B A B" },
  { "/variant/harmless-rules", WITH ("\"rules\":\"Place 1–9 in each row, column and 3×3 region without repeating.\""), "A" },
  { "/variant/harmless-key", WITH ("\"hyperlink\":\"a.org\",\"consecutive_days\":4"), "A" },
  { "/variant/harmless-parameter", LINK A "&symmetry=diagonal", "A" },
  { "/variant/number-alone", WITH ("\"type\":\"4\""), "1: " KIND ("4") },
  { "/variant/regions-alone", WITH ("\"type\":\"custom regions\""), "1: " KIND ("custom regions") },
  { "/variant/subtype", WITH ("\"subtype\":\"frame\""), "1: " KIND ("frame") },
  { "/variant/column-mode", "puzzle,mode\n" A ",timed\n" B ",killer\n", "A 3: " KILLER },
  { "/variant/column-switch", "puzzle,is_diagonal\n" A ",False\n" B ",True\n", "A 3: " DIAGONAL },
  { "/link/numbered", "Puzzle #1 " LINK A " and #2 " LINK B, "A B" },
  { "/link/numbered-html", "<a href=\"" LINK A "\">#1</a> <a href=\"" LINK B "\">#2</a>", "A B" },
  { "/link/in-comment", LINK A " # like " LINK B, "A" },
  { "/code/numpy-scalars", "[" NINE ("[np.int64(0), np.uint8(1), 0, 0, 0, np.float64(nan), np.float32(2.0), 0, 0], ") "]", C },
  { "/variant/setting-and-rules", "Type: killer\nRules: normal\n" A "\nType: killer\nRules: normal\n" B "\nType: classic\n" A, "A 3: " KILLER "\n6: " KILLER },
  { "/variant/second-setting", "p = {type: 'classic', variant: 'killer', grid: '" A "'}", "1: " KILLER },
  { "/ipuz/cell-member", IPUZ "\"puzzle\":[" "[0,{\"cell\":1,\"style\":{\"highlight\":true}},0,0,0,0,2,0,0]" EIGHT ("," C_ROW) "]}", C },
  { "/variant/behind-first-key", "p = [\n{ grid: " C_WITH ("0") ", variant: 'killer' },\n{ grid: " C_WITH ("0") ", variant: 'classic' },\n]", C " 2: " KILLER },
  { "/variant/setting-last", A "\nType: Frame\n", "A 2: " KIND ("Frame") },
  { "/variant/setting", "Type: Frame\n" A_ROWS "\nType: classic\n" B "\n", "B 2: " KIND ("Frame") },
  { "/variant/code", "p = {'type': 'windoku', 'grid': " C_WITH ("0") "}", "1: " HYPER },
  { "/variant/title", "Killer\n" A_ROWS, "A" },

  { "/several/links-words", LINK A " and " LINK B, "A B" },
  { "/several/links-comma", LINK A "," LINK B, "A B" },
  { "/several/links-semicolon", LINK A ";" LINK B, "A B" },
  { "/several/links-bar", LINK A "|" LINK B, "A B" },
  { "/several/links-nothing", LINK A LINK B, "A B" },
  { "/several/markdown", "[" LINK A "](" LINK A "), [next](" LINK B ")", "A B" },
  { "/several/forum", "[url=" LINK A "]one[/url] [url=" LINK B "]two[/url]", "A B" },
  { "/several/bad-link", "www.sudokuwiki.org/sudoku.htm?bd=" A_TOP " " LINK B, "B 1: 36 cells, not 81" },
  { "/several/cells-and-link", A " or " LINK B, "A B" },
  { "/several/solo", "Try 3x3:" A_SOLO " or " LINK B " or 3x3:" A_SOLO, "A B A" },
  { "/several/bad-first", A "5 " B, "B 1: 82 cells, not 81" },
  { "/several/arrow", A "→" B "+" A, "A B A" },
  { "/several/groups", A_EACH (" ", "") " and" A_EACH (" ", "") A_EACH (" ", ""), "A A A" },
  { "/several/arrays", "a = " C_WITH ("0") "; b = \"" B "\"; c = " C_WITH ("0"), C " B " C },

  { "/code/stray-bracket", "[" A "\n" B "\n", "A B" },
  { "/code/bracket-in-prose", "Mine [see below\n" NINE ("0 1 0 0 0 0 2 0 0\n"), C },
  { "/code/numbers", "g = [860004009, 90607500, 3000000, 28070050, 50000, 50020640, 300, 6809020, 400700096]", "A" },
  { "/code/numbers-with-zeros", "g = [860004009, 090607500, 003000000, 028070050, 000050000, 050020640, 000000300, 006809020, 400700096]", "A" },
  { "/code/short-number", "g = [860004009, 090607500, 003000000,\n28070050, 000050000, 050020640, 000000300, 006809020, 400700096]", "2: A row has 8 cells" },
  { "/code/unclosed", "a = [" NINE (C_ROW ",") "\nb = " C_WITH ("0"), C " " C " 1: A bracket is not closed" },
  { "/json/bad-first-cell", "[\n[\n\"n/a\",1,0,0,0,0,2,0,0]" EIGHT ("," C_ROW) "]", "3: “n/a” is not a digit from 1 to 9" },
  { "/json/bad-cell-in-object", "{\"id\":1,\n\"grid\":\n" C_WITH ("\n\"n/a\"") "}", "4: “n/a” is not a digit from 1 to 9" },
  { "/json/short-first-row", "[[1]" EIGHT ("," C_ROW) "]", "1: A row has 1 cell" },
  { "/json/rounded", "{\"puzzle\":\"4.3E+80\"}", "1: " ROUNDED ("4.3E+80") },
  { "/json/separated", "{\"puzzle\":\"" A_EACH ("", "\\n") "\"}", "A" },
  { "/json/rows-of-fields", "{\"rows\":[" EIGHT ("\",1,,,,,2,,\",") "\"0 1 0 0 0 0 2 0 0\"]}", C },
  { "/variant/other-settings", "<script type=\"text/javascript\">\ng = " C_WITH ("0"), C },
  { "/json/nan", "{\"grid\":" C_WITH ("NaN") "}", C },
  { "/json/one-number", "{\"puzzle\":" A_ZEROS "}", "1: The puzzle is a number, which loses its digits: put it in quotes" },
  { "/variant/code-behind", "{'grid': " C_WITH ("0") ",\n'type': 'windoku'}", "1: " HYPER },
  { "/variant/code-on-a-line", "{'type': 'x', 'grid': '" A "'}", "1: " DIAGONAL },
  { "/several/parameters", LINK A "&state=" S "&next=" B, "A B" },
  { "/cells/empty-first", OBJECTS ("{}"), "........." EMPTY_8 },
  { "/cells/entry", OBJECTS ("{\"value\":5,\"isGiven\":false,\"notes\":[]}"), "........." EMPTY_8 " r1c1=5" },
  { "/cells/notes", OBJECTS ("{\"value\":0,\"candidates\":[1,4]}"), "........." EMPTY_8 " r1c1:14" },
  { "/cells/hidden", OBJECTS ("{\"value\":5,\"hidden\":true}"), "........." EMPTY_8 },
  { "/cells/fixed", OBJECTS ("{\"value\":5,\"read_only\":true}"), "5........" EMPTY_8 },
  { "/cells/bad", OBJECTS ("\n{\"value\":12}"), "2: “12” is not a digit from 1 to 9" },
  { "/cells/from-one", PLACED (AT (1, 9)), "5555555.5" EMPTY_8 },
  { "/cells/unclear", PLACED (AT (1, 8)), "1: It is not clear whether rows and columns count from 0 or from 1" },
  { "/cells/outside", PLACED (AT (0, 9)), "1: A cell is outside the grid" },
  { "/cells/twice", PLACED (AT (1, 9) "," AT (1, 9)), "1: Two cells have the same row and column" },
  { "/ipuz/styled", IPUZ "\"puzzle\":" C_WITH ("{\"given\":0,\"style\":{\"barred\":\"TL\"}}") ",\"saved\":" C_WITH ("{\"guess\":[3,4]}") "}", C " r1c1:34" },
  { "/ipuz/own-blank", IPUZ "\"empty\":\"#\",\"puzzle\":" C_WITH ("\"#\"") "}", C },

  { "/csv/line-break", "puzzle,title\n" A ",\"Monday\r\nback \"\"page\"\"\"\n" B "5,x\n", "A 4: 82 cells, not 81" },
  { "/csv/line-break-first", "\"Monday\nback page\"," A "\n" B ",\"one\n\ntwo\"\n" A, "A B A" },
  { "/csv/stray-quote", A ",\"Monday\n" B ",Tuesday\"\n", "A B" },
  { "/csv/grid-in-a-cell", "id,puzzle\n1,\"" A_ROWS "\"\n", "A" },
  { "/csv/missing-first", "NA,1,,,,,2,,\n,,,,,,,,\n" NO_NOTES ",,,,,,,,\n,,,,,,,,\n,,,,,,,,3\n", ".1....2.........................................................................3" },
  { "/csv/missing-and-spaces", "NA, 1, , , , , 2, , \n" EIGHT (", , , , , , , , \n"), ".1....2.." EMPTY_8 },
  { "/csv/rounded", "id,puzzle,solution\n1,4.3E+80,5.1E+80\n2," A ",8.6E+80\n", "A 2: " ROUNDED ("4.3E+80") },
  { "/csv/rounded-with-commas", "1;4,3E+78;5,1E+80\n", "1: " ROUNDED ("4,3E+78") },
  { "/csv/remnant-last", "id,puzzle\n1," A "\n2,86...4\n", "A 3: 6 cells, not 81" },
  { "/csv/cell-columns", "," COLUMNS "\n0," NINE (NINE ("0,")) "\n1," NINE ("0,1,0,0,0,0,2,0,0,") "\n2,12," EIGHT ("0,") EIGHT (NINE ("0,")) "\n3," NINE (EIGHT ("0,")) "\n",
    "........." EMPTY_8 " " C " 4: “12” is not a digit from 1 to 9\n5: 72 cells, not 81" },
  { "/csv/title-under-first-row", CSV_CUT CSV_TITLE CSV_PAD EIGHT (CSV_ROW), "1: " BROKEN },
  { "/csv/comments-under-first-row", CSV_CUT "# a\n# b\n" EIGHT (CSV_ROW) CSV_PAD, "1: " BROKEN },
  { "/csv/title-over-last-row", EIGHT (CSV_ROW) CSV_PAD CSV_TITLE CSV_PAD CSV_CUT, "1: " BROKEN },
  { "/csv/broken-among-others", NINE (CSV_ROW) "Next\n" CSV_PAD EIGHT (CSV_ROW) "Oops\n" CSV_CUT "Last\n" NINE (CSV_ROW), C " " C " 11: " BROKEN },
  { "/csv/title-over-empty-row", CSV_TITLE CSV_PAD EIGHT (CSV_ROW), OPEN_TOP },
  { "/csv/number-over-title", "3,,,,,,,,\n" CSV_TITLE CSV_PAD NINE (CSV_ROW), C },
  { "/csv/numbered-with-empty-rows", "1,,,,,,,,\n\n" EIGHT (CSV_ROW) CSV_PAD "\n2,,,,,,,,\n\n" CSV_PAD EIGHT (CSV_ROW), OPEN_END " " OPEN_TOP },
  { "/csv/number-over-empty-row", "5,,,,,,,,\n" CSV_TITLE CSV_PAD EIGHT (CSV_ROW), OPEN_TOP },
  { "/csv/number-in-any-column", ",,,,5,,,,\n" CSV_TITLE CSV_PAD EIGHT (CSV_ROW), OPEN_TOP },
  { "/csv/counts-under-empty-row", EIGHT (CSV_ROW) CSV_PAD CSV_TITLE "3,4,2,5,3,4,2,3,4\n", OPEN_END },
  { "/csv/date-over-empty-row", ",5,3,7,,,,,\n" CSV_TITLE CSV_PAD EIGHT (CSV_ROW), OPEN_TOP },
  { "/csv/numbers-in-both-corners", "4,,,,,,,,2\n" CSV_TITLE CSV_PAD EIGHT (CSV_ROW), OPEN_TOP },
  { "/csv/box-numbers", "1,,,2,,,3,,\n" CSV_TITLE CSV_PAD EIGHT (CSV_ROW), OPEN_TOP },
  { "/csv/column-numbers-backwards", "9,8,7,6,5,4,3,2,1\n" CSV_TITLE CSV_PAD EIGHT (CSV_ROW), OPEN_TOP },
  { "/csv/misfit-above", ",1,,4,,,,7,\n" CSV_TITLE CSV_PAD EIGHT (CSV_ROW), OPEN_TOP },
  { "/csv/misfit-below", EIGHT (CSV_ROW) CSV_PAD CSV_TITLE ",1,,4,,,,7,\n", OPEN_END },
  { "/csv/totals", "id,puzzle,solution,clues\n1," A "," S ",27\nTotal,," SUM ",27\n", "A" },
  { "/csv/totals-of-puzzles", "id;puzzle\n1;" A_ZEROS "\n\"Summe:\";" SUM "\n", "A" },
  { "/csv/totals-first-column", "quizzes,solutions\n" A_ZEROS "," S "\nTOTAL,1" SUM "\n", "A" },
  { "/csv/totals-rounded", "id,puzzle,solution\n1," A "," S "\nGrand Total,0,8.1E+80\n", "A" },
  { "/csv/totals-no-heading", "1," A "," S "\n\nTotal,," SUM "\n", "A" },
  { "/csv/totals-between", "id,puzzle\n1," A "\nSubtotal," SUM "\n2," B "\n", "A B" },
  { "/csv/totals-cell-columns", "," COLUMNS "\n1," NINE ("0,1,0,0,0,0,2,0,0,") "\nTotal," NINE ("0,1,0,0,0,0,2,0,0,") "\n", C },
  { "/csv/totals-unlabelled", "id,puzzle,solution\n1," A "," S "\n,," SUM "\n", "A 3: 0 cells, not 81" },
  { "/csv/puzzles-called-total", "title,puzzle\nOne," B "\nTotal," A_ZEROS "\nSum," FULL "\nTotal," A "5\n", "B A " FULL " 5: 82 cells, not 81" },
  { "/csv/side-by-side", "Mon,,,,,,,,,,Tue,,,,,,,,\n" NINE ("0,1,0,0,0,0,2,0,0,,0,1,0,0,0,0,2,0,0\n"), C " " C },

  { "/xml/bad-game", "<opensudoku>\n<game data='" A "'/>\n<game data='12'/>\n</opensudoku>", "A 3: 2 cells, not 81" },
  { "/xml/cut-off", "<opensudoku>\n<game data='" A "'/>\n<game da", "3: The XML is cut off" },
  { "/xml/entity", "<?xml version='1.0'?>\n<!DOCTYPE a [<!ENTITY x SYSTEM 'name.txt'>]>\n<opensudoku><name>&x;</name></opensudoku>", "3: The XML is damaged" },
  { "/xml/in-a-post", "Mine:\n<opensudoku><game data='" A "'/></opensudoku>\nThanks", "A" },
  { "/xml/other", "<?xml version='1.0'?>\n<feed/>", "0: No puzzle found" },
  { "/xml/no-games", "<opensudoku/>", "0: No puzzle found" },
  { "/xml/newer", "<opensudoku><game data='version: 6&#10;0|'/></opensudoku>", "1: The game is from a version of OpenSudoku that Nonet cannot read" },
  { "/xml/ksudoku-size", "<ksudoku><game><graph type='sudoku' order='16'/></game></ksudoku>", "1: A 16x16 grid, not 9x9" },
  { "/binary/netpbm-label", "P1\n" A "\n", "A" },
  { "/binary/netpbm-raw-label", "P5\n" A "\n", "A" },
  { "/binary/zip", "PK\3\4....", "0: The spreadsheet or ZIP archive is damaged or cut off" },
};

/* For these, a result is the titles. */
static const Case title_cases[] = {
  { "/titles/line-break", "puzzle,title\n" A ",\"Monday\r\nback page\"\n", "Monday back page" },
  { "/titles/stray-byte", "{\"a\":[" WITH ("\"title\":\"Café\"") "," WITH ("\"title\":\"\xe0 deux\"") "]}", "Café|à deux" },
  { "/titles/html", IPUZ "\"title\":\"<b>R&amp;B</b><br/>caf&eacute; &#8470;&#x31; &amp;lt;\",\"puzzle\":\"" A "\"}", "R&B café №1 &lt;" },
  { "/titles/not-html", IPUZ "\"title\":\"R&B <3 <hard> &x;\",\"puzzle\":\"" A "\"}", "R&B <3 <hard> &x;" },
  { "/titles/json-is-plain", WITH ("\"title\":\"<b>R&amp;B\""), "<b>R&amp;B" },
  { "/titles/side-by-side", "Easy one    Hard one\n" NINE (".1....2..   .1....2..\n"), "Easy one|Hard one" },
  { "/titles/close-together", "Grid 01 Grid 02\n" NINE (".1....2.. .1....2..\n"), "Grid 01|Grid 02" },
  { "/titles/table", ",Mon,,,,,,,,,,\"Tue, late\",,,,,,,,\n" NINE (",0,1,0,0,0,0,2,0,0,,0,1,0,0,0,0,2,0,0\n"), "Mon|Tue, late" },
};
/* clang-format on */

static void
describe (GString *text, const NonetPuzzle *puzzle)
{
  char cells[NONET_N_CELLS + 1];
  char name[5];

  nonet_grid_to_string (&puzzle->givens, cells);
  if (g_str_equal (cells, A) || g_str_equal (cells, B))
    g_string_append (text, g_str_equal (cells, A) ? "A " : "B ");
  else
    g_string_append_printf (text, "%s ", g_str_equal (cells, S) ? "S" : cells);

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      if (puzzle->entries.cells[cell] != 0)
        g_string_append_printf (text, "%s=%d ", nonet_cell_name (cell, name),
                                puzzle->entries.cells[cell]);
      if (puzzle->notes[cell] != 0)
        g_string_append_printf (text, "%s:%s ", nonet_cell_name (cell, name),
                                nonet_digits_to_string (puzzle->notes[cell], cells));
    }
}

static void
test_case (gconstpointer data)
{
  const Case *c = data;
  g_autoptr (TestReading) reading = test_read (c->text, -1);
  g_autoptr (GString) result = g_string_new (NULL);

  for (guint i = 0; i < reading->puzzles->len; i++)
    describe (result, test_reading_get (reading, i));
  g_string_append (result, reading->errors->str);
  g_assert_cmpstr (g_strchomp (result->str), ==, c->result);
}

static void
test_titles (gconstpointer data)
{
  const Case *c = data;
  g_autoptr (TestReading) reading = test_read (c->text, -1);

  g_ptr_array_add (reading->titles, NULL);

  g_autofree char *titles = g_strjoinv ("|", (char **) reading->titles->pdata);

  g_assert_cmpstr (titles, ==, c->result);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_case);
  for (gsize i = 0; i < G_N_ELEMENTS (title_cases); i++)
    g_test_add_data_func (title_cases[i].path, &title_cases[i], test_titles);
  return g_test_run ();
}
