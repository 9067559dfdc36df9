#include "nonet-editor-private.h"

#include "nonet-play.h"
#include "nonet-properties.h"

G_DEFINE_FINAL_TYPE (NonetEditor, nonet_editor, G_TYPE_OBJECT)

enum
{
  PROP_MODE = 1,
  PROP_DRAWING,
  PROP_CURSOR,
  PROP_TIDY_NOTES,
  PROP_SOLVING,
  PROP_CAN_ANSWER,
  PROP_CAN_GO_BACK,
  PROP_DOCUMENT,
  N_PROPS
};

static guint selection_changed_signal, puzzle_replaced_signal, sketch_changed_signal;

static void
set_hand (NonetEditor *self, NonetHand hand)
{
  gboolean differs =
      hand.drawing != self->hand.drawing || hand.first_digit != self->hand.first_digit;

  self->hand = hand;
  nonet_notify_changes (self);
  if (differs)
    g_signal_emit (self, sketch_changed_signal, 0);
}

gboolean
nonet_editor_drop_first_digit (NonetEditor *self)
{
  NonetHand hand = self->hand;
  gboolean had_one = hand.first_digit != 0;

  hand.first_digit = 0;
  set_hand (self, hand);
  return had_one;
}

void
nonet_editor_place_cursor (NonetEditor *self, NonetCursor cursor)
{
  gboolean others_differ = !nonet_cells_equal (cursor.others, self->cursor.others);

  if (self->hand.drawing == NONET_DRAW_NOTHING && self->hand.first_digit != 0)
    nonet_editor_drop_first_digit (self);
  self->cursor = cursor;
  nonet_notify_changes (self);
  if (others_differ)
    g_signal_emit (self, selection_changed_signal, 0);
}

static void
board_changed_cb (NonetEditor *self)
{
  nonet_editor_drop_first_digit (self);
}

void
nonet_editor_commit_sketch (NonetEditor *self, const NonetSketch *sketch)
{
  NonetPuzzle puzzle = *nonet_editor_get_puzzle (self);

  puzzle.rules = sketch->rules;
  nonet_board_commit (self->board, &puzzle);
  nonet_editor_place_cursor (self, sketch->cursor);
  set_hand (self, sketch->hand);
}

gboolean
nonet_editor_sketch_with (NonetEditor *self, void (*key) (NonetSketch *sketch))
{
  if (self->hand.drawing == NONET_DRAW_NOTHING)
    return FALSE;

  NonetSketch sketch = nonet_editor_get_sketch (self);

  key (&sketch);
  nonet_editor_commit_sketch (self, &sketch);
  return TRUE;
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

  set_hand (self, (NonetHand){ 0 });
  g_signal_emit (self, puzzle_replaced_signal, 0);
  g_object_set (self->toolbox, "digit", 0, NULL);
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
  /* Otherwise the next sum would be typed in as clues. */
  if (left.mode == NONET_MODE_CLUES && game->readings == NULL)
    set_hand (self, (NonetHand){ nonet_find_drawing_left_off (nonet_editor_get_puzzle (self)) });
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
  else if (id == PROP_DRAWING)
    g_value_set_enum (value, self->hand.drawing);
  else if (id == PROP_CURSOR)
    g_value_set_int (value, self->cursor.cell);
  else if (id == PROP_TIDY_NOTES)
    g_value_set_boolean (value, self->tidy_notes);
  else if (id == PROP_SOLVING)
    g_value_set_boolean (value, nonet_editor_is_solving (self));
  else if (id == PROP_CAN_ANSWER)
    g_value_set_boolean (value, nonet_editor_can_answer (self));
  else if (id == PROP_CAN_GO_BACK)
    g_value_set_boolean (value, nonet_editor_is_solving (self) &&
                                    nonet_editor_get_puzzle (self)->checkpoint != 0);
  else if (id == PROP_DOCUMENT)
    g_value_set_object (value, self->document);
}

static void
nonet_editor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  NonetEditor *self = NONET_EDITOR (object);

  if (id == PROP_MODE)
    nonet_editor_set_mode (self, g_value_get_enum (value));
  else if (id == PROP_DRAWING)
    nonet_editor_set_drawing (self, g_value_get_enum (value));
  else if (id == PROP_CURSOR)
    nonet_editor_set_cursor (self, g_value_get_int (value));
  else if (id == PROP_TIDY_NOTES)
    self->tidy_notes = g_value_get_boolean (value);
  nonet_notify_changes (self);
}

