#include "nonet-panel.h"

#include "nonet-compat.h"
#include "nonet-properties.h"

typedef struct
{
  NonetJob *job;

  GtkWidget *box;
  GtkWidget *head;
  GtkWidget *content;
  GtkLabel *heading;
  GtkLabel *body;
  GtkScrolledWindow *scroller;
  AdwBin *bin;
  GtkBox *buttons;
} NonetPanelPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (NonetPanel, nonet_panel, GTK_TYPE_WIDGET)

static guint dismissed_signal;

static GtkSizeRequestMode
nonet_panel_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static int
get_natural_height (GtkWidget *widget, int width)
{
  int height;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  return height;
}

static void
nonet_panel_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  NonetPanelPrivate *priv = nonet_panel_get_instance_private (NONET_PANEL (widget));

  gtk_widget_measure (priv->box, orientation, for_size, minimum, natural, NULL, NULL);

  /* A scrolled window does not allow for text that wraps, so ask the text itself. */
  if (orientation == GTK_ORIENTATION_VERTICAL &&
      gtk_widget_get_visible (GTK_WIDGET (priv->scroller)))
    *natural =
        MAX (*minimum, *natural - get_natural_height (GTK_WIDGET (priv->scroller), for_size) +
                           get_natural_height (priv->content, for_size));
}

static void
nonet_panel_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (widget), width, height, -1, NULL);
}

/* With only a heading, the scrolled window would still claim room for its scroll bar. */
static void
update_scroller (NonetPanelPrivate *priv)
{
  gtk_widget_set_visible (GTK_WIDGET (priv->scroller),
                          gtk_widget_get_visible (GTK_WIDGET (priv->body)) ||
                              adw_bin_get_child (priv->bin) != NULL);
}

static void
nonet_panel_dispose (GObject *object)
{
  NonetPanelPrivate *priv = nonet_panel_get_instance_private (NONET_PANEL (object));
  GtkWidget *child;

  nonet_job_cancel (&priv->job);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (nonet_panel_parent_class)->dispose (object);
}

static void
nonet_panel_class_init (NonetPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nonet_panel_dispose;
  widget_class->get_request_mode = nonet_panel_get_request_mode;
  widget_class->measure = nonet_panel_measure;
  widget_class->size_allocate = nonet_panel_size_allocate;

  dismissed_signal = g_signal_new ("dismissed", NONET_TYPE_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "nonet-panel");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NONET_RESOURCES "panels/nonet-panel.ui");
  gtk_widget_class_bind_template_child_private (widget_class, NonetPanel, box);
  gtk_widget_class_bind_template_child_private (widget_class, NonetPanel, head);
  gtk_widget_class_bind_template_child_private (widget_class, NonetPanel, content);
  gtk_widget_class_bind_template_child_private (widget_class, NonetPanel, heading);
  gtk_widget_class_bind_template_child_private (widget_class, NonetPanel, body);
  gtk_widget_class_bind_template_child_private (widget_class, NonetPanel, scroller);
  gtk_widget_class_bind_template_child_private (widget_class, NonetPanel, bin);
  gtk_widget_class_bind_template_child_private (widget_class, NonetPanel, buttons);
}

