#include "nonet-keeper.h"

#include "nonet-draft.h"
#include "nonet-properties.h"
#include "nonet-revision.h"
#include "nonet-update.h"

/* Long enough to gather a burst of keys, short enough to leave most of a second for the disk. */
#define DELAY_MS 150
#define RETRY_MS 5000

struct _NonetKeeper
{
  GObject parent_instance;

  NonetLibrary *library;
  NonetEditor *editor;
  NonetDocument *document; /* the editor's */

  gint64 window;
  gboolean has_window_row;
  NonetSource *source; /* (nullable) */
  gint64 old_source;   /* to delete, once a write has worked */
  char *draft;         /* the same */
  NonetPuzzle offered; /* the setting for which a twin was last found */

  NonetUpdate *next; /* what has left the document, for the next write */
  gboolean is_behind;
  gboolean has_new_edits;
  gboolean is_heedless; /* of changes that the library has already, or must not get */
  gboolean is_closed;
  guint n_writing;
  guint n_writing_edits;
  guint timer;
  char *trouble;
};

G_DEFINE_FINAL_TYPE (NonetKeeper, nonet_keeper, G_TYPE_OBJECT)

enum
{
  PROP_TROUBLE = 1,
  PROP_BUSY,
  PROP_BOOKLET,
  PROP_CAN_CONTINUE,
  N_PROPS
};

static guint twin_found_signal;

static void schedule (NonetKeeper *self, guint delay);

static void
mark_slot (gpointer key, gpointer slot, gpointer unused)
{
  nonet_slot_mark_changed (slot);
}

static void
mark_all_changed (NonetKeeper *self)
{
  g_hash_table_foreach (nonet_document_get_slots (self->document), mark_slot, NULL);
  self->is_behind = self->has_new_edits = TRUE;
}

static gboolean
is_fresh (NonetKeeper *self)
{
  return self->source == NULL && nonet_game_is_fresh (nonet_document_get_game (self->document),
                                                      nonet_editor_get_puzzle (self->editor));
}

static void
ensure_source (NonetKeeper *self)
{
  if (self->source == NULL &&
      (self->source = nonet_source_new (nonet_document_get_contents (self->document))) != NULL)
    mark_all_changed (self);
}

/* Writing. */

typedef struct
{
  NonetUpdate *update;
  gboolean has_edits;
  gboolean ends_draft; /* even if it fails, since the user has been asked by then */
  NonetPuzzle puzzle;
} Write;

static void
write_free (gpointer write)
{
  nonet_update_free (((Write *) write)->update);
  g_free (write);
}

static void
write_work (NonetDatabase *database, gpointer write)
{
  nonet_update_write (database, ((Write *) write)->update);
}

static void
write_committed (gpointer data)
{
  const Write *write = data;

  if (write->update->draft != NULL)
    nonet_draft_delete (write->update->draft);
}

static void
write_succeeded (NonetKeeper *self, const Write *write)
{
  const NonetUpdate *update = write->update;

  g_clear_pointer (&self->trouble, g_free);
  if (update->draft != NULL)
    g_clear_pointer (&self->draft, g_free);
  if (update->old_source == self->old_source)
    self->old_source = 0;
  if (update->twin != 0 && !self->is_heedless && is_fresh (self) &&
      nonet_puzzle_same_setting (&write->puzzle, nonet_editor_get_puzzle (self->editor)) &&
      !nonet_puzzle_same_setting (&write->puzzle, &self->offered))
    {
      self->offered = write->puzzle;
      g_signal_emit (self, twin_found_signal, 0, update->twin);
    }
}

