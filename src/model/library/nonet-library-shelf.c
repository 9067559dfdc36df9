#include "nonet-library-shelf.h"

#include "nonet-properties.h"
#include "nonet-puzzle-table.h"
#include "nonet-revision.h"

typedef struct Request Request;

/* It is reference counted. The library's thread fills it in, and after that it never changes. */
struct Request
{
  void (*work) (NonetDatabase *database, Request *self);
  GArray *ids;
  char *title;
  int position; /* for a move: where to, and afterwards where from */
  NonetCollection *puzzles;
  Request *undone;

  NonetRevision revision;
  GPtrArray *before; /* of NonetKept: what each that was put replaced, unless they are all new */
};

struct _NonetLibraryShelf
{
  GObject parent_instance;

  NonetLibrary *library;
  NonetCatalogue *catalogue;
  gboolean is_wanted;
  gboolean is_listing;
  gboolean is_stale;
  GSList *requests; /* that can be undone, the last first */
};

static void shelf_init (NonetShelfInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NonetLibraryShelf,
                               nonet_library_shelf,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (NONET_TYPE_SHELF, shelf_init))

static guint failed_signal;

/* The catalogue. */

static void refresh (NonetLibraryShelf *self);

static void
list_work (NonetDatabase *database, gpointer catalogue)
{
  *(NonetCatalogue **) catalogue = nonet_puzzle_table_list (database);
}

static void
list_done (gpointer owner, gpointer data, const GError *error)
{
  NonetLibraryShelf *self = owner;
  g_autoptr (NonetCatalogue) listed = *(NonetCatalogue **) data;

  self->is_listing = FALSE;
  if (self->is_wanted && (error == NULL || self->catalogue == NULL))
    {
      g_clear_pointer (&self->catalogue, nonet_catalogue_unref);
      self->catalogue = error == NULL && listed != NULL
                            ? g_steal_pointer (&listed)
                            : nonet_catalogue_new (0, NULL, NULL, g_free);
    }
  if (self->is_stale)
    refresh (self);
  nonet_shelf_emit_changed (self);
}

static void
refresh (NonetLibraryShelf *self)
{
  static const NonetLibraryTask task = { NONET_ACCESS_READ, list_work, NULL, list_done, g_free };

  self->is_stale = self->is_listing;
  if (self->is_listing || !self->is_wanted)
    return;
  self->is_listing = TRUE;
  nonet_library_start (self->library, &task, self, g_new0 (NonetCatalogue *, 1));
}

static NonetCatalogue *
shelf_get_catalogue (NonetShelf *shelf)
{
  NonetLibraryShelf *self = NONET_LIBRARY_SHELF (shelf);

  if (!self->is_wanted)
    {
      self->is_wanted = TRUE;
      nonet_library_flush (self->library);
      refresh (self);
    }
  return self->catalogue;
}

/* Requests, on the library's thread. */

static gint64
get_id (const Request *self, guint i)
{
  return g_array_index (self->ids, gint64, i);
}

/* Takes @kept. */
static void
put (NonetDatabase *database, Request *self, NonetKept *kept)
{
  nonet_puzzle_table_put (database, kept);
  g_ptr_array_add (self->revision.put, kept);
}

/* Takes @kept. */
static void
take_out (NonetDatabase *database, Request *self, NonetKept *kept)
{
  nonet_puzzle_table_delete (database, kept->game.id);
  g_ptr_array_add (self->revision.deleted, kept);
}

static void
rename_work (NonetDatabase *database, Request *self)
{
  NonetKept *kept = nonet_puzzle_table_get (database, get_id (self, 0));

  if (kept == NULL)
    return;
  g_ptr_array_add (self->before, nonet_kept_copy (kept));
  nonet_game_rename (&kept->game, self->title);
  put (database, self, kept);
}

