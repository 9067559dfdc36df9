/* The small convolutional network that reads one cell. tools/training trains it. */

#pragma once

#include "nonet-cell-images.h"
#include "nonet-point.h"

/* A cell holds nothing (0), one digit of any size (1 to 9), or several pencil marks. */
#define NONET_CONTENT_MARKS (NONET_SIZE + 1)
#define NONET_N_CONTENTS (NONET_SIZE + 2)

/* In log odds. */
#define NONET_PLAINLY_WRITTEN 3

/* What the network makes of a cell. */
typedef struct
{
  float chances[NONET_N_CONTENTS]; /* they add up to 1 */
  float upright;                   /* log odds that a digit is the right way up */
  float handwritten;               /* log odds that the digit or the marks are handwritten */
  float corrected;                 /* log odds that something is crossed out or written over */
  float mark;                      /* log odds that a digit is only a pencil mark */
  float height;                    /* of the digit, as a share of the cell's */
  NonetPoint middle;               /* of the digit, likewise, from the top left */
} NonetCellReading;

/* Any thread. The first call loads the model. */
NonetCellReading nonet_network_read (const NonetGlyph *glyph);

/* Returns: the likeliest digit, or 0 for none. */
int nonet_cell_reading_get_digit (const NonetCellReading *reading);

/* Returns: the chance of @digit, or for 0 that of a blank or pencil marks. */
float nonet_cell_reading_get_chance (const NonetCellReading *reading, int digit);

/* Whether it is a digit in type, with a chance of @least or more. */
gboolean nonet_cell_reading_is_type (const NonetCellReading *reading, float least);
