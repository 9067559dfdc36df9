#include "nonet-locate.h"

#include "nonet-align.h"
#include "nonet-block.h"
#include "nonet-guesses.h"
#include "nonet-neighbours.h"
#include "nonet-scan-error.h"
#include "nonet-seeds.h"
#include "nonet-unruled.h"

#include <glib/gi18n-lib.h>

/* The search starts on a plane no larger than this, and moves to larger ones. */
#define FIRST_PLANE_SIZE 400

/* Beside a grid, no other is looked for whose cells are smaller than this share of its own. */
#define SMALLEST_SHARE 0.25F

/* In pixels of a plane. Cells of this size give seeds on it. */
#define CLEAR_CELL_SIZE 12

/* In pixels. Digits in smaller cells cannot be read. */
#define MIN_CELL_SIZE 12

/* With this share of the sides within its boxes in view, a mesh is no mere guess. */
#define MIN_PARTED_SHARE 0.08F

/* These bound the time that a picture full of squares can take. Each grid renews them. */
#define MAX_SEEDS_PER_PLANE 150
#define MAX_CELLS_PER_GRID 5000

typedef struct
{
  const NonetPyramid *pyramid;
  GPtrArray *lattices; /* all that were grown, so that their cells are not tried as seeds */
  int n_cells_grown;
  int n_seeds_tried;

  guint n_wanted;
  GArray *finds;
  float largest_cell;
  GArray *overlapping; /* finds that are parts of a larger puzzle */
  GArray *suspects;    /* finds that count only if no grid is found in their place */
  GArray *guesses;
  GArray *rejects;

  /* The largest grid that would not do, for the error. */
  float rejected_area;
  gboolean rejected_is_cut_off;
} Search;

static void
note_rejection (Search *search, const NonetLattice *lattice, NonetBlock block)
{
  int longer = MAX (block.n_rows, block.n_columns), shorter = MIN (block.n_rows, block.n_columns);
  float area = longer * shorter * lattice->cell_size * lattice->cell_size;
  int bottom = block.top + block.n_rows, right = block.left + block.n_columns;

  if (shorter < 4 || nonet_block_get_ruled_share (lattice, block) < 0.85F)
    return;

  NonetCorners corners = { { nonet_lattice_get_node (lattice, block.top, block.left),
                             nonet_lattice_get_node (lattice, block.top, right),
                             nonet_lattice_get_node (lattice, bottom, right),
                             nonet_lattice_get_node (lattice, bottom, block.left) } };

  g_array_append_val (search->rejects, corners);
  if (area <= search->rejected_area)
    return;
  search->rejected_area = area;
  /* A smaller square that fills the picture is more likely whole than a piece. */
  search->rejected_is_cut_off = longer <= NONET_SIZE && shorter < longer &&
                                nonet_block_runs_off_picture (search->pyramid, lattice, block);
}

static gboolean
was_tried (const Search *search, const NonetCorners *seed)
{
  int n_covering = 0;

  for (guint i = 0; i < search->lattices->len; i++)
    n_covering += nonet_lattice_covers (search->lattices->pdata[i], seed);
  /* Another seed in the same grid may do better, since it sets what counts as a line. */
  return n_covering >= 3;
}

static void
drop_needless_guesses (Search *search)
{
  for (guint i = search->guesses->len; i-- > 0;)
    {
      const NonetMesh *guess = &g_array_index (search->guesses, NonetMesh, i);

      if (nonet_finds_overlap (search->finds, guess) ||
          nonet_finds_overlap (search->overlapping, guess))
        g_array_remove_index (search->guesses, i);
    }
}

static void
add_find (Search *search, const NonetMesh *mesh, float quality)
{
  NonetCorners corners = nonet_mesh_get_corners (mesh);

  if (nonet_finds_overlap (search->overlapping, mesh))
    return;
  if (nonet_cells_are_ruled_within (search->pyramid, mesh))
    {
      nonet_finds_add (search->suspects, mesh, quality);
      return;
    }
  if (!nonet_finds_add (search->finds, mesh, quality))
    return;
  search->largest_cell = MAX (search->largest_cell, nonet_corners_size (&corners) / NONET_SIZE);
  search->n_cells_grown = search->n_seeds_tried = 0;
  drop_needless_guesses (search);
}

/* Returns: whether @block has lines enough. */
static gboolean
consider_grid (Search *search, NonetLattice *lattice, NonetBlock block)
{
  gboolean is_overlapping = nonet_neighbours_overlap (lattice, block);
  NonetMesh mesh = nonet_block_to_mesh (lattice, block);
  float quality = nonet_block_get_ruled_share (lattice, block);

  quality -= 0.5F * nonet_mesh_count_kinked (&mesh) / NONET_N_CELLS;
  if (quality < NONET_POOR_QUALITY)
    return FALSE;
  if (is_overlapping)
    {
      nonet_finds_add (search->overlapping, &mesh, quality);
      nonet_finds_settle (search->overlapping);
      nonet_finds_remove (search->finds, &mesh);
    }
  else
    add_find (search, &mesh, quality);
  return TRUE;
}

