#include "nonet-json-node.h"

#include "nonet-text.h"
#include "nonet-written-cell.h"

#include <glib/gi18n-lib.h>

JsonNode *
nonet_node_member (JsonNode *node, const char *name)
{
  return node != NULL && JSON_NODE_HOLDS_OBJECT (node)
             ? json_object_get_member (json_node_get_object (node), name)
             : NULL;
}

int
nonet_node_length (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_ARRAY (node)
             ? (int) json_array_get_length (json_node_get_array (node))
             : 0;
}

JsonNode *
nonet_node_element (JsonNode *node, int index)
{
  return index < nonet_node_length (node)
             ? json_array_get_element (json_node_get_array (node), index)
             : NULL;
}

static gboolean
holds (JsonNode *node, GType type)
{
  return node != NULL && JSON_NODE_HOLDS_VALUE (node) && json_node_get_value_type (node) == type;
}

const char *
nonet_node_string (JsonNode *node)
{
  return holds (node, G_TYPE_STRING) ? json_node_get_string (node) : NULL;
}

gboolean
nonet_node_is_boolean (JsonNode *node, gboolean value)
{
  return holds (node, G_TYPE_BOOLEAN) && json_node_get_boolean (node) == value;
}

double
nonet_node_number (JsonNode *node)
{
  return holds (node, G_TYPE_INT64) || holds (node, G_TYPE_DOUBLE) ? json_node_get_double (node)
                                                                   : -1;
}

/* json-glib turns a whole number that overflows into -1. */
gboolean
nonet_node_is_too_large (JsonNode *node)
{
  return nonet_node_number (node) > 1e18 ||
         (holds (node, G_TYPE_INT64) && json_node_get_int (node) == -1);
}

gboolean
nonet_node_is_set (JsonNode *node)
{
  return nonet_node_is_boolean (node, TRUE) || nonet_node_number (node) > 0 ||
         nonet_node_count_cells (node) > 0 ||
         (node != NULL && JSON_NODE_HOLDS_OBJECT (node) &&
          json_object_get_size (json_node_get_object (node)) > 0);
}

GList *
nonet_node_list_names (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_OBJECT (node)
             ? json_object_get_members (json_node_get_object (node))
             : NULL;
}

int
nonet_node_digit (JsonNode *node)
{
  double number = nonet_node_number (node);

  if (node == NULL || JSON_NODE_HOLDS_NULL (node))
    return 0;
  if (nonet_node_string (node) != NULL)
    return nonet_written_cell_parse_digit (nonet_span (nonet_node_string (node)));
  return number >= 0 && number <= NONET_SIZE && number == (int) number ? (int) number : -1;
}

gboolean
nonet_node_read_digit (JsonNode *node, guint8 *digit, NonetJsonPuzzle *out)
{
  int value = nonet_node_digit (node);

  if (value >= 0)
    {
      *digit = value;
      return TRUE;
    }

  g_autofree char *spelling = json_to_string (node, FALSE);

  out->culprit = node;
  return nonet_fault_digit (
      &out->error, nonet_node_string (node) != NULL ? nonet_node_string (node) : spelling, -1);
}

/* Returns: what parts the cells of a row such as "5,3,,,7,,,," or "5 3 0 0 7 0 0 0 0", or NULL. */
static const char *
find_separator (const char *text)
{
  gsize length = strlen (text);

  if (length < 4 * NONET_SIZE && nonet_text_count (text, ",") >= NONET_SIZE - 2)
    return ",";
  return length == 2 * NONET_SIZE - 1 && nonet_text_count (text, " ") == NONET_SIZE - 1 ? " "
                                                                                        : NULL;
}

int
nonet_node_count_cells (JsonNode *run)
{
  const char *text = nonet_node_string (run);

  if (text == NULL)
    return nonet_node_length (run);
  return find_separator (text) != NULL ? nonet_text_count (text, find_separator (text)) + 1
                                       : (int) strlen (text);
}

static gboolean
read_fields (const char *text, guint8 *cells, GError **error)
{
  g_auto (GStrv) fields = g_strsplit (text, find_separator (text), -1);

  for (int i = 0; fields[i] != NULL; i++)
    {
      int digit = nonet_written_cell_parse_digit (nonet_span (fields[i]));

      if (digit < 0)
        return nonet_fault_digit (error, fields[i], -1);
      cells[i] = digit;
    }
  return TRUE;
}

static gboolean
read_characters (const char *text, guint8 *cells, GError **error)
{
  for (; *text != '\0'; text++)
    {
      if (!nonet_char_is_cell (*text) && *text != ' ')
        return nonet_fault_character (error, text);
      *cells++ = nonet_char_is_digit (*text) ? *text - '0' : 0;
    }
  return TRUE;
}

static gboolean
read_run (JsonNode *run, guint8 *cells, NonetJsonPuzzle *out)
{
  const char *text = nonet_node_string (run);

  out->culprit = run;
  if (text != NULL)
    return find_separator (text) != NULL ? read_fields (text, cells, &out->error)
                                         : read_characters (text, cells, &out->error);
  for (int i = 0; i < nonet_node_length (run); i++)
    if (!nonet_node_read_digit (nonet_node_element (run, i), &cells[i], out))
      return FALSE;
  return TRUE;
}

