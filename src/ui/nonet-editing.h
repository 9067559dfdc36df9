/* Modes, the pad's keys, undo, and turning the pages of a collection. */

#pragma once

#include "nonet-shell.h"

void nonet_editing_add_actions (NonetShell *shell);
