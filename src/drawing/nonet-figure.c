#include "nonet-figure.h"

#include "nonet-colours.h"
#include "nonet-palette.h"
#include "nonet-rule-art.h"

#include <glib/gi18n-lib.h>
#include <pango/pangocairo.h>

#define CAPTION_SIZE 40
#define CAPTION_LIFT 28.0     /* From the grid up to the caption's baseline. */
#define CAPTION_MAX_CHARS 200 /* More than can fit, and few enough to shape at once. */
#define ASIDE_GAP 30.0
#define ASIDE_SHARE 0.66 /* The most of a caption that it takes from the text. */

#define ASIDE_LEAST_PERCENT 70 /* Of its size, before it is shortened. */
#define HEADING_SIZE 60
#define HEADING_MIN_SIZE 40 /* Two lines of it still fit. */
#define HEADING_BASELINE 62.0
#define HEADING_RULE 88.0

#define EXCUSE_SIZE 64
#define REGION_BORDER 10 /* Heavier than a box's, since the eye must follow it. */
#define CLUE_SHADE 0.88
#define CLUE_DISC 0.6 /* The radius, as a fraction of the type's size. */

static const NonetInk inks[] = {
  [NONET_DIGIT_CLUE] = { 0, 0, 0 },
  [NONET_DIGIT_ENTRY] = { 0.10, 0.37, 0.71 },
  [NONET_DIGIT_NOTE] = { 0.3, 0.3, 0.3 },
  [NONET_DIGIT_CORNER] = { NONET_CORNER_INK },
};

static const struct
{
  double width, grey;
} strokes[] = {
  [NONET_BORDER_THIN] = { 2, 0.5 },
  [NONET_BORDER_THICK] = { 6, 0 },
  [NONET_BORDER_FRAME] = { 8, 0 },
};

struct NonetPen
{
  cairo_t *cr;
  PangoContext *context;
  GHashTable *digits; /* Of PangoLayout, each made on first use. */
};

NonetPen *
nonet_pen_new (cairo_t *cr)
{
  NonetPen *pen = g_new0 (NonetPen, 1);
  g_autoptr (PangoFontDescription) font =
      pango_font_description_from_string ("Cantarell,Adwaita Sans,sans-serif");
  cairo_font_options_t *options = cairo_font_options_create ();

  pen->cr = cr;
  pen->digits = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  pen->context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  pango_context_set_font_description (pen->context, font);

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
  g_hash_table_unref (pen->digits);
  g_object_unref (pen->context);
  g_free (pen);
}

static void
show (NonetPen *pen, const NonetInk *ink, PangoLayout *layout, NonetPoint at)
{
  cairo_set_source_rgb (pen->cr, ink->red, ink->green, ink->blue);
  cairo_move_to (pen->cr, at.x, at.y);
  pango_cairo_show_layout (pen->cr, layout);
  cairo_new_path (pen->cr);
}

static void
draw_digit (NonetPen *pen, const NonetCellDigit *digit, gboolean is_on_colour)
{
  gpointer key = GINT_TO_POINTER ((int) digit->label.size << 8 | digit->kind << 4 | digit->value);
  PangoLayout *layout = g_hash_table_lookup (pen->digits, key);
  gboolean is_coloured_entry = digit->kind == NONET_DIGIT_ENTRY && is_on_colour;

  if (layout == NULL)
    {
      layout = nonet_label_shape (&digit->label, pen->context);
      g_hash_table_insert (pen->digits, key, layout);
    }
  if (digit->colour != 0)
    nonet_paint_note_colour (&(NonetCanvas){ pen->cr }, digit->box, digit->colour);
  /* On a colour, an entry needs the darker of the two blues. */
  show (pen, &inks[is_coloured_entry ? NONET_DIGIT_CORNER : digit->kind], layout,
        nonet_label_place (&digit->label, layout, NONET_CENTRE_ON_PAPER));
}

static void
draw_borders (cairo_t *cr, const NonetRules *rules, NonetBorderKind kind)
{
  gboolean is_region = kind != NONET_BORDER_THIN && nonet_rules_have (rules, NONET_RULE_JIGSAW);
  NonetBorder borders[NONET_MAX_BORDERS];
  int n_borders = nonet_list_borders (kind, rules, NONET_FIGURE_GRID, NONET_FIGURE_GRID, borders);

  for (int i = 0; i < n_borders; i++)
    {
      cairo_move_to (cr, borders[i].from.x, borders[i].from.y);
      cairo_line_to (cr, borders[i].to.x, borders[i].to.y);
    }
  cairo_set_source_rgb (cr, strokes[kind].grey, strokes[kind].grey, strokes[kind].grey);
  cairo_set_line_width (cr, is_region ? REGION_BORDER : strokes[kind].width);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  cairo_stroke (cr);
}

