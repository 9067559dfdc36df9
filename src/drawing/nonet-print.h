/* Puzzles as PDF, SVG and PNG files. This header needs no cairo; nonet-page.h draws on a context
 * of the caller's own. */

#pragma once

#include "nonet-puzzle.h"

#include <gio/gio.h>

#define NONET_PRINT_MAX_PER_PAGE 6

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

typedef enum
{
  NONET_PAPER_LOCALE, /* Letter where the locale uses it, else A4. */
  NONET_PAPER_A4,
  NONET_PAPER_LETTER,
} NonetPaper;

/* { 0 } gives the defaults. */
typedef struct
{
  int per_page; /* 1, 2, 4 or 6; or 0 for the fewest that hold all the puzzles, up to 6. */
  NonetPaper paper;
  gboolean clues_only; /* Leaves out entries and notes. */
} NonetPrintOptions;

typedef struct
{
  NonetPuzzle puzzle;
  const char *title; /* Borrowed plain text, never markup; or NULL. */
} NonetPrintItem;

static inline gboolean
nonet_print_per_page_is_valid (int per_page)
{
  return per_page == 1 || per_page == 2 || per_page == 4 || per_page == NONET_PRINT_MAX_PER_PAGE;
}

/* Makes a whole file in memory. Any thread; @cancellable may be NULL.
 * Returns: (transfer full): the file, or NULL with a NONET_PRINT_ERROR. */
GBytes *nonet_print_export (NonetPrintFormat format,
                            const NonetPrintItem *items,
                            gsize n_items,
                            const NonetPrintOptions *options,
                            GCancellable *cancellable,
                            GError **error);
