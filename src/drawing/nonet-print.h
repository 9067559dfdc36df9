/* Puzzles as PDF, SVG and PNG files. This header needs no cairo; nonet-page.h draws on a context
 * of the caller's own. */

#pragma once

#include "nonet-print-options.h"

#include <gio/gio.h>

#define NONET_PRINT_ERROR (nonet_print_error_quark ())
GQuark nonet_print_error_quark (void);

typedef enum
{
  NONET_PRINT_ERROR_FAILED,
  NONET_PRINT_ERROR_CANCELLED,
  NONET_PRINT_ERROR_EMPTY,    /* There is no puzzle. */
  NONET_PRINT_ERROR_TOO_MANY, /* A picture holds one page, and the puzzles need more. */
} NonetPrintError;

typedef enum
{
  NONET_PRINT_PDF, /* Any number of pages of the chosen paper. */
  NONET_PRINT_SVG, /* The two pictures hold one page's puzzles, without the paper round them. */
  NONET_PRINT_PNG,
} NonetPrintFormat;

/* Makes a whole file in memory. Any thread; @cancellable may be NULL.
 * Returns: (transfer full): the file, or NULL with a NONET_PRINT_ERROR. */
GBytes *nonet_print_export (NonetPrintFormat format,
                            const NonetPrintItem *items,
                            gsize n_items,
                            const NonetPrintOptions *options,
                            GCancellable *cancellable,
                            GError **error);
