#include "nonet-looks.h"

#include "nonet-cell-set.h"
#include "nonet-note-boxes.h"
#include "nonet-statistics.h"

#include <math.h>

/* A digit gets a close-up if it is less sure than this, or less high. */
#define SURE 0.995F
#define SMALL 0.4F
#define SURE_OF_TYPE 0.9F
#define CLOSE_UP_WEIGHT 0.5F

/* In pixels of the detail. */
#define TALLEST_NOTE 15

/* On a page with fewer cells of notes, two blots are likelier a broken digit. */
#define MANY_MARKED 5
#define SURE_OF_WHOLE 0.9995F

/* So many written digits show how faint the pencil is, and a digit has this share of that. */
#define FEWEST_WRITTEN 2
#define FAINTEST_SHARE 0.3F

/* The lines of the grid take up to this many pixels of the detail. */
#define LINE_MARGIN 4

static gboolean
is_written_digit (const NonetCellReading *reading)
{
  return reading->chances[0] < 0.2F && reading->handwritten > 2 && reading->mark < 0;
}

/* Returns: the contrast of the fainter handwriting on the page, or 0 if there is too little. */
static float
find_pencil_contrast (const NonetCellImages *cells, const NonetCellReading *readings)
{
  float contrasts[NONET_N_CELLS];
  int count = 0;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (is_written_digit (&readings[cell]))
      contrasts[count++] = cells->items[cell].contrast;
  return count >= FEWEST_WRITTEN ? nonet_find_rank (contrasts, count, count / 4) : 0;
}

/* Beside print, faint pencil looks like the shadow of another page. Beside itself it does not. */
static void
look_for_pencil (const NonetCellImage *cell, float pencil, NonetCellReading *reading)
{
  NonetGlyph glyph;
  NonetCellReading again;

  if (cell->contrast < pencil * FAINTEST_SHARE)
    return;
  glyph = nonet_cell_image_develop (cell, pencil);
  again = nonet_network_read (&glyph);
  if (again.handwritten > 0 && again.upright > 0)
    *reading = again;
}

/* The first look may miss a small digit beside a frame, or take the two for pencil marks. */
static void
read_lone_type (const NonetCellImage *cell, NonetBox box, NonetCellReading *reading)
{
  NonetBox kept = { box.left - 1, box.top - 1, box.right + 1, box.bottom + 1 };
  NonetGlyph glyph = nonet_close_up (cell, box, kept);
  NonetCellReading closer = nonet_network_read (&glyph);

  if (!nonet_cell_reading_is_type (&closer, SURE_OF_TYPE))
    return;
  closer.mark = reading->mark;
  *reading = closer;
}

/* A few notes may line up like the strokes of a digit, but are apart and of one size. */
static gboolean
are_notes (const NonetBox *boxes, int count)
{
  float least = INFINITY, most = 0;

  if (count < 2)
    return FALSE;
  for (const NonetBox *box = boxes; box < boxes + count; box++)
    {
      least = MIN (least, box->bottom - box->top);
      most = MAX (most, box->bottom - box->top);
    }
  return most < TALLEST_NOTE && most - least <= 2;
}

static void
take_for_marks (NonetCellReading *reading)
{
  for (int digit = 1; digit <= NONET_SIZE; digit++)
    {
      reading->chances[NONET_CONTENT_MARKS] += reading->chances[digit];
      reading->chances[digit] = 0;
    }
}

