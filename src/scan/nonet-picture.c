#include "nonet-picture.h"

#include "nonet-pyramid.h"
#include "nonet-signature.h"
#include "nonet-turn.h"

#include <glib/gi18n-lib.h>

#define MAX_SIDE 2048
#define CHUNK_SIZE 65536

/* A grey that hardly shows on white. */
#define LIGHT_INK 140

/* Drawing cannot be cancelled, and takes time in step with this. */
#define MAX_SVG_MEBIBYTES 16

static int
divide_up (int value, int divisor)
{
  return (value + divisor - 1) / divisor;
}

static gboolean
fail_unsupported (const char *kind, GError **error)
{
  if (kind == NULL)
    return nonet_scan_fail (error, NONET_SCAN_ERROR_UNSUPPORTED,
                            _ ("This kind of picture is not supported; use PNG or JPEG"));
  return nonet_scan_fail (error, NONET_SCAN_ERROR_UNSUPPORTED,
                          /* Translators: %s is a kind of file, such as WebP. */
                          _ ("%s pictures are not supported on this system; use PNG or JPEG"),
                          kind);
}

static gboolean
fail_damaged (GError **error)
{
  return nonet_scan_fail (error, NONET_SCAN_ERROR_DAMAGED,
                          _ ("The picture file is damaged or cut off"));
}

static gboolean
has_loader (const char *type)
{
  g_autoptr (GSList) formats = gdk_pixbuf_get_formats ();

  for (GSList *link = formats; link != NULL; link = link->next)
    {
      g_auto (GStrv) types = gdk_pixbuf_format_get_mime_types (link->data);

      if (g_strv_contains ((const char *const *) types, type))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_svg (const NonetSignature *header)
{
  return g_str_equal (header->kind, "SVG");
}

/* No decoder sees a file whose size is not known to be within the limit. */
static gboolean
check_header (const NonetSignature *header, gsize length, GError **error)
{
  guint64 n_pixels = (guint64) header->width * header->height;

  if (header->kind == NULL)
    return fail_unsupported (NULL, error);
  if (n_pixels > NONET_PICTURE_MAX_MEGAPIXELS * 1000000UL)
    return nonet_scan_fail (error, NONET_SCAN_ERROR_TOO_LARGE,
                            /* Translators: the width, the height and the limit. */
                            _ ("The picture is %d × %d pixels, past the limit of %d megapixels"),
                            (int) MIN (header->width, G_MAXINT),
                            (int) MIN (header->height, G_MAXINT), NONET_PICTURE_MAX_MEGAPIXELS);
  if (is_svg (header) && length > MAX_SVG_MEBIBYTES << 20)
    return nonet_scan_fail (error, NONET_SCAN_ERROR_TOO_LARGE,
                            _ ("The SVG file is larger than the limit of %d MiB"),
                            MAX_SVG_MEBIBYTES);
  if (header->is_cut_off)
    return nonet_scan_fail (error, NONET_SCAN_ERROR_CUT_OFF,
                            _ ("The picture file is cut off: its end is missing"));
  return n_pixels > 0 || (has_loader (header->type) ? fail_damaged (error)
                                                    : fail_unsupported (header->kind, error));
}

static void
fit_drawing_cb (GdkPixbufLoader *loader, int width, int height)
{
  double scale = (double) MAX_SIDE / MAX (MAX (width, height), 1);

  gdk_pixbuf_loader_set_size (loader, MAX ((int) (width * scale), 1),
                              MAX ((int) (height * scale), 1));
}

/* Returns: (transfer full) (nullable) */
static GdkPixbufLoader *
make_loader (const NonetSignature *header)
{
  if (!is_svg (header))
    return gdk_pixbuf_loader_new ();

  /* By its own signatures, gdk-pixbuf does not know one that starts with a long comment. */
  GdkPixbufLoader *loader = gdk_pixbuf_loader_new_with_mime_type (header->type, NULL);

  if (loader != NULL)
    g_signal_connect (loader, "size-prepared", G_CALLBACK (fit_drawing_cb), NULL);
  return loader;
}

/* Returns: (transfer full) (nullable) */
static GdkPixbuf *
decode (GBytes *bytes, const NonetSignature *header, GCancellable *cancellable, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = make_loader (header);
  g_autoptr (GError) cause = NULL;
  gsize length;
  const guint8 *data = g_bytes_get_data (bytes, &length);
  int width = (int) header->width, height = (int) header->height;
  int divisor = 1;

  if (loader == NULL)
    {
      fail_unsupported (header->kind, error);
      return NULL;
    }

  /* JPEG decodes straight to a half, a quarter or an eighth, which saves time and memory. */
  while (g_str_equal (header->kind, "JPEG") && divisor < 8 &&
         MAX (width, height) > MAX_SIDE * divisor)
    divisor *= 2;
  if (divisor > 1)
    gdk_pixbuf_loader_set_size (loader, divide_up (width, divisor), divide_up (height, divisor));

  for (gsize at = 0; at < length && cause == NULL && !g_cancellable_is_cancelled (cancellable);
       at += CHUNK_SIZE)
    gdk_pixbuf_loader_write (loader, data + at, MIN (CHUNK_SIZE, length - at), &cause);
  /* A failed write has closed the loader already. */
  if (cause == NULL)
    gdk_pixbuf_loader_close (loader, &cause);
  if (!nonet_scan_may_go_on (cancellable, error))
    return NULL;

  /* Only once: where the decoder did not scale the picture, each call does. */
  GdkPixbuf *picture = cause == NULL ? gdk_pixbuf_loader_get_pixbuf (loader) : NULL;

  if (picture != NULL)
    return g_object_ref (picture);
  if (g_error_matches (cause, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE))
    fail_unsupported (header->kind, error);
  else
    fail_damaged (error);
  return NULL;
}

/* Whether all that shows of it is light, as in a drawing that is meant for a dark theme. */
static gboolean
needs_dark_paper (GdkPixbuf *source)
{
  const int width = gdk_pixbuf_get_width (source), height = gdk_pixbuf_get_height (source);
  gint64 n_opaque = 0;

  if (!gdk_pixbuf_get_has_alpha (source))
    return FALSE;
  for (int y = 0; y < height; y++)
    {
      const guint8 *pixel =
          gdk_pixbuf_read_pixels (source) + (gsize) y * gdk_pixbuf_get_rowstride (source);

      for (int x = 0; x < width; x++, pixel += 4)
        if (pixel[3] > 127 && nonet_luma (pixel) < LIGHT_INK)
          return FALSE;
        else
          n_opaque += pixel[3] > 127;
    }
  return n_opaque > 0 && 2 * n_opaque < (gint64) width * height;
}

/* Averages a block of pixels, as they look on @paper of that grey. */
static void
average_block (const guint8 *block,
               int stride,
               int channels,
               int width,
               int height,
               guint paper,
               guint8 *out)
{
  guint sums[3] = { 0 };

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        const guint8 *pixel = block + (gsize) y * stride + x * channels;
        guint alpha = channels == 4 ? pixel[3] : 255;

        for (int c = 0; c < 3; c++)
          sums[c] += (pixel[c] * alpha + paper * (255 - alpha) + 254) / 255;
      }
  for (int c = 0; c < 3; c++)
    out[c] = (sums[c] + width * height - 1) / MAX (width * height, 1);
}

/* Returns: (transfer full): @source without transparency, and no larger than MAX_SIDE. */
static GdkPixbuf *
reduce (GdkPixbuf *source)
{
  int width = gdk_pixbuf_get_width (source), height = gdk_pixbuf_get_height (source);
  int stride = gdk_pixbuf_get_rowstride (source), channels = gdk_pixbuf_get_n_channels (source);
  int factor = divide_up (MAX (width, height), MAX_SIDE);
  const guint8 *pixels = gdk_pixbuf_read_pixels (source);
  guint paper = needs_dark_paper (source) ? 0 : 255;
  GdkPixbuf *reduced;

  if (factor == 1 && channels == 3)
    return g_object_ref (source);

  reduced = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, divide_up (width, factor),
                            divide_up (height, factor));
  for (int y = 0; y < height; y += factor)
    {
      guint8 *out =
          gdk_pixbuf_get_pixels (reduced) + y / factor * gdk_pixbuf_get_rowstride (reduced);

      for (int x = 0; x < width; x += factor, out += 3)
        average_block (pixels + (gsize) y * stride + (gsize) x * channels, stride, channels,
                       MIN (factor, width - x), MIN (factor, height - y), paper, out);
    }
  gdk_pixbuf_copy_options (source, reduced);
  return reduced;
}

