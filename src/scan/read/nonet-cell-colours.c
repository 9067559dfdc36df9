#include "nonet-cell-colours.h"

#include "nonet-palette.h"
#include "nonet-patch.h"
#include "nonet-pyramid.h"

#include <math.h>

#define SIDE NONET_DETAIL_SIDE

/* In levels of red, green or blue. */
#define ROUNDING 3

/* As shares of the way from a colour's ground to its pattern. */
#define GROUND_UP_TO 0.15F
#define PATTERN_FROM 0.6F

/* In pixels: the step of a first, quick look, and what a ninth of a cell shows at the least. */
#define GLANCE_STEP 5
#define FEWEST_OF_GROUND 60
#define FEWEST_OF_PATTERN 20
#define FEWEST_OF_GREY 220

/* In pixels: what the lines take, and the paper that may show, as colours fill their cell. */
#define MARGIN 3
#define MOST_WHITE SIDE

#define N_PAINTS (2 * NONET_N_COLOURS)

/* A colour on white paper, or in a window. */
typedef struct
{
  int colour;
  float paper;
  float ground[3];
  float reach[3]; /* from there to the pattern */
} Paint;

typedef enum
{
  PLACE_GROUND,
  PLACE_PATTERN,
  PLACE_BETWEEN,
  PLACE_ELSEWHERE,
  N_PLACES
} Place;

static Paint
mix_paint (int colour, gboolean is_in_window)
{
  guint32 ground = nonet_palette_get_tone (colour, NONET_TONE_GROUND, FALSE);
  guint32 pattern = nonet_palette_get_tone (colour, NONET_TONE_PATTERN, FALSE);
  float light = is_in_window ? 1 - (float) NONET_WINDOW_SHADE : 1;
  Paint paint = { colour, 255 * light };

  for (int c = 0; c < 3; c++)
    {
      paint.ground[c] = (ground >> (16 - 8 * c) & 0xff) * light;
      paint.reach[c] = (pattern >> (16 - 8 * c) & 0xff) * light - paint.ground[c];
    }
  return paint;
}

static gboolean
is_near (const Paint *paint, const guint8 *pixel, float share)
{
  for (int c = 0; c < 3; c++)
    if (fabsf (paint->ground[c] + paint->reach[c] * share - pixel[c]) > ROUNDING)
      return FALSE;
  return TRUE;
}

static Place
find_place (const Paint *paint, const guint8 *pixel)
{
  float along = 0, length = 0, share;

  for (int c = 0; c < 3; c++)
    {
      along += (pixel[c] - paint->ground[c]) * paint->reach[c];
      length += paint->reach[c] * paint->reach[c];
    }
  share = CLAMP (along / length, 0, 1);
  if (!is_near (paint, pixel, share))
    return PLACE_ELSEWHERE;
  if (share < GROUND_UP_TO)
    return PLACE_GROUND;
  return share > PATTERN_FROM ? PLACE_PATTERN : PLACE_BETWEEN;
}

static gboolean
shows_at_a_glance (const Paint *paint, const guint8 *corner, int stride)
{
  for (int y = GLANCE_STEP; y < SIDE; y += 2 * GLANCE_STEP - 1)
    for (int x = GLANCE_STEP / 2; x < SIDE; x += GLANCE_STEP)
      if (is_near (paint, corner + y * stride + 3 * x, 0))
        return TRUE;
  return FALSE;
}

/* A game's tile may have the ground's tone, but its rim or its gloss does not come and go. */
static gboolean
shows (const Paint *paint, const guint8 *corner, int stride)
{
  gboolean is_grey = paint->reach[0] == paint->reach[2];
  int counts[N_PLACES] = { 0 }, n_switches = 0, n_white = 0;
  Place above[SIDE] = { 0 };

  for (int y = MARGIN; y < SIDE - MARGIN; y++)
    {
      Place before = PLACE_GROUND;

      for (int x = MARGIN; x < SIDE - MARGIN; x++)
        {
          const guint8 *pixel = corner + y * stride + 3 * x;
          Place place = find_place (paint, pixel);

          n_white += nonet_luma (pixel) >= 255 - ROUNDING;
          counts[place]++;
          if (place > PLACE_PATTERN)
            continue;
          n_switches += (place != before) + (place != above[x]);
          before = above[x] = place;
        }
    }
  /* Any ink fades through the greys, so those must be the even halves of their chequers. */
  if (is_grey &&
      (counts[PLACE_GROUND] < FEWEST_OF_GREY || 2 * counts[PLACE_PATTERN] < counts[PLACE_GROUND] ||
       counts[PLACE_PATTERN] > 2 * counts[PLACE_GROUND] ||
       3 * counts[PLACE_BETWEEN] > counts[PLACE_GROUND] + counts[PLACE_PATTERN]))
    return FALSE;
  return n_white <= MOST_WHITE && counts[PLACE_GROUND] >= FEWEST_OF_GROUND &&
         counts[PLACE_PATTERN] >= FEWEST_OF_PATTERN &&
         20 * n_switches > counts[PLACE_GROUND] + counts[PLACE_PATTERN];
}

static int
measure_pattern (const Paint *paint)
{
  guint8 rgb[3];

  for (int c = 0; c < 3; c++)
    rgb[c] = (guint8) (paint->ground[c] + paint->reach[c]);
  return nonet_luma (rgb);
}

/* The seam of two bands is of neither colour, so lightness tells paint from ink. Ink is on the
 * band that was met last. */
static void
wipe (const Paint *paints, int n_paints, guint8 *corner, int stride)
{
  const Paint *band = paints;
  int darkest = 255;

  for (const Paint *paint = paints; paint < paints + n_paints; paint++)
    darkest = MIN (darkest, measure_pattern (paint) - ROUNDING);
  for (int i = 0; i < SIDE * SIDE; i++)
    {
      guint8 *pixel = corner + i / SIDE * stride + i % SIDE * 3;
      gboolean is_paint = nonet_luma (pixel) >= darkest;

      for (const Paint *paint = paints; paint < paints + n_paints; paint++)
        if (find_place (paint, pixel) != PLACE_ELSEWHERE)
          band = paint;
      for (int c = 0; c < 3; c++)
        pixel[c] = (guint8) (band->paper * (is_paint ? 1 : MIN (pixel[c] / band->ground[c], 1)));
    }
}

GdkPixbuf *
nonet_lift_cell_colours (GdkPixbuf *straightened, NonetDigits colours[NONET_N_CELLS])
{
  const int stride = gdk_pixbuf_get_rowstride (straightened);
  GdkPixbuf *plain = NULL;
  Paint known[N_PAINTS];

  for (int i = 0; i < N_PAINTS; i++)
    known[i] = mix_paint (i / 2 + 1, i % 2);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      const guint8 *corner = nonet_patch_locate (straightened, cell);
      Paint paints[N_PAINTS];
      int n_paints = 0;

      for (const Paint *paint = known; paint < known + N_PAINTS; paint++)
        if (shows_at_a_glance (paint, corner, stride) && shows (paint, corner, stride))
          {
            colours[cell] |= nonet_digit_bit (paint->colour);
            paints[n_paints++] = *paint;
          }
      if (n_paints == 0)
        continue;
      if (plain == NULL)
        plain = gdk_pixbuf_copy (straightened);
      wipe (paints, n_paints,
            gdk_pixbuf_get_pixels (plain) + (corner - gdk_pixbuf_read_pixels (straightened)),
            stride);
    }
  return plain != NULL ? plain : g_object_ref (straightened);
}
