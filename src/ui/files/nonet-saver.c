#include "nonet-saver.h"

#include "nonet-actions.h"
#include "nonet-files.h"
#include "nonet-output.h"
#include "nonet-progress.h"
#include "nonet-properties.h"
#include "nonet-save.h"
#include "nonet-unchecked-toast.h"

#include <glib/gi18n.h>

struct _NonetSaver
{
  GObject parent_instance;

  NonetShell *shell;

  NonetTarget target;
  const NonetFormat *suggested; /* by the chooser that is up */
  gboolean working;             /* a job is running */
  gboolean asking;              /* a question or a chooser is up */

  /* What was asked for while the job ran. */
  const char *then_action;
  gboolean then_close;
};

G_DEFINE_FINAL_TYPE (NonetSaver, nonet_saver, G_TYPE_OBJECT)

/* What a worker gets. */
typedef struct
{
  NonetSaver *saver;
  NonetSave *save;
  NonetRuleSet rules; /* of what is to be saved, for Save As */
} Attempt;

static void save (NonetSaver *self);
static void save_as (NonetSaver *self, gboolean alone);
static void attempt (NonetSaver *self);

static const NonetContents *
get_contents (NonetSaver *self)
{
  return nonet_document_get_contents (nonet_shell_get_document (self->shell));
}

static void
close_without_asking (NonetSaver *self)
{
  gtk_window_destroy (GTK_WINDOW (self->shell));
}

