/* What draws on the solution, and so happens only on request: Check Progress, Reveal Cell, Solve.
 */

#include "nonet-features.h"
#include "nonet-panel.h"

#include <glib/gi18n.h>

static const NonetGrid *
get_solution (NonetWindow *window)
{
  return nonet_analysis_get_solution (nonet_window_get_analysis (window));
}

/* Returns: how many entries it marked. */
static int
mark_wrong_entries (NonetWindow *window, NonetMark marks[NONET_N_CELLS])
{
  NonetGrid entries = nonet_window_get_puzzle (window).entries;
  int count = 0;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      gboolean wrong =
          entries.cells[cell] != 0 && entries.cells[cell] != get_solution (window)->cells[cell];

      marks[cell] = wrong ? NONET_MARK_WRONG : NONET_MARK_NONE;
      count += wrong;
    }
  return count;
}

static NonetPanel *
show_count (NonetWindow *window, int n_wrong)
{
  g_autofree char *heading =
      g_strdup_printf (ngettext ("%d Entry Is Wrong", "%d Entries Are Wrong", n_wrong), n_wrong);

  nonet_window_show_notice (window, heading, NULL);
  return NONET_PANEL (nonet_window_get_panel (window));
}

static void
remove_wrong_entries (NonetPanel *panel)
{
  NonetWindow *window = nonet_panel_get_window (panel);
  NonetPuzzle puzzle = nonet_window_get_puzzle (window);
  NonetMark marks[NONET_N_CELLS];

  mark_wrong_entries (window, marks);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (marks[cell] == NONET_MARK_WRONG)
      nonet_puzzle_set_entry (&puzzle, cell, 0);
  nonet_board_commit (nonet_window_get_board (window), &puzzle);
}

static void
show_wrong_entries (NonetPanel *panel)
{
  NonetWindow *window = nonet_panel_get_window (panel);
  NonetMark marks[NONET_N_CELLS];

  panel = show_count (window, mark_wrong_entries (window, marks));
  nonet_panel_add_button (panel, _ ("Remove"), remove_wrong_entries);
  nonet_grid_view_set_marks (nonet_window_get_grid_view (window), marks);
}

static void
check_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  NonetMark marks[NONET_N_CELLS];
  int n_wrong = mark_wrong_entries (window, marks);

  if (n_wrong == 0)
    nonet_window_show_notice (window, _ ("No Mistakes"), _ ("Every entry so far is right."));
  else
    gtk_widget_grab_focus (nonet_panel_add_button (show_count (window, n_wrong), _ ("Show Which"),
                                                   show_wrong_entries));
}

static void
reveal_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  NonetGridView *view = nonet_window_get_grid_view (window);
  int cell = nonet_grid_view_get_cursor (view);

  if (nonet_window_get_puzzle (window).givens.cells[cell] != 0)
    {
      nonet_window_show_toast (window, _ ("Select a cell that is not a clue"));
      return;
    }
  g_object_set (view, "notes", FALSE, NULL);
  nonet_grid_view_press (view, (NonetKey){ NONET_KEY_DIGIT, get_solution (window)->cells[cell] });
}

static void
solve_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  NonetPuzzle puzzle = nonet_window_get_puzzle (window);

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    nonet_puzzle_set_entry (&puzzle, cell, get_solution (window)->cells[cell]);
  nonet_board_commit (nonet_window_get_board (window), &puzzle);
}

static const GActionEntry actions[] = {
  { "check", check_cb },
  { "reveal", reveal_cb },
  { "solve", solve_cb },
};

static void
update_actions (NonetWindow *window)
{
  gboolean solving =
      nonet_grid_view_get_mode (nonet_window_get_grid_view (window)) == NONET_MODE_SOLVE;

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    nonet_window_enable_action (window, actions[i].name, solving && get_solution (window) != NULL);
}

static void
finished_cb (NonetWindow *window)
{
  nonet_window_show_notice (window, _ ("Puzzle Solved"),
                            _ ("Every row, column and box is complete. Well done!"));
}

void
nonet_answers_attach (NonetWindow *window)
{
  nonet_window_add_actions (window, actions, G_N_ELEMENTS (actions));
  g_signal_connect (window, "state-changed", G_CALLBACK (update_actions), NULL);
  g_signal_connect_swapped (nonet_window_get_grid_view (window), "finished",
                            G_CALLBACK (finished_cb), window);
}
