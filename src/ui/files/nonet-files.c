#include "nonet-files.h"

#include <glib/gi18n.h>

#define MAX_RECENT 10
#define RECENT_APP_NAME "Nonet"
#define PORTAL_TIMEOUT_MS 10000

char *
nonet_file_get_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return name != NULL ? g_filename_display_name (name) : g_file_get_uri (file);
}

char *
nonet_suggest_name (NonetShell *shell, const NonetFormat *format)
{
  GFile *file = nonet_document_get_file (nonet_shell_get_document (shell));
  /* Translators: the name suggested for a new file. */
  g_autofree char *name = file != NULL ? nonet_file_get_name (file) : g_strdup (_ ("Sudoku"));
  char *dot = strrchr (name, '.');

  if (dot != NULL && dot != name)
    *dot = '\0';
  return g_strconcat (name, ".", format->suffixes[0], NULL);
}

GtkFileFilter *
nonet_filter_new (const NonetFormat *format)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, nonet_format_get_label (format));
  for (const char *const *suffix = format->suffixes; *suffix != NULL; suffix++)
    gtk_file_filter_add_suffix (filter, *suffix);
  g_object_set_data (G_OBJECT (filter), "nonet-format", (gpointer) format);
  return filter;
}

const NonetFormat *
nonet_filter_get_format (GtkFileFilter *filter)
{
  return filter != NULL ? g_object_get_data (G_OBJECT (filter), "nonet-format") : NULL;
}

static gboolean
portal_answers (const char *name)
{
  GDBusConnection *bus = g_application_get_dbus_connection (g_application_get_default ());
  g_autofree char *interface = g_strconcat ("org.freedesktop.portal.", name, NULL);
  g_autoptr (GVariant) version = NULL;

  if (bus != NULL)
    version = g_dbus_connection_call_sync (
        bus, "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
        "org.freedesktop.DBus.Properties", "Get", g_variant_new ("(ss)", interface, "version"),
        NULL, G_DBUS_CALL_FLAGS_NONE, PORTAL_TIMEOUT_MS, NULL, NULL);
  return version != NULL;
}

gboolean
nonet_require_portal (NonetShell *shell, const char *name)
{
  if (!g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS) || portal_answers (name))
    return TRUE;

  nonet_shell_show_error (
      shell, _ ("Desktop Portal Missing"),
      _ ("Nonet reaches files and printers through the desktop portal, which is not running. "
         "Install xdg-desktop-portal and the back end for your desktop, then try again."));
  return FALSE;
}

void
nonet_choose_files (NonetShell *shell, const NonetChooser *chooser)
{
  GFile *file = nonet_document_get_file (nonet_shell_get_document (shell));
  g_autoptr (GFile) folder = file != NULL ? g_file_get_parent (file) : NULL;

  if (folder != NULL && !(g_file_is_native (folder) && g_file_query_exists (folder, NULL)))
    g_clear_object (&folder);

  if (nonet_require_portal (shell, "FileChooser"))
    {
      nonet_compat_choose_files (GTK_WINDOW (shell), chooser, folder);
      return;
    }
  chooser->func (chooser->data, &(NonetChoice){ NULL });
  if (chooser->free_data != NULL)
    chooser->free_data (chooser->data);
}

void
nonet_recent_add (GFile *file, const NonetFormat *format)
{
  g_autofree char *uri = g_file_get_uri (file);
  const GtkRecentData data = {
    .mime_type = (char *) (format->mime_type != NULL ? format->mime_type : "text/plain"),
    .app_name = (char *) RECENT_APP_NAME,
    .app_exec = (char *) "nonet %u",
  };

  gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

void
nonet_recent_remove (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);

  gtk_recent_manager_remove_item (gtk_recent_manager_get_default (), uri, NULL);
}

static int
compare_latest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

GPtrArray *
nonet_recent_list (void)
{
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);
  g_autolist (GtkRecentInfo) items = g_list_sort (
      gtk_recent_manager_get_items (gtk_recent_manager_get_default ()), compare_latest_first);

  for (GList *link = items; link != NULL && files->len < MAX_RECENT; link = link->next)
    if (gtk_recent_info_has_application (link->data, RECENT_APP_NAME))
      g_ptr_array_add (files, g_file_new_for_uri (gtk_recent_info_get_uri (link->data)));
  return files;
}
