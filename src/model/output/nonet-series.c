#include "nonet-series.h"

guint
nonet_series_get_n_puzzles (const NonetSeries *self)
{
  guint n_puzzles = 0;

  for (NonetLevel level = 0; level < NONET_N_LEVELS; level++)
    n_puzzles += self->counts[level];
  return n_puzzles;
}

NonetContents *
nonet_series_generate (const NonetSeries *self, NonetJob *job)
{
  guint n_puzzles = nonet_series_get_n_puzzles (self), n_made = 0, n_wanted = 0;
  g_autofree NonetGrid *clues = g_new (NonetGrid, n_puzzles);
  g_autoptr (GHashTable) made = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint64 index = 0; /* It runs on through the levels, lest they share their solutions. */
  char line[NONET_N_CELLS + 1];

  for (NonetLevel level = 0; level < NONET_N_LEVELS; level++)
    {
      const NonetRecipe recipe = { level, self->symmetry, self->seed };

      for (n_wanted += self->counts[level]; n_made < n_wanted; index++)
        {
          if (!nonet_generate (&recipe, index, &clues[n_made], nonet_job_get_cancellable (job)))
            return NULL;
          if (g_hash_table_add (made, g_strdup (nonet_grid_to_string (&clues[n_made], line))))
            nonet_job_set_progress (job, (double) ++n_made / n_puzzles);
        }
    }
  return nonet_contents_new_from_clues (clues, n_puzzles);
}
