/* Every kernel that this processor can run, against answers worked out in other ways. */

#include "nonet-search.h"
#include "test-grids.h"
#include "test-support.h"

#include <gio/gio.h>

#define N_GRIDS 400
#define LIMIT 30

typedef NonetGrid (*MakeGrid) (GRand *rand);

static NonetGrid
make_conflicting (GRand *rand)
{
  NonetGrid grid = test_solvable_grid (rand, g_rand_int_range (rand, 0, NONET_N_CELLS + 1));
  const guint8 *unit = nonet_unit_cells[g_rand_int_range (rand, 0, NONET_N_UNITS)];
  int first = g_rand_int_range (rand, 0, NONET_SIZE);
  int second = (first + g_rand_int_range (rand, 1, NONET_SIZE)) % NONET_SIZE;

  grid.cells[unit[first]] = grid.cells[unit[second]] = g_rand_int_range (rand, 1, NONET_SIZE + 1);
  return grid;
}

/* Most of these have no solution, though nothing conflicts. */
static NonetGrid
make_mistyped (GRand *rand)
{
  NonetGrid grid = test_solvable_grid (rand, g_rand_int_range (rand, 26, 40));

  test_add_legal_clue (rand, &grid);
  test_add_legal_clue (rand, &grid);
  return grid;
}

static NonetGrid
make_sparse (GRand *rand)
{
  return test_solvable_grid (rand, g_rand_int_range (rand, 0, 12));
}

static NonetGrid
make_ordinary (GRand *rand)
{
  return test_solvable_grid (rand, g_rand_int_range (rand, 27, 50));
}

static NonetGrid
make_full (GRand *rand)
{
  NonetGrid grid = test_solvable_grid (rand, NONET_N_CELLS);

  /* A swap within a box leaves every box looking right. */
  if (g_rand_boolean (rand))
    {
      const guint8 *box = nonet_unit_cells[g_rand_int_range (rand, 18, NONET_N_UNITS)];
      int a = box[g_rand_int_range (rand, 0, NONET_SIZE)];
      int b = box[g_rand_int_range (rand, 0, NONET_SIZE)];
      int digit = grid.cells[a];

      grid.cells[a] = grid.cells[b];
      grid.cells[b] = digit;
    }
  return grid;
}

static void
assert_answer (const NonetKernel *kernel, const NonetSolverJob *job, guint64 expected)
{
  char text[NONET_N_CELLS + 1];

  nonet_grid_to_string (&job->clues, text);
  if (job->n_solutions != expected)
    g_error ("%s: %s has %" G_GUINT64_FORMAT " solutions, not %" G_GUINT64_FORMAT, kernel->name,
             text, expected, job->n_solutions);
  if (expected > 0 && !test_is_solution (&job->solution, &job->clues))
    g_error ("%s: a wrong solution of %s", kernel->name, text);
}

/* Solves @jobs in batches of @size with each kernel. All must give the very same solutions. */
static void
check_batches (NonetSolverJob *jobs, const guint64 *counts, gsize n_jobs, gsize size, guint64 limit)
{
  g_autofree NonetSolverJob *previous = NULL;

  for (const NonetKernel *kernel = nonet_kernels; kernel < nonet_kernels + nonet_n_kernels;
       kernel++)
    {
      if (!kernel->is_supported ())
        continue;

      for (gsize i = 0; i < n_jobs; i++)
        jobs[i] = (NonetSolverJob){ jobs[i].clues, .n_solutions = G_MAXUINT64 };
      for (gsize i = 0; i < n_jobs; i += size)
        g_assert_true (
            nonet_classic_search (kernel, jobs + i, MIN (size, n_jobs - i), limit, NULL));

      for (gsize i = 0; i < n_jobs; i++)
        {
          assert_answer (kernel, &jobs[i], MIN (counts[i], limit));
          g_assert_true (previous == NULL ||
                         nonet_grid_equal (&jobs[i].solution, &previous[i].solution));
        }
      if (previous == NULL)
        previous = g_memdup2 (jobs, n_jobs * sizeof *jobs);
    }
}

/* Alone, a job has the help of every lane; in a long batch, of none. */
static void
check_jobs (NonetSolverJob *jobs, const guint64 *counts, gsize n_jobs, guint64 limit)
{
  check_batches (jobs, counts, n_jobs, 1, limit);
  check_batches (jobs, counts, n_jobs, NONET_N_LANES + 3, limit);
  check_batches (jobs, counts, n_jobs, n_jobs, limit);
}

static void
test_against_naive (gconstpointer data)
{
  const MakeGrid *make_grid = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autofree NonetSolverJob *jobs = g_new (NonetSolverJob, N_GRIDS);
  guint64 counts[N_GRIDS];

  for (int i = 0; i < N_GRIDS; i++)
    {
      jobs[i].clues = (*make_grid) (rand);
      counts[i] = test_count_naively (&jobs[i].clues, LIMIT);
    }
  check_jobs (jobs, counts, N_GRIDS, 1);
  check_jobs (jobs, counts, N_GRIDS, 2);
  check_jobs (jobs, counts, N_GRIDS, LIMIT);
}

