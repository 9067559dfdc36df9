/* The dialog that asks what to print or export. */

#pragma once

#include "nonet-output.h"
#include "nonet-shell.h"

typedef void (*NonetOutputFunc) (NonetShell *shell,
                                 const NonetOutput *output,
                                 const NonetContents *contents);

/* These take @selection, all of which is to be output; with NULL, they ask about the document.
 * They call @func unless the user cancels. The first calls it at once for one bare puzzle. */
void nonet_output_ask_to_print (NonetShell *shell, NonetContents *selection, NonetOutputFunc func);
void nonet_output_ask_to_export (NonetShell *shell, NonetContents *selection, NonetOutputFunc func);

/* Returns: (transfer full): a name without a suffix: the heading, or else that of the file. */
char *nonet_output_suggest_stem (NonetShell *shell,
                                 const NonetOutput *output,
                                 const NonetContents *contents);
