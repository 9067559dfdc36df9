#include "nonet-library.h"

#include "nonet-properties.h"
#include "nonet-puzzle-table.h"
#include "nonet-source-table.h"

#define FILE_NAME "library.sqlite3"

struct _NonetLibrary
{
  GObject parent_instance;

  char *folder;
  gint64 latest;
  GError *failure;

  GThreadPool *thread;
  GAsyncQueue *finished; /* of Run, for the main thread */
  gint n_runs;           /* that the main thread has yet to see the end of */
  GSource *wake_up;

  /* For the library's thread alone. */
  NonetDatabase *database;
  gboolean is_tidied;
};

G_DEFINE_FINAL_TYPE (NonetLibrary, nonet_library, G_TYPE_OBJECT)

enum
{
  PROP_LATEST = 1
};

static guint flush_signal, changed_signal, reset_signal, set_aside_signal;

typedef struct
{
  NonetLibrary *library;
  NonetLibraryTask task;
  GObject *owner;
  gpointer data;
  GAsyncQueue *reply; /* for a worker that waits: gets a copy of the error, or else the queue */

  gint64 latest;
  GError *error;
  char *set_aside;
  gboolean is_reset;
} Run;

static void
transact (NonetDatabase *database, gpointer data)
{
  Run *run = data;

  /* Undo may still need them later on, but not before the first write. */
  if (run->task.access == NONET_ACCESS_WRITE && !run->library->is_tidied)
    nonet_source_delete_unused (database);
  run->task.work (database, run->data);
  run->latest = nonet_puzzle_table_find_latest (database);
}

static void
recover (Run *run)
{
  if (run->error->code == NONET_DATABASE_ERROR_DAMAGED)
    run->set_aside = nonet_database_set_aside (run->library->database, NULL);
  run->is_reset = run->set_aside != NULL || run->error->code == NONET_DATABASE_ERROR_MOVED;
}

static void
run_in_thread (gpointer data, gpointer library)
{
  NonetLibrary *self = library;
  Run *run = data;

  if (!nonet_database_transact (self->database, run->task.access, transact, run, &run->error))
    recover (run);
  else if (run->task.committed != NULL)
    run->task.committed (run->data);
  self->is_tidied |= run->task.access == NONET_ACCESS_WRITE && run->error == NULL;

  g_autoptr (GAsyncQueue) reply = g_steal_pointer (&run->reply);
  gpointer answer =
      reply != NULL && run->error != NULL ? (gpointer) g_error_copy (run->error) : reply;

  /* First, so that the main thread has the news before it has the worker's answer. */
  g_async_queue_push (self->finished, run);
  g_source_set_ready_time (self->wake_up, 0);
  if (reply != NULL)
    g_async_queue_push (reply, answer);
}

static void
take_news (NonetLibrary *self, const Run *run)
{
  gboolean has_written = run->task.access == NONET_ACCESS_WRITE && run->error == NULL;

  if (has_written || run->error != NULL)
    g_clear_error (&self->failure);
  if (run->error != NULL && !run->is_reset)
    self->failure = g_error_copy (run->error);
  if (run->error == NULL || run->is_reset)
    self->latest = run->is_reset ? 0 : run->latest;
  nonet_notify_changes (self);
}

static void
deliver (NonetLibrary *self, Run *run)
{
  take_news (self, run);
  if (run->task.done != NULL)
    run->task.done (run->owner, run->data, run->error);

  if (run->is_reset)
    g_signal_emit (self, reset_signal, 0);
  if (run->set_aside != NULL)
    g_signal_emit (self, set_aside_signal, 0, run->set_aside);
  if (run->is_reset || (run->task.access == NONET_ACCESS_WRITE && run->error == NULL))
    g_signal_emit (self, changed_signal, 0);

  if (run->task.free_data != NULL)
    run->task.free_data (run->data);
  g_clear_object (&run->owner);
  g_clear_error (&run->error);
  g_free (run->set_aside);
  g_free (run);
  g_atomic_int_add (&self->n_runs, -1);
  g_object_unref (self);
}

static gboolean
dispatch (GSource *source, GSourceFunc unused, gpointer library)
{
  g_autoptr (NonetLibrary) self = g_object_ref (library);

  g_source_set_ready_time (source, -1);
  nonet_library_catch_up (self);
  return G_SOURCE_CONTINUE;
}

