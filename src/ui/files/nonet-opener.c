#include "nonet-opener.h"

#include "nonet-actions.h"
#include "nonet-corners-dialog.h"
#include "nonet-files.h"
#include "nonet-load.h"
#include "nonet-panel.h"
#include "nonet-progress.h"
#include "nonet-properties.h"
#include "nonet-reviewing.h"

#include <glib/gi18n.h>

struct _NonetOpener
{
  GObject parent_instance;

  NonetShell *shell;
  /* Pictures whose grid was not found. Their messages pile up, and the last is answered first. */
  GSList *unread; /* of Request */
};

G_DEFINE_FINAL_TYPE (NonetOpener, nonet_opener, G_TYPE_OBJECT)

typedef void (*ReviewFunc) (NonetShell *shell, NonetScan *scan);

typedef struct
{
  NonetOpener *opener;
  NonetLoad load;
  ReviewFunc review; /* takes the reading, should it be a picture */
} Request;

static void
request_free (gpointer request)
{
  nonet_load_clear (&((Request *) request)->load);
  g_free (request);
}

static void
offer_answered_cb (NonetOpener *self, const char *response)
{
  Request *request = self->unread->data;

  self->unread = g_slist_remove (self->unread, request);
  if (g_str_equal (response, "place"))
    nonet_follow (
        self->shell,
        nonet_corners_dialog_present (GTK_WINDOW (self->shell), request->load.picture, NULL),
        "scanned", request->review);
  request_free (request);
}

/* Whatever kept the reader from the grid, a person may see it. */
static void
offer_corners (NonetOpener *self, const Request *request, const char *heading, const char *cause)
{
  const NonetResponse responses[] = { { "close", _ ("_Close") },
                                      { "place", _ ("_Place Corners…") },
                                      { NULL } };
  Request again = { self, { .picture = g_object_ref (request->load.picture) }, request->review };

  self->unread = g_slist_prepend (self->unread, g_memdup2 (&again, sizeof again));
  nonet_follow (self, nonet_compat_ask (GTK_WINDOW (self->shell), heading, cause, responses),
                "response", offer_answered_cb);
}

