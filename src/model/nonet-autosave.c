#include "nonet-autosave.h"

#include "nonet-job.h"
#include "nonet-properties.h"

/* Long enough to gather a burst of keys, short enough to leave most of a second for the disk. */
#define DELAY_MS 150
#define RETRY_MS 5000

/* A draft holds every edited puzzle. With more, a mere move or turn is not worth a write. */
#define MAX_EDITS_FOR_MOVES 20

struct _NonetAutosave
{
  GObject parent_instance;

  NonetEditor *editor;
  NonetDocument *document; /* the editor's */
  char *folder;
  char *id;               /* NULL while there is no draft */
  NonetContents *written; /* (nullable): what the draft holds */

  gboolean behind; /* there are changes that no write has picked up */
  gboolean failing;
  guint timer;
  NonetJob *job;
};

G_DEFINE_FINAL_TYPE (NonetAutosave, nonet_autosave, G_TYPE_OBJECT)

static guint failed_signal;

typedef struct
{
  NonetDraft *draft; /* with no contents, it is to be deleted */
  char *folder;
  GError *error;
} Update;

static void
update_free (gpointer data)
{
  Update *update = data;

  nonet_draft_free (update->draft);
  g_free (update->folder);
  g_clear_error (&update->error);
  g_free (update);
}

static void
update_work (NonetJob *job, gpointer data)
{
  Update *update = data;

  if (update->draft->contents != NULL)
    nonet_draft_write (update->draft, update->folder, &update->error);
  else
    nonet_draft_delete (update->folder, update->draft->id);
}

/* Whether the draft holds the same text or file as @contents, if with other edits. */
static gboolean
has_origin_of (NonetAutosave *self, const NonetContents *contents)
{
  return self->written != NULL && contents != NULL &&
         nonet_collection_get_origin (self->written->collection) ==
             nonet_collection_get_origin (contents->collection);
}

static gboolean
can_wait (NonetAutosave *self)
{
  const NonetContents *now = nonet_document_get_contents (self->document);

  return has_origin_of (self, now) &&
         nonet_collection_get_n_edits (now->collection) > MAX_EDITS_FOR_MOVES &&
         nonet_collection_edits_equal (now->collection, self->written->collection);
}

static void catch_up (NonetAutosave *self);
static void timer_cb (gpointer data);

static void
update_done (gpointer owner, gpointer data)
{
  NonetAutosave *self = owner;
  const Update *update = data;

  if (update->error != NULL && !self->failing)
    g_signal_emit (self, failed_signal, 0, update->error);
  self->failing = update->error != NULL;
  self->behind |= self->failing;
  g_clear_pointer (&self->written, nonet_contents_free);
  if (!self->failing)
    self->written = g_steal_pointer (&update->draft->contents);

  if (self->timer == 0 && self->failing)
    self->timer = g_timeout_add_once (RETRY_MS, timer_cb, self);
  else if (self->timer == 0 && !can_wait (self))
    catch_up (self);
}

/* One update runs at a time, so they reach the disk in order. */
static void
catch_up (NonetAutosave *self)
{
  gboolean modified = nonet_document_is_modified (self->document);

  g_clear_handle_id (&self->timer, g_source_remove);
  if (!self->behind || self->job != NULL)
    return;
  self->behind = FALSE;
  if (!modified && self->id == NULL)
    return;

  Update *update = g_new0 (Update, 1);
  NonetDraft *draft = g_new0 (NonetDraft, 1);

  if (self->id == NULL)
    self->id = nonet_draft_new_id ();
  if (modified)
    draft->contents = nonet_contents_copy (nonet_document_get_contents (self->document));
  draft->id = modified ? g_strdup (self->id) : g_steal_pointer (&self->id);
  draft->has_copy = has_origin_of (self, draft->contents);
  draft->mode = nonet_editor_get_mode (self->editor);
  draft->cursor = nonet_editor_get_cursor (self->editor);

  *update = (Update){ .draft = draft, .folder = g_strdup (self->folder) };
  nonet_job_start (&self->job, update_work, update_done, self, update, update_free);
}

static void
timer_cb (gpointer data)
{
  NonetAutosave *self = data;

  self->timer = 0;
  if (!can_wait (self))
    catch_up (self);
}

static void
note_change (NonetAutosave *self)
{
  self->behind = TRUE;
  /* After a save the draft is older than the file, so it goes at once. */
  if (!nonet_document_is_modified (self->document))
    catch_up (self);
  else if (self->timer == 0)
    self->timer = g_timeout_add_once (DELAY_MS, timer_cb, self);
}

static void
nonet_autosave_dispose (GObject *object)
{
  NonetAutosave *self = NONET_AUTOSAVE (object);

  if (self->editor != NULL)
    nonet_autosave_flush (self);
  g_clear_object (&self->editor);
  g_clear_pointer (&self->folder, g_free);
  g_clear_pointer (&self->written, nonet_contents_free);
  g_clear_pointer (&self->id, g_free);

  G_OBJECT_CLASS (nonet_autosave_parent_class)->dispose (object);
}

static void
nonet_autosave_class_init (NonetAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nonet_autosave_dispose;

  failed_signal = g_signal_new ("failed", NONET_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
nonet_autosave_init (NonetAutosave *self)
{
}

NonetAutosave *
nonet_autosave_new (NonetEditor *editor, const char *folder)
{
  NonetAutosave *self = g_object_new (NONET_TYPE_AUTOSAVE, NULL);

  self->editor = g_object_ref (editor);
  self->document = nonet_editor_get_document (editor);
  self->folder = g_strdup (folder);
  nonet_follow (self, self->document, "changed", note_change);
  nonet_follow (self, editor, "notify::mode", note_change);
  nonet_follow (self, editor, "notify::cursor", note_change);
  return self;
}

void
nonet_autosave_resume (NonetAutosave *self, NonetDraft *draft)
{
  g_return_if_fail (self->id == NULL);

  self->id = g_steal_pointer (&draft->id);
  nonet_document_replace (self->document, g_steal_pointer (&draft->contents));
  nonet_editor_set_mode (self->editor, draft->mode);
  nonet_editor_set_cursor (self->editor, draft->cursor);
  nonet_draft_free (draft);
}

void
nonet_autosave_flush (NonetAutosave *self)
{
  nonet_job_wait (&self->job);
  catch_up (self);
  nonet_job_wait (&self->job);
  g_clear_handle_id (&self->timer, g_source_remove);
}

void
nonet_autosave_discard (NonetAutosave *self)
{
  while (self->job != NULL)
    nonet_job_wait (&self->job);
  g_clear_handle_id (&self->timer, g_source_remove);
  self->behind = FALSE;
  if (self->id != NULL)
    nonet_draft_delete (self->folder, self->id);
  g_clear_pointer (&self->id, g_free);
}
