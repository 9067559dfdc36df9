#include "nonet-rule-art.h"

#include "nonet-outline.h"
#include "nonet-palette.h"
#include "nonet-rule-table.h"
#include "nonet-cage-label.h"

#include <pango/pangocairo.h>

/* As fractions of a cell's side. */
#define CAGE_INSET 0.085F
#define CAGE_LINE 0.02F
#define TIE_REACH 0.15F /* from the corner, across and down */
#define DASH 0.08F
#define DASH_GAP 0.055F
#define SUM_SIZE 0.26F
#define SUM_DIGIT_WIDTH 0.15F
#define DIAGONAL_LINE 0.045F
#define HATCH_PITCH 0.25F

/* Of the ink. High contrast has more. */
#define DIAGONAL_ALPHA 0.27
#define HATCH_ALPHA 0.13
#define DASH_ALPHA 0.7 /* on screen, where the borders of boxes must stand out from them */
#define NUMBER_ALPHA 0.75
#define HIGH_CONTRAST_GAIN 1.5

typedef struct
{
  const NonetRuleArt *art;
  cairo_t *cr;
  PangoContext *context;
  float side; /* of a cell */
} Brush;

typedef void (*PaintFunc) (const Brush *brush, const NonetGroup *group);

static void
use_ink (const Brush *brush, NonetInk ink, double alpha)
{
  cairo_set_source_rgba (brush->cr, ink.red, ink.green, ink.blue,
                         alpha * (brush->art->is_high_contrast ? HIGH_CONTRAST_GAIN : 1));
}

/* Returns: @fraction of a cell's side in whole units, so that lines are sharp. */
static float
measure (const Brush *brush, float fraction)
{
  return MAX (1, roundf (brush->side * fraction));
}

static NonetRect
get_bounds (const Brush *brush, int cell)
{
  return nonet_cell_get_bounds (cell, brush->art->width, brush->art->height);
}

static void
add_rect (cairo_t *cr, NonetRect rect)
{
  cairo_rectangle (cr, rect.x, rect.y, rect.width, rect.height);
}

static gboolean
is_unfinished (const Brush *brush, int cell)
{
  return nonet_cells_have (brush->art->unfinished, cell);
}

/* The room is for two characters. One leaves the rest to the outline, and a third takes more. */
static NonetRect
get_sum_box (const Brush *brush, int cell)
{
  NonetRect box = nonet_get_sum_room (get_bounds (brush, cell));
  char label[NONET_CAGE_LABEL_SIZE];
  int length = (int) strlen (nonet_write_cage_label (&brush->art->rules, cell, label)) +
               is_unfinished (brush, cell);

  box.width += measure (brush, SUM_DIGIT_WIDTH) * (float) (length - 2);
  return box;
}

