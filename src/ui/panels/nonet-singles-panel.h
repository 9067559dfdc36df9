/* Fills in the singles, and says what came of it. */

#pragma once

#include "nonet-shell.h"

void nonet_singles_panel_fill (NonetShell *shell);
