#include "nonet-sum-reader.h"

#include "nonet-pyramid.h"
#include "nonet-stack.h"

#include <math.h>
#include <pthread.h>

/* The square that is read, in pixels from the corner of the cell. */
#define START (-4)
#define SIDE 48
#define PADDING 1

/* Contrast is evened out over the part where sums mostly stand, but that of noise stays low. */
#define MIDDLE_START 6
#define MIDDLE_WIDTH 30
#define MIDDLE_HEIGHT 24
#define LEAST_SPREAD 0.04F

/* After so many layers, each channel keeps its highest number, wherever in the corner that is. */
#define N_BEFORE_POOL 6
#define POOLED_SIDE 6
#define N_POOLED 128
#define N_OUTPUTS 48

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
  { 1, 16, 4, 2, PADDING },   { 16, 32, 3, 1, 1 },         { 32, 48, 3, 2, 1 },
  { 48, 48, 3, 1, 1 },        { 48, 96, 3, 2, 1 },         { 96, N_POOLED, 3, 1, 1 },
  { N_POOLED, 128, 1, 1, 0 }, { 128, N_OUTPUTS, 1, 1, 0 },
};

static NonetStack stack = { layers, G_N_ELEMENTS (layers) };

static void
load_model (void)
{
  nonet_stack_load (&stack, "sums.model");
}

typedef float Square[SIDE + 2 * PADDING][SIDE + 2 * PADDING];

/* even_out() in tools/training/train-sums.py does the same to the training corners. */
static void
even_out (Square ink)
{
  const int start = MIDDLE_START + PADDING, count = MIDDLE_WIDTH * MIDDLE_HEIGHT;
  float mean = 0, variance = 0, gain;

  for (int i = 0; i < count; i++)
    mean += ink[start + i / MIDDLE_WIDTH][start + i % MIDDLE_WIDTH] / count;
  for (int i = 0; i < count; i++)
    variance +=
        powf (ink[start + i / MIDDLE_WIDTH][start + i % MIDDLE_WIDTH] - mean, 2) / (count - 1);
  gain = 1 / (sqrtf (variance) + LEAST_SPREAD);
  for (int y = PADDING; y < SIDE + PADDING; y++)
    for (int x = PADDING; x < SIDE + PADDING; x++)
      ink[y][x] = (ink[y][x] - mean) * gain;
}

/* Returns: (transfer full) */
static float *
run_network (GdkPixbuf *straightened, const NonetSights *sights, int cell)
{
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  const guint8 *corner = nonet_patch_locate (straightened, cell);
  const int stride = gdk_pixbuf_get_rowstride (straightened);
  g_autofree float *features = NULL;
  float pooled[N_POOLED] = { 0 };
  Square ink = { 0 };

  pthread_once (&once, load_model);
  for (int y = nonet_cell_row (cell) > 0 ? 0 : -START; y < SIDE; y++)
    for (int x = nonet_cell_column (cell) > 0 ? 0 : -START; x < SIDE; x++)
      ink[y + PADDING][x + PADDING] =
          (nonet_luma (corner + (y + START) * stride + (x + START) * 3) - sights->ground) *
          sights->gain;
  even_out (ink);
  features = nonet_stack_run_part (&stack, 0, N_BEFORE_POOL, *ink, SIDE);
  for (int i = 0; i < POOLED_SIDE * POOLED_SIDE * N_POOLED; i++)
    pooled[i % N_POOLED] = MAX (pooled[i % N_POOLED], features[i]);
  return nonet_stack_run_part (&stack, N_BEFORE_POOL, stack.n_layers - N_BEFORE_POOL, pooled, 1);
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
