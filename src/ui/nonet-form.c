#include "nonet-form.h"

#include "nonet-compat.h"
#include "nonet-naming.h"
#include "nonet-properties.h"

#include <glib/gi18n.h>

#define TEXT_WIDTH_CHARS 24

typedef struct
{
  NonetShell *shell; /* which outlives its dialogs */
  GtkWidget *accept_button;
  GtkBox *groups;
  GtkListBox *rows; /* the last group */
  GSList *numbers;
  GtkLabel *remark;
} NonetFormPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (NonetForm, nonet_form, GTK_TYPE_BOX)

static void
update (NonetForm *self)
{
  if (NONET_FORM_GET_CLASS (self)->update != NULL)
    NONET_FORM_GET_CLASS (self)->update (self);
}

static void
accept_cb (NonetForm *self)
{
  NonetFormPrivate *priv = nonet_form_get_instance_private (self);
  g_autoptr (NonetForm) kept = g_object_ref (self);

  /* Takes in a number that is still being typed, which may rule out going ahead. */
  for (GSList *link = priv->numbers; link != NULL; link = link->next)
    gtk_spin_button_update (link->data);
  if (!gtk_widget_get_sensitive (priv->accept_button))
    return;

  NonetShell *shell = g_steal_pointer (&priv->shell);

  /* A second press may come while the dialog fades out. */
  if (shell == NULL)
    return;
  nonet_compat_close_dialog (GTK_WIDGET (kept));
  NONET_FORM_GET_CLASS (kept)->accept (kept, shell);
}

static void
nonet_form_finalize (GObject *object)
{
  NonetFormPrivate *priv = nonet_form_get_instance_private (NONET_FORM (object));

  g_slist_free (priv->numbers);

  G_OBJECT_CLASS (nonet_form_parent_class)->finalize (object);
}

static void
nonet_form_class_init (NonetFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nonet_form_finalize;
  gtk_widget_class_set_css_name (widget_class, "nonet-form");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, NONET_RESOURCES "nonet-form.ui");
  gtk_widget_class_bind_template_child_private (widget_class, NonetForm, accept_button);
  gtk_widget_class_bind_template_child_private (widget_class, NonetForm, groups);
  gtk_widget_class_bind_template_child_private (widget_class, NonetForm, remark);
  gtk_widget_class_bind_template_callback (widget_class, accept_cb);
  gtk_widget_class_bind_template_callback (widget_class, nonet_compat_close_dialog);
}

static void
nonet_form_init (NonetForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nonet_form_add_group (self, _ ("Options"));
}

/* Older versions of GTK would read out a mnemonic's underscore, or the name of a class. */
void
nonet_form_add_group (NonetForm *self, const char *name)
{
  NonetFormPrivate *priv = nonet_form_get_instance_private (self);
  GtkWidget *rows = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (rows, "boxed-list");
  nonet_name_control (rows, name);
  gtk_box_append (priv->groups, rows);
  priv->rows = GTK_LIST_BOX (rows);
}

static gpointer
add_row (NonetForm *self, GType type, const char *title)
{
  NonetFormPrivate *priv = nonet_form_get_instance_private (self);
  GtkWidget *row = g_object_new (type, "title", title, "use-underline", TRUE, NULL);

  nonet_name_control (row, title);
  gtk_list_box_append (priv->rows, row);
  return row;
}

static gpointer
add_control (NonetForm *self, const char *title, GtkWidget *control, const char *signal)
{
  AdwActionRow *row = add_row (self, ADW_TYPE_ACTION_ROW, title);

  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  gtk_widget_set_focusable (GTK_WIDGET (row), FALSE);
  adw_action_row_add_suffix (row, control);
  adw_action_row_set_activatable_widget (row, control);
  nonet_name_control (control, title);
  nonet_follow (self, control, signal, update);
  return control;
}

