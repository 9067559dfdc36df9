/* Save, Save As, and the questions that keep them and Close from losing anything.
 *
 * A save goes: choose a file (if need be) → warn of what it would drop → write. The write stops to
 * ask if another program has changed the file. */

#include "nonet-features.h"
#include "nonet-files.h"
#include "nonet-job.h"
#include "nonet-storage.h"

#include <glib/gi18n.h>

/* Where a save is headed, and what the user has agreed to on the way. */
typedef struct
{
  GFile *file;
  const NonetFormat *format;
  gboolean alone; /* a copy of the puzzle in view, which leaves the document as it is */
  gboolean overwrite;
} Target;

typedef struct
{
  NonetWindow *window;
  Target target;
  NonetJob *job;
  gboolean save_again; /* Save was pressed while the job ran */
  gboolean then_close;
  gboolean asking_to_close;
} Saver;

typedef struct
{
  NonetContents *contents;
  Target target;
  gboolean file_has_changed;
  NonetContents *saved;
  GError *error;
} Write;

static void save (Saver *self);
static void save_as (Saver *self, gboolean alone);
static void start_writing (Saver *self);

static Saver *
get_saver (gpointer window)
{
  return g_object_get_data (window, "nonet-saver");
}

static const NonetContents *
get_contents (Saver *self)
{
  return nonet_document_get_contents (nonet_window_get_document (self->window));
}

static gboolean
is_own_file (const NonetContents *contents, GFile *file)
{
  return contents->file != NULL && g_file_equal (contents->file, file);
}

static void
response_cb (GtkWindow *window, const char *response)
{
  Saver *self = get_saver (window);

  self->asking_to_close = FALSE;
  self->target.overwrite |= g_str_equal (response, "overwrite");

  if (g_str_equal (response, "cancel"))
    self->then_close = FALSE;
  else if (g_str_equal (response, "save"))
    save (self);
  else if (g_str_equal (response, "save-as") || g_str_equal (response, "save-as-alone"))
    save_as (self, g_str_equal (response, "save-as-alone"));
  else if (g_str_equal (response, "discard"))
    {
      nonet_keeper_discard (nonet_window_get_keeper (self->window));
      gtk_window_destroy (window);
    }
  else
    start_writing (self);
}

/* Asks with Cancel, @risky unless it is empty, and @safe. */
static void
ask (Saver *self, const char *heading, const char *body, NonetResponse risky, NonetResponse safe)
{
  NonetResponse responses[4] = { { "cancel", _("_Cancel") } };

  risky.appearance = ADW_RESPONSE_DESTRUCTIVE;
  safe.appearance = ADW_RESPONSE_SUGGESTED;
  responses[1] = risky;
  responses[risky.id != NULL ? 2 : 1] = safe;
  nonet_compat_ask (GTK_WINDOW (self->window), heading, body, responses, response_cb);
}

static NonetResponse
save_as_response (void)
{
  return (NonetResponse){ "save-as", _("Save _As…") };
}

static void
write_free (gpointer data)
{
  Write *write = data;

  nonet_contents_free (write->contents);
  g_object_unref (write->target.file);
  g_clear_pointer (&write->saved, nonet_contents_free);
  g_clear_error (&write->error);
  g_free (write);
}

static void
write_work (NonetJob *job, gpointer data)
{
  Write *write = data;
  const NonetContents *contents = write->contents;
  const Target *target = &write->target;

  write->file_has_changed = !target->overwrite && is_own_file (contents, target->file) &&
                            nonet_contents_file_has_changed (contents);
  if (write->file_has_changed)
    return;

  if (target->alone)
    {
      g_autoptr (GBytes) bytes = nonet_collection_serialise_one (
          contents->collection, contents->index, target->format, &write->error);

      if (bytes != NULL)
        nonet_storage_write (target->file, bytes, &write->error);
    }
  else
    write->saved = nonet_contents_save (contents, target->file, target->format, &write->error);
}

