/* Adjust Corners, for the puzzle under review. The page of a booklet is drawn again first. */

#pragma once

#include "nonet-shell.h"

/* It needs the review's can-adjust. */
void nonet_adjusting_start (NonetShell *shell);
