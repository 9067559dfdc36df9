/* The keys and buttons of a NonetReview. */

#pragma once

#include "nonet-shell.h"

void nonet_reviewing_add_actions (NonetShell *shell);

/* Puts @scan under review, with the keyboard on the grid. */
void nonet_reviewing_start (NonetShell *shell, NonetScan *scan);
