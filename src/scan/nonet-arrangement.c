#include "nonet-arrangement.h"

#include "nonet-likeness.h"
#include "nonet-mesh.h"
#include "nonet-reading-order.h"

/* A grid this much smaller than another is an aside, such as yesterday's solution. */
#define ASIDE 0.7F

/* With more unclear cells, and no single solution, an aside is too small or blurred to read. */
#define MOST_UNCLEAR_IN_ASIDE 4

static gboolean
is_whole (const NonetScan *scan)
{
  NonetMesh mesh;

  if (!nonet_mesh_from_corners (&scan->corners, &mesh))
    return FALSE;
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      NonetCorners corners = nonet_mesh_get_cell (&mesh, cell);

      if (!nonet_corners_are_in_view (&corners, gdk_pixbuf_get_width (scan->picture),
                                      gdk_pixbuf_get_height (scan->picture), 0.3F))
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_aside (const NonetScan *scan, const NonetScan *other)
{
  return nonet_corners_size (&scan->corners) < ASIDE * nonet_corners_size (&other->corners);
}

static gboolean
is_legible (const NonetScan *scan)
{
  int n_unclear = 0;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    n_unclear += scan->doubts[cell] == NONET_DOUBT_UNCLEAR;
  return n_unclear <= MOST_UNCLEAR_IN_ASIDE || scan->is_sound;
}

/* The camera was aimed at a whole grid if there is one, though not at a mere aside. */
static gboolean
is_in_view_by_chance (const NonetScan *scan, const GPtrArray *sudokus)
{
  if (is_whole (scan))
    return FALSE;
  for (guint i = 0; i < sudokus->len; i++)
    if (is_whole (sudokus->pdata[i]) && !is_aside (sudokus->pdata[i], scan))
      return TRUE;
  return FALSE;
}

static gboolean
is_empty (const NonetScan *scan)
{
  NonetGrid digits = nonet_puzzle_get_digits (&scan->puzzle);

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (digits.cells[cell] != 0 || scan->has_unread_marks[cell])
      return FALSE;
  return nonet_rules_are_classic (&scan->puzzle.rules);
}

static gboolean
leaves_unread (const GPtrArray *scans, GPtrArray *kept)
{
  for (guint i = 0; i < scans->len; i++)
    if (!g_ptr_array_find (kept, scans->pdata[i], NULL) && is_whole (scans->pdata[i]) &&
        !is_empty (scans->pdata[i]))
      return TRUE;
  return FALSE;
}

static GPtrArray *
sort_scans (const GPtrArray *scans)
{
  GPtrArray *sorted = g_ptr_array_new_with_free_func ((GDestroyNotify) nonet_scan_unref);
  g_autofree NonetCorners *grids = g_new (NonetCorners, scans->len);
  g_autofree int *order = g_new (int, scans->len);

  for (guint i = 0; i < scans->len; i++)
    grids[i] = ((const NonetScan *) scans->pdata[i])->corners;
  nonet_find_reading_order (grids, (int) scans->len, order);
  for (guint i = 0; i < scans->len; i++)
    g_ptr_array_add (sorted, nonet_scan_ref (scans->pdata[order[i]]));
  return sorted;
}

GPtrArray *
nonet_arrange_scans (const GPtrArray *scans, gboolean are_puzzles, gboolean *has_unread)
{
  g_autoptr (GPtrArray) sudokus = g_ptr_array_new ();
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();

  for (guint i = 0; i < scans->len && scans->len > 1; i++)
    {
      NonetScan *scan = scans->pdata[i];

      if (are_puzzles ||
          (nonet_scan_is_sudoku (scan) && (!is_aside (scan, scans->pdata[0]) || is_legible (scan))))
        g_ptr_array_add (sudokus, scan);
    }
  for (guint i = 0; i < sudokus->len; i++)
    if (!is_in_view_by_chance (sudokus->pdata[i], sudokus))
      g_ptr_array_add (kept, sudokus->pdata[i]);
  if (kept->len == 0)
    g_ptr_array_add (kept, scans->pdata[0]);
  if (has_unread != NULL)
    *has_unread = leaves_unread (scans, kept);
  return sort_scans (kept);
}
