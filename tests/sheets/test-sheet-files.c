/* How .xlsx and .ods files store their cells, and which files are refused. */

#include "test-reading.h"
#include "test-workbook.h"

/* Each case is the first rows of a grid whose last row has a digit in both corners. */
#define XLSX(rows)                                                                                 \
  "<worksheet><sheetData>" rows "<row r='9'><c><v>8</v></c><c r='I9'><v>9</v></c></row>"           \
  "</sheetData></worksheet>"
#define XLSX_ROW(cells) XLSX ("<row>" cells "</row>")
#define STRINGS                                                                                    \
  "<sst><si><t>4</t></si><si><t/></si>"                                                            \
  "<si><r><t> </t></r><r><rPr/><t>5_x000D_</t></r><rPh><t>6</t></rPh></si></sst>"

#define ODS_START "<d xmlns:o='o' xmlns:t='t'><o:spreadsheet><t:table t:name='A &amp; B'>"
#define ODS_END "</t:table></o:spreadsheet></d>"
#define ROW(count, cells) "<t:table-row t:number-rows-repeated='" #count "'>" cells "</t:table-row>"
#define CELL(attributes, inside) "<t:table-cell " attributes ">" inside "</t:table-cell>"
#define GAP(count) CELL ("t:number-columns-repeated='" #count "'", "")
#define DIGIT(digit) CELL ("o:value='" #digit "'", "")
#define ODS(rows, n_empty)                                                                         \
  ODS_START rows ROW (n_empty, GAP (1024)) ROW (1, DIGIT (8) GAP (7) DIGIT (9) GAP (16000))        \
      ROW (1048000, GAP (1024)) ODS_END
#define ODS_ROW(cells) ODS (ROW (1, cells), 7)

#define DAMAGED "0: The spreadsheet is damaged"
#define NO_RESULT "*row 1: A formula has no result yet*"
#define DTD "<!DOCTYPE d [<!ENTITY five '5'><!ENTITY file SYSTEM 'five.txt'>]>"

typedef struct
{
  const char *path;
  const char *xml;
  const char *expected; /* the first cells, or a pattern for the error */
} Case;

/* clang-format off */
static const Case cases[] = {
  { "/xlsx/numbers", XLSX_ROW ("<c><v>1.0</v></c><c t='n'><v>2E0</v></c><c><v>2.9999999999999996</v></c>"), "123" },
  { "/xlsx/sparse", XLSX ("<row r='1'><c r='C1'><v>1</v></c><c s='1'/><c><v>2</v></c></row><row/><row><c><v>3</v></c></row>"),
    "..1.2.............3" },
  { "/xlsx/shared", XLSX_ROW ("<c t='s'><v>0</v></c><c t='s'><v>1</v></c><c t='s'><v>2</v></c>"), "4.5" },
  { "/xlsx/inline", XLSX_ROW ("<c t='inlineStr'><is><t>７</t></is></c><c t='inlineStr'><is><r><t>.</t></r></is></c>"), "7" },
  { "/xlsx/formulas", XLSX_ROW ("<c><f>1+1</f><v>2</v></c><c t='str'><f>A2</f><v/></c><c><f>A3</f><v>0</v></c>"), "2" },
  { "/xlsx/prefixes", "<x:w xmlns:x='x'><x:row><x:c><x:v>1</x:v></x:c></x:row><x:row r='9'><x:c><x:v>8</x:v></x:c>"
    "<x:c r='I9'><x:v>9</x:v></x:c></x:row></x:w>", "1" },
  { "/xlsx/no-result", XLSX_ROW ("<c><v>1</v></c><c><f>1+1</f><v/></c>"), NO_RESULT },
  { "/xlsx/zero-for-no-result", XLSX_ROW ("<c><v>1</v></c><c><f>1+1</f><v>0</v></c>"), NO_RESULT },
  { "/xlsx/only-formulas", "<w><row><c><f>1+1</f></c></row></w>", NO_RESULT },
  { "/xlsx/truth", XLSX_ROW ("<c><v>2</v></c><c t='b'><v>1</v></c>"), "0: Sheet “S1”, row 1: “TRUE” is not*" },
  { "/xlsx/fraction", XLSX_ROW ("<c><v>2</v></c><c><v>1.5</v></c>"), "*“1.5” is not*" },
  { "/xlsx/rounded", "<w><row r='3'><c><v>4.3000000000000002E+80</v></c></row></w>", "0: Sheet “S1”, row 3: *rounded*" },
  { "/xlsx/rounded-in-full", "<w><row><c><v>530070000600195000000000000000000000000000000000000000000000000000000000000000000"
    "</v></c></row></w>", "*row 1: *rounded*" },
  { "/xlsx/empty", "<worksheet/>", "0: No puzzle found" },
  { "/xlsx/lost-string", XLSX_ROW ("<c t='s'><v>3</v></c>"), DAMAGED },
  { "/xlsx/out-of-order", XLSX_ROW ("<c r='B1'><v>1</v></c><c r='A1'><v>2</v></c>"), DAMAGED },
  { "/xlsx/off-the-sheet", XLSX_ROW ("<c r='ZZZZZZZZZZZZZZZZ1'><v>1</v></c>"), DAMAGED },
  { "/xlsx/cut-off", "<worksheet><row>", DAMAGED },
  { "/xlsx/entity", DTD XLSX_ROW ("<c><v>&five;&file;</v></c>"), "*has a DTD*" },

  { "/ods/values", ODS_ROW (CELL ("o:value-type='float' o:value='1.0'", "<p>1,00 €</p>")
                            CELL ("o:value-type='string'", "<p><s/><span>2</span></p>")
                            CELL ("o:value-type='string' o:value='0' o:string-value='3'", "")), "123" },
  { "/ods/repeats", ODS (ROW (2, GAP (2) CELL ("o:value='4' t:number-columns-repeated='2'", "")), 6),
    "..44.......44" },
  { "/ods/covered", ODS_ROW (DIGIT (1) "<t:covered-table-cell t:number-columns-repeated='2' o:value='7'/>" DIGIT (2)), "1..2" },
  { "/ods/comment", ODS_ROW (CELL ("", "<o:annotation><p>7</p></o:annotation>")
                             CELL ("", "<o:annotation><p>7</p></o:annotation><p>1</p>")), ".1" },
  { "/ods/groups", ODS ("<t:table-header-rows>" ROW (1, DIGIT (1)) "</t:table-header-rows>", 7), "1" },
  { "/ods/formula", ODS_ROW (CELL ("t:formula='=2' o:value='2'", "") CELL ("t:formula='=A2'", "<p/>")), "2" },
  { "/ods/no-result", ODS_ROW (DIGIT (1) CELL ("t:formula='=2'", "")), NO_RESULT },
  { "/ods/two-paragraphs", ODS_ROW (DIGIT (1) CELL ("", "<p>1</p><p>2</p>")), "0: Sheet “A & B”, row 1: “1 2” is not*" },
  { "/ods/too-many-cells", ODS (ROW (1000000, CELL ("o:value='1' t:number-columns-repeated='9999'", "")), 1),
    "*limit of 4 million filled cells" },
  { "/ods/text-document", "<d><text><table><table-row/></table></text></d>", "*not a spreadsheet" },
  { "/ods/entity", DTD ODS_ROW (CELL ("o:value='&five;'", "")), "*has a DTD*" },
};
/* clang-format on */

