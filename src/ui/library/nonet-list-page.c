#include "nonet-list-page.h"

#include "nonet-actions.h"
#include "nonet-compat.h"
#include "nonet-css-class.h"
#include "nonet-files.h"
#include "nonet-filter-bar.h"
#include "nonet-keeping.h"
#include "nonet-list-adding.h"
#include "nonet-list-dragging.h"
#include "nonet-list-editing.h"
#include "nonet-list-input.h"
#include "nonet-list-keys.h"
#include "nonet-list-parts.h"
#include "nonet-menus.h"
#include "nonet-properties.h"

#include <glib/gi18n.h>

struct _NonetListPage
{
  GtkBox parent_instance;

  NonetShell *shell;
  NonetList *list;
  GPtrArray *controllers; /* lent to the shell */
  gboolean wants_to_open; /* Enter came before the rows */
  guint open_idle;
  gboolean was_busy;

  /* From the template. */
  AdwWindowTitle *title;
  GtkMenuButton *add_button;
  GtkToggleButton *select_button;
  GtkSearchBar *search_bar;
  GtkEditable *entry;
  GtkWidget *tools;
  NonetFilterBar *filter_bar;
  GtkProgressBar *progress_bar;
  AdwBin *status_holder;
  NonetListView *view;
  AdwBin *selection_holder;
};

G_DEFINE_FINAL_TYPE (NonetListPage, nonet_list_page, GTK_TYPE_BOX)

/* Leaving. @self may be gone when these return. */

static void
back_cb (NonetListPage *self)
{
  nonet_shell_set_page (self->shell, NULL);
}

static void
go_to_index (NonetListPage *self, guint index)
{
  NonetDocument *document = nonet_shell_get_document (self->shell);

  back_cb (self);
  nonet_document_go_to (document, index);
}

static void
open_cursor (NonetListPage *self)
{
  NonetShell *shell = self->shell;
  g_autoptr (NonetListItem) item =
      g_list_model_get_item (G_LIST_MODEL (self->list), nonet_list_get_cursor (self->list));

  if (nonet_list_is_collection (self->list))
    {
      const NonetContents *contents =
          nonet_document_get_contents (nonet_shell_get_document (shell));
      int index = nonet_collection_find_key (contents->collection, item->id);

      if (index >= 0)
        go_to_index (self, index);
      return;
    }
  back_cb (self);
  nonet_keeping_open (shell, item->id);
}

static void
open_when_found (NonetListPage *self)
{
  gboolean has_rows = nonet_list_get_n_rows (self->list) > 0;

  self->wants_to_open =
      !nonet_list_is_current (self->list) || (!has_rows && nonet_list_is_busy (self->list));
  if (self->wants_to_open)
    return;
  if (has_rows)
    open_cursor (self);
  else
    {
      gtk_widget_add_css_class (GTK_WIDGET (self->entry), "error");
      gtk_widget_error_bell (GTK_WIDGET (self));
    }
}

static void
open_cb (NonetListPage *self)
{
  if (!nonet_list_is_selecting (self->list))
    open_when_found (self);
  else if (nonet_list_get_n_rows (self->list) > 0)
    nonet_list_toggle (self->list, nonet_list_get_cursor (self->list));
}

static void
entry_activated_cb (NonetListPage *self)
{
  guint n_puzzles = nonet_document_get_n_puzzles (nonet_shell_get_document (self->shell));
  guint64 number;

  /* A number needs no search, and comes before any title that has it. */
  if (nonet_list_is_collection (self->list) && !nonet_list_is_selecting (self->list) &&
      g_ascii_string_to_unsigned (nonet_list_get_query (self->list)->text, 10, 1, n_puzzles,
                                  &number, NULL))
    go_to_index (self, number - 1);
  else
    open_cb (self);
}

static void
add_blank_cb (NonetListPage *self)
{
  g_autoptr (NonetCollection) blank = nonet_collection_new (&(NonetPuzzle){ 0 }, 1);
  NonetShell *shell = self->shell;

  if (nonet_list_is_collection (self->list))
    {
      nonet_shelf_add (nonet_list_get_shelf (self->list), blank);
      go_to_index (self, nonet_document_get_n_puzzles (nonet_shell_get_document (shell)) - 1);
      return;
    }
  back_cb (self);
  gtk_widget_activate_action (GTK_WIDGET (shell), "win.start-afresh", NULL);
}

/* Searching. */

static gboolean
entry_has_focus (NonetListPage *self)
{
  return gtk_widget_get_focus_child (GTK_WIDGET (self->entry)) != NULL;
}

