/* The dialog that asks what to print or export. */

#pragma once

#include "nonet-output.h"
#include "nonet-shell.h"

typedef void (*NonetOutputFunc) (gpointer owner, const NonetOutput *output);

/* These call @func on @owner, which must last as long as @shell, unless the user cancels.
 * The first calls it at once if there is no choice. */
void nonet_output_ask_to_print (NonetShell *shell, NonetOutputFunc func, gpointer owner);
void nonet_output_ask_to_export (NonetShell *shell, NonetOutputFunc func, gpointer owner);
