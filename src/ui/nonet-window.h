/* One document on screen. The window holds the parts together; each feature is a file of its own
 * that attaches its actions to the window and uses only what is declared here.
 *
 * Signals: closed, once, when nothing may refer to the window any more; state-changed, after the
 * board, the analysis or the mode has changed, for features to enable their actions;
 * puzzle-replaced, after an import, an opening or a turn of the page; panel-closed, when a panel
 * has gone and no other takes its place. */

#pragma once

#include "nonet-analysis.h"
#include "nonet-grid-view.h"
#include "nonet-autosave.h"

#include <adwaita.h>

#define NONET_RESOURCES "/io/github/nonet/Nonet/"

#define NONET_TYPE_WINDOW (nonet_window_get_type ())
G_DECLARE_FINAL_TYPE (NonetWindow, nonet_window, NONET, WINDOW, AdwApplicationWindow)

/* Returns: (transfer none): a blank window, not yet presented. */
NonetWindow *nonet_window_new (void);

/* The getters return (transfer none). */
NonetDocument *nonet_window_get_document (NonetWindow *self);
NonetBoard *nonet_window_get_board (NonetWindow *self);
NonetAnalysis *nonet_window_get_analysis (NonetWindow *self);
NonetAutosave *nonet_window_get_autosave (NonetWindow *self);
NonetGridView *nonet_window_get_grid_view (NonetWindow *self);

/* Returns: a copy of the board's puzzle, to edit and commit. */
NonetPuzzle nonet_window_get_puzzle (NonetWindow *self);

/* Returns: (transfer none): @self if it is blank, or else a new window; either is presented. */
NonetWindow *nonet_window_find_room (NonetWindow *self);

/* Replaces the board as one undo step, and picks the mode as for an opened puzzle. */
void nonet_window_import (NonetWindow *self, const NonetPuzzle *puzzle);

/* Sets the mode for good: a verdict that comes in later does not change it. */
void nonet_window_set_mode (NonetWindow *self, NonetMode mode);

/* Shows @panel, a NonetPanel, in place of the one before; NULL shows none. */
void nonet_window_set_panel (NonetWindow *self, GtkWidget *panel);
GtkWidget *nonet_window_get_panel (NonetWindow *self);

/* Shows @picture beside the grid, and @card whenever there is no panel. NULLs remove them. */
void nonet_window_set_review (NonetWindow *self, GtkWidget *picture, GtkWidget *card);

/* Messages are plain text. A notice is a panel that the next edit closes; an error is a dialog. */
void nonet_window_show_notice (NonetWindow *self, const char *heading, const char *body);
void nonet_window_show_toast (NonetWindow *self, const char *message);
void nonet_window_show_error (NonetWindow *self, const char *heading, const char *cause);

/* The handlers get the window as their data. */
void nonet_window_add_actions (NonetWindow *self, const GActionEntry *entries, int n_entries);
void nonet_window_enable_action (NonetWindow *self, const char *name, gboolean enabled);
