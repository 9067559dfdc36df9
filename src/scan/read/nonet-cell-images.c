/* normalise() in tools/digit-model/cells.py does the same to the training cells. */

#include "nonet-cell-images.h"

#include "nonet-statistics.h"

#include <math.h>

#define SIDE NONET_CELL_SIDE

/* The usual contrast is that of the tenth strongest cell, as a puzzle has at least 17 clues. */
#define USUAL_RANK 10
#define MIN_USUAL_CONTRAST 0.1F
#define BARE_SHARE 0.1F

/* Keeps noise in a black region from counting as contrast. */
#define DARK_OFFSET 8

/* Returns: how much further the patch reaches into the light than into the dark. */
static int
lightward_reach (const NonetPatch *patch)
{
  return (patch->lightest - patch->paper) - (patch->paper - patch->darkest);
}

/* Inverts a dark theme, and then any cell that goes against the rest, as a selected one may. */
static void
make_ink_dark (NonetPatch patches[NONET_N_CELLS], NonetCellImages *cells)
{
  int reach = 0;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    reach += lightward_reach (&patches[cell]);
  for (NonetPatch *patch = patches; patch < patches + NONET_N_CELLS; patch++)
    {
      if (reach > 0)
        nonet_patch_invert (patch);
      else
        nonet_patch_lift_shadow (patch);
      if (lightward_reach (patch) > 30 + patch->paper - patch->darkest)
        {
          nonet_patch_invert (patch);
          cells->items[patch - patches].is_reversed = TRUE;
        }
    }
}

static void
measure_ink (const NonetPatch *patch, NonetCellImage *cell)
{
  float sums[2][3] = { 0 }, counts[2] = { 0 }; /* of paper, then of ink */
  int depth = patch->paper - patch->darkest;

  for (int y = NONET_INK_MARGIN; y < SIDE - NONET_INK_MARGIN; y++)
    for (int x = NONET_INK_MARGIN; x < SIDE - NONET_INK_MARGIN; x++)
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
normalise (const NonetPatch *patch, float usual_contrast, NonetCellImage *cell)
{
  float scale = 1 / (MAX (cell->contrast, usual_contrast / 2) * (patch->paper + DARK_OFFSET));

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      cell->pixels[y][x] = CLAMP ((patch->paper - patch->greys[y][x]) * scale, -1, 1.5F);
  cell->is_bare = cell->contrast < usual_contrast * BARE_SHARE;
}

/* A stroke's area is its width times half of its outline. Only a disc in the middle is measured,
 * as a game may draw a digit on one. */
static float
measure_stroke_width (const NonetCellImage *cell)
{
  const int radius = SIDE / 2 - NONET_INK_MARGIN;
  float area = 0, outline = 0;

  for (int y = -radius; y < radius; y++)
    for (int x = -radius; x < radius; x++)
      if (x * (x + 1) + y * (y + 1) <= radius * radius)
        {
          const float *row = cell->pixels[y + SIDE / 2], *below = cell->pixels[y + SIDE / 2 + 1];
          float ink = row[x + SIDE / 2];

          area += MAX (ink, 0);
          outline += hypotf (row[x + SIDE / 2 + 1] - ink, below[x + SIDE / 2] - ink);
        }
  return outline > 0 ? 2 * area / outline : 0;
}

/* Light never falls quite evenly on paper, but a screen fills many cells with just one colour. */
static gboolean
looks_like_screenshot (const NonetPatch patches[NONET_N_CELLS])
{
  int counts[256] = { 0 };

  for (const NonetPatch *patch = patches; patch < patches + NONET_N_CELLS; patch++)
    if (nonet_patch_is_flat (patch) && ++counts[patch->paper] > NONET_N_CELLS / 4)
      return TRUE;
  return FALSE;
}

NonetCellImages *
nonet_cell_images_cut (GdkPixbuf *straightened)
{
  g_autofree NonetPatch *patches = g_new (NonetPatch, NONET_N_CELLS);
  NonetCellImages *cells = g_new0 (NonetCellImages, 1);
  float contrasts[NONET_N_CELLS], usual;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    nonet_patch_cut (straightened, cell, &patches[cell]);
  cells->is_screenshot = looks_like_screenshot (patches);
  make_ink_dark (patches, cells);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      measure_ink (&patches[cell], &cells->items[cell]);
      contrasts[cell] = cells->items[cell].contrast;
    }

  usual = nonet_find_rank (contrasts, NONET_N_CELLS, NONET_N_CELLS - USUAL_RANK);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      normalise (&patches[cell], MAX (usual, MIN_USUAL_CONTRAST), &cells->items[cell]);
      cells->items[cell].stroke_width = measure_stroke_width (&cells->items[cell]);
    }
  return cells;
}

void
nonet_cell_image_turn (NonetCellImage *cell)
{
  NonetCellImage before = *cell;

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      cell->pixels[y][x] = before.pixels[SIDE - 1 - x][y];
}
