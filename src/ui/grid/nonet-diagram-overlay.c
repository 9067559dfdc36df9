/* Puts a diagram's symbols in their places on the grid. */

#include "nonet-diagram-view.h"
#include "nonet-drawing.h"
#include "nonet-diagram-symbols.h"

#include <math.h>

/* Fractions of a cell's side. */
#define DIGIT_RADIUS 0.3F
#define QUIET_RADIUS 0.13F
#define TAG_OFFSET 0.37F

#define LONE_ZOOM 1.45F
#define ROUTE_SAMPLES 48

typedef struct
{
  NonetBrush brush;
  NonetBrush marker; /* for candidates */
  NonetGridView *view;
  const NonetDiagram *diagram;
} Scene;

static graphene_rect_t
get_bounds (const Scene *scene, int cell)
{
  return nonet_grid_view_get_cell_bounds (scene->view, cell);
}

/* Digit 0 stands for the cell as a whole. */
static graphene_point_t
locate (const Scene *scene, int cell, int digit)
{
  graphene_rect_t bounds = get_bounds (scene, cell);

  if (scene->diagram->has_one_digit)
    graphene_rect_inset (&bounds, scene->brush.side / 8, scene->brush.side / 8);
  return nonet_note_centre (&bounds, digit != 0 ? digit : 5);
}

/* Returns: how far lines must keep from what locate() finds, or 0 if nothing is drawn there. */
static float
get_clearance (const Scene *scene, int cell, int digit)
{
  NonetSymbol symbol = scene->diagram->candidates[cell][digit];

  if (digit == 0)
    return scene->diagram->digits.cells[cell] != 0 ? DIGIT_RADIUS * scene->brush.side : 0;
  if (symbol == NONET_SYMBOL_NONE)
    return 0;
  return symbol == NONET_SYMBOL_QUIET ? QUIET_RADIUS * scene->brush.side
                                      : NONET_SYMBOL_RADIUS * scene->marker.side;
}

/* Passing through a marked candidate is worst, since the line would seem to end there. */
static int
get_cost_at (const Scene *scene, graphene_point_t point, const NonetDiagramLine *line)
{
  int row = (int) floorf (point.y / scene->brush.side);
  int column = (int) floorf (point.x / scene->brush.side);
  int cell = nonet_cell_at (row, column), cost = 0;

  if (MIN (row, column) < 0 || MAX (row, column) >= NONET_SIZE)
    return ROUTE_SAMPLES;

  for (int digit = 0; digit <= NONET_SIZE; digit++)
    {
      graphene_point_t centre = locate (scene, cell, digit);
      gboolean is_end = (cell == line->from.cell && digit == line->from.digit) ||
                        (cell == line->to.cell && digit == line->to.digit);

      if (!is_end && graphene_point_distance (&point, &centre, NULL, NULL) <
                         1.2F * get_clearance (scene, cell, digit))
        cost += digit == 0 || scene->diagram->candidates[cell][digit] == NONET_SYMBOL_QUIET ? 1 : 5;
    }
  return cost;
}

/* @bend is how far the middle swings aside, as a fraction of a cell's side. */
static NonetCurve
bend_line (const Scene *scene, const NonetDiagramLine *line, float bend)
{
  graphene_point_t from = locate (scene, line->from.cell, line->from.digit);
  graphene_point_t to = locate (scene, line->to.cell, line->to.digit);
  float dx = to.x - from.x, dy = to.y - from.y;
  float swing = 2 * bend * scene->brush.side / MAX (1, hypotf (dx, dy));

  return (NonetCurve){ from, { from.x + dx / 2 - dy * swing, from.y + dy / 2 + dx * swing }, to };
}

/* Two lines that pass through the same middle would read as one. */
static int
get_crowding (const Scene *scene, const NonetCurve *curve, const NonetCurve *others, int n_others)
{
  graphene_point_t middle = nonet_curve_get_point (curve, 0.5F);
  int cost = 0;

  for (int i = 0; i < n_others; i++)
    for (int sample = 0; sample <= ROUTE_SAMPLES; sample++)
      {
        graphene_point_t point = nonet_curve_get_point (&others[i], (float) sample / ROUTE_SAMPLES);

        if (graphene_point_distance (&point, &middle, NULL, NULL) < scene->brush.side / 6)
          cost += 4;
      }
  return cost;
}

/* Returns: the gentlest curve of those that best avoid the digits and the @others. */
static NonetCurve
route (const Scene *scene, const NonetDiagramLine *line, const NonetCurve *others, int n_others)
{
  static const float bends[] = { 0, 0.15F, -0.15F, 0.3F, -0.3F, 0.45F, -0.45F, 0.65F, -0.65F };
  NonetCurve best = bend_line (scene, line, 0);
  float length = graphene_point_distance (&best.from, &best.to, NULL, NULL) / scene->brush.side;
  int least = G_MAXINT;

  for (gsize i = 0; i < G_N_ELEMENTS (bends); i++)
    {
      NonetCurve curve = bend_line (scene, line, bends[i]);
      int cost = (int) (fabsf (bends[i]) * 8) + get_crowding (scene, &curve, others, n_others);

      /* Between close neighbours a straight line would leave nothing to see. */
      if (length < 0.6F && fabsf (bends[i]) < 0.2F)
        continue;
      for (int sample = 1; sample < ROUTE_SAMPLES; sample++)
        cost += get_cost_at (scene, nonet_curve_get_point (&curve, (float) sample / ROUTE_SAMPLES),
                             line);
      if (cost < least)
        {
          least = cost;
          best = curve;
        }
    }
  return best;
}

