/* My Puzzles as a shelf. Requests go to the library's thread, and windows that have one of their
 * puzzles open follow them.
 *
 * Signals: failed (GError), when a request could not be carried out. */

#pragma once

#include "nonet-library.h"
#include "nonet-shelf.h"

#define NONET_TYPE_LIBRARY_SHELF (nonet_library_shelf_get_type ())
G_DECLARE_FINAL_TYPE (NonetLibraryShelf, nonet_library_shelf, NONET, LIBRARY_SHELF, GObject)

/* The catalogue is read once it is first asked for. Returns: (transfer full) */
NonetShelf *nonet_library_shelf_new (NonetLibrary *library);

/* Forgets the catalogue until it is next asked for. What can be undone stays. */
void nonet_library_shelf_rest (NonetLibraryShelf *self);