static void
report_failure (Saver *self, const char *name, const GError *error)
{
  g_autofree char *heading = g_strdup_printf (_("Could Not Save “%s”"), name);
  gboolean too_large = g_error_matches (error, NONET_FORMAT_ERROR, NONET_FORMAT_ERROR_LIMIT);

  ask (self, heading, error->message, (NonetResponse){ NULL },
       too_large
       ? (NonetResponse){ "save-as-alone", _("Save _This Puzzle Alone…") } : save_as_response ());
}

static void
write_done (gpointer owner, gpointer data)
{
  Saver *self = owner;
  Write *write = data;
  g_autofree char *name = nonet_file_get_name (write->target.file);
  gboolean save_again = self->save_again;

  self->save_again = FALSE;
  if (write->file_has_changed)
    {
      g_autofree char *body = g_strdup_printf (_("Another program has changed “%s” since it was opened. Overwriting it will lose those changes."),
          name);

      ask (self, _("File Changed on Disk"), body,
                    (NonetResponse){ "overwrite", _("_Overwrite") }, save_as_response ());
    }
  else if (write->error != NULL)
    report_failure (self, name, write->error);
  else if (write->saved == NULL)
    {
      g_autofree char *message = g_strdup_printf (_("Saved a copy as “%s”"), name);

      self->then_close = FALSE;
      nonet_window_show_toast (self->window, message);
    }
  else
    {
      nonet_document_mark_saved (nonet_window_get_document (self->window),
                                 g_steal_pointer (&write->saved));
      nonet_recent_add (write->target.file, write->target.format);
      if (save_again)
        save (self);
      else if (self->then_close)
        gtk_window_close (GTK_WINDOW (self->window));
    }
}

static void
start_writing (Saver *self)
{
  Write *write = g_new0 (Write, 1);

  write->contents = nonet_contents_copy (get_contents (self));
  write->target = self->target;
  g_object_ref (write->target.file);
  nonet_job_start (&self->job, write_work, write_done, self, write, write_free);
}

static NonetLosses
get_losses (const NonetContents *contents, const Target *target)
{
  NonetRecord record = nonet_collection_get_record (contents->collection, contents->index);
  NonetLosses losses = target->alone
                           ? nonet_format_get_losses (target->format, &record)
                           : nonet_collection_get_losses (contents->collection, target->format);

  if (!is_own_file (contents, target->file))
    return losses;
  if (target->alone && nonet_collection_get_n_puzzles (contents->collection) > 1)
    losses |= NONET_LOSS_OTHER_PUZZLES;
  return losses | nonet_collection_get_file_losses (contents->collection);
}

static void
save_to (Saver *self, GFile *file, const NonetFormat *format, gboolean alone)
{
  g_set_object (&self->target.file, file);
  self->target =
      (Target){ self->target.file, format, alone || format->kind == NONET_FORMAT_KIND_PAGE };

  NonetLosses losses = get_losses (get_contents (self), &self->target);

  if (losses == NONET_LOSS_NONE)
    {
      start_writing (self);
      return;
    }

  g_auto (GStrv) sentences = nonet_losses_describe (losses);
  g_autofree char *body = g_strjoinv ("\n", sentences);
  g_autofree char *name = nonet_file_get_name (file);
  g_autofree char *heading = g_strdup_printf (_("“%s” Would Not Keep Everything"), name);
  NonetResponse risky = { "anyway", _("Save Any_way") };

  /* Whole puzzles, read or unread, are never dropped from the file that holds them. */
  if (is_own_file (get_contents (self), file) &&
      (losses & (NONET_LOSS_BAD_LINES | NONET_LOSS_OTHER_PUZZLES)))
    risky = (NonetResponse){ NULL };
  else if (losses & NONET_LOSS_OTHER_PUZZLES)
    {
      risky.label = _("Save _This Puzzle Alone");
      self->target.alone = TRUE;
    }
  ask (self, heading, body, risky, save_as_response ());
}

