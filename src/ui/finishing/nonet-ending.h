/* What a player sees on solving a puzzle: how it went, and the way to the next one. */

#pragma once

#include "nonet-shell.h"

/* Shows the panel whenever the editor of @shell says that it has finished. */
void nonet_ending_add (NonetShell *shell);
