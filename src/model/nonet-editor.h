/* How the user is working on a document: the mode, the cursor, the notes toggle, and the rules by
 * which a request becomes an edit. Widgets show its properties and pass requests on to it.
 *
 * Properties:
 *   mode        Clues or Solve
 *   cursor      the cell where the next digit lands
 *   notes       whether a digit toggles a note; a change of mode turns it off
 *   tidy-notes  whether an entry strikes its digit from the notes of its peers
 *   solving     read-only: the mode is Solve
 *   can-answer  read-only: solving, and the clues are known to have one solution
 *   document    read-only, and the same for the editor's whole life
 * Signals:
 *   typed (cell)     the user has filled or cleared the cell at the cursor, if only as it was
 *   finished         a move has solved the puzzle; Solve and Redo are no moves
 *   puzzle-replaced  after an import, an opening or a turn of the page
 *
 * Each request is at most one undo step. Main thread only. */

#pragma once

#include "nonet-analysis.h"
#include "nonet-cursor.h"
#include "nonet-document.h"
#include "nonet-hint.h"
#include "nonet-repair.h"

#define NONET_TYPE_EDITOR (nonet_editor_get_type ())
G_DECLARE_FINAL_TYPE (NonetEditor, nonet_editor, NONET, EDITOR, GObject)

/* Returns: (transfer full): an editor on a blank document of its own. */
NonetEditor *nonet_editor_new (void);

/* These return (transfer none). The puzzle is valid until the next change. */
NonetDocument *nonet_editor_get_document (NonetEditor *self);
NonetBoard *nonet_editor_get_board (NonetEditor *self);
NonetAnalysis *nonet_editor_get_analysis (NonetEditor *self);
const NonetPuzzle *nonet_editor_get_puzzle (NonetEditor *self);

NonetMode nonet_editor_get_mode (NonetEditor *self);
void nonet_editor_set_mode (NonetEditor *self, NonetMode mode);
gboolean nonet_editor_is_solving (NonetEditor *self);

/* Whether @cell is a clue that the mode keeps from being changed. */
gboolean nonet_editor_is_locked (NonetEditor *self, int cell);

int nonet_editor_get_cursor (NonetEditor *self);
void nonet_editor_set_cursor (NonetEditor *self, int cell);

/* Typing, as in nonet-cursor.h. Digit 0 is a blank. Notes are for Solve alone. */
void nonet_editor_move (NonetEditor *self, int rows, int columns);
void nonet_editor_enter (NonetEditor *self);
void nonet_editor_type (NonetEditor *self, int digit);
void nonet_editor_toggle_note (NonetEditor *self, int digit);
void nonet_editor_backspace (NonetEditor *self);
void nonet_editor_delete (NonetEditor *self);

/* Commits @puzzle as a move of the player's, which may finish it. */
void nonet_editor_play (NonetEditor *self, const NonetPuzzle *puzzle);

/* The cursor goes to the cell that changed. */
void nonet_editor_undo (NonetEditor *self);
void nonet_editor_redo (NonetEditor *self);

/* The first fills only the cells that have no notes; the second starts every cell afresh. */
void nonet_editor_fill_notes (NonetEditor *self);
void nonet_editor_reset_notes (NonetEditor *self);

void nonet_editor_clear_entries (NonetEditor *self);

/* Replaces the puzzle, and picks the mode and the cursor's place as for one that was opened: Solve
 * if it has progress or one solution. The mode waits for the verdict until the user acts. */
void nonet_editor_import (NonetEditor *self, const NonetPuzzle *puzzle);

/* Both must have been found for the puzzle as it is now. The cursor goes to what they change. */
void nonet_editor_apply_hint (NonetEditor *self, const NonetHint *hint);
void nonet_editor_apply_repair (NonetEditor *self, const NonetRepair *repair);

/* The rest need clues that are known to have one solution. */

/* Enters the answer at the cursor, which counts as a hint. Returns: FALSE if that is a clue. */
gboolean nonet_editor_reveal (NonetEditor *self);
void nonet_editor_solve (NonetEditor *self);

/* Returns: the entries that differ from the solution, and blanks elsewhere. */
NonetGrid nonet_editor_get_wrong_entries (NonetEditor *self);
void nonet_editor_remove_wrong_entries (NonetEditor *self);

/* Returns: the answers that the notes have lost, if they count, and blanks elsewhere. */
NonetGrid nonet_editor_get_lost_digits (NonetEditor *self);
void nonet_editor_reset_wrong_notes (NonetEditor *self);
