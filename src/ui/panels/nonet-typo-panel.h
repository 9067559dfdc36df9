/* Find the Typo: the likeliest slips, to compare with the paper and apply with a click. */

#pragma once

#include "nonet-shell.h"

void nonet_typo_panel_show (NonetShell *shell);
