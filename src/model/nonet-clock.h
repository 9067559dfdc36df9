/* Adds the time that the user spends solving to the game in view.
 *
 * Properties:
 *   editor   given at construction
 *   watched  whether the grid is in front of the user; off at first
 *   running  read-only: watched, in Solve, with clues, and not yet solved
 * Main thread only. */

#pragma once

#include "nonet-editor.h"

#define NONET_TYPE_CLOCK (nonet_clock_get_type ())
G_DECLARE_FINAL_TYPE (NonetClock, nonet_clock, NONET, CLOCK, GObject)

/* Returns: (transfer full) */
NonetClock *nonet_clock_new (NonetEditor *editor);
