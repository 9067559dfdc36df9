#include "nonet-seeds.h"

/* A pixel is ink if it stands out from the mean of those within this distance. */
#define RADIUS 5
#define WINDOW (2 * RADIUS + 1)
#define MIN_AREA 60

typedef struct
{
  gint16 x;
  gint16 y;
} Pixel;

/* @columns holds the sum of each column over the window's rows. */
static void
mark_row (const guint8 *row, const int *columns, int width, NonetLineShade lines, guint8 *paper)
{
  int sum = 0;

  for (int x = -RADIUS; x <= RADIUS; x++)
    sum += columns[CLAMP (x, 0, width - 1)];
  for (int x = 1; x < width - 1; x++)
    {
      int darker;

      sum += columns[MIN (x + RADIUS, width - 1)] - columns[MAX (x - RADIUS - 1, 0)];
      darker = sum - row[x] * WINDOW * WINDOW;
      /* Ink differs from the mean by one grey level and a 64th. */
      paper[x] = (lines == NONET_LINE_SHADE_DARK ? darker : -darker) <= WINDOW * WINDOW + sum / 64;
    }
}

/* Returns: (transfer full): 1 for each pixel of paper, within a frame of 0. */
static guint8 *
find_paper (const NonetPlane *plane, NonetLineShade lines)
{
  int width = plane->width, height = plane->height;
  g_autofree int *columns = g_new0 (int, width);
  guint8 *paper = g_malloc0 ((gsize) width * height);

  for (int y = -RADIUS; y <= RADIUS; y++)
    for (int x = 0; x < width; x++)
      columns[x] += plane->pixels[CLAMP (y, 0, height - 1) * width + x];
  for (int y = 1; y < height - 1; y++)
    {
      const guint8 *entering = plane->pixels + MIN (y + RADIUS, height - 1) * width;
      const guint8 *leaving = plane->pixels + MAX (y - RADIUS - 1, 0) * width;

      for (int x = 0; x < width; x++)
        columns[x] += entering[x] - leaving[x];
      mark_row (plane->pixels + y * width, columns, width, lines, paper + y * width);
    }
  return paper;
}

/* Moves the patch around @start from @paper to @patch. Returns: its number of pixels. */
static int
take_patch (guint8 *paper, int width, Pixel start, Pixel *patch)
{
  int count = 0;

  patch[count++] = start;
  paper[start.y * width + start.x] = 0;
  for (int i = 0; i < count; i++)
    {
      Pixel p = patch[i];
      const Pixel around[] = {
        { p.x - 1, p.y }, { p.x + 1, p.y }, { p.x, p.y - 1 }, { p.x, p.y + 1 }
      };

#pragma GCC unroll 4
      for (int k = 0; k < 4; k++)
        if (paper[around[k].y * width + around[k].x])
          {
            paper[around[k].y * width + around[k].x] = 0;
            patch[count++] = around[k];
          }
    }
  return count;
}

static NonetPoint
middle_of (Pixel pixel)
{
  return (NonetPoint){ pixel.x + 0.5F, pixel.y + 0.5F };
}

static NonetPoint
farthest_from (const Pixel *patch, int count, NonetPoint from)
{
  NonetPoint best = from;
  float most = 0;

  for (int i = 0; i < count; i++)
    {
      NonetPoint d = nonet_point_minus (middle_of (patch[i]), from);

      if (d.x * d.x + d.y * d.y > most)
        {
          most = d.x * d.x + d.y * d.y;
          best = middle_of (patch[i]);
        }
    }
  return best;
}

/* Two corners are the ends of a diagonal; the others lie farthest to each side of it. */
static NonetCorners
find_corners (const Pixel *patch, int count)
{
  NonetPoint first = farthest_from (patch, count, middle_of (patch[0]));
  NonetPoint third = farthest_from (patch, count, first);
  NonetCorners corners = { { first, first, third, third } };
  float least = 0, most = 0;

  for (int i = 0; i < count; i++)
    {
      NonetPoint point = middle_of (patch[i]);
      float side =
          nonet_point_cross (nonet_point_minus (third, first), nonet_point_minus (point, first));

      if (side < least)
        {
          least = side;
          corners.points[1] = point;
        }
      if (side > most)
        {
          most = side;
          corners.points[3] = point;
        }
    }
  return corners;
}

static gboolean
are_alike (float a, float b, float ratio)
{
  return a < b * ratio && b < a * ratio;
}

static gboolean
is_like_cell (const NonetCorners *corners, int area)
{
  const NonetPoint *p = corners->points;
  float size = nonet_corners_size (corners), sides[4];

  for (int i = 0; i < 4; i++)
    sides[i] = nonet_point_distance (p[i], p[(i + 1) % 4]);
  return are_alike (sides[0], sides[2], 1.3F) && are_alike (sides[1], sides[3], 1.3F) &&
         are_alike (sides[0], sides[1], 1.9F) &&
         are_alike (nonet_point_distance (p[0], p[2]), nonet_point_distance (p[1], p[3]), 1.5F) &&
         are_alike (size * size, area, 1.5F);
}

/* Moves the corners out from the paper to the lines round it, and into the picture's pixels. */
static NonetCorners
to_seed (NonetCorners corners, float scale)
{
  NonetPoint middle = nonet_corners_middle (&corners);
  float growth = 1.05F + 2.5F / nonet_corners_size (&corners);

  for (int i = 0; i < 4; i++)
    {
      NonetPoint point = nonet_point_mix (middle, corners.points[i], growth);

      corners.points[i] = (NonetPoint){ point.x / scale, point.y / scale };
    }
  return corners;
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  float first = nonet_corners_size (a), second = nonet_corners_size (b);

  return (first < second) - (first > second);
}

GArray *
nonet_seeds_find (const NonetPlane *plane, NonetLineShade lines)
{
  int n_pixels = plane->width * plane->height;
  g_autofree guint8 *paper = find_paper (plane, lines);
  Pixel *patch = g_new (Pixel, n_pixels);
  GArray *seeds = g_array_new (FALSE, FALSE, sizeof (NonetCorners));

  for (guint8 *next = paper; (next = memchr (next, 1, paper + n_pixels - next)) != NULL;)
    {
      Pixel start = { (next - paper) % plane->width, (next - paper) / plane->width };
      int area = take_patch (paper, plane->width, start, patch);
      NonetCorners corners;

      /* At the largest, a seed is one of nine boxes. */
      if (area < MIN_AREA || area > n_pixels / 9)
        continue;
      corners = find_corners (patch, area);
      if (is_like_cell (&corners, area))
        {
          corners = to_seed (corners, plane->scale);
          g_array_append_val (seeds, corners);
        }
    }
  g_free (patch);
  g_array_sort (seeds, compare_sizes);
  return seeds;
}
