/* The painter for paper: a puzzle and its caption, at a fixed size that the page then scales.
 *
 * Every measure is an even number of units, so at one pixel a unit all lines are sharp. */

#pragma once

#include "nonet-print-options.h"

#include <cairo.h>

#define NONET_FIGURE_GRID 900      /* The side of the grid. */
#define NONET_FIGURE_CAPTION 80.0  /* The room that a caption takes above it. */
#define NONET_FIGURE_HEADING 130.0 /* The room that a heading takes, with the gap below it. */

/* Holds the shaped digits, which all the figures on a page share. */
typedef struct NonetPen NonetPen;

/* Returns: (transfer full): a pen that borrows @cr. */
NonetPen *nonet_pen_new (cairo_t *cr);
void nonet_pen_free (NonetPen *pen);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetPen, nonet_pen_free)

/* Text is plain and may be any bytes. For these three, the origin is the grid's top left corner. */
void nonet_pen_draw_grid (NonetPen *pen, const NonetPuzzle *puzzle);

/* Draws the solution of @item with its clues shaded, or says why there is none to draw. */
void nonet_pen_draw_answer (NonetPen *pen, const NonetPrintItem *item);

/* @aside stands on the right, in lighter type. Either text may be NULL. @scale enlarges the type
 * and the room that it takes. */
void nonet_pen_draw_caption (NonetPen *pen, const char *text, const char *aside, double scale);

/* The same over a rule of @width, from the origin down. @text shrinks and wraps to fit. */
void nonet_pen_draw_heading (NonetPen *pen, const char *text, const char *aside, double width);

/* Centres a page number on the origin, in type of @size. */
void nonet_pen_draw_page_number (NonetPen *pen, gsize number, float size);
