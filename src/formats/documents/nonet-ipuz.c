/* ipuz, the open format for puzzles of all kinds. */

#include "nonet-encoder.h"
#include "nonet-json-node.h"

#include <glib/gi18n-lib.h>

static gboolean
has_kind (JsonNode *object, const char *kind)
{
  JsonNode *kinds = nonet_node_member (object, "kind");

  for (int i = 0; i < nonet_node_length (kinds); i++)
    if (nonet_node_string (nonet_node_element (kinds, i)) != NULL &&
        strstr (nonet_node_string (nonet_node_element (kinds, i)), kind) != NULL)
      return TRUE;
  return FALSE;
}

static gboolean
is_ipuz (JsonNode *object)
{
  return has_kind (object, "ipuz.org/");
}

/* A saved cell may also be a list of notes. */
static gboolean
read_saved (JsonNode *saved, NonetPuzzle *puzzle, GError **error)
{
  for (int row = 0; row < nonet_node_length (saved); row++)
    if (nonet_node_length (saved) != NONET_SIZE ||
        nonet_node_length (nonet_node_element (saved, row)) != NONET_SIZE)
      return nonet_node_read_entries (saved, puzzle, error);

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      JsonNode *node = nonet_node_element (nonet_node_element (saved, nonet_cell_row (cell)),
                                           nonet_cell_column (cell));
      gboolean is_list = node != NULL && JSON_NODE_HOLDS_ARRAY (node);
      guint8 digit = 0;

      if (!(is_list ? nonet_node_read_notes (node, puzzle, cell, error)
                    : nonet_node_read_digit (node, &digit, error)))
        return FALSE;
      if (digit != 0)
        nonet_puzzle_set_entry (puzzle, cell, digit);
    }
  return TRUE;
}

static gboolean
read_ipuz (JsonNode *object, NonetPuzzle *puzzle, GError **error)
{
  if (!has_kind (object, "ipuz.org/sudoku"))
    return nonet_refuse (error, NONET_FORMAT_ERROR_UNSUPPORTED,
                         _ ("A crossword or another kind of puzzle, not a sudoku"));
  return nonet_node_check_classic (object, error) &&
         nonet_node_read_grid (nonet_node_member (object, "puzzle"), &puzzle->givens, error) &&
         read_saved (nonet_node_member (object, "saved"), puzzle, error);
}

static void
write_ipuz (NonetEncoding *encoding, const NonetRecord *record)
{
  GString *text = encoding->text;

  g_string_append (text, "{\n"
                         "  \"version\": \"http://ipuz.org/v2\",\n"
                         "  \"kind\": [\"http://ipuz.org/sudoku#1\"],\n");
  if (record->title != NULL)
    {
      g_autoptr (JsonNode) node = json_node_alloc ();
      g_autofree char *quoted = json_to_string (json_node_init_string (node, record->title), FALSE);

      g_string_append_printf (text, "  \"title\": %s,\n", quoted);
    }
  nonet_encode_json_rows (g_string_append (text, "  \"boxes\": true,\n  \"puzzle\": "),
                          &record->puzzle.givens, "  ");
  if (nonet_puzzle_has_entries (&record->puzzle))
    nonet_encode_json_rows (g_string_append (text, ",\n  \"saved\": "), &record->puzzle.entries,
                            "  ");
  g_string_append (text, "\n}\n");
}

const NonetJsonDialect nonet_json_ipuz = { is_ipuz, read_ipuz, NONET_FORMAT_IPUZ };
const NonetEncoder nonet_encoder_ipuz = { write_ipuz, .looks_ahead = TRUE, .is_document = TRUE };
