/* What was read from one grid. */

#pragma once

#include "nonet-corners.h"
#include "nonet-doubt.h"
#include "nonet-puzzle.h"
#include "nonet-signs.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* The side of the straightened picture, in pixels. Its cells are each exactly a ninth of it. */
#define NONET_SCAN_STRAIGHTENED_SIZE 576

/* Never changed once it is returned, so threads may share it. */
typedef struct
{
  /* Print gives the clues, and small print the notes. Handwriting and a second ink give entries,
   * unless they are a few that fit as clues, or all there is. */
  NonetPuzzle puzzle;
  NonetDoubt doubts[NONET_N_CELLS];
  gboolean has_unread_marks[NONET_N_CELLS]; /* pencil marks that @puzzle leaves out */
  NonetSigns signs;                         /* with any, @puzzle is not what the setter meant */
  gboolean is_sound;                        /* its clues were seen to have one solution */
  gboolean is_filled_by_hand;               /* most of its entries are plainly written */

  GdkPixbuf *straightened; /* the grid alone, upright and in colour */
  GdkPixbuf *picture;      /* the whole picture, reduced */
  NonetCorners corners;    /* on @picture, clockwise from the puzzle's own top left */
} NonetScan;

/* Returns: (transfer full): an empty reading to fill in, for one that was stored. */
NonetScan *nonet_scan_new (void);

NonetScan *nonet_scan_ref (NonetScan *self);
void nonet_scan_unref (NonetScan *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetScan, nonet_scan_unref)
