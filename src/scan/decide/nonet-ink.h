/* Telling the clues from what the player added. */

#pragma once

#include "nonet-network.h"

typedef enum
{
  NONET_INK_NONE,
  NONET_INK_CLUE,
  NONET_INK_SECOND, /* printed, but in another colour or on another ground */
  NONET_INK_HAND,
  NONET_INK_ODD,  /* more likely a clue than handwriting */
  NONET_INK_NOTE, /* one pencil mark, far smaller than the clues */
} NonetInk;

void nonet_sort_inks (const NonetCellImages *cells,
                      const NonetCellReading readings[NONET_N_CELLS],
                      NonetInk inks[NONET_N_CELLS]);
