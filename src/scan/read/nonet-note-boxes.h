/* Where the single digits of printed notes stand in a cell. */

#pragma once

#include "nonet-close-up.h"

/* Returns: how many @boxes there are, or -1 if the ink does not fall apart into small digits. */
int nonet_find_note_boxes (const NonetCellImage *cell, NonetBox boxes[NONET_SIZE]);

/* Its outermost pixels are never set. */
typedef guint8 NonetMask[NONET_DETAIL_SIDE][NONET_DETAIL_SIDE];

/* Rubs out the blot that holds a pixel. Returns: its bounds. */
NonetBox nonet_take_blot (NonetMask mask, int x, int y);
