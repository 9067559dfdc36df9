#include "nonet-validator.h"

struct NonetValidator
{
  /* The digits seen in each unit. They are refilled on every check rather than patched edit by
   * edit, so they cannot drift from the grid. */
  GHashTable *unit_sets[NONET_N_UNITS];
  NonetConflicts conflicts;
};

NonetValidator *
nonet_validator_new (void)
{
  NonetValidator *self = g_new0 (NonetValidator, 1);

  for (int unit = 0; unit < NONET_N_UNITS; unit++)
    self->unit_sets[unit] = g_hash_table_new (NULL, NULL);
  return self;
}

void
nonet_validator_free (NonetValidator *self)
{
  for (int unit = 0; unit < NONET_N_UNITS; unit++)
    g_hash_table_unref (self->unit_sets[unit]);
  g_free (self);
}

static NonetDigits
find_repeats (GHashTable *seen, const NonetGrid *grid, int unit)
{
  NonetDigits repeats = 0;

  g_hash_table_remove_all (seen);
  for (int i = 0; i < NONET_SIZE; i++)
    {
      int digit = grid->cells[nonet_unit_cells[unit][i]];

      if (digit != 0 && !g_hash_table_add (seen, GINT_TO_POINTER (digit)))
        repeats |= nonet_digit_bit (digit);
    }
  return repeats;
}

static NonetConflict
gather_conflict (const NonetGrid *grid, int unit, int digit)
{
  NonetConflict conflict = { .unit = unit, .digit = digit };

  for (int i = 0; i < NONET_SIZE; i++)
    if (grid->cells[nonet_unit_cells[unit][i]] == digit)
      conflict.cells[conflict.n_cells++] = nonet_unit_cells[unit][i];
  return conflict;
}

const NonetConflicts *
nonet_validator_check (NonetValidator *self, const NonetGrid *grid)
{
  NonetConflicts *conflicts = &self->conflicts;

  conflicts->n_items = 0;
  for (int unit = 0; unit < NONET_N_UNITS; unit++)
    {
      NonetDigits repeats = find_repeats (self->unit_sets[unit], grid, unit);

      for (; repeats != 0; repeats &= repeats - 1)
        conflicts->items[conflicts->n_items++] =
            gather_conflict (grid, unit, nonet_digits_first (repeats));
    }
  return conflicts;
}
