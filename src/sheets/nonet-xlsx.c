/* Excel's .xlsx: a workbook that names its sheets, and links that lead to them and to the strings
 * that they share. */

#include "nonet-part.h"
#include "nonet-workbook.h"

typedef struct
{
  NonetWorkbook *workbook;
  GHashTable *paths;  /* of the worksheets, by the id of their link */
  GPtrArray *strings; /* the shared ones */
  gboolean is_uncalculated;

  /* The cell or the shared string at hand. */
  GString *text;
  gint64 row;
  gint64 column;
  char type[4];
  gboolean has_formula;

  /* XlsxWriter stores 0 for each result that it was not told. */
  gboolean has_results;
  GArray *zero_results; /* the numbers of those cells in the sheet */
} Xlsx;

static gboolean
parse_linked (Xlsx *self, const char *path, NonetPart part, GError **error)
{
  g_autoptr (GBytes) bytes = nonet_workbook_take_part (self->workbook, path);

  part.data = self;
  if (bytes == NULL)
    return nonet_workbook_refuse_damaged (error);
  return nonet_part_parse (&part, bytes, self->workbook->cancellable, error);
}

/* ---- Strings, shared or inline ---- */

static void
start_string (NonetPart *part, const char *name)
{
  /* A reading aid for Japanese. */
  if (g_str_equal (name, "rPh"))
    nonet_part_skip (part);
  else if (g_str_equal (name, "t") || g_str_equal (name, "v"))
    part->text = ((Xlsx *) part->data)->text;
}

/* Excel writes control characters in a way of its own. */
static const char *
unescape (GString *text)
{
  for (char *c = text->str; (c = strstr (c, "_x000")) != NULL; c++)
    if (nonet_char_is_one_of (c[5], "9AD") && c[6] == '_')
      memset (c, ' ', strlen ("_x000D_"));
  return text->str;
}

static void
end_shared_string (NonetPart *part, const char *name)
{
  Xlsx *self = part->data;

  part->text = NULL;
  if (!g_str_equal (name, "si"))
    return;
  g_ptr_array_add (self->strings,
                   g_string_chunk_insert (self->workbook->strings, unescape (self->text)));
  g_string_truncate (self->text, 0);
}

/* ---- A sheet ---- */

/* A cell says where it is, as “AB12”, or else follows the last. */
static void
start_cell (Xlsx *self, NonetPart *part)
{
  const char *place = nonet_part_get (part, "r");
  gint64 column = 0;

  for (; g_ascii_isalpha (*place) && column <= NONET_MAX_SHEET_COLUMNS; place++)
    column = column * 26 + g_ascii_toupper (*place) - 'A' + 1;
  self->column = column > 0 ? column - 1 : self->column + 1;
  if (g_ascii_isdigit (*place))
    self->row = MIN (g_ascii_strtoll (place, NULL, 10), G_MAXINT) - 1;
  g_strlcpy (self->type, nonet_part_get (part, "t"), sizeof self->type);
  g_string_truncate (self->text, 0);
  self->has_formula = FALSE;
}

static void
start_in_sheet (NonetPart *part, const char *name)
{
  Xlsx *self = part->data;

  if (g_str_equal (name, "c"))
    start_cell (self, part);
  else if (g_str_equal (name, "row"))
    {
      self->row = nonet_part_get_count (part, "r", (int) MIN (self->row + 2, G_MAXINT)) - 1;
      self->column = -1;
    }
  else if (g_str_equal (name, "f"))
    self->has_formula = TRUE;
  else if (g_str_equal (name, "extLst"))
    nonet_part_skip (part);
  else
    start_string (part, name);
}

/* Returns: (nullable): NULL for a shared string that there is not. */
static const char *
show_cell (Xlsx *self)
{
  GString *text = self->text;
  guint64 index;

  if (text->len == 0)
    return self->has_formula && !g_str_equal (self->type, "str") ? NONET_SHEET_NO_RESULT : "";
  if (g_str_equal (self->type, "s"))
    return g_ascii_string_to_unsigned (text->str, 10, 0, G_MAXINT, &index, NULL) &&
                   index < self->strings->len
               ? self->strings->pdata[index]
               : NULL;
  if (g_str_equal (self->type, "b"))
    return text->str[0] == '0' ? "FALSE" : "TRUE";
  if (self->type[0] == '\0' || g_str_equal (self->type, "n"))
    nonet_workbook_show_number (text);
  return unescape (text);
}

