/* A highlight or a shadow changes a cell's ground too, but its lines still show. */

#include "nonet-covered-cells.h"

#include "nonet-grounds.h"
#include "nonet-pyramid.h"
#include "nonet-statistics.h"

#define SIDE NONET_DETAIL_SIDE

/* In pixels: how far a line and its flanks may be from its place. */
#define REACH 7

/* Of the depth of the grid's thinner lines, which is at least so many greys. */
#define GONE_SHARE 0.2F
#define LEAST_DEPTH 12

/* In levels of red, green or blue. */
#define OTHER_GROUND 25

/* Returns: how much the grey changes across the right side of @cell, or its lower one. */
static float
measure_line (GdkPixbuf *grid, int cell, gboolean is_below)
{
  const int stride = gdk_pixbuf_get_rowstride (grid);
  const int across = is_below ? stride : 3, along = is_below ? 3 : stride;
  const guint8 *line = nonet_patch_locate (grid, cell) + SIDE * across;
  float least = INFINITY, most = 0;

  for (int at = -REACH; at <= REACH; at++)
    {
      float grey = 0;

      for (int i = SIDE / 4; i < SIDE * 3 / 4; i += 2)
        grey += nonet_luma (line + at * across + i * along) / (SIDE / 4.0F);
      least = MIN (least, grey);
      most = MAX (most, grey);
    }
  return most - least;
}

/* Returns: the cells beside a line that is missing from a grid that has most of them. */
static NonetCells
find_unruled (GdkPixbuf *grid)
{
  float depths[2 * NONET_N_CELLS], sorted[2 * NONET_N_CELLS], usual;
  NonetCells beside[2 * NONET_N_CELLS], unruled = { 0 };
  int count = 0;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    for (int is_below = 0; is_below < 2; is_below++)
      if ((is_below ? nonet_cell_row (cell) : nonet_cell_column (cell)) < NONET_SIZE - 1)
        {
          depths[count] = sorted[count] = measure_line (grid, cell, is_below);
          beside[count++] =
              nonet_cells_of (cell) | nonet_cells_of (cell + (is_below ? NONET_SIZE : 1));
        }
  usual = nonet_find_rank (sorted, count, count / 5);
  for (int i = 0; i < count && usual >= LEAST_DEPTH; i++)
    if (depths[i] < GONE_SHARE * usual)
      unruled |= beside[i];
  return unruled;
}

NonetCells
nonet_find_covered_cells (GdkPixbuf *straightened)
{
  NonetCells unruled = find_unruled (straightened), covered = { 0 };
  guint8 grounds[NONET_N_CELLS][3];

  if (!nonet_cells_any (unruled))
    return covered;
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    nonet_find_ground (straightened, cell, NONET_INK_MARGIN, grounds[cell]);
  for (int c = 0; c < 3; c++)
    {
      float levels[NONET_N_CELLS], usual;

      for (int cell = 0; cell < NONET_N_CELLS; cell++)
        levels[cell] = grounds[cell][c];
      usual = nonet_find_median (levels, NONET_N_CELLS);
      NONET_FOR_CELLS (cell, unruled)
        if (ABS (grounds[cell][c] - usual) > OTHER_GROUND)
          covered |= nonet_cells_of (cell);
    }
  return covered;
}