/* Returns: the plainest format that drops nothing of the puzzles. */
static const NonetFormat *
get_default_format (Saver *self, gboolean alone)
{
  const NonetCollection *collection = get_contents (self)->collection;
  const NonetFormat *sdm = nonet_format_get (NONET_FORMAT_SDM);

  if (alone || nonet_collection_get_n_puzzles (collection) == 1)
    return nonet_format_get (NONET_FORMAT_SDK);
  return nonet_collection_get_losses (collection, sdm) == NONET_LOSS_NONE
             ? sdm
             : nonet_format_get (NONET_FORMAT_OPENSUDOKU);
}

/* The suffix decides. The filter tells apart formats that share one, and stands in for none. */
static const NonetFormat *
get_chosen_format (Saver *self, GFile *file, GtkFileFilter *filter)
{
  g_autofree char *name = nonet_file_get_name (file);
  const NonetFormat *named = nonet_format_from_file_name (name);
  const NonetFormat *filtered = nonet_filter_get_format (filter);

  if (named == NULL || !nonet_format_can_write (named))
    return filtered != NULL ? filtered : get_default_format (self, self->target.alone);
  return filtered != NULL && g_str_equal (filtered->suffixes[0], named->suffixes[0]) ? filtered
                                                                                     : named;
}

static void
chosen_cb (NonetWindow *window, const NonetChoice *choice)
{
  Saver *self = get_saver (window);
  g_autoptr (GFile) file = choice->files != NULL ? g_list_model_get_item (choice->files, 0) : NULL;

  if (file != NULL)
    save_to (self, file, get_chosen_format (self, file, choice->filter), self->target.alone);
  else
    self->then_close = FALSE;
}

static void
save_as (Saver *self, gboolean alone)
{
  const NonetFormat *usual = get_default_format (self, alone);
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autofree char *name = nonet_suggest_name (self->window, usual);

  for (int id = 0; id < NONET_N_FORMATS; id++)
    {
      const NonetFormat *format = nonet_format_get (id);
      g_autoptr (GtkFileFilter) filter = nonet_filter_new (format);

      if (nonet_format_can_write (format))
        g_list_store_insert (
            filters, format == usual ? 0 : g_list_model_get_n_items (G_LIST_MODEL (filters)),
            filter);
    }

  self->target.alone = alone;
  nonet_choose_files (self->window, _("Save Puzzle As"), G_LIST_MODEL (filters), name, chosen_cb);
}

static void
save (Saver *self)
{
  const NonetContents *contents = get_contents (self);
  const NonetFormat *format = nonet_collection_get_format (contents->collection);

  if (self->job != NULL)
    self->save_again = TRUE;
  else if (contents->file == NULL || format->kind != NONET_FORMAT_KIND_TEXT ||
           !nonet_format_can_write (format))
    save_as (self, FALSE);
  else
    save_to (self, contents->file, format, FALSE);
}

static void
save_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  save (get_saver (window));
}

static void
save_as_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  Saver *self = get_saver (window);

  nonet_job_wait (&self->job);
  save_as (self, FALSE);
}

static gboolean
close_request_cb (Saver *self)
{
  if (self->job == NULL && !nonet_contents_are_modified (get_contents (self)))
    return GDK_EVENT_PROPAGATE;

  self->then_close = TRUE;
  if (self->job == NULL && !self->asking_to_close)
    {
      self->asking_to_close = TRUE;
      ask (self, _("Save Changes?"), _("Changes that are not saved will be lost."),
                                         (NonetResponse){ "discard", _("_Discard") },
                                                          (NonetResponse){ "save", _("_Save") });
    }
  return GDK_EVENT_STOP;
}

static void
closed_cb (Saver *self)
{
  nonet_job_cancel (&self->job);
  g_clear_object (&self->target.file);
}

void
nonet_saving_attach (NonetWindow *window)
{
  static const GActionEntry actions[] = {
    { "save", save_cb },
    { "save-as", save_as_cb },
  };
  Saver *self = g_new0 (Saver, 1);

  self->window = window;
  g_object_set_data_full (G_OBJECT (window), "nonet-saver", self, g_free);
  nonet_window_add_actions (window, actions, G_N_ELEMENTS (actions));
  g_signal_connect_swapped (window, "close-request", G_CALLBACK (close_request_cb), self);
  g_signal_connect_swapped (window, "closed", G_CALLBACK (closed_cb), self);
}
