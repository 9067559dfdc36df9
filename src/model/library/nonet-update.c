#include "nonet-update.h"

#include "nonet-puzzle-table.h"
#include "nonet-storage.h"
#include "nonet-rule-table.h"

#define NO_GAME (-1)

/* With fewer, two puzzles that are being typed may well be alike so far. */
#define FEWEST_CLUES_OF_TWINS 17

/* A jigsaw can make do with so few, and a killer with that many cages. */
#define FEWEST_CLUES_UNDER_RULES 8

NonetUpdate *
nonet_update_new (void)
{
  NonetUpdate *self = g_new0 (NonetUpdate, 1);

  self->deleted = g_array_new (FALSE, FALSE, sizeof (gint64));
  self->spares = g_array_new (FALSE, FALSE, sizeof (gint64));
  self->put = nonet_kept_list_new ();
  return self;
}

void
nonet_update_free (NonetUpdate *self)
{
  g_array_unref (self->deleted);
  g_array_unref (self->spares);
  g_ptr_array_unref (self->put);
  g_clear_pointer (&self->source, nonet_source_free);
  g_clear_pointer (&self->collection, nonet_collection_free);
  g_free (self->draft);
  g_free (self);
}

static gboolean
may_be_whole (const NonetPuzzle *puzzle)
{
  int n_clues = nonet_puzzle_count_clues (puzzle);

  if (n_clues >= FEWEST_CLUES_OF_TWINS || nonet_rules_are_classic (&puzzle->rules))
    return n_clues >= FEWEST_CLUES_OF_TWINS;

  g_auto (GStrv) loose_ends = nonet_rules_list_loose_ends (&puzzle->rules);

  return n_clues >= FEWEST_CLUES_UNDER_RULES && loose_ends[0] == NULL;
}

gboolean
nonet_game_is_fresh (const NonetGame *game, const NonetPuzzle *puzzle)
{
  return !game->is_recalled && !nonet_puzzle_has_progress (puzzle) && may_be_whole (puzzle);
}

/* Where a slot is. */
typedef struct
{
  gint64 source;
  guint key;
  NonetRecord original;
  int holder; /* the game that is the source's, or NO_GAME; the others stand alone */
} Place;

static gboolean
is_worth_keeping (const NonetSlot *slot, guint n, const Place *place)
{
  const char *title = nonet_slot_get_nth_game (slot, n)->title;

  return !nonet_slot_is_undone (slot, n) &&
         ((int) n == place->holder || (title != NULL && title[0] != '\0') ||
          !nonet_puzzle_equal (nonet_slot_get_nth_puzzle (slot, n), &(NonetPuzzle){ 0 }));
}

static void
add_game (NonetUpdate *self, NonetSlot *slot, guint n, const Place *place)
{
  NonetGame *game = nonet_slot_get_nth_game (slot, n);

  if (game->id == 0)
    game->id = nonet_new_id ();

  NonetKept *kept = nonet_kept_new (slot, n);

  kept->key = place->key;
  kept->source = (int) n == place->holder ? place->source : 0;
  kept->original = place->original.puzzle;
  if (nonet_puzzle_is_revision (nonet_slot_get_nth_puzzle (slot, n), &kept->original))
    kept->file_title = g_strdup (place->original.title);
  g_ptr_array_add (self->put, kept);
  if (game->readings != NULL)
    nonet_game_get_reading (game)->is_kept = TRUE;
  else if (n != nonet_slot_get_current (slot) && kept->source == 0 &&
           nonet_game_is_fresh (game, nonet_slot_get_nth_puzzle (slot, n)))
    g_array_append_val (self->spares, game->id);
}

static gboolean
needs_writing (const NonetGame *game)
{
  return game->is_changed && game->date != 0;
}

static void
add_slot (NonetUpdate *self, NonetSlot *slot, const Place *place)
{
  for (guint n = 0; n < nonet_slot_get_n_games (slot); n++)
    {
      NonetGame *game = nonet_slot_get_nth_game (slot, n);

      if (!needs_writing (game))
        continue;
      game->is_changed = FALSE;
      if (is_worth_keeping (slot, n, place))
        add_game (self, slot, n, place);
      else if (game->id != 0)
        g_array_append_val (self->deleted, game->id);
    }
}

/* In a collection, the puzzle that stands in a place has it. The only puzzle of a file stays the
 * file's when another replaces it. So does a booklet's, which Revert could not bring back. */
static int
find_holder (const NonetSlot *slot,
             const NonetSource *source,
             const NonetPuzzle *original,
             gboolean is_only)
{
  int n = (int) nonet_slot_get_current (slot);

  if (nonet_source_keeps_first_game (source, slot))
    return 0;
  while (is_only && n != NO_GAME &&
         !nonet_puzzle_is_revision (nonet_slot_get_nth_puzzle (slot, n), original))
    n--;
  return n;
}

