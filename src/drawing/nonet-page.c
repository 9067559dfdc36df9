#include "nonet-page.h"

#include "nonet-figure.h"

#include <glib/gi18n-lib.h>

/* In the figure's units. */
#define GAP 100.0
#define TRIMMED_MARGIN 50.0

/* As shares of the paper's shorter side. On A4 the margin is 18 mm and the number 10 points. */
#define MARGIN 0.085
#define PAGE_NUMBER_SIZE 0.017

/* The places for figures on a page, filled in reading order. */
typedef struct
{
  int columns, rows;
  double caption; /* The room above each grid: none if no puzzle has a caption. */
} Places;

static int
get_per_page (gsize n_items, const NonetPrintOptions *options)
{
  int per_page = (int) CLAMP (n_items, 1, NONET_PRINT_MAX_PER_PAGE);

  if (nonet_print_per_page_is_valid (options->per_page))
    return options->per_page;
  return nonet_print_per_page_is_valid (per_page) ? per_page : per_page + 1;
}

gsize
nonet_page_count (gsize n_items, const NonetPrintOptions *options)
{
  gsize per_page = get_per_page (n_items, options);

  return (n_items + per_page - 1) / per_page;
}

static gboolean
has_title (const NonetPrintItem *item)
{
  return item->title != NULL && *item->title != '\0';
}

static Places
arrange (NonetPrintout printout, int n_places, int columns)
{
  gboolean captioned =
      printout.n_items > 1 || (printout.n_items == 1 && has_title (printout.items));

  return (Places){
    .columns = columns,
    .rows = (n_places + columns - 1) / columns,
    .caption = captioned ? NONET_FIGURE_CAPTION : 0,
  };
}

static double
get_width (const Places *places)
{
  return places->columns * (NONET_FIGURE_GRID + GAP) - GAP;
}

static double
get_height (const Places *places)
{
  return places->rows * (places->caption + NONET_FIGURE_GRID + GAP) - GAP;
}

static void
draw_figure (NonetPen *pen, const NonetPrintItem *item, gsize number, gboolean clues_only)
{
  NonetPuzzle puzzle = item->puzzle;

  if (has_title (item))
    nonet_pen_draw_caption (pen, item->title);
  else if (number > 0)
    {
      /* Translators: the caption of a printed puzzle that has no title, with its number. */
      g_autofree char *caption = g_strdup_printf (_ ("Puzzle %u"), (guint) number);

      nonet_pen_draw_caption (pen, caption);
    }

  if (clues_only)
    nonet_puzzle_clear_progress (&puzzle);
  nonet_pen_draw_grid (pen, &puzzle);
}

/* Fills the places from item @first on. The origin is their top left corner. */
static void
draw_figures (cairo_t *cr, const Places *places, NonetPrintout printout, gsize first)
{
  g_autoptr (NonetPen) pen = nonet_pen_new (cr);

  for (int i = 0; i < places->columns * places->rows && first + i < printout.n_items; i++)
    {
      int row = i / places->columns, column = i % places->columns;

      cairo_save (cr);
      cairo_translate (cr, column * (NONET_FIGURE_GRID + GAP),
                       row * (places->caption + NONET_FIGURE_GRID + GAP) + places->caption);
      draw_figure (pen, &printout.items[first + i], printout.n_items > 1 ? first + i + 1 : 0,
                   printout.options->clues_only);
      cairo_restore (cr);
    }
}

static void
draw_page_number (cairo_t *cr, double width, double height, gsize page)
{
  g_autoptr (NonetPen) pen = nonet_pen_new (cr);
  double unit = MIN (width, height) / 1000; /* Type is shaped at one size, whatever the paper's. */

  cairo_save (cr);
  cairo_translate (cr, width / 2, height - 0.55 * MARGIN * MIN (width, height));
  cairo_scale (cr, unit, unit);
  nonet_pen_draw_page_number (pen, page + 1, PAGE_NUMBER_SIZE * 1000);
  cairo_restore (cr);
}

void
nonet_page_draw (cairo_t *cr, double width, double height, NonetPrintout printout, gsize page)
{
  int per_page = get_per_page (printout.n_items, printout.options);
  int across = per_page > 2 ? 2 : 1;
  Places places = arrange (printout, per_page, width > height ? per_page / across : across);
  double margins = 2 * MARGIN * MIN (width, height);
  double scale =
      MIN ((width - margins) / get_width (&places), (height - margins) / get_height (&places));

  g_return_if_fail (page < nonet_page_count (printout.n_items, printout.options));

  /* A block in the very middle seems to sag, so it gets less of the spare room above it. */
  cairo_save (cr);
  cairo_translate (cr, (width - scale * get_width (&places)) / 2,
                   margins / 2 + 0.35 * (height - margins - scale * get_height (&places)));
  cairo_scale (cr, scale, scale);
  draw_figures (cr, &places, printout, page * per_page);
  cairo_restore (cr);

  if (nonet_page_count (printout.n_items, printout.options) > 1)
    draw_page_number (cr, width, height, page);
}

static Places
arrange_trimmed (NonetPrintout printout)
{
  int n_places =
      (int) CLAMP (printout.n_items, 1, (gsize) get_per_page (printout.n_items, printout.options));

  return arrange (printout, n_places, MIN (n_places, 2));
}

void
nonet_page_measure_trimmed (NonetPrintout printout, int *width, int *height)
{
  Places places = arrange_trimmed (printout);

  *width = (int) (get_width (&places) + 2 * TRIMMED_MARGIN);
  *height = (int) (get_height (&places) + 2 * TRIMMED_MARGIN);
}

void
nonet_page_draw_trimmed (cairo_t *cr, NonetPrintout printout)
{
  Places places = arrange_trimmed (printout);

  cairo_save (cr);
  cairo_translate (cr, TRIMMED_MARGIN, TRIMMED_MARGIN);
  draw_figures (cr, &places, printout, 0);
  cairo_restore (cr);
}
