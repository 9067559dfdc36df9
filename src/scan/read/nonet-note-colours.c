#include "nonet-note-colours.h"

#include "nonet-grounds.h"
#include "nonet-note-boxes.h"
#include "nonet-palette.h"
#include "nonet-pyramid.h"

#define SIDE NONET_DETAIL_SIDE

/* In levels of red, green or blue. */
#define ROUNDING 3

/* In pixels: the step of a first look, what shows of a patch within its walls, and those. */
#define GLANCE_STEP 2
#define LEAST_WIDTH 5
#define LEAST_HEIGHT 8
#define LARGEST_SIDE 21
#define WALL 4
#define BRIDGE 2

/* Of its box. The note takes the rest. */
#define LEAST_SHARE 0.15F

typedef struct
{
  const guint8 *corner;
  int stride;
  guint8 tone[3];
} View;

static const guint8 *
get_pixel (const View *view, int x, int y)
{
  return view->corner + y * view->stride + 3 * x;
}

static gboolean
has_tone (const View *view, int x, int y)
{
  const guint8 *pixel = get_pixel (view, x, y);

  return ABS (pixel[0] - view->tone[0]) <= ROUNDING && ABS (pixel[1] - view->tone[1]) <= ROUNDING &&
         ABS (pixel[2] - view->tone[2]) <= ROUNDING;
}

static gboolean
shows_at_a_glance (const View *view)
{
  for (int y = 0; y < SIDE; y += GLANCE_STEP)
    for (int x = y % (2 * GLANCE_STEP); x < SIDE; x += 2 * GLANCE_STEP)
      if (has_tone (view, x, y))
        return TRUE;
  return FALSE;
}

/* The pattern of a cell's colour has that tone too, but no dark note within it. */
static gboolean
is_patch (const View *view, NonetBox box)
{
  const int width = (int) (box.right - box.left), height = (int) (box.bottom - box.top);
  int n_toned = 0, n_inked = 0;

  if (width < LEAST_WIDTH || height < LEAST_HEIGHT || MAX (width, height) > LARGEST_SIDE)
    return FALSE;
  for (int y = (int) box.top; y < (int) box.bottom; y++)
    for (int x = (int) box.left; x < (int) box.right; x++)
      {
        int lighter = nonet_luma (get_pixel (view, x, y)) - nonet_luma (view->tone);

        if (lighter > 4 * ROUNDING)
          return FALSE;
        n_toned += has_tone (view, x, y);
        n_inked += lighter < -nonet_luma (view->tone) / 5;
      }
  return n_toned >= LEAST_SHARE * width * height && n_inked >= LEAST_HEIGHT;
}

/* Any ink fades through the tone of grey, but leaves no square of four such pixels. */
static gboolean
is_painted (const View *view, int x, int y)
{
  if (!has_tone (view, x, y))
    return FALSE;
  for (int i = 0; i < 4; i++)
    {
      int beside = x + i % 2 * 2 - 1, over = y + i / 2 * 2 - 1;

      if (has_tone (view, beside, y) && has_tone (view, x, over) && has_tone (view, beside, over))
        return TRUE;
    }
  return view->tone[0] != view->tone[2];
}

/* Returns: how many rows or columns of wall lie along the top, left, bottom or right @side. */
static int
measure_wall (const View *view, NonetBox box, int side, const guint8 *ground)
{
  const int starts[] = { (int) box.top - 1, (int) box.left - 1, (int) box.bottom, (int) box.right };
  const int from = (int) (side % 2 == 0 ? box.left : box.top);
  const int to = (int) (side % 2 == 0 ? box.right : box.bottom);

  for (int width = 0; width < WALL; width++)
    {
      int at = starts[side] + (side < 2 ? -width : width);

      for (int i = from; i < to; i++)
        if (at < 0 || at >= SIDE ||
            nonet_luma (side % 2 == 0 ? get_pixel (view, i, at) : get_pixel (view, at, i)) >
                nonet_luma (ground) - 4 * ROUNDING)
          return width;
    }
  return WALL;
}

