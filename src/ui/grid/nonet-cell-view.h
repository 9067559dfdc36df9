/* One cell of the grid. It draws and describes what it is told, and decides nothing. */

#pragma once

#include "nonet-conflict.h"
#include "nonet-puzzle.h"

#include <gtk/gtk.h>

/* Why a cell is singled out. Each has a shape of its own and words for screen readers. */
typedef enum
{
  NONET_MARK_NONE,
  NONET_MARK_SUSPECT,      /* it may be the typo */
  NONET_MARK_DOUBTFUL,     /* it was hard to read in a picture */
  NONET_MARK_UNDETERMINED, /* the solutions disagree on it */
  NONET_MARK_WRONG,        /* its entry is not the solution's */
} NonetMark;

#define NONET_TYPE_CELL_VIEW (nonet_cell_view_get_type ())
G_DECLARE_FINAL_TYPE (NonetCellView, nonet_cell_view, NONET, CELL_VIEW, GtkWidget)

NonetCellView *nonet_cell_view_new (int index);

int nonet_cell_view_get_index (NonetCellView *self);

/* Shows its own part of @puzzle and @conflicts. */
void nonet_cell_view_show (NonetCellView *self,
                           const NonetPuzzle *puzzle,
                           const NonetConflicts *conflicts,
                           NonetMark mark);

/* Leaves the notes undrawn, for an overlay that draws candidates in their place. */
void nonet_cell_view_set_notes_hidden (NonetCellView *self, gboolean hidden);
