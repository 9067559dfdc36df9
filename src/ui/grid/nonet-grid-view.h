/* The 9x9 grid. It draws an editor's puzzle and selection, and turns keys and clicks into requests.
 *
 * Properties: editor, given at construction; highlighting, whether the cursor's peers and digit
 * are tinted. The keyboard focus follows the cursor while it is in the grid. */

#pragma once

#include "nonet-marks.h"

#include <gtk/gtk.h>

#define NONET_TYPE_GRID_VIEW (nonet_grid_view_get_type ())
G_DECLARE_FINAL_TYPE (NonetGridView, nonet_grid_view, NONET, GRID_VIEW, GtkGrid)

/* Shows @annotation until the next call. */
void nonet_grid_view_annotate (NonetGridView *self, const NonetAnnotation *annotation);

/* Draws @overlay over the cells until the next annotation. */
void nonet_grid_view_set_overlay (NonetGridView *self, GtkWidget *overlay);
