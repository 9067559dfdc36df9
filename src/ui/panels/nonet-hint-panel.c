/* Hint gives away as little as it can, in three presses: where to look, why, and the step made. */

#include "nonet-diagram-view.h"
#include "nonet-features.h"
#include "nonet-job.h"
#include "nonet-panel.h"

#include <glib/gi18n.h>

#define NONET_TYPE_HINT_PANEL (nonet_hint_panel_get_type ())
G_DECLARE_FINAL_TYPE (NonetHintPanel, nonet_hint_panel, NONET, HINT_PANEL, NonetPanel)

typedef enum
{
  PHASE_NUDGE,
  PHASE_REASON,
  PHASE_OUTCOME,
  PHASE_DEAD_END,
} Phase;

typedef struct
{
  NonetPuzzle puzzle;
  NonetHint hint;
} Search;

struct _NonetHintPanel
{
  NonetPanel parent_instance;

  GtkWidget *button;
  NonetJob *job;
  guint n_waiting; /* presses not yet acted on */
  Phase phase;
  NonetHint hint;
  NonetPuzzle puzzle; /* the board that the panel speaks of */
};

G_DEFINE_FINAL_TYPE (NonetHintPanel, nonet_hint_panel, NONET_TYPE_PANEL)

static void catch_up (NonetHintPanel *self);

static NonetWindow *
get_window (NonetHintPanel *self)
{
  return nonet_panel_get_window (NONET_PANEL (self));
}

static const char *
get_title (const NonetHint *hint)
{
  if (hint->kind == NONET_HINT_STEP)
    return nonet_technique_get_name (hint->step.technique);
  return hint->kind == NONET_HINT_WRONG_ENTRY ? _ ("Wrong Entry") : _ ("Wrong Notes");
}

/* Takes @body. @next names the next press, or is NULL if there is none. */
static void
say (NonetHintPanel *self, const char *heading, char *body, const char *next)
{
  nonet_panel_set_text (NONET_PANEL (self), heading, body);
  g_free (body);

  if (next != NULL)
    gtk_button_set_label (GTK_BUTTON (self->button), next);
  else if (gtk_widget_is_focus (self->button))
    gtk_widget_grab_focus (GTK_WIDGET (nonet_window_get_grid_view (get_window (self))));
  gtk_widget_set_visible (gtk_widget_get_parent (self->button), next != NULL);
}

/* Shows @diagram, or nothing for NULL. One that has a legend brings its own candidates. */
static void
draw (NonetHintPanel *self, const NonetDiagram *diagram, gboolean with_legend)
{
  NonetGridView *view = nonet_window_get_grid_view (get_window (self));

  nonet_grid_view_set_marks (view, NULL);
  nonet_grid_view_set_overlay (view, diagram != NULL ? nonet_diagram_overlay_new (diagram) : NULL);
  nonet_grid_view_set_notes_hidden (view, with_legend);
  nonet_panel_set_child (NONET_PANEL (self),
                         with_legend ? nonet_diagram_legend_new (diagram) : NULL);
}

static void
show_dead_end (NonetHintPanel *self)
{
  self->phase = PHASE_DEAD_END;
  if (nonet_grid_count_digits (&self->puzzle.givens) == 0)
    say (self, _ ("No Hint"), g_strdup (_ ("Enter the clues of a puzzle first.")), NULL);
  else
    say (self, _ ("No Hint"), nonet_hint_describe_nudge (&self->hint),
         self->hint.kind == NONET_HINT_SOLVED ? NULL : _ ("Find the Typo"));
}

static void
show_nudge (NonetHintPanel *self)
{
  NonetDiagram diagram;

  self->phase = PHASE_NUDGE;
  nonet_diagram_init_nudge (&diagram, &self->hint);
  draw (self, &diagram, FALSE);
  say (self, _ ("Hint"), nonet_hint_describe_nudge (&self->hint), _ ("Show Me"));
}

static void
show_reason (NonetHintPanel *self)
{
  const NonetHint *hint = &self->hint;
  gboolean is_step = hint->kind == NONET_HINT_STEP;
  NonetDiagram diagram;

  self->phase = PHASE_REASON;
  nonet_diagram_init_reason (&diagram, hint);
  draw (self, &diagram, is_step);
  say (self, get_title (hint), nonet_hint_describe_reason (hint),
       is_step ? _ ("Apply") : _ ("Take It Back"));

  if (hint->kind == NONET_HINT_WRONG_ENTRY)
    {
      NonetMark marks[NONET_N_CELLS] = { NONET_MARK_NONE };

      marks[hint->cell] = NONET_MARK_WRONG;
      nonet_grid_view_set_marks (nonet_window_get_grid_view (get_window (self)), marks);
    }
}

/* Returns: the cell that the hint is about, or the first of several. */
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