static NonetRect
get_bounds (int cell)
{
  return nonet_cell_get_bounds (cell, NONET_FIGURE_GRID, NONET_FIGURE_GRID);
}

void
nonet_pen_draw_grid (NonetPen *pen, const NonetPuzzle *puzzle)
{
  const NonetRuleArt art = { .width = NONET_FIGURE_GRID,
                             .height = NONET_FIGURE_GRID,
                             .is_on_paper = TRUE,
                             .rules = puzzle->rules };
  NonetCellDigit digits[NONET_MAX_CELL_DIGITS];

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (puzzle->colours[cell] != 0)
      nonet_paint_cell_colours (
          &(NonetCanvas){ pen->cr }, get_bounds (cell), puzzle->colours[cell], digits,
          nonet_list_cell_digits (&nonet_paper_style, get_bounds (cell), puzzle, cell, digits));

  nonet_rule_art_paint_ground (&art, pen->cr);
  for (NonetBorderKind kind = 0; kind < NONET_N_BORDER_KINDS; kind++)
    draw_borders (pen->cr, &puzzle->rules, kind);
  nonet_rule_art_paint_lines (&art, pen->cr, pen->context);
  nonet_rule_art_paint_sums (&art, pen->cr, pen->context);

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      int n_digits =
          nonet_list_cell_digits (&nonet_paper_style, get_bounds (cell), puzzle, cell, digits);

      for (int i = 0; i < n_digits; i++)
        draw_digit (pen, &digits[i], puzzle->colours[cell] != 0);
    }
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

/* Returns: (transfer full): @text in at most @n_lines of @width, shortened if need be. */
static PangoLayout *
shape (NonetPen *pen, const char *text, double size, PangoWeight weight, double width, int n_lines)
{
  g_autofree char *line = to_one_line (text);
  const NonetLabel label = { line, .size = (float) size, .weight = weight };
  PangoLayout *layout = nonet_label_shape (&label, pen->context);

  pango_layout_set_width (layout, pango_units_from_double (width));
  pango_layout_set_height (layout, -n_lines);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  return layout;
}

static double
measure_width (PangoLayout *layout)
{
  int width;

  pango_layout_get_size (layout, &width, NULL);
  return pango_units_to_double (width);
}

/* Stands the last line of @layout on @baseline. */
static void
show_on_line (NonetPen *pen, NonetDigitKind ink, PangoLayout *layout, double left, double baseline)
{
  g_autoptr (PangoLayoutIter) line = pango_layout_get_iter (layout);

  while (!pango_layout_iter_at_last_line (line))
    pango_layout_iter_next_line (line);
  show (pen, &inks[ink], layout,
        (NonetPoint){ left,
                      baseline - pango_units_to_double (pango_layout_iter_get_baseline (line)) });
}

/* Returns: (transfer full): light text that ends at the right of @width, in any script. */
static PangoLayout *
shape_aside (NonetPen *pen, const char *text, double size, double width)
{
  PangoLayout *layout = shape (pen, text, size, PANGO_WEIGHT_NORMAL, width, 1);

  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_alignment (layout, PANGO_ALIGN_RIGHT);
  return layout;
}

/* Returns: (transfer full): the same in smaller type if need be. Its end is the level, and stays.
 */
static PangoLayout *
fit_aside (NonetPen *pen, const char *text, double size, double width)
{
  for (int percent = 100;; percent -= 5)
    {
      g_autoptr (PangoLayout) layout = shape_aside (pen, text, size * percent / 100, width);

      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_MIDDLE);
      if (percent <= ASIDE_LEAST_PERCENT || !pango_layout_is_ellipsized (layout))
        return g_steal_pointer (&layout);
    }
}

void
nonet_pen_draw_caption (NonetPen *pen, const char *text, const char *aside, double scale)
{
  double frame = strokes[NONET_BORDER_FRAME].width, width = NONET_FIGURE_GRID + frame;
  double size = CAPTION_SIZE * scale, baseline = -CAPTION_LIFT * scale;
  g_autoptr (PangoLayout) left =
      text != NULL ? shape (pen, text, size, PANGO_WEIGHT_BOLD, width, 1) : NULL;
  double aside_width = left != NULL
                           ? MAX (width * ASIDE_SHARE, width - measure_width (left) - ASIDE_GAP - 1)
                           : width;
  g_autoptr (PangoLayout) right = aside != NULL ? fit_aside (pen, aside, size, aside_width) : NULL;

  if (left != NULL && right != NULL)
    pango_layout_set_width (left,
                            pango_units_from_double (width - measure_width (right) - ASIDE_GAP));
  if (left != NULL)
    show_on_line (pen, NONET_DIGIT_CLUE, left, -frame / 2, baseline);
  if (right != NULL)
    show_on_line (pen, NONET_DIGIT_NOTE, right, width - frame / 2 - aside_width, baseline);
}

