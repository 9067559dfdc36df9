#include "nonet-opener.h"

#include "nonet-actions.h"
#include "nonet-booklets.h"
#include "nonet-corners-dialog.h"
#include "nonet-files.h"
#include "nonet-keeping.h"
#include "nonet-load.h"
#include "nonet-panel.h"
#include "nonet-progress.h"
#include "nonet-properties.h"
#include "nonet-reviewing.h"
#include "nonet-storage.h"

#include <glib/gi18n.h>

struct _NonetOpener
{
  GObject parent_instance;

  NonetShell *shell;
  guint last_paste;
  guint first_current_paste; /* earlier ones began on a board that has changed since */

  /* Pictures whose grid was not found. Their messages pile up, and the last is answered first. */
  GSList *unread; /* of Request */
};

G_DEFINE_FINAL_TYPE (NonetOpener, nonet_opener, G_TYPE_OBJECT)

/* For what is not meant to replace the board. */
#define NO_PASTE 0

typedef struct
{
  NonetOpener *opener;
  NonetLoad load;
  guint paste_number;
} Request;

static void
request_free (gpointer request)
{
  nonet_load_clear (&((Request *) request)->load);
  g_free (request);
}

static void
board_changed_cb (NonetOpener *self)
{
  self->first_current_paste = self->last_paste + 1;
}

static gboolean
is_for_board (const Request *request)
{
  return request->paste_number >= request->opener->first_current_paste &&
         nonet_keeper_can_paste_over (nonet_shell_get_keeper (request->opener->shell));
}

static void
review_in_free_window (NonetShell *shell, NonetScan *scan)
{
  nonet_reviewing_start (nonet_shell_find_room (shell), scan);
}

static void
offer_answered_cb (NonetOpener *self, const char *response)
{
  Request *request = self->unread->data;

  self->unread = g_slist_remove (self->unread, request);
  if (g_str_equal (response, "place"))
    nonet_follow (self->shell,
                  nonet_corners_dialog_present (GTK_WINDOW (self->shell), request->load.picture,
                                                request->load.corners),
                  "scanned",
                  is_for_board (request) ? nonet_reviewing_start : review_in_free_window);
  request_free (request);
}

/* Whatever kept the reader from the grid, a person may see it. */
static void
offer_corners (NonetOpener *self, const Request *request, const char *heading, const char *cause)
{
  const NonetResponse responses[] = { { "close", _ ("_Close") },
                                      { "place", _ ("_Place Corners…") },
                                      { NULL } };
  Request again = { self,
                    { .picture = g_object_ref (request->load.picture),
                      .corners = g_memdup2 (request->load.corners, sizeof (NonetCorners)) },
                    request->paste_number };

  self->unread = g_slist_prepend (self->unread, g_memdup2 (&again, sizeof again));
  nonet_follow (self, nonet_compat_ask (GTK_WINDOW (self->shell), heading, cause, responses),
                "response", offer_answered_cb);
}

static void open_cb (NonetOpener *self);

static void
choosing_answered_cb (NonetOpener *self, const char *response)
{
  if (g_str_equal (response, "choose"))
    open_cb (self);
}

/* A sandbox has no way to keep a file that was double-clicked or dropped, but keeps a chosen one.
 */
static void
offer_choosing (NonetOpener *self, const char *heading)
{
  const NonetResponse responses[] = { { "close", _ ("_Close") },
                                      { "choose", _ ("C_hoose the File…"), ADW_RESPONSE_SUGGESTED },
                                      { NULL } };
  const char *cause = _ (
      "Nonet had access to this file only until you logged out, or it has been moved. Choose it again, and Nonet keeps its access.");

  nonet_follow (self, nonet_compat_ask (GTK_WINDOW (self->shell), heading, cause, responses),
                "response", choosing_answered_cb);
}

static void
show_failure (NonetOpener *self, const Request *request)
{
  const NonetLoad *load = &request->load;
  g_autofree char *name = load->file != NULL ? nonet_file_get_name (load->file) : NULL;
  g_autofree char *heading = name != NULL ? g_strdup_printf (_ ("Could Not Open “%s”"), name)
                                          : g_strdup (_ ("Could Not Paste the Puzzle"));
  gboolean is_gone =
      load->file != NULL && g_error_matches (load->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);

  if (is_gone || (load->file != NULL && load->error->domain == NONET_FORMAT_ERROR))
    nonet_recent_remove (load->file);

  if (load->picture != NULL)
    offer_corners (self, request, heading, load->error->message);
  else if (is_gone && nonet_storage_is_lent (load->file))
    offer_choosing (self, heading);
  else
    nonet_shell_show_error (self->shell, heading,
                            is_gone
                                ? _ ("The file does not exist. It may have been moved or deleted.")
                                : load->error->message);
}

