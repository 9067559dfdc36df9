/* Finding the ruled line along one side of a cell. */

#pragma once

#include "nonet-pyramid.h"

/* A plane suits the search if a cell is at most this many pixels wide on it. */
#define NONET_EDGE_MAX_CELL 48

typedef struct
{
  NonetPoint from;
  NonetPoint to;
  float strength; /* contrast as a share of the brightness, where the line is faintest */
} NonetEdge;

/* Looks for a line, dark or light, near the one from @from to @to. @across leads from there to
 * the opposite side of the cell. Returns: the best one, however faint. */
NonetEdge
nonet_edge_find (const NonetPlane *plane, NonetPoint from, NonetPoint to, NonetPoint across);

/* Returns: where the two lines cross. They must not be near parallel. */
NonetPoint nonet_edge_intersect (const NonetEdge *a, const NonetEdge *b);
