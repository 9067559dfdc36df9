#include "nonet-scan.h"

#include "nonet-arrangement.h"
#include "nonet-grid-scan.h"
#include "nonet-locate.h"
#include "nonet-quick-solve.h"

#include <glib/gi18n-lib.h>

#define FEWEST_AGREEING 32

/* A game's buttons for 1 to 9 may line up above its grid, and be taken for the first row. */
static gboolean
starts_with_buttons (const NonetScan *self)
{
  for (int column = 0; column < NONET_SIZE; column++)
    if (nonet_puzzle_get_digit (&self->puzzle, column) != column + 1)
      return FALSE;
  return TRUE;
}

/* A grid that is taken a cell off shows lines in odd places, which pass for unclear regions. */
static gboolean
has_odd_lines (const NonetScan *self)
{
  int count = 0;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    count += self->doubts[cell] == NONET_DOUBT_REGION;
  return count >= NONET_SIZE;
}

/* Returns: the corners of @self, moved a cell away from its top, right, bottom or left @side. */
static NonetCorners
move_corners (const NonetScan *self, int side)
{
  const float step = 1.0F / NONET_SIZE;
  NonetCorners moved;

  for (int i = 0; i < 2; i++)
    {
      int near = (side + i) % 4, far = (side + 3 - i) % 4;
      NonetPoint from = self->corners.points[near], to = self->corners.points[far];

      moved.points[near] = nonet_point_mix (from, to, step);
      moved.points[far] = nonet_point_mix (from, to, 1 + step);
    }
  return moved;
}

/* Cells that are cut out in the wrong places do not read as a sound puzzle.
 * Takes @self. Returns: (transfer full): it, or a better reading a cell further on. */
static NonetScan *
try_next_door (NonetScan *self, GCancellable *cancellable)
{
  int n_sides = has_odd_lines (self) ? 4 : starts_with_buttons (self);

  if (n_sides == 0 || self->is_sound)
    return self;
  for (int side = 0; side < n_sides && !g_cancellable_is_cancelled (cancellable); side++)
    {
      NonetCorners corners = move_corners (self, side);
      g_autoptr (NonetScan) other = NULL;
      NonetMesh mesh;

      if (!nonet_locate_grid_at (self->picture, &corners, &mesh, NULL))
        continue;
      other = nonet_scan_grid (self->picture, mesh, cancellable);
      if (other->is_sound)
        {
          nonet_scan_unref (self);
          return g_steal_pointer (&other);
        }
    }
  return self;
}

/* A game may set a puzzle with several solutions. So many digits, in every box, do not agree by
 * chance. */
static gboolean
agrees_throughout (const NonetScan *self, GCancellable *cancellable)
{
  NonetGrid digits = nonet_puzzle_get_digits (&self->puzzle);
  NonetVerdict verdict;
  guint boxes = 0;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    boxes |= (guint) (digits.cells[cell] != 0) << nonet_cell_box (cell);
  if (nonet_grid_count_digits (&digits) < FEWEST_AGREEING || boxes != (1U << NONET_SIZE) - 1)
    return FALSE;
  verdict = nonet_solve_quickly (&self->puzzle.rules, &digits, NULL, cancellable);
  return verdict == NONET_VERDICT_UNIQUE || verdict == NONET_VERDICT_MULTIPLE;
}

/* Moves those of @guesses that their digits confirm to @finds, and adds them to @scans. */
static void
read_guesses (GdkPixbuf *picture,
              const GArray *guesses,
              GArray *finds,
              GPtrArray *scans,
              GCancellable *cancellable)
{
  g_autoptr (NonetScan) last_resort = NULL;

  for (guint i = 0; i < guesses->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const NonetMesh *mesh = &g_array_index (guesses, NonetMesh, i);
      g_autoptr (NonetScan) self = NULL;

      if (nonet_finds_overlap (finds, mesh))
        continue;
      self = nonet_scan_grid (picture, *mesh, cancellable);
      if (self->is_sound)
        {
          nonet_finds_add (finds, mesh, NONET_POOR_QUALITY);
          g_ptr_array_add (scans, g_steal_pointer (&self));
        }
      else if (last_resort == NULL && agrees_throughout (self, cancellable))
        last_resort = g_steal_pointer (&self);
    }
  if (scans->len == 0 && last_resort != NULL)
    g_ptr_array_add (scans, g_steal_pointer (&last_resort));
}

