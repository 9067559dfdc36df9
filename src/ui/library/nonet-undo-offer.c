#include "nonet-undo-offer.h"

#include "nonet-properties.h"

#include <glib/gi18n.h>

/* The toast holds the shelf, and the shelf knows of its toast while that shows. */
#define SHELF "nonet-shelf"
#define OFFER "nonet-undo-toast"

static NonetShelf *
get_shelf (AdwToast *toast)
{
  return g_object_get_data (G_OBJECT (toast), SHELF);
}

static gboolean
is_showing (AdwToast *toast)
{
  return g_object_get_data (G_OBJECT (get_shelf (toast)), OFFER) == toast;
}

static void
forget (gpointer shelf, GObject *toast)
{
  if (g_object_get_data (shelf, OFFER) == toast)
    g_object_set_data (shelf, OFFER, NULL);
}

static void
dismissed_cb (AdwToast *toast)
{
  forget (get_shelf (toast), G_OBJECT (toast));
}

static void
shelf_changed_cb (AdwToast *toast)
{
  if (is_showing (toast) && !nonet_shelf_can_undo (get_shelf (toast)))
    adw_toast_dismiss (toast);
}

static void offer (NonetShell *shell, NonetShelf *shelf, const char *markup);

/* A page takes its toasts with it. */
static void
page_left_cb (AdwToast *toast)
{
  NonetShell *shell = g_object_get_data (G_OBJECT (toast), "nonet-shell");

  if (is_showing (toast))
    offer (shell, get_shelf (toast), adw_toast_get_title (toast));
}

static void
offer (NonetShell *shell, NonetShelf *shelf, const char *markup)
{
  AdwToast *toast = adw_toast_new (markup);
  GtkWidget *page = nonet_shell_get_page (shell);

  adw_toast_set_button_label (toast, _ ("_Undo"));
  g_object_set_data (G_OBJECT (toast), "nonet-shell", shell);
  g_object_set_data_full (G_OBJECT (toast), SHELF, g_object_ref (shelf), g_object_unref);
  g_object_set_data (G_OBJECT (shelf), OFFER, toast);
  g_object_weak_ref (G_OBJECT (toast), forget, shelf);
  nonet_follow (shelf, toast, "button-clicked", nonet_shelf_undo);
  nonet_follow (toast, toast, "dismissed", dismissed_cb);
  nonet_follow (toast, shelf, "changed", shelf_changed_cb);
  if (page != NULL)
    nonet_follow (toast, page, "notify::parent", page_left_cb);
  nonet_shell_add_toast (shell, toast);
}

void
nonet_offer_undo (NonetShell *shell, NonetShelf *shelf, const char *message)
{
  g_autofree char *markup = g_markup_escape_text (message, -1);

  offer (shell, shelf, markup);
}

void
nonet_withdraw_undo (NonetShelf *shelf)
{
  AdwToast *toast = g_object_get_data (G_OBJECT (shelf), OFFER);

  if (toast != NULL)
    adw_toast_dismiss (toast);
}