static NonetSheet *
get_last_sheet (Xlsx *self)
{
  return &g_array_index (self->workbook->sheets, NonetSheet, self->workbook->sheets->len - 1);
}

static void
end_in_sheet (NonetPart *part, const char *name)
{
  Xlsx *self = part->data;

  part->text = NULL;
  if (!g_str_equal (name, "c"))
    return;

  const char *text = show_cell (self);

  if (text == NULL)
    nonet_workbook_refuse_damaged (&part->error);
  else if (nonet_workbook_add_cell (self->workbook, self->row, self->column, text, &part->error) &&
           self->has_formula)
    {
      if (g_str_equal (text, "0"))
        g_array_append_vals (self->zero_results, &(guint){ get_last_sheet (self)->cells->len - 1 },
                             1);
      else
        self->has_results = TRUE;
    }
}

static gboolean
read_sheet (Xlsx *self, const char *path, GError **error)
{
  self->row = -1;
  self->has_results = FALSE;
  g_array_set_size (self->zero_results, 0);
  if (!parse_linked (self, path, (NonetPart){ start_in_sheet, end_in_sheet }, error))
    return FALSE;

  for (guint i = 0; i < self->zero_results->len && self->is_uncalculated && !self->has_results; i++)
    {
      NonetSheetCell *cell =
          nonet_sheet_begin (get_last_sheet (self)) + g_array_index (self->zero_results, guint, i);

      cell->text = NONET_SHEET_NO_RESULT;
      cell->value = NONET_WRITTEN_BAD;
    }
  return TRUE;
}

/* ---- The workbook ---- */

static void
start_link (NonetPart *part, const char *name)
{
  Xlsx *self = part->data;
  g_autofree char *target = g_ascii_strdown (nonet_part_get (part, "Target"), -1);
  g_autofree char *path = g_canonicalize_filename (target, "/xl");

  if (g_str_has_suffix (nonet_part_get (part, "Type"), "/sharedStrings"))
    parse_linked (self, path + 1, (NonetPart){ start_string, end_shared_string }, &part->error);
  else
    g_hash_table_insert (
        self->paths, g_strdup (nonet_part_get (part, "Id")),
        g_strdup (g_str_has_suffix (nonet_part_get (part, "Type"), "/worksheet") ? path + 1 : ""));
}

static void
start_setting (NonetPart *part, const char *name)
{
  if (g_str_equal (name, "calcPr"))
    ((Xlsx *) part->data)->is_uncalculated =
        nonet_char_is_one_of (nonet_part_get (part, "fullCalcOnLoad")[0], "1t");
}

static void
start_sheet (NonetPart *part, const char *name)
{
  Xlsx *self = part->data;

  if (!g_str_equal (name, "sheet"))
    return;

  const char *path = g_hash_table_lookup (self->paths, nonet_part_get (part, "id"));

  nonet_workbook_start_sheet (self->workbook, nonet_part_get (part, "name"));
  if (path == NULL)
    nonet_workbook_refuse_damaged (&part->error);
  else if (path[0] != '\0')
    read_sheet (self, path, &part->error);
}

static gboolean
read_xlsx (NonetWorkbook *workbook, GBytes *main_part, GError **error)
{
  g_autoptr (GHashTable) paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GPtrArray) strings = g_ptr_array_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GArray) zero_results = g_array_new (FALSE, FALSE, sizeof (guint));
  Xlsx self = { workbook, paths, strings, .text = text, .zero_results = zero_results };
  NonetPart settings = { start_setting, .data = &self };
  NonetPart sheets = { start_sheet, .data = &self };

  return parse_linked (&self, "xl/_rels/workbook.xml.rels", (NonetPart){ start_link }, error) &&
         nonet_part_parse (&settings, main_part, workbook->cancellable, error) &&
         nonet_part_parse (&sheets, main_part, workbook->cancellable, error);
}

const NonetWorkbookKind nonet_workbook_xlsx = { NONET_FORMAT_XLSX, "xl/workbook.xml", read_xlsx };
