/* Says that what is saved, exported or printed may have been misread. It asks nothing. */

#pragma once

#include "nonet-shell.h"

/* @contents and @all are as for nonet_checklist_look_through(). The toast has @news for its first
 * line. With NULL, a dialog is about to take the user's eye, so it stays until it is dismissed.
 * Returns: FALSE if nothing is unchecked, and so nothing was said. */
gboolean nonet_tell_of_unchecked (NonetShell *shell,
                                  const NonetContents *contents,
                                  gboolean all,
                                  const char *news);
