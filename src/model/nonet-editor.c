#include "nonet-editor.h"

#include "nonet-play.h"
#include "nonet-properties.h"

struct _NonetEditor
{
  GObject parent_instance;

  NonetDocument *document;
  NonetBoard *board; /* the document's */
  NonetAnalysis *analysis;

  NonetCursor cursor; /* with the mode */
  gboolean notes;
  gboolean tidy_notes;
  gboolean mode_awaits_verdict;
};

G_DEFINE_FINAL_TYPE (NonetEditor, nonet_editor, G_TYPE_OBJECT)

enum
{
  PROP_MODE = 1,
  PROP_CURSOR,
  PROP_NOTES,
  PROP_TIDY_NOTES,
  PROP_SOLVING,
  PROP_CAN_ANSWER,
  PROP_DOCUMENT,
  N_PROPS
};

static guint typed_signal, finished_signal, puzzle_replaced_signal;

static gboolean
can_answer (NonetEditor *self)
{
  return nonet_editor_is_solving (self) && nonet_analysis_get_solution (self->analysis) != NULL;
}

static void
verdict_changed_cb (NonetEditor *self)
{
  NonetVerdict verdict = nonet_analysis_get_verdict (self->analysis);

  if (verdict == NONET_VERDICT_UNIQUE)
    nonet_slot_mark_whole (nonet_document_get_slot (self->document));
  if (self->mode_awaits_verdict && verdict != NONET_VERDICT_UNKNOWN)
    nonet_editor_set_mode (self,
                           verdict == NONET_VERDICT_UNIQUE ? NONET_MODE_SOLVE : NONET_MODE_CLUES);
  nonet_notify_changes (self);
}

static void
start_on_puzzle (NonetEditor *self)
{
  const NonetPuzzle *puzzle = nonet_editor_get_puzzle (self);
  gboolean has_progress = nonet_puzzle_has_progress (puzzle);
  int next = nonet_find_where_typing_stopped (&puzzle->givens);

  g_signal_emit (self, puzzle_replaced_signal, 0);
  nonet_editor_set_mode (self, has_progress ? NONET_MODE_SOLVE : NONET_MODE_CLUES);
  self->mode_awaits_verdict = !has_progress;
  verdict_changed_cb (self);
  nonet_editor_set_cursor (self,
                           nonet_editor_is_solving (self) || next == NONET_NO_CELL ? 0 : next);
}

static void
turned_cb (NonetEditor *self)
{
  const NonetGame *game = nonet_document_get_game (self->document);
  NonetCursor left = nonet_cursor_at (game->mode, game->cursor);

  start_on_puzzle (self);
  if (left.cell == NONET_NO_CELL)
    return;
  nonet_editor_set_mode (self, left.mode);
  nonet_editor_set_cursor (self, left.cell);
}

static void
update_game_cb (NonetEditor *self)
{
  NonetGame *game = nonet_document_get_game (self->document);

  if (self->mode_awaits_verdict)
    return;
  game->is_changed |= game->mode != self->cursor.mode || game->cursor != self->cursor.cell;
  game->mode = self->cursor.mode;
  game->cursor = self->cursor.cell;
}

static void
nonet_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  NonetEditor *self = NONET_EDITOR (object);

  if (id == PROP_MODE)
    g_value_set_enum (value, self->cursor.mode);
  else if (id == PROP_CURSOR)
    g_value_set_int (value, self->cursor.cell);
  else if (id == PROP_NOTES)
    g_value_set_boolean (value, self->notes);
  else if (id == PROP_TIDY_NOTES)
    g_value_set_boolean (value, self->tidy_notes);
  else if (id == PROP_SOLVING)
    g_value_set_boolean (value, nonet_editor_is_solving (self));
  else if (id == PROP_CAN_ANSWER)
    g_value_set_boolean (value, can_answer (self));
  else if (id == PROP_DOCUMENT)
    g_value_set_object (value, self->document);
}