static void
apply (NonetHintPanel *self)
{
  const NonetHint *hint = &self->hint;
  NonetWindow *window = get_window (self);
  NonetGridView *view = nonet_window_get_grid_view (window);
  NonetBoard *board = nonet_window_get_board (window);
  gboolean tidy_notes;

  g_object_get (view, "tidy-notes", &tidy_notes, NULL);
  self->puzzle = nonet_hint_apply (hint, &self->puzzle);
  if (tidy_notes && hint->kind == NONET_HINT_STEP && nonet_step_has_placement (&hint->step))
    nonet_puzzle_clear_peer_notes (&self->puzzle, hint->step.placement.cell);

  nonet_window_set_mode (window, NONET_MODE_SOLVE);
  nonet_grid_view_set_cursor (view, get_target (hint));
  nonet_board_commit (board, &self->puzzle);

  self->phase = PHASE_OUTCOME;
  draw (self, NULL, FALSE);
  if (nonet_board_is_solved (board))
    say (self, _ ("Puzzle Solved"), nonet_hint_describe_outcome (hint), NULL);
  else
    say (self, get_title (hint), nonet_hint_describe_outcome (hint), _ ("Next Hint"));
}

static void
search_work (NonetJob *job, gpointer data)
{
  Search *search = data;

  nonet_hint_find (&search->puzzle, &search->hint, nonet_job_get_cancellable (job));
}

static void
search_done (gpointer owner, gpointer data)
{
  NonetHintPanel *self = owner;

  self->hint = ((Search *) data)->hint;
  if (self->hint.kind == NONET_HINT_NO_SINGLE_SOLUTION || self->hint.kind == NONET_HINT_SOLVED)
    show_dead_end (self);
  else
    show_nudge (self);
  catch_up (self);
}

static void
start_search (NonetHintPanel *self)
{
  Search *search = g_new0 (Search, 1);

  search->puzzle = self->puzzle = nonet_window_get_puzzle (get_window (self));
  nonet_job_start (&self->job, search_work, search_done, self, search, g_free);
  nonet_job_wait_briefly (&self->job);
  if (self->job != NULL)
    say (self, _ ("Looking for a Hint…"), NULL, _ ("Show Me"));
}

static void
catch_up (NonetHintPanel *self)
{
  while (self->job == NULL && self->n_waiting > 0)
    {
      self->n_waiting--;
      if (self->phase == PHASE_NUDGE)
        show_reason (self);
      else if (self->phase == PHASE_REASON)
        apply (self);
      else if (self->phase == PHASE_OUTCOME)
        start_search (self);
    }
}

static void
press (NonetHintPanel *self)
{
  self->n_waiting++;
  catch_up (self);
}

static void
button_cb (NonetPanel *panel)
{
  NonetHintPanel *self = NONET_HINT_PANEL (panel);

  if (self->phase == PHASE_DEAD_END)
    gtk_widget_activate_action (GTK_WIDGET (get_window (self)), "win.find-typo", NULL);
  else
    press (self);
}

static void
nonet_hint_panel_start (NonetPanel *panel)
{
  start_search (NONET_HINT_PANEL (panel));
}

/* Any change but the panel's own ends the hint, and with it a search that is still running. */
static void
nonet_hint_panel_board_changed (NonetPanel *panel)
{
  NonetPuzzle puzzle = nonet_window_get_puzzle (nonet_panel_get_window (panel));

  if (!nonet_puzzle_equal (&puzzle, &NONET_HINT_PANEL (panel)->puzzle))
    nonet_panel_close (panel);
}

static void
nonet_hint_panel_dispose (GObject *object)
{
  nonet_job_cancel (&NONET_HINT_PANEL (object)->job);

  G_OBJECT_CLASS (nonet_hint_panel_parent_class)->dispose (object);
}

static void
nonet_hint_panel_class_init (NonetHintPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nonet_hint_panel_dispose;
  NONET_PANEL_CLASS (klass)->start = nonet_hint_panel_start;
  NONET_PANEL_CLASS (klass)->board_changed = nonet_hint_panel_board_changed;
}

static void
nonet_hint_panel_init (NonetHintPanel *self)
{
  self->button = nonet_panel_add_button (NONET_PANEL (self), _ ("Show Me"), button_cb);
}

static void
hint_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GtkWidget *panel = nonet_window_get_panel (window);

  if (NONET_IS_HINT_PANEL (panel))
    press (NONET_HINT_PANEL (panel));
  else
    nonet_window_set_panel (window, g_object_new (NONET_TYPE_HINT_PANEL, NULL));
}

void
nonet_hint_panel_attach (NonetWindow *window)
{
  nonet_window_add_actions (window, &(GActionEntry){ "hint", hint_cb }, 1);
}
