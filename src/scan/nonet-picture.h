/* Decoding a picture file, within limits. Every function is re-entrant. */

#pragma once

#include "nonet-scan-error.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define NONET_PICTURE_MAX_MEGAPIXELS 100

/* Decodes the picture file in @bytes, checking its size first. @cancellable may be NULL.
 * Returns: (transfer full): the whole picture, opaque, turned as its EXIF tag says and reduced to
 * at most 2,048 pixels a side; or NULL. */
GdkPixbuf *nonet_picture_load (GBytes *bytes, GCancellable *cancellable, GError **error);

/* Takes @pixels, which are rows of RGB without padding. Returns: (transfer full) */
GdkPixbuf *nonet_picture_new_take (guint8 *pixels, int width, int height);

/* Whether it is a TIFF file of which nonet_picture_load() gives only the first page. */
gboolean nonet_picture_has_more_pages (GBytes *bytes);
