#include "nonet-slot.h"

#include "nonet-play.h"

#define NOT_WHOLE G_MAXUINT

typedef struct
{
  NonetGame game;
  guint first; /* its first state in the history */
  guint whole; /* its last state that was a whole puzzle, or NOT_WHOLE */
  gboolean was_typed_over;
} Stretch;

struct NonetSlot
{
  NonetHistory *history;
  GArray *stretches;
  guint current;
  guint n_pushes; /* that have been followed */
};

static Stretch *
get_stretch (const NonetSlot *self, guint n)
{
  return &g_array_index (self->stretches, Stretch, n);
}

static guint
get_end (const NonetSlot *self, guint n)
{
  return n + 1 < self->stretches->len ? get_stretch (self, n + 1)->first
                                      : nonet_history_get_length (self->history);
}

static int
count_clues (const NonetSlot *self, guint position)
{
  return nonet_puzzle_count_clues (nonet_history_get_state (self->history, position));
}

static void
clear_stretch (gpointer stretch)
{
  nonet_game_clear (&((Stretch *) stretch)->game);
}

static NonetSlot *
slot_new (NonetHistory *history)
{
  NonetSlot *self = g_new0 (NonetSlot, 1);

  self->history = history;
  self->n_pushes = nonet_history_get_n_pushes (history);
  self->stretches = g_array_new (FALSE, FALSE, sizeof (Stretch));
  g_array_set_clear_func (self->stretches, clear_stretch);
  return self;
}

NonetSlot *
nonet_slot_new (NonetHistory *history, NonetGame game)
{
  NonetSlot *self = slot_new (history);
  gboolean has_progress = nonet_puzzle_has_progress (nonet_history_get_current (history));
  Stretch only = { game, 0, has_progress ? nonet_history_get_position (history) : NOT_WHOLE };

  g_array_append_val (self->stretches, only);
  return self;
}

NonetSlot *
nonet_slot_copy (const NonetSlot *self)
{
  NonetSlot *copy =
      slot_new (nonet_history_copy (self->history, 0, nonet_history_get_length (self->history)));

  copy->current = self->current;
  g_array_append_vals (copy->stretches, self->stretches->data, self->stretches->len);
  for (guint n = 0; n < self->stretches->len; n++)
    get_stretch (copy, n)->game = nonet_game_copy (&get_stretch (self, n)->game);
  return copy;
}

void
nonet_slot_free (NonetSlot *self)
{
  nonet_history_unref (self->history);
  g_array_unref (self->stretches);
  g_free (self);
}

NonetHistory *
nonet_slot_get_history (const NonetSlot *self)
{
  return self->history;
}

const NonetPuzzle *
nonet_slot_get_puzzle (const NonetSlot *self)
{
  return nonet_history_get_current (self->history);
}

NonetGame *
nonet_slot_get_game (const NonetSlot *self)
{
  return nonet_slot_get_nth_game (self, self->current);
}

/* Whether the import that led from @before to @now has put aside something worth keeping. */
static gboolean
displaces (const NonetGame *game, const NonetPuzzle *before, const NonetPuzzle *now)
{
  /* The same clues without a rule, as from a picture, do not mend the puzzle that had it. */
  gboolean drops_rule =
      (before->rules.set & ~now->rules.set) != 0 && nonet_puzzle_count_clues (before) > 0;

  return game->readings != NULL || drops_rule || nonet_puzzle_has_progress (before) ||
         !nonet_puzzle_is_revision (now, before);
}

