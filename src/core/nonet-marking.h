/* What a digit key writes, and erases, in any number of cells at once. */

#pragma once

#include "nonet-puzzle.h"

/* In the order in which erasing takes what they write. */
typedef enum
{
  NONET_TOOL_DIGIT,
  NONET_TOOL_NOTE,
  NONET_TOOL_CORNER,
  NONET_TOOL_COLOUR,
  NONET_N_TOOLS
} NonetTool;

typedef struct
{
  NonetTool tool;
  int number; /* of the digit or the colour; 0 erases */
  int note;   /* A colour goes on this note if any of the cells has it, and else on the cells. */
} NonetStroke;

/* Puts @stroke into each of @cells that can take it, or takes it out if they all have it. An entry
 * in a single cell stays.
 *
 * Erasing takes one kind of thing from them all: what the tool writes if any cell shows that, and
 * else the first kind that one does. Clues are left alone. */
void nonet_marking_apply (NonetPuzzle *puzzle, NonetStroke stroke, const int *cells, int n_cells);

/* Gives each open cell its notes, or if it has none the digits that no peer holds. */
void nonet_marking_get_candidates (const NonetPuzzle *puzzle,
                                   NonetDigits candidates[NONET_N_CELLS]);

/* Returns: how many more times @digit must be placed; never less than 0. */
int nonet_marking_count_left (const NonetPuzzle *puzzle, int digit);
