#include "nonet-source-table.h"

#include "nonet-kept.h"

/* SQLite takes no value as large as the largest paste. */
#define PART_SIZE ((gsize) 4 << 20)

/* No text of the largest size holds more puzzles. */
#define MAX_KEY (NONET_MAX_FILE_SIZE / 16)

/* How long a file that was only looked through is remembered. */
#define PLACES_LAST_FOR (365 * G_TIME_SPAN_DAY)

#define SELECT_SOURCES                                                                             \
  "SELECT id, uri, identity, fingerprint, name, outdated, originals, arrangement, place, solving," \
  "  cursor, grids FROM sources "

#define IS_UNUSED                                                                                  \
  "id NOT IN (SELECT source FROM windows WHERE source NOT NULL)"                                   \
  " AND NOT EXISTS (SELECT 1 FROM puzzles WHERE source = sources.id)"

NonetSource *
nonet_source_new (const NonetContents *contents)
{
  if (contents->file == NULL && nonet_collection_get_n_puzzles (contents->collection) == 1)
    return NULL;

  NonetSource *self = g_new0 (NonetSource, 1);

  self->id = nonet_new_id ();
  self->n_originals = nonet_collection_get_n_originals (contents->collection);
  self->cursor = NONET_NO_CELL;
  if (contents->file == NULL)
    return self;

  g_autofree char *name = g_file_get_basename (contents->file);

  self->uri = g_file_get_uri (contents->file);
  self->identity = g_utf8_make_valid (contents->identity, -1);
  self->fingerprint = g_strdup (contents->fingerprint);
  self->name = name != NULL ? g_filename_display_name (name) : NULL;
  return self;
}

gboolean
nonet_source_is_booklet (const NonetSource *self)
{
  return self->uri == NULL && self->fingerprint != NULL;
}

gboolean
nonet_source_keeps_first_game (const NonetSource *self, const NonetSlot *slot)
{
  return nonet_source_is_booklet (self) && !nonet_slot_began_empty (slot);
}

NonetSource *
nonet_source_copy (const NonetSource *self)
{
  NonetSource *copy = g_memdup2 (self, sizeof *self);

  copy->uri = g_strdup (self->uri);
  copy->identity = g_strdup (self->identity);
  copy->fingerprint = g_strdup (self->fingerprint);
  copy->name = g_strdup (self->name);
  copy->arrangement = g_strdup (self->arrangement);
  return copy;
}

void
nonet_source_free (NonetSource *self)
{
  g_free (self->uri);
  g_free (self->identity);
  g_free (self->fingerprint);
  g_free (self->name);
  g_free (self->arrangement);
  g_free (self);
}

static void
add_if_kept (gpointer key, gpointer slot, gpointer keys)
{
  if (nonet_slot_get_game (slot)->date != 0)
    g_hash_table_add (keys, key);
}

static int
compare_keys (gconstpointer a, gconstpointer b)
{
  return (a > b) - (a < b);
}

void
nonet_source_fit_order (const NonetSource *self, GArray *order, GHashTable *slots)
{
  gboolean is_listed = self->uri == NULL && self->n_originals <= NONET_MAX_LISTED_SET;
  g_autoptr (GHashTable) missing = g_hash_table_new (NULL, NULL);
  guint length = 0;

  g_hash_table_foreach (slots, add_if_kept, missing);
  for (guint i = 0; i < order->len; i++)
    {
      guint key = g_array_index (order, guint, i);

      if (g_hash_table_remove (missing, GUINT_TO_POINTER (key)) ||
          (!is_listed && key < self->n_originals))
        g_array_index (order, guint, length++) = key;
    }
  g_array_set_size (order, length);

  g_autoptr (GList) keys = g_list_sort (g_hash_table_get_keys (missing), compare_keys);
  guint place = 0;

  for (GList *link = keys; link != NULL; link = link->next)
    {
      guint key = GPOINTER_TO_UINT (link->data);

      while (place < order->len && g_array_index (order, guint, place) < key)
        place++;
      g_array_insert_val (order, place, key);
    }
}

void
nonet_source_set_arrangement (NonetSource *self, const NonetCollection *collection)
{
  g_clear_pointer (&self->arrangement, g_free);
  if (!nonet_collection_is_rearranged (collection))
    return;

  g_autoptr (GArray) order = nonet_collection_copy_order (collection);
  const guint *keys = &g_array_index (order, guint, 0);
  GString *text = g_string_new (NULL);

  for (guint first = 0, last = 0; first < order->len; first = ++last)
    {
      while (last + 1 < order->len && keys[last + 1] == keys[last] + 1)
        last++;
      g_string_append_printf (text, "%s%u", first > 0 ? "," : "", keys[first]);
      if (last > first)
        g_string_append_printf (text, "-%u", keys[last]);
    }
  self->arrangement = g_string_free (text, FALSE);
}

