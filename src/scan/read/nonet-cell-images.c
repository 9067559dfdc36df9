/* normalise() in tools/training/camera.py does the same to the training cells. */

#include "nonet-cell-images.h"

#include "nonet-pyramid.h"
#include "nonet-statistics.h"

#include <math.h>

#define SIDE NONET_CELL_SIDE

/* The usual contrast is that of the tenth strongest cell, as a puzzle has at least 17 clues. */
#define USUAL_RANK 10
#define MIN_USUAL_CONTRAST 0.1F
#define BARE_SHARE 0.05F
#define TEXTURE_SHARE 0.2F

/* A highlighted cell has this much less contrast at most, and a ground this many greys off. */
#define HIGHLIGHT_SHARE 0.25F
#define HIGHLIGHT_GREYS 12

/* So many cells of a screenshot may have a gradient. */
#define MAX_SLOPING 3

/* A camera that smooths its pictures leaves up to so many cells without grain. */
#define MOST_FLAT_ON_PAPER 68

/* Keeps noise in a black region from counting as contrast. */
#define DARK_OFFSET 8

/* Returns: how much further the patch reaches into the light than into the dark. */
static int
lightward_reach (const NonetPatch *patch)
{
  return (patch->lightest - patch->paper) - (patch->paper - patch->darkest);
}

static gboolean
is_light_on_dark (const NonetPatch patches[NONET_N_CELLS])
{
  int reach = 0;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    reach += lightward_reach (&patches[cell]);
  return reach > 0;
}

/* Inverts any cell that goes against the rest, as a selected one may. */
static void
make_ink_dark (NonetPatch patches[NONET_N_CELLS], NonetCellImages *cells)
{
  for (NonetPatch *patch = patches; patch < patches + NONET_N_CELLS; patch++)
    {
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
  cell->contrast = (float) depth / (patch->paper + DARK_OFFSET);
  for (int c = 0; c < 3 && counts[0] > 0 && counts[1] > 0; c++)
    cell->ink[c] = 1 - sums[1][c] / counts[1] / (sums[0][c] / counts[0]);
}

/* Ink is reversed if it is on the other side of its ground than most. */
static void
redraw_screen (GdkPixbuf *straightened, NonetPatch patches[NONET_N_CELLS], NonetCellImages *cells)
{
  int reaches[NONET_N_CELLS], total = 0;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      NonetScreenColours *colours = &cells->items[cell].colours;

      *colours = nonet_screen_patch_redraw (straightened, cell, &patches[cell]);
      reaches[cell] = nonet_luma (colours->ink) - nonet_luma (colours->ground);
      total += reaches[cell];
    }
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    cells->items[cell].is_reversed = (reaches[cell] > 0) != (total > 0);
}

static void
fill_detail (const NonetPatch *patch, NonetCellImage *cell)
{
  float scale = 1.0F / (patch->paper + DARK_OFFSET);

  for (int y = 0; y < NONET_DETAIL_SIDE; y++)
    for (int x = 0; x < NONET_DETAIL_SIDE; x++)
      cell->detail[y][x] = (patch->paper - patch->detail[y][x]) * scale;
}

/* Faint marks stay faint, so that noise and print from overleaf are not taken for ink. */
NonetGlyph
nonet_cell_image_develop (const NonetCellImage *cell, float usual_contrast)
{
  float scale = 0.25F / MAX (cell->contrast, usual_contrast / 2);
  NonetGlyph glyph;

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      {
        const float *above = &cell->detail[2 * y][2 * x], *below = &cell->detail[2 * y + 1][2 * x];
        float ink = (above[0] + above[1] + below[0] + below[1]) * scale;

        glyph.pixels[y][x] = CLAMP (ink, -1, 1.5F);
      }
  return glyph;
}

/* A stroke's area is its width times half of its outline. Only a disc in the middle is measured,
 * as a game may draw a digit on one. Ink that is all under @faintest is a texture. */
static float
measure_stroke_width (const NonetCellImage *cell, float faintest)
{
  const int radius = SIDE - 2 * NONET_INK_MARGIN;
  float area = 0, outline = 0;

  for (int y = -radius; y < radius; y++)
    for (int x = -radius; x < radius; x++)
      if (x * (x + 1) + y * (y + 1) <= radius * radius)
        {
          const float *here = &cell->detail[y + SIDE][x + SIDE];
          float right = here[1] - *here, down = cell->detail[y + SIDE + 1][x + SIDE] - *here;

          if (*here + MAX (MAX (right, down), 0) < faintest)
            continue;
          area += MAX (*here, 0);
          outline += sqrtf (right * right + down * down);
        }
  return outline > 0 ? 2 * area / outline : 0;
}

