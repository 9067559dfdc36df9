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

/* One thread at a time: it holds its own working memory. */
typedef struct NonetNetwork NonetNetwork;

NonetNetwork *nonet_network_new (void);
void nonet_network_free (NonetNetwork *self);

NonetCellReading nonet_network_read (NonetNetwork *self, const NonetCellImage *cell);

/* Returns: the likeliest digit, or 0 for a blank. */
int nonet_cell_reading_get_digit (const NonetCellReading *reading);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetNetwork, nonet_network_free)
