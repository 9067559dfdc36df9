/* Copy, paste and drop. */

#pragma once

#include "nonet-opener.h"

/* What is pasted into @shell, or dropped on it, goes to @opener. */
void nonet_clipboard_add_actions (NonetShell *shell, NonetOpener *opener);
