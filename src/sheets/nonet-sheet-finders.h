/* The ways in which a sheet holds puzzles, in the order in which they are tried. Each takes the
 * cells that it has read or reported, and sees only those that are left.
 *
 * An empty cell is no different from the margin, so a puzzle whose edge is empty could lie in
 * several places. It is then read only if just one of them gives it one solution. */

#pragma once

#include "nonet-sheet.h"

/* A puzzle in each row, with a column for each cell. */
void nonet_sheet_find_rows (NonetSheet *sheet, NonetSheetSearch *search);

/* Nine rows by nine columns, perhaps with an empty line between the boxes. */
void nonet_sheet_find_grids (NonetSheet *sheet, NonetSheetSearch *search);

/* Blocks of digits that are no grids, as errors. */
void nonet_sheet_find_remains (NonetSheet *sheet, NonetSheetSearch *search);

/* Whatever the text readers know, such as a puzzle in one cell. */
void nonet_sheet_find_text (NonetSheet *sheet, NonetSheetSearch *search);
