/* The coloured patches that Nonet prints behind single notes. */

#pragma once

#include "nonet-close-up.h"
#include "nonet-point.h"

typedef struct
{
  int cell;
  int colour;
  NonetBox box; /* in pixels of the cell's detail */
} NonetNotePatch;

/* Adds to @patches (element-type NonetNotePatch).
 * Returns: (transfer full): @straightened without them; itself, if it has none. */
GdkPixbuf *nonet_lift_note_colours (GdkPixbuf *straightened, GArray *patches);

/* Returns: the colour of the patch at @point of @cell, or 0. */
int nonet_find_note_colour (const GArray *patches, int cell, NonetPoint point);
