/* Shows a NonetHintSession: its words here, and its diagram on the grid. */

#pragma once

#include "nonet-shell.h"

/* Starts a hint, or goes on with the one that is showing. */
void nonet_hint_panel_press (NonetShell *shell);