static void
response_cb (NonetSaver *self, const char *response)
{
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
ask (NonetSaver *self,
     const char *heading,
     const char *body,
     NonetResponse risky,
     NonetResponse safe)
{
  NonetResponse responses[4] = { { "cancel", _ ("_Cancel") } };

  risky.appearance = ADW_RESPONSE_DESTRUCTIVE;
  safe.appearance = ADW_RESPONSE_SUGGESTED;
  responses[1] = risky;
  responses[risky.id != NULL ? 2 : 1] = safe;
  self->asking = TRUE;
  nonet_follow (self, nonet_compat_ask (GTK_WINDOW (self->shell), heading, body, responses),
                "response", response_cb);
}

static NonetResponse
save_as_response (void)
{
  return (NonetResponse){ "save-as", _ ("Save _As…") };
}

/* Returns: (nullable): a sentence on the format that Save As will suggest for the sake of marks. */
static const char *
advise_on_marks (const NonetSave *result)
{
  if (!(result->losses & NONET_LOSS_MARKS))
    return NULL;
  return nonet_collection_get_n_puzzles (result->contents->collection) > 1
             ? _ ("To keep all marks, save as a “.jsonl” file.")
             : _ ("To keep all marks, save as an “.ipuz” file.");
}

static void
ask_about_losses (NonetSaver *self, const NonetSave *result, const char *name)
{
  g_auto (GStrv) sentences = nonet_losses_describe (result->losses);
  g_autofree char *list = g_strjoinv ("\n", sentences);
  g_autofree char *body = g_strjoin ("\n\n", list, advise_on_marks (result), NULL);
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
ask_about_change (NonetSaver *self, const char *name)
{
  g_autofree char *body = g_strdup_printf (
      _ ("Another program has changed “%s” since it was opened. Overwriting it will lose those changes."),
      name);

  self->target.overwrite = TRUE;
  ask (self, _ ("File Changed on Disk"), body, (NonetResponse){ "go-on", _ ("_Overwrite") },
       save_as_response ());
}

static void
report_failure (NonetSaver *self, const GError *error, const char *name)
{
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Save “%s”"), name);
  NonetResponse alone = { "save-as-alone", _ ("Save _This Puzzle Alone…") };
  gboolean too_large = g_error_matches (error, NONET_FORMAT_ERROR, NONET_FORMAT_ERROR_LIMIT);

  ask (self, heading, error->message, (NonetResponse){ NULL },
       too_large ? alone : save_as_response ());
}

static void
report_cancelled (NonetSaver *self)
{
  self->then_close = FALSE;
  nonet_shell_show_toast (self->shell, _ ("Not saved"));
}

static void
report_copy (NonetSaver *self, const NonetSave *result, const char *name)
{
  g_autofree char *message = g_strdup_printf (_ ("Saved a copy as “%s”"), name);

  self->then_close = FALSE;
  if (!nonet_tell_of_unchecked (self->shell, result->contents, FALSE, message))
    nonet_shell_show_toast (self->shell, message);
}

static void
mark_saved (NonetSaver *self, NonetSave *result)
{
  g_autofree char *name = nonet_file_get_name (result->target.file);
  g_autofree char *message = g_strdup_printf (_ ("Saved “%s”"), name);

  nonet_document_mark_saved (nonet_shell_get_document (self->shell), result->contents,
                             g_steal_pointer (&result->saved));
  nonet_tell_of_unchecked (self->shell, get_contents (self), TRUE, message);
}

static void
finish (NonetSaver *self, NonetSave *result, const char *then_action)
{
  gboolean edited_since =
      !nonet_collection_edits_equal (result->contents->collection, get_contents (self)->collection);

  /* Another puzzle may have been opened in the window meanwhile. */
  if (nonet_collection_get_origin (result->contents->collection) ==
      nonet_collection_get_origin (get_contents (self)->collection))
    mark_saved (self, result);
  nonet_recent_add (result->target.file, result->target.format);

  /* If it is modified all the same, that is by what the user agreed to lose. */
  if (self->then_close && !edited_since)
    close_without_asking (self);
  else if (then_action != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (self->shell), then_action, NULL);
  else if (self->then_close)
    gtk_window_close (GTK_WINDOW (self->shell));
}

static void
attempt_work (NonetJob *job, gpointer data)
{
  NonetLongWork work = nonet_job_as_long_work (job);

  nonet_save_run (((Attempt *) data)->save, &work);
}

static void
attempt_done (gpointer shell, gpointer data)
{
  NonetSaver *self = ((Attempt *) data)->saver;
  NonetSave *result = ((Attempt *) data)->save;
  const char *then_action = g_steal_pointer (&self->then_action);
  g_autofree char *name = nonet_file_get_name (result->target.file);

  self->working = FALSE;
  if (result->outcome == NONET_SAVE_CANCELLED)
    report_cancelled (self);
  else if (result->outcome == NONET_SAVE_FAILED)
    report_failure (self, result->error, name);
  else if (result->outcome == NONET_SAVE_FILE_CHANGED)
    ask_about_change (self, name);
  else if (result->outcome != NONET_SAVE_DONE)
    ask_about_losses (self, result, name);
  else if (result->target.alone)
    report_copy (self, result, name);
  else
    finish (self, result, then_action);
}

static void
attempt_free (gpointer data)
{
  nonet_save_free (((Attempt *) data)->save);
  g_free (data);
}

static void
start_job (NonetSaver *self, NonetJobWork work, NonetJobDone done)
{
  NonetDocument *document = nonet_shell_get_document (self->shell);
  const Attempt data = { self, nonet_save_new (nonet_document_update_contents (document),
                                               &self->target) };

  self->working = TRUE;
  nonet_run_to_end (self->shell, _ ("Saving…"), work, done, g_memdup2 (&data, sizeof data),
                    attempt_free);
}

static void
attempt (NonetSaver *self)
{
  /* After a crash, the library must not bring back what is older than the file. */
  nonet_keeper_flush (nonet_shell_get_keeper (self->shell));
  start_job (self, attempt_work, attempt_done);
}

static void
save_to (NonetSaver *self, GFile *file, const NonetFormat *format, gboolean alone)
{
  g_set_object (&self->target.file, file);
  self->target = (NonetTarget){ .file = file,
                                .format = format,
                                .alone = alone || format->kind == NONET_FORMAT_KIND_PAGE,
                                .losses = alone ? NONET_LOSS_OTHER_PUZZLES : NONET_LOSS_NONE };
  attempt (self);
}

/* The suffix decides. The filter tells apart formats that share one, and stands in for none. */
static const NonetFormat *
get_chosen_format (NonetSaver *self, GFile *file, GtkFileFilter *filter)
{
  g_autofree char *name = nonet_file_get_name (file);
  const NonetFormat *named = nonet_format_from_file_name (name);
  const NonetFormat *filtered = nonet_filter_get_format (filter);

  if (named == NULL || !nonet_format_can_write (named))
    return filtered != NULL ? filtered : self->suggested;
  return filtered != NULL && g_str_equal (filtered->suffixes[0], named->suffixes[0]) ? filtered
                                                                                     : named;
}

static void
chosen_cb (gpointer data, const NonetChoice *choice)
{
  NonetSaver *self = data;
  g_autoptr (GFile) file = choice->files != NULL ? g_list_model_get_item (choice->files, 0) : NULL;

  self->asking = FALSE;
  if (file != NULL)
    save_to (self, file, get_chosen_format (self, file, choice->filter), self->target.alone);
  else
    self->then_close = FALSE;
}

static void
show_chooser (NonetSaver *self, const NonetFormat *usual, NonetRuleSet rules)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autofree char *name = nonet_suggest_name (self->shell, usual);

  for (int id = 0; id < NONET_N_FORMATS; id++)
    {
      const NonetFormat *format = nonet_format_get (id);
      g_autoptr (GtkFileFilter) filter = nonet_filter_new (format);

      if (nonet_format_can_write (format) && nonet_format_check_rules (format, rules, NULL))
        g_list_store_insert (
            filters, format == usual ? 0 : g_list_model_get_n_items (G_LIST_MODEL (filters)),
            filter);
    }

  self->suggested = usual;
  self->asking = TRUE;
  nonet_choose_files (self->shell, &(NonetChooser){ _ ("Save Puzzle As"), G_LIST_MODEL (filters),
                                                    name, chosen_cb, self });
}

static void
suggest_work (NonetJob *job, gpointer data)
{
  NonetSave *plan = ((Attempt *) data)->save;
  const NonetFormat *format = nonet_suggest_format (plan->contents, !plan->target.alone);

  ((Attempt *) data)->rules =
      nonet_output_get_rules (&(NonetOutput){ .all = !plan->target.alone }, plan->contents);

  if (!g_cancellable_is_cancelled (nonet_job_get_cancellable (job)))
    plan->target.format = format;
}

static void
suggest_done (gpointer shell, gpointer data)
{
  NonetSaver *self = ((Attempt *) data)->saver;
  const NonetFormat *format = ((Attempt *) data)->save->target.format;

  self->working = FALSE;
  self->then_action = NULL;
  if (format != NULL)
    show_chooser (self, format, ((Attempt *) data)->rules);
  else
    self->then_close = FALSE;
}

static void
save_as (NonetSaver *self, gboolean alone)
{
  self->target.alone = alone;
  self->target.format = NULL;
  start_job (self, suggest_work, suggest_done);
}

static void
save (NonetSaver *self)
{
  const NonetContents *contents = get_contents (self);
  const NonetFormat *format = nonet_collection_get_origin (contents->collection)->format;

  if (nonet_contents_get_file (contents) != NULL && nonet_format_can_write (format))
    save_to (self, contents->file, format, FALSE);
  else
    save_as (self, FALSE);
}

/* Returns: whether @action may start now. If a job is in its way, it starts after that. */
static gboolean
take_turn (NonetSaver *self, const char *action)
{
  if (self->working)
    self->then_action = action;
  return !self->working && !self->asking;
}

static void
save_cb (NonetSaver *self)
{
  if (take_turn (self, "save"))
    save (self);
}

static void
save_as_cb (NonetSaver *self)
{
  if (take_turn (self, "save-as"))
    save_as (self, FALSE);
}

static gboolean
close_request_cb (NonetSaver *self)
{
  gboolean busy = self->working || self->asking;

  if (!busy && (!nonet_contents_are_modified (get_contents (self)) ||
                nonet_keeper_get_trouble (nonet_shell_get_keeper (self->shell)) == NULL))
    return GDK_EVENT_PROPAGATE;

  self->then_close = TRUE;
  if (!busy)
    ask (self, _ ("Save Changes?"), _ ("Changes that are not saved will be lost."),
         (NonetResponse){ "discard", _ ("_Discard") }, (NonetResponse){ "save", _ ("_Save") });
  return GDK_EVENT_STOP;
}

static void
nonet_saver_dispose (GObject *object)
{
  NonetSaver *self = NONET_SAVER (object);

  g_clear_object (&self->target.file);

  G_OBJECT_CLASS (nonet_saver_parent_class)->dispose (object);
}

static void
nonet_saver_class_init (NonetSaverClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nonet_saver_dispose;
}

static void
nonet_saver_init (NonetSaver *self)
{
}

NonetSaver *
nonet_saver_new (NonetShell *shell)
{
  static const NonetAction actions[] = {
    { "save", G_CALLBACK (save_cb) },
    { "save-as", G_CALLBACK (save_as_cb) },
    { NULL },
  };
  NonetSaver *self = g_object_new (NONET_TYPE_SAVER, NULL);

  self->shell = shell;
  nonet_add_actions (shell, self, actions);
  nonet_follow (self, shell, "close-request", close_request_cb);
  return self;
}
