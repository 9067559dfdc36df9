/* There is no reading or writing thread. Each worker in turn reads a batch and joins the queue
 * with it, then answers it while the others read theirs. Whoever finishes the batch at the head of
 * the queue prints it, and any finished ones behind it. */

#include "nonet-runner.h"

#include "nonet-input.h"

#include <locale.h>
#include <pthread.h>

/* A batch grows until it takes about this long: long enough that locks and writes cost nothing,
 * short enough that slow puzzles are handed out one by one. */
#define BATCH_MICROSECONDS 2000
#define MAX_BATCH 1024

/* Behind one slow puzzle, the others run ahead until their answers take this much room. */
#define MAX_BACKLOG (4 << 20)

/* An item of the input, copied so that reading can go on. */
typedef struct
{
  const char *file;
  guint64 index;
  char *message;
  gboolean has_puzzle;
  gboolean *uncertain;
  NonetPuzzle puzzle;
} Job;

/* A line for standard error, and where it falls among the answers. */
typedef struct
{
  gsize offset;
  char *text;
} Notice;

typedef struct
{
  GString *answers;
  GArray *notices;
  gsize size; /* 0 until it is answered */
  guint n_puzzles;
  double fraction;
  NonetExit status;
} Batch;

typedef struct Worker Worker;

typedef struct
{
  const NonetArguments *arguments;
  NonetAnswerFunc answer;
  guint64 limit;   /* of the solutions to count, or 0 */
  locale_t locale; /* in which puzzles are answered */

  /* It guards this group, and is taken first. ThreadSanitizer cannot see a GMutex. */
  pthread_mutex_t read_lock;
  NonetInput *input;
  Worker *reader;
  GPtrArray *helpers;
  guint max_helpers;

  /* It guards this group, and the console. */
  pthread_mutex_t write_lock;
  pthread_cond_t backlog_shrank;
  GQueue queue;
  gsize backlog;
  guint64 n_puzzles;
  NonetExit status;
} Run;

struct Worker
{
  Run *run;
  NonetValidator *validator;
  int batch_size;
  gint64 start_time;

  /* Those from @first to @end are read and not yet answered. */
  Job jobs[MAX_BATCH];
  NonetSolverJob counts[MAX_BATCH]; /* one for each job that has a puzzle */
  int first;
  int end;
};

/* Call it with the read lock held, so that the queue is in input order. */
static Batch *
join_queue (Run *run)
{
  Batch *batch = g_new0 (Batch, 1);

  batch->fraction = nonet_input_get_fraction (run->input);

  pthread_mutex_lock (&run->write_lock);
  while (run->backlog > MAX_BACKLOG)
    pthread_cond_wait (&run->backlog_shrank, &run->write_lock);
  g_queue_push_tail (&run->queue, batch);
  pthread_mutex_unlock (&run->write_lock);
  return batch;
}

static void
print_and_free (Batch *batch)
{
  gsize printed = 0;

  for (guint i = 0; i < batch->notices->len; i++)
    {
      Notice *notice = &g_array_index (batch->notices, Notice, i);

      nonet_console_write (batch->answers->str + printed, notice->offset - printed);
      nonet_console_warn ("%s", notice->text);
      printed = notice->offset;
      g_free (notice->text);
    }
  nonet_console_write (batch->answers->str + printed, batch->answers->len - printed);

  g_string_free (batch->answers, TRUE);
  g_array_unref (batch->notices);
  g_free (batch);
}

static void
hand_in (Run *run, Batch *batch)
{
  Batch *head;

  pthread_mutex_lock (&run->write_lock);
  batch->size = sizeof *batch + batch->answers->allocated_len;
  for (guint i = 0; i < batch->notices->len; i++)
    batch->size += strlen (g_array_index (batch->notices, Notice, i).text);
  run->backlog += batch->size;

  while ((head = g_queue_peek_head (&run->queue)) != NULL && head->size > 0)
    {
      double fraction = head->fraction;

      run->backlog -= head->size;
      run->n_puzzles += head->n_puzzles;
      run->status = MAX (run->status, head->status);
      print_and_free (g_queue_pop_head (&run->queue));
      nonet_console_show_progress (run->n_puzzles, fraction);
    }

  pthread_cond_signal (&run->backlog_shrank);
  pthread_mutex_unlock (&run->write_lock);
}

static gboolean
answer_puzzle (const Worker *worker, const Job *job, const NonetSolverJob *counted, GString *out)
{
  const Run *run = worker->run;
  const NonetQuestion question = { &job->puzzle, job->uncertain, run->arguments->json,
                                   worker->validator, counted };
  gboolean is_good;

  if (!question.json)
    return run->answer (&question, out);

  nonet_json_begin_object (out, NULL);
  nonet_json_add_string (out, "file", job->file);
  nonet_json_add_number (out, "index", job->index);
  is_good = run->answer (&question, out);
  nonet_json_end_object (out);
  g_string_append_c (out, '\n');
  return is_good;
}

static void
count_solutions (Worker *worker)
{
  gsize n = 0;

  for (int i = worker->first; i < worker->end; i++)
    if (worker->jobs[i].has_puzzle)
      worker->counts[n++].clues = worker->jobs[i].puzzle.givens;
  nonet_solve_batch (worker->counts, n, worker->run->limit, NULL);
}

