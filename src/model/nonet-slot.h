/* One place of a document: its undo history, and the games that have stood there in turn.
 *
 * Pasting or typing another puzzle over one is an undo step like any other, but it starts a new
 * game, so that the old one stays in My Puzzles. Each game has a stretch of the history.
 * A slot belongs to one thread at a time. */

#pragma once

#include "nonet-collection.h"
#include "nonet-game.h"
#include "nonet-history.h"

typedef struct NonetSlot NonetSlot;

/* These return (transfer full). The first takes @history and what is in @game. */
NonetSlot *nonet_slot_new (NonetHistory *history, NonetGame game);
NonetSlot *nonet_slot_new_from_collection (const NonetCollection *collection, guint key);
NonetSlot *nonet_slot_copy (const NonetSlot *self);
void nonet_slot_free (NonetSlot *self);

/* Returns: (transfer full): a new game of the puzzle at @index, with its title, begun at @date. */
NonetSlot *nonet_slot_new_copy_of (const NonetCollection *collection, guint index, gint64 date);

/* Returns: (transfer full): a table from a collection's key to a slot, which it owns. */
GHashTable *nonet_slot_table_new (void);

/* Returns: (transfer none): the slot of @key, which is made from @collection if there is none. */
NonetSlot *
nonet_slot_table_ensure (GHashTable *slots, const NonetCollection *collection, guint key);

/* Returns: whether the current game of some slot has @id; if so, @key is set. */
gboolean nonet_slot_table_find (GHashTable *slots, gint64 id, guint *key);

/* Gives the puzzle with @key the state, the title and the tally that this slot has. */
void nonet_slot_show_in (const NonetSlot *self, NonetCollection *collection, guint key);

/* These return (transfer none) what is valid until the history changes. */
NonetHistory *nonet_slot_get_history (const NonetSlot *self);
const NonetPuzzle *nonet_slot_get_puzzle (const NonetSlot *self);
NonetGame *nonet_slot_get_game (const NonetSlot *self);

/* Call it after each push or move of the history. @is_import says that a push brought in a puzzle
 * from outside. */
void nonet_slot_follow (NonetSlot *self, gboolean is_import);

/* Pushes @next, unless it is the puzzle already, and follows. */
void nonet_slot_commit (NonetSlot *self, const NonetPuzzle *next, gboolean is_import);

/* Leaves only the setting, as an undo step, and no time. */
void nonet_slot_restart (NonetSlot *self);

/* Gives the game the time and the hints of @tally, where it has less. */
void nonet_slot_carry_on (NonetSlot *self, NonetTally tally);

NonetTally nonet_slot_get_tally (const NonetSlot *self);

/* Says that the setting is a whole puzzle, which is worth keeping if it is typed over. */
void nonet_slot_mark_whole (NonetSlot *self);

/* Whether its history starts with no clues and no rules. */
gboolean nonet_slot_began_empty (const NonetSlot *self);

/* Makes the library write every game anew. */
void nonet_slot_mark_changed (NonetSlot *self);

/* The games, oldest first. */

guint nonet_slot_get_n_games (const NonetSlot *self);
guint nonet_slot_get_current (const NonetSlot *self);
NonetGame *nonet_slot_get_nth_game (const NonetSlot *self, guint n);

/* Returns: (transfer none): the state in which the game was left. */
const NonetPuzzle *nonet_slot_get_nth_puzzle (const NonetSlot *self, guint n);

/* Returns: (transfer full): its stretch of the history. */
NonetHistory *nonet_slot_copy_nth_history (const NonetSlot *self, guint n);

/* Returns: (transfer full): a copy with the only game of @other, and its history, for the @n-th. */
NonetSlot *nonet_slot_copy_with_nth (const NonetSlot *self, guint n, const NonetSlot *other);

/* Whether it was typed over another and then undone, which leaves nothing to keep. */
gboolean nonet_slot_is_undone (const NonetSlot *self, guint n);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetSlot, nonet_slot_free)
