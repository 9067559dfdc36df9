/* Lays out the window's content so that the grid is the largest square that fits.
 *
 * Its children are the grid, the status line, the pad and the offers, in that order. The status
 * line sits under the grid; the pad, and the panel when there is one, go beside or below them. A
 * panel leaves the pad where it is. The offers stand in for a panel, and hiding them moves nothing.
 * A picture under review is as large as the grid where the window's shape allows, and else a strip
 * above it. Where the grid would be small, the card gets only its minimum height.
 *
 * Properties: has-panel, read-only. */

#pragma once

#include <gtk/gtk.h>

#define NONET_TYPE_ADAPTIVE_LAYOUT (nonet_adaptive_layout_get_type ())
G_DECLARE_FINAL_TYPE (NonetAdaptiveLayout, nonet_adaptive_layout, NONET, ADAPTIVE_LAYOUT, GtkWidget)

/* Replaces the panel, or removes it for NULL. */
void nonet_adaptive_layout_set_panel (NonetAdaptiveLayout *self, GtkWidget *panel);

/* Replaces the picture, and the card that stands in the panel's place while there is no panel.
 * NULLs remove them. */
void
nonet_adaptive_layout_set_review (NonetAdaptiveLayout *self, GtkWidget *picture, GtkWidget *card);

/* Returns: (transfer none) (nullable) */
GtkWidget *nonet_adaptive_layout_get_panel (NonetAdaptiveLayout *self);

gboolean nonet_adaptive_layout_has_pad_at_foot (NonetAdaptiveLayout *self);
