/* Small means small for this page: some write, and some games draw, every digit the size of
 * another's notes. */

#include "nonet-pencil-marks.h"

#include "nonet-printed-notes.h"
#include "nonet-statistics.h"

#include <math.h>

/* So many digits show the size of a typeface or a hand. */
#define FEWEST_FOR_SIZE 4

/* At these shares of that size a digit is as likely a mark as not. */
#define PRINTED_MARK_SHARE 0.68F
#define WRITTEN_MARK_SHARE 0.75F
#define SAME_HEIGHT_SHARE 0.88F

/* Someone who makes pencil marks makes several: the log odds of one, with and without others. */
#define MARKED_PAGE_ODDS 1
#define UNMARKED_PAGE_ODDS (-2)

/* Type is set this near its usual place. Twice as far out, it has these log odds of being
 * a note. */
#define CENTRAL 0.13F
#define ASIDE_ODDS 12

/* As a share of the cell, for a note in its middle; and the log odds of a note above that. */
#define TALLEST_PRINTED_NOTE 0.22F
#define LONE_TYPE_ODDS (-1)

#define SURELY_MARKS 0.9F
#define PLAINLY_MARKS 0.995F

static gboolean
is_written (const NonetCellReading *reading)
{
  return reading->handwritten > 0;
}

/* Returns: where type stands in its cell, which in a few games is not the middle. */
static NonetPoint
find_usual_place (const NonetCellReading *readings)
{
  float xs[NONET_N_CELLS], ys[NONET_N_CELLS];
  int count = 0, n_there = 0;
  NonetPoint place;

  for (const NonetCellReading *reading = readings; reading < readings + NONET_N_CELLS; reading++)
    if (nonet_cell_reading_get_digit (reading) != 0 && !is_written (reading))
      {
        xs[count] = reading->middle.x;
        ys[count++] = reading->middle.y;
      }
  place = (NonetPoint){ nonet_find_median (xs, count), nonet_find_median (ys, count) };

  /* A killer may have nothing but notes, and those stand all over. */
  for (const NonetCellReading *reading = readings; reading < readings + NONET_N_CELLS; reading++)
    n_there += nonet_cell_reading_get_digit (reading) != 0 && !is_written (reading) &&
               nonet_point_distance (reading->middle, place) < CENTRAL;
  return n_there >= NONET_FEWEST_CLUES ? place : (NonetPoint){ 0.5F, 0.5F };
}

static gboolean
is_full_size (const NonetCellReading *reading, NonetPoint place)
{
  return reading->mark < 0 ||
         (!is_written (reading) && nonet_point_distance (reading->middle, place) < CENTRAL);
}

/* Returns: the usual height of the written digits or of the printed ones, or 0 for too few. */
static float
find_usual_height (const NonetCellReading *readings, NonetPoint place, gboolean of_written)
{
  float heights[NONET_N_CELLS];
  int count = 0;

  for (const NonetCellReading *reading = readings; reading < readings + NONET_N_CELLS; reading++)
    if (nonet_cell_reading_get_digit (reading) != 0 && is_written (reading) == of_written &&
        is_full_size (reading, place))
      heights[count++] = reading->height;
  return count >= FEWEST_FOR_SIZE ? nonet_find_rank (heights, count, count * 3 / 5) : 0;
}

/* Whether the few digits in the middle are only notes too, being no larger than those beside it. */
static gboolean
is_height_of_notes (const NonetCellReading *readings, NonetPoint place, float height)
{
  int counts[2] = { 0 }; /* aside or among others, and alone in the middle */

  for (const NonetCellReading *reading = readings; reading < readings + NONET_N_CELLS; reading++)
    if (nonet_cell_reading_get_digit (reading) != 0 && !is_written (reading) &&
        reading->height > SAME_HEIGHT_SHARE * height)
      counts[is_full_size (reading, place)]++;
    else
      counts[0] += reading->chances[NONET_CONTENT_MARKS] > SURELY_MARKS;
  return height < TALLEST_PRINTED_NOTE && counts[1] < NONET_FEWEST_CLUES && counts[0] >= counts[1];
}

