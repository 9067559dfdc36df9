/* A card beside the grid for whatever needs more than the status line: a hint, the suspects for a
 * typo, progress. A window shows one at a time, with nonet_window_set_panel(). Removing it
 * disposes of it, and clears the grid's marks and overlay. */

#pragma once

#include "nonet-window.h"

#define NONET_TYPE_PANEL (nonet_panel_get_type ())
G_DECLARE_DERIVABLE_TYPE (NonetPanel, nonet_panel, NONET, PANEL, GtkWidget)

struct _NonetPanelClass
{
  GtkWidgetClass parent_class;

  /* The panel is now in its window. May be NULL. */
  void (*start) (NonetPanel *self);

  /* By default this closes the panel, since what it says is then out of date. May be NULL. */
  void (*board_changed) (NonetPanel *self);

  /* The user pressed Escape or the panel's own button. By default this closes it. */
  void (*dismiss) (NonetPanel *self);
};

/* Returns: (transfer none): the window, from start() until the panel is removed. */
NonetWindow *nonet_panel_get_window (NonetPanel *self);

/* Both are plain text, and are read out. @body may be NULL. */
void nonet_panel_set_text (NonetPanel *self, const char *heading, const char *body);

/* Puts @child under the text, where it scrolls with it, or removes it for NULL. */
void nonet_panel_set_child (NonetPanel *self, GtkWidget *child);

/* Adds a button at the foot, which calls @func. Returns: (transfer none) */
GtkWidget *
nonet_panel_add_button (NonetPanel *self, const char *label, void (*func) (NonetPanel *self));

/* @self is gone when this returns. */
void nonet_panel_close (NonetPanel *self);
