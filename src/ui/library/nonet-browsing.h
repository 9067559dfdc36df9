/* The ways from one puzzle to another: the lists, and the bar under a collection. */

#pragma once

#include "nonet-shell.h"

/* Adds the actions to @shell, and keeps the bar in @bottom_bar while there are many puzzles. */
void nonet_browsing_add (NonetShell *shell, AdwBin *bottom_bar);