/* Dots or signs on the lines leave holes in a lattice, but not in the grid. */
static void
consider_gappy_grid (Search *search, NonetLattice *lattice, NonetBlock block)
{
  NonetMesh mesh;

  if (block.n_rows != NONET_SIZE || block.n_columns != NONET_SIZE ||
      lattice->n_found < NONET_N_CELLS / 2)
    return;
  mesh = nonet_block_to_mesh (lattice, block);
  if (nonet_align_mesh (search->pyramid, &mesh) >= MIN_PARTED_SHARE)
    nonet_finds_add (search->suspects, &mesh, NONET_POOR_QUALITY);
}

/* Returns: the size of the smallest cells that are still of interest. */
static float
get_least_cell (const Search *search)
{
  if (search->finds->len == 0)
    return 0;
  if (search->finds->len >= search->n_wanted)
    return INFINITY;
  return MAX (SMALLEST_SHARE * search->largest_cell, MIN_CELL_SIZE);
}

/* Returns: whether @seed grew into a lattice that may be one of boxes. */
static gboolean
try_seed (Search *search, const NonetCorners *seed)
{
  NonetLattice *lattice = nonet_lattice_grow (search->pyramid, seed);
  NonetBlock all, whole, grid = { 0 };
  gboolean is_grid = FALSE;

  if (lattice == NULL)
    return FALSE;
  g_ptr_array_add (search->lattices, lattice);
  search->n_cells_grown += lattice->n_found;

  all = nonet_block_enclose (lattice);
  whole = nonet_neighbours_part (lattice, nonet_block_find (lattice));
  if (nonet_block_pick_grid (lattice, whole, &grid))
    is_grid = consider_grid (search, lattice, grid);
  else
    {
      note_rejection (search, lattice, whole);
      nonet_guess_from_part (search->pyramid, lattice, whole, search->guesses);
      nonet_guess_from_frame (search->pyramid, lattice, whole, search->guesses);
    }
  if (!is_grid)
    consider_gappy_grid (search, lattice, all);
  return MIN (whole.n_rows, whole.n_columns) <= 3;
}

/* Where the thin lines are too faint to enclose seeds, the boxes still do. */
static void
try_middle_of_box (Search *search, const NonetLattice *boxes)
{
  NonetCorners seed =
      nonet_lattice_get_cell (boxes, NONET_LATTICE_SIDE / 2, NONET_LATTICE_SIDE / 2);
  NonetPoint middle = nonet_corners_middle (&seed);
  NonetMesh mesh;

  /* Cages that are told apart by tints may have no lines, but show where the cells are. */
  if (nonet_divide_boxes (search->pyramid, boxes, &mesh))
    {
      if (nonet_align_mesh (search->pyramid, &mesh) >= MIN_PARTED_SHARE)
        nonet_finds_add (search->suspects, &mesh, NONET_POOR_QUALITY);
      else
        nonet_guess_add (search->pyramid, mesh, search->guesses);
    }
  for (int i = 0; i < 4; i++)
    seed.points[i] = nonet_point_mix (middle, seed.points[i], 1.0F / 3);
  try_seed (search, &seed);
}

static void
search_plane (Search *search, const NonetPlane *plane, NonetLineShade lines)
{
  g_autoptr (GArray) seeds = nonet_seeds_find (plane, lines);

  search->n_seeds_tried = 0;
  for (guint i = 0; i < seeds->len; i++)
    {
      const NonetCorners *seed = &g_array_index (seeds, NonetCorners, i);

      if (search->n_seeds_tried == MAX_SEEDS_PER_PLANE ||
          search->n_cells_grown > MAX_CELLS_PER_GRID ||
          nonet_corners_size (seed) < get_least_cell (search))
        break;
      if (!nonet_finds_could_gain (search->finds, seed) ||
          !nonet_finds_could_gain (search->overlapping, seed) || was_tried (search, seed))
        continue;
      search->n_seeds_tried++;
      if (try_seed (search, seed) && nonet_corners_size (seed) > 3 * MIN_CELL_SIZE)
        try_middle_of_box (search, search->lattices->pdata[search->lattices->len - 1]);
    }
  nonet_finds_settle (search->finds);
  nonet_finds_settle (search->suspects);
}

/* Returns: FALSE if cancelled. */
static gboolean
search_pyramid (Search *search, GCancellable *cancellable, GError **error)
{
  const NonetPlane *levels = search->pyramid->levels;
  float size = sqrtf ((float) levels[0].width * levels[0].height);

  for (int level = nonet_pyramid_pick (search->pyramid, size, FIRST_PLANE_SIZE) - levels;
       level >= 0; level--)
    {
      for (NonetLineShade lines = NONET_LINE_SHADE_DARK;
           lines <= NONET_LINE_SHADE_LIGHT && search->finds->len < search->n_wanted; lines++)
        {
          if (!nonet_scan_may_go_on (cancellable, error))
            return FALSE;
          search_plane (search, &levels[level], lines);
        }
      if (get_least_cell (search) * levels[level].scale >= CLEAR_CELL_SIZE)
        break;
    }
  return TRUE;
}

