#include "nonet-json-node.h"

#include "nonet-encoder.h"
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

gboolean
nonet_node_read_digit (JsonNode *node, guint8 *digit, GError **error)
{
  const char *text = nonet_node_string (node);
  double number =
      holds (node, G_TYPE_INT64) || holds (node, G_TYPE_DOUBLE) ? json_node_get_double (node) : -1;
  int written = text != NULL ? nonet_written_cell_parse_digit (nonet_span (text)) : -1;

  if (node == NULL || JSON_NODE_HOLDS_NULL (node))
    *digit = 0;
  else if (number >= 0 && number <= NONET_SIZE && number == (int) number)
    *digit = (guint8) number;
  else if (written >= 0)
    *digit = written;
  else
    {
      g_autofree char *spelling = json_to_string (node, FALSE);

      return nonet_fault_digit (error, text != NULL ? text : spelling, -1);
    }
  return TRUE;
}

int
nonet_node_count_cells (JsonNode *run)
{
  return nonet_node_string (run) != NULL ? (int) strlen (nonet_node_string (run))
                                         : nonet_node_length (run);
}

gboolean
nonet_node_read_run (JsonNode *run, guint8 *cells, GError **error)
{
  const char *text = nonet_node_string (run);

  for (int i = 0; i < nonet_node_count_cells (run); i++)
    {
      if (text == NULL && !nonet_node_read_digit (nonet_node_element (run, i), &cells[i], error))
        return FALSE;
      if (text != NULL && !nonet_char_is_cell (text[i]) && text[i] != ' ')
        return nonet_fault_character (error, text + i);
      if (text != NULL)
        cells[i] = nonet_char_is_digit (text[i]) ? text[i] - '0' : 0;
    }
  return TRUE;
}

gboolean
nonet_node_read_grid (JsonNode *node, NonetGrid *grid, GError **error)
{
  int length = nonet_node_count_cells (node);
  int row_length = nonet_node_count_cells (nonet_node_element (node, 0));

  if (row_length <= 1)
    return length == NONET_N_CELLS ? nonet_node_read_run (node, grid->cells, error)
                                   : nonet_fault_cell_count (error, length);
  if (length != NONET_SIZE)
    return length == row_length ? nonet_fault_grid_size (error, length)
                                : nonet_fault_row_count (error, length);

  for (int row = 0; row < NONET_SIZE; row++)
    {
      JsonNode *run = nonet_node_element (node, row);

      if (nonet_node_count_cells (run) != NONET_SIZE)
        return nonet_fault_row_length (error, nonet_node_count_cells (run));
      if (!nonet_node_read_run (run, grid->cells + row * NONET_SIZE, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
nonet_node_read_entries (JsonNode *node, NonetPuzzle *puzzle, GError **error)
{
  NonetGrid state = { 0 };

  if (nonet_node_count_cells (node) > 0 && !nonet_node_read_grid (node, &state, error))
    return FALSE;
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    nonet_puzzle_set_entry (puzzle, cell, state.cells[cell]);
  return TRUE;
}

gboolean
nonet_node_read_notes (JsonNode *run, NonetPuzzle *puzzle, int cell, GError **error)
{
  guint8 digits[NONET_SIZE] = { 0 };
  NonetDigits notes = 0;

  if (nonet_node_count_cells (run) > NONET_SIZE)
    return nonet_fault (error, _ ("A cell has more than nine notes"));
  if (!nonet_node_read_run (run, digits, error))
    return FALSE;
  for (int i = 0; i < NONET_SIZE; i++)
    notes |= digits[i] != 0 ? nonet_digit_bit (digits[i]) : 0;
  nonet_puzzle_set_notes (puzzle, cell, notes);
  return TRUE;
}

gboolean
nonet_node_check_classic (JsonNode *object, GError **error)
{
  static const char *const variants[] = {
    "killer", "jigsaw", "diagonal", "xsudoku", "samurai", NULL
  };
  static const char *const type_keys[] = { "type", "variant" };

  if (nonet_node_length (nonet_node_member (object, "cages")) > 0)
    return nonet_fault_variant (error, "killer");
  if (nonet_node_length (nonet_node_member (object, "zones")) > 0)
    return nonet_fault_variant (error, "jigsaw");
  if (nonet_node_is_boolean (nonet_node_member (object, "diagonals"), TRUE))
    return nonet_fault_variant (error, "diagonal");
  if (nonet_node_is_boolean (nonet_node_member (object, "boxes"), FALSE))
    return nonet_fault_variant (error, "");

  for (gsize i = 0; i < G_N_ELEMENTS (type_keys); i++)
    {
      const char *type = nonet_node_string (nonet_node_member (object, type_keys[i]));

      if (type != NULL && nonet_text_mentions (type, variants))
        return nonet_fault_variant (error, type);
    }
  return TRUE;
}

void
nonet_encode_json_rows (GString *text, const NonetGrid *grid, const char *indent)
{
  g_autoptr (GString) pattern = g_string_new ("[\n");

  for (int row = 1; row <= NONET_SIZE; row++)
    g_string_append_printf (pattern, "%s  [#, #, #, #, #, #, #, #, #]%s\n", indent,
                            row < NONET_SIZE ? "," : "");
  g_string_append_printf (pattern, "%s]", indent);
  nonet_encode_pattern (text, pattern->str, grid, '0');
}
