#include "nonet-grid-scan.h"

#include "nonet-cell-colours.h"
#include "nonet-corner-marks.h"
#include "nonet-covered-cells.h"
#include "nonet-decorations.h"
#include "nonet-giant-type.h"
#include "nonet-grounds.h"
#include "nonet-judge.h"
#include "nonet-like-sides.h"
#include "nonet-looks.h"
#include "nonet-note-colours.h"
#include "nonet-pencil-marks.h"
#include "nonet-rule-reading.h"
#include "nonet-sign-reading.h"
#include "nonet-struck-type.h"
#include "nonet-turn.h"
#include "nonet-upright.h"

/* A puzzle with this many clues and no single solution is likelier misread than of another kind. */
#define AMPLE_CLUES 26

G_STATIC_ASSERT (NONET_SCAN_STRAIGHTENED_SIZE == NONET_SIZE * NONET_DETAIL_SIDE);

static NonetSights
take_sights (GdkPixbuf *straightened)
{
  NonetSights sights = nonet_sights_take (straightened);

  nonet_measure_tints (straightened, &sights);
  nonet_poll_like_sides (straightened, &sights);
  return sights;
}

/* Sets the straightened picture and the corners, and takes its @sights.
 * Returns: (transfer full) (nullable): its cells, if they have been cut on the way. */
static NonetCellImages *
straighten_upright (NonetScan *self, NonetMesh *mesh, NonetSights *sights)
{
  NonetCellImages *cells = NULL;
  int turns;

  *mesh = nonet_mesh_level (mesh);
  self->straightened = nonet_mesh_straighten (mesh, self->picture, NONET_DETAIL_SIDE);
  *sights = take_sights (self->straightened);
  if (!nonet_sights_count_turns (sights, &turns))
    {
      cells = nonet_cell_images_cut (self->straightened);
      turns = nonet_count_turns_to_upright (cells);
    }
  if (turns > 0)
    {
      g_autoptr (GdkPixbuf) askew = self->straightened;

      self->straightened = nonet_picture_turn (askew, turns);
      for (int i = 0; i < turns; i++)
        {
          *mesh = nonet_mesh_turn (mesh);
          nonet_sights_turn (sights);
        }
      g_clear_pointer (&cells, g_free);
    }
  self->corners = nonet_mesh_get_corners (mesh);
  return cells;
}

/* Takes what a player has marked in Nonet off @grid, into @patches and @marks.
 * Returns: (transfer full): the rest; @grid itself, if there is nothing. */
static GdkPixbuf *
lift_marks (GdkPixbuf *grid, GArray *patches, NonetPuzzle *marks)
{
  g_autoptr (GdkPixbuf) unpatched = nonet_lift_note_colours (grid, patches);
  g_autoptr (GdkPixbuf) uncoloured = nonet_lift_cell_colours (unpatched, marks->colours);

  return nonet_lift_corner_marks (uncoloured, marks->corners);
}

static gboolean
are_written (const NonetGrid *entries, const NonetCellReading *readings)
{
  int n_written = 0;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    n_written += entries->cells[cell] != 0 && readings[cell].handwritten > NONET_PLAINLY_WRITTEN;
  return n_written >= NONET_SIZE && 2 * n_written > nonet_grid_count_digits (entries);
}

/* Reads the digits and the notes of @grid under the rules of @reading. @whole is NULL, or its
 * cells as they are. */
static void
read_cells (NonetScan *self,
            GdkPixbuf *grid,
            const GArray *patches,
            const NonetRuleReading *reading,
            NonetCellImages *whole,
            GCancellable *cancellable)
{
  NonetScar scars[NONET_N_CELLS] = { 0 };
  g_autoptr (GdkPixbuf) erased = nonet_rule_reading_erase (reading, grid, scars);
  gboolean is_cut = whole != NULL && erased == grid;
  NonetCellImages *cells = is_cut ? whole : nonet_cell_images_cut (erased);
  NonetCellReading readings[NONET_N_CELLS];

  NONET_FOR_CELLS (cell, nonet_rule_reading_find_bare (reading, cells))
    {
      cells->items[cell].is_bare = TRUE;
      cells->items[cell].contrast = 0;
    }
  nonet_look_at_cells (cells, readings);
  nonet_restore_struck_type (cells, scars, readings);
  if (cells->is_screenshot)
    nonet_clear_decorated_blanks (cells, &reading->sights, readings);
  nonet_weigh_marks (readings);
  self->puzzle = (NonetPuzzle){ .rules = reading->rules };
  self->is_sound = nonet_judge_cells (cells, readings, &self->puzzle, self->doubts, cancellable);
  self->is_filled_by_hand = are_written (&self->puzzle.entries, readings);
  nonet_collect_notes (cells, readings, patches, &self->puzzle, self->has_unread_marks);
  if (!is_cut)
    g_free (cells);
}

