#include "nonet-hint-panel.h"

#include "nonet-diagram-view.h"
#include "nonet-hint-session.h"
#include "nonet-panel.h"
#include "nonet-properties.h"

#include <glib/gi18n.h>

#define NONET_TYPE_HINT_PANEL (nonet_hint_panel_get_type ())
G_DECLARE_FINAL_TYPE (NonetHintPanel, nonet_hint_panel, NONET, HINT_PANEL, NonetPanel)

struct _NonetHintPanel
{
  NonetPanel parent_instance;

  NonetHintSession *session;
  GtkWidget *button;
};

G_DEFINE_FINAL_TYPE (NonetHintPanel, nonet_hint_panel, NONET_TYPE_PANEL)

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
    nonet_shell_focus_grid (self);
  gtk_widget_set_visible (gtk_widget_get_parent (self->button), next != NULL);
}

/* A diagram that brings its own candidates needs a legend. */
static void
draw (NonetHintPanel *self, const NonetAnnotation *annotation)
{
  nonet_shell_annotate (nonet_panel_get_shell (NONET_PANEL (self)), annotation);
  nonet_panel_set_child (NONET_PANEL (self), annotation->hides_notes
                                                 ? nonet_diagram_legend_new (annotation->diagram)
                                                 : NULL);
}

static void
show_dead_end (NonetHintPanel *self, const NonetHint *hint, NonetBoard *board)
{
  if (nonet_board_get_n_clues (board) == 0)
    say (self, _ ("No Hint"), g_strdup (_ ("Enter the clues of a puzzle first.")), NULL);
  else
    say (self, _ ("No Hint"), nonet_hint_describe_nudge (hint),
         hint->kind == NONET_HINT_SOLVED ? NULL : _ ("Find the Typo"));
}

static void
show_nudge (NonetHintPanel *self, const NonetHint *hint)
{
  NonetDiagram diagram;

  nonet_diagram_init_nudge (&diagram, hint);
  draw (self, &(NonetAnnotation){ .diagram = &diagram });
  say (self, _ ("Hint"), nonet_hint_describe_nudge (hint), _ ("Show Me"));
}

static void
show_reason (NonetHintPanel *self, const NonetHint *hint)
{
  gboolean is_step = hint->kind == NONET_HINT_STEP;
  NonetDiagram diagram;
  NonetAnnotation annotation = { .diagram = &diagram, .hides_notes = is_step };

  nonet_diagram_init_reason (&diagram, hint);
  if (hint->kind == NONET_HINT_WRONG_ENTRY)
    annotation.marks.cells[hint->cell] = NONET_MARK_WRONG;
  draw (self, &annotation);
  say (self, get_title (hint), nonet_hint_describe_reason (hint),
       is_step ? _ ("Apply") : _ ("Take It Back"));
}

static void
show_outcome (NonetHintPanel *self, const NonetHint *hint, NonetBoard *board)
{
  draw (self, &(NonetAnnotation){ 0 });
  if (nonet_board_is_solved (board))
    say (self, _ ("Puzzle Solved"), nonet_hint_describe_outcome (hint), NULL);
  else
    say (self, get_title (hint), nonet_hint_describe_outcome (hint), _ ("Next Hint"));
}

static void
advanced_cb (NonetHintPanel *self)
{
  const NonetHint *hint = nonet_hint_session_get_hint (self->session);
  NonetBoard *board = nonet_editor_get_board (nonet_panel_get_editor (NONET_PANEL (self)));

  switch (nonet_hint_session_get_phase (self->session))
    {
    case NONET_HINT_PHASE_OVER:
      nonet_panel_close (NONET_PANEL (self));
      break;
    case NONET_HINT_PHASE_SEARCHING:
      say (self, _ ("Looking for a Hint…"), NULL, _ ("Show Me"));
      break;
    case NONET_HINT_PHASE_NUDGE:
      show_nudge (self, hint);
      break;
    case NONET_HINT_PHASE_REASON:
      show_reason (self, hint);
      break;
    case NONET_HINT_PHASE_OUTCOME:
      show_outcome (self, hint, board);
      break;
    case NONET_HINT_PHASE_DEAD_END:
      show_dead_end (self, hint, board);
      break;
    }
}

static void
button_cb (NonetPanel *panel)
{
  NonetHintSession *session = NONET_HINT_PANEL (panel)->session;

  if (nonet_hint_session_get_phase (session) == NONET_HINT_PHASE_DEAD_END)
    gtk_widget_activate_action (GTK_WIDGET (nonet_panel_get_shell (panel)), "win.find-typo", NULL);
  else
    nonet_hint_session_press (session);
}

static void
nonet_hint_panel_dispose (GObject *object)
{
  g_clear_object (&NONET_HINT_PANEL (object)->session);

  G_OBJECT_CLASS (nonet_hint_panel_parent_class)->dispose (object);
}

static void
nonet_hint_panel_class_init (NonetHintPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nonet_hint_panel_dispose;
}

static void
nonet_hint_panel_init (NonetHintPanel *self)
{
  self->button = nonet_panel_add_button (NONET_PANEL (self), _ ("Show Me"), button_cb);
}

void
nonet_hint_panel_press (NonetShell *shell)
{
  if (!NONET_IS_HINT_PANEL (nonet_shell_get_panel (shell)))
    {
      NonetHintPanel *self = g_object_new (NONET_TYPE_HINT_PANEL, NULL);

      self->session = nonet_hint_session_new (nonet_shell_get_editor (shell));
      nonet_follow (self, self->session, "advanced", advanced_cb);
      nonet_shell_set_panel (shell, GTK_WIDGET (self));
    }
  nonet_hint_session_press (NONET_HINT_PANEL (nonet_shell_get_panel (shell))->session);
}
