/* How symmetric the places of a puzzle's clues are. */

#pragma once

#include "nonet-repair.h"

/* Returns: the natural logarithm of how much likelier a printed puzzle is to have its clues in
 * just these places than one whose clues were scattered at random. */
double nonet_weigh_symmetry (const NonetGrid *clues);
