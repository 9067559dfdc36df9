/* Marks the cells on which the solutions disagree, and follows the clues as they change. */

#pragma once

#include "nonet-shell.h"

void nonet_undetermined_panel_show (NonetShell *shell);
