#include "nonet-network.h"

#include "nonet-stack.h"

#include <math.h>
#include <pthread.h>

#define PADDING 2

static const NonetLayer layers[] = {
  { 1, 16, 5, 2, PADDING }, { 16, 32, 3, 1, 1 }, { 32, 64, 3, 2, 1 },  { 64, 64, 3, 1, 1 },
  { 64, 96, 3, 2, 1 },      { 96, 96, 3, 1, 1 }, { 96, 128, 4, 1, 0 }, { 128, 32, 1, 1, 0 },
};

enum
{
  OUTPUT_UPRIGHT = NONET_N_CONTENTS,
  OUTPUT_HANDWRITTEN,
  OUTPUT_CORRECTED,
  OUTPUT_MARK,
  OUTPUT_HEIGHT,
  OUTPUT_X,
  OUTPUT_Y,
};

static NonetStack stack = { layers, G_N_ELEMENTS (layers) };

static void
load_model (void)
{
  nonet_stack_load (&stack, "digits.model");
}

static NonetCellReading
to_reading (const float *outputs)
{
  NonetCellReading reading = {
    .upright = outputs[OUTPUT_UPRIGHT],
    .handwritten = outputs[OUTPUT_HANDWRITTEN],
    .corrected = outputs[OUTPUT_CORRECTED],
    .mark = outputs[OUTPUT_MARK],
    .height = CLAMP (0.5F + outputs[OUTPUT_HEIGHT] / 10, 0.1F, 1),
    .middle = { 0.5F + outputs[OUTPUT_X] / 10, 0.5F + outputs[OUTPUT_Y] / 10 },
  };
  float most = outputs[0], total = 0;

  for (int content = 1; content < NONET_N_CONTENTS; content++)
    most = MAX (most, outputs[content]);
  for (int content = 0; content < NONET_N_CONTENTS; content++)
    total += expf (outputs[content] - most);
  for (int content = 0; content < NONET_N_CONTENTS; content++)
    reading.chances[content] = expf (outputs[content] - most) / total;
  return reading;
}

NonetCellReading
nonet_network_read (const NonetGlyph *glyph)
{
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  float padded[NONET_CELL_SIDE + 2 * PADDING][NONET_CELL_SIDE + 2 * PADDING] = { 0 };
  g_autofree float *outputs = NULL;

  pthread_once (&once, load_model);
  for (int y = 0; y < NONET_CELL_SIDE; y++)
    memcpy (&padded[y + PADDING][PADDING], glyph->pixels[y], sizeof glyph->pixels[y]);
  outputs = nonet_stack_run (&stack, *padded, NONET_CELL_SIDE);
  return to_reading (outputs);
}

int
nonet_cell_reading_get_digit (const NonetCellReading *reading)
{
  int best = 0;

  for (int digit = 1; digit <= NONET_SIZE; digit++)
    if (reading->chances[digit] > nonet_cell_reading_get_chance (reading, best))
      best = digit;
  return best;
}

float
nonet_cell_reading_get_chance (const NonetCellReading *reading, int digit)
{
  return reading->chances[digit] + (digit == 0 ? reading->chances[NONET_CONTENT_MARKS] : 0);
}

gboolean
nonet_cell_reading_is_type (const NonetCellReading *reading, float least)
{
  int digit = nonet_cell_reading_get_digit (reading);

  return digit != 0 && reading->chances[digit] >= least && reading->handwritten <= 0;
}