GArray *
nonet_source_get_order (const NonetSource *self)
{
  if (self->arrangement == NULL)
    return NULL;

  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (guint));
  char *end = self->arrangement;

  do
    {
      guint64 first = g_ascii_strtoull (end, &end, 10);
      guint64 last = *end == '-' ? g_ascii_strtoull (end + 1, &end, 10) : first;

      if (last < first || last > MAX_KEY || order->len > MAX_KEY)
        return NULL;
      for (guint key = first; key <= last; key++)
        g_array_append_val (order, key);
    }
  while (*end++ == ',');
  return g_steal_pointer (&order);
}

void
nonet_source_put (NonetDatabase *database, const NonetSource *self)
{
  nonet_database_run (database, "DELETE FROM sources WHERE uri = ? AND id != ?", "sl", self->uri,
                      self->id);
  nonet_database_run (
      database,
      "INSERT INTO sources VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)"
      "ON CONFLICT (id) DO UPDATE SET (uri, identity, fingerprint, name, outdated,"
      "  arrangement, place, solving, cursor, used, grids)"
      "= (?2, ?3, ?4, ?5, ?6, ?8, ?9, ?10, ?11, ?12, ?13)",
      "lssssiisiiili", self->id, self->uri, self->identity, self->fingerprint, self->name,
      self->is_outdated, (int) self->n_originals, self->arrangement, (int) self->key,
      self->mode == NONET_MODE_SOLVE, self->cursor, g_get_real_time (), (int) self->n_grids);
}

void
nonet_source_delete (NonetDatabase *database, gint64 id)
{
  nonet_database_run (database, "DELETE FROM sources WHERE id = ?", "l", id);
}

static NonetSource *
read_source (sqlite3_stmt *row)
{
  const NonetSource source = {
    .id = sqlite3_column_int64 (row, 0),
    .uri = (char *) nonet_column_text (row, 1),
    .identity = (char *) nonet_column_text (row, 2),
    .fingerprint = (char *) nonet_column_text (row, 3),
    .name = (char *) nonet_column_text (row, 4),
    .is_outdated = sqlite3_column_int (row, 5),
    .n_originals = sqlite3_column_int (row, 6),
    .n_grids = sqlite3_column_int (row, 11),
    .arrangement = (char *) nonet_column_text (row, 7),
    .key = sqlite3_column_int (row, 8),
    .mode = sqlite3_column_int (row, 9) ? NONET_MODE_SOLVE : NONET_MODE_CLUES,
    .cursor = CLAMP (sqlite3_column_int (row, 10), NONET_NO_CELL, NONET_N_CELLS - 1),
  };

  return nonet_source_copy (&source);
}

NonetSource *
nonet_source_get (NonetDatabase *database, gint64 id)
{
  sqlite3_stmt *row = nonet_database_query (database, SELECT_SOURCES "WHERE id = ?", "l", id);

  return nonet_database_next (database, row) ? read_source (row) : NULL;
}

void
nonet_source_get_similar (NonetDatabase *database, const NonetSource *like, GPtrArray *sources)
{
  sqlite3_stmt *row =
      nonet_database_query (database,
                            SELECT_SOURCES "WHERE uri = ?1 OR identity = ?2 OR fingerprint = ?3 "
                                           "ORDER BY uri = ?1 DESC, identity = ?2 DESC, id DESC",
                            "sss", like->uri, like->identity, like->fingerprint);

  while (nonet_database_next (database, row))
    g_ptr_array_add (sources, read_source (row));
}

void
nonet_source_put_copy (NonetDatabase *database, gint64 id, GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (nonet_database_ask (database, "SELECT 1 FROM copies WHERE source = ?", "l", id))
    return;
  for (gsize start = 0; start < size; start += PART_SIZE)
    nonet_database_run (database, "INSERT INTO copies VALUES (?, ?, ?)", "lib", id,
                        (int) (start / PART_SIZE), data + start, MIN (size - start, PART_SIZE));
}

GBytes *
nonet_source_get_copy (NonetDatabase *database, gint64 id)
{
  sqlite3_stmt *row = nonet_database_query (
      database, "SELECT bytes FROM copies WHERE source = ? ORDER BY part", "l", id);
  g_autoptr (GByteArray) copy = g_byte_array_new ();

  while (nonet_database_next (database, row))
    {
      const guint8 *part = sqlite3_column_blob (row, 0);

      g_byte_array_append (copy, part, sqlite3_column_bytes (row, 0));
    }
  return copy->len > 0 ? g_byte_array_free_to_bytes (g_steal_pointer (&copy)) : NULL;
}

void
nonet_source_delete_unused (NonetDatabase *database)
{
  nonet_database_run (database, "DELETE FROM sources WHERE uri IS NULL AND " IS_UNUSED, "");
  nonet_database_run (database,
                      "DELETE FROM sources WHERE used < ? AND arrangement IS NULL AND " IS_UNUSED,
                      "l", g_get_real_time () - PLACES_LAST_FOR);
  nonet_database_run (database,
                      "DELETE FROM copies WHERE source IN"
                      "  (SELECT id FROM sources WHERE arrangement IS NULL AND " IS_UNUSED ")",
                      "");
}
