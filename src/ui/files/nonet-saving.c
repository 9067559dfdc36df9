/* Save, Save As, and the questions that keep them and Close from losing anything.
 *
 * A save goes on until it is done or cancelled, through choosers, attempts and questions. A window
 * has one save at a time, so every answer is about the target that was asked about. */

#include "nonet-features.h"
#include "nonet-files.h"
#include "nonet-job.h"
#include "nonet-save.h"

#include <glib/gi18n.h>

typedef struct
{
  NonetWindow *window;
  NonetTarget target;
  NonetJob *job;
  gboolean asking; /* a question or a chooser is up */

  /* What was asked for while the job ran. */
  const char *then_action;
  gboolean then_close;
} Saver;

static void save (Saver *self);
static void save_as (Saver *self, gboolean alone);
static void attempt (Saver *self);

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

static void
close_without_asking (Saver *self)
{
  nonet_autosave_discard (nonet_window_get_autosave (self->window));
  gtk_window_destroy (GTK_WINDOW (self->window));
}

static void
response_cb (GtkWindow *window, const char *response)
{
  Saver *self = get_saver (window);

  self->asking = FALSE;
  if (g_str_equal (response, "cancel"))
    self->then_close = FALSE;
  else if (g_str_equal (response, "save"))
    save (self);
  else if (g_str_equal (response, "save-as") || g_str_equal (response, "save-as-alone"))
    save_as (self, g_str_equal (response, "save-as-alone"));
  else if (g_str_equal (response, "discard"))
    close_without_asking (self);
  else
    attempt (self);
}

/* Asks with Cancel, @risky unless it is empty, and @safe. */
static void
ask (Saver *self, const char *heading, const char *body, NonetResponse risky, NonetResponse safe)
{
  NonetResponse responses[4] = { { "cancel", _ ("_Cancel") } };

  risky.appearance = ADW_RESPONSE_DESTRUCTIVE;
  safe.appearance = ADW_RESPONSE_SUGGESTED;
  responses[1] = risky;
  responses[risky.id != NULL ? 2 : 1] = safe;
  self->asking = TRUE;
  nonet_compat_ask (GTK_WINDOW (self->window), heading, body, responses, response_cb);
}

static NonetResponse
save_as_response (void)
{
  return (NonetResponse){ "save-as", _ ("Save _As…") };
}

static void
ask_about_losses (Saver *self, const NonetSave *result, const char *name)
{
  g_auto (GStrv) sentences = nonet_losses_describe (result->losses);
  g_autofree char *body = g_strjoinv ("\n", sentences);
  g_autofree char *heading = g_strdup_printf (_ ("“%s” Would Not Keep Everything"), name);
  gboolean alone = (result->losses & NONET_LOSS_OTHER_PUZZLES) != 0;
  NonetResponse risky = { "go-on", alone ? _ ("Save _This Puzzle Alone") : _ ("Save Any_way") };

  self->target.losses = result->losses;
  self->target.alone |= alone;
  ask (self, heading, body,
       result->outcome == NONET_SAVE_WOULD_RUIN ? (NonetResponse){ NULL } : risky,
       save_as_response ());
}

static void
ask_about_change (Saver *self, const char *name)
{
  g_autofree char *body = g_strdup_printf (
      _ ("Another program has changed “%s” since it was opened. Overwriting it will lose those changes."),
      name);

  self->target.overwrite = TRUE;
  ask (self, _ ("File Changed on Disk"), body, (NonetResponse){ "go-on", _ ("_Overwrite") },
       save_as_response ());
}

static void
report_failure (Saver *self, const GError *error, const char *name)
{
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Save “%s”"), name);
  NonetResponse alone = { "save-as-alone", _ ("Save _This Puzzle Alone…") };
  gboolean too_large = g_error_matches (error, NONET_FORMAT_ERROR, NONET_FORMAT_ERROR_LIMIT);

  ask (self, heading, error->message, (NonetResponse){ NULL },
       too_large ? alone : save_as_response ());
}