/* Leaves the note on @ground. It reads @view, and writes the same cell at @out. */
static void
wipe (const View *view, NonetBox box, const guint8 *ground, guint8 *out)
{
  const int top = (int) box.top - measure_wall (view, box, 0, ground);
  const int left = (int) box.left - measure_wall (view, box, 1, ground);
  const int bottom = (int) box.bottom + measure_wall (view, box, 2, ground);
  const int right = (int) box.right + measure_wall (view, box, 3, ground);

  for (int y = top; y < bottom; y++)
    for (int x = left; x < right; x++)
      {
        gboolean is_within = x >= box.left && x < box.right && y >= box.top && y < box.bottom;
        int light = MIN (nonet_luma (get_pixel (view, x, y)), nonet_luma (view->tone));

        for (int c = 0; c < 3; c++)
          out[y * view->stride + 3 * x + c] =
              is_within ? ground[c] * light / nonet_luma (view->tone) : ground[c];
      }
}

static View
view_cell (GdkPixbuf *grid, int cell, int colour)
{
  guint32 tone = nonet_palette_get_tone (colour, NONET_TONE_PATTERN, FALSE);

  return (View){ nonet_patch_locate (grid, cell),
                 gdk_pixbuf_get_rowstride (grid),
                 { tone >> 16, tone >> 8 & 0xff, tone & 0xff } };
}

static void
find_patches (GdkPixbuf *grid, int cell, int colour, GArray *patches)
{
  const View view = view_cell (grid, cell, colour);
  NonetMask mask = { 0 };
  guint8 ground[3];

  if (!shows_at_a_glance (&view))
    return;
  /* A game may shade a whole cell so, and its digit then encloses a bit of that. */
  nonet_find_ground (grid, cell, NONET_INK_MARGIN, ground);
  if (nonet_luma (ground) < nonet_luma (view.tone) + 4 * ROUNDING)
    return;
  /* The note may cut its patch in pieces, which this joins. */
  for (int y = BRIDGE + 1; y < SIDE - BRIDGE - 1; y++)
    for (int x = BRIDGE + 1; x < SIDE - BRIDGE - 1; x++)
      if (is_painted (&view, x, y))
        for (int i = -BRIDGE; i <= BRIDGE; i++)
          memset (&mask[y + i][x - BRIDGE], 1, 2 * BRIDGE + 1);
  for (int i = 0; i < SIDE * SIDE; i++)
    if (mask[i / SIDE][i % SIDE])
      {
        NonetBox blot = nonet_take_blot (mask, i % SIDE, i / SIDE);
        NonetNotePatch patch = { cell,
                                 colour,
                                 { blot.left + BRIDGE, blot.top + BRIDGE, blot.right - BRIDGE,
                                   blot.bottom - BRIDGE } };

        if (is_patch (&view, patch.box))
          g_array_append_val (patches, patch);
      }
}

GdkPixbuf *
nonet_lift_note_colours (GdkPixbuf *straightened, GArray *patches)
{
  GdkPixbuf *plain;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    for (int colour = 1; colour <= NONET_N_COLOURS; colour++)
      find_patches (straightened, cell, colour, patches);
  if (patches->len == 0)
    return g_object_ref (straightened);

  plain = gdk_pixbuf_copy (straightened);
  for (guint i = 0; i < patches->len; i++)
    {
      const NonetNotePatch *patch = &g_array_index (patches, NonetNotePatch, i);
      const View view = view_cell (straightened, patch->cell, patch->colour);
      guint8 ground[3];

      nonet_find_ground (straightened, patch->cell, NONET_INK_MARGIN, ground);
      wipe (&view, patch->box, ground,
            gdk_pixbuf_get_pixels (plain) + (view.corner - gdk_pixbuf_read_pixels (straightened)));
    }
  return plain;
}

int
nonet_find_note_colour (const GArray *patches, int cell, NonetPoint point)
{
  for (guint i = 0; i < patches->len; i++)
    {
      const NonetNotePatch *patch = &g_array_index (patches, NonetNotePatch, i);

      if (patch->cell == cell && point.x > patch->box.left && point.x < patch->box.right &&
          point.y > patch->box.top && point.y < patch->box.bottom)
        return patch->colour;
    }
  return 0;
}
