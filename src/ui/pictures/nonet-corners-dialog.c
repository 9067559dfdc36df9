#include "nonet-corners-dialog.h"

#include "nonet-compat.h"
#include "nonet-corners-view.h"
#include "nonet-job.h"

#include <glib/gi18n.h>

#define OFFERS_KEY "nonet-corner-offers"

#define NONET_TYPE_CORNERS_DIALOG (nonet_corners_dialog_get_type ())
G_DECLARE_FINAL_TYPE (NonetCornersDialog, nonet_corners_dialog, NONET, CORNERS_DIALOG, AdwWindow)

struct _NonetCornersDialog
{
  AdwWindow parent_instance;

  GdkPixbuf *picture;
  NonetScanFunc func;
  NonetJob *job;

  NonetCornersView *view;
  GtkSpinner *spinner;
  GtkLabel *message;
};

G_DEFINE_FINAL_TYPE (NonetCornersDialog, nonet_corners_dialog, ADW_TYPE_WINDOW)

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

  attempt->scan = nonet_scan_picture (attempt->picture, &attempt->corners,
                                      nonet_job_get_cancellable (job), &attempt->error);
}

static void
read_done (gpointer owner, gpointer data)
{
  NonetCornersDialog *self = owner;
  Attempt *attempt = data;
  NonetWindow *window = NONET_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (self)));
  NonetScanFunc func = self->func;

  if (attempt->scan != NULL)
    {
      gtk_window_destroy (GTK_WINDOW (self));
      func (window, attempt->scan);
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

void
nonet_corners_dialog_present (NonetWindow *window,
                              GdkPixbuf *picture,
                              const NonetCorners *corners,
                              NonetScanFunc func)
{
  NonetCornersDialog *self =
      g_object_new (NONET_TYPE_CORNERS_DIALOG, "transient-for", window, "default-width",
                    gtk_widget_get_width (GTK_WIDGET (window)), "default-height",
                    gtk_widget_get_height (GTK_WIDGET (window)), NULL);

  self->picture = g_object_ref (picture);
  self->func = func;
  nonet_corners_view_set_picture (self->view, picture, corners);
  g_signal_connect_object (window, "closed", G_CALLBACK (gtk_window_destroy), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_child_focus (GTK_WIDGET (self->view), GTK_DIR_TAB_FORWARD);
  gtk_window_present (GTK_WINDOW (self));
}

/* Several pictures may fail at once. Their messages pile up, and the last is answered first. */
typedef struct Offer
{
  GdkPixbuf *picture;
  NonetScanFunc func;
  struct Offer *below;
} Offer;

static void
offers_free (gpointer data)
{
  for (Offer *offer = data, *below; offer != NULL; offer = below)
    {
      below = offer->below;
      g_object_unref (offer->picture);
      g_free (offer);
    }
}

static void
offer_answered_cb (GtkWindow *window, const char *response)
{
  Offer *offer = g_object_steal_data (G_OBJECT (window), OFFERS_KEY);

  g_object_set_data_full (G_OBJECT (window), OFFERS_KEY, g_steal_pointer (&offer->below),
                          offers_free);
  if (g_str_equal (response, "place"))
    nonet_corners_dialog_present (NONET_WINDOW (window), offer->picture, NULL, offer->func);
  offers_free (offer);
}

void
nonet_corners_dialog_offer (NonetWindow *window,
                            const char *heading,
                            const char *cause,
                            GdkPixbuf *picture,
                            NonetScanFunc func)
{
  const NonetResponse responses[] = { { "close", _ ("_Close") },
                                      { "place", _ ("_Place Corners…") },
                                      { NULL } };
  Offer *offer = g_new (Offer, 1);

  *offer =
      (Offer){ g_object_ref (picture), func, g_object_steal_data (G_OBJECT (window), OFFERS_KEY) };
  g_object_set_data_full (G_OBJECT (window), OFFERS_KEY, offer, offers_free);
  nonet_compat_ask (GTK_WINDOW (window), heading, cause, responses, offer_answered_cb);
}
