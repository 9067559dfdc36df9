/* Print hands the system's print dialog the same pages that Export draws. */

#pragma once

#include "nonet-shell.h"

void nonet_printing_start (NonetShell *shell);