/* Pencil marks may stand further out than the contrast is measured. */
static gboolean
is_bare (const NonetCellImage *cell, float usual_contrast)
{
  const int margin = NONET_INK_MARGIN;

  for (int y = margin; y < NONET_DETAIL_SIDE - margin; y++)
    for (int x = margin; x < NONET_DETAIL_SIDE - margin; x++)
      if (cell->detail[y][x] > 2 * BARE_SHARE * usual_contrast)
        return FALSE;
  return cell->contrast < BARE_SHARE * usual_contrast;
}

static float
find_usual_ground (const NonetCellImages *cells)
{
  float greys[NONET_N_CELLS];

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    greys[cell] = nonet_luma (cells->items[cell].colours.ground);
  return nonet_find_median (greys, NONET_N_CELLS);
}

/* Light never falls quite evenly on paper, but a screen fills many cells with just a few colours,
 * or each of them with one. */
static gboolean
looks_like_screenshot (const NonetPatch patches[NONET_N_CELLS])
{
  int counts[256] = { 0 }, most = 0, n_flat = 0, n_shared = 0, n_sloping = 0;

  for (const NonetPatch *patch = patches; patch < patches + NONET_N_CELLS; patch++)
    {
      counts[patch->paper] += nonet_patch_is_flat (patch);
      n_sloping += nonet_patch_slopes (patch);
    }
  for (int grey = 0; grey < 256; grey++)
    {
      most = MAX (most, counts[grey]);
      n_flat += counts[grey];
      n_shared += counts[grey] >= NONET_SIZE ? counts[grey] : 0;
    }
  return (most > NONET_N_CELLS / 4 || n_shared > NONET_N_CELLS / 2 ||
          n_flat > MOST_FLAT_ON_PAPER) &&
         n_sloping <= MAX_SLOPING;
}

NonetCellImages *
nonet_cell_images_cut (GdkPixbuf *straightened)
{
  g_autofree NonetPatch *patches = g_new (NonetPatch, NONET_N_CELLS);
  NonetCellImages *cells = g_new0 (NonetCellImages, 1);
  float contrasts[NONET_N_CELLS], usual, usual_ground;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    nonet_patch_cut (straightened, cell, &patches[cell]);
  /* No puzzle is printed light on dark, so that is a screen however uneven its skin. */
  cells->is_screenshot = looks_like_screenshot (patches) || is_light_on_dark (patches);
  if (cells->is_screenshot)
    redraw_screen (straightened, patches, cells);
  else
    make_ink_dark (patches, cells);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      measure_ink (&patches[cell], &cells->items[cell]);
      fill_detail (&patches[cell], &cells->items[cell]);
      contrasts[cell] = cells->items[cell].contrast;
    }

  usual = nonet_find_rank (contrasts, NONET_N_CELLS, NONET_N_CELLS - USUAL_RANK);
  usual = MAX (usual, MIN_USUAL_CONTRAST);
  usual_ground = find_usual_ground (cells);
  for (NonetCellImage *cell = cells->items; cell < cells->items + NONET_N_CELLS; cell++)
    {
      gboolean is_lit =
          fabsf (nonet_luma (cell->colours.ground) - usual_ground) > HIGHLIGHT_GREYS &&
          cell->contrast > usual * HIGHLIGHT_SHARE / 2;
      float faintest = cells->is_screenshot ? TEXTURE_SHARE * cell->contrast : -INFINITY;

      cell->glyph = nonet_cell_image_develop (cell, is_lit ? usual * HIGHLIGHT_SHARE : usual);
      cell->is_bare = is_bare (cell, usual);
      cell->stroke_width = cell->is_bare ? 0 : measure_stroke_width (cell, faintest);
    }
  return cells;
}

void
nonet_glyph_turn (NonetGlyph *glyph)
{
  NonetGlyph before = *glyph;

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      glyph->pixels[y][x] = before.pixels[SIDE - 1 - x][y];
}
