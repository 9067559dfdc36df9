#include "nonet-window.h"

#include "nonet-actions.h"
#include "nonet-adaptive-layout.h"
#include "nonet-assistance.h"
#include "nonet-booklets.h"
#include "nonet-browsing.h"
#include "nonet-clipboard.h"
#include "nonet-clock.h"
#include "nonet-css-class.h"
#include "nonet-editing.h"
#include "nonet-ending.h"
#include "nonet-exporter.h"
#include "nonet-files.h"
#include "nonet-generating.h"
#include "nonet-grid-view.h"
#include "nonet-keeping.h"
#include "nonet-keys.h"
#include "nonet-menus.h"
#include "nonet-pad.h"
#include "nonet-panel.h"
#include "nonet-picture-view.h"
#include "nonet-printing.h"
#include "nonet-properties.h"
#include "nonet-review-card.h"
#include "nonet-reviewing.h"
#include "nonet-saver.h"
#include "nonet-setting.h"
#include "nonet-shortcuts.h"
#include "nonet-status-line.h"
#include "nonet-status.h"
#include "nonet-timer.h"
#include "nonet-rule-actions.h"

#include <glib/gi18n.h>

struct _NonetWindow
{
  AdwApplicationWindow parent_instance;

  GSettings *settings;
  NonetKeeper *keeper;
  NonetClock *clock;
  NonetExporter *exporter;
  NonetOpener *opener;
  NonetSaver *saver;
  AdwToast *toast;              /* weak */
  AdwToastOverlay *page_toasts; /* holds the page, while there is one */

  /* From the template. */
  NonetEditor *editor;
  NonetReview *review;
  GtkBox *pages;
  GtkWidget *puzzle_page;
  GtkMenuButton *menu_button;
  AdwToastOverlay *toasts;
  NonetAdaptiveLayout *layout;
  NonetGridView *grid_view;
  NonetStatusLine *status_line;
  AdwBin *bottom_bar;
};

static void shell_init (NonetShellInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NonetWindow,
                               nonet_window,
                               ADW_TYPE_APPLICATION_WINDOW,
                               G_IMPLEMENT_INTERFACE (NONET_TYPE_SHELL, shell_init))

static NonetPanel *
get_panel (NonetWindow *self)
{
  return NONET_PANEL (nonet_adaptive_layout_get_panel (self->layout));
}

/* Following the model. */

/* A puzzle with no file has nothing to save, unless the library fails it. */
static void
update_title (NonetWindow *self)
{
  NonetDocument *document = nonet_editor_get_document (self->editor);
  GFile *file = nonet_document_get_file (document);
  gboolean has_dot = nonet_document_is_modified (document) &&
                     (file != NULL || nonet_keeper_get_trouble (self->keeper) != NULL);
  g_autofree char *name = file != NULL ? nonet_file_get_name (file) : NULL;

  if (file == NULL && nonet_document_get_n_puzzles (document) == 1)
    g_object_get (document, "title", &name, NULL);
  else if (file == NULL)
    g_object_get (self->keeper, "booklet", &name, NULL);

  g_autofree char *title = g_strconcat (has_dot ? "• " : "", name != NULL ? name : "Nonet", NULL);

  gtk_window_set_title (GTK_WINDOW (self), title);
}

static void
update_clock (NonetWindow *self)
{
  g_object_set (self->clock, "watched",
                gtk_window_is_active (GTK_WINDOW (self)) && self->page_toasts == NULL, NULL);
}

static void
puzzle_replaced_cb (NonetShell *self)
{
  nonet_shell_set_panel (self, NULL);
}

/* A review has controls all over the lower half, and none at the top. */
static void
place_toasts (NonetWindow *self)
{
  gboolean is_reviewing = nonet_review_get_scan (self->review) != NULL;

  gtk_widget_set_valign (GTK_WIDGET (self->toasts), is_reviewing ? GTK_ALIGN_START : GTK_ALIGN_END);
  nonet_widget_set_css_class (GTK_WIDGET (self->toasts), "over-pad",
                              !is_reviewing &&
                                  nonet_adaptive_layout_has_pad_at_foot (self->layout));
}

static void
picture_changed_cb (NonetWindow *self)
{
  GdkPixbuf *picture = nonet_review_get_picture (self->review);

  if (picture != NULL)
    nonet_adaptive_layout_set_review (self->layout, nonet_picture_view_new (picture, self->editor),
                                      nonet_review_card_new (self->review));
  else
    nonet_adaptive_layout_set_review (self->layout, NULL, NULL);
  place_toasts (self);
}

