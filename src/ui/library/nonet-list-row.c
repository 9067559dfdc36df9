#include "nonet-list-row.h"

#include "nonet-css-class.h"
#include "nonet-thumbnail.h"

struct _NonetListRow
{
  GtkBox parent_instance;

  guint index;

  GtkCheckButton *check;
  NonetThumbnail *thumbnail;
  GtkLabel *title;
  GtkLabel *status;
  GtkLabel *details;
  GtkWidget *menu_button;
};

G_DEFINE_FINAL_TYPE (NonetListRow, nonet_list_row, GTK_TYPE_BOX)

static guint menu_signal;

static void
menu_clicked_cb (NonetListRow *self)
{
  g_signal_emit (self, menu_signal, 0);
}

static void
nonet_list_row_class_init (NonetListRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  menu_signal = g_signal_new ("menu", NONET_TYPE_LIST_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);

  g_type_ensure (NONET_TYPE_THUMBNAIL);
  gtk_widget_class_set_css_name (widget_class, "row");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NONET_RESOURCES "library/nonet-list-row.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetListRow, check);
  gtk_widget_class_bind_template_child (widget_class, NonetListRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, NonetListRow, title);
  gtk_widget_class_bind_template_child (widget_class, NonetListRow, status);
  gtk_widget_class_bind_template_child (widget_class, NonetListRow, details);
  gtk_widget_class_bind_template_child (widget_class, NonetListRow, menu_button);
  gtk_widget_class_bind_template_callback (widget_class, menu_clicked_cb);
}

static void
nonet_list_row_init (NonetListRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* A label lays its text out again even if that is the same. */
static void
set_text (GtkLabel *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text[0] != '\0');
}

static void
show_selection (NonetListRow *self, gboolean is_selecting, gboolean is_selected)
{
  gtk_widget_set_visible (GTK_WIDGET (self->check), is_selecting);
  gtk_widget_set_visible (self->menu_button, !is_selecting);
  gtk_check_button_set_active (self->check, is_selected);
  nonet_widget_set_css_class (GTK_WIDGET (self), "chosen", is_selected);
  if (is_selecting)
    gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_SELECTED, is_selected,
                                 -1);
  else
    gtk_accessible_reset_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_SELECTED);
}

void
nonet_list_row_show (NonetListRow *self, NonetList *list, guint index)
{
  g_autoptr (NonetListItem) item = g_list_model_get_item (G_LIST_MODEL (list), index);
  gboolean is_selecting = nonet_list_is_selecting (list);

  self->index = index;
  nonet_thumbnail_show (self->thumbnail, &item->puzzle);
  set_text (self->title, item->title);
  set_text (self->status, item->status);
  set_text (self->details, item->details);
  show_selection (self, is_selecting, nonet_list_is_selected (list, index));
  nonet_widget_set_css_class (GTK_WIDGET (self), "current",
                              !is_selecting && index == nonet_list_get_cursor (list));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  item->summary, -1);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_POS_IN_SET,
                                  (int) index + 1, GTK_ACCESSIBLE_RELATION_SET_SIZE,
                                  (int) nonet_list_get_n_rows (list), -1);
}

guint
nonet_list_row_get_index (NonetListRow *self)
{
  return self->index;
}
