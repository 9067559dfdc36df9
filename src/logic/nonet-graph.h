/* The strong and weak links of a position, for chains to follow. Private to this folder. */

#pragma once

#include "nonet-position.h"

/* Where strong links come from. Each is a flag. */
typedef enum
{
  NONET_LINKS_IN_CELLS = 1 << 0,  /* a cell with two candidates */
  NONET_LINKS_IN_UNITS = 1 << 1,  /* a unit with two places for a digit */
  NONET_LINKS_OF_GROUPS = 1 << 2, /* a unit whose places lie in two crossings of a box and a line */
  NONET_LINKS_IN_SETS = 1 << 3, /* cells of a unit with one digit to spare: an almost locked set */
  NONET_LINKS_WEAK_IN_CELLS = 1 << 4, /* also link the digits of any one cell weakly */
} NonetLinkSources;

/* Limits that give a graph a fixed size. Links past them are left out, which can only hide the most
 * elaborate chains: those between single candidates are added first and always fit. */
#define NONET_GRAPH_MAX_NODES 1024
#define NONET_GRAPH_MAX_EDGES 32767

typedef struct
{
  NonetNode node;
  NonetCells seen; /* the other places of the digit that see all of the node */
  int cell;        /* NONET_NO_CELL for a group */
  gint16 strong;   /* the first edge of each list, or -1 */
  gint16 weak;
  gint16 sibling; /* the next vertex with the same first cell and digit, or -1 */
} NonetVertex;

typedef struct
{
  gint16 to;
  gint16 next; /* or -1 */
} NonetEdge;

/* Only nodes with a strong link are in it, as no chain passes through any other. */
typedef struct
{
  int n_vertices;
  int n_edges;
  gint16 by_candidate[NONET_N_CELLS][NONET_SIZE + 1]; /* the head of each list of siblings */
  NonetVertex vertices[NONET_GRAPH_MAX_NODES];
  NonetEdge edges[NONET_GRAPH_MAX_EDGES];
} NonetGraph;

void nonet_graph_init (NonetGraph *self, const NonetPosition *position, NonetLinkSources sources);

/* Whether @a and @b cannot both be true. */
static inline gboolean
nonet_vertices_clash (const NonetVertex *a, const NonetVertex *b)
{
  if (a->node.digit == b->node.digit)
    return nonet_cells_within (b->node.cells, a->seen);
  return a->cell != NONET_NO_CELL && a->cell == b->cell;
}
