/* The flat page of a scene, before any camera sees it. */

#pragma once

#include "test-scene.h"

#include <cairo.h>

/* The page is square, with the grid in its middle. */
#define TEST_PAGE_SIDE 1080
#define TEST_PAGE_GRID 540

/* Returns: (transfer full): an image surface. */
cairo_surface_t *test_page_draw (const TestScene *scene);
