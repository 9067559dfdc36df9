/* The tones of a player's colours, by which they are drawn, and known again in a picture. */

#pragma once

#include "nonet-puzzle.h"

/* The share of its light that the shade of a hyper's window takes from a colour. */
#define NONET_WINDOW_SHADE 0.13

/* The red, green and blue of a corner mark on paper. */
#define NONET_CORNER_INK 0.08F, 0.31F, 0.59F

/* Every ink of a digit has a contrast of 4.5:1 on the first two. */
typedef enum
{
  NONET_TONE_GROUND,
  NONET_TONE_PATTERN,
  NONET_TONE_WALL,
  NONET_N_TONES
} NonetTone;

/* @colour is from 1 to 9. Returns: its @tone, as 0xrrggbb. */
guint32 nonet_palette_get_tone (int colour, NonetTone tone, gboolean is_dark);
