#include "nonet-exporter.h"

#include "nonet-actions.h"
#include "nonet-booklet-form.h"
#include "nonet-files.h"
#include "nonet-output-form.h"
#include "nonet-printing.h"
#include "nonet-progress.h"
#include "nonet-properties.h"
#include "nonet-unchecked-toast.h"

#include <glib/gi18n.h>

#define EXPORTER_KEY "nonet-exporter"

struct _NonetExporter
{
  GObject parent_instance;

  NonetShell *shell;
  int n_running;
  gboolean then_close;
};

G_DEFINE_FINAL_TYPE (NonetExporter, nonet_exporter, G_TYPE_OBJECT)

typedef struct
{
  NonetExporter *exporter;
  NonetOutput output;
  NonetContents *contents;
  GFile *file;
  gboolean is_done;
  GError *error;
} Export;

static void
export_free (gpointer data)
{
  Export *self = data;

  nonet_contents_free (self->contents);
  g_clear_object (&self->file);
  g_clear_error (&self->error);
  g_free (self);
}

static void
export_work (NonetJob *job, gpointer data)
{
  Export *self = data;

  self->is_done =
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

  NonetExporter *exporter = self->exporter;

  if (self->is_done && !nonet_tell_of_unchecked (shell, self->contents, self->output.all, message))
    nonet_shell_show_toast (shell, message);
  else if (self->error != NULL && !g_error_matches (self->error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    nonet_shell_show_error (shell, message, self->error->message);

  exporter->then_close &= self->is_done;
  if (--exporter->n_running == 0 && exporter->then_close)
    {
      exporter->then_close = FALSE;
      gtk_window_close (GTK_WINDOW (shell));
    }
}

static void
chosen_cb (gpointer request, const NonetChoice *choice)
{
  if (choice->files == NULL)
    return;

  Export *self = g_memdup2 (request, sizeof (Export));
  NonetShell *shell = self->exporter->shell;

  self->exporter->n_running++;
  self->contents = nonet_contents_copy (self->contents);
  /* A selection has no file of its own, and must spare the window's all the same. */
  g_set_object (&self->contents->file,
                nonet_document_get_contents (nonet_shell_get_document (shell))->file);
  self->file = g_list_model_get_item (choice->files, 0);
  nonet_run_to_end (shell, _ ("Exporting…"), export_work, export_done, self, export_free);
}

/* Returns: (transfer full): a name other than that of the window's file. */
static char *
suggest_name (NonetShell *shell, const NonetOutput *output, const NonetContents *contents)
{
  GFile *file = nonet_document_get_file (nonet_shell_get_document (shell));
  g_autofree char *own = file != NULL ? nonet_file_get_name (file) : NULL;
  g_autofree char *stem = nonet_output_suggest_stem (shell, output, contents);
  g_autofree char *name = g_strconcat (stem, ".", output->format->suffixes[0], NULL);

  /* Translators: a name for a new file. %s is that of another, and has to come last. */
  return g_strcmp0 (name, own) == 0 ? g_strdup_printf (_ ("Copy of %s"), name)
                                    : g_steal_pointer (&name);
}

static void
choose_file (NonetShell *shell, const NonetOutput *output, const NonetContents *contents)
{
  NonetExporter *self = g_object_get_data (G_OBJECT (shell), EXPORTER_KEY);
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) filter = nonet_filter_new (output->format);
  g_autofree char *name = suggest_name (shell, output, contents);
  Export *request =
      g_memdup2 (&(Export){ self, *output, nonet_contents_copy (contents) }, sizeof (Export));

  g_list_store_append (filters, filter);
  nonet_choose_files (shell, &(NonetChooser){ _ ("Export As"), G_LIST_MODEL (filters), name,
                                              chosen_cb, request, export_free });
}

void
nonet_exporting_start_with (NonetShell *shell, NonetContents *contents)
{
  nonet_output_ask_to_export (shell, contents, choose_file);
}

static void
export_cb (NonetExporter *self)
{
  nonet_output_ask_to_export (self->shell, NULL, choose_file);
}

static void
booklet_cb (NonetExporter *self)
{
  nonet_booklet_start (self->shell, choose_file, nonet_printing_send);
}

static gboolean
close_request_cb (NonetExporter *self)
{
  self->then_close = self->n_running > 0;
  return self->then_close;
}

static void
nonet_exporter_class_init (NonetExporterClass *klass)
{
}

static void
nonet_exporter_init (NonetExporter *self)
{
}

NonetExporter *
nonet_exporter_new (NonetShell *shell)
{
  NonetExporter *self = g_object_new (NONET_TYPE_EXPORTER, NULL);

  self->shell = shell;
  g_object_set_data (G_OBJECT (shell), EXPORTER_KEY, self);
  nonet_add_actions (shell, self,
                     (NonetAction[]){ { "export", G_CALLBACK (export_cb) },
                                      { "booklet", G_CALLBACK (booklet_cb) },
                                      { NULL } });
  nonet_follow (self, shell, "close-request", close_request_cb);
  return self;
}
