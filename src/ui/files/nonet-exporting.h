/* Export writes a copy in any format, and leaves the document and its file as they are. */

#pragma once

#include "nonet-shell.h"

void nonet_exporting_start (NonetShell *shell);
