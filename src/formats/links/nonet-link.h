/* Puzzles that other programs pack into one word: HoDoKu's library lines, GNOME Sudoku's share
 * codes, Solo's game IDs, and links. */

#pragma once

#include "nonet-record.h"

/* @text is a trimmed line. Fills the puzzle and format of @record, and adds to @losses.
 * Returns: NONET_READ_PUZZLE, NONET_READ_BAD with @error set, or NONET_READ_END for any other line.
 */
NonetReadResult
nonet_code_read (const char *text, NonetRecord *record, NonetLosses *losses, GError **error);
