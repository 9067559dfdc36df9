/* Names of cells and digits, to put into sentences. Private to logic. */

#pragma once

#include "nonet-candidate-grid.h"

/* A short text returned by value. It lives to the end of the statement, so that
 * nonet_name_cell (cell).text can be an argument of printf. */
typedef struct
{
  char text[1024];
} NonetWords;

/* Picks one of three wordings, since a translator needs each sentence whole. */
#define NONET_BY_UNIT(unit, row, column, box)                                                      \
  ((unit) < NONET_FIRST_COLUMN ? (row) : (unit) < NONET_FIRST_BOX ? (column) : (box))

/* "r4c7" */
NonetWords nonet_name_cell (int cell);

/* "r1c1, r1c2 and r1c3" */
NonetWords nonet_name_cells (NonetCells cells);

/* "1, 4 and 7" */
NonetWords nonet_name_digits (NonetDigits digits);

/* "1, 4 or 7" */
NonetWords nonet_name_choice (NonetDigits digits);

/* The numbers of a set of units of one kind: "2 and 5". */
NonetWords nonet_name_unit_numbers (guint32 units);

/* "r1c1" or, for a group, "r1c1/r1c2". */
NonetWords nonet_name_node (NonetNode node);

/* Returns: the first of a set of units that is not empty. */
static inline int
nonet_units_first (guint32 units)
{
  return __builtin_ctz (units);
}

/* Returns: (transfer full): two runs of whole sentences, one after the other. Frees both. */
char *nonet_join_sentences (char *first, char *second);
