#include "nonet-review.h"

#include "nonet-jpeg.h"
#include "nonet-mending.h"
#include "nonet-play.h"
#include "nonet-properties.h"
#include "nonet-rule-table.h"

struct _NonetReview
{
  GObject parent_instance;

  NonetEditor *editor;
  NonetDocument *document; /* the editor's, as is the board */
  NonetBoard *board;
  gboolean was_active;

  /* Of a booklet's crops, only the one in view is unpacked. */
  GBytes *crop;
  GdkPixbuf *unpacked;
};

G_DEFINE_FINAL_TYPE (NonetReview, nonet_review, G_TYPE_OBJECT)

enum
{
  PROP_EDITOR = 1,
  PROP_PICTURE,
  PROP_ACTIVE,
  PROP_STAGE,
  PROP_N_DOUBTFUL,
  PROP_N_DIMMED,
  PROP_N_ENTRIES,
  PROP_N_WRONG,
  PROP_N_MARKED,
  PROP_DOUBT,
  PROP_CAN_SWITCH,
  PROP_CAN_ADJUST,
  PROP_CAN_HINT,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  N_PROPS
};

static guint marks_changed_signal;

static NonetGame *
get_game (NonetReview *self)
{
  return nonet_document_get_game (self->document);
}

static NonetReading *
get_reading (NonetReview *self)
{
  return nonet_game_get_reading (get_game (self));
}

static const NonetPuzzle *
get_puzzle (NonetReview *self)
{
  return nonet_board_get_puzzle (self->board);
}

static NonetDoubt
get_doubt (NonetReview *self, int cell)
{
  const NonetReading *reading = get_reading (self);

  return reading != NULL ? nonet_reading_get_doubt (reading, get_puzzle (self), cell)
                         : NONET_DOUBT_NONE;
}

static NonetCells
get_doubtful (NonetReview *self)
{
  const NonetReading *reading = get_reading (self);

  return reading != NULL ? nonet_reading_get_doubtful (reading, get_puzzle (self))
                         : (NonetCells){ 0 };
}

static NonetCells
get_dimmed (NonetReview *self)
{
  const NonetReading *reading = get_reading (self);

  return reading != NULL ? nonet_reading_get_entries (reading, get_puzzle (self))
                         : (NonetCells){ 0 };
}

/* Nothing is judged while a doubt is left, since a misread digit would pass for a mistake. */
static NonetCells
get_wrong (NonetReview *self)
{
  if (get_reading (self) == NULL || nonet_cells_any (get_doubtful (self)) ||
      nonet_analysis_get_solution (nonet_editor_get_analysis (self->editor)) == NULL)
    return (NonetCells){ 0 };

  NonetGrid wrong = nonet_editor_get_wrong_entries (self->editor);

  return nonet_cells_all () & ~nonet_cells_with_label (wrong.cells, 0);
}

static NonetCells
get_marked (NonetReview *self)
{
  gboolean shows_wrong = get_reading (self) != NULL && get_reading (self)->shows_wrong;

  return shows_wrong ? get_doubtful (self) | get_wrong (self) : get_doubtful (self);
}

/* Returns: the nearest of @cells past @from, going round the grid by @step, or else @none. */
static int
find_next (NonetCells cells, int from, int step, int none)
{
  for (int i = 1; i <= NONET_N_CELLS; i++)
    {
      int cell = (from + i * step + NONET_N_CELLS) % NONET_N_CELLS;

      if (nonet_cells_have (cells, cell))
        return cell;
    }
  return none;
}

static gboolean
can_switch (NonetReview *self)
{
  return get_reading (self) != NULL &&
         nonet_puzzle_get_digit (get_puzzle (self), nonet_editor_get_cursor (self->editor)) != 0;
}

static gboolean
can_hint (NonetReview *self)
{
  NonetReviewStage stage = nonet_review_get_stage (self);

  return stage == NONET_REVIEW_WRONG ||
         (stage == NONET_REVIEW_RIGHT && !nonet_board_is_solved (self->board));
}

static gboolean
is_confirmation_next (NonetReview *self, int step)
{
  return get_reading (self) != NULL &&
         nonet_confirmations_can_move (&get_reading (self)->confirmations,
                                       nonet_board_get_history (self->board), step);
}

