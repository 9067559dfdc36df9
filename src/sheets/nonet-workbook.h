/* A spreadsheet file on its way from XML to sheets, within limits. */

#pragma once

#include "nonet-sheet.h"

/* The largest sheet of any spreadsheet program. */
#define NONET_MAX_SHEET_ROWS (1 << 24)
#define NONET_MAX_SHEET_COLUMNS (1 << 14)

typedef struct
{
  GHashTable *parts; /* from nonet_zip_unpack_xml() */
  GCancellable *cancellable;
  GArray *sheets; /* only those that have cells */

  const char *sheet_name; /* of the sheet that is being read */
  GStringChunk *strings;
  guint n_cells;
  guint64 text_size;
} NonetWorkbook;

/* Takes @parts. */
void nonet_workbook_init (NonetWorkbook *self, GHashTable *parts, GCancellable *cancellable);
void nonet_workbook_clear (NonetWorkbook *self);

/* A part is handed out once, so that no file can have it read over and over.
 * Returns: (transfer full) (nullable) */
GBytes *nonet_workbook_take_part (NonetWorkbook *self, const char *path);

void nonet_workbook_start_sheet (NonetWorkbook *self, const char *name);

/* Adds a cell behind the last one of the sheet, unless @text is only spaces. */
gboolean nonet_workbook_add_cell (NonetWorkbook *self,
                                  gint64 row,
                                  gint64 column,
                                  const char *text,
                                  GError **error);

/* Rewrites a stored number as a spreadsheet shows it: “5.0” as “5”, and 81 digits as “4.3E+80”. */
void nonet_workbook_show_number (GString *text);

/* Sets @error. Returns: FALSE. */
gboolean nonet_workbook_refuse_damaged (GError **error);

/* A kind of spreadsheet file. */
typedef struct
{
  NonetFormatId format;
  const char *main_part; /* by which it is known */
  gboolean (*read) (NonetWorkbook *workbook, GBytes *main_part, GError **error);
} NonetWorkbookKind;

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NonetWorkbook, nonet_workbook_clear)
