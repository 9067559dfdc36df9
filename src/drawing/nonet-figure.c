#include "nonet-figure.h"

#include <pango/pangocairo.h>

#define CELL (NONET_FIGURE_GRID / NONET_SIZE)
#define THIN_LINE 2.0
#define THICK_LINE 6.0
#define FRAME_LINE 8.0
#define NOTE_PITCH 29.0
#define CAPTION_LIFT 28.0     /* From the grid up to the caption's baseline. */
#define CAPTION_MAX_CHARS 200 /* More than can fit, and few enough to shape at once. */

typedef struct
{
  double size;
  PangoWeight weight;
  double red, green, blue;
} Style;

enum
{
  CLUE,
  ENTRY,
  NOTE,
  N_DIGIT_STYLES,
};

/* Weight tells an entry from a clue when the printer has no colour. */
static const Style digit_styles[N_DIGIT_STYLES] = {
  [CLUE] = { 62, PANGO_WEIGHT_BOLD, 0, 0, 0 },
  [ENTRY] = { 62, PANGO_WEIGHT_NORMAL, 0.10, 0.37, 0.71 },
  [NOTE] = { 26, PANGO_WEIGHT_NORMAL, 0.3, 0.3, 0.3 },
};
static const Style caption_style = { 40, PANGO_WEIGHT_BOLD, 0, 0, 0 };

struct NonetPen
{
  cairo_t *cr;
  PangoContext *context;
  PangoLayout *digits[N_DIGIT_STYLES][NONET_SIZE]; /* Each made on first use. */
};

NonetPen *
nonet_pen_new (cairo_t *cr)
{
  NonetPen *pen = g_new0 (NonetPen, 1);
  cairo_font_options_t *options = cairo_font_options_create ();

  pen->cr = cr;
  pen->context = pango_font_map_create_context (pango_cairo_font_map_get_default ());

  /* Text is scaled after it is shaped, so nothing may be fitted to a screen's pixels. */
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (pen->context, options);
  pango_context_set_round_glyph_positions (pen->context, FALSE);
  cairo_font_options_destroy (options);
  return pen;
}

void
nonet_pen_free (NonetPen *pen)
{
  for (int style = 0; style < N_DIGIT_STYLES; style++)
    for (int i = 0; i < NONET_SIZE; i++)
      g_clear_object (&pen->digits[style][i]);
  g_object_unref (pen->context);
  g_free (pen);
}

static PangoLayout *
shape (NonetPen *pen, const Style *style, const char *text)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  PangoLayout *layout = pango_layout_new (pen->context);

  pango_font_description_set_family_static (font, "Cantarell,Adwaita Sans,sans-serif");
  pango_font_description_set_weight (font, style->weight);
  pango_font_description_set_absolute_size (font, style->size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

static void
show (NonetPen *pen, const Style *style, PangoLayout *layout, double x, double y)
{
  cairo_set_source_rgb (pen->cr, style->red, style->green, style->blue);
  cairo_move_to (pen->cr, x, y);
  pango_cairo_show_layout (pen->cr, layout);
  cairo_new_path (pen->cr);
}

/* Digits have no descenders, so it is their ink that looks centred and not their line. */
static void
show_centred (NonetPen *pen, const Style *style, PangoLayout *layout, double x, double y)
{
  PangoRectangle ink, line;

  pango_layout_get_extents (layout, &ink, &line);
  show (pen, style, layout, x - pango_units_to_double (line.width) / 2,
        y - pango_units_to_double (ink.y + ink.height / 2));
}

static void
draw_digit (NonetPen *pen, int style, int digit, double x, double y)
{
  PangoLayout **layout = &pen->digits[style][digit - 1];

  if (*layout == NULL)
    *layout = shape (pen, &digit_styles[style], (char[]){ '0' + digit, '\0' });
  show_centred (pen, &digit_styles[style], *layout, x, y);
}

static void
draw_cell (NonetPen *pen, const NonetPuzzle *puzzle, int cell)
{
  double x = (nonet_cell_column (cell) + 0.5) * CELL;
  double y = (nonet_cell_row (cell) + 0.5) * CELL;
  int digit = nonet_puzzle_get_digit (puzzle, cell);

  if (digit != 0)
    draw_digit (pen, puzzle->givens.cells[cell] != 0 ? CLUE : ENTRY, digit, x, y);

  for (int note = 1; note <= NONET_SIZE; note++)
    {
      int across = (note - 1) % 3 - 1, down = (note - 1) / 3 - 1;

      if (puzzle->notes[cell] & nonet_digit_bit (note))
        draw_digit (pen, NOTE, note, x + across * NOTE_PITCH, y + down * NOTE_PITCH);
    }
}

static void
stroke (cairo_t *cr, double width, double grey)
{
  cairo_set_source_rgb (cr, grey, grey, grey);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
trace_inner_lines (cairo_t *cr, gboolean between_boxes)
{
  for (int i = 1; i < NONET_SIZE; i++)
    if ((i % 3 == 0) == between_boxes)
      {
        cairo_move_to (cr, i * CELL, 0);
        cairo_rel_line_to (cr, 0, NONET_FIGURE_GRID);
        cairo_move_to (cr, 0, i * CELL);
        cairo_rel_line_to (cr, NONET_FIGURE_GRID, 0);
      }
}

void
nonet_pen_draw_grid (NonetPen *pen, const NonetPuzzle *puzzle)
{
  trace_inner_lines (pen->cr, FALSE);
  stroke (pen->cr, THIN_LINE, 0.5);
  trace_inner_lines (pen->cr, TRUE);
  stroke (pen->cr, THICK_LINE, 0);
  cairo_rectangle (pen->cr, 0, 0, NONET_FIGURE_GRID, NONET_FIGURE_GRID);
  stroke (pen->cr, FRAME_LINE, 0);

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    draw_cell (pen, puzzle, cell);
}

static char *
to_one_line (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *line = g_string_new (NULL);
  const char *p = valid;

  for (int n = 0; *p != '\0' && n < CAPTION_MAX_CHARS; n++, p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      g_string_append_unichar (line, g_unichar_iscntrl (c) || g_unichar_isspace (c) ? ' ' : c);
    }
  return g_string_free (line, FALSE);
}

void
nonet_pen_draw_caption (NonetPen *pen, const char *text)
{
  g_autofree char *line = to_one_line (text);
  g_autoptr (PangoLayout) layout = shape (pen, &caption_style, line);

  pango_layout_set_width (layout, pango_units_from_double (NONET_FIGURE_GRID + FRAME_LINE));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  show (pen, &caption_style, layout, -FRAME_LINE / 2,
        -CAPTION_LIFT - pango_units_to_double (pango_layout_get_baseline (layout)));
}

void
nonet_pen_draw_folio (NonetPen *pen, gsize number, double size)
{
  const Style style = { size, PANGO_WEIGHT_NORMAL, 0.3, 0.3, 0.3 };
  g_autofree char *text = g_strdup_printf ("%" G_GSIZE_FORMAT, number);
  g_autoptr (PangoLayout) layout = shape (pen, &style, text);

  show_centred (pen, &style, layout, 0, 0);
}
