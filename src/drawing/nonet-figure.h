/* The painter for paper: a puzzle and its caption, at a fixed size that the page then scales.
 *
 * Every measure is an even number of units, so at one pixel a unit all lines are sharp. */

#pragma once

#include "nonet-puzzle.h"

#include <cairo.h>

#define NONET_FIGURE_GRID 900     /* The side of the grid. */
#define NONET_FIGURE_CAPTION 80.0 /* The room that a caption takes above it. */

/* Holds the shaped digits, which all the figures on a page share. */
typedef struct NonetPen NonetPen;

/* Returns: (transfer full): a pen that borrows @cr. */
NonetPen *nonet_pen_new (cairo_t *cr);
void nonet_pen_free (NonetPen *pen);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetPen, nonet_pen_free)

/* For these two, the origin is the grid's top left corner. @text is plain and may be any bytes. */
void nonet_pen_draw_grid (NonetPen *pen, const NonetPuzzle *puzzle);
void nonet_pen_draw_caption (NonetPen *pen, const char *text);

/* Centres a page number on the origin, in type of @size. */
void nonet_pen_draw_page_number (NonetPen *pen, gsize number, float size);
