/* The way from io/ to scan/ and print/.
 *
 * Loading gdk-pixbuf, cairo and Pango takes several times as long as a whole run of nonet-cli on
 * text. So io/ calls them only through this table, and the build decides where it comes from:
 * graphics_dep links it in, and io_dep alone loads it from a private module on first use. */

#pragma once

#include "nonet-print.h"

#define NONET_GRAPHICS_SYMBOL "nonet_graphics"

typedef struct
{
  const char *version; /* a module must come from the same release as its program */

  gboolean (*scan) (GBytes *picture,
                    GCancellable *cancellable,
                    NonetPuzzle *puzzle,
                    gboolean uncertain[NONET_N_CELLS],
                    GError **error);

  /* See nonet_print_export(). */
  GBytes *(*export) (NonetPrintFormat format,
                     const NonetPrintItem *items,
                     gsize n_items,
                     const NonetPrintOptions *options,
                     GCancellable *cancellable,
                     GError **error);
} NonetGraphics;

/* Any thread. Returns: (transfer none) (nullable): the table, or NULL if its module is missing. */
const NonetGraphics *nonet_graphics_get (GError **error);
