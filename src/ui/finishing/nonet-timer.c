#include "nonet-timer.h"

#include "nonet-actions.h"
#include "nonet-properties.h"

#include <glib/gi18n.h>

struct _NonetTimer
{
  AdwBin parent_instance;

  NonetClock *clock;
  gboolean is_wanted;
  guint tick;
};

G_DEFINE_FINAL_TYPE (NonetTimer, nonet_timer, ADW_TYPE_BIN)

static void
clicked_cb (GtkWidget *self)
{
  gtk_widget_activate_action (self, "win.pause", NULL);
}

/* It is made when it is first shown, which is never at launch. */
static GtkWidget *
ensure_label (NonetTimer *self)
{
  if (adw_bin_get_child (ADW_BIN (self)) != NULL)
    return adw_bin_get_child (ADW_BIN (self));

  GtkWidget *label = gtk_label_new (NULL);
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_widget_add_css_class (label, "numeric");
  gtk_widget_set_tooltip_text (label, _ ("Pause"));
  gtk_widget_set_cursor_from_name (label, "pointer");
  g_object_set (label, "margin-start", 3, "margin-end", 3, NULL);
  nonet_follow (self, click, "released", clicked_cb);
  gtk_widget_add_controller (label, GTK_EVENT_CONTROLLER (click));
  adw_bin_set_child (ADW_BIN (self), label);
  return label;
}

static void update (NonetTimer *self);

static void
tick_cb (gpointer self)
{
  NONET_TIMER (self)->tick = 0;
  update (self);
}

static void
update (NonetTimer *self)
{
  gboolean applies, is_running;

  g_object_get (self->clock, "applies", &applies, "running", &is_running, NULL);
  g_clear_handle_id (&self->tick, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), self->is_wanted && applies);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  GtkWidget *label = ensure_label (self);
  GTimeSpan time = nonet_clock_get_time (self->clock);
  g_autofree char *text = nonet_time_to_string (time);
  /* Translators: %s is the time spent on the puzzle, such as 12:34. */
  g_autofree char *name = g_strdup_printf (_ ("Time %s"), text);

  if (!g_str_equal (text, gtk_label_get_text (GTK_LABEL (label))))
    {
      gtk_label_set_text (GTK_LABEL (label), text);
      gtk_accessible_update_property (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                      -1);
    }
  if (is_running)
    self->tick = g_timeout_add_once (1000 - time % G_TIME_SPAN_SECOND / G_TIME_SPAN_MILLISECOND,
                                     tick_cb, self);
}

static void
resume_cb (GtkWidget *page)
{
  nonet_shell_set_page (NONET_SHELL (gtk_widget_get_root (page)), NULL);
}

static gboolean
key_pressed_cb (GtkWidget *page, guint keyval, guint keycode, GdkModifierType state)
{
  gboolean closes = (state & GDK_CONTROL_MASK) && (keyval == GDK_KEY_w || keyval == GDK_KEY_q);

  /* The window's other shortcuts would act on the hidden grid, so they show it instead. */
  if (closes ||
      !((state & GDK_CONTROL_MASK) || keyval == GDK_KEY_Escape || keyval == GDK_KEY_Pause ||
        keyval == GDK_KEY_Page_Up || keyval == GDK_KEY_Page_Down))
    return GDK_EVENT_PROPAGATE;
  resume_cb (page);
  return GDK_EVENT_STOP;
}

static void
pause_cb (NonetTimer *self)
{
  NonetShell *shell = NONET_SHELL (gtk_widget_get_root (GTK_WIDGET (self)));

  if (nonet_shell_get_page (shell) != NULL)
    return;

  g_autofree char *time = nonet_time_to_string (nonet_clock_get_time (self->clock));
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *header = adw_header_bar_new ();
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Resume"), "halign", GTK_ALIGN_CENTER, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_add_css_class (header, "flat");
  gtk_widget_add_css_class (button, "pill");
  gtk_widget_add_css_class (button, "suggested-action");
  gtk_box_append (GTK_BOX (page), header);
  gtk_box_append (GTK_BOX (page),
                  g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "media-playback-pause-symbolic",
                                "title", _ ("Paused"), "description", self->is_wanted ? time : NULL,
                                "child", button, "vexpand", TRUE, NULL));
  nonet_follow (page, button, "clicked", resume_cb);
  nonet_follow (page, keys, "key-pressed", key_pressed_cb);
  gtk_widget_add_controller (page, keys);
  nonet_shell_set_page (shell, page);
  gtk_widget_grab_focus (button);
}

static void
preference_changed_cb (NonetTimer *self, const char *key, GSettings *settings)
{
  self->is_wanted = g_settings_get_boolean (settings, key);
  update (self);
}

static void
nonet_timer_finalize (GObject *object)
{
  NonetTimer *self = NONET_TIMER (object);

  g_clear_handle_id (&self->tick, g_source_remove);
  g_object_unref (self->clock);

  G_OBJECT_CLASS (nonet_timer_parent_class)->finalize (object);
}

static void
nonet_timer_class_init (NonetTimerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nonet_timer_finalize;
}

static void
nonet_timer_init (NonetTimer *self)
{
}

GtkWidget *
nonet_timer_new (NonetShell *shell, NonetClock *clock, GSettings *settings)
{
  NonetTimer *self = g_object_new (NONET_TYPE_TIMER, NULL);
  const NonetAction actions[] = { { "pause", G_CALLBACK (pause_cb), clock, "can-run" }, { NULL } };

  self->clock = g_object_ref (clock);
  nonet_add_actions (shell, self, actions);
  nonet_follow (self, clock, "changed", update);
  nonet_follow (self, settings, "changed::show-timer", preference_changed_cb);
  preference_changed_cb (self, "show-timer", settings);
  return GTK_WIDGET (self);
}