static void
write_failed (NonetKeeper *self, const Write *write, const GError *error)
{
  /* If a new database has been started, the library has no failure, and says reset next. */
  if (nonet_library_get_failure (self->library) != NULL)
    {
      g_free (self->trouble);
      self->trouble = g_strdup (error->message);
    }
  if (write->ends_draft)
    write_committed ((gpointer) write);
  g_array_append_vals (self->next->deleted, write->update->deleted->data,
                       write->update->deleted->len);
  self->has_window_row = TRUE;
  mark_all_changed (self);
  if (error->code != NONET_DATABASE_ERROR_NEWER)
    schedule (self, RETRY_MS);
}

static void
write_done (gpointer owner, gpointer data, const GError *error)
{
  NonetKeeper *self = owner;
  const Write *write = data;

  self->n_writing--;
  self->n_writing_edits -= write->has_edits;
  if (error != NULL)
    write_failed (self, write, error);
  else
    write_succeeded (self, write);
  if (error == NULL && self->is_behind)
    schedule (self, 0);
  nonet_notify_changes (self);
}

typedef enum
{
  STAYING,
  CLOSING, /* the window, or only its document */
} Occasion;

static NonetUpdate *
collect (NonetKeeper *self, Occasion occasion)
{
  NonetUpdate *update = g_steal_pointer (&self->next);

  self->next = nonet_update_new ();
  nonet_document_update_game (self->document);
  ensure_source (self);
  nonet_update_add_document (update, self->document, self->source);
  update->window = self->window;
  update->old_source = self->old_source;
  update->draft = g_strdup (self->draft);

  if (is_fresh (self) && occasion == STAYING)
    update->twin = update->window_puzzle;
  if (is_fresh (self) && occasion == CLOSING &&
      nonet_document_get_game (self->document)->readings == NULL)
    g_array_append_val (update->spares, update->window_puzzle);
  if (occasion == CLOSING)
    update->window_source = update->window_puzzle = 0;
  return update;
}

static void
start_write (NonetKeeper *self, Occasion occasion)
{
  static const NonetLibraryTask task = { NONET_ACCESS_WRITE, write_work, write_committed,
                                         write_done, write_free };
  NonetUpdate *update = collect (self, occasion);
  const Write write = { update, self->has_new_edits, occasion == CLOSING,
                        *nonet_editor_get_puzzle (self->editor) };
  gboolean had_window_row = self->has_window_row;

  g_clear_handle_id (&self->timer, g_source_remove);
  self->is_behind = self->has_new_edits = FALSE;
  self->has_window_row = update->window_source != 0 || update->window_puzzle != 0;

  /* A window that has stayed blank makes no library. */
  if (!had_window_row && update->source == NULL && update->put->len == 0 &&
      update->deleted->len == 0 && update->draft == NULL)
    {
      nonet_update_free (update);
      return;
    }
  self->n_writing++;
  self->n_writing_edits += write.has_edits;
  nonet_library_start (self->library, &task, self, g_memdup2 (&write, sizeof write));
  nonet_notify_changes (self);
}

/* On a slow disk, writes must not pile up. */
static void
timer_cb (gpointer data)
{
  NonetKeeper *self = data;

  self->timer = 0;
  if (self->n_writing == 0)
    nonet_keeper_flush (self);
}

static void
schedule (NonetKeeper *self, guint delay)
{
  if (self->timer == 0 && !self->is_heedless)
    self->timer = g_timeout_add_once (delay, timer_cb, self);
}

/* Following the document. */

static void
note_change (NonetKeeper *self)
{
  self->is_behind = TRUE;
  schedule (self, DELAY_MS);
}

static void
note_edit (NonetKeeper *self)
{
  self->has_new_edits = TRUE;
  note_change (self);
}

/* Taking a puzzle out of a file does not throw away the playing of it. */
static void
dropped_cb (NonetKeeper *self, NonetSlot *slot, gboolean is_deleted)
{
  gboolean stays = nonet_document_get_contents (self->document)->file != NULL &&
                   nonet_puzzle_has_progress (nonet_slot_get_puzzle (slot));

  if (!self->is_heedless)
    nonet_update_add_dropped (self->next, slot, is_deleted && !stays);
}

