#include "nonet-like-sides.h"

#include "nonet-borders.h"
#include "nonet-statistics.h"

#define SIDE NONET_DETAIL_SIDE

/* In pixels to either hand of a side. */
#define REACH 11
#define N_LEVELS (3 * REACH)

/* So many sides vote, and together have this share of the say. */
#define N_POLLED 10
#define POLL_SHARE 0.75F
#define MAX_ODDS 6

typedef struct
{
  float levels[N_LEVELS];
} Section;

/* Returns: the colours across @side, folded at its middle, less those at its rim. */
static Section
cut_section (GdkPixbuf *grid, NonetSide side)
{
  const gboolean is_below = side.second > side.first + 1;
  const int stride = gdk_pixbuf_get_rowstride (grid);
  const int across = is_below ? stride : 3, along = is_below ? 3 : stride;
  const guint8 *line = nonet_patch_locate (grid, side.second);
  Section section = { 0 };

  for (int level = 0; level < N_LEVELS; level++)
    for (int i = SIDE / 4; i < SIDE * 3 / 4; i++)
      {
        const guint8 *middle = line + i * along + level % 3;
        int offset = level / 3 * across;

        section.levels[level] += middle[offset] + middle[-across - offset];
      }
  for (int level = 0; level < N_LEVELS; level++)
    section.levels[level] -= section.levels[N_LEVELS - 3 + level % 3];
  return section;
}

static float
measure_distance (const Section *a, const Section *b)
{
  float total = 0;

  for (int level = 0; level < N_LEVELS; level++)
    total += (a->levels[level] - b->levels[level]) * (a->levels[level] - b->levels[level]);
  return total;
}

void
nonet_poll_like_sides (GdkPixbuf *grid, NonetSights *sights)
{
  const NonetBorders borders = nonet_borders_new (sights, NONET_SIGHT_HEAVY_SIDE);
  Section sections[NONET_N_SIDES];

  for (int i = 0; i < NONET_N_SIDES; i++)
    sections[i] = cut_section (grid, borders.sides[i]);
  for (int i = 0; i < NONET_N_SIDES; i++)
    {
      const NonetSide side = borders.sides[i];
      float distances[NONET_N_SIDES], sorted[NONET_N_SIDES], furthest, total = 0;
      int count = 0;

      for (int k = 0; k < NONET_N_SIDES; k++)
        distances[k] = sorted[k] = measure_distance (&sections[i], &sections[k]);
      furthest = nonet_find_rank (sorted, NONET_N_SIDES, N_POLLED);
      for (int k = 0; k < NONET_N_SIDES; k++)
        if (k != i && distances[k] <= furthest)
          {
            total += CLAMP (borders.sides[k].odds, -MAX_ODDS, MAX_ODDS);
            count++;
          }
      sights->cells[side.first][NONET_SIGHT_HEAVY_SIDE + (side.second > side.first + 1)] =
          side.odds * (1 - POLL_SHARE) + POLL_SHARE * total / count;
    }
}
