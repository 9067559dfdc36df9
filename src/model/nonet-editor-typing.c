/* The requests of an editor that write in the selected cells. */

#include "nonet-editor-private.h"
#include "nonet-play.h"

gboolean
nonet_editor_offer_key (NonetEditor *self, NonetProofKey key)
{
  gboolean is_taken = FALSE;

  if (self->hand.drawing == NONET_DRAW_NOTHING && !nonet_editor_has_several_selected (self))
    g_signal_emit_by_name (self, "proof-key", key, &is_taken);
  return is_taken;
}

void
nonet_editor_enter (NonetEditor *self)
{
  if (!nonet_editor_sketch_with (self, nonet_sketch_enter) &&
      !nonet_editor_offer_key (self, NONET_PROOF_CONFIRM))
    nonet_editor_place_cursor (self, nonet_cursor_enter (self->cursor));
}

static void
finish_move (NonetEditor *self, gboolean was_solved)
{
  if (!was_solved && nonet_board_is_solved (self->board))
    g_signal_emit_by_name (self, "finished");
}

void
nonet_editor_play (NonetEditor *self, const NonetPuzzle *puzzle)
{
  gboolean was_solved = nonet_board_is_solved (self->board);

  nonet_board_commit (self->board, puzzle);
  finish_move (self, was_solved);
}

/* Makes one key's worth of change, which leaves @cursor and @puzzle. */
static void
commit_key (NonetEditor *self, NonetCursor cursor, const NonetPuzzle *puzzle)
{
  NonetCells selection = nonet_editor_get_selection (self);
  gboolean was_solved = nonet_board_is_solved (self->board);
  gboolean went_back = cursor.cell < self->cursor.cell;
  gboolean has_changed = !nonet_puzzle_equal (puzzle, nonet_editor_get_puzzle (self));

  self->mode_awaits_verdict = FALSE;
  nonet_board_commit (self->board, puzzle);
  NONET_FOR_CELLS (cell, selection)
    if (!went_back && !nonet_editor_is_locked (self, cell))
      g_signal_emit_by_name (self, "typed", cell, has_changed);

  nonet_editor_place_cursor (self, cursor);
  finish_move (self, was_solved);
}

void
nonet_editor_tidy_around (NonetEditor *self, NonetPuzzle *puzzle, int cell)
{
  if (self->tidy_notes)
    nonet_play_strike_around (puzzle, cell);
}

static void
write_clue (NonetEditor *self, int digit)
{
  const NonetReading *reading = nonet_game_get_reading (nonet_document_get_game (self->document));
  NonetPuzzle puzzle = *nonet_editor_get_puzzle (self);
  NonetCells players = { 0 };

  if (reading != NULL)
    players = nonet_reading_get_players_cells (
        reading, &puzzle, nonet_analysis_get_solution (self->analysis) != NULL);
  commit_key (self, nonet_cursor_type_clue (self->cursor, &puzzle, digit, players), &puzzle);
}

void
nonet_editor_write (NonetEditor *self, NonetStroke stroke)
{
  g_return_if_fail (stroke.number >= 0 && stroke.number <= NONET_SIZE);

  if (!nonet_editor_is_solving (self))
    {
      if (stroke.tool == NONET_TOOL_DIGIT)
        write_clue (self, stroke.number);
      return;
    }

  NonetPuzzle puzzle = *nonet_editor_get_puzzle (self);
  NonetCursor cursor = nonet_cursor_type (self->cursor, &puzzle, stroke);

  NONET_FOR_CELLS (cell, nonet_editor_get_selection (self))
    if (stroke.tool == NONET_TOOL_DIGIT)
      nonet_editor_tidy_around (self, &puzzle, cell);
  if (stroke.tool == NONET_TOOL_COLOUR && stroke.number != 0)
    g_object_set (self->toolbox, "colour", stroke.number, NULL);
  commit_key (self, cursor, &puzzle);
}

void
nonet_editor_type (NonetEditor *self, int digit)
{
  const NonetTools *tools = nonet_editor_get_tools (self);
  NonetTool tool = nonet_editor_is_solving (self) ? tools->tool : NONET_TOOL_DIGIT;

  if (nonet_editor_offer_key (self, digit))
    return;
  if (self->hand.drawing == NONET_DRAW_NOTHING)
    {
      nonet_editor_write (self, (NonetStroke){ tool, digit, tools->digit });
      return;
    }

  NonetSketch sketch = nonet_editor_get_sketch (self);

  nonet_sketch_type (&sketch, digit);
  nonet_editor_commit_sketch (self, &sketch);
}

void
nonet_editor_blank (NonetEditor *self)
{
  if (!nonet_editor_sketch_with (self, nonet_sketch_blank) && !nonet_editor_drop_first_digit (self))
    nonet_editor_type (self, 0);
}

void
nonet_editor_toggle_note (NonetEditor *self, int digit)
{
  nonet_editor_write (self, (NonetStroke){ NONET_TOOL_NOTE, digit });
}

static void
erase (NonetEditor *self, NonetCursor (*erase_clue) (NonetCursor cursor, NonetPuzzle *puzzle))
{
  NonetPuzzle puzzle = *nonet_editor_get_puzzle (self);

  if (nonet_editor_is_solving (self))
    nonet_editor_type (self, 0);
  else
    commit_key (self, erase_clue (self->cursor, &puzzle), &puzzle);
}

void
nonet_editor_backspace (NonetEditor *self)
{
  if (nonet_editor_offer_key (self, NONET_PROOF_TAKE_BACK))
    return;
  /* Taking back the digit just typed goes before emptying the doubtful cell after it. */
  if (self->cursor.just_typed == NONET_NO_CELL && nonet_editor_offer_key (self, NONET_PROOF_EMPTY))
    return;
  if (!nonet_editor_sketch_with (self, nonet_sketch_backspace))
    erase (self, nonet_cursor_backspace);
}

void
nonet_editor_delete (NonetEditor *self)
{
  if (!nonet_editor_sketch_with (self, nonet_sketch_delete) &&
      !nonet_editor_drop_first_digit (self) && !nonet_editor_offer_key (self, NONET_PROOF_EMPTY))
    erase (self, nonet_cursor_delete);
}
