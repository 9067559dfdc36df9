#include "nonet-spreadsheet.h"

#include "nonet-sheet-finders.h"
#include "nonet-workbook.h"
#include "nonet-zip.h"

#include <glib/gi18n-lib.h>

#define MAX_SETTING 64

extern const NonetWorkbookKind nonet_workbook_xlsx, nonet_workbook_ods;

static const NonetWorkbookKind *const kinds[] = { &nonet_workbook_xlsx, &nonet_workbook_ods };

/* With nothing found, the puzzles may be all formulas. */
static void
report_formula (const NonetSheet *sheet, NonetSheetSearch *search)
{
  for (const NonetSheetCell *cell = nonet_sheet_begin (sheet); cell < nonet_sheet_end (sheet);
       cell++)
    if (g_str_equal (cell->text, NONET_SHEET_NO_RESULT))
      {
        NonetFinding finding = { .record.line = cell->row + 1 };

        nonet_sheet_cell_fault (cell, &finding.error);
        nonet_sheet_report (sheet, search, &finding);
        return;
      }
}

/* Looks for “Type: killer”, in one cell or two, and for a variant under such a heading.
 * Returns: (transfer full) (nullable) */
static char *
find_variant (const NonetSheet *sheet)
{
  const NonetSheetCell *end = nonet_sheet_end (sheet);
  gboolean has_key = FALSE;

  for (const NonetSheetCell *cell = nonet_sheet_begin (sheet); cell < end; cell++)
    {
      if (cell->value != NONET_WRITTEN_BAD || strnlen (cell->text, MAX_SETTING) == MAX_SETTING)
        continue;

      g_autofree char *value = nonet_variant_find_setting (cell->text);

      if (value != NULL && !nonet_variant_is_classic (value))
        return g_steal_pointer (&value);
      if (has_key && nonet_variant_is_named (cell->text))
        return g_strdup (cell->text);
      if (!nonet_variant_is_key (cell->text))
        continue;
      has_key = TRUE;

      /* Alone in its row, a key is no heading, and has its value beside it. */
      if (nonet_sheet_seek (sheet, cell->row, 0) == cell &&
          nonet_sheet_next_row (sheet, cell) == cell + 2 &&
          !nonet_variant_is_classic (cell[1].text))
        return g_strdup (cell[1].text);
    }
  return NULL;
}

static gboolean
find_puzzles (NonetWorkbook *workbook, NonetFormatId format, NonetResults *results, GError **error)
{
  g_autoptr (GArray) puzzles = g_array_new (FALSE, FALSE, sizeof (NonetGrid));
  NonetSheetSearch search = { format, results, workbook->cancellable, puzzles };

  for (guint i = 0; i < workbook->sheets->len; i++)
    {
      NonetSheet *sheet = &g_array_index (workbook->sheets, NonetSheet, i);
      g_autofree char *variant = find_variant (sheet);

      search.variant = variant;
      nonet_sheet_find_rows (sheet, &search);
      nonet_sheet_find_grids (sheet, &search);

      /* The text readers judge each row of a list by its own type. */
      search.variant = NULL;
      nonet_sheet_find_remains (sheet, &search);
      nonet_sheet_find_text (sheet, &search);
    }
  for (guint i = 0; i < workbook->sheets->len && results->n_added == 0; i++)
    report_formula (&g_array_index (workbook->sheets, NonetSheet, i), &search);

  if (g_cancellable_set_error_if_cancelled (workbook->cancellable, error))
    {
      nonet_results_truncate (results, 0);
      return FALSE;
    }
  return results->n_added > 0 || nonet_fault_no_puzzle (error);
}

gboolean
nonet_spreadsheet_read (GBytes *bytes,
                        NonetResults *results,
                        GCancellable *cancellable,
                        GError **error)
{
  GHashTable *parts = nonet_zip_unpack_xml (bytes, cancellable, error);
  g_auto (NonetWorkbook) workbook = { 0 };

  if (parts == NULL)
    return FALSE;
  nonet_workbook_init (&workbook, parts, cancellable);
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autoptr (GBytes) main_part = nonet_workbook_take_part (&workbook, kinds[i]->main_part);

      if (main_part != NULL)
        return kinds[i]->read (&workbook, main_part, error) &&
               find_puzzles (&workbook, kinds[i]->format, results, error);
    }
  return nonet_refuse (error, NONET_FORMAT_ERROR_NO_PUZZLE,
                       _ ("The file is a ZIP archive or an office document, "
                          "but not an .xlsx or .ods spreadsheet"));
}
