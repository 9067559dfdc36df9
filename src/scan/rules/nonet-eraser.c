#include "nonet-eraser.h"

#include "nonet-grounds.h"
#include "nonet-pyramid.h"
#include "nonet-statistics.h"

#define SIDE NONET_DETAIL_SIDE
#define GRID_SIDE (NONET_SIZE * SIDE)

/* In pixels: how far blur and a guess may carry a mark, and the most that an outline can take. */
#define LEEWAY 2.5F
#define MAX_MARGIN 13

/* In pixels: how much further a sum may reach than it was thought to. */
#define MAX_OVERHANG 7

/* Pixels of a stroke, along the edge of a sum. */
#define FEWEST_CUT 3

/* In pixels along a row: how far a diagonal may be off its place, and the most that it can reach.
 */
#define DRIFT 4
#define MAX_REACH 10

/* Of the depth of ink, or of a line. */
#define FAINT_SHARE 0.2F

static guint8 *
get_pixel (GdkPixbuf *grid, int x, int y)
{
  return gdk_pixbuf_get_pixels (grid) + y * gdk_pixbuf_get_rowstride (grid) + 3 * x;
}

static int
measure_depth (const guint8 *pixel, const guint8 *ground)
{
  return ABS (nonet_luma (pixel) - nonet_luma (ground));
}

/* A grid has one style of outline, so its cells vote on the margin. */
static int
find_margin (const NonetSights *sights, NonetCells outlined)
{
  float margins[NONET_N_CELLS];
  int count = 0;

  NONET_FOR_CELLS (cell, outlined)
    margins[count++] = sights->cells[cell][NONET_SIGHT_MARGIN] * SIDE / 10;
  return (int) CLAMP (nonet_find_median (margins, count) + LEEWAY, 0, MAX_MARGIN);
}

typedef struct
{
  guint8 *corner;
  int strides[2]; /* across and down */
  guint8 ground[3];
  int margin;
  int sum_ends[2];
} CagedCell;

/* Moves the end of the sum on to the next clear column, or row for an @axis of 1. If there is none
 * close by, that ink is a digit's. */
static void
take_in_overhang (CagedCell *cell, int axis, float faint)
{
  int start = MAX (cell->margin, NONET_INK_MARGIN) + 1;
  /* A note may stand close below a sum, but a clear column may be the gap within one. */
  int first = MAX (cell->sum_ends[axis] - axis * (int) (3.5F * LEEWAY), start);

  for (int end = first; end <= cell->sum_ends[axis] + MAX_OVERHANG; end++)
    {
      const guint8 *line = cell->corner + end * cell->strides[axis];
      gboolean is_clear = TRUE;

      for (int i = start; i < cell->sum_ends[!axis]; i++)
        is_clear &= measure_depth (line + i * cell->strides[!axis], cell->ground) < faint;
      if (is_clear)
        {
          cell->sum_ends[axis] = end + 1;
          return;
        }
    }
}

static void
wipe (const CagedCell *cell)
{
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      if (MIN (x, y) < cell->margin || MAX (x, y) >= SIDE - cell->margin ||
          (x < cell->sum_ends[0] && y < cell->sum_ends[1]))
        memcpy (cell->corner + x * cell->strides[0] + y * cell->strides[1], cell->ground, 3);
}

/* Whether a stroke runs up to where the sum has been rubbed out. */
static gboolean
cuts_ink (const CagedCell *cell, float least)
{
  int count = 0;

  for (int axis = 0; axis < 2; axis++)
    for (int i = NONET_INK_MARGIN; i < cell->sum_ends[!axis]; i++)
      count += measure_depth (cell->corner + cell->sum_ends[axis] * cell->strides[axis] +
                                  i * cell->strides[!axis],
                              cell->ground) > least;
  return count >= FEWEST_CUT;
}

static int
place_end (float share)
{
  return (int) CLAMP (share * SIDE + LEEWAY + 0.5F, 0, SIDE - 2 - MAX_OVERHANG);
}

void
nonet_erase_cages (GdkPixbuf *grid,
                   const NonetSights *sights,
                   const NonetCageReading *cages,
                   NonetScar scars[NONET_N_CELLS])
{
  NonetCells outlined = nonet_sights_find (sights, NONET_SIGHT_CAGED, 0);
  int usual_margin = find_margin (sights, outlined);

  for (int i = 0; i < NONET_N_CELLS; i++)
    {
      const NonetSumReading *sum = &cages->sums[i];
      CagedCell cell = {
        .corner = get_pixel (grid, nonet_cell_column (i) * SIDE, nonet_cell_row (i) * SIDE),
        .strides = { 3, gdk_pixbuf_get_rowstride (grid) },
        .margin = nonet_cells_have (outlined, i) ? usual_margin : 0,
      };

      nonet_find_ground (grid, i, MAX (cell.margin, NONET_INK_MARGIN), cell.ground);
      if (cages->chosen_sums[i] != 0 || sum->letter != 0)
        {
          cell.sum_ends[0] = place_end (sum->end.x);
          cell.sum_ends[1] = place_end (sum->end.y);
          for (int axis = 0; axis < 2; axis++)
            take_in_overhang (&cell, axis, FAINT_SHARE / fabsf (sights->gain));
        }
      wipe (&cell);
      memcpy (scars[i].corner, cell.sum_ends, sizeof cell.sum_ends);
      scars[i].is_bitten = cuts_ink (&cell, 2 * FAINT_SHARE / fabsf (sights->gain));
    }
}

