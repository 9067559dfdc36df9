/* A puzzle's clues share one typeface, size and colour, so each digit is judged against the rest
 * of its own picture. */

#include "nonet-ink.h"

#include "nonet-statistics.h"
#include "nonet-lookalikes.h"

#include <math.h>

#define FEWEST_CLUES 17

/* A colour is the ink's red, green and blue as shares of their mean, then its depth, and then the
 * weight of its strokes. */
#define N_COMPONENTS 5
#define DEPTH 3
#define WEIGHT 4

/* In pixels of a cell. Thinner strokes only look fainter. */
#define THINNEST_STROKE 2.2F

/* Two inks differ by this much at least. Cameras tint thin strokes, and shadows alter them. */
#define MIN_GAP_ON_SCREEN 0.1F
#define MIN_GAP_IN_PHOTO 0.3F
#define MIN_GAP_IN_SPREADS 2

/* Log odds past which a digit is plainly handwritten. */
#define PLAIN_ODDS 3
#define MISFIT_ODDS 5

/* With fewer blanks, a pattern of shaded boxes could miss them all by chance. */
#define FEWEST_BLANKS 15

/* In levels of red, green or blue. */
#define SAME_PAPER 8
#define SIMILAR_PAPER 14

#define MAX_NOTE_HEIGHT 0.38F
#define MAX_NOTE_SHARE 0.62F

typedef struct
{
  float components[N_COMPONENTS];
} Colour;

typedef struct
{
  const NonetCellImages *cells;
  const NonetCellReading *readings;
  Colour colours[NONET_N_CELLS];
  gboolean is_odd[NONET_N_CELLS];
  NonetInk *inks;
} Sorter;

/* What the digits of one ink are typically like. */
typedef struct
{
  int count;
  Colour colour;
  float spread; /* of their colours */
  float height;
} Style;

static Colour
get_colour (const NonetCellImage *cell, gboolean is_screenshot)
{
  /* In a photo, blur decides how wide a stroke looks. */
  float weight = is_screenshot ? logf (MAX (cell->stroke_width, THINNEST_STROKE)) : 0;
  float mean = MAX ((cell->ink[0] + cell->ink[1] + cell->ink[2]) / 3, 0.01F);

  return (Colour){ { cell->ink[0] / mean, cell->ink[1] / mean, cell->ink[2] / mean,
                     0.6F * logf (mean), 0.7F * weight } };
}

static float
colour_distance (const Colour *a, const Colour *b)
{
  float sum = 0;

  for (int i = 0; i < N_COMPONENTS; i++)
    sum += (a->components[i] - b->components[i]) * (a->components[i] - b->components[i]);
  return sqrtf (sum);
}

static Style
measure_style (const Sorter *sorter, const NonetInk inks[NONET_N_CELLS], NonetInk ink)
{
  int members[NONET_N_CELLS];
  float values[NONET_N_CELLS];
  Style style = { 0 };

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (inks[cell] == ink)
      members[style.count++] = cell;
  for (int k = 0; k < N_COMPONENTS; k++)
    {
      for (int i = 0; i < style.count; i++)
        values[i] = sorter->colours[members[i]].components[k];
      style.colour.components[k] = nonet_find_median (values, style.count);
    }
  for (int i = 0; i < style.count; i++)
    values[i] = colour_distance (&sorter->colours[members[i]], &style.colour);
  style.spread = nonet_find_median (values, style.count);
  for (int i = 0; i < style.count; i++)
    values[i] = sorter->readings[members[i]].height;
  style.height = nonet_find_median (values, style.count);
  return style;
}

/* Returns: the log odds of handwriting that the most print-like digits stay under. */
static float
find_print_level (const Sorter *sorter)
{
  float odds[NONET_N_CELLS];
  int count = 0;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (sorter->inks[cell] != NONET_INK_NONE)
      odds[count++] = sorter->readings[cell].handwritten;
  return count > 0 ? nonet_find_rank (odds, count, MIN (count, FEWEST_CLUES) * 3 / 4) : 0;
}

/* Returns: the log odds that a digit is handwritten, by its shape and by how it departs from
 * @print. The departures are capped, so that a digit that is plainly type stays so. */
static float
weigh_handwriting (const Sorter *sorter, int cell, const Style *print)
{
  const NonetCellReading *reading = &sorter->readings[cell];
  float size = fabsf (reading->height - print->height) / print->height;
  float colour = colour_distance (&sorter->colours[cell], &print->colour) - 3 * print->spread;

  /* On a screen another colour is no sign of a pen. */
  return reading->handwritten + CLAMP (25 * (size - 0.1F), -1.5F, 3) +
         (sorter->cells->is_screenshot ? -1.5F : CLAMP (15 * (colour - 0.05F), -1.5F, 3));
}

