#include "nonet-kinship.h"

#include <math.h>

/* How far apart two of each are when they are a third alike. */
#define SAME_INK 0.04F
#define NEAR_INK 0.16F
#define SAME_GROUND 0.02F
#define NEAR_GROUND 0.13F
#define SAME_WEIGHT 0.1F
#define SAME_HUE 0.07F

/* The log of how much heavier than the others each digit measures, in most typefaces. */
static const float usual_widths[NONET_SIZE + 1] = { 0,      0.01F, -0.02F, -0.05F, 0.07F,
                                                    -0.03F, 0.01F, -0.02F, 0.03F,  0.02F };

static NonetLook
get_look (const NonetCellImage *cell, const NonetCellReading *reading, int digit)
{
  NonetLook look = { 0 };
  float reach = 0;

  for (int c = 0; c < 3; c++)
    {
      look.ground[c] = cell->colours.ground[c] / 255.0F;
      look.ink[c] = digit != 0 ? cell->colours.ink[c] / 255.0F : look.ground[c];
      reach = hypotf (reach, look.ink[c] - look.ground[c]);
    }
  reach = MAX (reach, 0.05F);
  for (int c = 0; c < 3; c++)
    look.hue[c] = (look.ink[c] - look.ground[c]) / reach;
  if (digit != 0)
    {
      look.width = logf (MAX (cell->stroke_width, 1)) - usual_widths[digit];
      look.height = logf (MAX (reading->height, 0.1F));
      look.mass = look.width + logf (reach);
    }
  return look;
}

static float
compare (const float *a, const float *b, int count, float scale)
{
  float square = 0;

  for (int i = 0; i < count; i++)
    square += (a[i] - b[i]) * (a[i] - b[i]) / (scale * scale);
  return 1 / (1 + 2 * square * square);
}

static int
get_piece (const NonetRules *rules, int cell)
{
  if (nonet_rules_have (rules, NONET_RULE_KILLER))
    return rules->cages[cell];
  return nonet_rules_have (rules, NONET_RULE_JIGSAW) ? rules->regions[cell] : nonet_cell_box (cell);
}

static float
measure_nearness (int a, int b)
{
  int down = nonet_cell_row (a) - nonet_cell_row (b),
      across = nonet_cell_column (a) - nonet_cell_column (b);
  float spread = 1 + down * down + across * across;

  return 4 / (spread * spread);
}

static void
relate (NonetKin *self, const NonetRules *rules, const NonetGrid *digits, int a, int b)
{
  const NonetLook *first = &self->looks[a], *second = &self->looks[b];
  float *shares = self->shares[a][b], both = digits->cells[a] != 0 && digits->cells[b] != 0;

  shares[NONET_KIN_FILLED] = both;
  shares[NONET_KIN_NEAR_INK] = both * compare (first->ink, second->ink, 3, NEAR_INK);
  shares[NONET_KIN_SAME_INK] = both * compare (first->ink, second->ink, 3, SAME_INK);
  shares[NONET_KIN_WEIGHT] = both * compare (&first->width, &second->width, 1, SAME_WEIGHT);
  shares[NONET_KIN_HUE] = both * compare (first->hue, second->hue, 3, SAME_HUE);
  shares[NONET_KIN_MASS] = both * compare (&first->mass, &second->mass, 1, SAME_WEIGHT);
  shares[NONET_KIN_GROUND] = compare (first->ground, second->ground, 3, SAME_GROUND);
  shares[NONET_KIN_NEAR_GROUND] = compare (first->ground, second->ground, 3, NEAR_GROUND);
  shares[NONET_KIN_INK_AND_WEIGHT] = shares[NONET_KIN_NEAR_INK] * shares[NONET_KIN_WEIGHT];
  shares[NONET_KIN_INK_AND_GROUND] = shares[NONET_KIN_NEAR_INK] * shares[NONET_KIN_GROUND];
  shares[NONET_KIN_DIGIT] = digits->cells[a] == digits->cells[b];
  shares[NONET_KIN_PIECE] = get_piece (rules, a) == get_piece (rules, b);
  shares[NONET_KIN_NEARBY] =
      ((digits->cells[a] != 0) != (digits->cells[b] != 0)) * measure_nearness (a, b);
  shares[NONET_KIN_ROW] = nonet_cell_row (a) == nonet_cell_row (b);
  shares[NONET_KIN_COLUMN] = nonet_cell_column (a) == nonet_cell_column (b);
  shares[NONET_KIN_BOX] = nonet_cell_box (a) == nonet_cell_box (b);
  memmove (self->shares[b][a], shares, sizeof self->shares[a][b]);
}

NonetKin *
nonet_kin_new (const NonetCellImages *cells,
               const NonetCellReading readings[NONET_N_CELLS],
               const NonetRules *rules,
               const NonetGrid *digits)
{
  NonetKin *self = g_new (NonetKin, 1);

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      self->looks[cell] = get_look (&cells->items[cell], &readings[cell], digits->cells[cell]);
      for (int other = 0; other <= cell; other++)
        relate (self, rules, digits, cell, other);
    }
  return self;
}

NonetCells
nonet_kin_find (const NonetKin *self, int cell, NonetKinship kinship)
{
  NonetCells found = { 0 };

  for (int other = 0; other < NONET_N_CELLS; other++)
    if (self->shares[cell][other][kinship] > 0.5F)
      found |= nonet_cells_of (other);
  return found;
}

float
nonet_kin_count (const NonetKin *self, int cell, NonetKinship kinship, NonetCells among)
{
  float total = 0;

  NONET_FOR_CELLS (other, among)
    total += self->shares[cell][other][kinship];
  return total;
}