/* Spaces are blanks, unless there are too many cells with them. */
static gboolean
read_string (const char *text, NonetGrid *grid, GError **error)
{
  g_autofree char *cells = g_strdup (text);
  int n_cells = 0;

  if (nonet_span_is_rounded_puzzle (nonet_span (text)))
    return nonet_fault_digit (error, text, -1);
  if (strlen (text) == NONET_N_CELLS)
    return read_characters (text, grid->cells, error);
  for (const char *c = text; *c != '\0'; c++)
    if (!nonet_char_is_one_of (*c, NONET_GROUP_SEPARATORS "\r\n"))
      cells[n_cells++] = *c;
  cells[n_cells] = '\0';
  if (n_cells != NONET_N_CELLS)
    return nonet_fault_cell_count (error, strlen (text) < NONET_N_CELLS + 3 ? (int) strlen (text)
                                                                            : n_cells);
  return read_characters (cells, grid->cells, error);
}

gboolean
nonet_node_check_rows (JsonNode *rows, NonetJsonPuzzle *out)
{
  int n_rows = nonet_node_length (rows);

  if (n_rows != NONET_SIZE)
    return n_rows == nonet_node_count_cells (nonet_node_element (rows, 0))
               ? nonet_fault_grid_size (&out->error, n_rows)
               : nonet_fault_row_count (&out->error, n_rows);
  for (int row = 0; row < NONET_SIZE; row++)
    {
      out->culprit = nonet_node_element (rows, row);
      if (nonet_node_count_cells (out->culprit) != NONET_SIZE)
        return nonet_fault_row_length (&out->error, nonet_node_count_cells (out->culprit));
    }
  return TRUE;
}

gboolean
nonet_node_read_grid (JsonNode *node, NonetGrid *grid, NonetJsonPuzzle *out)
{
  int length = nonet_node_length (node);

  out->culprit = node;
  if (nonet_node_string (node) != NULL)
    return read_string (nonet_node_string (node), grid, &out->error);
  if (nonet_node_is_too_large (node))
    return nonet_fault (&out->error,
                        _ ("The puzzle is a number, which loses its digits: put it in quotes"));
  if (length == NONET_N_CELLS)
    return read_run (node, grid->cells, out);
  if (nonet_node_number (nonet_node_element (node, length / 2)) > NONET_SIZE &&
      length <= NONET_SIZE + 1)
    return nonet_fault (
        &out->error,
        _ ("The rows are numbers, which lose their leading zeros: put them in quotes"));
  if (nonet_node_count_cells (nonet_node_element (node, length / 2)) <= 1)
    return nonet_fault_cell_count (&out->error, length);
  if (!nonet_node_check_rows (node, out))
    return FALSE;
  for (int row = 0; row < NONET_SIZE; row++)
    if (!read_run (nonet_node_element (node, row), grid->cells + row * NONET_SIZE, out))
      return FALSE;
  return TRUE;
}

gboolean
nonet_node_read_entries (JsonNode *node, NonetJsonPuzzle *out)
{
  NonetGrid state = { 0 };

  if (nonet_node_count_cells (node) > 0 && !nonet_node_read_grid (node, &state, out))
    return FALSE;
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    nonet_puzzle_set_entry (&out->puzzle, cell, state.cells[cell]);
  return TRUE;
}

gboolean
nonet_node_read_notes (JsonNode *run, int cell, NonetJsonPuzzle *out)
{
  guint8 digits[NONET_SIZE] = { 0 };
  NonetDigits notes = 0;

  if (nonet_node_count_cells (run) > NONET_SIZE)
    return nonet_fault (&out->error, _ ("A cell has more than nine notes"));
  /* A switch for each digit, or the digits themselves. */
  if (holds (nonet_node_element (run, NONET_SIZE - 1), G_TYPE_BOOLEAN))
    for (int i = 0; i < NONET_SIZE; i++)
      digits[i] = nonet_node_is_set (nonet_node_element (run, i)) ? i + 1 : 0;
  else if (!read_run (run, digits, out))
    return FALSE;
  for (int i = 0; i < NONET_SIZE; i++)
    notes |= digits[i] != 0 ? nonet_digit_bit (digits[i]) : 0;
  nonet_puzzle_set_notes (&out->puzzle, cell, notes);
  return TRUE;
}

static void
encode_cell (GString *text, int digit, NonetDigits notes)
{
  if (notes == 0)
    g_string_append_c (text, '0' + digit);
  for (NonetDigits rest = notes; rest != 0; rest &= rest - 1)
    g_string_append_printf (text, "%s%d", rest == notes ? "[" : ", ", nonet_digits_first (rest));
  g_string_append (text, notes != 0 ? "]" : "");
}

void
nonet_encode_json_rows (GString *text,
                        const NonetGrid *grid,
                        const NonetDigits *notes,
                        const char *indent)
{
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      if (nonet_cell_column (cell) == 0)
        g_string_append_printf (text, "%s\n%s  [", cell == 0 ? "[" : "],", indent);
      else
        g_string_append (text, ", ");
      encode_cell (text, grid->cells[cell], notes != NULL ? notes[cell] : 0);
    }
  g_string_append_printf (text, "]\n%s]", indent);
}
