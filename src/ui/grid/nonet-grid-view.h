/* The 9x9 grid: it turns keys and clicks into commits, and redraws from the board's signals.
 *
 * Properties: mode; notes, whether plain digits toggle notes; tidy-notes, whether an entry strikes
 * its digit from the notes of its peers; cursor, the cell where the next digit lands.
 * Signals: typed, for every key that edits, before the board changes; finished, when one of them
 * has solved the puzzle. */

#pragma once

#include "nonet-board.h"
#include "nonet-cell-view.h"
#include "nonet-cursor.h"
#include "nonet-keys.h"

#define NONET_TYPE_GRID_VIEW (nonet_grid_view_get_type ())
G_DECLARE_FINAL_TYPE (NonetGridView, nonet_grid_view, NONET, GRID_VIEW, GtkWidget)

/* Call once, before anything else. */
void nonet_grid_view_bind (NonetGridView *self, NonetBoard *board);

NonetMode nonet_grid_view_get_mode (NonetGridView *self);
void nonet_grid_view_set_mode (NonetGridView *self, NonetMode mode);

/* The keyboard focus follows the cursor if it is in the grid. */
int nonet_grid_view_get_cursor (NonetGridView *self);
void nonet_grid_view_set_cursor (NonetGridView *self, int cell);

/* Acts on @key as if it had been pressed in the grid. */
void nonet_grid_view_press (NonetGridView *self, NonetKey key);

/* Singles out cells until the next call; NULL clears the marks. */
void nonet_grid_view_set_marks (NonetGridView *self, const NonetMark marks[NONET_N_CELLS]);

/* Lays @overlay over the whole grid, or removes it for NULL. The overlay takes no input. */
void nonet_grid_view_set_overlay (NonetGridView *self, GtkWidget *overlay);

/* Leaves the player's notes undrawn, for an overlay that draws candidates in their place. */
void nonet_grid_view_set_notes_hidden (NonetGridView *self, gboolean hidden);

/* Returns: the place of @cell in the coordinates of the view, which its overlay shares. */
graphene_rect_t nonet_grid_view_get_cell_bounds (NonetGridView *self, int cell);
