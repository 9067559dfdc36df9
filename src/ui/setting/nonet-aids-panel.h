/* The panel of the setter's aids: the number of solutions, over controls that fold away to leave a
 * narrow window its grid. */

#pragma once

#include "nonet-aids.h"
#include "nonet-grid-view.h"
#include "nonet-shell.h"

/* Keeps @aids active, and drawn on @grid, for as long as the panel is shown. */
void nonet_aids_panel_show (NonetShell *shell, NonetAids *aids, NonetGridView *grid);
