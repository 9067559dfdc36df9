/* A lattice is every ruled cell that can be reached from a seed, one neighbour at a time. Each
 * cell is looked for where those near it say it should be, so it follows a curved page. */

#pragma once

#include "nonet-pyramid.h"

/* Cells a side. The seed is in the middle, so any 9x9 grid fits with room to spare. */
#define NONET_LATTICE_SIDE 25

typedef struct
{
  gboolean is_found;
  NonetCorners corners;
  float strengths[4]; /* of its top, right, bottom and left sides */
} NonetLatticeCell;

/* Where lines cross, by the cells that meet there. */
typedef struct
{
  NonetPoint sum;
  int weight;
} NonetLatticeNode;

typedef struct
{
  int n_found;
  float cell_size; /* of the seed, in pixels */
  float threshold; /* the strength that makes a line */
  NonetLatticeCell cells[NONET_LATTICE_SIDE][NONET_LATTICE_SIDE];
  NonetLatticeNode nodes[NONET_LATTICE_SIDE + 1][NONET_LATTICE_SIDE + 1];
} NonetLattice;

/* A rectangle of cells. */
typedef struct
{
  int top;
  int left;
  int n_rows;
  int n_columns;
} NonetBlock;

/* Returns: (transfer full): the lattice, to be freed with g_free(), or NULL if @seed is not ruled
 * on all four sides. */
NonetLattice *nonet_lattice_grow (const NonetPyramid *pyramid, const NonetCorners *seed);

/* Forgets the cells outside @block, so that they no longer pull at its nodes. */
void nonet_lattice_crop (NonetLattice *self, NonetBlock block);

/* Returns: the top left corner of a cell: as measured, or else as its surroundings suggest. */
NonetPoint nonet_lattice_get_node (const NonetLattice *self, int row, int column);

NonetCorners nonet_lattice_get_cell (const NonetLattice *self, int row, int column);

/* Whether @seed is one of the cells that were found. */
gboolean nonet_lattice_covers (const NonetLattice *self, const NonetCorners *seed);

/* Whether enough of @cell lies on the picture for a digit to show. */
gboolean nonet_lattice_cell_is_in_view (const NonetPyramid *pyramid, const NonetCorners *cell);
