/* digits.model holds each layer's weights, by kernel row, kernel column, input and output
 * channel, and then its biases: all as little-endian 16-bit counts of 1/2048.
 * Activations are stored by row, column and channel. */

#include "nonet-network.h"

#include "scan-resources.h"

#include <math.h>

#define FIXED_POINT_ONE 2048.0F

typedef struct
{
  int n_inputs;
  int n_outputs; /* a multiple of BLOCK_CHANNELS */
  int kernel;
  int stride;
  int padding;
} Layer;

static const Layer layers[] = {
  { 1, 16, 5, 2, 2 },  { 16, 24, 3, 2, 1 }, { 24, 32, 3, 1, 1 }, { 32, 48, 3, 2, 1 },
  { 48, 48, 3, 1, 1 }, { 48, 96, 4, 1, 0 }, { 96, 16, 1, 1, 0 },
};

enum
{
  OUTPUT_UPRIGHT = NONET_SIZE + 1,
  OUTPUT_HANDWRITTEN,
  OUTPUT_HEIGHT,
};

/* Enough for the largest layer with its padding. */
#define MAX_ACTIVATIONS (18 * 18 * 16)

/* Four pixels by eight channels of sums fit the vector registers of any processor. */
#define BLOCK_PIXELS 4
#define BLOCK_CHANNELS 8

typedef float Vector __attribute__ ((vector_size (16), aligned (4), may_alias));

static int
count_weights (const Layer *layer)
{
  return layer->kernel * layer->kernel * layer->n_inputs * layer->n_outputs;
}

/* Returns: the parameters of all the layers, which last as long as the program. */
static gpointer
load_model (gpointer unused)
{
  nonet_scan_register_resource ();

  g_autoptr (GBytes) model =
      g_resources_lookup_data ("/io/github/nonet/Nonet/digits.model", 0, NULL);
  const guint8 *data = g_bytes_get_data (model, NULL);
  gsize count = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    count += count_weights (&layers[i]) + layers[i].n_outputs;
  g_assert (g_bytes_get_size (model) == 2 * count);

  float *parameters = g_new (float, count);

  for (gsize i = 0; i < count; i++)
    parameters[i] = (gint16) (data[2 * i] | data[2 * i + 1] << 8) / FIXED_POINT_ONE;
  return parameters;
}

/* Copies @side by @side activations into a frame of zeros, dropping those below @least. */
static void
pad (const Layer *layer, const float *in, int side, float least, float *out)
{
  int row_length = side * layer->n_inputs, padded_side = side + 2 * layer->padding;

  memset (out, 0, sizeof (float) * padded_side * padded_side * layer->n_inputs);
  for (int y = 0; y < side; y++)
    {
      float *row = out + ((y + layer->padding) * padded_side + layer->padding) * layer->n_inputs;

      for (int i = 0; i < row_length; i++)
        row[i] = MAX (in[y * row_length + i], least);
    }
}

/* Works out BLOCK_CHANNELS channels of @n_pixels neighbouring pixels. It is always inlined, so
 * that the loops over the pixels unroll and the sums stay in registers. */
static inline __attribute__ ((always_inline)) void
convolve_block (const Layer *layer,
                const float *weights,
                const float *in,
                int in_stride,
                int n_pixels,
                float *out)
{
  const Vector *biases = (const Vector *) (weights + count_weights (layer));
  int span = layer->kernel * layer->n_inputs, step = layer->stride * layer->n_inputs;
  Vector low[BLOCK_PIXELS] = { 0 }, high[BLOCK_PIXELS] = { 0 };

  for (int row = 0; row < layer->kernel; row++, in += in_stride)
    for (int i = 0; i < span; i++, weights += layer->n_outputs)
#pragma GCC unroll 4
      for (int p = 0; p < n_pixels; p++)
        {
          low[p] += in[p * step + i] * ((const Vector *) weights)[0];
          high[p] += in[p * step + i] * ((const Vector *) weights)[1];
        }
#pragma GCC unroll 4
  for (int p = 0; p < n_pixels; p++, out += layer->n_outputs)
    {
      ((Vector *) out)[0] = low[p] + biases[0];
      ((Vector *) out)[1] = high[p] + biases[1];
    }
}

/* Returns: the side of the output, which is 1 or a multiple of BLOCK_PIXELS. */
static int
convolve (const Layer *layer, const float *weights, const float *in, int in_side, float *out)
{
  int side = (in_side - layer->kernel) / layer->stride + 1, in_stride = in_side * layer->n_inputs;

  for (int c = 0; c < layer->n_outputs; c += BLOCK_CHANNELS)
    for (int y = 0; y < side; y++)
      for (int x = 0; x < side; x += BLOCK_PIXELS)
        {
          const float *from = in + (y * in_stride + x * layer->n_inputs) * layer->stride;
          float *to = out + (y * side + x) * layer->n_outputs + c;

          if (side == 1)
            convolve_block (layer, weights + c, from, in_stride, 1, to);
          else
            convolve_block (layer, weights + c, from, in_stride, BLOCK_PIXELS, to);
        }
  return side;
}

static NonetCellReading
to_reading (const float *outputs)
{
  NonetCellReading reading = {
    .upright = outputs[OUTPUT_UPRIGHT],
    .handwritten = outputs[OUTPUT_HANDWRITTEN],
    .height = (outputs[OUTPUT_HEIGHT] + 5) / 10,
  };
  float most = outputs[0], total = 0;

  for (int digit = 1; digit <= NONET_SIZE; digit++)
    most = MAX (most, outputs[digit]);
  for (int digit = 0; digit <= NONET_SIZE; digit++)
    total += expf (outputs[digit] - most);
  for (int digit = 0; digit <= NONET_SIZE; digit++)
    reading.chances[digit] = expf (outputs[digit] - most) / total;
  return reading;
}

NonetCellReading
nonet_network_read (const NonetCellImage *cell)
{
  static GOnce once = G_ONCE_INIT;
  const float *weights = g_once (&once, load_model, NULL);
  float padded[MAX_ACTIVATIONS], activations[MAX_ACTIVATIONS];
  int side = NONET_CELL_SIDE;

  if (cell->is_bare)
    return (NonetCellReading){ .chances = { 1 } };

  memcpy (activations, cell->pixels, sizeof cell->pixels);
  for (const Layer *layer = layers; layer < layers + G_N_ELEMENTS (layers); layer++)
    {
      /* Every layer but the first takes only the positive part of its input. */
      pad (layer, activations, side, layer == layers ? -INFINITY : 0, padded);
      side = convolve (layer, weights, padded, side + 2 * layer->padding, activations);
      weights += count_weights (layer) + layer->n_outputs;
    }
  return to_reading (activations);
}

int
nonet_cell_reading_get_digit (const NonetCellReading *reading)
{
  int best = 0;

  for (int digit = 1; digit <= NONET_SIZE; digit++)
    if (reading->chances[digit] > reading->chances[best])
      best = digit;
  return best;
}
