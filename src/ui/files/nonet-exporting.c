#include "nonet-exporting.h"

#include "nonet-files.h"
#include "nonet-output-form.h"
#include "nonet-progress.h"

#include <glib/gi18n.h>

typedef struct
{
  NonetShell *shell;
  NonetOutput output;
  NonetContents *contents;
  GFile *file;
  GError *error;
} Export;

static void
export_free (gpointer data)
{
  Export *self = data;

  nonet_contents_free (self->contents);
  g_object_unref (self->file);
  g_clear_error (&self->error);
  g_free (self);
}

static void
export_work (NonetJob *job, gpointer data)
{
  Export *self = data;

  nonet_output_export (&self->output, self->contents, self->file, job, &self->error);
}

static void
export_done (gpointer shell, gpointer data)
{
  Export *self = data;
  g_autofree char *name = nonet_file_get_name (self->file);
  g_autofree char *message = self->error != NULL
                                 ? g_strdup_printf (_ ("Could Not Export “%s”"), name)
                                 : g_strdup_printf (_ ("Exported “%s”"), name);

  if (self->error != NULL)
    nonet_shell_show_error (shell, message, self->error->message);
  else
    nonet_shell_show_toast (shell, message);
}

static void
chosen_cb (gpointer request, const NonetChoice *choice)
{
  if (choice->files == NULL)
    return;

  Export *self = g_memdup2 (request, sizeof (Export));

  self->contents =
      nonet_contents_copy (nonet_document_get_contents (nonet_shell_get_document (self->shell)));
  self->file = g_list_model_get_item (choice->files, 0);
  nonet_run_with_progress (self->shell, _ ("Exporting…"), export_work, export_done, self,
                           export_free);
}

/* Returns: (transfer full): a name other than that of the window's file. */
static char *
suggest_name (NonetShell *shell, const NonetFormat *format)
{
  GFile *file = nonet_document_get_file (nonet_shell_get_document (shell));
  g_autofree char *own = file != NULL ? nonet_file_get_name (file) : NULL;
  g_autofree char *name = nonet_suggest_name (shell, format);

  /* Translators: a name for a new file. %s is that of another, and has to come last. */
  return g_strcmp0 (name, own) == 0 ? g_strdup_printf (_ ("Copy of %s"), name)
                                    : g_steal_pointer (&name);
}

static void
choose_file (NonetShell *shell, const NonetOutput *output)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) filter = nonet_filter_new (output->format);
  g_autofree char *name = suggest_name (shell, output->format);
  Export *request = g_memdup2 (&(Export){ shell, *output }, sizeof (Export));

  g_list_store_append (filters, filter);
  nonet_choose_files (shell, &(NonetChooser){ _ ("Export As"), G_LIST_MODEL (filters), name,
                                              chosen_cb, request, g_free });
}

void
nonet_exporting_start (NonetShell *shell)
{
  nonet_output_ask_to_export (shell, choose_file);
}
