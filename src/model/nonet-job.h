/* Background work whose answer is either current or never seen.
 *
 * An owner keeps a job in a slot, a pointer that is NULL while nothing runs. Starting another job
 * in the slot cancels the first, and so must the owner's dispose. */

#pragma once

#include "nonet-long-work.h"

typedef struct NonetJob NonetJob;

/* Runs on a worker. @data holds a copy of the input and takes the answer; the worker touches no
 * board, document or widget. */
typedef void (*NonetJobWork) (NonetJob *job, gpointer data);

/* Runs on the main thread with the slot cleared, unless the job was cancelled. */
typedef void (*NonetJobDone) (gpointer owner, gpointer data);

/* Takes @data, and frees it on the main thread however the job ends. */
void nonet_job_start (NonetJob **slot,
                      NonetJobWork work,
                      NonetJobDone done,
                      gpointer owner,
                      gpointer data,
                      GDestroyNotify free_data);

/* Clears the slot and asks the worker to stop. Does nothing to an empty slot. */
void nonet_job_cancel (NonetJob **slot);

/* Gives the worker a moment, and calls its done function at once if it finishes. A quick answer
 * then shows in the same frame as the edit that asked for it. */
void nonet_job_wait_briefly (NonetJob **slot);

/* The same, however long it takes. For work that must not be left half done at exit. */
void nonet_job_wait (NonetJob **slot);

/* For the worker. Returns: (transfer none) */
GCancellable *nonet_job_get_cancellable (NonetJob *job);

/* For the worker: lets the job stop a function that blocks, and take its progress. */
NonetLongWork nonet_job_as_long_work (NonetJob *job);

/* Any thread. Progress runs from 0 to 1, and is negative until the worker sets it. */
void nonet_job_set_progress (NonetJob *job, double fraction);
double nonet_job_get_progress (NonetJob *job);
