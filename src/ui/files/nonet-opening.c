#include "nonet-opening.h"

#include "nonet-corners-dialog.h"
#include "nonet-features.h"
#include "nonet-files.h"
#include "nonet-progress.h"
#include "nonet-review.h"
#include "nonet-storage.h"

#include <glib/gi18n.h>

#define READING_SHARE 0.2 /* of the progress bar; parsing takes the rest */
#define BAD_LINES_LISTED 200

typedef struct
{
  GFile *file; /* NULL for a paste */
  GBytes *bytes;
  NonetScanFunc review; /* takes the reading, should it be a picture */

  NonetContents *contents;
  GdkPixbuf *picture;
  NonetScan *scan;
  GError *error;
} Opening;

static void
opening_free (gpointer data)
{
  Opening *opening = data;

  g_clear_object (&opening->file);
  g_clear_pointer (&opening->bytes, g_bytes_unref);
  g_clear_pointer (&opening->contents, nonet_contents_free);
  g_clear_object (&opening->picture);
  g_clear_pointer (&opening->scan, nonet_scan_unref);
  g_clear_error (&opening->error);
  g_free (opening);
}

static void
reading_progress_cb (double fraction, gpointer job)
{
  nonet_job_set_progress (job, fraction * READING_SHARE);
}

static void
parsing_progress_cb (double fraction, gpointer job)
{
  nonet_job_set_progress (job, READING_SHARE + fraction * (1 - READING_SHARE));
}

static void
read_picture (NonetJob *job, Opening *opening)
{
  GCancellable *cancellable = nonet_job_get_cancellable (job);

  /* The reader cannot tell how far it has got. */
  nonet_job_set_progress (job, -1);
  opening->picture = nonet_picture_load (opening->bytes, cancellable, &opening->error);
  if (opening->picture != NULL)
    opening->scan = nonet_scan_picture (opening->picture, NULL, cancellable, &opening->error);
}

static void
open_work (NonetJob *job, gpointer data)
{
  Opening *opening = data;
  GCancellable *cancellable = nonet_job_get_cancellable (job);

  if (opening->file != NULL)
    opening->bytes =
        nonet_storage_read (opening->file, cancellable, reading_progress_cb, job, &opening->error);
  if (opening->bytes == NULL)
    return;

  if (nonet_data_is_picture (g_bytes_get_data (opening->bytes, NULL),
                             g_bytes_get_size (opening->bytes)))
    read_picture (job, opening);
  else
    opening->contents = nonet_contents_new_from_bytes (opening->bytes, opening->file, cancellable,
                                                       parsing_progress_cb, job, &opening->error);
}

static void
show_failure (NonetWindow *window, const Opening *opening)
{
  g_autofree char *name = opening->file != NULL ? nonet_file_get_name (opening->file) : NULL;
  g_autofree char *heading = name != NULL ? g_strdup_printf (_ ("Could Not Open “%s”"), name)
                                          : g_strdup (_ ("Could Not Paste the Puzzle"));
  const char *cause = opening->error->message;

  if (opening->file != NULL && g_error_matches (opening->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    {
      nonet_recent_remove (opening->file);
      cause = _ ("The file does not exist. It may have been moved or deleted.");
    }

  /* Whatever kept the reader from the grid, a person may see it. */
  if (opening->picture != NULL)
    nonet_corners_dialog_offer (window, heading, cause, opening->picture, opening->review);
  else
    nonet_window_show_error (window, heading, cause);
}

/* Returns: (transfer full) (nullable): the lines that could not be read, one to a line. */
static char *
list_bad_lines (const NonetCollection *collection)
{
  guint n_bad = nonet_collection_get_n_bad_lines (collection);
  guint n_listed = MIN (n_bad, BAD_LINES_LISTED);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_listed; i++)
    {
      guint64 line = 0;
      const char *cause = nonet_collection_get_bad_line (collection, i, &line);
      g_autofree char *words = nonet_describe_bad_line (line, cause);

      g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", words);
    }
  if (n_bad > n_listed)
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (
          text, ngettext ("%u more is not listed.", "%u more are not listed.", n_bad - n_listed),
          n_bad - n_listed);
    }
  return g_string_free (text, n_bad == 0);
}

static NonetWindow *
find_window_with (GtkApplication *app, GFile *file)
{
  for (GList *link = gtk_application_get_windows (app); link != NULL; link = link->next)
    {
      GFile *other = nonet_document_get_file (nonet_window_get_document (link->data));

      if (other != NULL && g_file_equal (other, file))
        return link->data;
    }
  return NULL;
}