static void
start_run (NonetLibrary *self, Run run)
{
  run.library = g_object_ref (self);
  g_atomic_int_inc (&self->n_runs);
  g_thread_pool_push (self->thread, g_memdup2 (&run, sizeof run), NULL);
}

static void
nonet_library_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int64 (value, NONET_LIBRARY (object)->latest);
}

static void
nonet_library_finalize (GObject *object)
{
  NonetLibrary *self = NONET_LIBRARY (object);

  g_thread_pool_free (self->thread, FALSE, TRUE);
  g_source_destroy (self->wake_up);
  g_source_unref (self->wake_up);
  g_async_queue_unref (self->finished);
  nonet_database_free (self->database);
  g_clear_error (&self->failure);
  g_free (self->folder);

  G_OBJECT_CLASS (nonet_library_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, GType parameter)
{
  return g_signal_new (name, NONET_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, parameter != G_TYPE_NONE, parameter);
}

static void
nonet_library_class_init (NonetLibraryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = nonet_library_get_property;
  object_class->finalize = nonet_library_finalize;

  g_object_class_install_property (
      object_class, PROP_LATEST,
      g_param_spec_int64 ("latest", NULL, NULL, G_MININT64, G_MAXINT64, 0, NONET_READ_ONLY));

  flush_signal = add_signal ("flush", G_TYPE_NONE);
  changed_signal = add_signal ("changed", G_TYPE_NONE);
  reset_signal = add_signal ("reset", G_TYPE_NONE);
  set_aside_signal = add_signal ("set-aside", G_TYPE_STRING);
  add_signal ("revised", G_TYPE_POINTER);
  add_signal ("claimed", G_TYPE_POINTER);
}

static void
nonet_library_init (NonetLibrary *self)
{
  static GSourceFuncs functions = { .dispatch = dispatch };

  self->thread = g_thread_pool_new (run_in_thread, self, 1, FALSE, NULL);
  self->finished = g_async_queue_new ();
  self->wake_up = g_source_new (&functions, sizeof (GSource));
  g_source_set_callback (self->wake_up, NULL, self, NULL);
  g_source_attach (self->wake_up, NULL);
  nonet_notify_changes (self);
}

NonetLibrary *
nonet_library_new (const char *folder)
{
  NonetLibrary *self = g_object_new (NONET_TYPE_LIBRARY, NULL);
  g_autofree char *path = g_build_filename (folder, FILE_NAME, NULL);

  self->folder = g_strdup (folder);
  self->database = nonet_database_new (path);
  return self;
}

const char *
nonet_library_get_folder (NonetLibrary *self)
{
  return self->folder;
}

void
nonet_library_start (NonetLibrary *self,
                     const NonetLibraryTask *task,
                     gpointer owner,
                     gpointer data)
{
  start_run (self, (Run){ .task = *task, .owner = g_object_ref (owner), .data = data });
}

gboolean
nonet_library_glance (NonetLibrary *self, NonetTransaction work, gpointer data, GError **error)
{
  g_autoptr (GAsyncQueue) reply = g_async_queue_new ();

  start_run (self, (Run){ .task = { NONET_ACCESS_GLANCE, work },
                          .data = data,
                          .reply = g_async_queue_ref (reply) });

  gpointer answer = g_async_queue_pop (reply);

  if (answer != reply)
    g_propagate_error (error, answer);
  return answer == reply;
}

static void
do_nothing (NonetDatabase *database, gpointer data)
{
}

void
nonet_library_wait (NonetLibrary *self)
{
  nonet_library_glance (self, do_nothing, NULL, NULL);
}

void
nonet_library_catch_up (NonetLibrary *self)
{
  Run *run;

  while ((run = g_async_queue_try_pop (self->finished)) != NULL)
    deliver (self, run);
}

void
nonet_library_finish (NonetLibrary *self)
{
  while (g_atomic_int_get (&self->n_runs) > 0)
    deliver (self, g_async_queue_pop (self->finished));
}

void
nonet_library_flush (NonetLibrary *self)
{
  g_signal_emit (self, flush_signal, 0);
}

gint64
nonet_library_get_latest (NonetLibrary *self)
{
  return self->latest;
}

const GError *
nonet_library_get_failure (NonetLibrary *self)
{
  return self->failure;
}