/* Lines fade where they cannot avoid a digit. */
static void
draw_lines (const Scene *scene)
{
  cairo_t *cr = scene->brush.cr;
  NonetCurve curves[NONET_DIAGRAM_MAX_LINES];

  cairo_push_group (cr);
  for (int i = 0; i < scene->diagram->n_lines; i++)
    {
      const NonetDiagramLine *line = &scene->diagram->lines[i];
      gboolean is_group = line->symbol == NONET_SYMBOL_GROUP;

      curves[i] = is_group ? bend_line (scene, line, 0) : route (scene, line, curves, i);
      nonet_brush_draw_line (&scene->brush, line->symbol, &curves[i],
                             is_group ? 0 : NONET_SYMBOL_RADIUS * scene->marker.side,
                             line->has_arrow && line->from.cell != line->to.cell);
    }

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    for (int digit = 0; digit <= NONET_SIZE; digit++)
      {
        graphene_point_t centre = locate (scene, cell, digit);

        cairo_new_sub_path (cr);
        cairo_arc (cr, centre.x, centre.y, get_clearance (scene, cell, digit), 0, 2 * G_PI);
      }
  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OUT);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.8);
  cairo_fill (cr);

  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
}

static void
draw_areas (const Scene *scene)
{
  const NonetDiagram *diagram = scene->diagram;

  for (const NonetDiagramArea *area = diagram->areas; area < diagram->areas + diagram->n_areas;
       area++)
    {
      graphene_rect_t bounds = get_bounds (scene, area->first);
      graphene_rect_t last = get_bounds (scene, area->last);

      graphene_rect_union (&bounds, &last, &bounds);
      nonet_brush_draw_area (&scene->brush, area->symbol, &bounds);
    }

  /* Small symbols are easy to miss, so the cells that the step changes stand out as a whole. */
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      graphene_rect_t bounds = get_bounds (scene, cell);

      if (diagram->placement.digit != 0 && diagram->placement.cell == cell)
        nonet_brush_draw_tint (&scene->brush, NONET_SYMBOL_PLACED, &bounds);
      else if (diagram->struck[cell] != 0)
        nonet_brush_draw_tint (&scene->brush, NONET_SYMBOL_STRUCK, &bounds);
    }
}

static void
draw_candidate (const Scene *scene, int cell, int digit)
{
  NonetSymbol symbol = scene->diagram->candidates[cell][digit];
  gboolean is_struck = scene->diagram->struck[cell] & nonet_digit_bit (digit);
  graphene_point_t at = locate (scene, cell, digit);

  if (is_struck)
    nonet_brush_draw_struck (&scene->marker, symbol, at, digit);
  else
    nonet_brush_draw_symbol (symbol == NONET_SYMBOL_QUIET ? &scene->brush : &scene->marker, symbol,
                             at, digit);
}

/* Returns: a place at the edge of @cell that no candidate takes, a corner if possible. */
static graphene_point_t
find_room_for_number (const Scene *scene, int cell)
{
  static const int spots[] = { 1, 3, 7, 9, 2, 4, 6, 8 };
  graphene_point_t centre = locate (scene, cell, 0);
  gsize i = 0;

  while (i + 1 < G_N_ELEMENTS (spots) &&
         scene->diagram->candidates[cell][spots[i]] != NONET_SYMBOL_NONE)
    i++;

  int across = (spots[i] - 1) % 3 - 1, down = (spots[i] - 1) / 3 - 1;

  return GRAPHENE_POINT_INIT (centre.x + across * TAG_OFFSET * scene->brush.side,
                              centre.y + down * TAG_OFFSET * scene->brush.side);
}

static void
draw_cell (const Scene *scene, int cell)
{
  const NonetDiagram *diagram = scene->diagram;

  for (int digit = 1; digit <= NONET_SIZE; digit++)
    draw_candidate (scene, cell, digit);
  if (diagram->cells[cell] == NONET_SYMBOL_NUMBER)
    nonet_brush_draw_symbol (&scene->brush, NONET_SYMBOL_NUMBER, find_room_for_number (scene, cell),
                             diagram->numbers[cell]);
  else
    nonet_brush_draw_symbol (&scene->brush, diagram->cells[cell], locate (scene, cell, 0),
                             diagram->placement.digit);
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const NonetDiagram *diagram = data;
  GtkWidget *widget = GTK_WIDGET (area);
  float side = (float) width / NONET_SIZE;
  Scene scene = { { widget, cr, side },
                  { widget, cr, diagram->has_one_digit ? side * LONE_ZOOM : side },
                  NONET_GRID_VIEW (gtk_widget_get_parent (widget)),
                  diagram };

  draw_areas (&scene);
  if (diagram->n_lines > 0)
    draw_lines (&scene);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    draw_cell (&scene, cell);
}

GtkWidget *
nonet_diagram_overlay_new (const NonetDiagram *diagram)
{
  /* The panel says all of it in words. */
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (area, "diagram");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_cb,
                                  g_memdup2 (diagram, sizeof *diagram), g_free);
  return area;
}