/* Smaller digits count only if they read as a puzzle with one solution. */
static void
read_shrunk (NonetScan *self,
             GdkPixbuf *grid,
             const NonetRuleReading *reading,
             GCancellable *cancellable)
{
  g_autoptr (GdkPixbuf) shrunk = nonet_shrink_giant_type (grid, (int) reading->sights.ground);
  g_autoptr (GArray) no_patches = g_array_new (FALSE, FALSE, sizeof (NonetNotePatch));
  NonetScan other = *self;

  if (shrunk == NULL)
    return;
  read_cells (&other, shrunk, no_patches, reading, NULL, cancellable);
  if (other.is_sound)
    *self = other;
}

/* A cell that is partly off the picture, or badly cut out, may hold more than shows. */
static void
doubt_ill_cut_cells (NonetScan *self, const NonetMesh *mesh)
{
  int width = gdk_pixbuf_get_width (self->picture), height = gdk_pixbuf_get_height (self->picture);

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      NonetCorners corners = nonet_mesh_get_cell (mesh, cell);

      if (self->doubts[cell] == NONET_DOUBT_NONE &&
          (!nonet_corners_are_in_view (&corners, width, height, 0.3F) ||
           nonet_mesh_is_kinked (mesh, cell)))
        self->doubts[cell] = NONET_DOUBT_UNCLEAR;
    }
}

/* Unless a digit is missed, it is likelier a game's highlight. */
static void
doubt_covered_blanks (NonetScan *self)
{
  if (self->is_sound && !self->is_filled_by_hand)
    return;
  NONET_FOR_CELLS (cell, nonet_find_covered_cells (self->straightened))
    if (nonet_puzzle_get_digit (&self->puzzle, cell) == 0)
      self->doubts[cell] = NONET_DOUBT_UNCLEAR;
}

NonetScan *
nonet_scan_grid (GdkPixbuf *picture, NonetMesh mesh, GCancellable *cancellable)
{
  NonetScan *self = nonet_scan_new ();
  g_autofree NonetCellImages *cells = NULL;
  g_autofree NonetRuleReading *reading = NULL;
  g_autoptr (GdkPixbuf) plain = NULL;
  g_autoptr (GArray) patches = g_array_new (FALSE, FALSE, sizeof (NonetNotePatch));
  NonetPuzzle marks = { 0 };
  NonetSights sights;
  NonetCells signed_cells;

  self->picture = g_object_ref (picture);
  cells = straighten_upright (self, &mesh, &sights);
  plain = lift_marks (self->straightened, patches, &marks);
  if (plain != self->straightened)
    {
      sights = take_sights (plain);
      g_clear_pointer (&cells, g_free);
    }
  reading = nonet_rule_reading_new (plain, &sights, cancellable);
  read_cells (self, plain, patches, reading, cells, cancellable);
  if (!self->is_sound)
    read_shrunk (self, plain, reading, cancellable);
  if (!self->is_sound && nonet_rule_reading_reconsider (reading, &self->puzzle.givens, cancellable))
    read_cells (self, plain, patches, reading, cells, cancellable);
  memcpy (self->puzzle.colours, marks.colours, sizeof marks.colours);
  memcpy (self->puzzle.corners, marks.corners, sizeof marks.corners);
  doubt_ill_cut_cells (self, &mesh);
  doubt_covered_blanks (self);
  nonet_rule_reading_add_doubts (reading, self->is_sound, self->doubts);
  self->signs = nonet_read_signs (
      &sights, self->is_sound || nonet_grid_count_digits (&self->puzzle.givens) >= AMPLE_CLUES,
      &signed_cells);
  NONET_FOR_CELLS (cell, signed_cells)
    self->doubts[cell] = NONET_DOUBT_SIGN;
  return self;
}
