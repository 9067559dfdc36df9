/* Cells that something lies over, such as the thumb that holds the page. */

#pragma once

#include "nonet-cell-set.h"
#include "nonet-patch.h"

/* @straightened has NONET_DETAIL_SIDE pixels to a cell. */
NonetCells nonet_find_covered_cells (GdkPixbuf *straightened);
