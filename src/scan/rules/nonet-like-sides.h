/* A page draws all its borders one way, so sides that look alike settle each other. */

#pragma once

#include "nonet-sights.h"

/* Moves each side's odds of a heavy line towards those of the sides that are most like it. */
void nonet_poll_like_sides (GdkPixbuf *grid, NonetSights *sights);
