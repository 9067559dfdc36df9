#include "nonet-colours.h"

#define N_REPEATS 5 /* of a pattern, down a cell */

typedef enum
{
  LEVEL = 1 << 0,
  UPRIGHT = 1 << 1,
  RISING = 1 << 2,
  FALLING = 1 << 3,
  DOTS = 1 << 4,
  CHEQUERS = 1 << 5,
  ZIGZAGS = 1 << 6,
  SQUARES = LEVEL | UPRIGHT,
  DIAMONDS = RISING | FALLING,
} Pattern;

/* Every ink of a digit has a contrast of 4.5:1 on the first two. */
typedef enum
{
  TONE_GROUND,
  TONE_PATTERN,
  TONE_WALL,
  N_TONES
} Tone;

/* The first two are the pair that colour-blind people tell apart best. */
static const struct
{
  Pattern pattern;
  guint32 tones[2][N_TONES]; /* light, then dark */
} palette[NONET_N_COLOURS] = {
  { ZIGZAGS, { { 0xd3e7fe, 0xa5d0fd, 0x075b9d }, { 0x17344f, 0x184f80, 0x84c0fe } } },  /* blue */
  { RISING, { { 0xfddfc8, 0xfebf8c, 0x864a06 }, { 0x502d0a, 0x743f07, 0xfea85d } } },   /* orange */
  { DOTS, { { 0xbdf2bd, 0x8fde92, 0x036819 }, { 0x193d1c, 0x205725, 0x7ace7e } } },     /* green */
  { LEVEL, { { 0xecdffd, 0xdcc0fe, 0x743fa5 }, { 0x402d54, 0x5c3f7b, 0xd1abfe } } },    /* purple */
  { UPRIGHT, { { 0xf3e788, 0xe1cd23, 0x645a02 }, { 0x3c3602, 0x564d02, 0xd0bd16 } } },  /* yellow */
  { FALLING, { { 0xffdddd, 0xfebbbc, 0xa6293b }, { 0x56272a, 0x7d353b, 0xfea3a6 } } },  /* red */
  { SQUARES, { { 0xa0f3f2, 0x56dfdf, 0x066464 }, { 0x013c3c, 0x0c5555, 0x2ad0d0 } } },  /* teal */
  { DIAMONDS, { { 0xfedbee, 0xffb6de, 0x992e73 }, { 0x512840, 0x75375c, 0xfe9dd5 } } }, /* pink */
  { CHEQUERS, { { 0xe5e5e5, 0xcbcbcb, 0x595959 }, { 0x353535, 0x4c4c4c, 0xbcbcbc } } }, /* grey */
};

