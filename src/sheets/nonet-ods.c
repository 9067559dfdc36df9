/* OpenDocument's .ods: all sheets in one part, with like cells and rows written once. */

#include "nonet-part.h"
#include "nonet-workbook.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  gint64 column;
  int n_columns;
  char *text;
} Run;

typedef struct
{
  NonetWorkbook *workbook;
  gboolean is_spreadsheet;

  gint64 row;
  int n_rows;
  GArray *runs; /* the filled cells of the row at hand */

  gboolean is_in_cell;
  Run cell;
  GString *text;
  gboolean lacks_result; /* a formula that has neither a value nor a paragraph */
} Ods;

static void
clear_run (gpointer data)
{
  g_free (((Run *) data)->text);
}

static void
start_cell (Ods *self, NonetPart *part)
{
  self->cell.column += self->cell.n_columns;
  self->cell.n_columns = nonet_part_get_count (part, "number-columns-repeated", 1);
  self->lacks_result = nonet_part_get (part, "formula")[0] != '\0';

  /* The paragraphs show a number in some format, so its value comes first. A string that is the
   * result of a formula may have a value too, which means nothing. */
  gboolean is_string = g_str_equal (nonet_part_get (part, "value-type"), "string");

  g_string_assign (self->text, nonet_part_get (part, is_string ? "string-value" : "value"));
  if (!is_string)
    nonet_workbook_show_number (self->text);
  self->lacks_result &= !is_string;
}

static void
start_in_cell (Ods *self, NonetPart *part, const char *name)
{
  static const char *const spaces[] = { "p", "s", "tab", "line-break", NULL };

  if (part->text == NULL && self->text->len == 0 && g_str_equal (name, "p"))
    {
      part->text = self->text;
      self->lacks_result = FALSE;
    }
  else if (part->text != NULL && g_strv_contains (spaces, name))
    for (int n = MIN (nonet_part_get_count (part, "c", 1), NONET_N_CELLS); n > 0; n--)
      g_string_append_c (self->text, ' ');
  /* Comments and drawings have paragraphs of their own. */
  else if (!g_str_equal (name, "span") && !g_str_equal (name, "a"))
    nonet_part_skip (part);
}

static void
start (NonetPart *part, const char *name)
{
  Ods *self = part->data;

  if (self->is_in_cell)
    start_in_cell (self, part, name);
  else if (!self->is_spreadsheet)
    self->is_spreadsheet = g_str_equal (name, "spreadsheet");
  else if (g_str_equal (name, "table-cell"))
    {
      start_cell (self, part);
      self->is_in_cell = TRUE;
    }
  /* What lies under a merged cell takes up its columns, and does not show. */
  else if (g_str_equal (name, "covered-table-cell"))
    {
      start_cell (self, part);
      nonet_part_skip (part);
    }
  else if (g_str_equal (name, "table-row"))
    {
      self->n_rows = nonet_part_get_count (part, "number-rows-repeated", 1);
      self->cell = (Run){ 0 };
    }
  else if (g_str_equal (name, "table"))
    {
      nonet_workbook_start_sheet (self->workbook, nonet_part_get (part, "name"));
      self->row = 0;
    }
  else if (g_str_equal (name, "shapes") || g_str_equal (name, "dde-links"))
    nonet_part_skip (part);
}

static gboolean
add_rows (Ods *self, GError **error)
{
  for (int row = 0; row < self->n_rows && self->runs->len > 0; row++)
    for (guint i = 0; i < self->runs->len; i++)
      {
        const Run *run = &g_array_index (self->runs, Run, i);

        for (int column = 0; column < run->n_columns; column++)
          if (!nonet_workbook_add_cell (self->workbook, self->row + row, run->column + column,
                                        run->text, error))
            return FALSE;
      }
  return TRUE;
}

static void
end (NonetPart *part, const char *name)
{
  Ods *self = part->data;

  if (self->is_in_cell && g_str_equal (name, "table-cell"))
    {
      if (self->text->len == 0 && self->lacks_result)
        g_string_assign (self->text, NONET_SHEET_NO_RESULT);
      if (self->text->str[strspn (self->text->str, " ")] != '\0')
        {
          Run run = { self->cell.column, self->cell.n_columns, g_strdup (self->text->str) };

          g_array_append_val (self->runs, run);
        }
      self->is_in_cell = FALSE;
      part->text = NULL;
    }
  else if (g_str_equal (name, "table-row"))
    {
      add_rows (self, &part->error);
      g_array_set_size (self->runs, 0);
      self->row += self->n_rows;
    }
}

static gboolean
is_encrypted (NonetWorkbook *workbook)
{
  g_autoptr (GBytes) manifest = nonet_workbook_take_part (workbook, "meta-inf/manifest.xml");

  return manifest != NULL && g_strstr_len (g_bytes_get_data (manifest, NULL),
                                           g_bytes_get_size (manifest), "encryption-data") != NULL;
}

static gboolean
read_ods (NonetWorkbook *workbook, GBytes *main_part, GError **error)
{
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (Run));
  g_autoptr (GString) text = g_string_new (NULL);
  Ods self = { workbook, .runs = runs, .text = text };
  NonetPart part = { start, end, &self };

  g_array_set_clear_func (runs, clear_run);
  if (is_encrypted (workbook))
    return nonet_refuse (error, NONET_FORMAT_ERROR_NO_PUZZLE,
                         _ ("The file has a password: save it without one"));
  return nonet_part_parse (&part, main_part, workbook->cancellable, error) &&
         (self.is_spreadsheet || nonet_refuse (error, NONET_FORMAT_ERROR_NO_PUZZLE,
                                               _ ("The file is an office document, "
                                                  "but not a spreadsheet")));
}

const NonetWorkbookKind nonet_workbook_ods = { NONET_FORMAT_ODS, "content.xml", read_ods };
