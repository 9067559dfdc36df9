/* What must be known before one of the desktop's dialogs is shown, found off the main thread. */

#pragma once

#include "nonet-shell.h"

/* @folder: (nullable): the one that was asked about, if it is there. */
typedef void (*NonetReadyFunc) (NonetShell *shell, gboolean is_ready, GFile *folder, gpointer data);

/* Inside a sandbox, a dialog with no portal behind it cannot reach the user's files or printers.
 * So it is not ready, and the user is told, if @portal, such as "FileChooser", is missing.
 * @func is called unless the window closes first. @folder may be NULL. */
void nonet_prepare_dialog (NonetShell *shell,
                           const char *portal,
                           GFile *folder,
                           NonetReadyFunc func,
                           gpointer data,
                           GDestroyNotify free_data);
