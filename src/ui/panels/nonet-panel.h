/* A card beside the grid for whatever needs more than the status line: a hint, the suspects for a
 * typo, progress. A window shows one at a time, with nonet_shell_set_panel(). Removing it
 * disposes of it, and clears what it had put on the grid.
 *
 * Signals: dismissed, when the user is about to close it. */

#pragma once

#include "nonet-job.h"
#include "nonet-shell.h"

#include <adwaita.h>

#define NONET_TYPE_PANEL (nonet_panel_get_type ())
G_DECLARE_DERIVABLE_TYPE (NonetPanel, nonet_panel, NONET, PANEL, GtkWidget)

struct _NonetPanelClass
{
  GtkWidgetClass parent_class;
};

typedef void (*NonetPanelFunc) (NonetPanel *self);

/* Shows an empty panel. @on_edit, which may be NULL, is called when the puzzle changes.
 * Returns: (transfer none) */
NonetPanel *nonet_panel_show (NonetShell *shell, NonetPanelFunc on_edit);

/* Shows a panel of text alone, which the next edit closes. Returns: (transfer none) */
NonetPanel *nonet_panel_show_notice (NonetShell *shell, const char *heading, const char *body);

/* These return (transfer none), for as long as the panel is shown. */
NonetShell *nonet_panel_get_shell (NonetPanel *self);
NonetEditor *nonet_panel_get_editor (NonetPanel *self);

/* Runs a job that the panel owns, in place of the one before, and gives it a moment to finish.
 * Takes @data, to g_free(). Returns: whether it is still running. */
gboolean
nonet_panel_start_job (NonetPanel *self, NonetJobWork work, NonetJobDone done, gpointer data);

/* Both are plain text, and are read out. @body may be NULL. */
void nonet_panel_set_text (NonetPanel *self, const char *heading, const char *body);

/* Puts @child under the text, where it scrolls with it, or removes it for NULL. */
void nonet_panel_set_child (NonetPanel *self, GtkWidget *child);

/* These add a button at the foot, which calls @func or activates @action.
 * Returns: (transfer none) */
GtkWidget *nonet_panel_add_button (NonetPanel *self, const char *label, NonetPanelFunc func);
GtkWidget *nonet_panel_add_action (NonetPanel *self, const char *label, const char *action);

/* Adds a flat button with an icon to the heading, before Dismiss. @name is also its tooltip. */
void nonet_panel_add_tool (NonetPanel *self, GtkWidget *button, const char *icon, const char *name);

/* Scrolls to @widget, which is in the child, once that has been laid out. */
void nonet_panel_scroll_to (NonetPanel *self, GtkWidget *widget);

/* @self is gone when these return. The second is for Escape and the panel's own buttons. */
void nonet_panel_close (NonetPanel *self);
void nonet_panel_dismiss (NonetPanel *self);
