#include "nonet-files.h"

#include "nonet-portal.h"

#include <glib/gi18n.h>

#define MAX_RECENT 10
#define RECENT_APP_NAME "Nonet"
#define RECENT_GROUP "nonet-opened"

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

static void
chooser_free (gpointer data)
{
  NonetChooser *chooser = data;

  if (chooser->free_data != NULL)
    chooser->free_data (chooser->data);
  g_object_unref (chooser->filters);
  g_free ((char *) chooser->name);
  g_free (chooser);
}

static void
show_chooser (NonetShell *shell, gboolean is_ready, GFile *folder, gpointer data)
{
  NonetChooser *chooser = data;

  if (!is_ready)
    {
      chooser->func (chooser->data, &(NonetChoice){ NULL });
      return;
    }
  nonet_compat_choose_files (GTK_WINDOW (shell), chooser, folder);
  chooser->free_data = NULL; /* The dialog has the data now. */
}

void
nonet_choose_files (NonetShell *shell, const NonetChooser *chooser)
{
  GFile *file = nonet_document_get_contents (nonet_shell_get_document (shell))->file;
  g_autoptr (GFile) folder = file != NULL ? g_file_get_parent (file) : NULL;
  NonetChooser *copy = g_memdup2 (chooser, sizeof *chooser);

  copy->name = g_strdup (chooser->name);
  g_object_ref (copy->filters);
  nonet_prepare_dialog (shell, "FileChooser", folder, show_chooser, copy, chooser_free);
}

void
nonet_recent_add (GFile *file, const NonetFormat *format)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *name = nonet_file_get_name (file);
  g_autofree char *type = format->kind == NONET_FORMAT_KIND_PICTURE
                              ? g_content_type_guess (name, NULL, 0, NULL)
                              : g_strdup (format->mime_type);
  /* GTK ignores the groups if the first one's address ends in a zero byte, so it gets an odd one.
   */
  static _Alignas(2) char padded_group[] = " " RECENT_GROUP;
  const GtkRecentData data = {
    .mime_type = type,
    .app_name = (char *) RECENT_APP_NAME,
    .app_exec = (char *) "nonet %u",
    .groups = (char *[]){ padded_group + 1, NULL },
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

/* GTK's chooser adds whatever is picked in it, exports too, under the application's name. So what
 * Nonet has read is in a group, and the items of 1.0, which had none, go by their suffix. */
static gboolean
can_open (GtkRecentInfo *item)
{
  const NonetFormat *format = nonet_format_from_file_name (gtk_recent_info_get_uri (item));

  return gtk_recent_info_has_group (item, RECENT_GROUP) ||
         (gtk_recent_info_has_application (item, RECENT_APP_NAME) && format != NULL &&
          format->kind == NONET_FORMAT_KIND_TEXT);
}

GPtrArray *
nonet_recent_list (void)
{
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);
  g_autolist (GtkRecentInfo) items = g_list_sort (
      gtk_recent_manager_get_items (gtk_recent_manager_get_default ()), compare_latest_first);

  for (GList *link = items; link != NULL && files->len < MAX_RECENT; link = link->next)
    if (can_open (link->data))
      g_ptr_array_add (files, g_file_new_for_uri (gtk_recent_info_get_uri (link->data)));
  return files;
}
