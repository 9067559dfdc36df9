/* Check Progress: how many mistakes there are, then which, then a way to mend them. */

#pragma once

#include "nonet-shell.h"

void nonet_check_panel_show (NonetShell *shell);
