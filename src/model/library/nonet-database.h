/* The library's SQLite file: its schema, its transactions, and what can go wrong with it.
 * docs/library.md gives the format. Every function blocks, and all belong to one thread at a time.
 *
 * After a failure, statements do nothing until the transaction ends, so callers need not check. */

#pragma once

#include <glib.h>
#include <sqlite3.h>

/* Its user_version. */
#define NONET_DATABASE_VERSION 4

#define NONET_DATABASE_ERROR (nonet_database_error_quark ())
GQuark nonet_database_error_quark (void);

/* Messages are translated, and name the cause alone. */
typedef enum
{
  NONET_DATABASE_ERROR_FAILED,
  NONET_DATABASE_ERROR_NEWER,
  NONET_DATABASE_ERROR_DAMAGED,
  NONET_DATABASE_ERROR_MOVED, /* the file that was open is no longer at its path */
} NonetDatabaseError;

typedef struct NonetDatabase NonetDatabase;

typedef enum
{
  NONET_ACCESS_GLANCE, /* reads a few rows, as at launch */
  NONET_ACCESS_READ,   /* checks the whole file first, once */
  NONET_ACCESS_WRITE,  /* the same, and makes the file if there is none */
} NonetAccess;

typedef void (*NonetTransaction) (NonetDatabase *database, gpointer data);

/* Returns: (transfer full): a database that is opened when it is first used. */
NonetDatabase *nonet_database_new (const char *path);
void nonet_database_free (NonetDatabase *self);

/* Calls @func as one transaction; or not at all, if it only reads and there is no file yet. */
gboolean nonet_database_transact (NonetDatabase *self,
                                  NonetAccess access,
                                  NonetTransaction func,
                                  gpointer data,
                                  GError **error);

/* Renames the file, so that the next write starts a new one.
 * Returns: (transfer full) (nullable): its new path. */
char *nonet_database_set_aside (NonetDatabase *self, GError **error);

/* @sql must be static. Each letter of @types takes an argument for the next parameter:
 *   i  int      l  gint64      k  gint64, an id, where 0 is NULL
 *   s  a string or NULL        b  a pointer, then a gsize
 * Returns: (transfer none): the statement, for nonet_database_next(). */
sqlite3_stmt *nonet_database_query (NonetDatabase *self, const char *sql, const char *types, ...);

/* Returns: whether @statement is at another row. */
gboolean nonet_database_next (NonetDatabase *self, sqlite3_stmt *statement);

/* For a statement that gives no rows. */
#define nonet_database_run(self, ...)                                                              \
  nonet_database_next (self, nonet_database_query (self, __VA_ARGS__))

/* Returns: the number that a statement gives, or 0 for none. */
gint64 nonet_database_read_number (NonetDatabase *self, sqlite3_stmt *statement);
#define nonet_database_ask(self, ...)                                                              \
  nonet_database_read_number (self, nonet_database_query (self, __VA_ARGS__))

/* Returns: (transfer none) (nullable): valid UTF-8, until the statement moves on. */
const char *nonet_column_text (sqlite3_stmt *statement, int column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetDatabase, nonet_database_free)