/* Returns: the style of the digits that look most like print. */
static Style
measure_print (const Sorter *sorter, float level)
{
  NonetInk surely[NONET_N_CELLS];

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    surely[cell] =
        sorter->readings[cell].handwritten <= level ? sorter->inks[cell] : NONET_INK_NONE;
  return measure_style (sorter, surely, NONET_INK_CLUE);
}

static void
mark_notes (Sorter *sorter, const Style *print)
{
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (sorter->inks[cell] == NONET_INK_CLUE &&
        sorter->readings[cell].height < MIN (MAX_NOTE_HEIGHT, MAX_NOTE_SHARE * print->height))
      sorter->inks[cell] = NONET_INK_NOTE;
}

/* Neat handwriting passes for print by itself, but not beside the same digit in print. */
static void
weigh_misfits (const Sorter *sorter, float odds[NONET_N_CELLS])
{
  gboolean is_misfit[NONET_N_CELLS];
  NonetGrid digits = { 0 };

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (sorter->inks[cell] == NONET_INK_CLUE && odds[cell] <= PLAIN_ODDS)
      digits.cells[cell] = nonet_cell_reading_get_digit (&sorter->readings[cell]);
  nonet_find_misfits (sorter->cells, &digits, is_misfit);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    odds[cell] += is_misfit[cell] ? MISFIT_ODDS : 0;
}

static void
mark_handwriting (Sorter *sorter, const Style *print, float level)
{
  float odds[NONET_N_CELLS], prior;
  int n_plain = 0;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (sorter->inks[cell] != NONET_INK_CLUE)
      odds[cell] = -INFINITY;
    else if (level > 0) /* Even the neatest digits look written: the puzzle was copied out. */
      odds[cell] = INFINITY;
    else /* A casual typeface makes all of its digits look a little written. */
      odds[cell] = weigh_handwriting (sorter, cell, print) - MAX (0, level + 4);

  /* Someone who has written a few digits has probably written more. */
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    n_plain += odds[cell] > PLAIN_ODDS;
  prior = MIN (n_plain, 4);
  if (n_plain > 0)
    weigh_misfits (sorter, odds);

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (odds[cell] + prior > PLAIN_ODDS)
      sorter->inks[cell] = NONET_INK_HAND;
    else
      sorter->is_odd[cell] = odds[cell] + prior > 0;
}

/* Divides the clues between the two colours that they lie nearest to. */
static void
split_clues (const Sorter *sorter, NonetInk split[NONET_N_CELLS], Style *first, Style *second)
{
  float farthest = -1;

  *first = measure_style (sorter, sorter->inks, NONET_INK_CLUE);
  *second = *first;
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (sorter->inks[cell] == NONET_INK_CLUE &&
        colour_distance (&sorter->colours[cell], &first->colour) > farthest)
      {
        farthest = colour_distance (&sorter->colours[cell], &first->colour);
        second->colour = sorter->colours[cell];
      }

  for (int round = 0; round < 3; round++)
    {
      for (int cell = 0; cell < NONET_N_CELLS; cell++)
        if (sorter->inks[cell] != NONET_INK_CLUE)
          split[cell] = NONET_INK_NONE;
        else if (colour_distance (&sorter->colours[cell], &second->colour) <
                 colour_distance (&sorter->colours[cell], &first->colour))
          split[cell] = NONET_INK_SECOND;
        else
          split[cell] = NONET_INK_CLUE;
      *first = measure_style (sorter, split, NONET_INK_CLUE);
      *second = measure_style (sorter, split, NONET_INK_SECOND);
    }
}

/* Clues are numerous enough to be a puzzle, and then the blacker, deeper and bolder of two inks. */
static float
rate_as_clues (const Style *style)
{
  float depth = style->colour.components[DEPTH], weight = style->colour.components[WEIGHT];
  const Colour black = { { 1, 1, 1, depth, weight } };

  return 10.0F * MIN (style->count, FEWEST_CLUES) + depth + weight -
         colour_distance (&style->colour, &black);
}

/* The colour of a reversed digit says that it is selected or in conflict, not whose it is. */
static void
recolour_reversed (Sorter *sorter)
{
  NonetInk split[NONET_N_CELLS];
  Style first, second;
  const Style *clues;

  split_clues (sorter, split, &first, &second);
  clues = rate_as_clues (&first) < rate_as_clues (&second) ? &second : &first;
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (sorter->cells->items[cell].is_reversed)
      memcpy (&sorter->colours[cell], &clues->colour, WEIGHT * sizeof (float));
}

