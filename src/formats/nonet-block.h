/* Gathers rows that follow each other, with only rules and empty lines between, and cuts them into
 * grids. A cut is made only where the rows add up, so a lost or extra row is an error and never
 * shifts the grids behind it. */

#pragma once

#include "nonet-row.h"
#include "nonet-sheet.h"

typedef struct
{
  NonetSheet *sheet; /* borrowed; gets the grids and the errors */
  GArray *rows;
  int gap; /* what has passed since the last row */
  gboolean after_star;
  char blank; /* how the rows write a blank, once one has shown it */
  char delimiter;
} NonetBlock;

void nonet_block_init (NonetBlock *self, NonetSheet *sheet);
void nonet_block_clear (NonetBlock *self);

void nonet_block_add_row (NonetBlock *self, const NonetRow *row);

/* @kind is NONET_ROW_EMPTY or NONET_ROW_RULE. */
void nonet_block_add_gap (NonetBlock *self, NonetRowKind kind, const char *text);

/* Something else has come: reads the rows gathered so far. */
void nonet_block_finish (NonetBlock *self);
