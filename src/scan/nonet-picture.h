/* Decoding a picture file, within limits. Every function is re-entrant. */

#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#define NONET_PICTURE_MAX_MEGAPIXELS 100

/* Each comes with a translated sentence. A cancelled call fails with G_IO_ERROR_CANCELLED. */
#define NONET_SCAN_ERROR (nonet_scan_error_quark ())

typedef enum
{
  NONET_SCAN_ERROR_UNSUPPORTED, /* not a kind of picture that gdk-pixbuf has a loader for */
  NONET_SCAN_ERROR_CUT_OFF,     /* the file ends early */
  NONET_SCAN_ERROR_DAMAGED,
  NONET_SCAN_ERROR_TOO_LARGE, /* past NONET_PICTURE_MAX_MEGAPIXELS */
  NONET_SCAN_ERROR_NO_GRID,
  NONET_SCAN_ERROR_NOT_9X9,
  NONET_SCAN_ERROR_GRID_CUT_OFF, /* the grid runs over the edge of the picture */
} NonetScanError;

GQuark nonet_scan_error_quark (void);

/* Decodes the picture file in @bytes, checking its size first. @cancellable may be NULL.
 * Returns: (transfer full): the whole picture, opaque, turned as its EXIF tag says and reduced to
 * at most 2,048 pixels a side; or NULL. */
GdkPixbuf *nonet_picture_load (GBytes *bytes, GCancellable *cancellable, GError **error);
