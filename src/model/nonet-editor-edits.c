/* The requests of an editor that change the puzzle as a whole, as undoing does. */

#include "nonet-checkpoint.h"
#include "nonet-editor-private.h"
#include "nonet-play.h"

static void
follow_change (NonetEditor *self, int cell)
{
  if (cell == NONET_NO_CELL)
    return;
  if (nonet_cells_have (nonet_editor_get_selection (self), cell))
    nonet_editor_select (self, cell, TRUE);
  else
    nonet_editor_set_cursor (self, cell);
}

static gboolean
lacks_regions (NonetEditor *self)
{
  return nonet_find_drawing_left_off (nonet_editor_get_puzzle (self)) == NONET_DRAW_REGIONS;
}

/* The last region ends the drawing by itself, so undoing and redoing that step go along. */
static void
step_through_history (NonetEditor *self, int (*step) (NonetBoard *board))
{
  gboolean lacked_regions = lacks_regions (self);

  follow_change (self, step (self->board));
  if (lacks_regions (self) != lacked_regions && !nonet_editor_is_solving (self) &&
      nonet_rules_have (&nonet_editor_get_puzzle (self)->rules, NONET_RULE_JIGSAW))
    nonet_editor_set_drawing (self, lacked_regions ? NONET_DRAW_NOTHING : NONET_DRAW_REGIONS);
}

void
nonet_editor_undo (NonetEditor *self)
{
  if (!nonet_editor_drop_first_digit (self))
    step_through_history (self, nonet_board_undo);
}

void
nonet_editor_redo (NonetEditor *self)
{
  step_through_history (self, nonet_board_redo);
}

static void
edit_puzzle (NonetEditor *self, void (*edit) (NonetPuzzle *puzzle))
{
  NonetPuzzle puzzle = *nonet_editor_get_puzzle (self);

  edit (&puzzle);
  nonet_board_commit (self->board, &puzzle);
}

void
nonet_editor_fill_notes (NonetEditor *self)
{
  edit_puzzle (self, nonet_play_fill_notes);
}

void
nonet_editor_reset_notes (NonetEditor *self)
{
  edit_puzzle (self, nonet_play_reset_notes);
}

void
nonet_editor_clear_entries (NonetEditor *self)
{
  edit_puzzle (self, nonet_puzzle_clear_progress);
}

void
nonet_editor_mark_checkpoint (NonetEditor *self)
{
  edit_puzzle (self, nonet_puzzle_mark_checkpoint);
}

void
nonet_editor_go_back (NonetEditor *self)
{
  edit_puzzle (self, nonet_puzzle_go_back);
}
