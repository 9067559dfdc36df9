/* What lies behind the level in the status line. */

#include "nonet-features.h"

#include <glib/gi18n.h>

static void
rating_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const NonetRating *rating = nonet_analysis_get_rating (nonet_window_get_analysis (window));
  g_autofree char *body =
      g_strdup_printf (_ ("Score: %.1f on Sudoku Explainer’s scale\nHardest technique: %s"),
                       rating->score, nonet_technique_get_name (rating->technique));

  nonet_window_show_notice (window, nonet_level_get_name (rating->level), body);
}

static void
update_action (NonetWindow *window)
{
  nonet_window_enable_action (
      window, "rating", nonet_analysis_get_rating (nonet_window_get_analysis (window)) != NULL);
}

void
nonet_rating_panel_attach (NonetWindow *window)
{
  nonet_window_add_actions (window, &(GActionEntry){ "rating", rating_cb }, 1);
  g_signal_connect (window, "state-changed", G_CALLBACK (update_action), NULL);
}