static TestReading *
read_and_free (GBytes *bytes)
{
  TestReading *reading =
      test_read (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));

  g_bytes_unref (bytes);
  return reading;
}

static void
assert_refused (GBytes *bytes, const char *pattern)
{
  g_autoptr (TestReading) reading = read_and_free (bytes);

  g_assert_cmpuint (reading->puzzles->len, ==, 0);
  if (!g_pattern_match_simple (pattern, reading->errors->str))
    g_assert_cmpstr (reading->errors->str, ==, pattern);
}

static void
test_case (gconstpointer data)
{
  const Case *c = data;
  gboolean is_ods = g_str_has_prefix (c->path, "/ods");
  GBytes *bytes =
      is_ods ? test_ods (c->xml) : test_xlsx ((const char *const[]){ c->xml, NULL }, STRINGS);

  if (strchr (c->expected, ' ') != NULL)
    {
      assert_refused (bytes, c->expected);
      return;
    }

  g_autoptr (TestReading) reading = read_and_free (bytes);
  NonetPuzzle expected = { nonet_grid_from_string (c->expected) };

  expected.givens.cells[nonet_cell_at (8, 0)] = 8;
  expected.givens.cells[nonet_cell_at (8, 8)] = 9;
  g_assert_cmpstr (reading->errors->str, ==, "");
  test_assert_same_puzzle (test_reading_get (reading, 0), &expected);
  g_assert_cmpint (reading->format, ==, is_ods ? NONET_FORMAT_ODS : NONET_FORMAT_XLSX);
  g_assert_false (nonet_format_can_write (nonet_format_get (reading->format)));
}

static void
test_other_files (void)
{
  static const char xls[] = "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1";

  assert_refused (
      test_zip ((const char *const[]){ "word/document.xml", "<d/>", "é.txt", "", NULL }),
      "*ZIP archive*not an .xlsx or .ods*");
  assert_refused (test_zip ((const char *const[]){ "content.xml", "?", "META-INF/manifest.xml",
                                                   "<m><encryption-data/></m>", NULL }),
                  "*password*");
  assert_refused (test_zip ((const char *const[]){ "xl/workbook.xml", "<w/>", NULL }), DAMAGED);
  assert_refused (g_bytes_new (xls, sizeof xls), "*such as .xls*");
}

static void
test_cut_off (void)
{
  g_autoptr (GBytes) whole = test_ods (ODS_ROW (DIGIT (1)));

  for (gsize size = 4; size < g_bytes_get_size (whole); size++)
    assert_refused (g_bytes_new_from_bytes (whole, 0, size), "*damaged or cut off");
}

/* Returns: a zip whose file has @size bytes, and says that it has @stated. */
static GBytes *
make_liar (gsize size, guint32 stated)
{
  g_autofree char *spaces = g_strnfill (size, ' ');
  GByteArray *zip = g_bytes_unref_to_array (test_ods (spaces));
  guint32 field = GUINT32_TO_LE (stated);

  memcpy (zip->data + 22, &field, sizeof field);
  memcpy ((char *) memmem (zip->data, zip->len, "PK\1\2", 4) + 24, &field, sizeof field);
  return g_byte_array_free_to_bytes (zip);
}

static void
test_unpacked_size (void)
{
  g_autofree char *word = g_strnfill (1 << 20, 'z');
  g_autofree char *repeated =
      g_strconcat (ODS_START "<t:table-row t:number-rows-repeated='300'><t:table-cell><p>", word,
                   "</p></t:table-cell></t:table-row>" ODS_END, NULL);

  assert_refused (make_liar (100, (256 << 20) + 1), "*limit of 256 MiB");
  assert_refused (make_liar (1 << 20, 100), "*damaged or cut off");
  assert_refused (test_ods (repeated), "*limit of 256 MiB");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_case);
  g_test_add_func ("/zip/other-files", test_other_files);
  g_test_add_func ("/zip/cut-off", test_cut_off);
  g_test_add_func ("/zip/unpacked-size", test_unpacked_size);
  return g_test_run ();
}