/* Returns: the least distance from a colour of one part to a colour of the other. Uneven light
 * spreads one ink widely, but leaves no gap in it. */
static float
measure_gap (const Sorter *sorter, const NonetInk split[NONET_N_CELLS])
{
  float gap = INFINITY;

  for (int a = 0; a < NONET_N_CELLS; a++)
    for (int b = 0; b < NONET_N_CELLS; b++)
      if (split[a] == NONET_INK_CLUE && split[b] == NONET_INK_SECOND)
        gap = MIN (gap, colour_distance (&sorter->colours[a], &sorter->colours[b]));
  return gap;
}

/* Returns: whether the clues were of two colours, one of which is now the second ink. */
static gboolean
mark_second_ink (Sorter *sorter)
{
  float min_gap = sorter->cells->is_screenshot ? MIN_GAP_ON_SCREEN : MIN_GAP_IN_PHOTO;
  NonetInk split[NONET_N_CELLS], loser;
  Style first, second;
  float spread;

  split_clues (sorter, split, &first, &second);
  if (first.count == 0 || second.count == 0)
    return FALSE;
  loser = rate_as_clues (&first) < rate_as_clues (&second) ? NONET_INK_CLUE : NONET_INK_SECOND;
  spread = loser == NONET_INK_CLUE ? second.spread : first.spread;
  if (measure_gap (sorter, split) < MAX (min_gap, MIN_GAP_IN_SPREADS * spread))
    return FALSE;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (split[cell] == loser)
      sorter->inks[cell] = NONET_INK_SECOND;
  return TRUE;
}

static gboolean
have_same_paper (const NonetCellImage *a, const NonetCellImage *b, int tolerance)
{
  for (int c = 0; c < 3; c++)
    if (ABS (a->paper[c] - b->paper[c]) > tolerance)
      return FALSE;
  return TRUE;
}

/* Some games draw every digit alike, and shade the cells of the clues instead.
 * Returns: a cell with that shade, which no blank has, or NULL. */
static const NonetCellImage *
find_clue_shade (const NonetCellImages *cells, const NonetInk inks[NONET_N_CELLS])
{
  for (const NonetCellImage *shade = cells->items; shade < cells->items + NONET_N_CELLS; shade++)
    {
      int n_clues = 0, n_blanks = 0, n_shaded_blanks = 0;

      for (int cell = 0; cell < NONET_N_CELLS; cell++)
        {
          const NonetCellImage *item = &cells->items[cell];

          if (inks[cell] == NONET_INK_CLUE)
            n_clues += have_same_paper (item, shade, SAME_PAPER);
          if (inks[cell] == NONET_INK_NONE)
            {
              n_blanks++;
              n_shaded_blanks += have_same_paper (item, shade, SIMILAR_PAPER);
            }
        }
      if (n_clues >= FEWEST_CLUES && n_blanks >= FEWEST_BLANKS && n_shaded_blanks == 0)
        return shade;
    }
  return NULL;
}

/* Returns: whether the picture marks its clues by shading. */
static gboolean
mark_unshaded (const NonetCellImages *cells, NonetInk inks[NONET_N_CELLS])
{
  const NonetCellImage *shade = cells->is_screenshot ? find_clue_shade (cells, inks) : NULL;

  for (int cell = 0; cell < NONET_N_CELLS && shade != NULL; cell++)
    if (inks[cell] == NONET_INK_CLUE && !have_same_paper (&cells->items[cell], shade, SAME_PAPER))
      inks[cell] = NONET_INK_SECOND;
  return shade != NULL;
}

void
nonet_sort_inks (const NonetCellImages *cells,
                 const NonetCellReading readings[NONET_N_CELLS],
                 NonetInk inks[NONET_N_CELLS])
{
  Sorter sorter = { .cells = cells, .readings = readings, .inks = inks };
  Style print;
  float level;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      sorter.colours[cell] = get_colour (&cells->items[cell], cells->is_screenshot);
      inks[cell] =
          nonet_cell_reading_get_digit (&readings[cell]) != 0 ? NONET_INK_CLUE : NONET_INK_NONE;
    }
  level = find_print_level (&sorter);
  print = measure_print (&sorter, level);
  mark_notes (&sorter, &print);
  mark_handwriting (&sorter, &print, level);
  recolour_reversed (&sorter);
  /* A game may show mistakes in a third colour, so the split is repeated. */
  if (!mark_unshaded (cells, inks))
    while (mark_second_ink (&sorter))
      continue;
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (inks[cell] == NONET_INK_CLUE && sorter.is_odd[cell])
      inks[cell] = NONET_INK_ODD;
}
