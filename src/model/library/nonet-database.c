#include "nonet-database.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#define BUSY_TIMEOUT_MS 3000

G_DEFINE_QUARK (nonet_database_error, nonet_database_error)

/* Row N takes a database from version N to the next. A released row never changes. */
static const char *const migrations[] = {
  "CREATE TABLE sources (id INTEGER PRIMARY KEY, uri TEXT, identity TEXT, fingerprint TEXT,"
  "  name TEXT, outdated INTEGER NOT NULL, originals INTEGER NOT NULL, arrangement TEXT,"
  "  place INTEGER NOT NULL, solving INTEGER NOT NULL, cursor INTEGER NOT NULL,"
  "  used INTEGER NOT NULL);"
  "CREATE TABLE copies (source INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,"
  "  part INTEGER NOT NULL, bytes BLOB NOT NULL, PRIMARY KEY (source, part));"
  "CREATE TABLE puzzles (id INTEGER PRIMARY KEY, rank INTEGER NOT NULL, date INTEGER NOT NULL,"
  "  standing INTEGER NOT NULL, milliseconds INTEGER NOT NULL, hints INTEGER NOT NULL,"
  "  title TEXT, file_title TEXT,"
  "  source INTEGER REFERENCES sources ON DELETE SET NULL, place INTEGER NOT NULL,"
  "  clues TEXT NOT NULL, entries TEXT NOT NULL, marks TEXT NOT NULL, original TEXT NOT NULL,"
  "  solving INTEGER NOT NULL, cursor INTEGER NOT NULL, doubts TEXT, step INTEGER NOT NULL,"
  "  history TEXT NOT NULL);"
  "CREATE INDEX puzzles_by_place ON puzzles (source, place);"
  "CREATE INDEX puzzles_by_clues ON puzzles (clues);"
  "CREATE INDEX puzzles_by_date ON puzzles (standing, date DESC, rank);"
  "CREATE TABLE pictures (puzzle INTEGER PRIMARY KEY REFERENCES puzzles ON DELETE CASCADE,"
  "  reading TEXT NOT NULL, corners TEXT NOT NULL, straightened BLOB NOT NULL,"
  "  whole BLOB NOT NULL);"
  "CREATE TABLE windows (id INTEGER PRIMARY KEY, used INTEGER NOT NULL, source INTEGER,"
  "  puzzle INTEGER);"
  "PRAGMA application_id = 0x4e6f6e74;" /* “Nont” */
  "PRAGMA user_version = 1",

  "ALTER TABLE puzzles ADD COLUMN rules TEXT NOT NULL DEFAULT '';"
  "PRAGMA user_version = 2",

  "ALTER TABLE pictures ADD COLUMN unread_marks TEXT NOT NULL DEFAULT '';"
  "ALTER TABLE sources ADD COLUMN grids INTEGER NOT NULL DEFAULT 0;"
  "PRAGMA user_version = 3",

  "ALTER TABLE pictures ADD COLUMN page TEXT NOT NULL DEFAULT '';"
  "PRAGMA user_version = 4",
};

G_STATIC_ASSERT (G_N_ELEMENTS (migrations) == NONET_DATABASE_VERSION);

struct NonetDatabase
{
  char *path;
  sqlite3 *connection;    /* NULL until it is opened, and after it has failed */
  GHashTable *statements; /* by the address of their SQL */
  gboolean is_checked;
  GError *error; /* of the transaction that is under way */
};

static void
fail (NonetDatabase *self, NonetDatabaseError code, const char *message)
{
  if (self->error == NULL)
    self->error = g_error_new_literal (NONET_DATABASE_ERROR, code, message);
}

static void
report_damage (NonetDatabase *self)
{
  fail (self, NONET_DATABASE_ERROR_DAMAGED, _ ("The library is damaged"));
}

static void
fail_with_errno (NonetDatabase *self, int cause)
{
  gboolean is_full = cause == ENOSPC || cause == EDQUOT || cause == EFBIG;

  fail (self, NONET_DATABASE_ERROR_FAILED, is_full ? _ ("The disk is full") : g_strerror (cause));
}

