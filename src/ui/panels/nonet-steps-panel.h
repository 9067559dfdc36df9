/* Other Steps and Solving Path. The panel shows either the list or one step with its reason, as a
 * narrow window has no room for both. The grid shows the step that is chosen or has the focus. */

#pragma once

#include "nonet-shell.h"

void nonet_steps_panel_show_choices (NonetShell *shell);
void nonet_steps_panel_show_path (NonetShell *shell);
