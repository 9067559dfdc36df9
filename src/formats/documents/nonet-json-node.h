/* What the JSON formats have in common. Each is a row of the table in nonet-json-document.c.
 * A node may be of any type, or NULL: what it does not have is NULL or 0. */

#pragma once

#include "nonet-fault.h"

#include <json-glib/json-glib.h>

typedef struct
{
  gboolean (*recognises) (JsonNode *node);
  gboolean (*read) (JsonNode *node, NonetPuzzle *puzzle, GError **error);
  NonetFormatId format;
} NonetJsonDialect;

JsonNode *nonet_node_member (JsonNode *node, const char *name);
JsonNode *nonet_node_element (JsonNode *node, int index);
int nonet_node_length (JsonNode *node);
const char *nonet_node_string (JsonNode *node);
gboolean nonet_node_is_boolean (JsonNode *node, gboolean value);

/* A run of cells is a list or a string. A blank is read as 0. */
int nonet_node_count_cells (JsonNode *run);
gboolean nonet_node_read_digit (JsonNode *node, guint8 *digit, GError **error);
gboolean nonet_node_read_run (JsonNode *run, guint8 *cells, GError **error);
gboolean nonet_node_read_notes (JsonNode *run, NonetPuzzle *puzzle, int cell, GError **error);

/* A grid is one run, or nine. That of the entries may repeat the clues, or be missing. */
gboolean nonet_node_read_grid (JsonNode *node, NonetGrid *grid, GError **error);
gboolean nonet_node_read_entries (JsonNode *node, NonetPuzzle *puzzle, GError **error);

/* Refuses the kinds of sudoku that only a member tells from a classic one. */
gboolean nonet_node_check_classic (JsonNode *object, GError **error);

/* Appends nine lists of nine, a line each. */
void nonet_encode_json_rows (GString *text, const NonetGrid *grid, const char *indent);
