/* Marks the cells on which the solutions disagree, and follows the clues as they change. */

#include "nonet-features.h"
#include "nonet-job.h"
#include "nonet-panel.h"

#include <glib/gi18n.h>

#define NONET_TYPE_UNDETERMINED_PANEL (nonet_undetermined_panel_get_type ())
G_DECLARE_FINAL_TYPE (NonetUndeterminedPanel,
                      nonet_undetermined_panel,
                      NONET,
                      UNDETERMINED_PANEL,
                      NonetPanel)

struct _NonetUndeterminedPanel
{
  NonetPanel parent_instance;

  NonetJob *job;
};

G_DEFINE_FINAL_TYPE (NonetUndeterminedPanel, nonet_undetermined_panel, NONET_TYPE_PANEL)

typedef struct
{
  NonetGrid clues;
  NonetDigits possible[NONET_N_CELLS];
} Survey;

static void
survey_work (NonetJob *job, gpointer data)
{
  Survey *survey = data;

  nonet_find_possible_digits (&survey->clues, survey->possible, nonet_job_get_cancellable (job));
}

static void
survey_done (gpointer panel, gpointer data)
{
  const Survey *survey = data;
  NonetMark marks[NONET_N_CELLS] = { NONET_MARK_NONE };
  int count = 0;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (nonet_digits_count (survey->possible[cell]) > 1)
      {
        marks[cell] = NONET_MARK_UNDETERMINED;
        count++;
      }

  if (count == 0)
    {
      nonet_panel_close (panel);
      return;
    }

  g_autofree char *heading =
      g_strdup_printf (ngettext ("%d Undetermined Cell", "%d Undetermined Cells", count), count);

  nonet_panel_set_text (
      panel, heading,
      _ ("The solutions differ in the marked cells. If a clue is missing, it belongs in one of them."));
  nonet_grid_view_set_marks (nonet_window_get_grid_view (nonet_panel_get_window (panel)), marks);
}

static void
start_survey (NonetPanel *panel)
{
  NonetWindow *window = nonet_panel_get_window (panel);
  Survey *survey = g_new0 (Survey, 1);

  survey->clues = nonet_window_get_puzzle (window).givens;
  nonet_grid_view_set_marks (nonet_window_get_grid_view (window), NULL);
  nonet_job_start (&NONET_UNDETERMINED_PANEL (panel)->job, survey_work, survey_done, panel, survey,
                   g_free);
  nonet_job_wait_briefly (&NONET_UNDETERMINED_PANEL (panel)->job);
}

static void
nonet_undetermined_panel_dispose (GObject *object)
{
  nonet_job_cancel (&NONET_UNDETERMINED_PANEL (object)->job);

  G_OBJECT_CLASS (nonet_undetermined_panel_parent_class)->dispose (object);
}

static void
nonet_undetermined_panel_class_init (NonetUndeterminedPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nonet_undetermined_panel_dispose;
  NONET_PANEL_CLASS (klass)->start = start_survey;
  NONET_PANEL_CLASS (klass)->board_changed = start_survey;
}

static void
nonet_undetermined_panel_init (NonetUndeterminedPanel *self)
{
}

static void
undetermined_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  nonet_window_set_panel (window, g_object_new (NONET_TYPE_UNDETERMINED_PANEL, NULL));
}

static void
update_action (NonetWindow *window)
{
  gboolean several =
      nonet_analysis_get_verdict (nonet_window_get_analysis (window)) == NONET_VERDICT_MULTIPLE;

  nonet_window_enable_action (window, "undetermined",
                              several &&
                                  nonet_board_get_n_clues (nonet_window_get_board (window)) > 0);
}

void
nonet_undetermined_panel_attach (NonetWindow *window)
{
  nonet_window_add_actions (window, &(GActionEntry){ "undetermined", undetermined_cb }, 1);
  g_signal_connect (window, "state-changed", G_CALLBACK (update_action), NULL);
}
