/* The typo finder: which single slip of the hand turned a printed puzzle into these clues?
 *
 * Every function is re-entrant, and @cancellable may be NULL. The two searches belong on a worker.
 */

#pragma once

#include "nonet-slips.h"
#include "nonet-symmetry.h"

#include <gio/gio.h>

/* A value: copy it by assignment. */
typedef struct
{
  NonetGrid grid; /* the repaired clues, which have exactly one solution */
  NonetSlip slip;
  double probability; /* the repairs of one grid add up to 1 */

  /* The suspects: the cells that the repair changes, in reading order, and what was typed there. */
  int n_cells;
  guint8 cells[NONET_SIZE];
  guint8 typed[NONET_SIZE];
} NonetRepair;

/* How many repairs are worth listing for a person. */
#define NONET_REPAIRS_SHOWN 5

/* Returns: (transfer full) (element-type NonetRepair): every repair, the likeliest first, or NULL
 * if cancelled. It is empty if @clues have one solution or no single slip explains them. */
GArray *nonet_find_repairs (const NonetGrid *clues, GCancellable *cancellable);

/* Returns: (transfer full): translated words such as "Row 6, column 3: a 5 may be missing". */
char *nonet_repair_describe (const NonetRepair *repair);

/* Fills @clash with a smallest set of @clues that has no solution: drop any one of them and the
 * rest can be solved. The search for a still smaller such set is given a fixed effort.
 * Returns: FALSE if @clues have a solution, or if cancelled. */
gboolean nonet_find_clash (const NonetGrid *clues, NonetGrid *clash, GCancellable *cancellable);

/* Returns: (transfer full): translated words that count the clues of @clash and list their cells.
 */
char *nonet_clash_describe (const NonetGrid *clash);

/* Returns: (transfer full): a translated remark on the @cell that nonet_find_symmetry_gap() gave.
 */
char *nonet_symmetry_gap_describe (int cell);
