/* Which of the grids that were read on a picture are worth giving, and in what order. */

#pragma once

#include "nonet-scan-result.h"

/* @scans (element-type NonetScan) has the one that is likeliest to be meant first, and that stays
 * if no other does. If they @are_puzzles, only one that the edge cuts off can go.
 * @has_unread: (out) (optional): whether a whole grid with something in it was left out.
 * Returns: (transfer full) (element-type NonetScan): those that stay, in reading order. */
GPtrArray *nonet_arrange_scans (const GPtrArray *scans, gboolean are_puzzles, gboolean *has_unread);
