/* The colours that a player gives to cells and to notes, on screen and on paper alike.
 *
 * None relies on its hue. In a cell each has a pattern, and round a note each has the walls that
 * its number has in a noughts-and-crosses board of 1 to 9. */

#pragma once

#include "nonet-appearance.h"

#include <cairo.h>

typedef struct
{
  cairo_t *cr;
  gboolean is_dark; /* the ground is, and the digits are light */
} NonetCanvas;

/* Fills @bounds with a band for each of @colours, and keeps the patterns clear of the small ones
 * among @digits. */
void nonet_paint_cell_colours (const NonetCanvas *canvas,
                               NonetRect bounds,
                               NonetDigits colours,
                               const NonetCellDigit *digits,
                               int n_digits);

/* Paints the ground for a note of @colour, from 1 to 9. */
void nonet_paint_note_colour (const NonetCanvas *canvas, NonetRect box, int colour);