static void
nonet_editor_finalize (GObject *object)
{
  NonetEditor *self = NONET_EDITOR (object);

  g_object_unref (self->toolbox);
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
  properties[PROP_DRAWING] = g_param_spec_enum ("drawing", NULL, NULL, NONET_TYPE_DRAWING,
                                                NONET_DRAW_NOTHING, NONET_READ_WRITE);
  properties[PROP_CURSOR] =
      g_param_spec_int ("cursor", NULL, NULL, 0, NONET_N_CELLS - 1, 0, NONET_READ_WRITE);
  properties[PROP_TIDY_NOTES] =
      g_param_spec_boolean ("tidy-notes", NULL, NULL, FALSE, NONET_READ_WRITE);
  properties[PROP_SOLVING] = g_param_spec_boolean ("solving", NULL, NULL, FALSE, NONET_READ_ONLY);
  properties[PROP_CAN_ANSWER] =
      g_param_spec_boolean ("can-answer", NULL, NULL, FALSE, NONET_READ_ONLY);
  properties[PROP_CAN_GO_BACK] =
      g_param_spec_boolean ("can-go-back", NULL, NULL, FALSE, NONET_READ_ONLY);
  properties[PROP_DOCUMENT] =
      g_param_spec_object ("document", NULL, NULL, NONET_TYPE_DOCUMENT, NONET_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_signal_new ("typed", NONET_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_INT, G_TYPE_BOOLEAN);
  g_signal_new ("proof-key", NONET_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0,
                g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_INT);
  g_signal_new ("finished", NONET_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  selection_changed_signal = g_signal_new ("selection-changed", NONET_TYPE_EDITOR,
                                           G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  sketch_changed_signal = g_signal_new ("sketch-changed", NONET_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 0);
  puzzle_replaced_signal = g_signal_new ("puzzle-replaced", NONET_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
nonet_editor_init (NonetEditor *self)
{
  self->document = nonet_document_new ();
  self->board = nonet_document_get_board (self->document);
  self->analysis = nonet_analysis_new (self->board);
  self->toolbox = g_object_new (NONET_TYPE_TOOLBOX, NULL);
  self->cursor = nonet_cursor_at (NONET_MODE_CLUES, 0);

  nonet_follow (self, self->board, "changed", board_changed_cb);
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

NonetToolbox *
nonet_editor_get_toolbox (NonetEditor *self)
{
  return self->toolbox;
}

const NonetTools *
nonet_editor_get_tools (NonetEditor *self)
{
  return nonet_toolbox_get (self->toolbox);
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

  nonet_editor_sketch_with (self, nonet_sketch_settle);
  set_hand (self, (NonetHand){ 0 });
  g_object_set (self->toolbox, "tool", NONET_TOOL_DIGIT, "digit", 0, NULL);
  nonet_editor_place_cursor (self, nonet_cursor_at (mode, self->cursor.cell));
}

gboolean
nonet_editor_is_solving (NonetEditor *self)
{
  return self->cursor.mode == NONET_MODE_SOLVE;
}

gboolean
nonet_editor_can_answer (NonetEditor *self)
{
  return nonet_editor_is_solving (self) && nonet_analysis_get_solution (self->analysis) != NULL;
}

NonetDrawing
nonet_editor_get_drawing (NonetEditor *self)
{
  return self->hand.drawing;
}

void
nonet_editor_set_drawing (NonetEditor *self, NonetDrawing drawing)
{
  if (drawing == self->hand.drawing)
    return;
  nonet_editor_set_mode (self, NONET_MODE_CLUES);

  NonetSketch sketch = nonet_editor_get_sketch (self);

  nonet_sketch_begin (&sketch, drawing);
  nonet_editor_commit_sketch (self, &sketch);
}

void
nonet_editor_hold_digit (NonetEditor *self, int digit)
{
  set_hand (self, (NonetHand){ self->hand.drawing, digit });
}

NonetSketch
nonet_editor_get_sketch (NonetEditor *self)
{
  return (NonetSketch){ self->hand, self->cursor, nonet_editor_get_puzzle (self)->rules };
}

void
nonet_editor_switch_rule (NonetEditor *self, NonetRuleId rule, gboolean is_on)
{
  NonetPuzzle puzzle = *nonet_editor_get_puzzle (self);

  nonet_rules_switch (&puzzle.rules, rule, is_on);
  nonet_editor_set_mode (self, NONET_MODE_CLUES);
  nonet_board_commit (self->board, &puzzle);
}

gboolean
nonet_editor_is_locked (NonetEditor *self, int cell)
{
  return nonet_editor_is_solving (self) && nonet_editor_get_puzzle (self)->givens.cells[cell] != 0;
}

void
nonet_editor_import (NonetEditor *self, const NonetPuzzle *puzzle)
{
  NonetPuzzle imported = *puzzle;

  nonet_play_infer_hidden (&imported);
  nonet_document_import (self->document, &imported);
  start_on_puzzle (self);
}