/* Takes @contents, which were pasted. Returns: the shell that shows them. */
static NonetShell *
place_paste (NonetShell *shell, NonetContents *contents, gboolean on_board)
{
  g_autoptr (NonetContents) owned = contents;
  gboolean is_one = nonet_collection_get_n_puzzles (contents->collection) == 1;
  NonetRecord record = nonet_collection_get_record (contents->collection, 0);

  if (!is_one || !on_board)
    shell = nonet_shell_find_room (shell);
  if (is_one)
    {
      nonet_editor_import (nonet_shell_get_editor (shell), &record.puzzle);
      nonet_slot_carry_on (nonet_document_get_slot (nonet_shell_get_document (shell)),
                           record.tally);
      nonet_document_note_game (nonet_shell_get_document (shell));
    }
  else
    nonet_document_replace (nonet_shell_get_document (shell), g_steal_pointer (&owned));
  if (is_one && record.title != NULL)
    nonet_document_rename (nonet_shell_get_document (shell), record.title);
  nonet_shell_focus_grid (shell);
  return shell;
}

static const NonetOrigin *
get_origin (const NonetLoad *load)
{
  return nonet_collection_get_origin (
      (load->recall != NULL ? load->recall->contents : load->contents)->collection);
}

static void
show_contents (NonetShell *shell, NonetLoad *load, gboolean on_board)
{
  guint n_bad = get_origin (load)->n_bad_lines;
  g_autofree char *bad_lines = g_strdup (get_origin (load)->bad_lines);
  g_autofree char *heading = g_strdup_printf (
      ngettext ("%u Puzzle Could Not Be Read", "%u Puzzles Could Not Be Read", n_bad), n_bad);

  shell = load->recall != NULL ? nonet_keeping_show_file (shell, load->recall)
                               : place_paste (shell, g_steal_pointer (&load->contents), on_board);
  if (n_bad == 0)
    return;

  /* This panel takes the place of the one that said so. */
  if (load->recall != NULL && nonet_document_is_modified (nonet_shell_get_document (shell)))
    nonet_shell_show_toast (shell, _ ("Progress Restored"));
  nonet_panel_show_notice (shell, heading, bad_lines);
}

static void
show_grids (NonetShell *shell, NonetLoad *load, gboolean on_board)
{
  if (load->scan == NULL)
    {
      nonet_booklets_show (shell, load);
      return;
    }
  shell = on_board ? shell : nonet_shell_find_room (shell);
  nonet_reviewing_start (shell, load->scan);
  nonet_booklets_tell_of_rest (shell, load->stream);
}

static const NonetFormat *
get_format (const NonetLoad *load)
{
  return load->stream != NULL ? nonet_grid_stream_get_format (load->stream)
                              : get_origin (load)->format;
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
  gboolean on_board = is_for_board (request);

  if (request->load.file != NULL && request->load.error == NULL)
    nonet_recent_add (request->load.file, get_format (&request->load));

  if (request->load.error != NULL)
    show_failure (request->opener, request);
  else if (request->load.stream != NULL)
    show_grids (shell, &request->load, on_board);
  else
    show_contents (shell, &request->load, on_board);

  /* What was pasted after it may replace it in turn. */
  if (on_board && request->load.error == NULL)
    request->opener->first_current_paste = request->paste_number;
}

static void
start (NonetOpener *self, const char *heading, NonetLoad load, guint paste_number)
{
  nonet_run_with_progress (self->shell, heading, load_work, load_done,
                           g_memdup2 (&(Request){ self, load, paste_number }, sizeof (Request)),
                           request_free);
}

static void
open_bytes (NonetOpener *self, GBytes *bytes, guint paste_number)
{
  NonetLibrary *library = nonet_keeper_get_library (nonet_shell_get_keeper (self->shell));

  start (self, _ ("Pasting…"),
         (NonetLoad){ .bytes = g_bytes_ref (bytes), .library = g_object_ref (library) },
         paste_number);
}

