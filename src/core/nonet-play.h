/* The player's edits. Unlike those of nonet-puzzle.h, they never destroy a note as a side effect: a
 * digit only hides notes, which come back when it goes. */

#pragma once

#include "nonet-puzzle.h"

/* These two put a digit from 1 to 9 in place of any other. An entry does nothing to a clue. */
void nonet_play_set_clue (NonetPuzzle *puzzle, int cell, int digit);
void nonet_play_set_entry (NonetPuzzle *puzzle, int cell, int digit);

/* Takes the digit out of @cell, or its notes if it has none. */
void nonet_play_erase (NonetPuzzle *puzzle, int cell);

/* Strikes the entry in @cell, if there is one, from the notes of its peers. */
void nonet_play_strike_around (NonetPuzzle *puzzle, int cell);

/* Gives an open cell the digits that none of its peers holds, whatever notes it had. */
void nonet_play_reset_cell_notes (NonetPuzzle *puzzle, int cell);

/* The same for every open cell, and for those alone that have no notes. */
void nonet_play_reset_notes (NonetPuzzle *puzzle);
void nonet_play_fill_notes (NonetPuzzle *puzzle);

/* For a puzzle from outside, which has no hidden notes. If its notes count, it takes them to have
 * been struck by the entries around, so that erasing a wrong one never leaves them short. */
void nonet_play_infer_hidden (NonetPuzzle *puzzle);

/* Whether so many cells have notes that they stand for the candidates. Fewer are reminders. */
gboolean nonet_play_notes_count (const NonetPuzzle *puzzle);

/* Whether @cell has notes, and the player has ruled @digit out of them. */
gboolean nonet_play_rules_out (const NonetPuzzle *puzzle, int cell, int digit);