/* A combo row leaves its items without names, the one that shows the choice included. */
static void
name_item_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *holder = gtk_widget_get_parent (gtk_list_item_get_child (item));

  gtk_accessible_update_property (GTK_ACCESSIBLE (holder), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_string_object_get_string (gtk_list_item_get_item (item)), -1);
}

AdwComboRow *
nonet_form_add_choice (NonetForm *self,
                       const char *title,
                       const char *const *choices,
                       guint selected)
{
  AdwComboRow *row = add_row (self, ADW_TYPE_COMBO_ROW, title);
  g_autoptr (GtkStringList) model = gtk_string_list_new (choices);

  g_signal_connect_after (adw_combo_row_get_factory (row), "bind", G_CALLBACK (name_item_cb), NULL);
  adw_combo_row_set_model (row, G_LIST_MODEL (model));
  adw_combo_row_set_selected (row, selected);
  nonet_follow (self, row, "notify::selected", update);
  return row;
}

GtkSwitch *
nonet_form_add_switch (NonetForm *self, const char *title, gboolean active)
{
  return add_control (self, title, g_object_new (GTK_TYPE_SWITCH, "active", active, NULL),
                      "notify::active");
}

GtkSpinButton *
nonet_form_add_number (NonetForm *self, const char *title, int least, int most, int value)
{
  NonetFormPrivate *priv = nonet_form_get_instance_private (self);
  GtkWidget *spin = gtk_spin_button_new_with_range (least, most, 1);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), value);
  priv->numbers = g_slist_prepend (priv->numbers, spin);
  g_signal_connect_object (gtk_editable_get_delegate (GTK_EDITABLE (spin)), "activate",
                           G_CALLBACK (accept_cb), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return add_control (self, title, spin, "value-changed");
}

/* Not an AdwEntryRow, whose focus older versions do not tell a screen reader of. */
GtkEditable *
nonet_form_add_text (NonetForm *self, const char *title, const char *text, int max_length)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "max-length", max_length, "text", text,
                                   "max-width-chars", TEXT_WIDTH_CHARS, NULL);

  nonet_follow (self, entry, "activate", accept_cb);
  return add_control (self, title, entry, "changed");
}

void
nonet_form_show_row (gpointer control, gboolean visible)
{
  GtkWidget *row = gtk_widget_get_ancestor (control, GTK_TYPE_LIST_BOX_ROW);
  GtkWidget *group = gtk_widget_get_parent (row);
  gboolean has_rows = FALSE;

  gtk_widget_set_visible (row, visible);
  for (row = gtk_widget_get_first_child (group); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    has_rows |= gtk_widget_get_visible (row);
  gtk_widget_set_visible (group, has_rows);
}

void
nonet_form_set_remark (NonetForm *self, const char *remark)
{
  NonetFormPrivate *priv = nonet_form_get_instance_private (self);
  gboolean has_remark = remark != NULL && *remark != '\0';

  if (has_remark && !g_str_equal (remark, gtk_label_get_text (priv->remark)))
    nonet_compat_announce (GTK_WIDGET (self), remark);
  gtk_label_set_text (priv->remark, has_remark ? remark : "");
  gtk_widget_set_visible (GTK_WIDGET (priv->remark), has_remark);
}

void
nonet_form_set_acceptable (NonetForm *self, gboolean acceptable)
{
  NonetFormPrivate *priv = nonet_form_get_instance_private (self);

  gtk_widget_set_sensitive (priv->accept_button, acceptable);
}

void
nonet_form_present (NonetForm *self, NonetShell *shell, const char *title, const char *verb)
{
  NonetFormPrivate *priv = nonet_form_get_instance_private (self);

  priv->shell = shell;
  gtk_button_set_label (GTK_BUTTON (priv->accept_button), verb);
  nonet_name_control (self, title);
  update (self);
  nonet_compat_present_dialog (GTK_WINDOW (shell), GTK_WIDGET (self), title, priv->accept_button);
  gtk_widget_grab_focus (priv->accept_button);
}
