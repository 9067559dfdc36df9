/* Which way up a grid is. Only its digits can tell: a file's EXIF tag is often wrong. */

#pragma once

#include "nonet-network.h"

/* Returns: how many quarter turns clockwise set the digits upright; 0 if nothing tells. */
int nonet_count_turns_to_upright (const NonetCellImages *cells);