/* While a panel covers the review's card, the marks are that panel's. */
static void
show_review_marks (NonetWindow *self)
{
  if (get_panel (self) == NULL)
    nonet_grid_view_annotate (self->grid_view,
                              &(NonetAnnotation){ nonet_review_get_marks (self->review) });
}

/* The window's own input. */

static gboolean
is_for_grid (NonetKey key)
{
  return key.kind == NONET_KEY_TOOL || key.kind == NONET_KEY_LIGHT || key.kind == NONET_KEY_NOTE ||
         key.kind == NONET_KEY_SWITCH || (key.kind == NONET_KEY_DIGIT && key.digit != 0);
}

/* Escape does this last of all, once no panel is left to dismiss. */
static gboolean
stop_drawing (NonetWindow *self)
{
  if (nonet_editor_get_drawing (self->editor) == NONET_DRAW_NOTHING || get_panel (self) != NULL ||
      !gtk_widget_get_mapped (GTK_WIDGET (self->grid_view)))
    return FALSE;
  nonet_editor_set_drawing (self->editor, NONET_DRAW_NOTHING);
  return TRUE;
}

/* For a key that nothing else has taken. A digit typed while a button has the focus is meant for
 * the grid all the same. */
static gboolean
stray_key_cb (NonetWindow *self, guint keyval, guint keycode, GdkModifierType state)
{
  NonetKey key =
      nonet_key_from_press (gtk_widget_get_display (GTK_WIDGET (self)), keyval, keycode, state);
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  gboolean in_popover = focus != NULL && gtk_widget_get_native (focus) != GTK_NATIVE (self);
  const char *action =
      nonet_shortcuts_find_by_place (gtk_widget_get_display (GTK_WIDGET (self)), keycode, state);

  if (action != NULL)
    return gtk_widget_activate_action (GTK_WIDGET (self), action, NULL);
  if (key.kind == NONET_KEY_ESCAPE && !in_popover)
    return stop_drawing (self);
  if (in_popover || !is_for_grid (key) || !nonet_key_send (key, self->editor))
    return GDK_EVENT_PROPAGATE;

  nonet_shell_focus_grid (self);
  return GDK_EVENT_STOP;
}

static void
close_panel_cb (NonetWindow *self)
{
  nonet_panel_dismiss (get_panel (self));
}