static gboolean
can_travel (NonetReview *self, int step)
{
  return nonet_history_can_move (nonet_board_get_history (self->board), step) ||
         is_confirmation_next (self, step);
}

static void
finish_change (NonetReview *self)
{
  self->was_active = get_reading (self) != NULL;
  nonet_notify_changes (self);
  g_signal_emit (self, marks_changed_signal, 0);
  nonet_document_note_game (self->document);
}

static gboolean
is_undone (const NonetReading *reading, NonetBoard *board)
{
  gboolean can_redo;

  g_object_get (board, "can-redo", &can_redo, NULL);
  return can_redo && nonet_puzzle_equal (&reading->before, nonet_board_get_puzzle (board)) &&
         !nonet_puzzle_equal (&reading->before, &reading->scan->puzzle);
}

static void
board_changed_cb (NonetReview *self, NonetBoard *board)
{
  guint position = nonet_history_get_position (nonet_board_get_history (board));

  nonet_game_redo_readings (get_game (self), position);
  if (get_reading (self) != NULL && is_undone (get_reading (self), board))
    nonet_game_undo_reading (get_game (self), position);
  if (get_reading (self) != NULL)
    nonet_confirmations_follow (&get_reading (self)->confirmations,
                                nonet_board_get_history (board));
  if (self->was_active || get_reading (self) != NULL)
    finish_change (self);
  else
    nonet_notify_changes (self);
}

/* The analysis hears of an undone import first, and its verdict is then not the picture's. */
static void
verdict_changed_cb (NonetReview *self)
{
  if (get_reading (self) == NULL || is_undone (get_reading (self), self->board))
    return;
  nonet_notify_changes (self);
  g_signal_emit (self, marks_changed_signal, 0);
}

static void
confirm (NonetReview *self, int cell, gboolean is_step)
{
  if (get_doubt (self, cell) == NONET_DOUBT_NONE)
    return;
  nonet_reading_confirm (get_reading (self), nonet_board_get_history (self->board), cell, is_step);
  get_game (self)->is_changed = TRUE;
  finish_change (self);
}

/* A key that leaves a doubtful digit as it was read confirms it, but says nothing of the rules. */
static void
typed_cb (NonetReview *self, int cell, gboolean has_changed)
{
  if (!nonet_doubt_is_about_rules (get_doubt (self, cell)))
    confirm (self, cell, !has_changed);
}

static void
make_clue (NonetPuzzle *puzzle, int cell)
{
  int digit = puzzle->entries.cells[cell];
  NonetGroups room;

  /* The notes that the entry had struck must not come back beside the clue. */
  NONET_FOR_CELLS (peer, nonet_rules_get_groups (&puzzle->rules, &room)->peers[cell])
    puzzle->hidden.struck[peer] &= ~nonet_digit_bit (digit);
  nonet_play_set_clue (puzzle, cell, digit);
}

static void
make_entry (NonetPuzzle *puzzle, int cell)
{
  int digit = puzzle->givens.cells[cell];

  nonet_play_erase (puzzle, cell);
  nonet_play_set_entry (puzzle, cell, digit);
  nonet_play_infer_hidden (puzzle);
}

static void
switch_cell (NonetReview *self, int cell)
{
  NonetPuzzle puzzle = *get_puzzle (self);

  if (puzzle.entries.cells[cell] != 0)
    make_clue (&puzzle, cell);
  else
    make_entry (&puzzle, cell);
  nonet_board_commit (self->board, &puzzle);
  typed_cb (self, cell, TRUE);
}

