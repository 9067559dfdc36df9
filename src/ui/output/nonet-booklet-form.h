/* New Booklet: so many new puzzles of each level, as a document that goes straight on to the
 * printer or a PDF. */

#pragma once

#include "nonet-output-form.h"

/* One of the two functions is called on the window that the puzzles land in. */
void nonet_booklet_start (NonetShell *shell, NonetOutputFunc export, NonetOutputFunc print);