/* Takes @contents. Returns: the window that shows them. */
static NonetWindow *
show_contents (NonetWindow *window, NonetContents *contents)
{
  g_autoptr (NonetContents) owned = contents;
  GtkApplication *app = gtk_window_get_application (GTK_WINDOW (window));
  NonetWindow *holder = contents->file != NULL ? find_window_with (app, contents->file) : NULL;

  if (holder != NULL)
    {
      const NonetContents *held = nonet_document_get_contents (nonet_window_get_document (holder));

      gtk_window_present (GTK_WINDOW (holder));
      if (nonet_contents_are_modified (held) ||
          g_str_equal (held->fingerprint, contents->fingerprint))
        return holder;
    }
  else if (contents->file == NULL && nonet_collection_get_n_puzzles (contents->collection) == 1)
    {
      NonetPuzzle puzzle = nonet_collection_get_puzzle (contents->collection, 0);

      nonet_window_import (window, &puzzle);
      return window;
    }
  else
    holder = nonet_window_find_room (window);

  nonet_document_replace (nonet_window_get_document (holder), g_steal_pointer (&owned));
  return holder;
}

static void
open_done (gpointer owner, gpointer data)
{
  NonetWindow *window = owner;
  Opening *opening = data;

  if (opening->scan != NULL)
    {
      opening->review (window, opening->scan);
      return;
    }
  if (opening->contents == NULL)
    {
      show_failure (window, opening);
      return;
    }

  const NonetCollection *collection = opening->contents->collection;
  guint n_bad = nonet_collection_get_n_bad_lines (collection);
  g_autofree char *bad_lines = list_bad_lines (collection);

  if (opening->file != NULL)
    nonet_recent_add (opening->file, nonet_collection_get_format (collection));
  window = show_contents (window, g_steal_pointer (&opening->contents));

  if (n_bad > 0)
    {
      g_autofree char *heading = g_strdup_printf (
          ngettext ("%u Puzzle Could Not Be Read", "%u Puzzles Could Not Be Read", n_bad), n_bad);

      nonet_window_show_notice (window, heading, bad_lines);
    }
}

static void
start (NonetWindow *window, const char *heading, Opening opening)
{
  nonet_run_with_progress (window, heading, open_work, open_done,
                           g_memdup2 (&opening, sizeof opening), opening_free);
}

static void
review_in_free_window (NonetWindow *window, NonetScan *scan)
{
  nonet_review_start (nonet_window_find_room (window), scan);
}

static void
open_file (NonetWindow *window, GFile *file, NonetScanFunc review)
{
  /* A link holds its puzzle in the address itself; Nonet never fetches anything. */
  if (g_file_has_uri_scheme (file, "http") || g_file_has_uri_scheme (file, "https"))
    {
      g_autofree char *uri = g_file_get_uri (file);

      nonet_open_text (window, uri);
      return;
    }

  g_autofree char *name = nonet_file_get_name (file);
  g_autofree char *heading = g_strdup_printf (_ ("Opening “%s”"), name);

  start (window, heading, (Opening){ .file = g_object_ref (file), .review = review });
}

void
nonet_open_file (NonetWindow *window, GFile *file)
{
  open_file (window, file, review_in_free_window);
}

void
nonet_open_dropped_files (NonetWindow *window, GSList *files)
{
  for (GSList *link = files; link != NULL; link = link->next)
    open_file (window, link->data,
               files->next == NULL ? nonet_review_start : review_in_free_window);
}

void
nonet_open_bytes (NonetWindow *window, GBytes *bytes)
{
  start (window, _ ("Pasting…"),
         (Opening){ .bytes = g_bytes_ref (bytes), .review = nonet_review_start });
}

void
nonet_open_text (NonetWindow *window, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  nonet_open_bytes (window, bytes);
}

static GListModel *
create_filters (void)
{
  GListStore *filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) readable = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  gtk_file_filter_set_name (readable, _ ("Puzzles and Pictures"));
  gtk_file_filter_add_mime_type (readable, "text/plain");
  gtk_file_filter_add_mime_type (readable, "image/*");
  for (int id = 0; id < NONET_N_FORMATS; id++)
    {
      const NonetFormat *format = nonet_format_get (id);

      for (int i = 0; nonet_format_can_read (format) && format->suffixes[i] != NULL; i++)
        gtk_file_filter_add_suffix (readable, format->suffixes[i]);
    }

  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");

  g_list_store_append (filters, readable);
  g_list_store_append (filters, all);
  return G_LIST_MODEL (filters);
}

static void
chosen_cb (NonetWindow *window, const NonetChoice *choice)
{
  for (guint i = 0; choice->files != NULL && i < g_list_model_get_n_items (choice->files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (choice->files, i);

      nonet_open_file (window, file);
    }
}

static void
open_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GListModel) filters = create_filters ();

  nonet_choose_files (window, _ ("Open Puzzle"), filters, NULL, chosen_cb);
}

static void
open_recent_cb (GSimpleAction *action, GVariant *uri, gpointer window)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  nonet_open_file (window, file);
}

void
nonet_opening_attach (NonetWindow *window)
{
  static const GActionEntry actions[] = {
    { "open", open_cb },
    { "open-recent", open_recent_cb, "s" },
  };

  nonet_window_add_actions (window, actions, G_N_ELEMENTS (actions));
}
