#include "nonet-assistance.h"

#include "nonet-actions.h"
#include "nonet-check-panel.h"
#include "nonet-hint-panel.h"
#include "nonet-panel.h"
#include "nonet-properties.h"
#include "nonet-singles-panel.h"
#include "nonet-steps-panel.h"
#include "nonet-typo-panel.h"
#include "nonet-undetermined-panel.h"

#include <glib/gi18n.h>

static void
reveal_cb (NonetShell *shell)
{
  if (!nonet_editor_reveal (nonet_shell_get_editor (shell)))
    nonet_shell_show_toast (shell, _ ("Select a cell that is not a clue"));
}

static void
rating_cb (NonetShell *shell)
{
  const NonetRating *rating =
      nonet_analysis_get_rating (nonet_editor_get_analysis (nonet_shell_get_editor (shell)));
  g_autofree char *body =
      g_strdup_printf (_ ("Score: %.1f on Sudoku Explainer’s scale\nHardest technique: %s"),
                       rating->score, nonet_technique_get_name (rating->technique));

  nonet_panel_show_notice (shell, nonet_level_get_name (rating->level), body);
}

/* These apply while there is an answer, and the player has yet to reach it. */
static const NonetAction step_actions[] = {
  { "fill-singles", G_CALLBACK (nonet_singles_panel_fill) },
  { "steps", G_CALLBACK (nonet_steps_panel_show_choices) },
  { "path", G_CALLBACK (nonet_steps_panel_show_path) },
  { NULL },
};

static void
update_step_actions (NonetShell *shell)
{
  NonetEditor *editor = nonet_shell_get_editor (shell);
  gboolean can_answer;

  g_object_get (editor, "can-answer", &can_answer, NULL);
  for (const NonetAction *row = step_actions; row->name != NULL; row++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (shell), row->name)),
        can_answer && !nonet_board_is_solved (nonet_editor_get_board (editor)));
}

void
nonet_assistance_add_actions (NonetShell *shell)
{
  NonetEditor *editor = nonet_shell_get_editor (shell);
  NonetAnalysis *analysis = nonet_editor_get_analysis (editor);
  const NonetAction actions[] = {
    { "hint", G_CALLBACK (nonet_hint_panel_press) },
    { "find-typo", G_CALLBACK (nonet_typo_panel_show), analysis, "may-have-typo" },
    { "undetermined", G_CALLBACK (nonet_undetermined_panel_show), analysis, "ambiguous" },
    { "rating", G_CALLBACK (rating_cb), analysis, "rated" },
    { "check", G_CALLBACK (nonet_check_panel_show), editor, "can-answer" },
    { "reveal", G_CALLBACK (reveal_cb), editor, "can-answer" },
    { NULL },
  };

  nonet_add_actions (shell, shell, actions);
  nonet_add_actions (shell, shell, step_actions);
  nonet_follow (shell, editor, "notify::can-answer", update_step_actions);
  nonet_follow (shell, nonet_editor_get_board (editor), "changed", update_step_actions);
  update_step_actions (shell);
}
