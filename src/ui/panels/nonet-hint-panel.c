#include "nonet-hint-panel.h"

#include "nonet-diagram-view.h"
#include "nonet-hint-session.h"
#include "nonet-menus.h"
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
  GtkWidget *fill_button;
  GtkWidget *more_button;
  char *body; /* as it was last said */
  gboolean is_following;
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
  /* An edit that leaves the words as they are must not have them read out again. */
  if (!self->is_following || g_strcmp0 (body, self->body) != 0)
    nonet_panel_set_text (NONET_PANEL (self), heading, body);
  g_free (self->body);
  self->body = body;

  if (next != NULL)
    gtk_button_set_label (GTK_BUTTON (self->button), next);
  else if (gtk_widget_is_focus (self->button))
    nonet_shell_focus_grid (self);
  gtk_widget_set_visible (gtk_widget_get_parent (self->button), next != NULL);
}

static void
draw (NonetHintPanel *self, const NonetAnnotation *annotation, gboolean has_legend)
{
  nonet_shell_annotate (nonet_panel_get_shell (NONET_PANEL (self)), annotation);
  nonet_panel_set_child (NONET_PANEL (self),
                         has_legend ? nonet_diagram_legend_new (annotation->diagram) : NULL);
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
  draw (self, &(NonetAnnotation){ .diagram = &diagram }, FALSE);
  say (self, _ ("Hint"), nonet_hint_describe_nudge (hint), _ ("Show Me"));
}

static void
show_reason (NonetHintPanel *self, const NonetHint *hint)
{
  gboolean is_step = hint->kind == NONET_HINT_STEP;
  NonetDiagram diagram;
  NonetAnnotation annotation = { .diagram = &diagram };

  nonet_diagram_init_reason (&diagram, hint);
  if (nonet_hint_session_is_under_way (self->session))
    nonet_diagram_make_room_for_notes (&diagram);
  annotation.hides_notes = is_step && !diagram.shows_notes;
  if (hint->kind == NONET_HINT_WRONG_ENTRY)
    annotation.marks.cells[hint->cell] = NONET_MARK_WRONG;
  draw (self, &annotation, is_step);
  say (self, get_title (hint), nonet_hint_describe_reason (hint),
       is_step ? _ ("Apply") : _ ("Take It Back"));
}

/* The ending takes the panel's place if the step has solved the puzzle. */
static void
show_outcome (NonetHintPanel *self, const NonetHint *hint)
{
  draw (self, &(NonetAnnotation){ 0 }, FALSE);
  say (self, get_title (hint), nonet_hint_describe_outcome (hint), _ ("Next Hint"));
}

static void
set_offered (GtkWidget *button, gboolean offered)
{
  if (!offered && gtk_widget_get_state_flags (button) & GTK_STATE_FLAG_FOCUS_WITHIN)
    nonet_shell_focus_grid (button);
  gtk_widget_set_visible (button, offered);
}

static void
update_offers (NonetHintPanel *self)
{
  const NonetHint *hint = nonet_hint_session_get_hint (self->session);
  NonetHintPhase phase = nonet_hint_session_get_phase (self->session);
  GActionGroup *actions = G_ACTION_GROUP (nonet_panel_get_shell (NONET_PANEL (self)));
  gboolean has_step =
      hint->kind == NONET_HINT_STEP && g_action_group_get_action_enabled (actions, "steps");
  gboolean is_pending = phase == NONET_HINT_PHASE_NUDGE || phase == NONET_HINT_PHASE_REASON;

  set_offered (self->fill_button, has_step && is_pending && nonet_step_is_single (&hint->step));
  set_offered (self->more_button, has_step);
}

static void
advanced_cb (NonetHintPanel *self)
{
  const NonetHint *hint = nonet_hint_session_get_hint (self->session);
  NonetBoard *board = nonet_editor_get_board (nonet_panel_get_editor (NONET_PANEL (self)));

  update_offers (self);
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
      show_outcome (self, hint);
      break;
    case NONET_HINT_PHASE_DEAD_END:
      show_dead_end (self, hint, board);
      break;
    }
}

static void
followed_cb (NonetHintPanel *self)
{
  self->is_following = TRUE;
  advanced_cb (self);
  self->is_following = FALSE;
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
  NonetHintPanel *self = NONET_HINT_PANEL (object);

  g_clear_object (&self->session);
  g_clear_pointer (&self->body, g_free);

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
  NonetPanel *panel = NONET_PANEL (self);

  self->more_button = gtk_menu_button_new ();
  nonet_menus_attach (GTK_MENU_BUTTON (self->more_button), "steps");
  nonet_panel_add_tool (panel, self->more_button, "view-more-symbolic", _ ("More Steps"));

  self->fill_button = nonet_panel_add_action (panel, _ ("Fill In Singles"), "win.fill-singles");
  self->button = nonet_panel_add_button (panel, _ ("Show Me"), button_cb);
}

static NonetHintSession *
show_panel (NonetShell *shell)
{
  NonetHintPanel *self = g_object_new (NONET_TYPE_HINT_PANEL, NULL);

  self->session = nonet_hint_session_new (nonet_shell_get_editor (shell));
  nonet_follow (self, self->session, "advanced", advanced_cb);
  nonet_follow (self, self->session, "followed", followed_cb);
  nonet_shell_set_panel (shell, GTK_WIDGET (self));
  nonet_follow (self, shell, "action-enabled-changed::steps", update_offers);
  return self->session;
}

void
nonet_hint_panel_start (NonetShell *shell, const NonetGrid *shown)
{
  NonetHintSession *session = show_panel (shell);

  nonet_hint_session_set_shown (session, shown);
  nonet_hint_session_press (session);
}

void
nonet_hint_panel_press (NonetShell *shell)
{
  GtkWidget *panel = nonet_shell_get_panel (shell);
  NonetGrid shown = nonet_review_get_shown (nonet_shell_get_review (shell));

  if (NONET_IS_HINT_PANEL (panel))
    nonet_hint_session_press (NONET_HINT_PANEL (panel)->session);
  else
    nonet_hint_panel_start (shell, &shown);
}

void
nonet_hint_panel_adopt (NonetShell *shell, const NonetHint *hint, const NonetPuzzle *start)
{
  nonet_hint_session_adopt (show_panel (shell), hint, start);
}

void
nonet_hint_panel_offer (NonetShell *shell, const char *heading, const char *body)
{
  nonet_panel_add_action (nonet_panel_show_notice (shell, heading, body), _ ("Next Hint"),
                          "win.hint");
}

void
nonet_hint_panel_refuse (NonetShell *shell, const char *heading, NonetHintKind kind)
{
  if (kind == NONET_HINT_WRONG_ENTRY)
    nonet_hint_panel_offer (shell, heading,
                            _ ("An entry is wrong, and no step can build on it. A hint finds it."));
  else if (kind == NONET_HINT_WRONG_NOTES)
    nonet_hint_panel_offer (shell, heading,
                            _ ("The notes of a cell rule out its answer, and no step can build on "
                               "them. A hint finds the cell."));
  else
    nonet_panel_show_notice (shell, heading, _ ("The puzzle is already solved."));
}