static void
restart_work (NonetDatabase *database, Request *self)
{
  for (guint i = 0; i < self->ids->len; i++)
    {
      NonetKept *old = nonet_puzzle_table_get (database, get_id (self, i));

      if (old == NULL)
        continue;

      g_autoptr (NonetSlot) slot = nonet_kept_to_slot (old, FALSE);

      nonet_slot_restart (slot);

      NonetKept *kept = nonet_kept_new (slot, 0);

      kept->source = old->source;
      kept->key = old->key;
      kept->original = old->original;
      kept->file_title = g_strdup (old->file_title);
      g_ptr_array_add (self->before, old);
      put (database, self, kept);
    }
}

static void
move_work (NonetDatabase *database, Request *self)
{
  self->position = nonet_puzzle_table_move (database, get_id (self, 0), self->position);
}

static void
remove_work (NonetDatabase *database, Request *self)
{
  for (guint i = 0; i < self->ids->len; i++)
    {
      NonetKept *kept = nonet_puzzle_table_get (database, get_id (self, i));

      if (kept != NULL)
        take_out (database, self, kept);
    }
}

static void
add_work (NonetDatabase *database, Request *self)
{
  gint64 now = g_get_real_time ();

  /* The newest id is at the top. */
  for (guint i = nonet_collection_get_n_puzzles (self->puzzles); i-- > 0;)
    {
      g_autoptr (NonetSlot) slot = nonet_slot_new_copy_of (self->puzzles, i, now);

      nonet_slot_get_game (slot)->id = nonet_new_id ();
      put (database, self, nonet_kept_new (slot, 0));
    }
}

static void
undo_work (NonetDatabase *database, Request *self)
{
  const Request *undone = self->undone;

  if (undone->work == move_work && undone->position >= 0)
    nonet_puzzle_table_move (database, get_id (undone, 0), undone->position);
  for (guint i = 0; i < undone->revision.deleted->len; i++)
    put (database, self, nonet_kept_copy (undone->revision.deleted->pdata[i]));
  for (guint i = 0; i < undone->revision.put->len; i++)
    {
      const NonetGame *game = &((NonetKept *) undone->revision.put->pdata[i])->game;
      g_autoptr (NonetKept) now = nonet_puzzle_table_get (database, game->id);

      /* Undoing must not cost what has been played since. */
      if (now == NULL || now->game.date != game->date)
        continue;
      if (undone->before->len > 0)
        put (database, self, nonet_kept_copy (undone->before->pdata[i]));
      else
        take_out (database, self, g_steal_pointer (&now));
    }
}

/* Requests, on the main thread. */

static void request_unref (gpointer request);

static void
request_clear (gpointer data)
{
  Request *self = data;

  g_array_unref (self->ids);
  g_free (self->title);
  g_clear_pointer (&self->puzzles, nonet_collection_free);
  g_clear_pointer (&self->undone, request_unref);
  g_ptr_array_unref (self->revision.put);
  g_ptr_array_unref (self->revision.deleted);
  g_ptr_array_unref (self->before);
}

static void
request_unref (gpointer request)
{
  g_rc_box_release_full (request, request_clear);
}

static void
request_work (NonetDatabase *database, gpointer request)
{
  ((Request *) request)->work (database, request);
}

static void
request_done (gpointer owner, gpointer data, const GError *error)
{
  NonetLibraryShelf *self = owner;
  Request *request = data;

  if (error == NULL)
    {
      g_signal_emit_by_name (self->library, "revised", &request->revision);
      return;
    }

  /* What failed leaves nothing to undo, and an undo that failed may be tried again. */
  if (g_slist_find (self->requests, request) != NULL)
    request_unref (request);
  self->requests = g_slist_remove (self->requests, request);
  if (request->undone != NULL)
    self->requests = g_slist_prepend (self->requests, g_rc_box_acquire (request->undone));
  g_signal_emit (self, failed_signal, 0, error);
  nonet_shelf_emit_changed (self);
}