static void
replacing_cb (NonetKeeper *self)
{
  if (!self->is_heedless)
    start_write (self, CLOSING);
  g_clear_pointer (&self->source, nonet_source_free);
  self->old_source = 0;
  self->offered = (NonetPuzzle){ 0 };
  nonet_notify_changes (self);
}

/* Puzzles with no file are kept from the start; those of a file, once they are changed. */
static void
keep_new_contents (NonetKeeper *self)
{
  const NonetContents *contents = nonet_document_get_contents (self->document);
  guint n_puzzles = nonet_document_get_n_puzzles (self->document);
  gint64 now = g_get_real_time ();

  for (int key = -1; (key = nonet_collection_find_edit (contents->collection, key)) >= 0;)
    nonet_slot_get_game (nonet_document_ensure_slot (self->document, key))->date = now;
  if (contents->file == NULL)
    nonet_document_get_game (self->document)->date = now;
  for (guint key = 0; nonet_keeper_lists_all (self) && key < n_puzzles; key++)
    nonet_slot_get_game (nonet_document_ensure_slot (self->document, key))->date = now;
  mark_all_changed (self);
}

static void
replaced_cb (NonetKeeper *self)
{
  if (!self->is_heedless && !nonet_document_is_blank (self->document))
    keep_new_contents (self);
}

static void
bring_home (gpointer key, gpointer slot, gpointer unused)
{
  nonet_slot_get_game (slot)->is_astray = FALSE;
}

/* The keys are those of the new file now, so it is another source. */
static void
saved_cb (NonetKeeper *self)
{
  if (self->source != NULL && self->old_source == 0)
    self->old_source = self->source->id;
  g_clear_pointer (&self->source, nonet_source_free);
  g_hash_table_foreach (nonet_document_get_slots (self->document), bring_home, NULL);
  start_write (self, STAYING);
}

/* Following the library. */

static void
reset_cb (NonetKeeper *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  mark_all_changed (self);
  schedule (self, 0);
}

static void
library_changed_cb (NonetKeeper *self)
{
  if (!nonet_document_is_blank (self->document) ||
      nonet_library_get_failure (self->library) != NULL)
    return;
  g_clear_pointer (&self->trouble, g_free);
  nonet_notify_changes (self);
}

static void
revised_cb (NonetKeeper *self, const NonetRevision *revision)
{
  self->is_heedless = TRUE;

  gboolean is_affected = nonet_revision_apply (revision, self->document, self->source);

  self->is_heedless = FALSE;
  if (!is_affected)
    return;

  /* A write that was queued behind the revision has put the old state back. */
  if (self->n_writing > 0)
    mark_all_changed (self);
  for (guint i = 0; self->n_writing > 0 && i < revision->deleted->len; i++)
    g_array_append_val (self->next->deleted, ((NonetKept *) revision->deleted->pdata[i])->game.id);
  start_write (self, STAYING);
}

/* Whether the document is one puzzle that has strayed from its file, and is among @slots. */
static gboolean
has_strayed_from (NonetKeeper *self, GHashTable *slots)
{
  const NonetGame *game = nonet_document_get_game (self->document);
  guint key;

  return game->is_astray && nonet_slot_table_find (slots, game->id, &key);
}

/* No two windows may have one game, or each would write over the other's work. */
static void
claimed_cb (NonetKeeper *self, GHashTable *slots)
{
  if (has_strayed_from (self, slots) && nonet_keeper_is_safe (self))
    nonet_document_replace (self->document, NULL);
  nonet_revision_cede (slots, self->document);
}

static gboolean
has_booklet (NonetKeeper *self)
{
  return self->source != NULL && nonet_source_is_booklet (self->source);
}

