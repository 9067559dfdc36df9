#include "nonet-colours.h"

#include "nonet-palette.h"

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

static const Pattern patterns[NONET_N_COLOURS] = {
  ZIGZAGS, RISING, DOTS, LEVEL, UPRIGHT, FALLING, SQUARES, DIAMONDS, CHEQUERS,
};

static void
set_tone (const NonetCanvas *canvas, int colour, NonetTone tone)
{
  guint32 rgb = nonet_palette_get_tone (colour, tone, canvas->is_dark);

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
  Pattern pattern = patterns[colour - 1];

  set_tone (canvas, colour, NONET_TONE_GROUND);
  cairo_paint (canvas->cr);
  set_tone (canvas, colour, NONET_TONE_PATTERN);
  if (pattern & (DOTS | CHEQUERS))
    paint_spots (canvas->cr, bounds, pattern);
  else
    paint_lines (canvas->cr, bounds, pattern);

  set_tone (canvas, colour, NONET_TONE_GROUND);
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

  set_tone (canvas, colour, NONET_TONE_PATTERN);
  add_rect (cr, box);
  cairo_fill (cr);

  set_tone (canvas, colour, NONET_TONE_WALL);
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
