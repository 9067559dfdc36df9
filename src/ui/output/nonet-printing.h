/* Print hands the system's print dialog the same pages that Export draws. */

#pragma once

#include "nonet-output.h"
#include "nonet-shell.h"

void nonet_printing_start (NonetShell *shell);

/* The same for all of @contents, which it takes, in place of the document. */
void nonet_printing_start_with (NonetShell *shell, NonetContents *contents);

/* Goes straight on to the print dialog, with the options already chosen. */
void
nonet_printing_send (NonetShell *shell, const NonetOutput *output, const NonetContents *contents);
