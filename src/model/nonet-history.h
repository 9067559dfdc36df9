/* A puzzle's past: every state it has had, and which of them is current. */

#pragma once

#include "nonet-puzzle.h"

typedef struct NonetHistory NonetHistory;

/* These return (transfer full). */
NonetHistory *nonet_history_new (const NonetPuzzle *start);
NonetHistory *nonet_history_ref (NonetHistory *self);
void nonet_history_unref (NonetHistory *self);

/* Returns: (transfer full): the states from @first up to @end, at the one nearest the current. */
NonetHistory *nonet_history_copy (const NonetHistory *self, guint first, guint end);

guint nonet_history_get_length (const NonetHistory *self);
guint nonet_history_get_position (const NonetHistory *self);

/* These return (transfer none) a state that is valid until the next push. */
const NonetPuzzle *nonet_history_get_current (const NonetHistory *self);
const NonetPuzzle *nonet_history_get_state (const NonetHistory *self, guint position);

/* Makes @next current and forgets the states that were undone. */
void nonet_history_push (NonetHistory *self, const NonetPuzzle *next);

/* Returns: a count that tells a push from a move. */
guint nonet_history_get_n_pushes (const NonetHistory *self);

/* @steps is negative to undo and positive to redo. */
gboolean nonet_history_can_move (const NonetHistory *self, int steps);
void nonet_history_move (NonetHistory *self, int steps);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetHistory, nonet_history_unref)
