#include "nonet-lattice.h"

#include "nonet-edge.h"

#define SIDE NONET_LATTICE_SIDE

/* A line counts if it is stronger than noise, and than a share of the seed's faintest side. */
#define MIN_STRENGTH 0.002F
#define MIN_SEED_STRENGTH 0.004F
#define SHARE_OF_SEED 0.2F

typedef struct
{
  int row;
  int column;
} Place;

/* A place joins once for each neighbour that is found. */
typedef struct
{
  Place places[4 * SIDE * SIDE];
  int length;
  int next;
} Queue;

static const Place corner_offsets[] = { { 0, 0 }, { 0, 1 }, { 1, 1 }, { 1, 0 } };
static const Place neighbour_offsets[] = { { -1, 0 }, { 0, 1 }, { 1, 0 }, { 0, -1 } };

static NonetPoint
node_position (const NonetLatticeNode *node)
{
  return (NonetPoint){ node->sum.x / node->weight, node->sum.y / node->weight };
}

/* Fits a plane, by weighted least squares, to the measured nodes within @reach of a place.
 * Returns: FALSE if they are too few or all in a line. */
static gboolean
fit_node (const NonetLattice *self, Place place, int reach, NonetPoint *fitted)
{
  double m[3][5] = { 0 }; /* the normal equations, with a right side each for x and y */
  double cofactors[3], determinant = 0, x = 0, y = 0;

  for (int row = MAX (place.row - reach, 0); row <= MIN (place.row + reach, SIDE); row++)
    for (int column = MAX (place.column - reach, 0); column <= MIN (place.column + reach, SIDE);
         column++)
      if (self->nodes[row][column].weight > 0)
        {
          NonetPoint point = node_position (&self->nodes[row][column]);
          double terms[] = { 1, row - place.row, column - place.column, point.x, point.y };
          double spread = 1 + terms[1] * terms[1] + terms[2] * terms[2];
          double weight = reach * reach / (spread * spread);

          for (int i = 0; i < 3; i++)
            for (int j = 0; j < 5; j++)
              m[i][j] += weight * terms[i] * terms[j];
        }

  for (int i = 0; i < 3; i++)
    {
      cofactors[i] = m[(i + 1) % 3][1] * m[(i + 2) % 3][2] - m[(i + 2) % 3][1] * m[(i + 1) % 3][2];
      determinant += cofactors[i] * m[i][0];
      x += cofactors[i] * m[i][3];
      y += cofactors[i] * m[i][4];
    }
  if (determinant < 1e-9)
    return FALSE;
  *fitted = (NonetPoint){ x / determinant, y / determinant };
  return TRUE;
}

NonetPoint
nonet_lattice_get_node (const NonetLattice *self, int row, int column)
{
  Place place = { row, column };
  NonetPoint point = { 0 };

  if (self->nodes[row][column].weight > 0)
    return node_position (&self->nodes[row][column]);
  if (!fit_node (self, place, 3, &point))
    fit_node (self, place, SIDE, &point);
  return point;
}

NonetCorners
nonet_lattice_get_cell (const NonetLattice *self, int row, int column)
{
  NonetCorners cell;

  for (int i = 0; i < 4; i++)
    cell.points[i] = nonet_lattice_get_node (self, row + corner_offsets[i].row,
                                             column + corner_offsets[i].column);
  return cell;
}

gboolean
nonet_lattice_cell_is_in_view (const NonetPyramid *pyramid, const NonetCorners *cell)
{
  return nonet_corners_are_in_view (cell, pyramid->levels[0].width, pyramid->levels[0].height,
                                    0.15F);
}

/* Whether the shape is still fit to search in: clockwise, and with no corner nearly flat. */
static gboolean
is_sound (const NonetCorners *cell)
{
  const NonetPoint *p = cell->points;

  for (int i = 0; i < 4; i++)
    {
      NonetPoint before = p[(i + 3) % 4], after = p[(i + 1) % 4];
      float area =
          nonet_point_cross (nonet_point_minus (after, p[i]), nonet_point_minus (before, p[i]));

      if (area <= 0.6F * nonet_point_distance (p[i], before) * nonet_point_distance (p[i], after))
        return FALSE;
    }
  return TRUE;
}

/* Moves each side of @cell on to its line, if that is stronger than @threshold.
 * Returns: how many sides have such a line. */
static int
snap_cell (const NonetPyramid *pyramid, float threshold, NonetCorners *cell, float strengths[4])
{
  const NonetPlane *plane =
      nonet_pyramid_pick (pyramid, nonet_corners_size (cell), NONET_EDGE_MAX_CELL);
  NonetPoint *p = cell->points;
  NonetEdge edges[4];
  int n_ruled = 0;

  if (!is_sound (cell))
    return 0;
  for (int i = 0; i < 4; i++)
    {
      NonetPoint from = p[i], to = p[(i + 1) % 4];
      NonetPoint opposite = nonet_point_mix (p[(i + 2) % 4], p[(i + 3) % 4], 0.5F);

      edges[i] = nonet_edge_find (plane, from, to,
                                  nonet_point_minus (opposite, nonet_point_mix (from, to, 0.5F)));
      if (edges[i].strength > threshold)
        n_ruled++;
      else
        edges[i] = (NonetEdge){ from, to, 0 };
      strengths[i] = edges[i].strength;
    }
  for (int i = 0; i < 4; i++)
    p[i] = nonet_edge_intersect (&edges[i], &edges[(i + 3) % 4]);
  return is_sound (cell) ? n_ruled : 0;
}