/* Returns: the pixel at @offset from the diagonal in row @y, or the nearest on the grid. */
static guint8 *
get_beside (GdkPixbuf *grid, NonetSight way, int y, int offset)
{
  int x = (way == NONET_SIGHT_FALLING ? y : GRID_SIDE - 1 - y) + offset;

  return get_pixel (grid, CLAMP (x, 0, GRID_SIDE - 1), y);
}

/* Returns: how far the pixels from @first to @last beside the diagonal depart from the ground, at
 * most, in the rows that seldom cross a digit, a sum or an outline. */
static float
measure_line (GdkPixbuf *grid, NonetSight way, guint8 grounds[NONET_SIZE][3], int first, int last)
{
  float depths[GRID_SIDE];
  int count = 0;

  for (int y = 0; y < GRID_SIDE; y++)
    if (ABS (y % SIDE - SIDE * 25 / 32) <= SIDE / 16)
      {
        depths[count] = 0;
        for (int offset = first; offset <= last; offset++)
          depths[count] = fmaxf (
              depths[count], measure_depth (get_beside (grid, way, y, offset), grounds[y / SIDE]));
        count++;
      }
  return nonet_find_rank (depths, count, count * 2 / 3);
}

/* Returns: the pixel at @offset in row @y, or the @ground if a stroke that is too deep is there. */
static const guint8 *
get_flank (GdkPixbuf *grid, NonetSight way, int y, int offset, const guint8 *ground, float deepest)
{
  y = CLAMP (y, 1, GRID_SIDE - 2);
  for (int i = 0; i < 9; i++)
    if (measure_depth (get_beside (grid, way, y + i / 3 - 1, offset + i % 3 - 1), ground) > deepest)
      return ground;
  return get_beside (grid, way, y, offset);
}

/* What is deeper than the line stays. So does a stroke like it that goes on to one side. */
void
nonet_erase_diagonal (GdkPixbuf *grid, NonetSight way, NonetScar scars[NONET_N_CELLS])
{
  guint8 grounds[NONET_SIZE][3];
  g_autoptr (GdkPixbuf) before = gdk_pixbuf_copy (grid);
  int across = way == NONET_SIGHT_FALLING ? -1 : 1;
  int reaches[2] = { DRIFT, DRIFT }; /* to the first clear pixel on the left, and on the right */
  float line, deepest, faint;

  for (int row = 0; row < NONET_SIZE; row++)
    {
      int cell = nonet_cell_at (row, across < 0 ? row : NONET_SIZE - 1 - row);

      nonet_find_ground (grid, cell, NONET_INK_MARGIN, grounds[row]);
      scars[cell].lines |= 1U << (way - NONET_SIGHT_FALLING);
    }
  line = measure_line (grid, way, grounds, -DRIFT, DRIFT);
  deepest = 1.25F * line + 8;
  faint = FAINT_SHARE * line +
          measure_line (grid, way, grounds, across * MAX_REACH, across * MAX_REACH);
  for (int i = 0, sign = -1; i < 2; i++, sign = 1)
    while (reaches[i] < MAX_REACH &&
           measure_line (grid, way, grounds, sign * reaches[i], sign * reaches[i]) > faint)
      reaches[i]++;
  for (int offset = -reaches[0] - 1; offset <= reaches[1] + 1; offset++)
    {
      /* Straight across the line, the offset changes by two with each row. */
      int left = (reaches[0] + offset + 3) / 2, right = (reaches[1] - offset + 3) / 2;
      /* On its flanks the line is pale, and the thin strokes of a note are deeper than that. */
      float flank = 1.5F * measure_line (before, way, grounds, offset - 1, offset + 1) + faint + 8;

      for (int y = 0; y < GRID_SIDE; y++)
        {
          const guint8 *ground = grounds[y / SIDE];
          const guint8 *a =
              get_flank (before, way, y - across * left, offset - 2 * left, ground, deepest);
          const guint8 *b =
              get_flank (before, way, y + across * right, offset + 2 * right, ground, deepest);
          const guint8 *filler = measure_depth (a, ground) > measure_depth (b, ground) ? a : b;
          guint8 *pixel = get_beside (grid, way, y, offset);
          int depth = measure_depth (pixel, ground);

          if (depth <= MIN (deepest, flank) && measure_depth (filler, ground) < depth)
            memcpy (pixel, filler, 3);
        }
    }
}
