/* Cutting a straightened grid into cells, freed of the light, the paper and the ink's colour. */

#pragma once

#include "nonet-grid.h"
#include "nonet-patch.h"

typedef struct
{
  /* Paper is 0 and ink about 1, whichever of them is the darker on the picture. */
  float pixels[NONET_CELL_SIDE][NONET_CELL_SIDE];
  /* Of the strongest marks near the middle: the share of the paper's light that they take, and
   * the same in red, green and blue. On a dark ground, the share of its darkness. */
  float contrast;
  float ink[3];
  guint8 paper[3];      /* its colour, inverted if the ink is the lighter */
  float stroke_width;   /* in pixels */
  gboolean is_reversed; /* light on dark where the rest are dark on light, or the other way */
  gboolean is_bare;     /* so plainly empty that there is nothing to read */
} NonetCellImage;

typedef struct
{
  NonetCellImage items[NONET_N_CELLS];
  gboolean is_screenshot; /* or any other picture whose paper is perfectly even */
} NonetCellImages;

/* @straightened has 2 * NONET_CELL_SIDE pixels to a cell.
 * Returns: (transfer full): the cells, to be freed with g_free(). */
NonetCellImages *nonet_cell_images_cut (GdkPixbuf *straightened);

/* Turns the cell's pixels a quarter clockwise. */
void nonet_cell_image_turn (NonetCellImage *cell);
