#include "nonet-job.h"

#define BRIEF_WAIT (2 * G_TIME_SPAN_MILLISECOND)
#define PROGRESS_STEPS 1000

struct NonetJob
{
  NonetJob **slot; /* NULL once the answer is delivered or unwanted */
  NonetJobWork work;
  NonetJobDone done;
  gpointer owner;
  gpointer data;
  GDestroyNotify free_data;

  GCancellable *cancellable;
  gint progress;

  GMutex mutex;
  GCond finished_changed;
  gboolean finished;
};

static void
leave_slot (NonetJob *job)
{
  *job->slot = NULL;
  job->slot = NULL;
}

static void
deliver (NonetJob *job)
{
  leave_slot (job);
  job->done (job->owner, job->data);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  NonetJob *job = task_data;

  if (!g_cancellable_is_cancelled (job->cancellable))
    job->work (job, job->data);

  g_mutex_lock (&job->mutex);
  job->finished = TRUE;
  g_cond_signal (&job->finished_changed);
  g_mutex_unlock (&job->mutex);

  g_task_return_boolean (task, TRUE);
}

static gboolean
wait_for_worker (NonetJob *job, GTimeSpan patience)
{
  gint64 deadline = g_get_monotonic_time () + patience;
  gboolean finished;

  g_mutex_lock (&job->mutex);
  while (!job->finished)
    if (!g_cond_wait_until (&job->finished_changed, &job->mutex, deadline))
      break;
  finished = job->finished;
  g_mutex_unlock (&job->mutex);
  return finished;
}

static void
task_finished_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  NonetJob *job = user_data;

  if (job->slot != NULL)
    deliver (job);

  job->free_data (job->data);
  g_object_unref (job->cancellable);
  g_mutex_clear (&job->mutex);
  g_cond_clear (&job->finished_changed);
  g_free (job);
}

void
nonet_job_start (NonetJob **slot,
                 NonetJobWork work,
                 NonetJobDone done,
                 gpointer owner,
                 gpointer data,
                 GDestroyNotify free_data)
{
  NonetJob *job = g_new (NonetJob, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, task_finished_cb, job);

  *job = (NonetJob){ .slot = slot,
                     .work = work,
                     .done = done,
                     .owner = owner,
                     .data = data,
                     .free_data = free_data,
                     .cancellable = g_cancellable_new (),
                     .progress = -1 };
  g_mutex_init (&job->mutex);
  g_cond_init (&job->finished_changed);

  nonet_job_cancel (slot);
  *slot = job;
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, run_in_thread);
}

void
nonet_job_cancel (NonetJob **slot)
{
  NonetJob *job = *slot;

  if (job == NULL)
    return;
  leave_slot (job);
  g_cancellable_cancel (job->cancellable);
}

void
nonet_job_wait_briefly (NonetJob **slot)
{
  if (*slot != NULL && wait_for_worker (*slot, BRIEF_WAIT))
    deliver (*slot);
}

void
nonet_job_wait (NonetJob **slot)
{
  if (*slot != NULL && wait_for_worker (*slot, G_TIME_SPAN_DAY))
    deliver (*slot);
}

GCancellable *
nonet_job_get_cancellable (NonetJob *job)
{
  return job->cancellable;
}

NonetLongWork
nonet_job_as_long_work (NonetJob *job)
{
  return (NonetLongWork){ job->cancellable, (void (*) (gpointer, double)) nonet_job_set_progress,
                          job };
}

void
nonet_job_set_progress (NonetJob *job, double fraction)
{
  g_atomic_int_set (&job->progress, (int) (fraction * PROGRESS_STEPS));
}

double
nonet_job_get_progress (NonetJob *job)
{
  return (double) g_atomic_int_get (&job->progress) / PROGRESS_STEPS;
}
