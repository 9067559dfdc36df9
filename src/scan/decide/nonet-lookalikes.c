#include "nonet-lookalikes.h"

#include "nonet-statistics.h"

#include <math.h>

#define MARGIN 5
#define MAX_SHIFT 3

/* Lookalikes differ by no more than this many times the picture's usual difference, and a little.
 */
#define LOOKALIKE_FACTOR 2
#define LOOKALIKE_ALLOWANCE 0.03F

/* Returns: the cosine between the middle of @a and that of @b, moved by a few pixels. */
static float
correlate (const NonetCellImage *a, const NonetCellImage *b, int right, int down)
{
  float both = 0, first = 0, second = 0;

  for (int y = MARGIN; y < NONET_CELL_SIDE - MARGIN; y++)
    for (int x = MARGIN; x < NONET_CELL_SIDE - MARGIN; x++)
      {
        float p = a->pixels[y][x], q = b->pixels[y + down][x + right];

        both += p * q;
        first += p * p;
        second += q * q;
      }
  return both / sqrtf (first * second + 1e-6F);
}

/* Returns: from 0 for the same shape, wherever it sits, to 1. */
static float
measure_difference (const NonetCellImage *a, const NonetCellImage *b)
{
  float best = 0;

  for (int down = -MAX_SHIFT; down <= MAX_SHIFT; down++)
    for (int right = -MAX_SHIFT; right <= MAX_SHIFT; right++)
      best = fmaxf (best, correlate (a, b, right, down));
  return 1 - best;
}

void
nonet_find_misfits (const NonetCellImages *cells,
                    const NonetGrid *digits,
                    gboolean is_misfit[NONET_N_CELLS])
{
  float nearest[NONET_N_CELLS], sorted[NONET_N_CELLS], limit;
  NonetDigits with_lookalikes = 0;
  int count = 0;

  for (int a = 0; a < NONET_N_CELLS; a++)
    {
      nearest[a] = INFINITY;
      for (int b = 0; b < a && digits->cells[a] != 0; b++)
        if (digits->cells[a] == digits->cells[b])
          {
            float difference = measure_difference (&cells->items[a], &cells->items[b]);

            nearest[a] = MIN (nearest[a], difference);
            nearest[b] = MIN (nearest[b], difference);
          }
    }

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (isfinite (nearest[cell]))
      sorted[count++] = nearest[cell];
  limit = LOOKALIKE_FACTOR * nonet_find_median (sorted, count) + LOOKALIKE_ALLOWANCE;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (nearest[cell] <= limit)
      with_lookalikes |= nonet_digit_bit (digits->cells[cell]);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    is_misfit[cell] = digits->cells[cell] != 0 && nearest[cell] > limit &&
                      (with_lookalikes & nonet_digit_bit (digits->cells[cell])) != 0;
}