static void
nonet_keeper_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  NonetKeeper *self = NONET_KEEPER (object);

  if (id == PROP_TROUBLE)
    g_value_set_string (value, self->trouble);
  else if (id == PROP_BOOKLET)
    g_value_set_string (value, has_booklet (self) ? self->source->name : NULL);
  else if (id == PROP_BUSY)
    g_value_set_boolean (value, nonet_keeper_is_busy (self));
  else
    g_value_set_boolean (value, !self->is_closed && nonet_library_get_latest (self->library) != 0);
}

static void
nonet_keeper_finalize (GObject *object)
{
  NonetKeeper *self = NONET_KEEPER (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->source, nonet_source_free);
  nonet_update_free (self->next);
  g_free (self->draft);
  g_free (self->trouble);
  g_object_unref (self->editor);
  g_object_unref (self->library);

  G_OBJECT_CLASS (nonet_keeper_parent_class)->finalize (object);
}

static void
nonet_keeper_class_init (NonetKeeperClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  static GParamSpec *properties[N_PROPS];

  object_class->get_property = nonet_keeper_get_property;
  object_class->finalize = nonet_keeper_finalize;

  properties[PROP_TROUBLE] = g_param_spec_string ("trouble", NULL, NULL, NULL, NONET_READ_ONLY);
  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, NONET_READ_ONLY);
  properties[PROP_BOOKLET] = g_param_spec_string ("booklet", NULL, NULL, NULL, NONET_READ_ONLY);
  properties[PROP_CAN_CONTINUE] =
      g_param_spec_boolean ("can-continue", NULL, NULL, FALSE, NONET_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  twin_found_signal = g_signal_new ("twin-found", NONET_TYPE_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT64);
}

static void
nonet_keeper_init (NonetKeeper *self)
{
  self->window = nonet_new_id ();
  self->next = nonet_update_new ();
}

NonetKeeper *
nonet_keeper_new (NonetLibrary *library, NonetEditor *editor)
{
  NonetKeeper *self = g_object_new (NONET_TYPE_KEEPER, NULL);
  const GError *failure = nonet_library_get_failure (library);

  self->library = g_object_ref (library);
  self->editor = g_object_ref (editor);
  self->document = nonet_editor_get_document (editor);
  self->trouble = failure != NULL ? g_strdup (failure->message) : NULL;

  nonet_follow (self, self->document, "changed", note_edit);
  nonet_follow (self, self->document, "game-changed", note_change);
  nonet_follow (self, self->document, "dropped", dropped_cb);
  nonet_follow (self, self->document, "replacing", replacing_cb);
  nonet_follow (self, self->document, "replaced", replaced_cb);
  nonet_follow (self, self->document, "saved", saved_cb);
  nonet_follow (self, editor, "notify::mode", note_change);
  nonet_follow (self, editor, "notify::cursor", note_change);
  nonet_follow (self, library, "notify::latest", nonet_notify_changes);
  nonet_follow (self, library, "flush", nonet_keeper_flush);
  nonet_follow (self, library, "changed", library_changed_cb);
  nonet_follow (self, library, "reset", reset_cb);
  nonet_follow (self, library, "revised", revised_cb);
  nonet_follow (self, library, "claimed", claimed_cb);
  nonet_notify_changes (self);
  return self;
}

NonetLibrary *
nonet_keeper_get_library (NonetKeeper *self)
{
  return self->library;
}

const char *
nonet_keeper_get_trouble (NonetKeeper *self)
{
  return self->trouble;
}

gboolean
nonet_keeper_is_busy (NonetKeeper *self)
{
  return self->n_writing > 0;
}

gboolean
nonet_keeper_is_safe (NonetKeeper *self)
{
  return !nonet_document_is_modified (self->document) ||
         (self->trouble == NULL && !self->has_new_edits && self->n_writing_edits == 0);
}

