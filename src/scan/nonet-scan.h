/* Reading puzzles from a photo or a screenshot, which nonet_picture_load() gives. Every function
 * is re-entrant, and a cancellable may be NULL. */

#pragma once

#include "nonet-picture.h"
#include "nonet-scan-result.h"

/* On one picture. */
#define NONET_SCAN_MAX_GRIDS 48

/* Finds and reads every grid on @picture. Of several, it leaves out those that are no sudoku or are
 * cut off, but it never leaves out all: for a page of a document, where a grid need not be a
 * puzzle, ask nonet_scan_is_sudoku() (nonet-likeness.h) of each.
 * Returns: (transfer full) (element-type NonetScan): at least one, in reading order; or NULL. Pass
 * each through nonet_signs_check(). */
GPtrArray *nonet_scan_page (GdkPixbuf *picture, GCancellable *cancellable, GError **error);

/* What nonet_scan_page() gives to nonet_arrange_scans(): every 9x9 grid, the likeliest to be meant
 * first. @has_odd_grid: (out): whether there is also one that is cut off or of another size. */
GPtrArray *nonet_scan_survey (GdkPixbuf *picture,
                              gboolean *has_odd_grid,
                              GCancellable *cancellable,
                              GError **error);

/* Reads the grid within the user's @corners, which may be a little off, and in any order.
 * Returns: (transfer full): the reading, even if it has signs; or NULL. */
NonetScan *nonet_scan_within (GdkPixbuf *picture,
                              const NonetCorners *corners,
                              GCancellable *cancellable,
                              GError **error);
