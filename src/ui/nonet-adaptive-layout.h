/* Lays out the window's content so that the grid is the largest square that fits.
 *
 * Its children are the grid, the status line and the pad, in that order. The status line sits
 * under the grid; the pad, and the panel when there is one, go beside or below them. A picture
 * under review is as large as the grid where the window's shape allows, and else a strip above it.
 */

#pragma once

#include <gtk/gtk.h>

#define NONET_TYPE_STAGE (nonet_stage_get_type ())
G_DECLARE_FINAL_TYPE (NonetStage, nonet_stage, NONET, STAGE, GtkWidget)

/* Replaces the panel, or removes it for NULL. */
void nonet_stage_set_panel (NonetStage *self, GtkWidget *panel);

/* Replaces the picture, and the card that stands in the panel's place while there is no panel.
 * NULLs remove them. */
void nonet_stage_set_review (NonetStage *self, GtkWidget *picture, GtkWidget *card);

/* Returns: (transfer none) (nullable) */
GtkWidget *nonet_stage_get_panel (NonetStage *self);
