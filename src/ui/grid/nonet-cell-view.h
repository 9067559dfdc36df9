/* One cell of the grid. It draws and describes what it is told, and decides nothing. */

#pragma once

#include "nonet-conflict.h"
#include "nonet-marks.h"
#include "nonet-puzzle.h"

#include <gtk/gtk.h>

#define NONET_TYPE_CELL_VIEW (nonet_cell_view_get_type ())
G_DECLARE_FINAL_TYPE (NonetCellView, nonet_cell_view, NONET, CELL_VIEW, GtkWidget)

NonetCellView *nonet_cell_view_new (int index);

/* Shows its own part of @puzzle and @conflicts. */
void nonet_cell_view_show (NonetCellView *self,
                           const NonetPuzzle *puzzle,
                           const NonetConflicts *conflicts,
                           NonetMark mark);

typedef struct
{
  int lit_digit;      /* or 0 */
  gboolean is_chosen; /* that digit is, and does not just stand at the cursor */
  gboolean is_selected;
  gboolean is_plain; /* a drawing over it needs the room of its corner marks and colours */
} NonetCellLight;

/* Call it after each nonet_cell_view_show(), too. */
void nonet_cell_view_set_light (NonetCellView *self, NonetCellLight light);
