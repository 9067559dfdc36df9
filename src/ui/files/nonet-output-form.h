/* The dialog that asks what to print or export. */

#pragma once

#include "nonet-output.h"
#include "nonet-shell.h"

typedef void (*NonetOutputFunc) (NonetShell *shell, const NonetOutput *output);

/* These call @func unless the user cancels. The first calls it at once if there is no choice. */
void nonet_output_ask_to_print (NonetShell *shell, NonetOutputFunc func);
void nonet_output_ask_to_export (NonetShell *shell, NonetOutputFunc func);