static void
finish_search (Search *search)
{
  for (guint i = 0; i < search->suspects->len; i++)
    {
      const NonetFind *suspect = &g_array_index (search->suspects, NonetFind, i);

      if (!nonet_finds_overlap (search->overlapping, &suspect->mesh))
        nonet_finds_add (search->finds, &suspect->mesh, suspect->quality);
    }
  nonet_finds_settle (search->finds);
  drop_needless_guesses (search);
  for (guint i = 0; i < search->finds->len; i++)
    nonet_align_mesh (search->pyramid, &g_array_index (search->finds, NonetFind, i).mesh);
  for (guint i = 0; i < search->guesses->len; i++)
    nonet_align_mesh (search->pyramid, &g_array_index (search->guesses, NonetMesh, i));
}

static gboolean
fail_search (const Search *search, GError **error)
{
  if (search->overlapping->len > 0)
    return nonet_scan_fail (error, NONET_SCAN_ERROR_NOT_9X9,
                            /* Translators: a samurai is five sudokus that share corners. */
                            _ ("The grids in the picture overlap, as in a samurai"));
  if (search->rejected_area == 0)
    return nonet_scan_fail (error, NONET_SCAN_ERROR_NO_GRID,
                            _ ("No sudoku grid was found in the picture"));
  if (search->rejected_is_cut_off)
    return nonet_scan_fail (error, NONET_SCAN_ERROR_GRID_CUT_OFF,
                            _ ("The grid is cut off by the edge of the picture"));
  return nonet_scan_fail (error, NONET_SCAN_ERROR_NOT_9X9,
                          _ ("The grid in the picture is not 9×9"));
}

gboolean
nonet_locate_grids (GdkPixbuf *picture,
                    guint n_wanted,
                    GArray *finds,
                    GArray *guesses,
                    GArray *rejects,
                    GCancellable *cancellable,
                    GError **error)
{
  g_autoptr (NonetPyramid) pyramid = nonet_pyramid_new (picture);
  g_autoptr (GPtrArray) lattices = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) overlapping = g_array_new (FALSE, FALSE, sizeof (NonetFind));
  g_autoptr (GArray) suspects = g_array_new (FALSE, FALSE, sizeof (NonetFind));
  Search search = { .pyramid = pyramid,
                    .lattices = lattices,
                    .n_wanted = n_wanted,
                    .finds = finds,
                    .overlapping = overlapping,
                    .suspects = suspects,
                    .guesses = guesses,
                    .rejects = rejects };

  if (!search_pyramid (&search, cancellable, error))
    return FALSE;
  finish_search (&search);
  if (finds->len > 0)
    return TRUE;
  if (overlapping->len == 0)
    nonet_guess_unruled (pyramid, guesses);
  return fail_search (&search, error);
}

static gboolean
meshes_agree (const NonetMesh *found, const NonetMesh *given)
{
  NonetCorners a = nonet_mesh_get_corners (found), b = nonet_mesh_get_corners (given);
  float tolerance = 0.7F * nonet_corners_size (&b) / NONET_SIZE;

  for (int i = 0; i < 4; i++)
    if (nonet_point_distance (a.points[i], b.points[i]) > tolerance)
      return FALSE;
  return TRUE;
}

/* Moves @mesh on to the lines, by growing a lattice from one of its own cells. */
static gboolean
snap_mesh (const NonetPyramid *pyramid, int cell, NonetMesh *mesh)
{
  NonetCorners seed = nonet_mesh_get_cell (mesh, cell);
  g_autofree NonetLattice *lattice = nonet_lattice_grow (pyramid, &seed);
  NonetBlock block = { NONET_LATTICE_SIDE / 2 - nonet_cell_row (cell),
                       NONET_LATTICE_SIDE / 2 - nonet_cell_column (cell), NONET_SIZE, NONET_SIZE };
  NonetMesh found;

  if (lattice == NULL || nonet_block_get_ruled_share (lattice, block) < NONET_POOR_QUALITY)
    return FALSE;
  found = nonet_block_to_mesh (lattice, block);
  if (!meshes_agree (&found, mesh))
    return FALSE;
  *mesh = found;
  return TRUE;
}

gboolean
nonet_locate_grid_at (GdkPixbuf *picture,
                      const NonetCorners *corners,
                      NonetMesh *mesh,
                      GError **error)
{
  g_autoptr (NonetPyramid) pyramid = NULL;

  if (!nonet_mesh_from_corners (corners, mesh))
    return nonet_scan_fail (error, NONET_SCAN_ERROR_NO_GRID,
                            _ ("The four corners do not enclose a grid"));
  pyramid = nonet_pyramid_new (picture);
  for (int cell = 0; cell < NONET_N_CELLS; cell += 2)
    if (snap_mesh (pyramid, cell, mesh))
      break;
  nonet_align_mesh (pyramid, mesh);
  return TRUE;
}
