/* Which puzzles of a catalogue are selected. It is asked by row, so a puzzle that the findings
 * leave out does not count until they have it again. */

#pragma once

#include "nonet-sieve.h"

typedef struct NonetSelection NonetSelection;

/* It borrows @findings until the next are followed. Returns: (transfer full): an empty one. */
NonetSelection *nonet_selection_new (const NonetFindings *findings);
void nonet_selection_free (NonetSelection *self);

/* Turns to @next, while the findings before are still there. */
void nonet_selection_follow (NonetSelection *self, const NonetFindings *next);

gboolean nonet_selection_has (const NonetSelection *self, guint row);
guint nonet_selection_get_length (const NonetSelection *self);

/* Sets the rows from @a to @b, whichever is first, and both included. */
void nonet_selection_set (NonetSelection *self, guint a, guint b, gboolean is_selected);