static void
nonet_panel_init (NonetPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

NonetPanel *
nonet_panel_show (NonetShell *shell, NonetPanelFunc on_edit)
{
  NonetPanel *self = g_object_new (NONET_TYPE_PANEL, NULL);

  nonet_shell_set_panel (shell, GTK_WIDGET (self));
  if (on_edit != NULL)
    nonet_follow (self, nonet_editor_get_board (nonet_shell_get_editor (shell)), "changed",
                  on_edit);
  return self;
}

NonetPanel *
nonet_panel_show_notice (NonetShell *shell, const char *heading, const char *body)
{
  NonetPanel *self = nonet_panel_show (shell, nonet_panel_close);

  nonet_panel_set_text (self, heading, body);
  return self;
}

NonetShell *
nonet_panel_get_shell (NonetPanel *self)
{
  return NONET_SHELL (gtk_widget_get_root (GTK_WIDGET (self)));
}

NonetEditor *
nonet_panel_get_editor (NonetPanel *self)
{
  return nonet_shell_get_editor (nonet_panel_get_shell (self));
}

gboolean
nonet_panel_start_job (NonetPanel *self, NonetJobWork work, NonetJobDone done, gpointer data)
{
  g_autoptr (NonetPanel) kept = g_object_ref (self); /* @done may close it */
  NonetPanelPrivate *priv = nonet_panel_get_instance_private (kept);

  nonet_job_start (&priv->job, work, done, self, data, g_free);
  nonet_job_wait_briefly (&priv->job);
  return priv->job != NULL;
}

void
nonet_panel_set_text (NonetPanel *self, const char *heading, const char *body)
{
  NonetPanelPrivate *priv = nonet_panel_get_instance_private (self);
  g_autofree char *both = g_strjoin ("\n", heading, body, NULL);

  gtk_label_set_text (priv->heading, heading);
  gtk_label_set_text (priv->body, body != NULL ? body : "");
  gtk_widget_set_visible (GTK_WIDGET (priv->body), body != NULL);
  update_scroller (priv);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (priv->scroller), 0);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, heading,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_text (priv->body), -1);
  nonet_compat_announce (GTK_WIDGET (self), both);
}

void
nonet_panel_set_child (NonetPanel *self, GtkWidget *child)
{
  NonetPanelPrivate *priv = nonet_panel_get_instance_private (self);

  adw_bin_set_child (priv->bin, child);
  gtk_widget_set_visible (GTK_WIDGET (priv->bin), child != NULL);
  update_scroller (priv);
}

GtkWidget *
nonet_panel_add_action (NonetPanel *self, const char *label, const char *action)
{
  NonetPanelPrivate *priv = nonet_panel_get_instance_private (self);
  GtkWidget *button = gtk_button_new_with_label (label);

  /* Long words in a row would widen the panel, and move the grid and the pad. */
  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "justify",
                GTK_JUSTIFY_CENTER, NULL);
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_box_append (priv->buttons, button);
  gtk_widget_set_visible (GTK_WIDGET (priv->buttons), TRUE);
  return button;
}

GtkWidget *
nonet_panel_add_button (NonetPanel *self, const char *label, NonetPanelFunc func)
{
  GtkWidget *button = nonet_panel_add_action (self, label, NULL);

  nonet_follow (self, button, "clicked", func);
  return button;
}

void
nonet_panel_add_tool (NonetPanel *self, GtkWidget *button, const char *icon, const char *name)
{
  NonetPanelPrivate *priv = nonet_panel_get_instance_private (self);

  g_object_set (button, "icon-name", icon, "tooltip-text", name, "valign", GTK_ALIGN_START,
                "focus-on-click", FALSE, NULL);
  gtk_widget_add_css_class (button, "flat");
  gtk_widget_add_css_class (button, "circular");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_widget_insert_before (button, priv->head, gtk_widget_get_last_child (priv->head));
}

static void
scroll_after_paint_cb (GtkWidget *widget, GdkFrameClock *clock)
{
  GtkWidget *panel = gtk_widget_get_ancestor (widget, NONET_TYPE_PANEL);
  graphene_rect_t bounds;

  g_signal_handlers_disconnect_by_func (clock, scroll_after_paint_cb, widget);
  if (!gtk_widget_get_mapped (widget))
    return;

  NonetPanelPrivate *priv = nonet_panel_get_instance_private (NONET_PANEL (panel));
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (priv->scroller);

  if (gtk_widget_compute_bounds (widget, priv->content, &bounds))
    gtk_adjustment_set_value (
        adjustment,
        bounds.origin.y + (bounds.size.height - gtk_adjustment_get_page_size (adjustment)) / 2);
}

void
nonet_panel_scroll_to (NonetPanel *self, GtkWidget *widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (self));

  if (clock != NULL)
    nonet_follow (widget, clock, "after-paint", scroll_after_paint_cb);
}

void
nonet_panel_close (NonetPanel *self)
{
  nonet_shell_set_panel (nonet_panel_get_shell (self), NULL);
}

void
nonet_panel_dismiss (NonetPanel *self)
{
  g_signal_emit (self, dismissed_signal, 0);
  nonet_panel_close (self);
}