static void
report_copy (Saver *self, const char *name)
{
  g_autofree char *message = g_strdup_printf (_ ("Saved a copy as “%s”"), name);

  self->then_close = FALSE;
  nonet_window_show_toast (self->window, message);
}

static void
finish (Saver *self, NonetSave *result, const char *then_action)
{
  gboolean edited_since =
      !nonet_collection_edits_equal (result->contents->collection, get_contents (self)->collection);

  nonet_document_mark_saved (nonet_window_get_document (self->window),
                             g_steal_pointer (&result->saved));
  nonet_recent_add (result->target.file, result->target.format);

  /* If it is modified all the same, that is by what the user agreed to lose. */
  if (self->then_close && !edited_since)
    close_without_asking (self);
  else if (then_action != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (self->window), then_action, NULL);
  else if (self->then_close)
    gtk_window_close (GTK_WINDOW (self->window));
}

static void
attempt_work (NonetJob *job, gpointer data)
{
  nonet_save_run (data);
}

static void
attempt_done (gpointer owner, gpointer data)
{
  Saver *self = owner;
  NonetSave *result = data;
  const char *then_action = g_steal_pointer (&self->then_action);
  g_autofree char *name = nonet_file_get_name (result->target.file);

  if (result->outcome == NONET_SAVE_FAILED)
    report_failure (self, result->error, name);
  else if (result->outcome == NONET_SAVE_FILE_CHANGED)
    ask_about_change (self, name);
  else if (result->outcome != NONET_SAVE_DONE)
    ask_about_losses (self, result, name);
  else if (result->target.alone)
    report_copy (self, name);
  else
    finish (self, result, then_action);
}

static void
attempt (Saver *self)
{
  nonet_job_start (&self->job, attempt_work, attempt_done, self,
                   nonet_save_new (get_contents (self), &self->target),
                   (GDestroyNotify) nonet_save_free);
}

static void
save_to (Saver *self, GFile *file, const NonetFormat *format, gboolean alone)
{
  g_set_object (&self->target.file, file);
  self->target = (NonetTarget){ .file = file,
                                .format = format,
                                .alone = alone || format->kind == NONET_FORMAT_KIND_PAGE,
                                .losses = alone ? NONET_LOSS_OTHER_PUZZLES : NONET_LOSS_NONE };
  attempt (self);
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

  self->asking = FALSE;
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
  self->asking = TRUE;
  nonet_choose_files (self->window, _ ("Save Puzzle As"), G_LIST_MODEL (filters), name, chosen_cb);
}

static void
save (Saver *self)
{
  const NonetContents *contents = get_contents (self);
  const NonetFormat *format = nonet_collection_get_format (contents->collection);

  if (contents->file != NULL && nonet_format_can_write (format))
    save_to (self, contents->file, format, FALSE);
  else
    save_as (self, FALSE);
}

/* Returns: whether @action may start now. If a job is in its way, it starts after that. */
static gboolean
take_turn (Saver *self, const char *action)
{
  if (self->job != NULL)
    self->then_action = action;
  return self->job == NULL && !self->asking;
}

static void
save_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (take_turn (get_saver (window), "save"))
    save (get_saver (window));
}

static void
save_as_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (take_turn (get_saver (window), "save-as"))
    save_as (get_saver (window), FALSE);
}

static gboolean
close_request_cb (Saver *self)
{
  gboolean busy = self->job != NULL || self->asking;

  if (!busy && !nonet_contents_are_modified (get_contents (self)))
    return GDK_EVENT_PROPAGATE;

  self->then_close = TRUE;
  if (!busy)
    ask (self, _ ("Save Changes?"), _ ("Changes that are not saved will be lost."),
         (NonetResponse){ "discard", _ ("_Discard") }, (NonetResponse){ "save", _ ("_Save") });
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
