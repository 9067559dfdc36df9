#include "nonet-graph.h"

#include "nonet-combinations.h"

#include <string.h>

/* An almost locked set of more cells is too much for anybody to follow. */
#define MAX_SET_SIZE 5

typedef struct
{
  NonetGraph *graph;
  const NonetPosition *position;
  NonetLinkSources sources;
} Builder;

static void
add_edge (NonetGraph *graph, gint16 *list, int to)
{
  if (graph->n_edges == NONET_GRAPH_MAX_EDGES)
    return;
  graph->edges[graph->n_edges] = (NonetEdge){ to, *list };
  *list = graph->n_edges++;
}

static void
link_weakly_to_siblings (NonetGraph *graph, int index, int cell, int digit)
{
  NonetVertex *vertex = &graph->vertices[index];

  for (int other = graph->by_candidate[cell][digit]; other >= 0;
       other = graph->vertices[other].sibling)
    if (nonet_vertices_clash (vertex, &graph->vertices[other]))
      {
        add_edge (graph, &vertex->weak, other);
        add_edge (graph, &graph->vertices[other].weak, index);
      }
}

/* Returns: the vertex of @node. A new one gets its weak links to all the others. */
static int
ensure_vertex (const Builder *builder, NonetNode node)
{
  NonetGraph *graph = builder->graph;
  int first = nonet_cells_first (node.cells);
  gint16 *head = &graph->by_candidate[first][node.digit];
  gboolean is_group = nonet_cells_any (nonet_cells_rest (node.cells));
  int index;

  for (index = *head; index >= 0; index = graph->vertices[index].sibling)
    if (nonet_cells_equal (graph->vertices[index].node.cells, node.cells))
      return index;

  index = graph->n_vertices++;
  graph->vertices[index] = (NonetVertex){
    .node = node,
    .seen = nonet_position_seeing (builder->position, node.digit, node.cells),
    .cell = is_group ? NONET_NO_CELL : first,
    .strong = -1,
    .weak = -1,
    .sibling = *head,
  };
  *head = index;

  NONET_FOR_CELLS (cell, graph->vertices[index].seen)
    link_weakly_to_siblings (graph, index, cell, node.digit);
  if (!is_group && builder->sources & NONET_LINKS_WEAK_IN_CELLS)
    NONET_FOR_DIGITS (digit, builder->position->candidates[first] & ~nonet_digit_bit (node.digit))
      link_weakly_to_siblings (graph, index, first, digit);
  return index;
}

static void
link_strongly (const Builder *builder, NonetNode a, NonetNode b)
{
  NonetGraph *graph = builder->graph;

  if (graph->n_vertices + 2 > NONET_GRAPH_MAX_NODES)
    return;

  int from = ensure_vertex (builder, a), to = ensure_vertex (builder, b);

  for (int edge = graph->vertices[from].strong; edge >= 0; edge = graph->edges[edge].next)
    if (graph->edges[edge].to == to)
      return;
  add_edge (graph, &graph->vertices[from].strong, to);
  add_edge (graph, &graph->vertices[to].strong, from);
}

static void
link_cells (const Builder *builder)
{
  NONET_FOR_CELLS (cell, nonet_position_cells_with (builder->position, 2))
    {
      NonetDigits digits = builder->position->candidates[cell];
      NonetCells cells = nonet_cells_of (cell);

      link_strongly (builder, (NonetNode){ cells, nonet_digits_first (digits) },
                     (NonetNode){ cells, nonet_digits_first (digits & (digits - 1)) });
    }
}

/* Links the places of @digit at @spots of @unit to its other places there. */
static void
link_halves (const Builder *builder, int unit, int digit, guint spots)
{
  NonetCells half = nonet_spots_to_cells (unit, spots);
  NonetCells rest = nonet_position_places_in (builder->position, digit, unit) & ~half;

  link_strongly (builder, (NonetNode){ half, digit }, (NonetNode){ rest, digit });
}

static void
link_units (const Builder *builder)
{
  for (int unit = 0; unit < NONET_N_UNITS; unit++)
    for (int digit = 1; digit <= NONET_SIZE; digit++)
      {
        guint spots = builder->position->spots[unit][digit];

        if (nonet_count_bits (spots) == 2)
          link_halves (builder, unit, digit, spots & -spots);
      }
}

static void
link_groups_in (const Builder *builder, int unit, int digit)
{
  guint spots = builder->position->spots[unit][digit];
  int n_thirds = nonet_count_thirds (unit);

  if (nonet_count_bits (spots) < 3)
    return;
  for (int i = 0; i < n_thirds; i++)
    {
      guint half = spots & nonet_thirds[i], rest = spots & ~half;

      for (int j = 0; half != 0 && rest != 0 && j < n_thirds; j++)
        if ((rest & ~nonet_thirds[j]) == 0)
          link_halves (builder, unit, digit, half);
    }
}

static void
link_groups (const Builder *builder)
{
  for (int unit = 0; unit < NONET_N_UNITS; unit++)
    for (int digit = 1; digit <= NONET_SIZE; digit++)
      link_groups_in (builder, unit, digit);
}

/* If an almost locked set lacks one of its digits, it holds all the others. */
static void
link_set (const Builder *builder, NonetCells cells, NonetDigits digits)
{
  const NonetPosition *position = builder->position;
  NonetNode nodes[NONET_SIZE];
  int n_nodes = 0;

  NONET_FOR_DIGITS (digit, digits)
    {
      NonetNode node = { cells & position->places[digit], digit };

      if (!nonet_cells_any (nonet_position_seeing (position, digit, node.cells)))
        continue;
      for (int i = 0; i < n_nodes; i++)
        link_strongly (builder, nodes[i], node);
      nodes[n_nodes++] = node;
    }
}

static void
link_sets (const Builder *builder)
{
  for (int size = 2; size <= MAX_SET_SIZE; size++)
    for (int unit = 0; unit < NONET_N_UNITS; unit++)
      {
        NonetCombination sets[NONET_MAX_COMBINATIONS];
        int n_sets = nonet_find_cell_sets (builder->position, unit, size, size + 1, sets);

        for (int i = 0; i < n_sets; i++)
          link_set (builder, nonet_spots_to_cells (unit, sets[i].picked), sets[i].joined);
      }
}

void
nonet_graph_init (NonetGraph *self, const NonetPosition *position, NonetLinkSources sources)
{
  Builder builder = { self, position, sources };

  self->n_vertices = 0;
  self->n_edges = 0;
  memset (self->by_candidate, -1, sizeof self->by_candidate);

  if (sources & NONET_LINKS_IN_CELLS)
    link_cells (&builder);
  if (sources & NONET_LINKS_IN_UNITS)
    link_units (&builder);
  if (sources & NONET_LINKS_OF_GROUPS)
    link_groups (&builder);
  if (sources & NONET_LINKS_IN_SETS)
    link_sets (&builder);
}