/* No line runs through the sums in @cells until cairo_restore(). */
static void
save_and_spare_sums (const Brush *brush, NonetCells cells)
{
  cairo_save (brush->cr);
  cairo_rectangle (brush->cr, 0, 0, brush->art->width, brush->art->height);
  NONET_FOR_CELLS (cell, cells)
    if (nonet_cell_has_cage_label (&brush->art->rules, cell))
      add_rect (brush->cr, get_sum_box (brush, cell));
  cairo_set_fill_rule (brush->cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_clip (brush->cr);
  cairo_set_fill_rule (brush->cr, CAIRO_FILL_RULE_WINDING);
}

static void
write_in (const Brush *brush, NonetRect box, const char *text, PangoWeight weight)
{
  const NonetLabel label = {
    text, { box.x + box.width / 2, box.y + box.height * 0.55F }, brush->side * SUM_SIZE, weight
  };
  g_autoptr (PangoLayout) layout = nonet_label_shape (&label, brush->context);
  NonetPoint at = nonet_label_place (
      &label, layout, brush->art->is_on_paper ? NONET_CENTRE_ON_PAPER : NONET_CENTRE_IN_LINE);

  cairo_move_to (brush->cr, at.x, at.y);
  pango_cairo_show_layout (brush->cr, layout);
  cairo_new_path (brush->cr);
}

static void
paint_shade (const Brush *brush, const NonetGroup *group)
{
  nonet_trace_outline (brush->cr, group->cells, brush->art->width, brush->art->height, 0);
  use_ink (brush, brush->art->ink, NONET_WINDOW_SHADE);
  cairo_fill (brush->cr);
}

static void
paint_diagonal (const Brush *brush, const NonetGroup *group)
{
  int left = nonet_cells_have (group->cells, 0) ? 0 : brush->art->height;

  save_and_spare_sums (brush, group->cells);
  cairo_move_to (brush->cr, 0, left);
  cairo_line_to (brush->cr, brush->art->width, brush->art->height - left);
  cairo_set_line_width (brush->cr, MAX (1, brush->side * DIAGONAL_LINE));
  use_ink (brush, brush->art->ink, DIAGONAL_ALPHA);
  cairo_stroke (brush->cr);
  cairo_restore (brush->cr);
}

static void
paint_hatching (const Brush *brush, NonetCells cells)
{
  int width = brush->art->width, height = brush->art->height;

  cairo_save (brush->cr);
  nonet_trace_outline (brush->cr, cells, width, height, 0);
  cairo_clip (brush->cr);
  for (int x = 0; x < width + height; x += (int) measure (brush, HATCH_PITCH))
    {
      cairo_move_to (brush->cr, x, 0);
      cairo_rel_line_to (brush->cr, -height, height);
    }
  cairo_set_line_width (brush->cr, measure (brush, CAGE_LINE));
  use_ink (brush, brush->art->ink, HATCH_ALPHA);
  cairo_stroke (brush->cr);
  cairo_restore (brush->cr);
}

/* Each side begins and ends with a dash, which keeps the corners plain to see. */
static void
add_dashes (const Brush *brush, NonetBorder side, float thickness, float gap)
{
  float left = MIN (side.from.x, side.to.x) - floorf (thickness / 2);
  float top = MIN (side.from.y, side.to.y) - floorf (thickness / 2);
  float span = nonet_point_distance (side.from, side.to) + thickness + gap;
  int n_dashes = gap > 0 ? MAX (1, (int) roundf (span / (measure (brush, DASH) + gap))) : 1;

  for (int i = 0; i < n_dashes; i++)
    {
      float start = roundf (span * i / n_dashes),
            length = roundf (span * (i + 1) / n_dashes) - gap - start;

      if (side.from.y == side.to.y)
        cairo_rectangle (brush->cr, left + start, top, length, thickness);
      else
        cairo_rectangle (brush->cr, left, top + start, thickness, length);
    }
}

/* Pieces that touch at a corner are tied across it. */
static void
add_ties (const Brush *brush, NonetCells cells, float reach)
{
  for (int cell = 0; cell < NONET_N_CELLS - NONET_SIZE; cell++)
    {
      if (nonet_cell_column (cell) == NONET_SIZE - 1)
        continue;

      NonetCells falling = nonet_cells_of (cell) | nonet_cells_of (cell + NONET_SIZE + 1);
      NonetCells rising = nonet_cells_of (cell + 1) | nonet_cells_of (cell + NONET_SIZE);
      NonetCells met = cells & (falling | rising);

      if (nonet_cells_equal (met, falling) || nonet_cells_equal (met, rising))
        {
          NonetRect after = get_bounds (brush, cell + NONET_SIZE + 1);
          float down = nonet_cells_equal (met, falling) ? reach : -reach;

          cairo_move_to (brush->cr, after.x - reach, after.y - down);
          cairo_line_to (brush->cr, after.x + reach, after.y + down);
        }
    }
}

static gboolean
is_faulty (const Brush *brush, const NonetGroup *group)
{
  return nonet_cells_any (brush->art->faults[group->kind] & group->cells & ~brush->art->unfinished);
}

/* That of a fault is solid and heavy, so it shows without colour. */
static void
paint_outline (const Brush *brush, const NonetGroup *group)
{
  gboolean is_solid = is_faulty (brush, group);
  float inset = measure (brush, CAGE_INSET),
        thickness = measure (brush, CAGE_LINE) * (is_solid ? 2 : 1);
  NonetBorder sides[NONET_MAX_OUTLINE];
  int n_sides =
      nonet_list_outline (group->cells, brush->art->width, brush->art->height, inset, sides);

  save_and_spare_sums (brush, group->cells);
  use_ink (brush, is_solid ? brush->art->fault_ink : brush->art->ink,
           is_solid || brush->art->is_on_paper ? 1 : DASH_ALPHA);
  for (int i = 0; i < n_sides; i++)
    add_dashes (brush, sides[i], thickness, is_solid ? 0 : measure (brush, DASH_GAP));
  cairo_fill (brush->cr);
  add_ties (brush, group->cells, measure (brush, TIE_REACH));
  cairo_set_line_width (brush->cr, 2 * measure (brush, CAGE_LINE));
  cairo_set_line_cap (brush->cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (brush->cr);
  cairo_restore (brush->cr);
}

static void
paint_label (const Brush *brush, const NonetGroup *group, int cell)
{
  NonetRect box = get_sum_box (brush, cell);
  NonetInk ink = brush->art->ink;
  char label[NONET_CAGE_LABEL_SIZE];
  g_autofree char *text = g_strconcat (nonet_write_cage_label (&brush->art->rules, cell, label),
                                       is_unfinished (brush, cell) ? "_" : "", NULL);

  /* As with a repeated digit, a sum that is wrong is turned out of a solid shape. */
  if (is_faulty (brush, group))
    {
      NonetInk solid = brush->art->fault_ink;
      double grey = solid.red + solid.green + solid.blue > 1.5 ? 0 : 1;

      use_ink (brush, solid, 1);
      add_rect (brush->cr, nonet_rect_inset (box, -measure (brush, 2 * CAGE_LINE)));
      ink = (NonetInk){ grey, grey, grey };
    }
  else if (nonet_cells_have (brush->art->ringed, cell))
    {
      use_ink (brush, brush->art->paper, 1);
      add_rect (brush->cr, nonet_rect_inset (box, -measure (brush, CAGE_LINE)));
    }
  cairo_fill (brush->cr);
  use_ink (brush, ink, 1);
  write_in (brush, box, text, PANGO_WEIGHT_BOLD);
}

static void
paint_labels (const Brush *brush, const NonetGroup *group)
{
  NONET_FOR_CELLS (cell, group->cells)
    if (nonet_cell_has_cage_label (&brush->art->rules, cell))
      paint_label (brush, group, cell);
}

static void
paint_region (const Brush *brush, const NonetGroup *group)
{
  const char number[] = { (char) ('0' + group->number), '\0' };

  if (is_faulty (brush, group))
    paint_outline (brush, group);
  if (!brush->art->numbers_regions)
    return;

  use_ink (brush, brush->art->ink, NUMBER_ALPHA);
  NONET_FOR_CELLS (cell, group->cells)
    {
      NonetRect bounds = get_bounds (brush, cell);
      float side = measure (brush, SUM_SIZE), margin = measure (brush, CAGE_INSET);

      write_in (
          brush,
          (NonetRect){ bounds.x + bounds.width - margin - side, bounds.y + margin, side, side },
          number, PANGO_WEIGHT_NORMAL);
    }
}

typedef enum
{
  GROUND,
  LINES,
  SUMS,
  N_COATS
} Coat;

/* A rule's groups are drawn by the row for their kind. */
static const PaintFunc looks[][N_COATS] = {
  [NONET_UNIT_REGION] = { [LINES] = paint_region },
  [NONET_UNIT_DIAGONAL] = { [GROUND] = paint_diagonal },
  [NONET_UNIT_WINDOW] = { [GROUND] = paint_shade },
  [NONET_UNIT_CAGE] = { [LINES] = paint_outline, [SUMS] = paint_labels },
};

static void
paint_groups (const Brush *brush, Coat coat)
{
  NonetGroups room;
  const NonetGroups *groups = nonet_rules_get_groups (&brush->art->rules, &room);

  for (const NonetGroup *group = groups->groups; group < groups->groups + groups->n_groups; group++)
    if (looks[group->kind][coat] != NULL)
      looks[group->kind][coat](brush, group);
}

gboolean
nonet_rule_art_equal (const NonetRuleArt *a, const NonetRuleArt *b)
{
  return memcmp (a, b, offsetof (NonetRuleArt, rules)) == 0 &&
         nonet_rules_equal (&a->rules, &b->rules);
}

gboolean
nonet_rule_art_sums_differ (const NonetRuleArt *a, const NonetRuleArt *b)
{
  gboolean differ = FALSE;

  NONET_FOR_CELLS (cell, a->ringed ^ b->ringed)
    differ |= nonet_cell_has_cage_label (&a->rules, cell);
  return differ;
}

void
nonet_rule_art_set_faults (NonetRuleArt *self, const NonetConflicts *conflicts)
{
  memset (self->faults, 0, sizeof self->faults);
  for (int i = 0; i < conflicts->n_items; i++)
    if (conflicts->items[i].type != NONET_CONFLICT_REPEAT)
      self->faults[conflicts->items[i].kind] |= conflicts->items[i].cells;
}

void
nonet_rule_art_paint_ground (const NonetRuleArt *self, cairo_t *cr)
{
  const Brush brush = { self, cr, NULL, (float) self->width / NONET_SIZE };
  NonetCells unplaced = nonet_rules_get_region (&self->rules, 0);

  if (nonet_rules_have (&self->rules, NONET_RULE_JIGSAW) && nonet_cells_any (unplaced))
    paint_hatching (&brush, unplaced);
  paint_groups (&brush, GROUND);
}

void
nonet_rule_art_paint_lines (const NonetRuleArt *self, cairo_t *cr, PangoContext *context)
{
  paint_groups (&(Brush){ self, cr, context, (float) self->width / NONET_SIZE }, LINES);
}

void
nonet_rule_art_paint_sums (const NonetRuleArt *self, cairo_t *cr, PangoContext *context)
{
  paint_groups (&(Brush){ self, cr, context, (float) self->width / NONET_SIZE }, SUMS);
}
