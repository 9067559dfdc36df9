/* Save, Save As, and the questions that keep them and Close from losing anything.
 *
 * A save goes on until it is done or cancelled, through choosers, attempts and questions. A saver
 * has one save at a time, so every answer is about the target that was asked about. */

#pragma once

#include "nonet-shell.h"

#define NONET_TYPE_SAVER (nonet_saver_get_type ())
G_DECLARE_FINAL_TYPE (NonetSaver, nonet_saver, NONET, SAVER, GObject)

/* Adds the two actions to @shell, and guards its closing. @shell must outlive the saver,
 * and disposing of it abandons the save. Returns: (transfer full) */
NonetSaver *nonet_saver_new (NonetShell *shell);