/* Adds the corners of a cell to its nodes, or with a @sign of -1 takes them away again. */
static void
weigh_in (NonetLattice *self, Place place, int sign)
{
  const NonetLatticeCell *cell = &self->cells[place.row][place.column];

  self->n_found += sign;
  for (int i = 0; i < 4; i++)
    {
      NonetLatticeNode *node =
          &self->nodes[place.row + corner_offsets[i].row][place.column + corner_offsets[i].column];
      int weight = sign * (cell->strengths[i] > 0 && cell->strengths[(i + 3) % 4] > 0 ? 8 : 1);

      node->sum = nonet_point_move (node->sum, cell->corners.points[i], weight);
      node->weight += weight;
    }
}

/* Adds the cell at @place if it has at least @min_ruled sides. Returns: how many it has. */
static int
try_cell (NonetLattice *self, const NonetPyramid *pyramid, Place place, int min_ruled)
{
  NonetLatticeCell cell = { TRUE, nonet_lattice_get_cell (self, place.row, place.column) };
  int n_ruled;

  if (!nonet_lattice_cell_is_in_view (pyramid, &cell.corners))
    return 0;
  n_ruled = snap_cell (pyramid, self->threshold, &cell.corners, cell.strengths);
  if (n_ruled >= min_ruled)
    {
      self->cells[place.row][place.column] = cell;
      weigh_in (self, place, 1);
    }
  return n_ruled;
}

static void
push_neighbours (Queue *queue, Place place)
{
  for (int k = 0; k < 4; k++)
    {
      Place next = { place.row + neighbour_offsets[k].row,
                     place.column + neighbour_offsets[k].column };

      if (next.row >= 0 && next.row < SIDE && next.column >= 0 && next.column < SIDE)
        queue->places[queue->length++] = next;
    }
}

/* Three sides make a cell, since a line may be faint and some grids have no frame; the gap between
 * two grids has only two. But they wait until no cell with four is left, as they may mislead. */
static void
spread (NonetLattice *self, const NonetPyramid *pyramid, Place start)
{
  Queue fresh = { 0 }, waiting = { 0 };

  push_neighbours (&fresh, start);
  while (fresh.next < fresh.length || waiting.next < waiting.length)
    {
      Queue *queue = fresh.next < fresh.length ? &fresh : &waiting;
      Place place = queue->places[queue->next++];
      int min_ruled = queue == &fresh ? 4 : 3, n_ruled;

      if (self->cells[place.row][place.column].is_found)
        continue;
      n_ruled = try_cell (self, pyramid, place, min_ruled);
      if (n_ruled >= min_ruled)
        push_neighbours (&fresh, place);
      else if (n_ruled == 3)
        waiting.places[waiting.length++] = place;
    }
}

NonetLattice *
nonet_lattice_grow (const NonetPyramid *pyramid, const NonetCorners *seed)
{
  const Place middle = { SIDE / 2, SIDE / 2 };
  NonetLatticeCell cell = { TRUE, *seed };
  NonetLattice *self;
  float faintest = 1;

  /* The second pass starts from a better shape than the seed's rounded corners give. */
  for (int min_ruled = 3; min_ruled <= 4; min_ruled++)
    if (snap_cell (pyramid, MIN_SEED_STRENGTH, &cell.corners, cell.strengths) < min_ruled)
      return NULL;
  for (int i = 0; i < 4; i++)
    faintest = MIN (faintest, cell.strengths[i]);

  self = g_new0 (NonetLattice, 1);
  self->cell_size = nonet_corners_size (&cell.corners);
  self->threshold = MAX (faintest * SHARE_OF_SEED, MIN_STRENGTH);
  self->cells[middle.row][middle.column] = cell;
  weigh_in (self, middle, 1);
  spread (self, pyramid, middle);
  return self;
}

void
nonet_lattice_crop (NonetLattice *self, NonetBlock block)
{
  for (int row = 0; row < SIDE; row++)
    for (int column = 0; column < SIDE; column++)
      if (self->cells[row][column].is_found &&
          (row < block.top || row >= block.top + block.n_rows || column < block.left ||
           column >= block.left + block.n_columns))
        {
          weigh_in (self, (Place){ row, column }, -1);
          self->cells[row][column] = (NonetLatticeCell){ 0 };
        }
}

gboolean
nonet_lattice_covers (const NonetLattice *self, const NonetCorners *seed)
{
  NonetPoint middle = nonet_corners_middle (seed);
  float size = nonet_corners_size (seed);

  for (int row = 0; row < SIDE; row++)
    for (int column = 0; column < SIDE; column++)
      {
        const NonetLatticeCell *cell = &self->cells[row][column];

        if (cell->is_found &&
            nonet_point_distance (middle, nonet_corners_middle (&cell->corners)) < size / 4 &&
            nonet_corners_size (&cell->corners) < size * 1.5F)
          return TRUE;
      }
  return FALSE;
}
