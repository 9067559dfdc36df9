#include "nonet-reviewing.h"

#include "nonet-actions.h"
#include "nonet-adjusting.h"
#include "nonet-hint-panel.h"
#include "nonet-mender.h"

static void
next_doubt_cb (NonetReview *review)
{
  nonet_review_go_to_doubt (review, +1);
}

static void
previous_doubt_cb (NonetReview *review)
{
  nonet_review_go_to_doubt (review, -1);
}

/* In these two, the focus moves first, since a button that has it may be about to go. */
static void
dimmed_to_clues_cb (NonetShell *shell)
{
  nonet_shell_focus_grid (shell);
  nonet_review_decide_on_dimmed (nonet_shell_get_review (shell), TRUE);
}

static void
remove_dimmed_cb (NonetShell *shell)
{
  nonet_shell_focus_grid (shell);
  nonet_review_decide_on_dimmed (nonet_shell_get_review (shell), FALSE);
}

static void
accept_and_hint_cb (NonetShell *shell)
{
  NonetEditor *editor = nonet_shell_get_editor (shell);
  NonetGrid shown = nonet_review_get_shown (nonet_shell_get_review (shell));
  int cursor = nonet_editor_get_cursor (editor);

  nonet_shell_focus_grid (shell);
  nonet_review_accept (nonet_shell_get_review (shell));
  if (shown.cells[cursor] != 0)
    nonet_editor_set_cursor (editor, cursor);
  nonet_hint_panel_start (shell, &shown);
}

static void
join_above_cb (NonetMender *mender)
{
  nonet_mender_join (mender, NONET_SIDE_ABOVE);
}

static void
join_below_cb (NonetMender *mender)
{
  nonet_mender_join (mender, NONET_SIDE_BELOW);
}

static void
join_left_cb (NonetMender *mender)
{
  nonet_mender_join (mender, NONET_SIDE_LEFT);
}

static void
join_right_cb (NonetMender *mender)
{
  nonet_mender_join (mender, NONET_SIDE_RIGHT);
}

static void
add_mending_actions (NonetShell *shell)
{
  NonetMender *mender = nonet_mender_new (nonet_shell_get_review (shell));
  const NonetAction actions[] = {
    { "join-above", G_CALLBACK (join_above_cb), mender, "can-join-above", .focuses_grid = TRUE },
    { "join-below", G_CALLBACK (join_below_cb), mender, "can-join-below", .focuses_grid = TRUE },
    { "join-left", G_CALLBACK (join_left_cb), mender, "can-join-left", .focuses_grid = TRUE },
    { "join-right", G_CALLBACK (join_right_cb), mender, "can-join-right", .focuses_grid = TRUE },
    { "split-cell", G_CALLBACK (nonet_mender_split), mender, "can-split", .focuses_grid = TRUE },
    { "switch-rule", G_CALLBACK (nonet_mender_switch_rule), mender, "can-switch-rule",
      .focuses_grid = TRUE },
    { NULL },
  };

  g_object_set_data_full (G_OBJECT (shell), "nonet-mender", mender, g_object_unref);
  nonet_add_actions (shell, mender, actions);
}

void
nonet_reviewing_add_actions (NonetShell *shell)
{
  NonetReview *review = nonet_shell_get_review (shell);
  const NonetAction on_review[] = {
    { "next-doubt", G_CALLBACK (next_doubt_cb), review, "n-marked", .focuses_grid = TRUE },
    { "previous-doubt", G_CALLBACK (previous_doubt_cb), review, "n-marked", .focuses_grid = TRUE },
    { "confirm-cell", G_CALLBACK (nonet_review_confirm), review, "doubt", .focuses_grid = TRUE },
    { "switch-digit", G_CALLBACK (nonet_review_switch_digit), review, "can-switch",
      .focuses_grid = TRUE },
    { "show-wrong", G_CALLBACK (nonet_review_show_wrong), review, "n-wrong", .focuses_grid = TRUE },
    { "accept-picture", G_CALLBACK (nonet_review_accept), review, "active", .focuses_grid = TRUE },
    { NULL },
  };
  const NonetAction on_shell[] = {
    { "dimmed-to-clues", G_CALLBACK (dimmed_to_clues_cb), review, "n-dimmed" },
    { "remove-dimmed", G_CALLBACK (remove_dimmed_cb), review, "n-dimmed" },
    { "accept-and-hint", G_CALLBACK (accept_and_hint_cb), review, "can-hint" },
    { "adjust-corners", G_CALLBACK (nonet_adjusting_start), review, "can-adjust" },
    { NULL },
  };

  nonet_add_actions (shell, review, on_review);
  nonet_add_actions (shell, shell, on_shell);
  add_mending_actions (shell);
}

void
nonet_reviewing_start (NonetShell *shell, NonetScan *scan)
{
  nonet_review_start (nonet_shell_get_review (shell), scan);
  nonet_shell_focus_grid (shell);
}
