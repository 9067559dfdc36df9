/* Fill In Singles. Main thread only. */

#pragma once

#include "nonet-editor.h"

/* Places every single as one move, which counts as one hint if there are any. The clues must be
 * known to have one solution. @n_placed gets the number of digits.
 * Returns: what kind of hint the puzzle called for. Unless that is a step, nothing is placed. */
NonetHintKind nonet_editor_fill_singles (NonetEditor *editor, int *n_placed);
