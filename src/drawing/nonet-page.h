/* The one routine that draws a page, for printers and exported files alike. Any thread. */

#pragma once

#include "nonet-print-options.h"

#include <cairo.h>

/* All that is to be printed. It borrows both. */
typedef struct
{
  const NonetPrintItem *items;
  gsize n_items;
  const NonetPrintOptions *options;
} NonetPrintout;

/* Answer pages count too. */
gsize nonet_page_count (gsize n_items, const NonetPrintOptions *options);

/* Draws page @page (from 0) on paper of @width by @height, in any unit, upright or on its side.
 * The page keeps its own margins, so a GtkPrintOperation sets use-full-page. The paper in the
 * options is not consulted, and the background is left as it is. */
void nonet_page_draw (cairo_t *cr, double width, double height, NonetPrintout printout, gsize page);

/* For a picture with no paper round it: gives the size, in pixels, that just holds the first page's
 * puzzles, and draws them at that size. */
void nonet_page_measure_trimmed (NonetPrintout printout, int *width, int *height);
void nonet_page_draw_trimmed (cairo_t *cr, NonetPrintout printout);
