#include "nonet-corner-marks.h"

#include "nonet-grounds.h"
#include "nonet-network.h"
#include "nonet-note-boxes.h"
#include "nonet-palette.h"

#include <math.h>

#define SIDE NONET_DETAIL_SIDE

/* In levels of blue above red: of paper at most, and of a mark at least. */
#define NEUTRAL 2
#define BLUISH 30

/* In the share of green or of blue that an ink takes, for each of red. */
#define SAME_HUE 0.04F

/* In pixels. */
#define LEAST_HEIGHT 7
#define MOST_HEIGHT 14
#define FRINGE 3
#define FIRST_LEFT 22 /* the middle of a cell's first mark is within these */
#define FIRST_TOP 29
#define LEAST_PITCH 12 /* of up to six marks; the digits of a sum are closer */

#define SURE 0.9F

static const float ink[] = { NONET_CORNER_INK };

typedef struct
{
  const guint8 *corner;
  int stride;
  guint8 ground[3];
  NonetBox boxes[NONET_SIZE];
  int n_boxes;
} Cell;

static const guint8 *
get_pixel (const Cell *cell, int x, int y)
{
  return cell->corner + y * cell->stride + 3 * x;
}

static int
measure_blue (const Cell *cell, int x, int y)
{
  const guint8 *pixel = get_pixel (cell, x, y);

  return pixel[2] - pixel[0];
}

/* Returns: how much of the pixel a mark covers. */
static float
measure_cover (const Cell *cell, int x, int y)
{
  return measure_blue (cell, x, y) / (255 * (ink[2] - ink[0]));
}

/* Blur pales a small digit, but leaves the ratios of the light that it takes. */
static gboolean
has_corner_ink (const Cell *cell, NonetBox box)
{
  float taken[3] = { 0 }, own[3];

  for (int c = 0; c < 3; c++)
    own[c] = cell->ground[c] - 255 * ink[c];
  for (int y = (int) box.top; y < (int) box.bottom; y++)
    for (int x = (int) box.left; x < (int) box.right; x++)
      if (measure_blue (cell, x, y) > 2 * BLUISH)
        for (int c = 0; c < 3; c++)
          taken[c] += cell->ground[c] - get_pixel (cell, x, y)[c];
  return taken[0] > 0 && own[0] > 0 && fabsf (taken[1] / taken[0] - own[1] / own[0]) < SAME_HUE &&
         fabsf (taken[2] / taken[0] - own[2] / own[0]) < 2 * SAME_HUE;
}

/* On a screen, black type may have a blue fringe on one side, and then has a red one too. */
static gboolean
is_fringe (const Cell *cell, NonetBox box)
{
  for (int y = (int) box.top; y < (int) box.bottom; y++)
    for (int x = MAX ((int) box.left - FRINGE, 0); x < MIN ((int) box.right + FRINGE, SIDE); x++)
      if (measure_blue (cell, x, y) < -BLUISH)
        return TRUE;
  return FALSE;
}

static Cell
find_marks (GdkPixbuf *grid, int index)
{
  Cell cell = { nonet_patch_locate (grid, index), gdk_pixbuf_get_rowstride (grid) };
  NonetMask mask = { 0 };
  gboolean is_any = FALSE;

  for (int y = 1; y < SIDE - 1; y++)
    for (int x = 1; x < SIDE - 1; x++)
      is_any |= mask[y][x] = measure_blue (&cell, x, y) > BLUISH;
  if (!is_any)
    return cell;
  nonet_find_ground (grid, index, NONET_INK_MARGIN, cell.ground);
  if (ABS (cell.ground[2] - cell.ground[0]) > NEUTRAL)
    return cell;
  for (int i = 0; i < SIDE * SIDE && cell.n_boxes < NONET_SIZE; i++)
    if (mask[i / SIDE][i % SIDE])
      {
        NonetBox box = nonet_take_blot (mask, i % SIDE, i / SIDE);

        if (box.bottom - box.top >= LEAST_HEIGHT && box.bottom - box.top <= MOST_HEIGHT &&
            has_corner_ink (&cell, box) && !is_fringe (&cell, box))
          cell.boxes[cell.n_boxes++] = box;
      }
  return cell;
}

static NonetPoint
get_middle (NonetBox box)
{
  return (NonetPoint){ (box.left + box.right) / 2, (box.top + box.bottom) / 2 };
}

/* A game may have notes or sums in that blue, but they stand otherwise. */
static gboolean
is_laid_out (const Cell *cell)
{
  gboolean has_first = FALSE;

  for (const NonetBox *box = cell->boxes; box < cell->boxes + cell->n_boxes; box++)
    {
      NonetPoint middle = get_middle (*box);

      if (box->right - box->left > box->bottom - box->top)
        return FALSE;
      for (const NonetBox *other = cell->boxes; other < box; other++)
        if (nonet_point_distance (middle, get_middle (*other)) < LEAST_PITCH)
          return FALSE;
      has_first |= middle.x < FIRST_LEFT && middle.y < FIRST_TOP;
    }
  return has_first;
}

/* Returns: the digit, or 0 if it is unclear. Only blue counts, so that a sum close by does not. */
static int
read_mark (const Cell *cell, NonetBox box)
{
  g_autofree NonetCellImage *image = g_new0 (NonetCellImage, 1);
  NonetGlyph glyph;
  NonetCellReading reading;
  int digit;

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      image->detail[y][x] = measure_cover (cell, x, y);
  glyph = nonet_close_up (image, box,
                          (NonetBox){ box.left - 1, box.top - 1, box.right + 1, box.bottom + 1 });
  reading = nonet_network_read (&glyph);
  digit = nonet_cell_reading_get_digit (&reading);
  return reading.chances[digit] > SURE ? digit : 0;
}

/* Gives each pixel the grey that it would have without the blue. */
static void
wipe (const Cell *cell, NonetBox box, guint8 *out)
{
  for (int y = (int) box.top - 1; y <= (int) box.bottom; y++)
    for (int x = (int) box.left - 1; x <= (int) box.right; x++)
      {
        float grey = get_pixel (cell, x, y)[0] +
                     measure_cover (cell, x, y) * (cell->ground[0] - 255 * ink[0]);

        memset (out + y * cell->stride + 3 * x, (int) CLAMP (grey + NEUTRAL, 0, cell->ground[0]),
                3);
      }
}

GdkPixbuf *
nonet_lift_corner_marks (GdkPixbuf *straightened, NonetDigits corners[NONET_N_CELLS])
{
  g_autofree Cell *cells = g_new (Cell, NONET_N_CELLS);
  int n_marked = 0, n_laid_out = 0;
  GdkPixbuf *plain;

  for (int i = 0; i < NONET_N_CELLS; i++)
    {
      cells[i] = find_marks (straightened, i);
      n_marked += cells[i].n_boxes > 0;
      n_laid_out += is_laid_out (&cells[i]);
    }
  if (4 * n_laid_out <= 3 * n_marked)
    return g_object_ref (straightened);

  plain = gdk_pixbuf_copy (straightened);
  for (int i = 0; i < NONET_N_CELLS; i++)
    for (const NonetBox *box = cells[i].boxes; box < cells[i].boxes + cells[i].n_boxes; box++)
      {
        int digit = read_mark (&cells[i], *box);

        if (digit == 0)
          continue;
        corners[i] |= nonet_digit_bit (digit);
        wipe (&cells[i], *box,
              gdk_pixbuf_get_pixels (plain) +
                  (cells[i].corner - gdk_pixbuf_read_pixels (straightened)));
      }
  return plain;
}