static void
set_tone (const NonetCanvas *canvas, int colour, Tone tone)
{
  guint32 rgb = palette[colour - 1].tones[canvas->is_dark != FALSE][tone];

  cairo_set_source_rgb (canvas->cr, (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0,
                        (rgb & 0xff) / 255.0);
}

static void
add_rect (cairo_t *cr, NonetRect rect)
{
  cairo_rectangle (cr, rect.x, rect.y, rect.width, rect.height);
}

static void
add_line (cairo_t *cr, double x, double y, double across, double down)
{
  cairo_move_to (cr, x, y);
  cairo_rel_line_to (cr, across, down);
}

static void
add_zigzag (cairo_t *cr, float x, float y, float length, float tooth)
{
  cairo_move_to (cr, x, y);
  for (int i = 0; (float) i * tooth < length; i++)
    cairo_rel_line_to (cr, tooth, i % 2 == 0 ? -tooth : tooth);
}

static void
paint_lines (cairo_t *cr, NonetRect bounds, Pattern pattern)
{
  float side = MAX (bounds.width, bounds.height), pitch = bounds.height / N_REPEATS;
  float width = MAX (2, roundf (pitch / 4));

  for (int i = 0; (float) i * pitch < 2 * side; i++)
    {
      /* Straight lines keep to whole pixels. */
      float along = roundf ((i + 0.5F) * pitch - width / 2) + width / 2;
      float slanted = (i + 0.5F) * pitch * (float) G_SQRT2;

      if (pattern & LEVEL)
        add_line (cr, bounds.x, bounds.y + along, side, 0);
      if (pattern & UPRIGHT)
        add_line (cr, bounds.x + along, bounds.y, 0, side);
      if (pattern & RISING)
        add_line (cr, bounds.x + slanted, bounds.y, -side, side);
      if (pattern & FALLING)
        add_line (cr, bounds.x + slanted - side, bounds.y, side, side);
      if (pattern & ZIGZAGS)
        add_zigzag (cr, bounds.x, bounds.y + slanted, side, pitch * 0.7F);
    }
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
paint_spots (cairo_t *cr, NonetRect bounds, Pattern pattern)
{
  float pitch = bounds.height / N_REPEATS;

  for (int row = 0; row < N_REPEATS; row++)
    for (int column = 0; (float) column * pitch < bounds.width; column++)
      {
        NonetRect spot = { bounds.x + column * pitch, bounds.y + row * pitch, pitch, pitch };

        cairo_new_sub_path (cr);
        if (pattern == DOTS)
          cairo_arc (cr, spot.x + pitch / 2, spot.y + pitch / 2, pitch / 4, 0, 2 * G_PI);
        else if ((row + column) % 2 == 0)
          add_rect (cr, spot);
      }
  cairo_fill (cr);
}

static void
paint_colour (const NonetCanvas *canvas,
              NonetRect bounds,
              int colour,
              const NonetCellDigit *digits,
              int n_digits)
{
  Pattern pattern = palette[colour - 1].pattern;

  set_tone (canvas, colour, TONE_GROUND);
  cairo_paint (canvas->cr);
  set_tone (canvas, colour, TONE_PATTERN);
  if (pattern & (DOTS | CHEQUERS))
    paint_spots (canvas->cr, bounds, pattern);
  else
    paint_lines (canvas->cr, bounds, pattern);

  set_tone (canvas, colour, TONE_GROUND);
  for (const NonetCellDigit *digit = digits; digit < digits + n_digits; digit++)
    if (digit->kind == NONET_DIGIT_NOTE || digit->kind == NONET_DIGIT_CORNER)
      {
        cairo_new_sub_path (canvas->cr);
        cairo_arc (canvas->cr, digit->label.centre.x, digit->label.centre.y,
                   digit->label.size * 0.45, 0, 2 * G_PI);
      }
  cairo_fill (canvas->cr);
}

void
nonet_paint_cell_colours (const NonetCanvas *canvas,
                          NonetRect bounds,
                          NonetDigits colours,
                          const NonetCellDigit *digits,
                          int n_digits)
{
  int n_bands = nonet_digits_count (colours);

  for (int band = 0; band < n_bands; band++, colours &= colours - 1)
    {
      float left = roundf (bounds.width * band / n_bands);
      float right = roundf (bounds.width * (band + 1) / n_bands);

      cairo_save (canvas->cr);
      add_rect (canvas->cr, (NonetRect){ bounds.x + left, bounds.y, right - left, bounds.height });
      cairo_clip (canvas->cr);
      paint_colour (canvas, bounds, nonet_digits_first (colours), digits, n_digits);
      cairo_restore (canvas->cr);
    }
}

void
nonet_paint_note_colour (const NonetCanvas *canvas, NonetRect box, int colour)
{
  int row = (colour - 1) / 3, column = (colour - 1) % 3;
  float wall = MAX (1, floorf (box.height / 11));
  cairo_t *cr = canvas->cr;

  set_tone (canvas, colour, TONE_PATTERN);
  add_rect (cr, box);
  cairo_fill (cr);

  set_tone (canvas, colour, TONE_WALL);
  if (row > 0)
    cairo_rectangle (cr, box.x, box.y, box.width, wall);
  if (row < 2)
    cairo_rectangle (cr, box.x, box.y + box.height - wall, box.width, wall);
  if (column > 0)
    cairo_rectangle (cr, box.x, box.y, wall, box.height);
  if (column < 2)
    cairo_rectangle (cr, box.x + box.width - wall, box.y, wall, box.height);
  cairo_fill (cr);
}