/* Type has one size and place, so there they decide. A hand varies, so there the network counts.
 * Small, neat writing passes for type, which is why any hand on the page comes first. */
static float
weigh_mark (const NonetCellReading *reading,
            NonetPoint place,
            float print_height,
            float hand_height)
{
  if (hand_height > 0 && (is_written (reading) || hand_height < print_height))
    return CLAMP (reading->mark, -8, 6) +
           CLAMP (20 * (WRITTEN_MARK_SHARE - reading->height / hand_height), -9, 3);
  if (print_height > 0 && reading->handwritten < 3)
    return CLAMP (reading->mark, -3, 3) +
           (nonet_point_distance (reading->middle, place) > 2 * CENTRAL ? ASIDE_ODDS : 0) +
           CLAMP (50 * (PRINTED_MARK_SHARE - reading->height / print_height), -12, 12);
  /* A killer may have too few digits to show their size, but no game's notes are so large. */
  if (reading->handwritten < 3 && reading->height > TALLEST_PRINTED_NOTE &&
      nonet_point_distance (reading->middle, place) < CENTRAL)
    return MIN (reading->mark, LONE_TYPE_ODDS);
  return reading->mark;
}

static void
scale_marks (NonetCellReading *reading, float factor)
{
  float total = 1 + (factor - 1) * reading->chances[NONET_CONTENT_MARKS];

  reading->chances[NONET_CONTENT_MARKS] *= factor;
  for (int i = 0; i < NONET_N_CONTENTS; i++)
    reading->chances[i] /= total;
}

void
nonet_weigh_marks (NonetCellReading readings[NONET_N_CELLS])
{
  NonetPoint place = find_usual_place (readings);
  float print_height = find_usual_height (readings, place, FALSE);
  float hand_height = find_usual_height (readings, place, TRUE);
  int n_plain = 0;

  if (is_height_of_notes (readings, place, print_height))
    print_height = 0;
  for (NonetCellReading *reading = readings; reading < readings + NONET_N_CELLS; reading++)
    {
      float share = nonet_odds_to_chance (weigh_mark (reading, place, print_height, hand_height));

      for (int digit = 1; digit <= NONET_SIZE; digit++)
        {
          reading->chances[NONET_CONTENT_MARKS] += share * reading->chances[digit];
          reading->chances[digit] *= 1 - share;
        }
      n_plain += reading->chances[NONET_CONTENT_MARKS] > PLAINLY_MARKS;
    }
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      int n_others = n_plain - (readings[cell].chances[NONET_CONTENT_MARKS] > PLAINLY_MARKS);

      scale_marks (&readings[cell], expf (n_others > 0 ? MARKED_PAGE_ODDS : UNMARKED_PAGE_ODDS));
    }
}

void
nonet_collect_notes (const NonetCellImages *cells,
                     const NonetCellReading readings[NONET_N_CELLS],
                     const GArray *patches,
                     NonetPuzzle *puzzle,
                     gboolean is_unread[NONET_N_CELLS])
{
  const NonetGrid digits = nonet_puzzle_get_digits (puzzle);
  gboolean is_printed[NONET_N_CELLS];
  float odds[NONET_N_CELLS], usual;
  int count = 0;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      is_unread[cell] =
          digits.cells[cell] == 0 && readings[cell].chances[NONET_CONTENT_MARKS] > SURELY_MARKS;
      if (is_unread[cell])
        odds[count++] = readings[cell].handwritten;
    }
  usual = nonet_find_median (odds, count);

  /* Tiny digits show little of how they were made, so the page's marks are judged together. */
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    is_printed[cell] = digits.cells[cell] == 0 &&
                       readings[cell].chances[NONET_CONTENT_MARKS] > 0.5F &&
                       usual < (cells->is_screenshot ? 3 : -1);
  nonet_read_printed_notes (cells, patches, is_printed, puzzle);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    is_unread[cell] &= puzzle->notes[cell] == 0;
}
