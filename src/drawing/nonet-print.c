#include "nonet-print.h"

#include "nonet-page.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n-lib.h>

/* An SVG has the PNG's measures at this many points a pixel: a grid is about 13 cm wide. */
#define SVG_SCALE 0.4

typedef struct
{
  NonetPrintout printout;
  GCancellable *cancellable;
  GString *file;
} Job;

static cairo_status_t
append (void *file, const unsigned char *data, unsigned int length)
{
  g_string_append_len (file, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* Writes out what the surface still holds, and frees both. Returns: the first thing that failed. */
static cairo_status_t
finish (cairo_t *cr, cairo_surface_t *surface)
{
  cairo_status_t status = cairo_status (cr);

  cairo_destroy (cr);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  return status;
}

static cairo_status_t
write_pdf (const Job *job)
{
  gsize n_pages = nonet_page_count (job->printout.n_items, job->printout.options);
  cairo_surface_t *surface;
  double width, height;
  cairo_t *cr;

  nonet_paper_get_size (job->printout.options->paper, &width, &height);
  surface = cairo_pdf_surface_create_for_stream (append, job->file, width, height);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Nonet " NONET_VERSION);
  if (job->printout.options->heading[0] != '\0')
    cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE,
                                    job->printout.options->heading);
  cr = cairo_create (surface);
  for (gsize page = 0; page < n_pages && !g_cancellable_is_cancelled (job->cancellable); page++)
    {
      nonet_page_draw (cr, width, height, job->printout, page);
      cairo_show_page (cr);
    }
  return finish (cr, surface);
}

/* Pictures bring their own white, to stay legible in a dark viewer. */
static cairo_t *
draw_picture (const Job *job, cairo_surface_t *surface, double scale)
{
  cairo_t *cr = cairo_create (surface);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  nonet_page_draw_trimmed (cr, job->printout);
  return cr;
}

static cairo_status_t
write_svg (const Job *job)
{
  cairo_surface_t *surface;
  int width, height;

  nonet_page_measure_trimmed (job->printout, &width, &height);
  surface = cairo_svg_surface_create_for_stream (append, job->file, width * SVG_SCALE,
                                                 height * SVG_SCALE);
  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PT);
  return finish (draw_picture (job, surface, SVG_SCALE), surface);
}

static cairo_status_t
write_png (const Job *job)
{
  cairo_status_t written, drawn;
  cairo_surface_t *surface;
  int width, height;
  cairo_t *cr;

  nonet_page_measure_trimmed (job->printout, &width, &height);
  surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  cr = draw_picture (job, surface, 1);
  written = cairo_surface_write_to_png_stream (surface, append, job->file);
  drawn = finish (cr, surface);
  return drawn != CAIRO_STATUS_SUCCESS ? drawn : written;
}

static gboolean
check_fits (NonetPrintFormat format, const Job *job, GError **error)
{
  guint n_pages = (guint) nonet_page_count (job->printout.n_items, job->printout.options);

  if (job->printout.options->answers && format != NONET_PRINT_PDF)
    {
      g_set_error_literal (
          error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
          _ ("Answers need pages of their own, and a picture holds only one; use PDF"));
      return FALSE;
    }
  if (n_pages > 1 && format != NONET_PRINT_PDF)
    {
      g_set_error (
          error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
          g_dngettext (
              GETTEXT_PACKAGE, "These puzzles need %u page, and a picture holds only one; use PDF",
              "These puzzles need %u pages, and a picture holds only one; use PDF", n_pages),
          n_pages);
      return FALSE;
    }
  return TRUE;
}

GBytes *
nonet_print_export (NonetPrintFormat format,
                    const NonetPrintItem *items,
                    gsize n_items,
                    const NonetPrintOptions *options,
                    GCancellable *cancellable,
                    GError **error)
{
  static cairo_status_t (*const writers[]) (const Job *) = {
    [NONET_PRINT_PDF] = write_pdf,
    [NONET_PRINT_SVG] = write_svg,
    [NONET_PRINT_PNG] = write_png,
  };
  g_autoptr (GString) file = g_string_new (NULL);
  const Job job = { { items, n_items, options }, cancellable, file };
  cairo_status_t status;

  g_return_val_if_fail (format < G_N_ELEMENTS (writers) && n_items > 0, NULL);
  g_return_val_if_fail (options->per_page == 0 || nonet_print_per_page_is_valid (options->per_page),
                        NULL);

  if (!check_fits (format, &job, error))
    return NULL;

  status = writers[format](&job);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (status != CAIRO_STATUS_SUCCESS)
    {
      /* Translators: %s is the cause, from the drawing library. */
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The page could not be drawn: %s"),
                   cairo_status_to_string (status));
      return NULL;
    }
  return g_string_free_to_bytes (g_steal_pointer (&file));
}
