/* A shelf that shows whatever catalogue it is given, and takes no requests. */

#pragma once

#include "nonet-shelf.h"

/* Returns: (transfer full): a shelf that has no catalogue yet. */
NonetShelf *test_shelf_new (void);

/* Takes @catalogue. */
void test_shelf_put (NonetShelf *self, NonetCatalogue *catalogue);
