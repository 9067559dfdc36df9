/* What the setter's aids say. Each function returns (transfer full) plain text, and needs aids that
 * are active. */

#pragma once

#include "nonet-aids.h"
#include "nonet-generator.h"

/* "37 solutions" */
char *nonet_aids_describe_count (NonetAids *aids);

/* "3 of 37", or NULL while no solution is shown. */
char *nonet_aids_describe_position (NonetAids *aids);

/* "2 cells need a clue" */
char *nonet_aids_describe_gaps (NonetAids *aids);

/* For screen readers: "37 solutions, 2 redundant clues, 1 cell needs a clue". */
char *nonet_aids_summarize (NonetAids *aids);

/* For screen readers: "Possible 1 4 7, Partner r9c9", or NULL. It has only what is exact. */
char *nonet_aids_describe_cell (NonetAids *aids, int cell);

/* The same for the cursor's cell, after its name: "r1c1: Redundant", or NULL. */
char *nonet_aids_describe_cursor (NonetAids *aids);

/* "r1c1 r4c7" */
char *nonet_cells_to_names (NonetCells cells);

/* Returns: (transfer none) */
const char *nonet_symmetry_get_name (NonetSymmetry symmetry);
