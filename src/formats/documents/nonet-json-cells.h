/* Grids whose cells are objects, such as {"value": 5, "given": true}: in reading order, in rows, or
 * each with its own row and column. */

#pragma once

#include "nonet-json-node.h"

/* Whether @node is an object that stands for one cell. */
gboolean nonet_json_is_cell (JsonNode *node);

/* Whether @node is meant as one grid of such cells, be it a good one or not. */
gboolean nonet_json_has_cells (JsonNode *node);

gboolean nonet_json_read_cells (JsonNode *node, NonetJsonPuzzle *out);
