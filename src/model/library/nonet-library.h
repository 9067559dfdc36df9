/* My Puzzles: the database, and the one thread that uses it. Tasks run in the order of asking.
 *
 * Properties, read-only:
 *   latest  the id of the puzzle that Continue opens, or 0
 * Signals:
 *   flush       a task is about to read what windows may not have written yet
 *   changed     after each write
 *   revised     (NonetRevision) the list has changed puzzles that a window may have open
 *   claimed     (slots) a window is about to open these games
 *   reset       the database is a new one, so windows must write all that they have
 *   set-aside   (path) a damaged database now has this name
 * Main thread only, unless a function says otherwise. */

#pragma once

#include "nonet-database.h"

#include <glib-object.h>

#define NONET_TYPE_LIBRARY (nonet_library_get_type ())
G_DECLARE_FINAL_TYPE (NonetLibrary, nonet_library, NONET, LIBRARY, GObject)

typedef struct
{
  NonetAccess access;
  NonetTransaction work;
  void (*committed) (gpointer data); /* (nullable): on the library's thread, after a success */

  /* (nullable): on the main thread. @error is NULL after a success. */
  void (*done) (gpointer owner, gpointer data, const GError *error);
  GDestroyNotify free_data;
} NonetLibraryTask;

/* Touches no disk. Returns: (transfer full): the library in @folder. */
NonetLibrary *nonet_library_new (const char *folder);

/* Returns: (transfer none) */
const char *nonet_library_get_folder (NonetLibrary *self);

/* Queues @task, which must be static. Takes @data, and holds the GObject @owner until it is done.
 */
void nonet_library_start (NonetLibrary *self,
                          const NonetLibraryTask *task,
                          gpointer owner,
                          gpointer data);

/* For a worker: queues a glance, and blocks until it has run. */
gboolean
nonet_library_glance (NonetLibrary *self, NonetTransaction work, gpointer data, GError **error);

/* For a worker: blocks until the tasks that are queued have run. */
void nonet_library_wait (NonetLibrary *self);

/* Takes in the tasks that are done. A worker's answer may come before the main loop has. */
void nonet_library_catch_up (NonetLibrary *self);

/* Blocks until every task is done, those that they start too. For the end of the process. */
void nonet_library_finish (NonetLibrary *self);

/* Emits flush. Call it before starting anything that reads. */
void nonet_library_flush (NonetLibrary *self);

gint64 nonet_library_get_latest (NonetLibrary *self);

/* Returns: (transfer none) (nullable): why the last task failed, if no write has worked since. */
const GError *nonet_library_get_failure (NonetLibrary *self);