/* Returns: (transfer full): @text in the largest type that fits one line, or else in two. */
static PangoLayout *
shape_heading (NonetPen *pen, const char *text, double width)
{
  for (int size = HEADING_SIZE; size > HEADING_MIN_SIZE; size -= 4)
    {
      g_autoptr (PangoLayout) layout = shape (pen, text, size, PANGO_WEIGHT_BOLD, width, 1);

      if (!pango_layout_is_ellipsized (layout))
        return g_steal_pointer (&layout);
    }
  return shape (pen, text, HEADING_MIN_SIZE, PANGO_WEIGHT_BOLD, width, 2);
}

void
nonet_pen_draw_heading (NonetPen *pen, const char *text, const char *aside, double width)
{
  g_autoptr (PangoLayout) left = shape_heading (pen, text, width);

  show_on_line (pen, NONET_DIGIT_CLUE, left, 0, HEADING_BASELINE);
  if (aside != NULL)
    {
      double taken = measure_width (left) + 2 * ASIDE_GAP;
      g_autoptr (PangoLayout) right = shape_aside (pen, aside, HEADING_SIZE * 0.6, width - taken);

      show_on_line (pen, NONET_DIGIT_NOTE, right, taken, HEADING_BASELINE);
    }
  cairo_set_source_rgb (pen->cr, 0, 0, 0);
  cairo_rectangle (pen->cr, 0, HEADING_RULE, width, strokes[NONET_BORDER_THIN].width);
  cairo_fill (pen->cr);
}

static void
draw_excuse (NonetPen *pen, const char *text)
{
  const double width = NONET_FIGURE_GRID * 0.8;
  g_autoptr (PangoLayout) layout = shape (pen, text, EXCUSE_SIZE, PANGO_WEIGHT_NORMAL, width, 4);
  int height;

  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_get_pixel_size (layout, NULL, &height);
  draw_borders (pen->cr, NONET_CLASSIC, NONET_BORDER_FRAME);
  show (pen, &inks[NONET_DIGIT_NOTE], layout,
        (NonetPoint){ (NONET_FIGURE_GRID - width) / 2, (NONET_FIGURE_GRID - height) / 2.0 });
}

/* Among rules it is a disc, since a shaded cell may be a window's. */
static void
add_clue_shade (cairo_t *cr, const NonetPuzzle *puzzle, int cell)
{
  NonetRect bounds = get_bounds (cell);
  NonetCellDigit clue[NONET_MAX_CELL_DIGITS];

  if (nonet_rules_are_classic (&puzzle->rules))
    {
      cairo_rectangle (cr, bounds.x, bounds.y, bounds.width, bounds.height);
      return;
    }
  nonet_list_cell_digits (&nonet_paper_style, bounds, puzzle, cell, clue);
  cairo_new_sub_path (cr);
  cairo_arc (cr, clue->label.centre.x, clue->label.centre.y, clue->label.size * CLUE_DISC, 0,
             2 * G_PI);
}

void
nonet_pen_draw_answer (NonetPen *pen, const NonetPrintItem *item)
{
  NonetPuzzle solved = nonet_puzzle_get_setting (&item->puzzle);

  if (item->key.n_solutions != 1)
    {
      draw_excuse (pen, item->key.n_solutions == 0 ? _ ("This puzzle has no solution.")
                                                   : _ ("This puzzle has several solutions."));
      return;
    }

  /* At this size, weight and colour alone would not survive a photocopier. */
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      if (solved.givens.cells[cell] != 0)
        add_clue_shade (pen->cr, &solved, cell);
      nonet_puzzle_set_entry (&solved, cell, item->key.solution.cells[cell]);
    }
  cairo_set_source_rgb (pen->cr, CLUE_SHADE, CLUE_SHADE, CLUE_SHADE);
  cairo_fill (pen->cr);
  nonet_pen_draw_grid (pen, &solved);
}

void
nonet_pen_draw_page_number (NonetPen *pen, gsize number, float size)
{
  g_autofree char *text = g_strdup_printf ("%" G_GSIZE_FORMAT, number);
  const NonetLabel label = { text, .size = size, .weight = PANGO_WEIGHT_NORMAL };
  g_autoptr (PangoLayout) layout = nonet_label_shape (&label, pen->context);

  show (pen, &inks[NONET_DIGIT_NOTE], layout,
        nonet_label_place (&label, layout, NONET_CENTRE_ON_PAPER));
}
