#include "nonet-sum-reader.h"

#include "nonet-pyramid.h"
#include "nonet-stack.h"

#include <pthread.h>

/* The square that is read, in pixels from the corner of the cell. */
#define START (-4)
#define SIDE 48
#define PADDING 2

/* The sights have the neighbours to go by, which tell a sum from notes. */
#define SIGHT_WEIGHT 0.8F
#define MAX_SIGHT_ODDS 8
#define SURELY_NO_SUM (-10)

#define N_LETTERS 17

/* After the scores of no sum and of 1 to 9. A sum of two digits scores what they both do. */
enum
{
  OUTPUT_TENS = 10,
  OUTPUT_UNITS = 14,
  OUTPUT_LETTER = 24,
  OUTPUT_RIGHT = OUTPUT_LETTER + N_LETTERS + 1,
  OUTPUT_BOTTOM,
};

static const NonetLayer layers[] = {
  { 1, 16, 5, 2, PADDING }, { 16, 32, 3, 2, 1 }, { 32, 48, 3, 1, 1 }, { 48, 64, 3, 2, 1 },
  { 64, 64, 3, 1, 1 },      { 64, 96, 3, 2, 1 }, { 96, 96, 3, 1, 0 }, { 96, 48, 1, 1, 0 },
};

static NonetStack stack = { layers, G_N_ELEMENTS (layers) };

static void
load_model (void)
{
  nonet_stack_load (&stack, "sums.model");
}

/* Returns: (transfer full) */
static float *
run_network (GdkPixbuf *straightened, const NonetSights *sights, int cell)
{
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  const guint8 *corner = nonet_patch_locate (straightened, cell);
  int stride = gdk_pixbuf_get_rowstride (straightened);
  float ink[SIDE + 2 * PADDING][SIDE + 2 * PADDING] = { 0 }, mean = 0;

  pthread_once (&once, load_model);
  for (int y = nonet_cell_row (cell) > 0 ? 0 : -START; y < SIDE; y++)
    for (int x = nonet_cell_column (cell) > 0 ? 0 : -START; x < SIDE; x++)
      {
        float grey = nonet_luma (corner + (y + START) * stride + (x + START) * 3);

        ink[y + PADDING][x + PADDING] = (grey - sights->ground) * sights->gain;
        mean += ink[y + PADDING][x + PADDING] / (SIDE * SIDE);
      }
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      ink[y + PADDING][x + PADDING] -= mean;
  return nonet_stack_run (&stack, *ink, SIDE);
}

static int
find_highest (const float *scores, int count)
{
  int best = 0;

  for (int i = 1; i < count; i++)
    if (scores[i] > scores[best])
      best = i;
  return best;
}

void
nonet_sum_reading_weigh (NonetSumReading *self, float odds)
{
  float least;

  self->costs[0] += odds;
  self->likeliest = 0;
  for (int sum = 1; sum <= NONET_UNIT_SUM; sum++)
    if (self->costs[sum] < self->costs[self->likeliest])
      self->likeliest = sum;
  least = self->costs[self->likeliest];
  for (int sum = 0; sum <= NONET_UNIT_SUM; sum++)
    self->costs[sum] -= least;
}

NonetSumReading
nonet_read_sum (GdkPixbuf *straightened, const NonetSights *sights, int cell)
{
  float odds = sights->cells[cell][NONET_SIGHT_SUM];
  g_autofree float *outputs = NULL;
  NonetSumReading reading = { 0 };

  if (odds < SURELY_NO_SUM)
    {
      for (int sum = 1; sum <= NONET_UNIT_SUM; sum++)
        reading.costs[sum] = INFINITY;
      return reading;
    }

  outputs = run_network (straightened, sights, cell);
  for (int sum = 0; sum <= NONET_UNIT_SUM; sum++)
    reading.costs[sum] =
        sum < 10 ? -outputs[sum]
                 : -outputs[OUTPUT_TENS + sum / 10 - 1] - outputs[OUTPUT_UNITS + sum % 10];
  reading.letter = find_highest (outputs + OUTPUT_LETTER, N_LETTERS + 1);
  nonet_sum_reading_weigh (
      &reading,
      reading.letter == 0 ? SIGHT_WEIGHT * CLAMP (odds, -MAX_SIGHT_ODDS, MAX_SIGHT_ODDS) : 0);
  reading.end = (NonetPoint){ outputs[OUTPUT_RIGHT] / 10, outputs[OUTPUT_BOTTOM] / 10 };
  return reading;
}