static void
nonet_editor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  NonetEditor *self = NONET_EDITOR (object);

  if (id == PROP_MODE)
    nonet_editor_set_mode (self, g_value_get_enum (value));
  else if (id == PROP_CURSOR)
    nonet_editor_set_cursor (self, g_value_get_int (value));
  else if (id == PROP_NOTES)
    self->notes = g_value_get_boolean (value);
  else if (id == PROP_TIDY_NOTES)
    self->tidy_notes = g_value_get_boolean (value);
  nonet_notify_changes (self);
}

static void
nonet_editor_finalize (GObject *object)
{
  NonetEditor *self = NONET_EDITOR (object);

  g_object_unref (self->analysis);
  g_object_unref (self->document);

  G_OBJECT_CLASS (nonet_editor_parent_class)->finalize (object);
}

static void
nonet_editor_class_init (NonetEditorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  static GParamSpec *properties[N_PROPS];

  object_class->get_property = nonet_editor_get_property;
  object_class->set_property = nonet_editor_set_property;
  object_class->finalize = nonet_editor_finalize;

  properties[PROP_MODE] =
      g_param_spec_enum ("mode", NULL, NULL, NONET_TYPE_MODE, NONET_MODE_CLUES, NONET_READ_WRITE);
  properties[PROP_CURSOR] =
      g_param_spec_int ("cursor", NULL, NULL, 0, NONET_N_CELLS - 1, 0, NONET_READ_WRITE);
  properties[PROP_NOTES] = g_param_spec_boolean ("notes", NULL, NULL, FALSE, NONET_READ_WRITE);
  properties[PROP_TIDY_NOTES] =
      g_param_spec_boolean ("tidy-notes", NULL, NULL, FALSE, NONET_READ_WRITE);
  properties[PROP_SOLVING] = g_param_spec_boolean ("solving", NULL, NULL, FALSE, NONET_READ_ONLY);
  properties[PROP_CAN_ANSWER] =
      g_param_spec_boolean ("can-answer", NULL, NULL, FALSE, NONET_READ_ONLY);
  properties[PROP_DOCUMENT] =
      g_param_spec_object ("document", NULL, NULL, NONET_TYPE_DOCUMENT, NONET_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  typed_signal = g_signal_new ("typed", NONET_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_INT);
  finished_signal = g_signal_new ("finished", NONET_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  puzzle_replaced_signal = g_signal_new ("puzzle-replaced", NONET_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
nonet_editor_init (NonetEditor *self)
{
  self->document = nonet_document_new ();
  self->board = nonet_document_get_board (self->document);
  self->analysis = nonet_analysis_new (self->board);
  self->cursor = nonet_cursor_at (NONET_MODE_CLUES, 0);

  nonet_follow (self, self->document, "turned", turned_cb);
  nonet_follow (self, self->document, "update-game", update_game_cb);
  nonet_follow (self, self->analysis, "notify::verdict", verdict_changed_cb);
  nonet_notify_changes (self);
}

NonetEditor *
nonet_editor_new (void)
{
  return g_object_new (NONET_TYPE_EDITOR, NULL);
}

NonetDocument *
nonet_editor_get_document (NonetEditor *self)
{
  return self->document;
}

NonetBoard *
nonet_editor_get_board (NonetEditor *self)
{
  return self->board;
}

NonetAnalysis *
nonet_editor_get_analysis (NonetEditor *self)
{
  return self->analysis;
}

const NonetPuzzle *
nonet_editor_get_puzzle (NonetEditor *self)
{
  return nonet_board_get_puzzle (self->board);
}

NonetMode
nonet_editor_get_mode (NonetEditor *self)
{
  return self->cursor.mode;
}

void
nonet_editor_set_mode (NonetEditor *self, NonetMode mode)
{
  self->mode_awaits_verdict = FALSE;
  if (mode == self->cursor.mode)
    return;

  self->cursor = nonet_cursor_at (mode, self->cursor.cell);
  self->notes = FALSE;
  nonet_notify_changes (self);
}

gboolean
nonet_editor_is_solving (NonetEditor *self)
{
  return self->cursor.mode == NONET_MODE_SOLVE;
}

gboolean
nonet_editor_is_locked (NonetEditor *self, int cell)
{
  return nonet_editor_is_solving (self) && nonet_editor_get_puzzle (self)->givens.cells[cell] != 0;
}

int
nonet_editor_get_cursor (NonetEditor *self)
{
  return self->cursor.cell;
}

void
nonet_editor_set_cursor (NonetEditor *self, int cell)
{
  g_return_if_fail (cell >= 0 && cell < NONET_N_CELLS);

  self->cursor = nonet_cursor_at (self->cursor.mode, cell);
  nonet_notify_changes (self);
}

void
nonet_editor_move (NonetEditor *self, int rows, int columns)
{
  self->cursor = nonet_cursor_move (self->cursor, rows, columns);
  nonet_notify_changes (self);
}

void
nonet_editor_enter (NonetEditor *self)
{
  self->cursor = nonet_cursor_enter (self->cursor);
  nonet_notify_changes (self);
}

static void
finish_move (NonetEditor *self, gboolean was_solved)
{
  if (!was_solved && nonet_board_is_solved (self->board))
    g_signal_emit (self, finished_signal, 0);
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
  int cell = self->cursor.cell;
  gboolean was_solved = nonet_board_is_solved (self->board);
  gboolean went_back = cursor.cell < cell;

  self->mode_awaits_verdict = FALSE;
  nonet_board_commit (self->board, puzzle);
  if (!went_back && !nonet_editor_is_locked (self, cell))
    g_signal_emit (self, typed_signal, 0, cell);

  self->cursor = cursor;
  nonet_notify_changes (self);
  finish_move (self, was_solved);
}

static void
tidy_notes_around (NonetEditor *self, NonetPuzzle *puzzle, int cell)
{
  if (self->tidy_notes)
    nonet_play_strike_around (puzzle, cell);
}

static void
write_digit (NonetEditor *self, int digit)
{
  NonetPuzzle puzzle = *nonet_editor_get_puzzle (self);
  NonetCursor cursor = nonet_cursor_type (self->cursor, &puzzle, digit);

  tidy_notes_around (self, &puzzle, self->cursor.cell);
  commit_key (self, cursor, &puzzle);
}

void
nonet_editor_type (NonetEditor *self, int digit)
{
  g_return_if_fail (digit >= 0 && digit <= NONET_SIZE);

  if (self->notes && digit != 0 && nonet_editor_is_solving (self))
    nonet_editor_toggle_note (self, digit);
  else
    write_digit (self, digit);
}

void
nonet_editor_toggle_note (NonetEditor *self, int digit)
{
  NonetPuzzle puzzle = *nonet_editor_get_puzzle (self);

  nonet_puzzle_toggle_note (&puzzle, self->cursor.cell, digit);
  if (nonet_editor_is_solving (self))
    commit_key (self, self->cursor, &puzzle);
}

void
nonet_editor_backspace (NonetEditor *self)
{
  NonetPuzzle puzzle = *nonet_editor_get_puzzle (self);

  commit_key (self, nonet_cursor_backspace (self->cursor, &puzzle), &puzzle);
}

void
nonet_editor_delete (NonetEditor *self)
{
  NonetPuzzle puzzle = *nonet_editor_get_puzzle (self);

  commit_key (self, nonet_cursor_delete (self->cursor, &puzzle), &puzzle);
}

static void
follow_change (NonetEditor *self, int cell)
{
  if (cell != NONET_NO_CELL)
    nonet_editor_set_cursor (self, cell);
}

void
nonet_editor_undo (NonetEditor *self)
{
  follow_change (self, nonet_board_undo (self->board));
}

void
nonet_editor_redo (NonetEditor *self)
{
  follow_change (self, nonet_board_redo (self->board));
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
nonet_editor_import (NonetEditor *self, const NonetPuzzle *puzzle)
{
  NonetPuzzle imported = *puzzle;

  nonet_play_infer_hidden (&imported);
  nonet_document_import (self->document, &imported);
  start_on_puzzle (self);
}

/* Returns: the cell that @hint is about, or the first of several. */
static int
get_target (const NonetHint *hint)
{
  if (hint->kind != NONET_HINT_STEP)
    return hint->cell;
  for (int cell = 0; !nonet_step_has_placement (&hint->step) && cell < NONET_N_CELLS; cell++)
    if (hint->step.eliminations[cell] != 0)
      return cell;
  return hint->step.placement.cell;
}

void
nonet_editor_apply_hint (NonetEditor *self, const NonetHint *hint)
{
  NonetPuzzle puzzle = nonet_hint_apply (hint, nonet_editor_get_puzzle (self));
  int target = get_target (hint);

  tidy_notes_around (self, &puzzle, target);
  nonet_editor_set_mode (self, NONET_MODE_SOLVE);
  nonet_editor_set_cursor (self, target);
  nonet_editor_play (self, &puzzle);
}

void
nonet_editor_apply_repair (NonetEditor *self, const NonetRepair *repair)
{
  NonetPuzzle puzzle = *nonet_editor_get_puzzle (self);

  for (int i = 0; i < repair->n_cells; i++)
    {
      int cell = repair->cells[i], clue = repair->grid.cells[cell];

      if (clue != 0)
        nonet_play_set_clue (&puzzle, cell, clue);
      else
        nonet_play_erase (&puzzle, cell);
    }
  nonet_editor_set_cursor (self, repair->cells[0]);
  nonet_board_commit (self->board, &puzzle);
}

static int
get_answer (NonetEditor *self, int cell)
{
  g_return_val_if_fail (nonet_analysis_get_solution (self->analysis) != NULL, 0);

  return nonet_analysis_get_solution (self->analysis)->cells[cell];
}

gboolean
nonet_editor_reveal (NonetEditor *self)
{
  if (nonet_editor_is_locked (self, self->cursor.cell))
    return FALSE;
  self->notes = FALSE;
  nonet_document_count_hint (self->document);
  write_digit (self, get_answer (self, self->cursor.cell));
  return TRUE;
}

void
nonet_editor_solve (NonetEditor *self)
{
  NonetPuzzle puzzle = *nonet_editor_get_puzzle (self);

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    nonet_play_set_entry (&puzzle, cell, get_answer (self, cell));
  nonet_board_commit (self->board, &puzzle);
}

NonetGrid
nonet_editor_get_wrong_entries (NonetEditor *self)
{
  NonetGrid wrong = nonet_editor_get_puzzle (self)->entries;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (wrong.cells[cell] == get_answer (self, cell))
      wrong.cells[cell] = 0;
  return wrong;
}

void
nonet_editor_remove_wrong_entries (NonetEditor *self)
{
  NonetPuzzle puzzle = *nonet_editor_get_puzzle (self);
  NonetGrid wrong = nonet_editor_get_wrong_entries (self);

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (wrong.cells[cell] != 0)
      nonet_play_erase (&puzzle, cell);
  nonet_board_commit (self->board, &puzzle);
}

NonetGrid
nonet_editor_get_lost_digits (NonetEditor *self)
{
  const NonetPuzzle *puzzle = nonet_editor_get_puzzle (self);
  gboolean notes_count = nonet_play_notes_count (puzzle);
  NonetGrid lost = { 0 };

  for (int cell = 0; notes_count && cell < NONET_N_CELLS; cell++)
    if (nonet_play_rules_out (puzzle, cell, get_answer (self, cell)))
      lost.cells[cell] = get_answer (self, cell);
  return lost;
}

void
nonet_editor_reset_wrong_notes (NonetEditor *self)
{
  NonetPuzzle puzzle = *nonet_editor_get_puzzle (self);
  NonetGrid lost = nonet_editor_get_lost_digits (self);

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (lost.cells[cell] != 0)
      nonet_play_reset_cell_notes (&puzzle, cell);
  nonet_board_commit (self->board, &puzzle);
}
