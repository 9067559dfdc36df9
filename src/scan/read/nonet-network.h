/* The small convolutional network that reads one cell. tools/digit-model trains it. */

#pragma once

#include "nonet-cell-images.h"

/* What the network makes of a cell. */
typedef struct
{
  float chances[NONET_SIZE + 1]; /* of a blank, then of each digit; they add up to 1 */
  float upright;                 /* log odds that a digit is the right way up */
  float handwritten;             /* log odds that it is handwritten */
  float height;                  /* of the digit, as a share of the cell's */
} NonetCellReading;

/* Any thread. The first call loads the model. */
NonetCellReading nonet_network_read (const NonetCellImage *cell);

/* Returns: the likeliest digit, or 0 for a blank. */
int nonet_cell_reading_get_digit (const NonetCellReading *reading);
