/* A puzzle's past: every state it has had, and which of them is current. */

#pragma once

#include "nonet-puzzle.h"

typedef struct NonetHistory NonetHistory;

NonetHistory *nonet_history_new (const NonetPuzzle *start);
void nonet_history_free (NonetHistory *self);

/* Returns: (transfer none): the current state, valid until the next push. */
const NonetPuzzle *nonet_history_get_current (const NonetHistory *self);

/* Makes @next current and forgets the states that were undone. */
void nonet_history_push (NonetHistory *self, const NonetPuzzle *next);

/* @steps is negative to undo and positive to redo. */
gboolean nonet_history_can_move (const NonetHistory *self, int steps);
void nonet_history_move (NonetHistory *self, int steps);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetHistory, nonet_history_free)
