/* Shows a NonetHintSession: its words here, and its diagram on the grid. */

#pragma once

#include "nonet-shell.h"

/* Starts a hint for a user who has been @shown these wrong entries. */
void nonet_hint_panel_start (NonetShell *shell, const NonetGrid *shown);

/* Starts a hint, or goes on with the one that is showing. */
void nonet_hint_panel_press (NonetShell *shell);

/* Shows @hint as nonet_hint_session_adopt() takes it, unless it is done or no longer true. */
void nonet_hint_panel_adopt (NonetShell *shell, const NonetHint *hint, const NonetPuzzle *start);

/* Shows a notice with a button for a hint. */
void nonet_hint_panel_offer (NonetShell *shell, const char *heading, const char *body);

/* The same, to say that no step is taken since the puzzle calls for a hint of another @kind. */
void nonet_hint_panel_refuse (NonetShell *shell, const char *heading, NonetHintKind kind);
