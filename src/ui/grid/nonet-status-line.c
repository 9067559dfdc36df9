#include "nonet-status-line.h"

#include "nonet-compat.h"
#include "nonet-css-class.h"
#include "nonet-properties.h"
#include "nonet-shell.h"
#include "nonet-status.h"

#include <glib/gi18n.h>

struct _NonetStatusLine
{
  AdwBin parent_instance;

  NonetStatus *status;
  char *news; /* what a screen reader was last told */

  GtkWidget *line;
  GtkWidget *button;
};

G_DEFINE_FINAL_TYPE (NonetStatusLine, nonet_status_line, ADW_TYPE_BIN)

enum
{
  PROP_STATUS = 1
};

static const struct
{
  const char *label, *action;
} next_steps[] = {
  [NONET_NEXT_STEP_FIND_TYPO] = { N_ ("Find the Typo"), "win.find-typo" },
  [NONET_NEXT_STEP_START_SOLVING] = { N_ ("Start Solving"), "win.switch-mode" },
  [NONET_NEXT_STEP_HINT] = { N_ ("Hint"), "win.hint" },
};

static void
news_changed_cb (NonetStatusLine *self)
{
  g_autofree char *news = NULL;
  gboolean valid;

  g_object_get (self->status, "news", &news, "valid", &valid, NULL);
  nonet_widget_set_css_class (self->line, "conflict", !valid);
  if (news == NULL || g_strcmp0 (news, self->news) == 0)
    return;
  nonet_compat_announce (GTK_WIDGET (self), news);
  g_free (self->news);
  self->news = g_steal_pointer (&news);
}

static void
next_step_changed_cb (NonetStatusLine *self)
{
  int step;

  g_object_get (self->status, "next-step", &step, NULL);
  if (step == NONET_NEXT_STEP_NONE && gtk_widget_is_focus (self->button))
    nonet_shell_focus_grid (self);
  gtk_widget_set_visible (self->button, step != NONET_NEXT_STEP_NONE);
  if (step == NONET_NEXT_STEP_NONE)
    return;

  gtk_button_set_label (GTK_BUTTON (self->button), _ (next_steps[step].label));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->button), next_steps[step].action);
  nonet_widget_set_css_class (self->button, "suggested-action",
                              step == NONET_NEXT_STEP_START_SOLVING);
}

static gboolean
is_set (NonetStatusLine *self, const char *text)
{
  return text != NULL;
}

static gboolean
activate_link_cb (NonetStatusLine *self, const char *link)
{
  g_autofree char *action = g_strconcat ("win.", link, NULL);

  gtk_widget_activate_action (GTK_WIDGET (self), action, NULL);
  return TRUE;
}

static void
nonet_status_line_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, NONET_STATUS_LINE (object)->status);
}

static void
nonet_status_line_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  NonetStatusLine *self = NONET_STATUS_LINE (object);

  self->status = g_value_dup_object (value);
  nonet_follow (self, self->status, "notify::news", news_changed_cb);
  nonet_follow (self, self->status, "notify::next-step", next_step_changed_cb);
  news_changed_cb (self);
  next_step_changed_cb (self);
}

static void
nonet_status_line_finalize (GObject *object)
{
  NonetStatusLine *self = NONET_STATUS_LINE (object);

  g_object_unref (self->status);
  g_free (self->news);

  G_OBJECT_CLASS (nonet_status_line_parent_class)->finalize (object);
}

static void
nonet_status_line_class_init (NonetStatusLineClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = nonet_status_line_get_property;
  object_class->set_property = nonet_status_line_set_property;
  object_class->finalize = nonet_status_line_finalize;

  g_object_class_install_property (
      object_class, PROP_STATUS,
      g_param_spec_object ("status", NULL, NULL, NONET_TYPE_STATUS, NONET_CONSTRUCT_ONLY));

  gtk_widget_class_set_css_name (widget_class, "nonet-status");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NONET_RESOURCES "grid/nonet-status-line.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetStatusLine, line);
  gtk_widget_class_bind_template_child (widget_class, NonetStatusLine, button);
  gtk_widget_class_bind_template_callback (widget_class, is_set);
  gtk_widget_class_bind_template_callback (widget_class, activate_link_cb);
}

static void
nonet_status_line_init (NonetStatusLine *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
nonet_status_line_add (NonetStatusLine *self, GtkWidget *widget)
{
  gtk_widget_insert_before (widget, gtk_widget_get_parent (self->button), self->button);
}
