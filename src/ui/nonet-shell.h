/* All that a feature may ask of its window: the model, a place for one panel, and messages.
 * The window implements it, so the window depends on its features and never they on the window.
 *
 * A shell is a GtkWindow and a GActionMap. Its unrealize signal says that it has closed. */

#pragma once

#include "nonet-keeper.h"
#include "nonet-review.h"

#include <adwaita.h>

#define NONET_TYPE_SHELL (nonet_shell_get_type ())
G_DECLARE_INTERFACE (NonetShell, nonet_shell, NONET, SHELL, GtkApplicationWindow)

struct _NonetShellInterface
{
  GTypeInterface parent_interface;

  NonetReview *(*get_review) (NonetShell *self);
  NonetKeeper *(*get_keeper) (NonetShell *self);
  GtkWidget *(*get_panel) (NonetShell *self);
  void (*set_panel) (NonetShell *self, GtkWidget *panel);
  void (*annotate) (NonetShell *self, const NonetAnnotation *annotation);
  void (*focus_grid) (NonetShell *self);
  GtkWidget *(*get_page) (NonetShell *self);
  void (*set_page) (NonetShell *self, GtkWidget *page);
  void (*add_toast) (NonetShell *self, AdwToast *toast);
  NonetShell *(*find_room) (NonetShell *self);
};

/* The getters return (transfer none). */
NonetReview *nonet_shell_get_review (NonetShell *self);
NonetKeeper *nonet_shell_get_keeper (NonetShell *self);
NonetEditor *nonet_shell_get_editor (NonetShell *self);
NonetDocument *nonet_shell_get_document (NonetShell *self);

/* A panel is a NonetPanel, and takes the place of the one before. NULL is none. */
GtkWidget *nonet_shell_get_panel (NonetShell *self);
void nonet_shell_set_panel (NonetShell *self, GtkWidget *panel);

/* Shows @annotation on the grid until the next call, or until the panel goes. */
void nonet_shell_annotate (NonetShell *self, const NonetAnnotation *annotation);

/* A page, which brings its own AdwHeaderBar, takes the place of all else in the window, and of the
 * page before. NULL brings the grid back. Removing a page disposes of it. */
GtkWidget *nonet_shell_get_page (NonetShell *self);
void nonet_shell_set_page (NonetShell *self, GtkWidget *page);

/* Gives the keyboard to the grid of the shell that is, or holds, @widget, unless a page hides it.
 */
void nonet_shell_focus_grid (gpointer widget);

/* Messages are plain text. An error is a dialog. */
void nonet_shell_show_toast (NonetShell *self, const char *message);
void nonet_shell_show_error (NonetShell *self, const char *heading, const char *cause);

/* Takes @toast, which replaces the one before. */
void nonet_shell_add_toast (NonetShell *self, AdwToast *toast);

/* Returns: (transfer none): @self if it is blank, or else a new shell; it is presented, with its
 * grid in view. */
NonetShell *nonet_shell_find_room (NonetShell *self);