static void
follow_push (NonetSlot *self, guint now, gboolean is_import)
{
  g_array_set_size (self->stretches, self->current + 1);

  Stretch *stretch = get_stretch (self, self->current);
  Stretch next = { NONET_GAME_INIT, now, NOT_WHOLE };
  const NonetPuzzle *before = nonet_history_get_state (self->history, now - 1);
  const NonetPuzzle *puzzle = nonet_slot_get_puzzle (self);

  nonet_game_forget_undone_readings (&stretch->game);
  if (stretch->whole != NOT_WHOLE)
    stretch->whole = MIN (stretch->whole, now - 1);

  if (is_import && displaces (&stretch->game, before, puzzle))
    g_array_append_val (self->stretches, next);
  else if (nonet_puzzle_same_setting (puzzle, before))
    stretch->whole = nonet_puzzle_has_setting (puzzle) ? now : stretch->whole;
  else if (stretch->whole != NOT_WHOLE && stretch->game.readings == NULL &&
           !nonet_puzzle_is_revision (puzzle,
                                      nonet_history_get_state (self->history, stretch->whole)))
    {
      /* Only now is it clear that the changes were no mending, so the game began a while ago. */
      next.first = stretch->whole + 1;
      next.was_typed_over = TRUE;
      g_array_append_val (self->stretches, next);
    }
}

void
nonet_slot_follow (NonetSlot *self, gboolean is_import)
{
  guint now = nonet_history_get_position (self->history), before = self->current;

  if (self->n_pushes != nonet_history_get_n_pushes (self->history))
    follow_push (self, now, is_import);
  self->n_pushes = nonet_history_get_n_pushes (self->history);

  for (self->current = 0; get_end (self, self->current) <= now;)
    self->current++;
  if (self->current != before)
    nonet_slot_mark_changed (self);
  nonet_game_touch (nonet_slot_get_game (self));
}

void
nonet_slot_commit (NonetSlot *self, const NonetPuzzle *next, gboolean is_import)
{
  if (nonet_puzzle_equal (next, nonet_slot_get_puzzle (self)))
    return;
  nonet_history_push (self->history, next);
  nonet_slot_follow (self, is_import);
}

void
nonet_slot_restart (NonetSlot *self)
{
  NonetPuzzle bare = nonet_puzzle_get_setting (nonet_slot_get_puzzle (self));

  nonet_slot_commit (self, &bare, FALSE);
  nonet_slot_get_game (self)->time = 0;
  nonet_slot_get_game (self)->n_hints = 0;
  nonet_slot_get_game (self)->is_changed = TRUE;
}

void
nonet_slot_carry_on (NonetSlot *self, NonetTally tally)
{
  NonetGame *game = nonet_slot_get_game (self);

  game->time = MAX (game->time, tally.time);
  game->n_hints = MAX (game->n_hints, tally.n_hints);
}

NonetTally
nonet_slot_get_tally (const NonetSlot *self)
{
  return (NonetTally){ nonet_slot_get_game (self)->time, nonet_slot_get_game (self)->n_hints };
}

void
nonet_slot_mark_whole (NonetSlot *self)
{
  Stretch *stretch = get_stretch (self, self->current);
  guint now = nonet_history_get_position (self->history);

  /* A puzzle that is being wiped may keep its one solution for a clue or two. */
  if (stretch->whole == NOT_WHOLE || count_clues (self, now) >= count_clues (self, stretch->whole))
    stretch->whole = now;
}

gboolean
nonet_slot_began_empty (const NonetSlot *self)
{
  return !nonet_puzzle_has_setting (nonet_history_get_state (self->history, 0));
}

void
nonet_slot_mark_changed (NonetSlot *self)
{
  for (guint n = 0; n < self->stretches->len; n++)
    get_stretch (self, n)->game.is_changed = TRUE;
}

guint
nonet_slot_get_n_games (const NonetSlot *self)
{
  return self->stretches->len;
}

guint
nonet_slot_get_current (const NonetSlot *self)
{
  return self->current;
}

NonetGame *
nonet_slot_get_nth_game (const NonetSlot *self, guint n)
{
  return &get_stretch (self, n)->game;
}

const NonetPuzzle *
nonet_slot_get_nth_puzzle (const NonetSlot *self, guint n)
{
  guint now = nonet_history_get_position (self->history);

  return nonet_history_get_state (self->history,
                                  CLAMP (now, get_stretch (self, n)->first, get_end (self, n) - 1));
}

NonetHistory *
nonet_slot_copy_nth_history (const NonetSlot *self, guint n)
{
  return nonet_history_copy (self->history, get_stretch (self, n)->first, get_end (self, n));
}

