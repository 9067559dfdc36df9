/* Each lane runs a depth-first search of its own, and one sweep of the kernel advances them all.
 * A lane that is stuck guesses a digit and stacks the alternative. One that runs out of work takes
 * the next job or, when there is none left, an alternative from another lane. Proving that a
 * solution is the only one means visiting every alternative, so that help is not wasted. */

#include "nonet-search.h"

#include <string.h>

#define ALL_LANES ((1U << NONET_N_LANES) - 1)

/* A sparse grid can hide a small contradiction that the search meets again under every one of
 * countless unrelated guesses. So after this many dead ends in a row, more than most of the hardest
 * puzzles have, it guesses first in the cells where guesses have been failing. If it has found no
 * solution it also starts afresh, and again whenever the dead ends have doubled. */
#define PATIENCE 256

/* What the lanes on one job share. */
typedef struct
{
  NonetSolverJob *job;
  NonetLaneSet lanes;
  guint64 n_dead_ends; /* since the last solution */
  guint64 restart_at;
  guint32 blame[NONET_N_CELLS]; /* the dead ends that followed a guess in each cell */
} Task;

typedef struct
{
  Task *task;
  int bottom, top; /* its alternatives are those from bottom up to, but not including, top */
  int last_guess;  /* a cell */
} Worker;

typedef struct
{
  NonetLanes lanes;
  const NonetKernelFuncs *kernel;
  NonetSolverJob *next_job, *end_of_jobs;
  guint64 limit;
  NonetSolutionFunc take; /* or NULL */
  gpointer take_data;
  NonetLaneSet busy;
  Worker workers[NONET_N_LANES];

  /* A job has the task of the lane that started it. Lanes help each other only once every job has
   * started, so a shared task is never needed for another. */
  Task tasks[NONET_N_LANES];

  /* The stacks. Each guess solves a cell, which bounds their depth. Depth comes first so that the
   * part in use is compact. */
  guint8 guessed_cells[NONET_N_CELLS][NONET_N_LANES];
  NonetSavedLane alternatives[NONET_N_CELLS][NONET_N_LANES];
} Search;

/* Returns: the lowest of @lanes, which loses it. */
static guint
pop_lane (NonetLaneSet *lanes)
{
  guint lane = __builtin_ctz (*lanes);

  *lanes &= *lanes - 1;
  return lane;
}

static void
employ (Search *self, guint lane, Task *task)
{
  self->workers[lane] = (Worker){ .task = task };
  self->busy |= 1U << lane;
  task->lanes |= 1U << lane;
}

static void
dismiss (Search *self, Task *task, NonetLaneSet lanes)
{
  self->busy &= ~lanes;
  task->lanes &= ~lanes;
}

static void
start_from_clues (Search *self, guint lane, Task *task)
{
  static const NonetDigits candidates[] = { NONET_ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256 };
  const guint8 *clues = task->job->clues.cells;

  employ (self, lane, task);
  UNROLL
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    self->lanes.cells[cell][lane] = candidates[clues[cell]];
  self->lanes.progress[lane] = 0;
}

static void
start_next_job (Search *self, guint lane)
{
  Task *task = &self->tasks[lane];

  task->job = self->next_job++;
  task->job->n_solutions = 0;
  task->lanes = 0;
  task->n_dead_ends = 0;
  task->restart_at = PATIENCE;
  memset (task->blame, 0, sizeof task->blame);
  start_from_clues (self, lane, task);
}

/* Moves the alternative at @depth of @owner's stack into @lane. */
static void
take_alternative (Search *self, guint lane, guint owner, int depth)
{
  const NonetSavedLane *position = &self->alternatives[depth][owner];

  UNROLL
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    self->lanes.cells[cell][lane] = position->cells[cell];
  self->lanes.progress[lane] = 0;
  self->workers[lane].last_guess = self->guessed_cells[depth][owner];
}

/* Gives idle lanes the oldest alternatives of busy ones, as those hold the most work. */
static void
share_work (Search *self)
{
  for (NonetLaneSet owners = self->busy; owners != 0 && self->busy != ALL_LANES;)
    {
      guint owner = pop_lane (&owners);
      Worker *worker = &self->workers[owner];
      Task *task = worker->task;

      /* A search that has met no dead end is likely to be on a sparse grid, and to finish without
       * its alternatives. */
      if (task->n_dead_ends == 0 && task->job->n_solutions < 2)
        continue;
      while (worker->bottom < worker->top && self->busy != ALL_LANES)
        {
          guint lane = __builtin_ctz (~self->busy);

          employ (self, lane, task);
          take_alternative (self, lane, owner, worker->bottom++);
        }
    }
}

static void
fill_idle_lanes (Search *self)
{
  while (self->busy != ALL_LANES && self->next_job < self->end_of_jobs)
    start_next_job (self, __builtin_ctz (~self->busy));
  share_work (self);
}