/* Carries out @key at the cursor. Nobody is told of the cursor or the counts in between. */
static void
settle (NonetReview *self, NonetProofKey key)
{
  int cell = nonet_editor_get_cursor (self->editor);
  NonetCells marked = get_marked (self);

  g_object_freeze_notify (G_OBJECT (self));
  g_object_freeze_notify (G_OBJECT (self->editor));
  nonet_editor_set_cursor (self->editor, cell);
  if (key == NONET_PROOF_CONFIRM)
    confirm (self, cell, TRUE);
  else if (key == NONET_PROOF_SWITCH)
    switch_cell (self, cell);
  else
    nonet_editor_write (self->editor, (NonetStroke){ NONET_TOOL_DIGIT, key });
  /* A digit does not answer a doubt about the rules. */
  if (nonet_doubt_is_about_rules (get_doubt (self, cell)))
    nonet_editor_skip_to (self->editor, cell);
  else if (nonet_cells_have (marked, cell))
    nonet_editor_skip_to (self->editor,
                          find_next (marked & ~nonet_cells_of (cell), cell, +1, cell));
  g_object_thaw_notify (G_OBJECT (self->editor));
  g_object_thaw_notify (G_OBJECT (self));
}

/* These are a NonetMender's. */
static gboolean
mends_rules (NonetReview *self, NonetProofKey key)
{
  NonetDoubt doubt = nonet_review_get_doubt (self);

  if (key == NONET_PROOF_TAKE_BACK || nonet_editor_get_sketch (self->editor).hand.first_digit != 0)
    return TRUE;
  if (key == NONET_PROOF_SWITCH)
    return doubt == NONET_DOUBT_RULE;
  if (key == NONET_PROOF_EMPTY && (doubt == NONET_DOUBT_CAGE || doubt == NONET_DOUBT_REGION))
    return TRUE;
  return doubt == NONET_DOUBT_SUM && key != NONET_PROOF_CONFIRM;
}

static gboolean
takes_key (NonetReview *self, NonetProofKey key)
{
  if (key == NONET_PROOF_SWITCH)
    return can_switch (self);
  /* In Solve, digits keep to its tools and leave the clues alone. */
  return nonet_cells_have (get_marked (self), nonet_editor_get_cursor (self->editor)) &&
         (key == NONET_PROOF_CONFIRM || !nonet_editor_is_solving (self->editor));
}

static gboolean
try_key (NonetReview *self, NonetProofKey key)
{
  if (!takes_key (self, key))
    return FALSE;
  settle (self, key);
  return TRUE;
}

static gboolean
proof_key_cb (NonetReview *self, NonetProofKey key)
{
  return !mends_rules (self, key) && try_key (self, key);
}

static void
nonet_review_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  NonetReview *self = NONET_REVIEW (object);
  NonetScan *scan = nonet_review_get_scan (self);

  if (id == PROP_EDITOR)
    g_value_set_object (value, self->editor);
  else if (id == PROP_PICTURE)
    g_value_set_object (value, nonet_review_get_picture (self));
  else if (id == PROP_ACTIVE)
    g_value_set_boolean (value, scan != NULL);
  else if (id == PROP_STAGE)
    g_value_set_int (value, nonet_review_get_stage (self));
  else if (id == PROP_N_DOUBTFUL)
    g_value_set_int (value, nonet_cells_count (get_doubtful (self)));
  else if (id == PROP_N_DIMMED)
    g_value_set_int (value, nonet_cells_count (get_dimmed (self)));
  else if (id == PROP_N_ENTRIES)
    g_value_set_int (value,
                     scan != NULL ? nonet_grid_count_digits (&get_puzzle (self)->entries) : 0);
  else if (id == PROP_N_WRONG)
    g_value_set_int (value, nonet_cells_count (get_wrong (self)));
  else if (id == PROP_N_MARKED)
    g_value_set_int (value, nonet_cells_count (get_marked (self)));
  else if (id == PROP_DOUBT)
    g_value_set_int (value, nonet_review_get_doubt (self));
  else if (id == PROP_CAN_SWITCH)
    g_value_set_boolean (value, can_switch (self));
  else if (id == PROP_CAN_ADJUST)
    g_value_set_boolean (value, scan != NULL &&
                                    (scan->picture != NULL || get_reading (self)->link != NULL));
  else if (id == PROP_CAN_HINT)
    g_value_set_boolean (value, can_hint (self));
  else if (id == PROP_CAN_UNDO || id == PROP_CAN_REDO)
    g_value_set_boolean (value, can_travel (self, id == PROP_CAN_UNDO ? -1 : +1));
}

