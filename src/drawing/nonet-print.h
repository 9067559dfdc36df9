/* Puzzles as PDF, SVG and PNG files. This header needs no cairo; nonet-page.h draws on a context
 * of the caller's own. */

#pragma once

#include "nonet-print-options.h"

#include <gio/gio.h>

typedef enum
{
  NONET_PRINT_PDF, /* Any number of pages of the chosen paper. */
  NONET_PRINT_SVG, /* The two pictures hold one page's puzzles, without the paper round them. */
  NONET_PRINT_PNG,
} NonetPrintFormat;

/* Makes a whole file in memory, of one puzzle or more. Any thread; @cancellable may be NULL.
 * Returns: (transfer full): the file, or NULL with a G_IO_ERROR:
 * NOT_SUPPORTED if they need more than the one page of a picture. */
GBytes *nonet_print_export (NonetPrintFormat format,
                            const NonetPrintItem *items,
                            gsize n_items,
                            const NonetPrintOptions *options,
                            GCancellable *cancellable,
                            GError **error);