/* These take the search through its restarts. */
static void
test_slow (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  NonetSolverJob jobs[40];
  const guint64 counts[G_N_ELEMENTS (jobs)] = { 0 };

  for (const char *const *text = test_slow_grids; *text != NULL; text++)
    {
      jobs[0].clues = nonet_grid_from_string (*text);
      for (gsize i = 1; i < G_N_ELEMENTS (jobs); i++)
        jobs[i].clues = test_shuffle_grid (rand, &jobs[0].clues);
      check_jobs (jobs, counts, G_N_ELEMENTS (jobs), 2);
    }
}

/* The search starts afresh on this grid before it finds a solution. */
static void
test_solution_after_restart (void)
{
  NonetSolverJob job = { nonet_grid_from_string (
      "..39...8.5...2..3................5......................9..............8.....5.93") };
  const guint64 count = 2;

  check_jobs (&job, &count, 1, count);
}

/* Appends each puzzle of a public set to @jobs, and its number of solutions to @counts. */
static void
read_set_or_skip (const char *name, GArray *jobs, GArray *counts)
{
  g_autofree char *relative = g_build_filename ("puzzles", name, NULL);
  g_autofree char *path = test_shared_path_or_skip (relative);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  if (path == NULL)
    return;
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  lines = g_strsplit (g_strchomp (text), "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    {
      const char *end_of_id = strchr (*line, ' ');
      const char *puzzle = end_of_id != NULL ? end_of_id + 1 : *line;
      const char *rest = puzzle + NONET_N_CELLS;
      NonetSolverJob job = { nonet_grid_from_string (puzzle) };
      guint64 count = *rest == ':' ? g_ascii_strtoull (rest + 1, NULL, 10) : 1;

      g_array_append_val (jobs, job);
      g_array_append_val (counts, count);
    }
}

/* Returns: (transfer full): the solved jobs, or none if the set is absent. */
static GArray *
check_set (const char *name, guint64 limit)
{
  GArray *jobs = g_array_new (FALSE, FALSE, sizeof (NonetSolverJob));
  g_autoptr (GArray) counts = g_array_new (FALSE, FALSE, sizeof (guint64));

  read_set_or_skip (name, jobs, counts);
  check_jobs ((NonetSolverJob *) jobs->data, (guint64 *) counts->data, jobs->len, limit);
  return jobs;
}

static void
test_published_counts (void)
{
  g_array_unref (check_set ("counts.txt", G_MAXUINT64));
}

/* Returns: (transfer full): a solution and a count for each job, as two lines. */
static GStrv
ask_qqwing (const NonetSolverJob *jobs, guint n_jobs)
{
  const char *argv[] = { "qqwing", "--solve", "--count-solutions", "--one-line", NULL };
  g_autoptr (GSubprocess) qqwing = g_subprocess_newv (
      argv, G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL);
  g_autoptr (GString) input = g_string_new (NULL);
  g_autofree char *output = NULL;
  char text[NONET_N_CELLS + 1];

  for (guint i = 0; i < n_jobs; i++)
    g_string_append_printf (input, "%s\n", nonet_grid_to_string (&jobs[i].clues, text));
  g_assert_true (g_subprocess_communicate_utf8 (qqwing, input->str, NULL, &output, NULL, NULL));
  return g_strsplit (g_strchomp (output), "\n", -1);
}

static void
test_against_qqwing (gconstpointer name)
{
  g_autoptr (GArray) set = check_set (name, 2);
  const NonetSolverJob *jobs = (NonetSolverJob *) set->data;
  g_autofree char *program = g_find_program_in_path ("qqwing");
  g_auto (GStrv) answers = NULL;

  if (program == NULL)
    g_test_skip ("qqwing is not installed");
  if (program == NULL || set->len == 0)
    return;

  answers = ask_qqwing (jobs, set->len);
  g_assert_cmpuint (g_strv_length (answers), ==, 2 * set->len);
  for (guint i = 0; i < set->len; i++)
    {
      char text[NONET_N_CELLS + 1];

      g_assert_cmpstr (answers[2 * i], ==, nonet_grid_to_string (&jobs[i].solution, text));
      g_assert_cmpstr (answers[2 * i + 1], ==, "The solution to the puzzle is unique.");
    }
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    MakeGrid make_grid;
  } kinds[] = {
    { "/kernels/conflicting", make_conflicting },
    { "/kernels/mistyped", make_mistyped },
    { "/kernels/sparse", make_sparse },
    { "/kernels/ordinary", make_ordinary },
    { "/kernels/full", make_full },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    g_test_add_data_func (kinds[i].path, &kinds[i].make_grid, test_against_naive);
  g_test_add_func ("/kernels/slow-grids", test_slow);
  g_test_add_func ("/kernels/solution-after-restart", test_solution_after_restart);
  g_test_add_func ("/kernels/published-counts", test_published_counts);
  g_test_add_data_func ("/qqwing/17-clue", "17-clue.txt", test_against_qqwing);
  g_test_add_data_func ("/qqwing/diabolical", "diabolical.txt", test_against_qqwing);
  g_test_add_data_func ("/qqwing/hard", "hard.txt", test_against_qqwing);
  g_test_add_data_func ("/qqwing/hardest", "hardest.txt", test_against_qqwing);
  return g_test_run ();
}