/* Returns: @result, which came from SQLite. */
static int
check (NonetDatabase *self, int result)
{
  int kind = result & 0xff;

  if (kind == SQLITE_OK || kind == SQLITE_ROW || kind == SQLITE_DONE)
    return result;

  if (kind == SQLITE_CORRUPT || kind == SQLITE_NOTADB)
    report_damage (self);
  else if (result == SQLITE_READONLY_DBMOVED)
    fail (self, NONET_DATABASE_ERROR_MOVED, _ ("The library has been moved"));
  else if (kind == SQLITE_BUSY)
    fail (self, NONET_DATABASE_ERROR_FAILED, _ ("Another program is using the library"));
  else if (kind == SQLITE_FULL || kind == SQLITE_READONLY)
    fail_with_errno (self, kind == SQLITE_FULL ? ENOSPC : EACCES);
  else if ((kind == SQLITE_IOERR || kind == SQLITE_CANTOPEN) &&
           sqlite3_system_errno (self->connection) != 0)
    fail_with_errno (self, sqlite3_system_errno (self->connection));
  else if (result == SQLITE_IOERR_WRITE || result == SQLITE_IOERR_FSYNC)
    fail (self, NONET_DATABASE_ERROR_FAILED, _ ("The disk is full or failing"));
  else
    fail (self, NONET_DATABASE_ERROR_FAILED, sqlite3_errstr (result));
  return result;
}

static void
execute (NonetDatabase *self, const char *sql)
{
  if (self->error == NULL)
    check (self, sqlite3_exec (self->connection, sql, NULL, NULL, NULL));
}

static sqlite3_stmt *
prepare (NonetDatabase *self, const char *sql)
{
  sqlite3_stmt *statement = NULL;
  int result = sqlite3_prepare_v2 (self->connection, sql, -1, &statement, NULL);

  /* The plain error is for a table or a column that is not there. */
  if (check (self, result == SQLITE_ERROR ? SQLITE_CORRUPT : result) == SQLITE_OK)
    g_hash_table_insert (self->statements, (gpointer) sql, statement);
  return statement;
}

/* NOLINTBEGIN(clang-analyzer-valist.Uninitialized): it sees va_start only in its first file */
static int
bind_next (sqlite3_stmt *statement, int parameter, char type, va_list *args)
{
  if (type == 'i')
    return sqlite3_bind_int (statement, parameter, va_arg (*args, int));
  if (type == 's')
    return sqlite3_bind_text (statement, parameter, va_arg (*args, const char *), -1,
                              SQLITE_TRANSIENT);
  if (type == 'b')
    {
      const void *data = va_arg (*args, const void *);

      return sqlite3_bind_blob64 (statement, parameter, data, va_arg (*args, gsize),
                                  SQLITE_TRANSIENT);
    }

  gint64 number = va_arg (*args, gint64);

  return type == 'k' && number == 0 ? sqlite3_bind_null (statement, parameter)
                                    : sqlite3_bind_int64 (statement, parameter, number);
}
/* NOLINTEND(clang-analyzer-valist.Uninitialized) */

sqlite3_stmt *
nonet_database_query (NonetDatabase *self, const char *sql, const char *types, ...)
{
  sqlite3_stmt *statement = g_hash_table_lookup (self->statements, sql);
  va_list args;

  if (self->error == NULL && statement == NULL)
    statement = prepare (self, sql);
  sqlite3_reset (statement);

  va_start (args, types);
  for (int i = 0; self->error == NULL && types[i] != '\0'; i++)
    check (self, bind_next (statement, i + 1, types[i], &args));
  va_end (args);
  return statement;
}

gboolean
nonet_database_next (NonetDatabase *self, sqlite3_stmt *statement)
{
  return self->error == NULL && check (self, sqlite3_step (statement)) == SQLITE_ROW;
}

gint64
nonet_database_read_number (NonetDatabase *self, sqlite3_stmt *statement)
{
  gint64 number = nonet_database_next (self, statement) ? sqlite3_column_int64 (statement, 0) : 0;

  sqlite3_reset (statement);
  return number;
}

const char *
nonet_column_text (sqlite3_stmt *statement, int column)
{
  const char *text = (const char *) sqlite3_column_text (statement, column);

  return text != NULL && g_utf8_validate (text, -1, NULL) ? text : NULL;
}

static void
disconnect (NonetDatabase *self)
{
  g_hash_table_remove_all (self->statements);
  g_clear_pointer (&self->connection, sqlite3_close);
  self->is_checked = FALSE;
}

static void
connect_to_file (NonetDatabase *self)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autofree char *log = g_strconcat (self->path, "-wal", NULL);

  if (g_mkdir_with_parents (folder, 0700) != 0)
    fail_with_errno (self, errno);
  else
    check (self, sqlite3_open (self->path, &self->connection));
  if (self->error != NULL)
    return;

  sqlite3_extended_result_codes (self->connection, TRUE);
  sqlite3_busy_timeout (self->connection, BUSY_TIMEOUT_MS);
  /* This version keeps no such log, and closing must not merge that of a newer one. */
  sqlite3_db_config (self->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE,
                     g_file_test (log, G_FILE_TEST_EXISTS), NULL);
  execute (self, "PRAGMA foreign_keys = ON");
}

