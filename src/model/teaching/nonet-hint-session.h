/* Hint gives away as little as it can, in three presses: where to look, why, and the step made.
 * A fourth starts on the next hint.
 *
 * Signals: advanced, when there is a new phase to show. Main thread only. */

#pragma once

#include "nonet-editor.h"

typedef enum
{
  NONET_HINT_PHASE_OVER,      /* not begun, or ended by a change that was not its own */
  NONET_HINT_PHASE_SEARCHING, /* presses wait their turn */
  NONET_HINT_PHASE_NUDGE,
  NONET_HINT_PHASE_REASON,
  NONET_HINT_PHASE_OUTCOME,
  NONET_HINT_PHASE_DEAD_END, /* the puzzle is solved, or has no single solution */
} NonetHintPhase;

#define NONET_TYPE_HINT_SESSION (nonet_hint_session_get_type ())
G_DECLARE_FINAL_TYPE (NonetHintSession, nonet_hint_session, NONET, HINT_SESSION, GObject)

/* Returns: (transfer full) */
NonetHintSession *nonet_hint_session_new (NonetEditor *editor);

void nonet_hint_session_press (NonetHintSession *self);

NonetHintPhase nonet_hint_session_get_phase (NonetHintSession *self);

/* Returns: (transfer none): the hint, from the nudge or the dead end on. */
const NonetHint *nonet_hint_session_get_hint (NonetHintSession *self);
