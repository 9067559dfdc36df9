/* Points on a picture, a screen or a page, and sums with them. */

#pragma once

#include <math.h>

/* In pixels from the top left corner, so the middle of the first pixel is 0.5, 0.5. */
typedef struct
{
  float x;
  float y;
} NonetPoint;

static inline NonetPoint
nonet_point_minus (NonetPoint a, NonetPoint b)
{
  return (NonetPoint){ a.x - b.x, a.y - b.y };
}

/* Returns: @from, moved by @times of @step. */
static inline NonetPoint
nonet_point_move (NonetPoint from, NonetPoint step, float times)
{
  return (NonetPoint){ from.x + step.x * times, from.y + step.y * times };
}

/* Returns: the point at @share of the way from @a to @b. */
static inline NonetPoint
nonet_point_mix (NonetPoint a, NonetPoint b, float share)
{
  return nonet_point_move (a, nonet_point_minus (b, a), share);
}

/* Returns: a positive number if @b points clockwise of @a. */
static inline float
nonet_point_cross (NonetPoint a, NonetPoint b)
{
  return a.x * b.y - a.y * b.x;
}

static inline float
nonet_point_distance (NonetPoint a, NonetPoint b)
{
  NonetPoint d = nonet_point_minus (a, b);

  return sqrtf (d.x * d.x + d.y * d.y);
}
