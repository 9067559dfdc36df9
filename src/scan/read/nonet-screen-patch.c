#include "nonet-screen-patch.h"

#include "nonet-pyramid.h"

#include <math.h>

#define SIDE NONET_DETAIL_SIDE

/* A circle that is mostly ground, and lies within any disc that holds a digit. */
#define GROUND_RADIUS 23

/* How many greys a ground may vary by. */
#define TEXTURE 6

/* The ink's colour is the mean of about this many pixels. */
#define N_INK_PIXELS 12

static gboolean
is_central (int x, int y)
{
  int across = 2 * x + 1 - SIDE, down = 2 * y + 1 - SIDE;

  return across * across + down * down <= 4 * GROUND_RADIUS * GROUND_RADIUS;
}

/* Averages the central pixels whose greys in @patch lie from @low to @high. There must be some. */
static void
average_colour (const NonetPatch *patch,
                const guint8 *corner,
                int stride,
                int low,
                int high,
                guint8 colour[3])
{
  int sums[3] = { 0 }, count = 0;

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      if (patch->detail[y][x] >= low && patch->detail[y][x] <= high && is_central (x, y))
        {
          count++;
          for (int c = 0; c < 3; c++)
            sums[c] += corner[y * stride + x * 3 + c];
        }
  for (int c = 0; c < 3; c++)
    colour[c] = sums[c] / MAX (count, 1);
}

/* Returns: the grey within @reach of @middle that has the most @counts within @spread of it. */
static int
find_peak (const int counts[256], int middle, int reach, int spread)
{
  int peak = middle, most = 0;

  for (int grey = MAX (middle - reach, 0); grey <= MIN (middle + reach, 255); grey++)
    {
      int count = counts[grey];

      for (int near = MAX (grey - spread, 0); near <= MIN (grey + spread, 255); near++)
        count += counts[near];
      if (count > most && counts[grey] > 0)
        {
          most = count;
          peak = grey;
        }
    }
  return peak;
}

/* A bold digit may fill most of the middle, so its flanks count for more. It may also have more
 * pixels of one grey than a textured ground has. Compression spreads a grey over its neighbours. */
static int
find_ground_grey (const NonetPatch *patch)
{
  int counts[256] = { 0 };

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      if (is_central (x, y))
        counts[patch->detail[y][x]] += (2 * x + 1 - SIDE) * (2 * x + 1 - SIDE);
  return find_peak (counts, find_peak (counts, 0, 255, TEXTURE), TEXTURE, 1);
}

static int
find_ink_grey (const NonetPatch *patch)
{
  int counts[256] = { 0 }, grey = 0;

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      counts[patch->detail[y][x]] += is_central (x, y);
  for (int seen = counts[0]; seen < N_INK_PIXELS; seen += counts[grey])
    grey++;
  return grey;
}

/* Hue counts for less than lightness, since JPEG smears it. */
static int
measure_distance (const guint8 *a, const guint8 *b)
{
  int light = nonet_luma (a) - nonet_luma (b);
  int red = a[0] - b[0] - light, blue = a[2] - b[2] - light;

  return MIN ((int) sqrtf (light * light + (red * red + blue * blue) / 6.0F), 255);
}

NonetScreenColours
nonet_screen_patch_redraw (GdkPixbuf *straightened, int cell, NonetPatch *patch)
{
  const guint8 *corner = nonet_patch_locate (straightened, cell);
  int stride = gdk_pixbuf_get_rowstride (straightened), ground = find_ground_grey (patch);
  NonetScreenColours colours;

  average_colour (patch, corner, stride, ground - 1, ground + 1, colours.ground);
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      patch->detail[y][x] = 255 - measure_distance (corner + y * stride + x * 3, colours.ground);
  average_colour (patch, corner, stride, 0, find_ink_grey (patch), colours.ink);
  nonet_patch_follow_detail (patch);
  return colours;
}
