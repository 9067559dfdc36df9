/* New puzzles, as an unsaved document. Several make a collection, ready to print. */

#pragma once

#include "nonet-shell.h"

void nonet_generating_start (NonetShell *shell);

/* Makes one puzzle of @level unasked, to take the place of the one that was just solved. */
void nonet_generating_follow_on (NonetShell *shell, NonetLevel level);
