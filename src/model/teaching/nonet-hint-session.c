#include "nonet-hint-session.h"

#include "nonet-job.h"
#include "nonet-lesson.h"
#include "nonet-properties.h"

typedef struct
{
  NonetPuzzle puzzle;
  gboolean is_solved; /* the hint has the solution already, which may have taken seconds */
  NonetHint hint;
} Search;

struct _NonetHintSession
{
  GObject parent_instance;

  NonetEditor *editor;
  NonetJob *job;
  NonetHintPhase phase;
  NonetLesson lesson;
  NonetGrid shown; /* the entries that the user knows to be wrong */
  guint n_waiting; /* presses not yet acted on */
  gboolean applying;
};

G_DEFINE_FINAL_TYPE (NonetHintSession, nonet_hint_session, G_TYPE_OBJECT)

static guint advanced_signal, followed_signal;

static void catch_up (NonetHintSession *session);

static void
advance (NonetHintSession *self, NonetHintPhase phase)
{
  self->phase = phase;
  g_signal_emit (self, advanced_signal, 0);
}

static void
search_work (NonetJob *job, gpointer data)
{
  Search *search = data;
  GCancellable *cancellable = nonet_job_get_cancellable (job);

  if (search->is_solved)
    nonet_hint_find_towards (&search->puzzle, &search->hint.solution, &search->hint, cancellable);
  else
    nonet_hint_find (&search->puzzle, &search->hint, cancellable);
}

/* Returns: whether the wrong entry of @hint is now one that was shown, at the cursor if possible.
 */
static gboolean
turn_to_shown (NonetHintSession *self, NonetHint *hint, const NonetGrid *entries)
{
  int cursor = nonet_editor_get_cursor (self->editor);

  for (int i = 0; hint->kind == NONET_HINT_WRONG_ENTRY && i < NONET_N_CELLS; i++)
    {
      int cell = (cursor + i) % NONET_N_CELLS;

      if (entries->cells[cell] != 0 && entries->cells[cell] == self->shown.cells[cell])
        {
          hint->cell = cell;
          return TRUE;
        }
    }
  return FALSE;
}

static void
search_done (gpointer owner, gpointer data)
{
  NonetHintSession *self = owner;
  Search *search = data;
  NonetHintKind kind = search->hint.kind;
  gboolean stuck = kind == NONET_HINT_NO_SINGLE_SOLUTION || kind == NONET_HINT_SOLVED;
  NonetHintPhase first = turn_to_shown (self, &search->hint, &search->puzzle.entries)
                             ? NONET_HINT_PHASE_REASON
                             : NONET_HINT_PHASE_NUDGE;

  nonet_lesson_init (&self->lesson, &search->hint, &search->puzzle);
  if (!stuck)
    nonet_document_count_hint (nonet_editor_get_document (self->editor));
  advance (self, stuck ? NONET_HINT_PHASE_DEAD_END : first);
  catch_up (self);
}

static void
start_search (NonetHintSession *self)
{
  Search *search = g_new0 (Search, 1);
  const NonetGrid *solution =
      nonet_analysis_get_solution (nonet_editor_get_analysis (self->editor));

  search->puzzle = *nonet_editor_get_puzzle (self->editor);
  search->is_solved = solution != NULL;
  if (solution != NULL)
    search->hint.solution = *solution;
  nonet_job_start (&self->job, search_work, search_done, self, search, g_free);
  nonet_job_wait_briefly (&self->job);
  if (self->job != NULL)
    advance (self, NONET_HINT_PHASE_SEARCHING);
}

static void
apply (NonetHintSession *self)
{
  self->applying = TRUE;
  nonet_editor_apply_hint (self->editor, &self->lesson.rest);
  self->applying = FALSE;
  advance (self, NONET_HINT_PHASE_OUTCOME);
}

static void
catch_up (NonetHintSession *session)
{
  /* A step that finishes the puzzle may have the session's owner drop it. */
  g_autoptr (NonetHintSession) self = g_object_ref (session);

  while (self->job == NULL && self->n_waiting > 0)
    {
      self->n_waiting--;
      if (self->phase == NONET_HINT_PHASE_NUDGE)
        advance (self, NONET_HINT_PHASE_REASON);
      else if (self->phase == NONET_HINT_PHASE_REASON)
        apply (self);
      else if (self->phase != NONET_HINT_PHASE_DEAD_END)
        start_search (self);
    }
}

static gboolean
still_stands (NonetHintSession *self)
{
  return nonet_lesson_follow (&self->lesson, nonet_editor_get_puzzle (self->editor)) ==
         NONET_LESSON_STANDS;
}

static void
board_changed_cb (NonetHintSession *self)
{
  if (self->applying)
    return;
  if ((self->phase == NONET_HINT_PHASE_NUDGE || self->phase == NONET_HINT_PHASE_REASON) &&
      still_stands (self))
    {
      g_signal_emit (self, followed_signal, 0);
      return;
    }
  nonet_job_cancel (&self->job);
  self->n_waiting = 0;
  advance (self, NONET_HINT_PHASE_OVER);
}

static void
nonet_hint_session_dispose (GObject *object)
{
  NonetHintSession *self = NONET_HINT_SESSION (object);

  nonet_job_cancel (&self->job);
  g_clear_object (&self->editor);

  G_OBJECT_CLASS (nonet_hint_session_parent_class)->dispose (object);
}

static void
nonet_hint_session_class_init (NonetHintSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nonet_hint_session_dispose;

  advanced_signal = g_signal_new ("advanced", NONET_TYPE_HINT_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  followed_signal = g_signal_new ("followed", NONET_TYPE_HINT_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
nonet_hint_session_init (NonetHintSession *self)
{
}

NonetHintSession *
nonet_hint_session_new (NonetEditor *editor)
{
  NonetHintSession *self = g_object_new (NONET_TYPE_HINT_SESSION, NULL);

  self->editor = g_object_ref (editor);
  nonet_follow (self, nonet_editor_get_board (editor), "changed", board_changed_cb);
  return self;
}

void
nonet_hint_session_set_shown (NonetHintSession *self, const NonetGrid *wrong)
{
  self->shown = *wrong;
}

void
nonet_hint_session_press (NonetHintSession *self)
{
  self->n_waiting++;
  catch_up (self);
}

void
nonet_hint_session_adopt (NonetHintSession *self, const NonetHint *hint, const NonetPuzzle *start)
{
  g_return_if_fail (self->job == NULL && hint->kind == NONET_HINT_STEP);

  nonet_lesson_init (&self->lesson, hint, start);
  advance (self, still_stands (self) ? NONET_HINT_PHASE_REASON : NONET_HINT_PHASE_OVER);
}

gboolean
nonet_hint_session_is_under_way (NonetHintSession *self)
{
  return !nonet_puzzle_equal (&self->lesson.start, nonet_editor_get_puzzle (self->editor));
}

NonetHintPhase
nonet_hint_session_get_phase (NonetHintSession *self)
{
  return self->phase;
}

const NonetHint *
nonet_hint_session_get_hint (NonetHintSession *self)
{
  return &self->lesson.rest;
}