/* @text may be NULL. */
static void
open_text (NonetOpener *self, const char *text, guint paste_number)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, text != NULL ? strlen (text) : 0);

  open_bytes (self, bytes, paste_number);
}

static void
open_file (NonetOpener *self, GFile *file, guint paste_number)
{
  /* A link holds its puzzle in the address itself; Nonet never fetches anything. */
  if (g_file_has_uri_scheme (file, "http") || g_file_has_uri_scheme (file, "https"))
    {
      g_autofree char *uri = g_file_get_uri (file);

      open_text (self, uri,
                 paste_number != NO_PASTE ? paste_number : nonet_opener_begin_paste (self));
      return;
    }

  g_autofree char *name = nonet_file_get_name (file);
  g_autofree char *heading = g_strdup_printf (_ ("Opening “%s”"), name);
  NonetLibrary *library = nonet_keeper_get_library (nonet_shell_get_keeper (self->shell));

  nonet_library_flush (library);
  start (self, heading,
         (NonetLoad){ .file = g_object_ref (file), .library = g_object_ref (library) },
         paste_number);
}

static GtkFileFilter *
create_picture_filter (const char *name)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  gtk_file_filter_add_mime_type (filter, "image/*");
  gtk_file_filter_add_mime_type (filter, "application/pdf");
  /* These go by name too, for a system whose MIME database is older than they are, or absent. */
  gtk_file_filter_add_suffix (filter, "pdf");
  gtk_file_filter_add_suffix (filter, "svg");
  gtk_file_filter_add_suffix (filter, "webp");
  return filter;
}

static GtkFileFilter *
create_readable_filter (void)
{
  GtkFileFilter *filter = create_picture_filter (_ ("Puzzles and Pictures"));

  gtk_file_filter_add_mime_type (filter, "text/plain");
  for (int id = 0; id < NONET_N_FORMATS; id++)
    {
      const NonetFormat *format = nonet_format_get (id);

      for (int i = 0; nonet_format_can_read (format) && format->suffixes[i] != NULL; i++)
        gtk_file_filter_add_suffix (filter, format->suffixes[i]);
    }
  return filter;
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
choose (NonetOpener *self, const char *title, GtkFileFilter *filter)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");
  g_list_store_append (filters, filter);
  g_list_store_append (filters, all);
  nonet_choose_files (self->shell,
                      &(NonetChooser){ title, G_LIST_MODEL (filters), NULL, chosen_cb, self });
}

static void
open_cb (NonetOpener *self)
{
  g_autoptr (GtkFileFilter) filter = create_readable_filter ();

  choose (self, _ ("Open Puzzle"), filter);
}

static void
open_picture_cb (NonetOpener *self)
{
  g_autoptr (GtkFileFilter) filter = create_picture_filter (_ ("Pictures and PDF"));

  choose (self, _ ("Open Picture"), filter);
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
  self->first_current_paste = NO_PASTE + 1;
}

NonetOpener *
nonet_opener_new (NonetShell *shell)
{
  static const NonetAction actions[] = {
    { "open", G_CALLBACK (open_cb) },
    { "open-picture", G_CALLBACK (open_picture_cb) },
    { "open-recent", G_CALLBACK (open_recent_cb), .parameter_type = "s" },
    { NULL },
  };
  NonetOpener *self = g_object_new (NONET_TYPE_OPENER, NULL);

  self->shell = shell;
  nonet_add_actions (shell, self, actions);
  nonet_follow (self, nonet_editor_get_board (nonet_shell_get_editor (shell)), "changed",
                board_changed_cb);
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
  open_file (self, file, NO_PASTE);
}

guint
nonet_opener_begin_paste (NonetOpener *self)
{
  return ++self->last_paste;
}

void
nonet_opener_receive (NonetOpener *self, const GValue *value, guint paste_number)
{
  if (G_VALUE_HOLDS_STRING (value))
    open_text (self, g_value_get_string (value), paste_number);
  else if (G_VALUE_HOLDS (value, G_TYPE_BYTES))
    open_bytes (self, g_value_get_boxed (value), paste_number);
  else
    for (GSList *files = g_value_get_boxed (value), *link = files; link != NULL; link = link->next)
      open_file (self, link->data, files->next == NULL ? paste_number : NO_PASTE);
}
