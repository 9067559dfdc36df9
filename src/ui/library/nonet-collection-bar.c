#include "nonet-collection-bar.h"

#include "nonet-compat.h"
#include "nonet-menus.h"

#include <glib/gi18n.h>

/* A list of empty items, so that a million puzzles cost no memory. */

#define NONET_TYPE_PLACEHOLDERS (nonet_placeholders_get_type ())
G_DECLARE_FINAL_TYPE (NonetPlaceholders, nonet_placeholders, NONET, PLACEHOLDERS, GObject)

struct _NonetPlaceholders
{
  GObject parent_instance;

  guint n_items;
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return NONET_PLACEHOLDERS (model)->n_items;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (NonetPlaceholders,
                               nonet_placeholders,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
nonet_placeholders_class_init (NonetPlaceholdersClass *klass)
{
}

static void
nonet_placeholders_init (NonetPlaceholders *self)
{
}

struct _NonetCollectionBar
{
  AdwBin parent_instance;

  NonetDocument *document; /* the window's */

  GtkMenuButton *button;
  GtkLabel *position;
  GtkEntry *entry;
  GtkListView *list;
};

G_DEFINE_FINAL_TYPE (NonetCollectionBar, nonet_collection_bar, ADW_TYPE_BIN)

static void
go_to (NonetCollectionBar *self, guint index)
{
  gtk_menu_button_popdown (self->button);
  nonet_document_go_to (self->document, index);
}

static void
entry_activated_cb (NonetCollectionBar *self)
{
  g_autofree char *text =
      g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry))));
  guint64 number;

  if (g_ascii_string_to_unsigned (text, 10, 1, nonet_document_get_n_puzzles (self->document),
                                  &number, NULL))
    go_to (self, number - 1);
  else
    {
      gtk_widget_add_css_class (GTK_WIDGET (self->entry), "error");
      gtk_widget_error_bell (GTK_WIDGET (self->entry));
    }
}

static char *
describe_progress (const NonetPuzzle *puzzle)
{
  NonetGrid digits = nonet_puzzle_get_digits (puzzle);
  int n_clues = nonet_grid_count_digits (&puzzle->givens);

  if (!nonet_puzzle_has_progress (puzzle))
    return g_strdup_printf (ngettext ("%d clue", "%d clues", n_clues), n_clues);
  return g_strdup (nonet_grid_count_digits (&digits) == NONET_N_CELLS ? _ ("Filled in")
                                                                      : _ ("In progress"));
}

static void
set_up_row_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1,
                                               "hexpand", TRUE, NULL));
}

static void
bind_row_cb (NonetCollectionBar *self, GtkListItem *item)
{
  guint index = gtk_list_item_get_position (item);
  NonetRecord record =
      nonet_collection_get_record (nonet_document_get_contents (self->document)->collection, index);
  g_autofree char *progress = describe_progress (&record.puzzle);
  g_autofree char *number = g_strdup_printf (_ ("Puzzle %'u"), index + 1);
  g_autofree char *text = record.title != NULL
                              ? g_strdup_printf ("%'u · %s · %s", index + 1, record.title, progress)
                              : g_strdup_printf ("%s · %s", number, progress);
  GtkWidget *label = gtk_list_item_get_child (item);

  gtk_label_set_text (GTK_LABEL (label), text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (label)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

/* A list that is scrolled before its rows have a size shows nothing, or stays at the top. */
static gboolean
scroll_when_sized_cb (GtkWidget *list, GdkFrameClock *clock, gpointer index)
{
  GtkWidget *row = gtk_widget_get_first_child (list);

  if (row == NULL || gtk_widget_get_height (row) == 0)
    return G_SOURCE_CONTINUE;
  gtk_widget_activate_action (list, "list.scroll-to-item", "u", GPOINTER_TO_UINT (index));
  gtk_selection_model_select_item (gtk_list_view_get_model (GTK_LIST_VIEW (list)),
                                   GPOINTER_TO_UINT (index), TRUE);
  return G_SOURCE_REMOVE;
}

/* The list is made anew each time, so its rows never have to follow edits. */
static void
popover_shown_cb (NonetCollectionBar *self)
{
  NonetPlaceholders *rows = g_object_new (NONET_TYPE_PLACEHOLDERS, NULL);
  guint index = nonet_document_get_contents (self->document)->index;

  rows->n_items = nonet_document_get_n_puzzles (self->document);

  g_autoptr (GtkSingleSelection) selection = gtk_single_selection_new (G_LIST_MODEL (rows));

  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (selection));
  gtk_widget_add_tick_callback (GTK_WIDGET (self->list), scroll_when_sized_cb,
                                GUINT_TO_POINTER (index), NULL);

  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
  gtk_widget_remove_css_class (GTK_WIDGET (self->entry), "error");
}

static void
update_position (NonetCollectionBar *self)
{
  const NonetContents *contents = nonet_document_get_contents (self->document);
  const char *title = nonet_collection_get_record (contents->collection, contents->index).title;
  g_autofree char *position = g_strdup_printf (_ ("Puzzle %'u of %'u"), contents->index + 1,
                                               nonet_document_get_n_puzzles (self->document));
  g_autofree char *text = g_strjoin (" · ", position, title, NULL);

  gtk_label_set_text (self->position, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  text, -1);
  nonet_compat_announce (GTK_WIDGET (self), text);
}

static void
nonet_collection_bar_class_init (NonetCollectionBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "nonet-collection-bar");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NONET_RESOURCES "library/nonet-collection-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetCollectionBar, button);
  gtk_widget_class_bind_template_child (widget_class, NonetCollectionBar, position);
  gtk_widget_class_bind_template_child (widget_class, NonetCollectionBar, entry);
  gtk_widget_class_bind_template_child (widget_class, NonetCollectionBar, list);
  gtk_widget_class_bind_template_callback (widget_class, go_to);
  gtk_widget_class_bind_template_callback (widget_class, entry_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, popover_shown_cb);
}

static void
nonet_collection_bar_init (NonetCollectionBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nonet_popover_return_focus (gtk_menu_button_get_popover (self->button));
}

GtkWidget *
nonet_collection_bar_new (NonetDocument *document)
{
  NonetCollectionBar *self = g_object_new (NONET_TYPE_COLLECTION_BAR, NULL);

  self->document = document;
  g_signal_connect_object (document, "turned", G_CALLBACK (update_position), self,
                           G_CONNECT_SWAPPED);
  update_position (self);
  return GTK_WIDGET (self);
}

void
nonet_collection_bar_show_list (NonetCollectionBar *self)
{
  gtk_menu_button_popup (self->button);
}