static void
entry_changed_cb (NonetListPage *self)
{
  NonetQuery query = *nonet_list_get_query (self->list);

  query.text = gtk_editable_get_text (self->entry);
  self->wants_to_open = FALSE;
  gtk_widget_remove_css_class (GTK_WIDGET (self->entry), "error");
  nonet_list_set_query (self->list, &query);
}

static void
search_cb (NonetListPage *self)
{
  gtk_search_bar_set_search_mode (self->search_bar, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static void
search_mode_changed_cb (NonetListPage *self)
{
  if (!gtk_search_bar_get_search_mode (self->search_bar))
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
paste_cb (NonetListPage *self)
{
  search_cb (self);
  gtk_editable_set_text (self->entry, "");
  g_signal_emit_by_name (gtk_editable_get_delegate (self->entry), "paste-clipboard");
}

static void
show_all_cb (NonetListPage *self)
{
  nonet_list_set_query (self->list,
                        &(NonetQuery){ .order = nonet_list_get_query (self->list)->order });
  gtk_search_bar_set_search_mode (self->search_bar, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

/* For a key that no widget has taken. The entry takes none until it is on screen. */
static gboolean
stray_key_cb (NonetListPage *self, guint keyval, guint keycode, GdkModifierType state)
{
  gunichar letter = gdk_keyval_to_unicode (keyval);
  char text[7] = { 0 };
  int end = -1;

  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) ||
      !nonet_list_keys_are_for (GTK_WIDGET (self)))
    return GDK_EVENT_PROPAGATE;

  if (entry_has_focus (self) && (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter))
    entry_activated_cb (self);
  else if (entry_has_focus (self) && (keyval == GDK_KEY_Down || keyval == GDK_KEY_KP_Down))
    nonet_list_view_show_cursor (self->view);
  else if (g_unichar_isgraph (letter) || (letter == ' ' && entry_has_focus (self)))
    {
      search_cb (self);
      end = (int) g_utf8_strlen (gtk_editable_get_text (self->entry), -1);
      gtk_editable_insert_text (self->entry, text, g_unichar_to_utf8 (letter, text), &end);
      gtk_editable_set_position (self->entry, end);
    }
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
escape_cb (NonetListPage *self)
{
  if (nonet_list_is_selecting (self->list) && !entry_has_focus (self))
    nonet_list_set_selecting (self->list, FALSE);
  else if (entry_has_focus (self) || gtk_editable_get_text (self->entry)[0] != '\0')
    gtk_search_bar_set_search_mode (self->search_bar, FALSE);
  else
    back_cb (self);
}

/* Selecting. */

static void
select_toggled_cb (NonetListPage *self)
{
  if (gtk_toggle_button_get_active (self->select_button) != nonet_list_is_selecting (self->list))
    nonet_list_set_selecting (self->list, !nonet_list_is_selecting (self->list));
}

static void
select_all_cb (NonetListPage *self)
{
  nonet_list_select_all (self->list, TRUE);
}

static void
select_none_cb (NonetListPage *self)
{
  if (nonet_list_is_selecting (self->list))
    nonet_list_select_all (self->list, FALSE);
}

/* Following the list. */

static char *
write_count (NonetList *list)
{
  guint n_selected = nonet_list_get_n_selected (list), n_rows = nonet_list_get_n_rows (list);
  guint n_puzzles = nonet_list_get_n_puzzles (list);

  if (nonet_list_is_selecting (list))
    return g_strdup_printf (ngettext ("%'u selected", "%'u selected", n_selected), n_selected);
  if (nonet_query_narrows (nonet_list_get_query (list)))
    return g_strdup_printf (ngettext ("%'u found", "%'u found", n_rows), n_rows);
  return n_puzzles > 0
             ? g_strdup_printf (ngettext ("%'u puzzle", "%'u puzzles", n_puzzles), n_puzzles)
             : g_strdup ("");
}

/* Puts the part called @name in @holder, unless it is there. NULL empties it. */
static void
hold (NonetListPage *self, AdwBin *holder, const char *name)
{
  GtkWidget *held = adw_bin_get_child (holder);

  if (g_strcmp0 (held != NULL ? gtk_buildable_get_buildable_id (GTK_BUILDABLE (held)) : NULL,
                 name) == 0)
    return;

  g_autoptr (GtkWidget) part = name != NULL ? nonet_list_part_new (name) : NULL;

  if (gtk_widget_get_focus_child (GTK_WIDGET (holder)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
  adw_bin_set_child (holder, part);
  gtk_widget_set_visible (GTK_WIDGET (holder), part != NULL);
}

static void
update_status (NonetListPage *self)
{
  const char *trouble =
      nonet_list_is_collection (self->list) ? NULL : nonet_keeping_get_trouble (self->shell);
  gboolean is_busy = nonet_list_is_busy (self->list);

  if (nonet_list_get_n_rows (self->list) > 0)
    hold (self, self->status_holder, NULL);
  else if (nonet_list_get_n_puzzles (self->list) > 0)
    hold (self, self->status_holder, is_busy ? "searching" : "no-results");
  else if (trouble == NULL)
    hold (self, self->status_holder, is_busy ? "loading" : "empty");
  else
    {
      g_autofree char *markup = g_markup_escape_text (trouble, -1);

      hold (self, self->status_holder, "trouble");
      adw_status_page_set_description (ADW_STATUS_PAGE (adw_bin_get_child (self->status_holder)),
                                       markup);
    }
}

/* The list is not to be closed in the middle of a change. */
static void
open_idle_cb (gpointer data)
{
  NonetListPage *self = data;

  self->open_idle = 0;
  if (self->wants_to_open)
    open_when_found (self);
}

static void
list_changed_cb (NonetListPage *self)
{
  gboolean is_selecting = nonet_list_is_selecting (self->list),
           is_busy = nonet_list_is_busy (self->list);
  gboolean has_puzzles = nonet_list_get_n_puzzles (self->list) > 0;
  g_autofree char *count = write_count (self->list);

  adw_window_title_set_subtitle (self->title, count);
  if (self->was_busy && !is_busy && nonet_query_narrows (nonet_list_get_query (self->list)))
    nonet_compat_announce (GTK_WIDGET (self), count);
  self->was_busy = is_busy;
  gtk_widget_set_visible (GTK_WIDGET (self->progress_bar), is_busy && has_puzzles);
  gtk_progress_bar_set_fraction (self->progress_bar, nonet_list_get_progress (self->list));
  gtk_widget_set_visible (self->tools, has_puzzles || is_selecting);
  gtk_toggle_button_set_active (self->select_button, is_selecting);
  gtk_widget_set_visible (GTK_WIDGET (self->add_button), !is_selecting);
  nonet_widget_set_css_class (GTK_WIDGET (self), "selecting", is_selecting);
  hold (self, self->selection_holder, is_selecting ? "selection-bar" : NULL);
  update_status (self);
  if (self->wants_to_open && self->open_idle == 0)
    self->open_idle = g_idle_add_once (open_idle_cb, self);
}

static void
create_add_menu (GtkMenuButton *button, gpointer data)
{
  NonetListPage *self = data;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  g_autoptr (GMenu) menu = nonet_list_part_new ("add-menu");

  /* What the last section makes goes to My Puzzles. */
  if (nonet_list_is_collection (self->list))
    g_menu_remove (menu, g_menu_model_get_n_items (G_MENU_MODEL (menu)) - 1);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
  nonet_popover_return_focus (gtk_menu_button_get_popover (button));
}

static gboolean
nonet_list_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (NONET_LIST_PAGE (widget)->view));
}

/* Life and death. */

static void
nonet_list_page_dispose (GObject *object)
{
  NonetListPage *self = NONET_LIST_PAGE (object);

  for (guint i = 0; self->controllers != NULL && i < self->controllers->len; i++)
    gtk_widget_remove_controller (GTK_WIDGET (self->shell), self->controllers->pdata[i]);
  g_clear_handle_id (&self->open_idle, g_source_remove);
  g_clear_pointer (&self->controllers, g_ptr_array_unref);
  if (self->list != NULL)
    g_object_run_dispose (G_OBJECT (self->list));
  g_clear_object (&self->list);

  G_OBJECT_CLASS (nonet_list_page_parent_class)->dispose (object);
}

static void
nonet_list_page_class_init (NonetListPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  G_OBJECT_CLASS (klass)->dispose = nonet_list_page_dispose;
  widget_class->grab_focus = nonet_list_page_grab_focus;

  gtk_css_provider_load_from_resource (style, NONET_RESOURCES "library/nonet-list.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);

  g_type_ensure (NONET_TYPE_FILTER_BAR);
  g_type_ensure (NONET_TYPE_LIST_VIEW);
  gtk_widget_class_set_css_name (widget_class, "nonet-list-page");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NONET_RESOURCES "library/nonet-list-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetListPage, title);
  gtk_widget_class_bind_template_child (widget_class, NonetListPage, add_button);
  gtk_widget_class_bind_template_child (widget_class, NonetListPage, select_button);
  gtk_widget_class_bind_template_child (widget_class, NonetListPage, search_bar);
  gtk_widget_class_bind_template_child (widget_class, NonetListPage, entry);
  gtk_widget_class_bind_template_child (widget_class, NonetListPage, tools);
  gtk_widget_class_bind_template_child (widget_class, NonetListPage, filter_bar);
  gtk_widget_class_bind_template_child (widget_class, NonetListPage, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, NonetListPage, status_holder);
  gtk_widget_class_bind_template_child (widget_class, NonetListPage, view);
  gtk_widget_class_bind_template_child (widget_class, NonetListPage, selection_holder);
}

static void
nonet_list_page_init (NonetListPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->controllers = g_ptr_array_new ();
}

static void
add_actions (NonetListPage *self, GActionMap *group)
{
  static const NonetAction rows[] = {
    { "open", G_CALLBACK (open_cb) },
    { "back", G_CALLBACK (back_cb) },
    { "escape", G_CALLBACK (escape_cb) },
    { "search", G_CALLBACK (search_cb) },
    { "paste", G_CALLBACK (paste_cb) },
    { "show-all", G_CALLBACK (show_all_cb) },
    { "select-all", G_CALLBACK (select_all_cb) },
    { "select-none", G_CALLBACK (select_none_cb) },
    { "add-blank", G_CALLBACK (add_blank_cb) },
    { NULL },
  };

  nonet_add_actions (group, self, rows);
  nonet_list_editing_add_actions (self->view, group);
  nonet_list_adding_add (self->view, group, GTK_WIDGET (self));
}

static void
add_input (NonetListPage *self)
{
  GtkEventController *typing = gtk_event_controller_key_new ();

  g_ptr_array_add (self->controllers,
                   nonet_list_keys_new_cover (self->shell, nonet_list_is_collection (self->list)));
  g_ptr_array_add (self->controllers, nonet_list_keys_new ());
  g_ptr_array_add (self->controllers, typing);
  for (guint i = 0; i < self->controllers->len; i++)
    gtk_widget_add_controller (GTK_WIDGET (self->shell), self->controllers->pdata[i]);
  nonet_follow (self, typing, "key-pressed", stray_key_cb);
  nonet_list_input_add (self->view);
  nonet_list_dragging_add (self->view);

  gtk_search_bar_connect_entry (self->search_bar, self->entry);
  nonet_follow (self, self->entry, "changed", entry_changed_cb);
  nonet_follow (self, self->entry, "activate", entry_activated_cb);
  nonet_follow (self, self->search_bar, "notify::search-mode-enabled", search_mode_changed_cb);
  nonet_follow (self, self->select_button, "toggled", select_toggled_cb);
  gtk_menu_button_set_create_popup_func (self->add_button, create_add_menu, self, NULL);
}

static void
present_as_collection (NonetListPage *self)
{
  GFile *file = nonet_document_get_file (nonet_shell_get_document (self->shell));
  g_autofree char *name = file != NULL ? nonet_file_get_name (file) : g_strdup (_ ("Puzzles"));

  adw_window_title_set_title (self->title, name);
  /* It is in view from the start, to say that a number can be typed. */
  g_object_set (self->entry, "placeholder-text", _ ("Number, title or level"), NULL);
  gtk_search_bar_set_search_mode (self->search_bar, TRUE);
}

void
nonet_list_page_show (NonetShell *shell, NonetList *list)
{
  NonetListPage *self = g_object_new (NONET_TYPE_LIST_PAGE, NULL);
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  /* In GTK 4.8, buttons miss a group that comes after they have a window. */
  gtk_widget_insert_action_group (GTK_WIDGET (self), "puzzles", G_ACTION_GROUP (group));
  self->shell = shell;
  self->list = g_object_ref (list);
  if (nonet_list_is_collection (list))
    present_as_collection (self);
  nonet_filter_bar_set_list (self->filter_bar, list);
  nonet_shell_set_page (shell, GTK_WIDGET (self));
  nonet_list_view_set_list (self->view, list);
  add_actions (self, G_ACTION_MAP (group));
  add_input (self);
  nonet_keeping_add_banner (shell, GTK_BOX (self));
  nonet_follow (self, list, "changed", list_changed_cb);
  list_changed_cb (self);
}
