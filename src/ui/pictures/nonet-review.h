/* A puzzle that was read from a picture stays beside it, with its doubtful cells marked, until the
 * user accepts it, undoes the import or brings in another puzzle. */

#pragma once

#include "nonet-scan.h"
#include "nonet-window.h"

/* Replaces the board with the puzzle of @scan as one undo step, and starts its review. */
void nonet_review_start (NonetWindow *window, NonetScan *scan);
