/* Finds the nine columns in nine rows, or says why they are no grid. It never guesses: labels and
 * padding go only if every row agrees, and spaces are blanks only if one reading fits. */

#pragma once

#include "nonet-row.h"

typedef struct
{
  NonetWrittenCell cells[NONET_N_CELLS];
  guint64 line;
  NonetFormatId format;
  gboolean has_labels;
  gboolean in_star_frame;
} NonetTextGrid;

/* @error_line: (out): set on failure. */
gboolean nonet_layout_read (const NonetRow rows[NONET_SIZE],
                            NonetTextGrid *table,
                            guint64 *error_line,
                            GError **error);

/* Sets @error to what is most plainly wrong with rows that are no grid. Returns: its line. */
guint64 nonet_layout_explain (const NonetRow *rows, int n_rows, GError **error);

/* Picks nine of @n_items rows or columns, leaving out only unused ones: those between nine that
 * are used, or those outside nine in a row whose ends are used.
 * @used: a bit per item. Returns: a bit per item picked, or 0 if there is doubt. */
guint32 nonet_layout_pick_nine (guint32 used, int n_items);

/* Returns: a lone digit as a clue, and groups as notes. */
NonetPuzzle nonet_table_to_puzzle (const NonetTextGrid *table);