static void
nonet_review_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  NonetReview *self = NONET_REVIEW (object);

  self->editor = g_value_dup_object (value);
  self->document = nonet_editor_get_document (self->editor);
  self->board = nonet_editor_get_board (self->editor);
  nonet_follow (self, self->board, "changed", board_changed_cb);
  nonet_follow (self, nonet_editor_get_analysis (self->editor), "notify::verdict",
                verdict_changed_cb);
  nonet_follow (self, self->editor, "puzzle-replaced", finish_change);
  nonet_follow (self, self->editor, "typed", typed_cb);
  nonet_follow (self, self->editor, "proof-key", proof_key_cb);
  nonet_follow (self, self->editor, "notify::cursor", nonet_notify_changes);
  nonet_notify_changes (self);
}

static void
nonet_review_finalize (GObject *object)
{
  NonetReview *self = NONET_REVIEW (object);

  g_object_unref (self->editor);
  g_clear_pointer (&self->crop, g_bytes_unref);
  g_clear_object (&self->unpacked);

  G_OBJECT_CLASS (nonet_review_parent_class)->finalize (object);
}

static GParamSpec *
new_count (const char *name)
{
  return g_param_spec_int (name, NULL, NULL, 0, G_MAXINT, 0, NONET_READ_ONLY);
}

static GParamSpec *
new_flag (const char *name)
{
  return g_param_spec_boolean (name, NULL, NULL, FALSE, NONET_READ_ONLY);
}

