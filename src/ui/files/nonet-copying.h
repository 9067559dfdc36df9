/* Copying the puzzle in view: its clues, in any text format, or as a picture. */

#pragma once

#include "nonet-shell.h"

/* Adds copy, copy-as and copy-picture. */
void nonet_copying_add_actions (NonetShell *shell);
