/* The strong and weak links of a position, for chains to follow. Private to logic. */

#pragma once

#include "nonet-candidate-grid.h"

/* Where strong links come from. Each is a flag. */
typedef enum
{
  NONET_LINKS_IN_CELLS = 1 << 0,  /* a cell with two candidates */
  NONET_LINKS_IN_UNITS = 1 << 1,  /* a unit with two places for a digit */
  NONET_LINKS_OF_GROUPS = 1 << 2, /* a unit whose places lie in two crossings of a box and a line */
  NONET_LINKS_IN_SETS = 1 << 3, /* cells of a unit with one digit to spare: an almost locked set */
  NONET_LINKS_WEAK_IN_CELLS = 1 << 4, /* also link the digits of any one cell weakly */
} NonetLinkSources;

/* Links past this limit are left out, which can only hide the most elaborate chains: those between
 * single candidates are added first and always fit. */
#define NONET_MAX_VERTICES 1024

/* Bit n % 64 of word n / 64 stands for vertex n. */
typedef struct
{
  guint64 words[NONET_MAX_VERTICES / 64];
} NonetVertexSet;

typedef struct
{
  NonetNode node;
  NonetCells seen; /* the other places of the digit that see all of the node */
  int cell;        /* NONET_NO_CELL for a group */
  int sibling;     /* the next vertex with the same first cell and digit, or -1 */
} NonetVertex;

/* Only nodes with a strong link are in it, as no chain passes through any other. */
typedef struct
{
  int n_vertices;
  gint16 by_candidate[NONET_N_CELLS][NONET_SIZE + 1]; /* the head of each list of siblings */
  NonetVertex vertices[NONET_MAX_VERTICES];
  NonetVertexSet strong[NONET_MAX_VERTICES];
  NonetVertexSet weak[NONET_MAX_VERTICES];
} NonetGraph;

static inline gboolean
nonet_vertex_set_has (const NonetVertexSet *set, guint index)
{
  return (set->words[index / 64] >> (index % 64) & 1) != 0;
}

void
nonet_graph_init (NonetGraph *self, const NonetCandidateGrid *position, NonetLinkSources sources);
