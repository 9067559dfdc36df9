/* A conflict is one digit more than once in a unit. */

#pragma once

#include "nonet-grid.h"

typedef struct
{
  guint8 unit;
  guint8 digit;
  guint8 n_cells;
  guint8 cells[NONET_SIZE]; /* in reading order */
} NonetConflict;

/* Nine cells hold at most four repeated digits. */
#define NONET_MAX_CONFLICTS (NONET_N_UNITS * 4)

/* Every conflict of a grid, ordered by unit and then by digit. */
typedef struct
{
  int n_items;
  NonetConflict items[NONET_MAX_CONFLICTS];
} NonetConflicts;

gboolean nonet_conflict_has_cell (const NonetConflict *conflict, int cell);

/* Returns: (transfer full): translated words such as "Two 8s in row 1". */
char *nonet_conflict_describe (const NonetConflict *conflict);

gboolean nonet_conflicts_have_cell (const NonetConflicts *conflicts, int cell);
