#include "nonet-analysis.h"

#include "nonet-job.h"

/* The clues travel with what was found out about them. */
typedef struct
{
  NonetGrid clues;
  NonetVerdict verdict;
  NonetGrid solution;
  gboolean rated;
  NonetRating rating;
} Findings;

struct _NonetAnalysis
{
  GObject parent_instance;

  Findings findings;
  NonetJob *job;
};

G_DEFINE_FINAL_TYPE (NonetAnalysis, nonet_analysis, G_TYPE_OBJECT)

static guint changed_signal;

static void start (NonetAnalysis *self, NonetJobWork work);

static void
solve_work (NonetJob *job, gpointer data)
{
  Findings *findings = data;

  findings->verdict =
      nonet_solve (&findings->clues, &findings->solution, nonet_job_get_cancellable (job));
}

static void
rate_work (NonetJob *job, gpointer data)
{
  Findings *findings = data;

  nonet_rate (&findings->clues, &findings->rating, nonet_job_get_cancellable (job));
  findings->rated = TRUE;
}

static void
work_done (gpointer owner, gpointer data)
{
  NonetAnalysis *self = owner;
  const Findings *findings = data;

  g_return_if_fail (nonet_grid_equal (&findings->clues, &self->findings.clues));

  self->findings = *findings;
  if (findings->verdict == NONET_VERDICT_UNIQUE && !findings->rated)
    start (self, rate_work);
  g_signal_emit (self, changed_signal, 0);
}

static void
start (NonetAnalysis *self, NonetJobWork work)
{
  nonet_job_start (&self->job, work, work_done, self,
                   g_memdup2 (&self->findings, sizeof (Findings)), g_free);
}

static void
board_changed_cb (NonetAnalysis *self, NonetBoard *board)
{
  const NonetGrid *clues = &nonet_board_get_puzzle (board)->givens;

  if (nonet_grid_equal (clues, &self->findings.clues))
    return;

  self->findings = (Findings){ .clues = *clues };
  start (self, solve_work);

  /* The verdict takes microseconds, and a frame without one would flicker. */
  nonet_job_wait_briefly (&self->job);
  if (self->findings.verdict == NONET_VERDICT_UNKNOWN)
    g_signal_emit (self, changed_signal, 0);
}

static void
nonet_analysis_dispose (GObject *object)
{
  nonet_job_cancel (&NONET_ANALYSIS (object)->job);

  G_OBJECT_CLASS (nonet_analysis_parent_class)->dispose (object);
}

static void
nonet_analysis_class_init (NonetAnalysisClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nonet_analysis_dispose;

  changed_signal = g_signal_new ("changed", NONET_TYPE_ANALYSIS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
nonet_analysis_init (NonetAnalysis *self)
{
  /* That is so of the empty grid, and knowing it spares a thread at start-up. */
  self->findings.verdict = NONET_VERDICT_MULTIPLE;
}

NonetAnalysis *
nonet_analysis_new (NonetBoard *board)
{
  NonetAnalysis *self = g_object_new (NONET_TYPE_ANALYSIS, NULL);

  g_signal_connect_object (board, "changed", G_CALLBACK (board_changed_cb), self,
                           G_CONNECT_SWAPPED);
  board_changed_cb (self, board);
  return self;
}

NonetVerdict
nonet_analysis_get_verdict (NonetAnalysis *self)
{
  return self->findings.verdict;
}

const NonetGrid *
nonet_analysis_get_solution (NonetAnalysis *self)
{
  return self->findings.verdict == NONET_VERDICT_UNIQUE ? &self->findings.solution : NULL;
}

const NonetRating *
nonet_analysis_get_rating (NonetAnalysis *self)
{
  return self->findings.rated ? &self->findings.rating : NULL;
}