static void
show_failure (NonetOpener *self, const Request *request)
{
  const NonetLoad *load = &request->load;
  g_autofree char *name = load->file != NULL ? nonet_file_get_name (load->file) : NULL;
  g_autofree char *heading = name != NULL ? g_strdup_printf (_ ("Could Not Open “%s”"), name)
                                          : g_strdup (_ ("Could Not Paste the Puzzle"));
  const char *cause = load->error->message;

  if (load->file != NULL && g_error_matches (load->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    {
      nonet_recent_remove (load->file);
      cause = _ ("The file does not exist. It may have been moved or deleted.");
    }

  if (load->picture != NULL)
    offer_corners (self, request, heading, cause);
  else
    nonet_shell_show_error (self->shell, heading, cause);
}

/* Takes @contents. Returns: the shell that shows them. */
static NonetShell *
place_contents (NonetShell *shell, NonetContents *contents)
{
  g_autoptr (NonetContents) owned = contents;

  if (contents->file == NULL && nonet_collection_get_n_puzzles (contents->collection) == 1)
    {
      NonetPuzzle puzzle = nonet_collection_get_puzzle (contents->collection, 0);

      nonet_editor_import (nonet_shell_get_editor (shell), &puzzle);
      nonet_shell_focus_grid (shell);
      return shell;
    }

  NonetShell *holder = nonet_shell_find_room (shell, contents->file);
  NonetDocument *document = nonet_shell_get_document (holder);
  const NonetContents *held = nonet_document_get_contents (document);

  /* A window that has the file already reads it anew only if it changed and nothing is lost. */
  if (held->file == NULL || (!nonet_contents_are_modified (held) &&
                             !g_str_equal (held->fingerprint, contents->fingerprint)))
    nonet_document_replace (document, g_steal_pointer (&owned));
  return holder;
}

static void
show_contents (NonetShell *shell, NonetLoad *load)
{
  const NonetOrigin *origin = nonet_collection_get_origin (load->contents->collection);
  guint n_bad = origin->n_bad_lines;
  g_autofree char *bad_lines = g_strdup (origin->bad_lines);
  g_autofree char *heading = g_strdup_printf (
      ngettext ("%u Puzzle Could Not Be Read", "%u Puzzles Could Not Be Read", n_bad), n_bad);

  if (load->file != NULL)
    nonet_recent_add (load->file, origin->format);
  shell = place_contents (shell, g_steal_pointer (&load->contents));
  if (n_bad > 0)
    nonet_panel_show_notice (shell, heading, bad_lines);
}

static void
load_work (NonetJob *job, gpointer request)
{
  nonet_load_run (&((Request *) request)->load, job);
}

static void
load_done (gpointer shell, gpointer data)
{
  Request *request = data;

  if (request->load.scan != NULL)
    request->review (shell, request->load.scan);
  else if (request->load.contents != NULL)
    show_contents (shell, &request->load);
  else
    show_failure (request->opener, request);
}

static void
start (NonetOpener *self, const char *heading, NonetLoad load, ReviewFunc review)
{
  nonet_run_with_progress (self->shell, heading, load_work, load_done,
                           g_memdup2 (&(Request){ self, load, review }, sizeof (Request)),
                           request_free);
}

static void
review_in_free_window (NonetShell *shell, NonetScan *scan)
{
  nonet_reviewing_start (nonet_shell_find_room (shell, NULL), scan);
}

static void
open_file (NonetOpener *self, GFile *file, ReviewFunc review)
{
  /* A link holds its puzzle in the address itself; Nonet never fetches anything. */
  if (g_file_has_uri_scheme (file, "http") || g_file_has_uri_scheme (file, "https"))
    {
      g_autofree char *uri = g_file_get_uri (file);

      nonet_opener_open_text (self, uri);
      return;
    }

  g_autofree char *name = nonet_file_get_name (file);
  g_autofree char *heading = g_strdup_printf (_ ("Opening “%s”"), name);

  start (self, heading, (NonetLoad){ .file = g_object_ref (file) }, review);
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
chosen_cb (gpointer self, const NonetChoice *choice)
{
  for (guint i = 0; choice->files != NULL && i < g_list_model_get_n_items (choice->files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (choice->files, i);

      nonet_opener_open_file (self, file);
    }
}

static void
open_cb (NonetOpener *self)
{
  g_autoptr (GListModel) filters = create_filters ();

  nonet_choose_files (self->shell,
                      &(NonetChooser){ _ ("Open Puzzle"), filters, NULL, chosen_cb, self });
}

static void
open_recent_cb (NonetOpener *self, GVariant *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  nonet_opener_open_file (self, file);
}

static void
nonet_opener_dispose (GObject *object)
{
  NonetOpener *self = NONET_OPENER (object);

  self->shell = NULL;
  g_clear_slist (&self->unread, request_free);

  G_OBJECT_CLASS (nonet_opener_parent_class)->dispose (object);
}

static void
nonet_opener_class_init (NonetOpenerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nonet_opener_dispose;
}

static void
nonet_opener_init (NonetOpener *self)
{
}

NonetOpener *
nonet_opener_new (NonetShell *shell)
{
  static const NonetAction actions[] = {
    { "open", G_CALLBACK (open_cb) },
    { "open-recent", G_CALLBACK (open_recent_cb), .parameter_type = "s" },
    { NULL },
  };
  NonetOpener *self = g_object_new (NONET_TYPE_OPENER, NULL);

  self->shell = shell;
  nonet_add_actions (shell, self, actions);
  return self;
}

NonetShell *
nonet_opener_get_shell (NonetOpener *self)
{
  return self->shell;
}

void
nonet_opener_open_file (NonetOpener *self, GFile *file)
{
  open_file (self, file, review_in_free_window);
}

void
nonet_opener_open_dropped_files (NonetOpener *self, GSList *files)
{
  for (GSList *link = files; link != NULL; link = link->next)
    open_file (self, link->data,
               files->next == NULL ? nonet_reviewing_start : review_in_free_window);
}

void
nonet_opener_open_bytes (NonetOpener *self, GBytes *bytes)
{
  start (self, _ ("Pasting…"), (NonetLoad){ .bytes = g_bytes_ref (bytes) }, nonet_reviewing_start);
}

void
nonet_opener_open_text (NonetOpener *self, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  nonet_opener_open_bytes (self, bytes);
}