static void
nonet_review_class_init (NonetReviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  static GParamSpec *properties[N_PROPS];

  object_class->get_property = nonet_review_get_property;
  object_class->set_property = nonet_review_set_property;
  object_class->finalize = nonet_review_finalize;

  properties[PROP_EDITOR] =
      g_param_spec_object ("editor", NULL, NULL, NONET_TYPE_EDITOR, NONET_CONSTRUCT_ONLY);
  properties[PROP_PICTURE] =
      g_param_spec_object ("picture", NULL, NULL, GDK_TYPE_PIXBUF, NONET_READ_ONLY);
  properties[PROP_ACTIVE] = new_flag ("active");
  properties[PROP_STAGE] = new_count ("stage");
  properties[PROP_N_DOUBTFUL] = new_count ("n-doubtful");
  properties[PROP_N_DIMMED] = new_count ("n-dimmed");
  properties[PROP_N_ENTRIES] = new_count ("n-entries");
  properties[PROP_N_WRONG] = new_count ("n-wrong");
  properties[PROP_N_MARKED] = new_count ("n-marked");
  properties[PROP_DOUBT] = new_count ("doubt");
  properties[PROP_CAN_SWITCH] = new_flag ("can-switch");
  properties[PROP_CAN_ADJUST] = new_flag ("can-adjust");
  properties[PROP_CAN_HINT] = new_flag ("can-hint");
  properties[PROP_CAN_UNDO] = new_flag ("can-undo");
  properties[PROP_CAN_REDO] = new_flag ("can-redo");
  g_object_class_install_properties (object_class, N_PROPS, properties);

  marks_changed_signal = g_signal_new ("marks-changed", NONET_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
nonet_review_init (NonetReview *self)
{
}

NonetReview *
nonet_review_new (NonetEditor *editor)
{
  return g_object_new (NONET_TYPE_REVIEW, "editor", editor, NULL);
}

NonetEditor *
nonet_review_get_editor (NonetReview *self)
{
  return self->editor;
}

static void
go_to_first_doubt (NonetReview *self)
{
  nonet_editor_set_mode (self->editor, NONET_MODE_CLUES);
  nonet_editor_set_cursor (self->editor, find_next (get_doubtful (self), -1, +1, 0));
}

/* With a @link, @scan is of that page, which is then not held. */
static void
start (NonetReview *self, NonetScan *scan, NonetPageLink *link)
{
  const NonetReading *last = get_reading (self);
  NonetPuzzle before = *nonet_editor_get_puzzle (self->editor);
  gboolean is_again = last != NULL && (link != NULL || last->scan->picture == scan->picture);
  NonetPuzzle read = scan->puzzle;

  /* Rules that the reader has missed twice, and the user has entered, belong to the puzzle. */
  if (is_again)
    nonet_mending_keep_added (&read.rules, &last->scan->puzzle.rules, &before.rules);

  g_object_freeze_notify (G_OBJECT (self));
  /* A reading that changes nothing adds no undo step, so it takes over that of the last one. */
  if (last != NULL && nonet_puzzle_equal (&before, &read))
    {
      /* A booklet's first reading has no such step. It stays, for Undo to come back to. */
      gboolean is_first = link != NULL && nonet_puzzle_equal (&last->before, &last->scan->puzzle);

      before = last->before;
      if (!is_first || nonet_puzzle_equal (&before, &read))
        nonet_game_drop_reading (get_game (self));
    }
  /* Another reading of one picture is the same game, however much it differs. */
  if (is_again)
    nonet_board_commit (self->board, &read);
  nonet_editor_import (self->editor, &read);
  if (link != NULL)
    nonet_game_add_cropped_reading (get_game (self), scan, &before, link);
  else
    nonet_game_add_reading (get_game (self), scan, &before);
  go_to_first_doubt (self);
  finish_change (self);
  g_object_thaw_notify (G_OBJECT (self));
}

void
nonet_review_start (NonetReview *self, NonetScan *scan)
{
  start (self, scan, NULL);
}

void
nonet_review_read_again (NonetReview *self, NonetScan *scan)
{
  NonetPageLink *own = nonet_review_get_link (self);
  g_autoptr (NonetPageLink) link = own != NULL ? nonet_page_link_ref (own) : NULL;

  start (self, scan, link);
}

NonetPageLink *
nonet_review_get_link (NonetReview *self)
{
  return get_reading (self) != NULL ? get_reading (self)->link : NULL;
}

NonetScan *
nonet_review_get_scan (NonetReview *self)
{
  return get_reading (self) != NULL ? get_reading (self)->scan : NULL;
}

GdkPixbuf *
nonet_review_get_picture (NonetReview *self)
{
  const NonetReading *reading = get_reading (self);

  if (reading == NULL || reading->crop == NULL)
    return reading != NULL ? reading->scan->straightened : NULL;
  if (reading->crop == self->crop)
    return self->unpacked;

  g_clear_pointer (&self->crop, g_bytes_unref);
  g_clear_object (&self->unpacked);
  self->crop = g_bytes_ref (reading->crop);
  self->unpacked = nonet_jpeg_decode (self->crop);
  /* A crop that the library has garbled must not cost the doubts. */
  if (self->unpacked == NULL)
    {
      self->unpacked = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, NONET_SIZE, NONET_SIZE);
      gdk_pixbuf_fill (self->unpacked, 0x808080ff);
    }
  return self->unpacked;
}

NonetDoubt
nonet_review_get_doubt (NonetReview *self)
{
  return get_doubt (self, nonet_editor_get_cursor (self->editor));
}

NonetReviewStage
nonet_review_get_stage (NonetReview *self)
{
  NonetVerdict verdict = nonet_analysis_get_verdict (nonet_editor_get_analysis (self->editor));

  if (get_reading (self) == NULL)
    return NONET_REVIEW_NONE;
  if (nonet_cells_any (get_doubtful (self)))
    return NONET_REVIEW_DOUBTS;
  /* Even without entries, since a misreading that was not doubted shows in nothing else. */
  if (verdict == NONET_VERDICT_NONE)
    return NONET_REVIEW_NO_SOLUTION;
  if (verdict == NONET_VERDICT_MULTIPLE)
    return NONET_REVIEW_SEVERAL_SOLUTIONS;
  if (!nonet_puzzle_has_entries (get_puzzle (self)))
    return NONET_REVIEW_NO_ENTRIES;
  if (verdict == NONET_VERDICT_UNKNOWN)
    return NONET_REVIEW_WAITING;
  return nonet_cells_any (get_wrong (self)) ? NONET_REVIEW_WRONG : NONET_REVIEW_RIGHT;
}

NonetMarks
nonet_review_get_marks (NonetReview *self)
{
  NonetMarks marks = { 0 };

  NONET_FOR_CELLS (cell, get_marked (self))
    marks.cells[cell] =
        get_doubt (self, cell) != NONET_DOUBT_NONE ? NONET_MARK_DOUBTFUL : NONET_MARK_WRONG;
  return marks;
}

int
nonet_review_count_unread (NonetReview *self)
{
  return get_reading (self) != NULL ? nonet_reading_count_unread (get_reading (self)) : 0;
}

void
nonet_review_go_to_doubt (NonetReview *self, int step)
{
  int cursor = nonet_editor_get_cursor (self->editor);

  nonet_editor_set_cursor (self->editor, find_next (get_marked (self), cursor, step, cursor));
}

void
nonet_review_confirm (NonetReview *self)
{
  /* Half a sum is to be ended as Enter ends it. */
  if (nonet_editor_get_sketch (self->editor).hand.first_digit != 0)
    nonet_editor_enter (self->editor);
  else
    try_key (self, NONET_PROOF_CONFIRM);
}

void
nonet_review_switch_digit (NonetReview *self)
{
  try_key (self, NONET_PROOF_SWITCH);
}

void
nonet_review_decide_on_dimmed (NonetReview *self, gboolean are_clues)
{
  NonetPuzzle puzzle = *get_puzzle (self);

  NONET_FOR_CELLS (cell, get_dimmed (self))
    if (are_clues)
      make_clue (&puzzle, cell);
    else
      nonet_play_erase (&puzzle, cell);
  nonet_board_commit (self->board, &puzzle);
}

void
nonet_review_show_wrong (NonetReview *self)
{
  NonetCells wrong = get_wrong (self);

  if (!nonet_cells_any (wrong))
    return;

  int from = get_reading (self)->shows_wrong ? nonet_editor_get_cursor (self->editor) : -1;

  get_reading (self)->shows_wrong = TRUE;
  finish_change (self);
  nonet_editor_set_cursor (self->editor, find_next (wrong, from, +1, 0));
}

NonetGrid
nonet_review_get_shown (NonetReview *self)
{
  NonetGrid shown = { 0 };

  NONET_FOR_CELLS (cell, get_marked (self) & get_wrong (self))
    shown.cells[cell] = get_puzzle (self)->entries.cells[cell];
  return shown;
}

/* A rule that is switched back changes no cell, so the editor does not know where that was. */
static void
go_to_reopened_doubt (NonetReview *self, NonetCells before)
{
  NonetCells reopened = get_doubtful (self) & ~before;
  int cursor = nonet_editor_get_cursor (self->editor);

  if (nonet_cells_any (reopened) && !nonet_cells_have (reopened, cursor))
    nonet_editor_set_cursor (self->editor, find_next (reopened, -1, +1, cursor));
}

static void
travel (NonetReview *self, int step, void (*travel_on_board) (NonetEditor *editor))
{
  /* Half a sum is newer than any confirmation, and the editor takes that back. */
  gboolean has_half_sum = nonet_editor_get_sketch (self->editor).hand.first_digit != 0;

  g_object_freeze_notify (G_OBJECT (self));
  if (is_confirmation_next (self, step) && !has_half_sum)
    {
      int cell = nonet_confirmations_move (&get_reading (self)->confirmations, step);

      get_game (self)->is_changed = TRUE;
      finish_change (self);
      nonet_editor_set_cursor (self->editor, cell);
    }
  else
    {
      NonetCells doubtful = get_doubtful (self);
      const NonetReading *reading = get_reading (self);

      travel_on_board (self->editor);
      if (step < 0)
        go_to_reopened_doubt (self, doubtful);
      else if (get_reading (self) != NULL && get_reading (self) != reading)
        go_to_first_doubt (self);
    }
  g_object_thaw_notify (G_OBJECT (self));
}

void
nonet_review_undo (NonetReview *self)
{
  travel (self, -1, nonet_editor_undo);
}

void
nonet_review_redo (NonetReview *self)
{
  travel (self, +1, nonet_editor_redo);
}

/* Importing the puzzle as it stands changes nothing, and picks the mode. */
void
nonet_review_accept (NonetReview *self)
{
  nonet_game_end_review (get_game (self));
  nonet_editor_import (self->editor, nonet_editor_get_puzzle (self->editor));
}