static void
open_menu_cb (NonetWindow *self)
{
  /* A page may have taken its place. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self->menu_button)))
    gtk_menu_button_popup (self->menu_button);
}

/* Serving the features. */

static NonetReview *
shell_get_review (NonetShell *shell)
{
  return NONET_WINDOW (shell)->review;
}

static NonetKeeper *
shell_get_keeper (NonetShell *shell)
{
  return NONET_WINDOW (shell)->keeper;
}

static GtkWidget *
shell_get_panel (NonetShell *shell)
{
  return GTK_WIDGET (get_panel (NONET_WINDOW (shell)));
}

static void
shell_set_panel (NonetShell *shell, GtkWidget *panel)
{
  NonetWindow *self = NONET_WINDOW (shell);
  g_autoptr (NonetPanel) old = NULL;

  if (g_set_object (&old, get_panel (self)))
    {
      if (gtk_widget_get_focus_child (GTK_WIDGET (old)) != NULL)
        nonet_shell_focus_grid (self);
      nonet_adaptive_layout_set_panel (self->layout, NULL);
      /* GTK may hold it a little longer, and its jobs must stop now. */
      g_object_run_dispose (G_OBJECT (old));
      nonet_grid_view_annotate (self->grid_view, &(NonetAnnotation){ 0 });
    }
  nonet_adaptive_layout_set_panel (self->layout, panel);
  show_review_marks (self);
}

static void
shell_annotate (NonetShell *shell, const NonetAnnotation *annotation)
{
  nonet_grid_view_annotate (NONET_WINDOW (shell)->grid_view, annotation);
}

static GtkWidget *
shell_get_page (NonetShell *shell)
{
  NonetWindow *self = NONET_WINDOW (shell);

  return self->page_toasts != NULL ? adw_toast_overlay_get_child (self->page_toasts) : NULL;
}

static void
shell_focus_grid (NonetShell *shell)
{
  if (shell_get_page (shell) == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (NONET_WINDOW (shell)->grid_view));
}

static void
shell_set_page (NonetShell *shell, GtkWidget *page)
{
  NonetWindow *self = NONET_WINDOW (shell);
  g_autoptr (GtkWidget) old = NULL;

  if (g_set_object (&old, shell_get_page (shell)))
    {
      GtkWidget *holder = GTK_WIDGET (g_steal_pointer (&self->page_toasts));

      gtk_widget_set_visible (self->puzzle_page, TRUE);
      shell_focus_grid (shell);
      adw_toast_overlay_set_child (ADW_TOAST_OVERLAY (holder), NULL);
      gtk_box_remove (self->pages, holder);
      /* GTK may hold it a little longer, and its jobs must stop now. */
      g_object_run_dispose (G_OBJECT (old));
    }
  if (page == NULL)
    return;
  self->page_toasts = g_object_new (ADW_TYPE_TOAST_OVERLAY, "child", page, "vexpand", TRUE, NULL);
  gtk_box_append (self->pages, GTK_WIDGET (self->page_toasts));
  gtk_widget_set_visible (self->puzzle_page, FALSE);
}

static void
shell_add_toast (NonetShell *shell, AdwToast *toast)
{
  NonetWindow *self = NONET_WINDOW (shell);

  /* The news goes first, not to the back of a queue. */
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_set_weak_pointer (&self->toast, toast);
  place_toasts (self);
  adw_toast_overlay_add_toast (self->page_toasts != NULL ? self->page_toasts : self->toasts, toast);
}

static NonetShell *
shell_find_room (NonetShell *shell)
{
  NonetWindow *self = NONET_WINDOW (shell);
  NonetWindow *room =
      nonet_document_is_blank (nonet_shell_get_document (shell))
          ? self
          : nonet_window_new (gtk_window_get_application (GTK_WINDOW (self)), self->settings,
                              nonet_keeper_get_library (self->keeper));

  shell_set_page (NONET_SHELL (room), NULL);
  gtk_window_present (GTK_WINDOW (room));
  return NONET_SHELL (room);
}

static void
shell_init (NonetShellInterface *interface)
{
  interface->get_review = shell_get_review;
  interface->get_keeper = shell_get_keeper;
  interface->get_panel = shell_get_panel;
  interface->set_panel = shell_set_panel;
  interface->annotate = shell_annotate;
  interface->focus_grid = shell_focus_grid;
  interface->get_page = shell_get_page;
  interface->set_page = shell_set_page;
  interface->add_toast = shell_add_toast;
  interface->find_room = shell_find_room;
}

/* Life and death. */

static void
restore_size (NonetWindow *self, GSettings *settings)
{
  gtk_window_set_default_size (GTK_WINDOW (self), g_settings_get_int (settings, "window-width"),
                               g_settings_get_int (settings, "window-height"));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
}

static void
store_size (NonetWindow *self, GSettings *settings)
{
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set_int (settings, "window-width", width);
  g_settings_set_int (settings, "window-height", height);
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
}

/* Unlike dispose, this comes as soon as the window is destroyed, whoever still holds it. Whatever
 * has a job stops here. */
static void
nonet_window_unrealize (GtkWidget *widget)
{
  NonetWindow *self = NONET_WINDOW (widget);

  store_size (self, self->settings);
  g_object_run_dispose (G_OBJECT (self->opener));
  g_object_run_dispose (G_OBJECT (self->saver));
  nonet_shell_set_page (NONET_SHELL (self), NULL);
  nonet_shell_set_panel (NONET_SHELL (self), NULL);
  g_object_run_dispose (G_OBJECT (nonet_editor_get_analysis (self->editor)));
  nonet_keeper_close (self->keeper, FALSE);

  GTK_WIDGET_CLASS (nonet_window_parent_class)->unrealize (widget);
}

static void
nonet_window_finalize (GObject *object)
{
  NonetWindow *self = NONET_WINDOW (object);

  g_clear_weak_pointer (&self->toast);
  g_object_unref (self->saver);
  g_object_unref (self->opener);
  g_object_unref (self->exporter);
  g_object_unref (self->clock);
  g_object_unref (self->keeper);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (nonet_window_parent_class)->finalize (object);
}

static void
nonet_window_class_init (NonetWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nonet_window_finalize;
  widget_class->unrealize = nonet_window_unrealize;

  g_type_ensure (NONET_TYPE_ADAPTIVE_LAYOUT);
  g_type_ensure (NONET_TYPE_EDITOR);
  g_type_ensure (NONET_TYPE_GRID_VIEW);
  g_type_ensure (NONET_TYPE_PAD);
  g_type_ensure (NONET_TYPE_REVIEW);
  g_type_ensure (NONET_TYPE_STATUS);
  g_type_ensure (NONET_TYPE_STATUS_LINE);
  gtk_widget_class_set_template_from_resource (widget_class, NONET_RESOURCES "nonet-window.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetWindow, editor);
  gtk_widget_class_bind_template_child (widget_class, NonetWindow, review);
  gtk_widget_class_bind_template_child (widget_class, NonetWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, NonetWindow, puzzle_page);
  gtk_widget_class_bind_template_child (widget_class, NonetWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, NonetWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, NonetWindow, layout);
  gtk_widget_class_bind_template_child (widget_class, NonetWindow, grid_view);
  gtk_widget_class_bind_template_child (widget_class, NonetWindow, status_line);
  gtk_widget_class_bind_template_child (widget_class, NonetWindow, bottom_bar);
  gtk_widget_class_bind_template_callback (widget_class, picture_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_review_marks);
  gtk_widget_class_bind_template_callback (widget_class, stray_key_cb);

  nonet_shortcuts_install (widget_class);
}

static void
nonet_window_init (NonetWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nonet_menus_attach (self->menu_button, "main");

  nonet_follow (self, self->editor, "puzzle-replaced", puzzle_replaced_cb);
  nonet_shell_focus_grid (self);
}

static void
add_features (NonetWindow *self)
{
  NonetShell *shell = NONET_SHELL (self);
  const NonetAction actions[] = {
    { "close-panel", G_CALLBACK (close_panel_cb), self->layout, "has-panel" },
    { "puzzle-menu", G_CALLBACK (open_menu_cb) },
    { "print", G_CALLBACK (nonet_printing_start) },
    { "generate", G_CALLBACK (nonet_generating_start) },
    { NULL },
  };

  nonet_add_actions (self, self, actions);
  nonet_booklets_add (shell);
  /* Before the saver, whose question comes last on closing. */
  self->exporter = nonet_exporter_new (shell);
  self->opener = nonet_opener_new (shell);
  nonet_keeping_add (shell, GTK_BOX (self->puzzle_page));
  self->saver = nonet_saver_new (shell);
  nonet_assistance_add_actions (shell);
  nonet_browsing_add (shell, self->bottom_bar);
  nonet_clipboard_add_actions (shell, self->opener);
  nonet_editing_add_actions (shell);
  nonet_ending_add (shell);
  nonet_reviewing_add_actions (shell);
  nonet_rule_actions_add (shell);
  nonet_setting_add (shell, self->grid_view);
  nonet_status_line_add (self->status_line, nonet_timer_new (shell, self->clock, self->settings));
}

NonetWindow *
nonet_window_new (GtkApplication *app, GSettings *settings, NonetLibrary *library)
{
  NonetWindow *self = g_object_new (NONET_TYPE_WINDOW, NULL);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();
  NonetToolbox *toolbox = nonet_editor_get_toolbox (self->editor);

  self->settings = g_object_ref (settings);
  g_settings_bind (settings, "highlight", self->grid_view, "highlighting", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "tidy-notes", self->editor, "tidy-notes", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "digit-first", toolbox, "digit-first", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "show-mistakes", toolbox, "show-mistakes", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "show-combinations", toolbox, "show-combinations",
                   G_SETTINGS_BIND_GET);
  restore_size (self, settings);

  self->clock = nonet_clock_new (self->editor);
  self->keeper = nonet_keeper_new (library, self->editor);
  nonet_follow (self, self, "notify::is-active", update_clock);
  nonet_follow (self, self->puzzle_page, "notify::visible", update_clock);
  nonet_follow (self, nonet_editor_get_document (self->editor), "notify", update_title);
  nonet_follow (self, self->keeper, "notify::trouble", update_title);
  nonet_follow (self, self->keeper, "notify::booklet", update_title);
  update_title (self);

  add_features (self);
  gtk_window_set_application (GTK_WINDOW (self), app);
  /* A dialog then blocks only its own window. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  return self;
}

void
nonet_window_suspend (NonetWindow *self)
{
  nonet_keeper_close (self->keeper, TRUE);
  gtk_window_destroy (GTK_WINDOW (self));
}

void
nonet_window_open_file (NonetWindow *self, GFile *file)
{
  nonet_opener_open_file (self->opener, file);
}
