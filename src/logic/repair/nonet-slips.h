/* The slips that a person makes in copying a puzzle, run backwards. */

#pragma once

#include "nonet-grid.h"

typedef enum
{
  NONET_SLIP_WRONG_DIGIT,
  NONET_SLIP_ONE_CELL_OFF,
  NONET_SLIP_MISSED_CLUE,
  NONET_SLIP_EXTRA_CLUE,
  NONET_SLIP_SWAPPED,
  NONET_SLIP_SHIFTED_ROW, /* all or part of a row, by one cell */
  NONET_N_SLIPS,
} NonetSlip;

/* Receives a grid that one @slip would turn into the typed one, and the @chance that someone who
 * copies that grid with a single slip makes just this one. */
typedef void (*NonetSlipFunc) (const NonetGrid *original,
                               NonetSlip slip,
                               double chance,
                               gpointer data);

/* Calls @func for every way in which @typed may have come about. An original may have conflicts,
 * and may turn up more than once. */
void nonet_foreach_slip (const NonetGrid *typed, NonetSlipFunc func, gpointer data);
