/* A picture in grey, at its own size and halved again and again. */

#pragma once

#include "nonet-corners.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define NONET_MAX_LEVELS 4

typedef struct
{
  int width;
  int height;
  float scale; /* pixels of this plane to one of the picture */
  guint8 *pixels;
} NonetPlane;

typedef struct
{
  int n_levels;
  NonetPlane levels[NONET_MAX_LEVELS]; /* the largest first */
} NonetPyramid;

/* @picture has no alpha channel. */
NonetPyramid *nonet_pyramid_new (GdkPixbuf *picture);
void nonet_pyramid_free (NonetPyramid *self);

/* Returns: (transfer none): the largest plane on which @length pixels of the picture are no more
 * than @limit, or else the smallest. */
const NonetPlane *nonet_pyramid_pick (const NonetPyramid *self, float length, float limit);

static inline int
nonet_luma (const guint8 *rgb)
{
  return (77 * rgb[0] + 150 * rgb[1] + 29 * rgb[2]) >> 8;
}

/* Returns: the grey at @point of the picture. Past the edges, the last pixels repeat. */
static inline float
nonet_plane_sample (const NonetPlane *plane, NonetPoint point)
{
  float x = CLAMP (point.x * plane->scale - 0.5F, 0, plane->width - 1.0F);
  float y = CLAMP (point.y * plane->scale - 0.5F, 0, plane->height - 1.0F);
  int left = (int) x, top = (int) y;
  const guint8 *above = plane->pixels + top * plane->width + left;
  const guint8 *below = above + plane->width;
  float upper = above[0] + (above[1] - above[0]) * (x - left);
  float lower = below[0] + (below[1] - below[0]) * (x - left);

  return upper + (lower - upper) * (y - top);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetPyramid, nonet_pyramid_free)