static gboolean
is_apart (const NonetCorners *reject, const GPtrArray *scans)
{
  for (guint i = 0; i < scans->len; i++)
    {
      const NonetCorners *grid = &((const NonetScan *) scans->pdata[i])->corners;

      if (nonet_corners_contain (grid, nonet_corners_middle (reject)) ||
          nonet_corners_contain (reject, nonet_corners_middle (grid)))
        return FALSE;
    }
  return TRUE;
}

GPtrArray *
nonet_scan_survey (GdkPixbuf *picture,
                   gboolean *has_odd_grid,
                   GCancellable *cancellable,
                   GError **error)
{
  g_return_val_if_fail (GDK_IS_PIXBUF (picture) && !gdk_pixbuf_get_has_alpha (picture), NULL);

  g_autoptr (GArray) rejects = g_array_new (FALSE, FALSE, sizeof (NonetCorners));
  g_autoptr (GArray) finds = g_array_new (FALSE, FALSE, sizeof (NonetFind));
  g_autoptr (GArray) guesses = g_array_new (FALSE, FALSE, sizeof (NonetMesh));
  g_autoptr (GPtrArray) scans = g_ptr_array_new_with_free_func ((GDestroyNotify) nonet_scan_unref);
  g_autoptr (GError) cause = NULL;

  nonet_locate_grids (picture, NONET_SCAN_MAX_GRIDS + 1, finds, guesses, rejects, cancellable,
                      &cause);
  if (finds->len > NONET_SCAN_MAX_GRIDS)
    {
      nonet_scan_fail (error, NONET_SCAN_ERROR_TOO_LARGE,
                       /* Translators: the number is 48. */
                       _ ("The picture has more than %d grids"), NONET_SCAN_MAX_GRIDS);
      return NULL;
    }
  for (guint i = 0; i < finds->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      NonetScan *self =
          nonet_scan_grid (picture, g_array_index (finds, NonetFind, i).mesh, cancellable);

      g_ptr_array_add (scans, try_next_door (self, cancellable));
    }
  read_guesses (picture, guesses, finds, scans, cancellable);
  if (!nonet_scan_may_go_on (cancellable, error))
    return NULL;
  *has_odd_grid = FALSE;
  for (guint i = 0; i < rejects->len; i++)
    *has_odd_grid |= is_apart (&g_array_index (rejects, NonetCorners, i), scans);
  if (scans->len > 0)
    return g_steal_pointer (&scans);
  g_propagate_error (error, g_steal_pointer (&cause));
  return NULL;
}

NonetScan *
nonet_scan_within (GdkPixbuf *picture,
                   const NonetCorners *corners,
                   GCancellable *cancellable,
                   GError **error)
{
  g_autoptr (NonetScan) self = NULL;
  NonetMesh mesh;

  g_return_val_if_fail (GDK_IS_PIXBUF (picture) && !gdk_pixbuf_get_has_alpha (picture), NULL);

  if (!nonet_locate_grid_at (picture, corners, &mesh, error))
    return NULL;
  self = nonet_scan_grid (picture, mesh, cancellable);
  return nonet_scan_may_go_on (cancellable, error) ? g_steal_pointer (&self) : NULL;
}

GPtrArray *
nonet_scan_page (GdkPixbuf *picture, GCancellable *cancellable, GError **error)
{
  gboolean has_odd_grid;
  g_autoptr (GPtrArray) scans = nonet_scan_survey (picture, &has_odd_grid, cancellable, error);

  return scans != NULL ? nonet_arrange_scans (scans, FALSE, NULL) : NULL;
}
