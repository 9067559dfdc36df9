/* Rows that follow each other, with only rules and empty lines between, until they can be cut into
 * grids. A cut is made only where the rows add up, so a lost or extra row is an error and never
 * shifts the grids behind it. */

#pragma once

#include "nonet-row.h"
#include "nonet-record-builder.h"

typedef struct
{
  NonetRecordBuilder *builder; /* borrowed; gets the grids and the errors */
  GArray *rows;                /* of NonetRow */
  int gap;                     /* what has passed since the last row */
  gboolean after_star;
  char blank; /* how the rows write a blank, once one has shown it */
  char delimiter;

  /* Runs of rows that are each too slight for an error, but follow closely on each other. */
  guint64 scraps_first_line;
  guint64 scraps_last_line;
  int n_scrap_cells;

  /* Text that cuts a row off a grid would have an empty row of the margin take its place. */
  NonetRow loose;        /* the last row of clues that was in no grid */
  guint64 loose_line;    /* where the rows with it end, or 0 */
  guint64 grid_line;     /* of the last grid */
  guint64 open_end_line; /* its last, if an outer row of it may be margin; or 0 */
  NonetWrittenCell open_columns[NONET_ROW_MAX_CELLS]; /* if so, all that each column holds */
} NonetRowBlock;

/* Takes a row, or the rule or empty line between two. @cells has been folded.
 * Returns: FALSE for any other text. */
gboolean nonet_row_block_add_line (NonetRowBlock *self, const char *cells, guint64 line);

/* Something else has come: reads the rows so far. */
void nonet_row_block_finish (NonetRowBlock *self);
