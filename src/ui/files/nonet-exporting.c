/* Export writes a copy in any format, and leaves the document and its file as they are. */

#include "nonet-features.h"
#include "nonet-files.h"
#include "nonet-output.h"
#include "nonet-progress.h"
#include "nonet-storage.h"
#include "nonet-writer.h"

#include <glib/gi18n.h>

/* The window's NonetOutput, while the chooser runs. */
#define OUTPUT_KEY "nonet-export-output"

typedef struct
{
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

/* Returns: (transfer full) (nullable): the whole file. */
static GBytes *
render (Export *self, NonetJob *job)
{
  const NonetOutput *output = &self->output;
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  g_autoptr (NonetWriter) writer =
      nonet_writer_new (output->format, stream, nonet_job_get_cancellable (job));
  guint n_records = nonet_output_get_n_records (output, self->contents);

  nonet_writer_set_page_layout (writer, output->options.per_page, !output->options.clues_only);
  for (guint i = 0; i < n_records; i++)
    {
      NonetRecord record = nonet_output_get_record (output, self->contents, i);
      gsize size = g_memory_output_stream_get_data_size (G_MEMORY_OUTPUT_STREAM (stream));

      if (!nonet_collection_check_size (size, &self->error) ||
          !nonet_writer_add (writer, &record, &self->error))
        return NULL;
      /* Pages are drawn only at the end. */
      if (output->format->kind == NONET_FORMAT_KIND_TEXT)
        nonet_job_set_progress (job, (double) i / n_records);
    }

  if (!nonet_writer_finish (writer, &self->error) ||
      !g_output_stream_close (stream, NULL, &self->error))
    return NULL;
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
}

static void
export_work (NonetJob *job, gpointer data)
{
  Export *self = data;

  if (self->contents->file != NULL && nonet_storage_is_same (self->contents->file, self->file))
    {
      g_set_error_literal (&self->error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                           _ ("This is the file that is open. Export under another name."));
      return;
    }

  g_autoptr (GBytes) bytes = render (self, job);

  if (bytes != NULL && nonet_collection_check_size (g_bytes_get_size (bytes), &self->error) &&
      !g_cancellable_is_cancelled (nonet_job_get_cancellable (job)))
    nonet_storage_write (self->file, bytes, &self->error);
}

static void
export_done (gpointer window, gpointer data)
{
  Export *self = data;
  g_autofree char *name = nonet_file_get_name (self->file);
  g_autofree char *message = self->error != NULL
                                 ? g_strdup_printf (_ ("Could Not Export “%s”"), name)
                                 : g_strdup_printf (_ ("Exported “%s”"), name);

  if (self->error != NULL)
    nonet_window_show_error (window, message, self->error->message);
  else
    nonet_window_show_toast (window, message);
}

static void
chosen_cb (NonetWindow *window, const NonetChoice *choice)
{
  if (choice->files == NULL)
    return;

  Export *self = g_new0 (Export, 1);

  self->output = *(NonetOutput *) g_object_get_data (G_OBJECT (window), OUTPUT_KEY);
  self->contents =
      nonet_contents_copy (nonet_document_get_contents (nonet_window_get_document (window)));
  self->file = g_list_model_get_item (choice->files, 0);
  nonet_run_with_progress (window, _ ("Exporting…"), export_work, export_done, self, export_free);
}

/* Returns: (transfer full): a name other than that of the window's file. */
static char *
suggest_name (NonetWindow *window, const NonetFormat *format)
{
  GFile *file = nonet_document_get_file (nonet_window_get_document (window));
  g_autofree char *own = file != NULL ? nonet_file_get_name (file) : NULL;
  g_autofree char *name = nonet_suggest_name (window, format);

  /* Translators: a name for a new file. %s is that of another, and has to come last. */
  return g_strcmp0 (name, own) == 0 ? g_strdup_printf (_ ("Copy of %s"), name)
                                    : g_steal_pointer (&name);
}

static void
choose_file (NonetWindow *window, const NonetOutput *output)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) filter = nonet_filter_new (output->format);
  g_autofree char *name = suggest_name (window, output->format);

  g_list_store_append (filters, filter);
  g_object_set_data_full (G_OBJECT (window), OUTPUT_KEY, g_memdup2 (output, sizeof *output),
                          g_free);
  nonet_choose_files (window, _ ("Export As"), G_LIST_MODEL (filters), name, chosen_cb);
}

static void
export_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  nonet_output_ask_to_export (window, choose_file);
}

void
nonet_exporting_attach (NonetWindow *window)
{
  nonet_window_add_actions (window, &(GActionEntry){ "export", export_cb }, 1);
}
