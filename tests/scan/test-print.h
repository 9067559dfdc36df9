/* Pictures of what Nonet prints, with more painted under it. */

#pragma once

#include "test-page.h"

#define TEST_PHOTO .blur = 0.02F, .noise = 6, .shadow = 0.35F, .tilt = 0.15F

/* It draws in cells. */
typedef void (*TestPaintFunc) (cairo_t *cr, const NonetPuzzle *puzzle);

/* Returns: (transfer full): @printed, if any, as Nonet prints it, over what @paint makes of
 * @puzzle. */
GdkPixbuf *test_print_photograph (const NonetPuzzle *puzzle,
                                  const NonetPuzzle *printed,
                                  TestPaintFunc paint,
                                  TestScene scene);

/* Returns: (transfer full) */
NonetScan *test_print_assert_reads (const NonetPuzzle *puzzle,
                                    const NonetPuzzle *printed,
                                    TestPaintFunc paint,
                                    TestScene scene);
