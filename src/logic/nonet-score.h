/* Difficulty on Sudoku Explainer's scale, in tenths. Private to this folder. */

#pragma once

#include "nonet-cancel.h"
#include "nonet-position.h"

/* Solves @start, which must have one solution, taking steps in Sudoku Explainer's order.
 * Returns: the score of the hardest, or @enough as soon as it is sure to be at least that.
 * It means nothing once @cancel is requested. */
int nonet_score (const NonetPosition *start, int enough, const NonetCancel *cancel);
