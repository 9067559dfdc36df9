/* Hint gives away as little as it can, in three presses: where to look, why, and the step made.
 * A fourth starts on the next hint. In between, the hint stays for as long as its NonetLesson
 * stands. Each hint that is given is counted once in the document.
 *
 * Signals: advanced, when there is a new phase to show; followed, after an edit that the hint has
 * outlasted. Main thread only. */

#pragma once

#include "nonet-editor.h"

typedef enum
{
  NONET_HINT_PHASE_OVER,      /* not begun, carried out by hand, or no longer true */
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

/* Says that the user has been shown these @wrong entries. A hint about one starts at its reason. */
void nonet_hint_session_set_shown (NonetHintSession *self, const NonetGrid *wrong);

void nonet_hint_session_press (NonetHintSession *self);

/* Takes up @hint, a step that was found for @start and is already counted, at its reason. The
 * puzzle may have had one edit since. */
void
nonet_hint_session_adopt (NonetHintSession *self, const NonetHint *hint, const NonetPuzzle *start);

/* Whether the puzzle differs from the one that the hint was found for. */
gboolean nonet_hint_session_is_under_way (NonetHintSession *self);

NonetHintPhase nonet_hint_session_get_phase (NonetHintSession *self);

/* Returns: (transfer none): what is left of the hint, from the nudge or the dead end on. */
const NonetHint *nonet_hint_session_get_hint (NonetHintSession *self);