void
nonet_keeper_resume (NonetKeeper *self, NonetRecall *recall)
{
  g_signal_emit_by_name (self->library, "claimed", recall->slots);
  start_write (self, CLOSING);

  self->is_heedless = TRUE;
  nonet_document_resume (self->document, g_steal_pointer (&recall->contents),
                         g_steal_pointer (&recall->slots));
  self->is_heedless = FALSE;

  self->source = g_steal_pointer (&recall->source);
  self->old_source = recall->old_source;
  g_free (self->draft);
  self->draft = g_steal_pointer (&recall->draft);
  self->window = recall->window != 0 ? recall->window : self->window;
  self->has_window_row |= recall->window != 0;
  if (recall->is_new)
    keep_new_contents (self);
  start_write (self, STAYING);
}

gboolean
nonet_keeper_has_source_of (NonetKeeper *self, const NonetRecall *recall)
{
  const NonetContents *contents = nonet_document_get_contents (self->document);

  if (recall->contents->file != NULL && nonet_contents_have_file_of (contents, recall->contents))
    return TRUE;
  if (has_strayed_from (self, recall->slots))
    return TRUE;
  return contents->file == nonet_contents_get_file (contents) && self->source != NULL &&
         recall->source != NULL &&
         (self->source->id == recall->source->id || self->source->id == recall->old_source);
}

void
nonet_keeper_name_set (NonetKeeper *self, const char *name)
{
  ensure_source (self);
  if (self->source == NULL || self->source->uri != NULL || name == NULL || *name == '\0')
    return;
  g_free (self->source->name);
  self->source->name = g_strdup (name);
  note_change (self);
}

void
nonet_keeper_mark_booklet (NonetKeeper *self, const char *fingerprint, guint n_grids)
{
  ensure_source (self);
  if (self->source == NULL || self->source->uri != NULL)
    return;
  g_free (self->source->fingerprint);
  self->source->fingerprint = g_strdup (fingerprint);
  self->source->n_grids = n_grids;
  note_change (self);
  nonet_notify_changes (self);
}

gboolean
nonet_keeper_has_part_of_booklet (NonetKeeper *self)
{
  return has_booklet (self) && self->source->n_grids == 0;
}

gboolean
nonet_keeper_has_whole_booklet (NonetKeeper *self)
{
  return self->source != NULL && self->source->n_grids > 0 &&
         self->source->n_grids <= nonet_document_get_n_puzzles (self->document);
}

gboolean
nonet_keeper_can_paste_over (NonetKeeper *self)
{
  if (self->trouble != NULL && !nonet_keeper_is_safe (self))
    return FALSE;
  return !has_booklet (self) || nonet_slot_began_empty (nonet_document_get_slot (self->document));
}

gboolean
nonet_keeper_lists_all (NonetKeeper *self)
{
  const NonetContents *contents = nonet_document_get_contents (self->document);

  return contents->file == NULL &&
         nonet_collection_get_n_originals (contents->collection) <= NONET_MAX_LISTED_SET;
}

gboolean
nonet_keeper_go_to (NonetKeeper *self, gint64 id)
{
  const NonetCollection *collection = nonet_document_get_contents (self->document)->collection;
  guint key;
  gboolean is_found = nonet_slot_table_find (nonet_document_get_slots (self->document), id, &key);

  if (is_found)
    nonet_document_go_to (self->document, nonet_collection_find_key (collection, key));
  return is_found;
}

void
nonet_keeper_give_way (NonetKeeper *self)
{
  nonet_game_end_review (nonet_document_get_game (self->document));
  nonet_document_replace (self->document, NULL);
}

void
nonet_keeper_flush (NonetKeeper *self)
{
  if (self->is_behind && !self->is_heedless)
    start_write (self, STAYING);
}

void
nonet_keeper_close (NonetKeeper *self, gboolean comes_back)
{
  if (!self->is_closed)
    start_write (self, comes_back ? STAYING : CLOSING);
  self->is_closed = self->is_heedless = TRUE;
  g_signal_handlers_disconnect_by_data (self->library, self);
  nonet_notify_changes (self);
}
