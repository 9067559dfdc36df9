/* One import of a picture that is under review, and what it means for the puzzle as it is now. */

#pragma once

#include "nonet-cell-set.h"
#include "nonet-confirmations.h"
#include "nonet-page-link.h"
#include "nonet-scan.h"

typedef struct
{
  NonetScan *scan;
  GBytes *crop; /* (nullable): the straightened picture as a JPEG, where @scan has no pictures */
  NonetPageLink *link; /* (nullable): with @crop, to the picture that the corners of @scan are on */
  NonetPuzzle before;
  NonetConfirmations confirmations;
  guint undone_at; /* while it is undone, the position in the history from which Redo leads to it */
  gboolean shows_wrong; /* the user has asked which entries are wrong */
  gboolean is_kept;     /* the library has its picture */
} NonetReading;

/* A doubt lasts until the cell is confirmed, and only while what it is about stays as it was read.
 * A cage that a mending leaves without a sum gets a doubt about that, behind any other. */
NonetDoubt nonet_reading_get_doubt (const NonetReading *self, const NonetPuzzle *now, int cell);
NonetCells nonet_reading_get_doubtful (const NonetReading *self, const NonetPuzzle *now);

/* Settles the doubt that @cell must have in the current state of @history. */
void
nonet_reading_confirm (NonetReading *self, const NonetHistory *history, int cell, gboolean is_step);

/* Returns: the entries that were read and are still as they were. */
NonetCells nonet_reading_get_entries (const NonetReading *self, const NonetPuzzle *now);

/* Returns: the cells in which a digit typed in Clues is an entry all the same.
 * @is_unique tells whether the clues of @now are known to have one solution. */
NonetCells nonet_reading_get_players_cells (const NonetReading *self,
                                            const NonetPuzzle *now,
                                            gboolean is_unique);

/* Returns: how many cells have pencil marks that were left out. */
int nonet_reading_count_unread (const NonetReading *self);
