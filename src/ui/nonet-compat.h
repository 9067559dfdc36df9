/* Whatever differs between the oldest GTK and libadwaita that Nonet supports and the newest.
 * No other file checks a version.
 *
 * Callbacks are not called once the parent window is gone. All text is plain. */

#pragma once

#include <adwaita.h>

GdkRGBA nonet_compat_get_color (GtkWidget *widget);

/* Returns: the colour that the style sheets define as @name. */
GdkRGBA nonet_compat_lookup_color (GtkWidget *widget, const char *name);

/* Applies dark.css and high-contrast.css while they are wanted. Newer versions of libadwaita warn
 * of such files under the names that they load by themselves, and older ones know no @media. */
void nonet_compat_load_style_variants (void);

/* Has a screen reader say @message, where GTK can. */
void nonet_compat_announce (GtkWidget *widget, const char *message);

typedef struct
{
  const char *id;
  const char *label; /* translated, with a mnemonic */
  AdwResponseAppearance appearance;
} NonetResponse;

/* @responses ends with an empty one. Escape gives the first, and Enter the suggested one, or else
 * the first. Returns: (transfer none): the dialog, whose response signal gives the id. */
GObject *nonet_compat_ask (GtkWindow *parent,
                           const char *heading,
                           const char *body,
                           const NonetResponse *responses);

void nonet_compat_show_error (GtkWindow *parent, const char *heading, const char *cause);

typedef struct
{
  GListModel *files;     /* of GFile; NULL if the user cancelled, or after showing a failure */
  GtkFileFilter *filter; /* the one that was selected, where GTK tells */
} NonetChoice;

typedef void (*NonetChooserFunc) (gpointer data, const NonetChoice *choice);

typedef struct
{
  const char *title;   /* static */
  GListModel *filters; /* of GtkFileFilter; the first is selected */
  const char *name;    /* the name to suggest for saving, or NULL to open files */
  NonetChooserFunc func;
  gpointer data;
  GDestroyNotify free_data; /* may be NULL */
} NonetChooser;

/* A NULL @folder leaves it to the chooser. */
void nonet_compat_choose_files (GtkWindow *parent, const NonetChooser *chooser, GFile *folder);

/* Presents @content, which brings its own AdwHeaderBar, as a dialog that Escape closes. */
void nonet_compat_present_dialog (GtkWindow *parent,
                                  GtkWidget *content,
                                  const char *title,
                                  GtkWidget *default_widget);
void nonet_compat_close_dialog (GtkWidget *content);

void nonet_compat_show_preferences (GtkWindow *parent, AdwPreferencesPage *page);

void nonet_compat_show_about (GtkWindow *parent);

typedef struct
{
  const char *title;       /* untranslated; NULL ends a table */
  const char *accelerator; /* as GtkShortcutLabel takes it; NULL starts a group */
  const char *action;
} NonetShortcut;

void nonet_compat_show_shortcuts (GtkWindow *parent, const NonetShortcut *shortcuts);
