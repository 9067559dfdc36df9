/* normalise() in tools/digit-model/cells.py does the same to the training cells. */

#include "nonet-cells.h"

#include "nonet-pyramid.h"
#include "nonet-statistics.h"

#define SIDE NONET_CELL_SIDE

/* The paper is judged clear of the lines, and the ink where a digit would be. */
#define PAPER_MARGIN 4
#define INK_MARGIN 6
#define INK_RANK 8

/* The usual contrast is that of the tenth strongest cell, as a puzzle has at least 17 clues. */
#define USUAL_RANK 10
#define MIN_USUAL_CONTRAST 0.1F
#define BARE_SHARE 0.1F

/* Keeps noise in a black region from counting as contrast. */
#define DARK_OFFSET 8

typedef struct
{
  guint8 colours[SIDE][SIDE][3];
  guint8 greys[SIDE][SIDE];
  int paper;
  int darkest;
  int lightest;
} Patch;

/* Returns: the grey with @rank pixels at or below it, among those inside @margin. */
static int
find_rank (const Patch *patch, int margin, int rank)
{
  int counts[256] = { 0 }, grey = 0;

  for (int y = margin; y < SIDE - margin; y++)
    for (int x = margin; x < SIDE - margin; x++)
      counts[patch->greys[y][x]]++;
  for (int seen = counts[0]; seen < rank; seen += counts[grey])
    grey++;
  return grey;
}

static int
count_inside (int margin)
{
  return (SIDE - 2 * margin) * (SIDE - 2 * margin);
}

static void
cut_patch (GdkPixbuf *straightened, int cell, Patch *patch)
{
  int stride = gdk_pixbuf_get_rowstride (straightened);
  const guint8 *corner = gdk_pixbuf_read_pixels (straightened) +
                         (nonet_cell_row (cell) * stride + nonet_cell_column (cell) * 3) * 2 * SIDE;

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      {
        const guint8 *p = corner + 2 * (y * stride + x * 3);

        for (int c = 0; c < 3; c++)
          patch->colours[y][x][c] = (p[c] + p[c + 3] + p[c + stride] + p[c + stride + 3] + 2) / 4;
        patch->greys[y][x] = nonet_luma (patch->colours[y][x]);
      }
  patch->paper = find_rank (patch, PAPER_MARGIN, count_inside (PAPER_MARGIN) / 2);
  patch->darkest = find_rank (patch, INK_MARGIN, INK_RANK);
  patch->lightest = find_rank (patch, INK_MARGIN, count_inside (INK_MARGIN) + 1 - INK_RANK);
}

static void
invert_patch (Patch *patch)
{
  int darkest = 255 - patch->lightest;

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      {
        patch->greys[y][x] ^= 255;
        for (int c = 0; c < 3; c++)
          patch->colours[y][x][c] ^= 255;
      }
  patch->paper = 255 - patch->paper;
  patch->lightest = 255 - patch->darkest;
  patch->darkest = darkest;
}

/* Returns: how much further the patch reaches into the light than into the dark. */
static int
lightward_reach (const Patch *patch)
{
  return (patch->lightest - patch->paper) - (patch->paper - patch->darkest);
}

/* Inverts a dark theme, and then any cell that goes against the rest, as a selected one may. */
static void
make_ink_dark (Patch patches[NONET_N_CELLS])
{
  int reach = 0;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    reach += lightward_reach (&patches[cell]);
  for (Patch *patch = patches; patch < patches + NONET_N_CELLS; patch++)
    {
      if (reach > 0)
        invert_patch (patch);
      if (lightward_reach (patch) > 30 + patch->paper - patch->darkest)
        invert_patch (patch);
    }
}

static void
measure_ink (const Patch *patch, NonetCell *cell)
{
  float sums[2][3] = { 0 }, counts[2] = { 0 }; /* of paper, then of ink */
  int depth = patch->paper - patch->darkest;

  for (int y = INK_MARGIN; y < SIDE - INK_MARGIN; y++)
    for (int x = INK_MARGIN; x < SIDE - INK_MARGIN; x++)
      {
        int darker = patch->paper - patch->greys[y][x];
        gboolean is_ink = darker > depth * 2 / 3;

        if (!is_ink && darker > depth / 6)
          continue;
        counts[is_ink]++;
        for (int c = 0; c < 3; c++)
          sums[is_ink][c] += patch->colours[y][x][c] + DARK_OFFSET;
      }
  for (int c = 0; c < 3 && counts[0] > 0; c++)
    cell->paper[c] = sums[0][c] / counts[0] - DARK_OFFSET;
  cell->contrast = (float) depth / (patch->paper + DARK_OFFSET);
  for (int c = 0; c < 3 && counts[0] > 0 && counts[1] > 0; c++)
    cell->ink[c] = 1 - sums[1][c] / counts[1] / (sums[0][c] / counts[0]);
}

/* Faint marks stay faint, so that noise and print from overleaf are not taken for ink. */
static void
normalise (const Patch *patch, float usual_contrast, NonetCell *cell)
{
  float scale = 1 / (MAX (cell->contrast, usual_contrast / 2) * (patch->paper + DARK_OFFSET));

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      cell->pixels[y][x] = CLAMP ((patch->paper - patch->greys[y][x]) * scale, -1, 1.5F);
  cell->is_bare = cell->contrast < usual_contrast * BARE_SHARE;
}

static gboolean
is_even (const Patch *patch)
{
  int count = count_inside (PAPER_MARGIN);

  return find_rank (patch, PAPER_MARGIN, count * 97 / 100) - patch->paper <= 1;
}

NonetCells *
nonet_cells_cut (GdkPixbuf *straightened)
{
  g_autofree Patch *patches = g_new (Patch, NONET_N_CELLS);
  NonetCells *cells = g_new0 (NonetCells, 1);
  float contrasts[NONET_N_CELLS], usual;
  int n_even = 0;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    cut_patch (straightened, cell, &patches[cell]);
  make_ink_dark (patches);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      measure_ink (&patches[cell], &cells->items[cell]);
      contrasts[cell] = cells->items[cell].contrast;
      n_even += is_even (&patches[cell]);
    }
  cells->is_screenshot = n_even > NONET_N_CELLS * 3 / 4;

  usual = nonet_find_rank (contrasts, NONET_N_CELLS, NONET_N_CELLS - USUAL_RANK);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    normalise (&patches[cell], MAX (usual, MIN_USUAL_CONTRAST), &cells->items[cell]);
  return cells;
}

void
nonet_cell_turn (NonetCell *cell)
{
  NonetCell before = *cell;

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      cell->pixels[y][x] = before.pixels[SIDE - 1 - x][y];
}
