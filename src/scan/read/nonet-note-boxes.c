#include "nonet-note-boxes.h"

#include <math.h>

#define SIDE NONET_DETAIL_SIDE

/* A line of the grid lies this near the edge, and is inked over this share of its length. */
#define LINE_REACH 11
#define LINE_SHARE 0.85F

/* Ink has this share of the strongest note's contrast. */
#define INK_SHARE 0.3F

/* In pixels. */
#define MIN_HEIGHT 6
#define MAX_HEIGHT 27

/* A digit is about this wide for its height, with the gap after it; none is as wide as the second.
 */
#define USUAL_WIDTH 0.74F
#define MAX_WIDTH 1.05F

static float
get_contrast (const NonetCellImage *cell, int side, int inward, int along)
{
  int across = side < 2 ? inward : SIDE - 1 - inward;

  return side % 2 == 0 ? cell->detail[across][along] : cell->detail[along][across];
}

/* Returns: how many pixels the line takes on the top, left, bottom or right @side. */
static int
measure_line (const NonetCellImage *cell, int side, float threshold)
{
  int width = 1;

  for (int inward = 0; inward < LINE_REACH; inward++)
    {
      int count = 0;

      for (int along = LINE_REACH; along < SIDE - LINE_REACH; along++)
        count += get_contrast (cell, side, inward, along) > threshold;
      if (count > LINE_SHARE * (SIDE - 2 * LINE_REACH))
        width = inward + 1;
    }
  return width;
}

static NonetBox
find_inside (const NonetCellImage *cell, float threshold)
{
  return (NonetBox){ measure_line (cell, 1, threshold), measure_line (cell, 0, threshold),
                     SIDE - measure_line (cell, 3, threshold),
                     SIDE - measure_line (cell, 2, threshold) };
}

static float
find_strongest (const NonetCellImage *cell, NonetBox box)
{
  float strongest = 0;

  for (int y = (int) box.top + 2; y < (int) box.bottom - 2; y++)
    for (int x = (int) box.left + 2; x < (int) box.right - 2; x++)
      strongest = MAX (strongest, cell->detail[y][x]);
  return strongest;
}

NonetBox
nonet_take_blot (NonetMask mask, int x, int y)
{
  guint16 queue[SIDE * SIDE] = { y * SIDE + x };
  NonetBox box = { x, y, x + 1, y + 1 };

  mask[y][x] = 0;
  for (int next = 0, length = 1; next < length; next++)
    for (int i = 0; i < 9; i++)
      {
        x = queue[next] % SIDE + i % 3 - 1;
        y = queue[next] / SIDE + i / 3 - 1;
        if (!mask[y][x])
          continue;
        mask[y][x] = 0;
        queue[length++] = y * SIDE + x;
        box = (NonetBox){ MIN (box.left, x), MIN (box.top, y), MAX (box.right, x + 1),
                          MAX (box.bottom, y + 1) };
      }
  return box;
}

/* Returns: the column near @x with the least ink in @box. */
static float
find_gap (const NonetCellImage *cell, NonetBox box, float x)
{
  float least = INFINITY, gap = x;

  for (int column = (int) x - 2; column <= (int) x + 2; column++)
    {
      float ink = 0;

      for (int y = (int) box.top; y < (int) box.bottom; y++)
        ink += cell->detail[y][CLAMP (column, 0, SIDE - 1)];
      if (ink < least)
        {
          least = ink;
          gap = column + 0.5F;
        }
    }
  return gap;
}

/* Some games put a note on a disc, which is inked all round its rim. */
static gboolean
is_disc (const NonetCellImage *cell, NonetBox blot, float threshold)
{
  const int n_points = 16;
  float width = blot.right - blot.left, height = blot.bottom - blot.top;

  for (int i = 0; i < n_points; i++)
    {
      float angle = 2 * (float) G_PI * i / n_points;
      int x = (int) (blot.left + width * (0.5F + 0.4F * cosf (angle)));
      int y = (int) (blot.top + height * (0.5F + 0.4F * sinf (angle)));

      if (cell->detail[y][x] <= threshold)
        return FALSE;
    }
  return height >= MIN_HEIGHT && width > 0.88F * height;
}

/* Adds @blot, in pieces if it is digits that touch. Returns: the new @count, or -1. */
static int
add_blot (const NonetCellImage *cell, NonetBox blot, NonetBox boxes[NONET_SIZE], int count)
{
  float width = blot.right - blot.left, height = blot.bottom - blot.top;
  int n_pieces = width > MAX_WIDTH * height ? MAX (lroundf (width / height / USUAL_WIDTH), 2) : 1;

  if (height < MIN_HEIGHT)
    return count;
  if (height > MAX_HEIGHT || count + n_pieces > NONET_SIZE)
    return -1;
  for (int i = 0; i < n_pieces; i++)
    {
      boxes[count + i] = blot;
      if (i > 0)
        boxes[count + i - 1].right = boxes[count + i].left =
            find_gap (cell, blot, blot.left + i * width / n_pieces);
    }
  return count + n_pieces;
}

/* What is left of a line, or of the round corner of a tile. */
static gboolean
is_trimming (NonetBox blot, NonetBox inside)
{
  gboolean is_at_side = blot.left <= inside.left || blot.right >= inside.right;
  gboolean is_at_end = blot.top <= inside.top || blot.bottom >= inside.bottom;

  return (is_at_side && (is_at_end || blot.right - blot.left <= 2)) ||
         (is_at_end && blot.bottom - blot.top <= 2);
}

/* It may be a 1, or something that spills over from the next cell. */
static gboolean
is_sliver (NonetBox blot, NonetBox inside)
{
  return (blot.left <= inside.left || blot.right >= inside.right) &&
         3 * (blot.right - blot.left) < blot.bottom - blot.top;
}

int
nonet_find_note_boxes (const NonetCellImage *cell, NonetBox boxes[NONET_SIZE])
{
  NonetBox inside = find_inside (cell, 0.08F);
  float threshold = INK_SHARE * find_strongest (cell, inside);
  NonetMask mask = { 0 };
  int count = 0;

  inside = find_inside (cell, threshold);
  for (int y = (int) inside.top; y < (int) inside.bottom; y++)
    for (int x = (int) inside.left; x < (int) inside.right; x++)
      mask[y][x] = cell->detail[y][x] > threshold;

  for (int i = 0; i < SIDE * SIDE && count >= 0; i++)
    if (mask[i / SIDE][i % SIDE])
      {
        NonetBox blot = nonet_take_blot (mask, i % SIDE, i / SIDE);

        if (is_disc (cell, blot, threshold))
          return -1;
        if (!is_trimming (blot, inside))
          count = is_sliver (blot, inside) ? -1 : add_blot (cell, blot, boxes, count);
      }
  return count;
}
