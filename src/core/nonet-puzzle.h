/* A puzzle is a value: clues, the player's entries, and notes. Copy it by assignment. */

#pragma once

#include "nonet-grid.h"

/* Notes that a digit has put out of view: see nonet-play.h. Like the undo history they are no part
 * of what a file holds, and make no two puzzles differ. */
typedef struct
{
  NonetDigits covered[NONET_N_CELLS]; /* by the cell's own digit */
  NonetDigits struck[NONET_N_CELLS];  /* by the entry of a peer */
} NonetHiddenNotes;

/* A cell holds a clue, an entry or notes, never two of them; the edits below keep that true.
 * { 0 } is the empty puzzle. */
typedef struct
{
  NonetGrid givens;
  NonetGrid entries;
  NonetDigits notes[NONET_N_CELLS];
  NonetHiddenNotes hidden; /* stays last */
} NonetPuzzle;

gboolean nonet_puzzle_equal (const NonetPuzzle *a, const NonetPuzzle *b);

/* Returns: the first cell in which the two differ, or NONET_NO_CELL. */
int nonet_puzzle_first_difference (const NonetPuzzle *a, const NonetPuzzle *b);

/* Whether the clues @now are those @before with a few mended or any added, not another puzzle. */
gboolean nonet_clues_are_revision (const NonetGrid *now, const NonetGrid *before);

/* Returns: the clue or entry in @cell, or 0. */
static inline int
nonet_puzzle_get_digit (const NonetPuzzle *puzzle, int cell)
{
  return puzzle->givens.cells[cell] | puzzle->entries.cells[cell];
}

/* Returns: clues and entries together. */
NonetGrid nonet_puzzle_get_digits (const NonetPuzzle *puzzle);

gboolean nonet_puzzle_has_entries (const NonetPuzzle *puzzle);
gboolean nonet_puzzle_has_notes (const NonetPuzzle *puzzle);

/* Whether it holds nothing but clues, whatever other fields a puzzle has. */
gboolean nonet_puzzle_is_bare (const NonetPuzzle *puzzle);

/* Whether it has entries or notes. */
gboolean nonet_puzzle_has_progress (const NonetPuzzle *puzzle);

/* A clue replaces the cell's entry and notes. Digit 0 removes only the clue. */
void nonet_puzzle_set_given (NonetPuzzle *puzzle, int cell, int digit);

/* An entry replaces the cell's notes; digit 0 clears both. Does nothing to a clue. */
void nonet_puzzle_set_entry (NonetPuzzle *puzzle, int cell, int digit);

/* These two do nothing to a cell that holds a clue or an entry. */
void nonet_puzzle_set_notes (NonetPuzzle *puzzle, int cell, NonetDigits notes);
void nonet_puzzle_toggle_note (NonetPuzzle *puzzle, int cell, int digit);

/* Gives every open cell the digits that none of its peers holds. */
void nonet_puzzle_fill_notes (NonetPuzzle *puzzle);

/* Removes every entry and note. */
void nonet_puzzle_clear_progress (NonetPuzzle *puzzle);
