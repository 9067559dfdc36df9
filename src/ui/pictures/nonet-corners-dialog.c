#include "nonet-corners-dialog.h"

#include "nonet-compat.h"
#include "nonet-corners-view.h"
#include "nonet-job.h"

#include <glib/gi18n.h>

#define NONET_TYPE_CORNERS_DIALOG (nonet_corners_dialog_get_type ())
G_DECLARE_FINAL_TYPE (NonetCornersDialog, nonet_corners_dialog, NONET, CORNERS_DIALOG, AdwWindow)

struct _NonetCornersDialog
{
  AdwWindow parent_instance;

  GdkPixbuf *picture;
  NonetJob *job;

  NonetCornersView *view;
  GtkSpinner *spinner;
  GtkLabel *message;
};

G_DEFINE_FINAL_TYPE (NonetCornersDialog, nonet_corners_dialog, ADW_TYPE_WINDOW)

static guint scanned_signal;

typedef struct
{
  GdkPixbuf *picture;
  NonetCorners corners;
  NonetScan *scan;
  GError *error;
} Attempt;

static void
attempt_free (gpointer data)
{
  Attempt *attempt = data;

  g_object_unref (attempt->picture);
  g_clear_pointer (&attempt->scan, nonet_scan_unref);
  g_clear_error (&attempt->error);
  g_free (attempt);
}

static void
read_work (NonetJob *job, gpointer data)
{
  Attempt *attempt = data;

  attempt->scan = nonet_scan_within (attempt->picture, &attempt->corners,
                                     nonet_job_get_cancellable (job), &attempt->error);
}

static void
read_done (gpointer owner, gpointer data)
{
  g_autoptr (NonetCornersDialog) self = g_object_ref (owner);
  Attempt *attempt = data;

  if (attempt->scan != NULL)
    {
      gtk_window_destroy (GTK_WINDOW (self));
      g_signal_emit (self, scanned_signal, 0, attempt->scan);
      return;
    }

  gtk_widget_set_visible (GTK_WIDGET (self->spinner), FALSE);
  gtk_label_set_text (self->message, attempt->error->message);
  gtk_widget_add_css_class (GTK_WIDGET (self->message), "error");
  nonet_compat_announce (GTK_WIDGET (self), attempt->error->message);
}

static void
read_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NonetCornersDialog *self = NONET_CORNERS_DIALOG (widget);
  Attempt *attempt = g_new0 (Attempt, 1);

  attempt->picture = g_object_ref (self->picture);
  attempt->corners = nonet_corners_view_get_corners (self->view);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), TRUE);
  nonet_job_start (&self->job, read_work, read_done, self, attempt, attempt_free);
}

/* Unlike dispose, this comes as soon as the dialog is destroyed, whoever still holds it. */
static void
nonet_corners_dialog_unrealize (GtkWidget *widget)
{
  nonet_job_cancel (&NONET_CORNERS_DIALOG (widget)->job);

  GTK_WIDGET_CLASS (nonet_corners_dialog_parent_class)->unrealize (widget);
}

static void
nonet_corners_dialog_finalize (GObject *object)
{
  g_object_unref (NONET_CORNERS_DIALOG (object)->picture);

  G_OBJECT_CLASS (nonet_corners_dialog_parent_class)->finalize (object);
}

static void
nonet_corners_dialog_class_init (NonetCornersDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nonet_corners_dialog_finalize;
  widget_class->unrealize = nonet_corners_dialog_unrealize;

  scanned_signal = g_signal_new ("scanned", NONET_TYPE_CORNERS_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_install_action (widget_class, "corners.read", NULL, read_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (NONET_TYPE_CORNERS_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NONET_RESOURCES "pictures/nonet-corners-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetCornersDialog, view);
  gtk_widget_class_bind_template_child (widget_class, NonetCornersDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, NonetCornersDialog, message);
}

static void
nonet_corners_dialog_init (NonetCornersDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
nonet_corners_dialog_present (GtkWindow *parent, GdkPixbuf *picture, const NonetCorners *corners)
{
  NonetCornersDialog *self =
      g_object_new (NONET_TYPE_CORNERS_DIALOG, "transient-for", parent, "default-width",
                    gtk_widget_get_width (GTK_WIDGET (parent)), "default-height",
                    gtk_widget_get_height (GTK_WIDGET (parent)), NULL);

  self->picture = g_object_ref (picture);
  nonet_corners_view_set_picture (self->view, picture, corners);
  g_signal_connect_object (parent, "unrealize", G_CALLBACK (gtk_window_destroy), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_child_focus (GTK_WIDGET (self->view), GTK_DIR_TAB_FORWARD);
  gtk_window_present (GTK_WINDOW (self));
  return GTK_WINDOW (self);
}

gboolean
nonet_corners_dialog_is_over (GtkWindow *parent)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (NONET_IS_CORNERS_DIALOG (link->data) && gtk_window_get_transient_for (link->data) == parent)
      return TRUE;
  return FALSE;
}
