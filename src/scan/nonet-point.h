/* Points on a picture, and sums with them. */

#pragma once

#include <glib.h>
#include <math.h>

/* In pixels from the picture's top left corner, so the middle of the first pixel is 0.5, 0.5. */
typedef struct
{
  float x;
  float y;
} NonetPoint;

/* The corners of a grid or of a cell, clockwise from its own top left. */
typedef struct
{
  NonetPoint points[4];
} NonetCorners;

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

static inline NonetPoint
nonet_corners_middle (const NonetCorners *corners)
{
  const NonetPoint *p = corners->points;

  return nonet_point_mix (nonet_point_mix (p[0], p[2], 0.5F), nonet_point_mix (p[1], p[3], 0.5F),
                          0.5F);
}

/* Returns: the side of a square of the same area. */
static inline float
nonet_corners_size (const NonetCorners *corners)
{
  const NonetPoint *p = corners->points;
  float area = nonet_point_cross (nonet_point_minus (p[2], p[0]), nonet_point_minus (p[3], p[1]));

  return sqrtf (fabsf (area) / 2);
}

/* Whether the middle lies on a picture of this size, at least @margin of its own size inside. */
static inline gboolean
nonet_corners_are_in_view (const NonetCorners *corners, int width, int height, float margin)
{
  NonetPoint middle = nonet_corners_middle (corners);
  float room = fminf (fminf (middle.x, width - middle.x), fminf (middle.y, height - middle.y));

  return room > margin * nonet_corners_size (corners);
}