/* Adds the @n-th game of @from at the end, where the history stands. */
static void
append_game (NonetSlot *self, const NonetSlot *from, guint n)
{
  Stretch stretch = *get_stretch (from, n);
  guint first = stretch.first;
  gboolean is_first = self->stretches->len == 0; /* its first state has begun the history */

  stretch.game = nonet_game_copy (&stretch.game);
  stretch.first = is_first ? 0 : nonet_history_get_length (self->history);
  if (stretch.whole != NOT_WHOLE)
    stretch.whole = stretch.whole - first + stretch.first;
  g_array_append_val (self->stretches, stretch);
  for (guint i = first + is_first; i < get_end (from, n); i++)
    nonet_history_push (self->history, nonet_history_get_state (from->history, i));
}

NonetSlot *
nonet_slot_copy_with_nth (const NonetSlot *self, guint n, const NonetSlot *other)
{
  NonetSlot *copy = slot_new (nonet_history_copy ((n == 0 ? other : self)->history, 0, 1));
  guint step = n == self->current ? nonet_history_get_position (other->history)
                                  : nonet_history_get_position (self->history) -
                                        get_stretch (self, self->current)->first;

  for (guint i = 0; i < self->stretches->len; i++)
    append_game (copy, i == n ? other : self, i == n ? 0 : i);
  get_stretch (copy, n)->was_typed_over = get_stretch (self, n)->was_typed_over;
  copy->current = self->current;
  copy->n_pushes = nonet_history_get_n_pushes (copy->history);
  nonet_history_move (copy->history, (int) (get_stretch (copy, copy->current)->first + step) -
                                         (int) nonet_history_get_position (copy->history));
  return copy;
}

gboolean
nonet_slot_is_undone (const NonetSlot *self, guint n)
{
  return n > self->current && get_stretch (self, n)->was_typed_over;
}

GHashTable *
nonet_slot_table_new (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) nonet_slot_free);
}

NonetSlot *
nonet_slot_table_ensure (GHashTable *slots, const NonetCollection *collection, guint key)
{
  NonetSlot *slot = g_hash_table_lookup (slots, GUINT_TO_POINTER (key));

  if (slot == NULL)
    {
      slot = nonet_slot_new_from_collection (collection, key);
      g_hash_table_insert (slots, GUINT_TO_POINTER (key), slot);
    }
  return slot;
}

gboolean
nonet_slot_table_find (GHashTable *slots, gint64 id, guint *key)
{
  GHashTableIter iter;
  gpointer found, slot;

  g_hash_table_iter_init (&iter, slots);
  while (g_hash_table_iter_next (&iter, &found, &slot))
    if (nonet_slot_get_game (slot)->id == id)
      {
        *key = GPOINTER_TO_UINT (found);
        return TRUE;
      }
  return FALSE;
}

NonetSlot *
nonet_slot_new_from_collection (const NonetCollection *collection, guint key)
{
  NonetRecord record = nonet_collection_look_up (collection, key);

  /* A file holds only the notes in view. */
  if (nonet_collection_find_edit (collection, (int) key - 1) != (int) key)
    nonet_play_infer_hidden (&record.puzzle);

  NonetSlot *self = nonet_slot_new (nonet_history_new (&record.puzzle), NONET_GAME_INIT);

  nonet_slot_carry_on (self, record.tally);
  return self;
}

NonetSlot *
nonet_slot_new_copy_of (const NonetCollection *collection, guint index, gint64 date)
{
  guint key = nonet_collection_get_key (collection, index);
  NonetSlot *self = nonet_slot_new_from_collection (collection, key);
  NonetGame *game = nonet_slot_get_game (self);

  game->title = g_strdup (nonet_collection_look_up (collection, key).title);
  game->date = date;
  game->is_changed = TRUE;
  return self;
}

void
nonet_slot_show_in (const NonetSlot *self, NonetCollection *collection, guint key)
{
  nonet_collection_set_puzzle (collection, key, nonet_slot_get_puzzle (self));
  nonet_collection_set_title (collection, key, nonet_slot_get_game (self)->title);
  nonet_collection_set_tally (collection, key, nonet_slot_get_tally (self));
}