/* Each transaction asks, since a newer Nonet may have been at the file meanwhile. */
static gint64
get_version (NonetDatabase *self)
{
  gint64 version = nonet_database_ask (self, "PRAGMA user_version", "");
  gboolean has_early_tables =
      version == 0 && nonet_database_ask (self, "SELECT count(*) FROM sqlite_master", "") > 0;

  /* Another Nonet may have made them, and set the version, between the two questions. */
  if (has_early_tables)
    version = nonet_database_ask (self, "PRAGMA user_version", "");

  if (version > NONET_DATABASE_VERSION)
    fail (self, NONET_DATABASE_ERROR_NEWER, _ ("The library belongs to a newer version of Nonet"));
  else if (version < 0 || (version == 0 && has_early_tables))
    report_damage (self);
  return version;
}

/* Writing to a damaged file would spread the damage. */
static void
check_whole_file (NonetDatabase *self)
{
  if (self->is_checked)
    return;

  sqlite3_stmt *verdict = nonet_database_query (self, "PRAGMA quick_check (1)", "");

  self->is_checked =
      nonet_database_next (self, verdict) && g_strcmp0 (nonet_column_text (verdict, 0), "ok") == 0;
  sqlite3_reset (verdict);
  if (!self->is_checked)
    report_damage (self);
}

static void
reset_statement (gpointer sql, gpointer statement, gpointer unused)
{
  sqlite3_reset (statement);
  sqlite3_clear_bindings (statement);
}

static void
run_transaction (NonetDatabase *self, NonetAccess access, NonetTransaction func, gpointer data)
{
  gint64 version = get_version (self);

  if (version == 0 && access != NONET_ACCESS_WRITE)
    return;
  /* The file then shrinks again after a large paste. */
  if (version == 0)
    execute (self, "PRAGMA auto_vacuum = FULL");
  if (access != NONET_ACCESS_GLANCE || version < NONET_DATABASE_VERSION)
    check_whole_file (self);

  execute (self, access == NONET_ACCESS_WRITE || version < NONET_DATABASE_VERSION
                     ? "BEGIN IMMEDIATE"
                     : "BEGIN");
  for (version = get_version (self); self->error == NULL && version < NONET_DATABASE_VERSION;
       version++)
    execute (self, migrations[version]);
  if (self->error == NULL)
    func (self, data);
  g_hash_table_foreach (self->statements, reset_statement, NULL);
  execute (self, "COMMIT");
}

gboolean
nonet_database_transact (NonetDatabase *self,
                         NonetAccess access,
                         NonetTransaction func,
                         gpointer data,
                         GError **error)
{
  if (self->connection == NULL &&
      (access == NONET_ACCESS_WRITE || g_file_test (self->path, G_FILE_TEST_EXISTS)))
    connect_to_file (self);
  if (self->connection != NULL)
    run_transaction (self, access, func, data);
  if (self->error == NULL)
    return TRUE;

  /* That rolls the transaction back. */
  disconnect (self);
  g_propagate_error (error, g_steal_pointer (&self->error));
  return FALSE;
}

char *
nonet_database_set_aside (NonetDatabase *self, GError **error)
{
  static const char *const companions[] = { "-journal", "-wal", "-shm" };
  g_autofree char *path = g_strconcat (self->path, ".damaged", NULL);

  for (int n = 2; g_file_test (path, G_FILE_TEST_EXISTS); n++)
    {
      g_free (path);
      path = g_strdup_printf ("%s.damaged-%d", self->path, n);
    }

  disconnect (self);
  if (g_rename (self->path, path) != 0)
    {
      fail_with_errno (self, errno);
      g_propagate_error (error, g_steal_pointer (&self->error));
      return NULL;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (companions); i++)
    {
      g_autofree char *from = g_strconcat (self->path, companions[i], NULL);
      g_autofree char *to = g_strconcat (path, companions[i], NULL);

      g_rename (from, to);
    }
  return g_steal_pointer (&path);
}

static void
finalize_statement (gpointer statement)
{
  sqlite3_finalize (statement);
}

NonetDatabase *
nonet_database_new (const char *path)
{
  NonetDatabase *self = g_new0 (NonetDatabase, 1);

  self->path = g_strdup (path);
  self->statements = g_hash_table_new_full (NULL, NULL, NULL, finalize_statement);
  return self;
}

void
nonet_database_free (NonetDatabase *self)
{
  disconnect (self);
  g_hash_table_unref (self->statements);
  g_free (self->path);
  g_free (self);
}
