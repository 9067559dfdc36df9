#include "nonet-portal.h"

#include "nonet-progress.h"

#include <glib/gi18n.h>

#define PORTAL_TIMEOUT_MS 10000

typedef struct
{
  const char *portal;
  GFile *folder;
  NonetReadyFunc func;
  gpointer data;
  GDestroyNotify free_data;

  gboolean is_ready;
  gboolean lacks_portal;
} Inquiry;

static void
inquiry_free (gpointer data)
{
  Inquiry *self = data;

  self->free_data (self->data);
  g_clear_object (&self->folder);
  g_free (self);
}

static gboolean
portal_answers (const char *name, GCancellable *cancellable)
{
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, cancellable, NULL);
  g_autofree char *interface = g_strconcat ("org.freedesktop.portal.", name, NULL);
  g_autoptr (GVariant) version = NULL;

  if (bus != NULL)
    version = g_dbus_connection_call_sync (
        bus, "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
        "org.freedesktop.DBus.Properties", "Get", g_variant_new ("(ss)", interface, "version"),
        NULL, G_DBUS_CALL_FLAGS_NONE, PORTAL_TIMEOUT_MS, cancellable, NULL);
  return version != NULL;
}

static void
inquire_work (NonetJob *job, gpointer data)
{
  Inquiry *self = data;
  GCancellable *cancellable = nonet_job_get_cancellable (job);
  gboolean lacks_portal = g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS) &&
                          !portal_answers (self->portal, cancellable);

  if (self->folder != NULL &&
      !(g_file_is_native (self->folder) && g_file_query_exists (self->folder, cancellable)))
    g_clear_object (&self->folder);
  if (g_cancellable_is_cancelled (cancellable))
    return;
  self->lacks_portal = lacks_portal;
  self->is_ready = !lacks_portal;
}

static void
inquire_done (gpointer shell, gpointer data)
{
  const Inquiry *self = data;

  if (self->lacks_portal)
    nonet_shell_show_error (
        shell, _ ("Desktop Portal Missing"),
        _ ("Nonet reaches files and printers through the desktop portal, which is not running. "
           "Install xdg-desktop-portal and the back end for your desktop, then try again."));
  self->func (shell, self->is_ready, self->folder, self->data);
}

void
nonet_prepare_dialog (NonetShell *shell,
                      const char *portal,
                      GFile *folder,
                      NonetReadyFunc func,
                      gpointer data,
                      GDestroyNotify free_data)
{
  const Inquiry inquiry = { portal, folder != NULL ? g_object_ref (folder) : NULL, func, data,
                            free_data };

  nonet_run_to_end (shell, _ ("Waiting for the Desktop…"), inquire_work, inquire_done,
                    g_memdup2 (&inquiry, sizeof inquiry), inquiry_free);
}