static void
list_if_changed (gpointer key, gpointer slot, gpointer keys)
{
  guint n = 0, number = GPOINTER_TO_UINT (key);

  while (n < nonet_slot_get_n_games (slot) && !needs_writing (nonet_slot_get_nth_game (slot, n)))
    n++;
  if (n < nonet_slot_get_n_games (slot))
    g_array_append_val ((GArray *) keys, number);
}

static int
compare_highest_first (gconstpointer a, gconstpointer b)
{
  return (*(const guint *) a < *(const guint *) b) - (*(const guint *) a > *(const guint *) b);
}

static void
add_source (NonetUpdate *self, NonetDocument *document, const NonetSource *source)
{
  const NonetContents *contents = nonet_document_get_contents (document);
  const NonetGame *game = nonet_document_get_game (document);

  self->source = nonet_source_copy (source);
  self->source->is_outdated = contents->is_outdated;
  self->source->key = nonet_document_get_key (document);
  self->source->mode = game->mode;
  self->source->cursor = game->cursor;
  self->collection = nonet_collection_snapshot (contents->collection);
  self->needs_copy = contents->file == NULL || (nonet_storage_is_lent (contents->file) &&
                                                nonet_contents_are_modified (contents));
}

void
nonet_update_add_document (NonetUpdate *self, NonetDocument *document, const NonetSource *source)
{
  const NonetContents *contents = nonet_document_get_contents (document);
  GHashTable *slots = nonet_document_get_slots (document);
  g_autoptr (GArray) keys = g_array_new (FALSE, FALSE, sizeof (guint));
  gboolean is_only = contents->file != NULL && nonet_document_get_n_puzzles (document) == 1;

  /* The newest id is at the top of My Puzzles, and the first of a set belongs there. */
  g_hash_table_foreach (slots, list_if_changed, keys);
  g_array_sort (keys, compare_highest_first);
  for (guint i = 0; i < keys->len; i++)
    {
      guint key = g_array_index (keys, guint, i);
      NonetSlot *slot = g_hash_table_lookup (slots, GUINT_TO_POINTER (key));
      Place place = { source != NULL ? source->id : 0, key,
                      nonet_collection_get_original (contents->collection, key), NO_GAME };

      if (source != NULL)
        place.holder = find_holder (slot, source, &place.original.puzzle, is_only);
      add_slot (self, slot, &place);
    }

  self->window_puzzle = nonet_document_get_game (document)->id;
  if (source == NULL)
    return;
  add_source (self, document, source);
  if (contents->file == nonet_contents_get_file (contents))
    self->window_source = source->id;
}

void
nonet_update_add_dropped (NonetUpdate *self, NonetSlot *slot, gboolean is_deleted)
{
  NonetGame *game = nonet_slot_get_game (slot);

  /* An earlier game may have had the place. */
  nonet_slot_mark_changed (slot);
  game->is_changed = !is_deleted;
  if (is_deleted && game->id != 0)
    g_array_append_val (self->deleted, game->id);
  add_slot (self, slot, &(Place){ .holder = NO_GAME });
}

static void
write_source (NonetDatabase *database, NonetUpdate *self)
{
  GBytes *bytes = nonet_collection_get_origin (self->collection)->bytes;

  nonet_source_set_arrangement (self->source, self->collection);
  nonet_source_put (database, self->source);
  if (self->needs_copy && bytes != NULL)
    nonet_source_put_copy (database, self->source->id, bytes);
}

void
nonet_update_write (NonetDatabase *database, gpointer data)
{
  NonetUpdate *self = data;

  for (guint i = 0; i < self->deleted->len; i++)
    nonet_puzzle_table_delete (database, g_array_index (self->deleted, gint64, i));
  if (self->old_source != 0)
    nonet_source_delete (database, self->old_source);
  if (self->source != NULL)
    write_source (database, self);
  for (guint i = 0; i < self->put->len; i++)
    nonet_puzzle_table_put (database, self->put->pdata[i]);

  if (self->window_source != 0 || self->window_puzzle != 0)
    nonet_database_run (database, "REPLACE INTO windows VALUES (?, ?, ?, ?)", "llkk", self->window,
                        g_get_real_time (), self->window_source, self->window_puzzle);
  else
    nonet_database_run (database, "DELETE FROM windows WHERE id = ?", "l", self->window);

  for (guint i = 0; i < self->spares->len; i++)
    if (nonet_puzzle_table_find_twin (database, g_array_index (self->spares, gint64, i)) != 0)
      nonet_puzzle_table_delete (database, g_array_index (self->spares, gint64, i));
  if (self->twin != 0)
    self->twin = nonet_puzzle_table_find_twin (database, self->twin);
}
