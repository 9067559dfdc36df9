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
} NonetRowBlock;

void nonet_row_block_add_row (NonetRowBlock *self, const NonetRow *row);

/* @kind is NONET_ROW_EMPTY or NONET_ROW_RULE. */
void nonet_row_block_add_gap (NonetRowBlock *self, NonetRowKind kind, const char *text);

/* Something else has come: reads the rows so far. */
void nonet_row_block_finish (NonetRowBlock *self);
