/* The time spent on the puzzle, while it is being solved. A click on it pauses. */

#pragma once

#include "nonet-clock.h"
#include "nonet-shell.h"

#define NONET_TYPE_TIMER (nonet_timer_get_type ())
G_DECLARE_FINAL_TYPE (NonetTimer, nonet_timer, NONET, TIMER, AdwBin)

/* Adds Pause to @shell, which covers the grid and so stops the clock. */
GtkWidget *nonet_timer_new (NonetShell *shell, NonetClock *clock, GSettings *settings);
