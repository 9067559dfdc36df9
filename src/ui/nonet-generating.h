/* New puzzles, as an unsaved document. Several make a collection, ready to print. */

#pragma once

#include "nonet-shell.h"

void nonet_generating_start (NonetShell *shell);
