/* Steps to look through, found in the background for the puzzle as it was at the start. An edit
 * stops the search. A list that has steps is counted as one hint.
 *
 * Signals: found, once, perhaps before nonet_step_list_search() returns. Main thread only. */

#pragma once

#include "nonet-editor.h"

typedef enum
{
  NONET_STEP_LIST_CHOICES, /* those that can be made now */
  NONET_STEP_LIST_PATH,    /* one after another, to the solution */
} NonetStepListKind;

/* Steps that a list may fold into one row, or else a step alone. */
typedef struct
{
  guint first, length;
} NonetStepRun;

#define NONET_TYPE_STEP_LIST (nonet_step_list_get_type ())
G_DECLARE_FINAL_TYPE (NonetStepList, nonet_step_list, NONET, STEP_LIST, GObject)

/* Returns: (transfer full): a list that is empty until it has searched. */
NonetStepList *nonet_step_list_new (NonetEditor *editor, NonetStepListKind kind);

void nonet_step_list_search (NonetStepList *self);

NonetStepListKind nonet_step_list_get_kind (NonetStepList *self);

/* Returns: (transfer none): the puzzle that the steps start from. */
const NonetPuzzle *nonet_step_list_get_start (NonetStepList *self);

/* Returns: what kind of hint the puzzle calls for. Unless that is a step, the list is empty. */
NonetHintKind nonet_step_list_get_finding (NonetStepList *self);

guint nonet_step_list_get_length (NonetStepList *self);

/* Returns: how many steps there are, with the choices that the list leaves out. */
guint nonet_step_list_get_n_found (NonetStepList *self);

/* Returns: (transfer none): a step, with the position that it applies to. */
const NonetHint *nonet_step_list_get_hint (NonetStepList *self, guint index);

/* Returns: the run that has step @index: singles on a path, or choices of one technique. */
NonetStepRun nonet_step_list_get_run (NonetStepList *self, guint index);

/* Goes to the position of step @index, as one undo step. The puzzle must be as at the start. */
void nonet_step_list_go_to (NonetStepList *self, guint index);