static void
start (NonetShelf *shelf, Request model, const gint64 *ids, guint n_ids)
{
  static const NonetLibraryTask task = { NONET_ACCESS_WRITE, request_work, NULL, request_done,
                                         request_unref };
  NonetLibraryShelf *self = NONET_LIBRARY_SHELF (shelf);
  Request *request = g_rc_box_dup (sizeof model, &model);

  request->ids = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (gint64)), ids, n_ids);
  request->revision = (NonetRevision){ nonet_kept_list_new (), nonet_kept_list_new () };
  request->before = nonet_kept_list_new ();
  if (request->undone == NULL)
    self->requests = g_slist_prepend (self->requests, g_rc_box_acquire (request));
  nonet_library_flush (self->library);
  nonet_library_start (self->library, &task, self, request);
}

static void
shelf_rename (NonetShelf *shelf, gint64 id, const char *title)
{
  start (shelf, (Request){ rename_work, .title = g_strdup (title) }, &id, 1);
}

static void
shelf_restart (NonetShelf *shelf, const gint64 *ids, guint n_ids)
{
  start (shelf, (Request){ restart_work }, ids, n_ids);
}

static void
shelf_move (NonetShelf *shelf, gint64 id, guint position)
{
  start (shelf, (Request){ move_work, .position = (int) MIN (position, G_MAXINT) }, &id, 1);
}

static void
shelf_remove (NonetShelf *shelf, const gint64 *ids, guint n_ids)
{
  start (shelf, (Request){ remove_work }, ids, n_ids);
}

static void
shelf_add (NonetShelf *shelf, const NonetCollection *puzzles)
{
  start (shelf, (Request){ add_work, .puzzles = nonet_collection_snapshot (puzzles) }, NULL, 0);
}

static gboolean
shelf_can_undo (NonetShelf *shelf)
{
  return NONET_LIBRARY_SHELF (shelf)->requests != NULL;
}

static void
shelf_undo (NonetShelf *shelf)
{
  NonetLibraryShelf *self = NONET_LIBRARY_SHELF (shelf);
  Request *last = self->requests->data;

  self->requests = g_slist_remove (self->requests, last);
  start (shelf, (Request){ undo_work, .undone = last }, NULL, 0);
}

static void
shelf_init (NonetShelfInterface *interface)
{
  interface->get_catalogue = shelf_get_catalogue;
  interface->rename = shelf_rename;
  interface->restart = shelf_restart;
  interface->move = shelf_move;
  interface->remove = shelf_remove;
  interface->add = shelf_add;
  interface->can_undo = shelf_can_undo;
  interface->undo = shelf_undo;
}

static void
nonet_library_shelf_finalize (GObject *object)
{
  NonetLibraryShelf *self = NONET_LIBRARY_SHELF (object);

  g_slist_free_full (self->requests, request_unref);
  g_clear_pointer (&self->catalogue, nonet_catalogue_unref);
  g_object_unref (self->library);

  G_OBJECT_CLASS (nonet_library_shelf_parent_class)->finalize (object);
}

static void
nonet_library_shelf_class_init (NonetLibraryShelfClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nonet_library_shelf_finalize;

  failed_signal = g_signal_new ("failed", NONET_TYPE_LIBRARY_SHELF, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
nonet_library_shelf_init (NonetLibraryShelf *self)
{
}

void
nonet_library_shelf_rest (NonetLibraryShelf *self)
{
  self->is_wanted = FALSE;
  g_clear_pointer (&self->catalogue, nonet_catalogue_unref);
}

NonetShelf *
nonet_library_shelf_new (NonetLibrary *library)
{
  NonetLibraryShelf *self = g_object_new (NONET_TYPE_LIBRARY_SHELF, NULL);

  self->library = g_object_ref (library);
  nonet_follow (self, library, "changed", refresh);
  return NONET_SHELF (self);
}
