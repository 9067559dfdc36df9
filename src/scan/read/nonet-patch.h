/* The pixels of one cell, still in the picture's own colours. */

#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#define NONET_CELL_SIDE 32

/* A digit is looked for inside this margin. */
#define NONET_INK_MARGIN 6

typedef struct
{
  guint8 colours[NONET_CELL_SIDE][NONET_CELL_SIDE][3];
  guint8 greys[NONET_CELL_SIDE][NONET_CELL_SIDE];
  int paper; /* the usual grey */
  int darkest;
  int lightest;
} NonetPatch;

/* @straightened has 2 * NONET_CELL_SIDE pixels to a cell. */
void nonet_patch_cut (GdkPixbuf *straightened, int cell, NonetPatch *patch);

void nonet_patch_invert (NonetPatch *patch);

/* Evens out the light if the edge of a shadow crosses the cell. The ink must be dark. */
void nonet_patch_lift_shadow (NonetPatch *patch);

/* Whether the paper is free of grain and of shading. */
gboolean nonet_patch_is_flat (const NonetPatch *patch);
