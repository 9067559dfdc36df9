/* What a step takes for granted. Private to logic. */

#pragma once

#include "nonet-hint.h"

/* Gives @absent, for each cell, the digits that the step of @hint relies on not being candidates
 * there. The step holds wherever they are not. A filled cell has no candidates. */
void nonet_hint_get_premises (const NonetHint *hint, NonetDigits absent[NONET_N_CELLS]);
