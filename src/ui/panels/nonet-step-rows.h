/* A NonetStepList as rows, with its runs folded until they are activated.
 *
 * Signals: pointed (index), when the focus comes to a step or a run; chosen (index). */

#pragma once

#include "nonet-step-list.h"

#include <adwaita.h>

#define NONET_TYPE_STEP_ROWS (nonet_step_rows_get_type ())
G_DECLARE_FINAL_TYPE (NonetStepRows, nonet_step_rows, NONET, STEP_ROWS, AdwBin)

/* @steps must not be empty. Returns: (transfer floating) */
NonetStepRows *nonet_step_rows_new (NonetStepList *steps);

/* Returns: (transfer none): the row of step @index, or of its run while that is folded. */
GtkWidget *nonet_step_rows_get_row (NonetStepRows *self, guint index);

/* Returns: the step of the row after that of @index, or before it for a @direction of -1; or -1. */
int nonet_step_rows_get_neighbour (NonetStepRows *self, guint index, int direction);
