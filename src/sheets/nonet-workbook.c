#include "nonet-workbook.h"

#include "nonet-zip.h"

#include <glib/gi18n-lib.h>

#define MAX_CELLS 4000000

static void
clear_sheet (gpointer data)
{
  g_array_unref (((NonetSheet *) data)->cells);
}

void
nonet_workbook_init (NonetWorkbook *self, GHashTable *parts, GCancellable *cancellable)
{
  *self = (NonetWorkbook){
    .parts = parts,
    .cancellable = cancellable,
    .sheets = g_array_new (FALSE, FALSE, sizeof (NonetSheet)),
    .sheet_name = "",
    .strings = g_string_chunk_new (4096),
  };
  g_array_set_clear_func (self->sheets, clear_sheet);
}

void
nonet_workbook_clear (NonetWorkbook *self)
{
  g_clear_pointer (&self->parts, g_hash_table_unref);
  g_clear_pointer (&self->sheets, g_array_unref);
  g_clear_pointer (&self->strings, g_string_chunk_free);
}

GBytes *
nonet_workbook_take_part (NonetWorkbook *self, const char *path)
{
  GBytes *part = g_hash_table_lookup (self->parts, path);

  if (part != NULL)
    g_bytes_ref (part);
  g_hash_table_remove (self->parts, path);
  return part;
}

void
nonet_workbook_start_sheet (NonetWorkbook *self, const char *name)
{
  g_autofree char *title = nonet_text_to_title (name);

  self->sheet_name = g_string_chunk_insert (self->strings, title != NULL ? title : "");
}

static GArray *
get_cells (NonetWorkbook *self)
{
  guint n_sheets = self->sheets->len;

  /* Two sheets may have one name, but never one copy of it. */
  if (n_sheets == 0 ||
      g_array_index (self->sheets, NonetSheet, n_sheets - 1).name != self->sheet_name)
    {
      NonetSheet sheet = { self->sheet_name, g_array_new (FALSE, FALSE, sizeof (NonetSheetCell)) };

      g_array_append_val (self->sheets, sheet);
    }
  return g_array_index (self->sheets, NonetSheet, self->sheets->len - 1).cells;
}

static NonetWrittenCell
parse_value (const char *text)
{
  g_autofree char *plain = g_str_is_ascii (text) ? NULL : g_strdup (text);

  if (plain != NULL)
    {
      nonet_text_fold (plain);
      text = plain;
    }

  NonetSpan span = nonet_span_trim ((NonetSpan){ text, (int) strlen (text) }, " \t\r\n");

  return nonet_span_is_missing (span) ? 0 : nonet_written_cell_parse (span);
}

gboolean
nonet_workbook_add_cell (NonetWorkbook *self,
                         gint64 row,
                         gint64 column,
                         const char *text,
                         GError **error)
{
  /* Shared strings and repeats multiply what was unpacked. */
  if (!nonet_check_unpacked_size (self->text_size += strlen (text), error))
    return FALSE;
  if (text[0] != '\0' && ++self->n_cells > MAX_CELLS)
    return nonet_refuse (error, NONET_FORMAT_ERROR_LIMIT,
                         _ ("The spreadsheet has more than the limit of 4 million filled cells"));

  NonetWrittenCell value = parse_value (text);

  if (value == NONET_WRITTEN_ABSENT)
    return TRUE;

  GArray *cells = get_cells (self);
  const NonetSheetCell *last =
      cells->len > 0 ? &g_array_index (cells, NonetSheetCell, cells->len - 1) : NULL;

  if (row < 0 || row >= NONET_MAX_SHEET_ROWS || column < 0 || column >= NONET_MAX_SHEET_COLUMNS ||
      (last != NULL && (row < last->row || (row == last->row && column <= last->column))))
    return nonet_workbook_refuse_damaged (error);

  NonetSheetCell cell = { g_string_chunk_insert (self->strings, text), row, column, value };

  g_array_append_val (cells, cell);
  return TRUE;
}

void
nonet_workbook_show_number (GString *text)
{
  char shown[G_ASCII_DTOSTR_BUF_SIZE];
  char *end;
  double number = g_ascii_strtod (text->str, &end);

  if (text->len > 1 && *end == '\0')
    g_string_assign (text, g_ascii_formatd (shown, sizeof shown,
                                            ABS (number) < 1e15 ? "%.15G" : "%.1E", number));
}

gboolean
nonet_workbook_refuse_damaged (GError **error)
{
  return nonet_fault (error, _ ("The spreadsheet is damaged"));
}