static void
answer_batch (Worker *worker, Batch *batch)
{
  locale_t own_locale = uselocale (worker->run->locale);

  if (worker->run->limit > 0)
    count_solutions (worker);

  batch->answers = g_string_sized_new ((worker->end - worker->first) * (NONET_N_CELLS + 1));
  batch->notices = g_array_new (FALSE, FALSE, sizeof (Notice));

  for (; worker->first < worker->end; worker->first++)
    {
      Job *job = &worker->jobs[worker->first];

      if (job->message != NULL)
        {
          Notice notice = { batch->answers->len, g_steal_pointer (&job->message) };

          g_array_append_val (batch->notices, notice);
        }

      if (!job->has_puzzle)
        batch->status = NONET_EXIT_TROUBLE;
      else if (!answer_puzzle (worker, job, &worker->counts[batch->n_puzzles], batch->answers))
        batch->status = MAX (batch->status, NONET_EXIT_BAD_PUZZLE);

      batch->n_puzzles += job->has_puzzle;
      g_free (job->uncertain);
    }

  uselocale (own_locale);
  hand_in (worker->run, batch);
}

/* Whoever feeds the pipe or terminal may be waiting for these answers before sending more. */
static void
answer_before_waiting (gpointer data)
{
  Run *run = data;

  if (run->reader->first < run->reader->end)
    answer_batch (run->reader, join_queue (run));
}

static gpointer work (gpointer data);

static void
start_helper (Run *run)
{
  GThread *helper = g_thread_try_new ("nonet-cli", work, run, NULL);

  /* If the system has no more threads to give, those that run do all the work. */
  if (helper != NULL)
    g_ptr_array_add (run->helpers, helper);
  else
    run->max_helpers = run->helpers->len;
}

static void
copy_item (const NonetItem *item, Job *job)
{
  job->file = item->file;
  job->index = item->index;
  job->message = item->message;
  job->has_puzzle = item->record != NULL;
  job->uncertain = NULL;
  if (!job->has_puzzle)
    return;

  job->puzzle = item->record->puzzle;
  if (item->record->uncertain != NULL)
    job->uncertain = g_memdup2 (item->record->uncertain, NONET_N_CELLS * sizeof (gboolean));
}

/* Returns: the place in the queue for the worker's new jobs, or NULL at the end. */
static Batch *
read_batch (Worker *worker)
{
  Run *run = worker->run;
  Batch *batch = NULL;
  NonetItem item;

  pthread_mutex_lock (&run->read_lock);
  run->reader = worker;
  worker->first = worker->end = 0;
  worker->start_time = g_get_monotonic_time ();
  while (worker->end < worker->batch_size && nonet_input_next (run->input, &item))
    copy_item (&item, &worker->jobs[worker->end++]);

  if (worker->end == worker->batch_size && run->helpers->len < run->max_helpers)
    start_helper (run);
  if (worker->first < worker->end)
    batch = join_queue (run);
  pthread_mutex_unlock (&run->read_lock);
  return batch;
}

static void
adapt_batch_size (Worker *worker)
{
  gint64 microseconds = g_get_monotonic_time () - worker->start_time;
  gint64 fitting = worker->batch_size * BATCH_MICROSECONDS / MAX (microseconds, 1);

  worker->batch_size = (int) CLAMP (fitting, 1, MIN (worker->batch_size * 2, MAX_BATCH));
}

static gpointer
work (gpointer data)
{
  g_autoptr (NonetValidator) validator = nonet_validator_new ();
  g_autofree Worker *worker = g_new (Worker, 1);
  Batch *batch;

  worker->run = data;
  worker->validator = validator;
  worker->batch_size = 1;

  while ((batch = read_batch (worker)) != NULL)
    {
      answer_batch (worker, batch);
      adapt_batch_size (worker);
    }
  return NULL;
}

NonetExit
nonet_answer_all (const NonetArguments *arguments, NonetAnswerFunc answer, guint64 limit)
{
  Run run = {
    .arguments = arguments,
    .answer = answer,
    .limit = limit,
    .read_lock = PTHREAD_MUTEX_INITIALIZER,
    .max_helpers = arguments->n_threads - 1,
    .write_lock = PTHREAD_MUTEX_INITIALIZER,
    .backlog_shrank = PTHREAD_COND_INITIALIZER,
  };
  g_autoptr (NonetInput) input = nonet_input_new (arguments->files, answer_before_waiting, &run);
  g_autoptr (GPtrArray) helpers = g_ptr_array_new ();

  run.input = input;
  run.helpers = helpers;
  run.locale = arguments->json ? newlocale (LC_ALL_MASK, "C", NULL) : LC_GLOBAL_LOCALE;

  /* It returns at the end of the input, after which no helper is started. */
  work (&run);
  for (guint i = 0; i < helpers->len; i++)
    g_thread_join (helpers->pdata[i]);
  nonet_console_hide_progress ();

  if (arguments->json)
    freelocale (run.locale);
  return run.status;
}
