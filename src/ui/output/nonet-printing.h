/* Print hands the system's print dialog the same pages that Export draws. */

#pragma once

#include "nonet-shell.h"

void nonet_printing_start (NonetShell *shell);

/* The same for all of @contents, which it takes, in place of the document. */
void nonet_printing_start_with (NonetShell *shell, NonetContents *contents);