/* On a screen small type can be measured, and counted, better than the network guesses. */
static void
measure_small_type (const NonetCellImage *cell, NonetCellReading *reading)
{
  const float side = NONET_DETAIL_SIDE;
  NonetBox boxes[NONET_SIZE];
  int likeliest = nonet_cell_reading_get_digit (reading);
  gboolean is_small = reading->height < SMALL || likeliest == 0;
  gboolean is_sure = likeliest != 0 && reading->chances[likeliest] > SURE;
  int n_boxes = is_small || !is_sure ? nonet_find_note_boxes (cell, boxes) : 0;

  if (is_small && n_boxes == 1)
    {
      read_lone_type (cell, *boxes, reading);
      reading->height = (boxes->bottom - boxes->top) / side;
      reading->middle = (NonetPoint){ (boxes->left + boxes->right) / 2 / side,
                                      (boxes->top + boxes->bottom) / 2 / side };
    }
  else if ((is_small && n_boxes > 1 && reading->mark > 0) ||
           (!is_sure && are_notes (boxes, n_boxes)))
    take_for_marks (reading);
}

/* In a grainy picture only the plainest case counts: notes in a column, read as a digit. */
static void
look_for_notes (const NonetCellImages *cells, NonetCellReading *readings)
{
  NonetCells split = { 0 };
  int n_marked = 0;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      int digit = nonet_cell_reading_get_digit (&readings[cell]);
      NonetBox boxes[NONET_SIZE];

      n_marked += readings[cell].chances[NONET_CONTENT_MARKS] > 0.5F;
      if (digit != 0 && readings[cell].chances[digit] < SURE_OF_WHOLE &&
          are_notes (boxes, nonet_find_note_boxes (&cells->items[cell], boxes)))
        split |= nonet_cells_of (cell);
    }
  if (n_marked + nonet_cells_count (split) >= MANY_MARKED)
    NONET_FOR_CELLS (cell, split)
      take_for_marks (&readings[cell]);
}

/* The second look settles which digit it is, not whether there is one. */
static void
look_closer (const NonetCellImage *cell, gboolean is_on_screen, NonetCellReading *reading)
{
  const float side = NONET_DETAIL_SIDE, half = reading->height * side / 2;
  float x = reading->middle.x * side, y = reading->middle.y * side, before = 0, after = 0;
  NonetBox digit = { x - half, y - half, x + half, y + half };
  NonetBox kept = { MIN (LINE_MARGIN, digit.left + half / 2), MIN (LINE_MARGIN, digit.top),
                    MAX (side - LINE_MARGIN, digit.right - half / 2),
                    MAX (side - LINE_MARGIN, digit.bottom) };
  NonetGlyph glyph = nonet_close_up (cell, digit, kept);
  NonetCellReading closer = nonet_network_read (&glyph);

  for (int i = 1; i <= NONET_SIZE; i++)
    {
      before += reading->chances[i];
      reading->chances[i] = powf (reading->chances[i], 1 - CLOSE_UP_WEIGHT) *
                            powf (MAX (closer.chances[i], 1e-12F), CLOSE_UP_WEIGHT);
      after += reading->chances[i];
    }
  for (int i = 1; i <= NONET_SIZE; i++)
    reading->chances[i] *= before / after;
  if (is_on_screen && reading->height < SMALL)
    reading->handwritten = (reading->handwritten + closer.handwritten) / 2;
}

void
nonet_look_at_cells (const NonetCellImages *cells, NonetCellReading readings[NONET_N_CELLS])
{
  float pencil;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    readings[cell] = cells->items[cell].is_bare ? (NonetCellReading){ .chances = { 1 } }
                                                : nonet_network_read (&cells->items[cell].glyph);

  pencil = find_pencil_contrast (cells, readings);
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      NonetCellReading *reading = &readings[cell];
      int digit;

      if (pencil > 0 && reading->chances[0] > 1 - SURE)
        look_for_pencil (&cells->items[cell], pencil, reading);
      if (cells->is_screenshot && !cells->items[cell].is_bare)
        measure_small_type (&cells->items[cell], reading);
      digit = nonet_cell_reading_get_digit (reading);
      if (digit != 0 && reading->corrected < 0 &&
          (reading->height < SMALL || (reading->chances[digit] < SURE && reading->handwritten > 0)))
        look_closer (&cells->items[cell], cells->is_screenshot, reading);
    }
  if (!cells->is_screenshot)
    look_for_notes (cells, readings);
}
