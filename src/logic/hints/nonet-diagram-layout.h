/* Where the lines and numbers of a diagram go, so that they hide as little as they can. */

#pragma once

#include "nonet-diagram.h"
#include "nonet-point.h"

/* The room that a symbol on a candidate takes, as a fraction of a cell's side. */
#define NONET_SYMBOL_RADIUS 0.165F

/* A quadratic Bézier curve. */
typedef struct
{
  NonetPoint from, control, to;
} NonetCurve;

static inline NonetPoint
nonet_curve_get_point (const NonetCurve *curve, float t)
{
  return nonet_point_mix (nonet_point_mix (curve->from, curve->control, t),
                          nonet_point_mix (curve->control, curve->to, t), t);
}

/* A diagram on a grid of some size, which whoever draws it fills in. */
typedef struct
{
  const NonetDiagram *diagram;
  float side;        /* of a cell */
  float symbol_side; /* the same, or more if the symbols on candidates are enlarged */
  NonetPoint centres[NONET_N_CELLS][NONET_SIZE + 1]; /* of each candidate; digit 0 is the cell */
} NonetDiagramLayout;

/* Returns: how far lines must keep from one of the centres, or 0 if nothing is drawn there. */
float nonet_diagram_layout_get_clearance (const NonetDiagramLayout *self, int cell, int digit);

/* Gives each of the diagram's lines a curve. */
void nonet_diagram_layout_route (const NonetDiagramLayout *self,
                                 NonetCurve curves[NONET_DIAGRAM_MAX_LINES]);

/* Returns: a place at the edge of @cell that no candidate takes, a corner if possible. */
NonetPoint nonet_diagram_layout_place_number (const NonetDiagramLayout *self, int cell);
