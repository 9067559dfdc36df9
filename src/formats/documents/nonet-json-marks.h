/* Reads what nonet-json-progress.h writes beyond clues, entries and notes. */

#pragma once

#include "nonet-json-node.h"

/* @prefix starts the name of each member. Any of them may be missing, or null. */
gboolean nonet_json_read_marks (JsonNode *object, const char *prefix, NonetJsonPuzzle *out);

/* Whether that reads the member called @name. */
gboolean nonet_json_names_marks (const char *name, const char *prefix);
