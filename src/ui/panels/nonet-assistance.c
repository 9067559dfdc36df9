#include "nonet-assistance.h"

#include "nonet-actions.h"
#include "nonet-hint-panel.h"
#include "nonet-panel.h"
#include "nonet-typo-panel.h"
#include "nonet-undetermined-panel.h"

#include <glib/gi18n.h>

static NonetPanel *
show_count (NonetShell *shell, const NonetGrid *wrong)
{
  int n_wrong = nonet_grid_count_digits (wrong);
  g_autofree char *heading =
      g_strdup_printf (ngettext ("%d Entry Is Wrong", "%d Entries Are Wrong", n_wrong), n_wrong);

  return nonet_panel_show_notice (shell, heading, NULL);
}

static void
remove_wrong_entries (NonetPanel *panel)
{
  nonet_editor_remove_wrong_entries (nonet_panel_get_editor (panel));
}

static void
show_wrong_entries (NonetPanel *panel)
{
  NonetShell *shell = nonet_panel_get_shell (panel);
  NonetGrid wrong = nonet_editor_get_wrong_entries (nonet_shell_get_editor (shell));

  nonet_panel_add_button (show_count (shell, &wrong), _ ("Remove"), remove_wrong_entries);
  nonet_shell_annotate (shell,
                        &(NonetAnnotation){ nonet_marks_on_digits (&wrong, NONET_MARK_WRONG) });
}

static void
check_cb (NonetShell *shell)
{
  NonetGrid wrong = nonet_editor_get_wrong_entries (nonet_shell_get_editor (shell));

  if (nonet_grid_count_digits (&wrong) == 0)
    nonet_panel_show_notice (shell, _ ("No Mistakes"), _ ("Every entry so far is right."));
  else
    gtk_widget_grab_focus (
        nonet_panel_add_button (show_count (shell, &wrong), _ ("Show Which"), show_wrong_entries));
}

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

static void
finished_cb (NonetShell *shell)
{
  nonet_panel_show_notice (shell, _ ("Puzzle Solved"),
                           _ ("Every row, column and box is complete. Well done!"));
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
    { "check", G_CALLBACK (check_cb), editor, "can-answer" },
    { "reveal", G_CALLBACK (reveal_cb), editor, "can-answer" },
    { NULL },
  };

  nonet_add_actions (shell, shell, actions);
  g_signal_connect_object (editor, "finished", G_CALLBACK (finished_cb), shell, G_CONNECT_SWAPPED);
}
