#include "nonet-form.h"

#include "nonet-compat.h"
#include "nonet-properties.h"

typedef struct
{
  NonetShell *shell; /* which outlives its dialogs */
  GtkWidget *accept_button;
  GtkListBox *rows;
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
  NonetShell *shell = g_steal_pointer (&priv->shell);

  /* A second press may come while the dialog fades out. */
  if (shell == NULL)
    return;
  nonet_compat_close_dialog (GTK_WIDGET (kept));
  NONET_FORM_GET_CLASS (kept)->accept (kept, shell);
}

static void
nonet_form_class_init (NonetFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "nonet-form");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, NONET_RESOURCES "nonet-form.ui");
  gtk_widget_class_bind_template_child_private (widget_class, NonetForm, accept_button);
  gtk_widget_class_bind_template_child_private (widget_class, NonetForm, rows);
  gtk_widget_class_bind_template_child_private (widget_class, NonetForm, remark);
  gtk_widget_class_bind_template_callback (widget_class, accept_cb);
  gtk_widget_class_bind_template_callback (widget_class, nonet_compat_close_dialog);
}

static void
nonet_form_init (NonetForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Older versions of GTK would read out a mnemonic's underscore, or the name of a class. */
static void
set_name (gpointer control, const char *label)
{
  g_autoptr (GString) name = g_string_new (label);

  g_string_replace (name, "_", "", 1);
  gtk_accessible_reset_relation (control, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (control, GTK_ACCESSIBLE_PROPERTY_LABEL, name->str, -1);
}

static gpointer
add_row (NonetForm *self, GType type, const char *title)
{
  NonetFormPrivate *priv = nonet_form_get_instance_private (self);
  GtkWidget *row = g_object_new (type, "title", title, "use-underline", TRUE, NULL);

  set_name (row, title);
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
  set_name (control, title);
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
nonet_form_add_number (NonetForm *self, const char *title, int least, int most)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (least, most, 1);

  g_signal_connect_object (gtk_editable_get_delegate (GTK_EDITABLE (spin)), "activate",
                           G_CALLBACK (accept_cb), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return add_control (self, title, spin, "value-changed");
}

void
nonet_form_show_row (gpointer control, gboolean visible)
{
  gtk_widget_set_visible (gtk_widget_get_ancestor (control, GTK_TYPE_LIST_BOX_ROW), visible);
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
  set_name (self, title);
  update (self);
  nonet_compat_present_dialog (GTK_WINDOW (shell), GTK_WIDGET (self), title, priv->accept_button);
  gtk_widget_grab_focus (priv->accept_button);
}