/* Returns: (transfer full): @picture as its EXIF tag says it should be shown. */
static GdkPixbuf *
orient (GdkPixbuf *picture)
{
  static const char *const tags_by_turns[] = { "1", "6", "3", "8" };
  const char *tag = gdk_pixbuf_get_option (picture, "orientation");

  for (int turns = 1; turns < 4; turns++)
    if (g_strcmp0 (tag, tags_by_turns[turns]) == 0)
      return nonet_picture_turn (picture, turns);
  return gdk_pixbuf_apply_embedded_orientation (picture);
}

static void
free_pixels (guchar *pixels, gpointer data)
{
  g_free (pixels);
}

GdkPixbuf *
nonet_picture_new_take (guint8 *pixels, int width, int height)
{
  return gdk_pixbuf_new_from_data (pixels, GDK_COLORSPACE_RGB, FALSE, 8, width, height, 3 * width,
                                   free_pixels, NULL);
}

gboolean
nonet_picture_has_more_pages (GBytes *bytes)
{
  return nonet_signature_read (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
      .has_more_pages;
}

GdkPixbuf *
nonet_picture_load (GBytes *bytes, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (bytes != NULL, NULL);

  NonetSignature header =
      nonet_signature_read (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autoptr (GdkPixbuf) whole = check_header (&header, g_bytes_get_size (bytes), error)
                                    ? decode (bytes, &header, cancellable, error)
                                    : NULL;
  g_autoptr (GdkPixbuf) reduced = whole != NULL ? reduce (whole) : NULL;

  return reduced != NULL ? orient (reduced) : NULL;
}
