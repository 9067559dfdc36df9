/* Finds the nine columns in nine rows, or says why they are no grid. It never guesses: labels and
 * padding go only if every row agrees, and spaces are blanks only if one reading fits. */

#pragma once

#include "nonet-row.h"

/* Nine rows that have been read, and how they were drawn. */
typedef struct
{
  NonetRecord record;
  gboolean has_labels;
  gboolean in_star_frame;
} NonetTextGrid;

/* On failure, the line of @grid's record is that of the fault. */
gboolean nonet_layout_read (const NonetRow rows[NONET_SIZE], NonetTextGrid *grid, GError **error);

/* Sets @error to what is most plainly wrong with rows that are no grid. Returns: its line. */
guint64 nonet_layout_explain (const NonetRow *rows, int n_rows, GError **error);