static void
backtrack (Search *self, guint lane)
{
  Worker *worker = &self->workers[lane];

  if (worker->top > worker->bottom)
    take_alternative (self, lane, lane, --worker->top);
  else
    dismiss (self, worker->task, 1U << lane);
}

static void
handle_dead_end (Search *self, guint lane)
{
  Task *task = self->workers[lane].task;

  task->blame[self->workers[lane].last_guess]++;
  if (++task->n_dead_ends == task->restart_at && task->job->n_solutions == 0)
    {
      task->restart_at *= 2;
      dismiss (self, task, task->lanes);
      start_from_clues (self, lane, task);
    }
  else
    backtrack (self, lane);
}

static void
read_solution (const NonetLanes *lanes, guint lane, NonetGrid *solution)
{
  UNROLL
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    solution->cells[cell] = nonet_digits_first (lanes->cells[cell][lane]);
}

/* Returns: whether more are wanted. */
G_GNUC_NO_INLINE static gboolean
hand_over_solution (Search *self, guint lane)
{
  NonetGrid solution;

  read_solution (&self->lanes, lane, &solution);
  return self->take (&solution, self->take_data);
}

static void
handle_solution (Search *self, guint lane)
{
  Task *task = self->workers[lane].task;
  NonetSolverJob *job = task->job;

  task->n_dead_ends = 0;
  if (job->n_solutions++ == 0)
    read_solution (&self->lanes, lane, &job->solution);

  if (job->n_solutions == self->limit || (self->take != NULL && !hand_over_solution (self, lane)))
    dismiss (self, task, task->lanes);
  else
    backtrack (self, lane);
}

/* Returns: the unsolved cell with the most blame for each candidate, or NONET_NO_CELL. */
static int
choose_blamed_cell (const Task *task, const NonetSavedLane *position)
{
  int best = NONET_NO_CELL;
  guint32 most = 0;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      NonetDigits digits = position->cells[cell];

      if (task->blame[cell] > most && (digits & (digits - 1)) != 0)
        {
          guint32 share = task->blame[cell] / nonet_digits_count (digits);

          if (share > most)
            {
              best = cell;
              most = share;
            }
        }
    }
  return best;
}

static void
guess (Search *self, guint lane)
{
  Worker *worker = &self->workers[lane];
  const Task *task = worker->task;
  NonetSavedLane *alternative = &self->alternatives[worker->top][lane];
  int cell = NONET_NO_CELL;
  NonetDigits digit;

  self->kernel->save (&self->lanes, lane, alternative);
  if (task->n_dead_ends >= PATIENCE)
    cell = choose_blamed_cell (task, alternative);
  if (cell == NONET_NO_CELL)
    cell = self->kernel->choose_cell (alternative, task->job->n_solutions < 2);
  if (cell == NONET_NO_CELL)
    return; /* every cell is solved, which the next sweep will see */

  digit = alternative->cells[cell] & -alternative->cells[cell];
  alternative->cells[cell] ^= digit;
  self->lanes.cells[cell][lane] = digit;
  self->guessed_cells[worker->top++][lane] = cell;
  worker->last_guess = cell;
}

static void
advance (Search *self)
{
  NonetSweep sweep = self->kernel->sweep (&self->lanes, self->busy);

  /* Handling one lane may dismiss the others on its job. */
  while ((sweep.solved &= self->busy) != 0)
    handle_solution (self, pop_lane (&sweep.solved));
  while ((sweep.failed &= self->busy) != 0)
    handle_dead_end (self, pop_lane (&sweep.failed));
  while ((sweep.stuck &= self->busy) != 0)
    guess (self, pop_lane (&sweep.stuck));
}

static gboolean
search (const NonetKernel *kernel,
        NonetSolverJob *jobs,
        gsize n_jobs,
        guint64 limit,
        NonetSolutionFunc take,
        gpointer take_data,
        GCancellable *cancellable)
{
  Search self; /* too large to clear on each call */

  self.kernel = kernel->funcs;
  self.next_job = jobs;
  self.end_of_jobs = jobs + n_jobs;
  self.limit = limit;
  self.take = take;
  self.take_data = take_data;
  self.busy = 0;
  memset (&self.lanes, 0, sizeof self.lanes);

  while (!g_cancellable_is_cancelled (cancellable))
    {
      fill_idle_lanes (&self);
      if (self.busy == 0)
        return TRUE;
      advance (&self);
    }
  return FALSE;
}

gboolean
nonet_classic_search (const NonetKernel *kernel,
                      NonetSolverJob *jobs,
                      gsize n_jobs,
                      guint64 limit,
                      GCancellable *cancellable)
{
  return search (kernel, jobs, n_jobs, limit, NULL, NULL, cancellable);
}

gboolean
nonet_classic_list (const NonetKernel *kernel,
                    const NonetGrid *clues,
                    NonetSolutionFunc take,
                    gpointer data,
                    GCancellable *cancellable)
{
  NonetSolverJob job = { .clues = *clues };

  return search (kernel, &job, 1, G_MAXUINT64, take, data, cancellable);
}
