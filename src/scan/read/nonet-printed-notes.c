#include "nonet-printed-notes.h"

#include "nonet-note-boxes.h"
#include "nonet-note-colours.h"
#include "nonet-statistics.h"

#include <math.h>

#define MAX_NOTES (NONET_N_CELLS * NONET_SIZE)

#define SURE 0.9F

/* A digit has a home if this share of all notes stand within so many pixels of their own. */
#define HOMED_SHARE 0.8F
#define HOME_RADIUS 6
#define FEWEST_FOR_HOMES 12
#define HOME_ODDS 300

typedef struct
{
  int cell;
  NonetPoint middle;
  NonetCellReading reading;
} Note;

static Note
read_note (const NonetCellImages *cells, int cell, NonetBox box)
{
  NonetBox kept = { box.left - 1, box.top - 1, box.right + 1, box.bottom + 1 };
  NonetGlyph glyph = nonet_close_up (&cells->items[cell], box, kept);

  return (Note){ cell,
                 { (box.left + box.right) / 2, (box.top + box.bottom) / 2 },
                 nonet_network_read (&glyph) };
}

/* Returns: where @digit usually stands; off the cell if it is nowhere. */
static NonetPoint
find_home (const Note *notes, int n_notes, int digit)
{
  float xs[MAX_NOTES], ys[MAX_NOTES];
  int count = 0;

  for (const Note *note = notes; note < notes + n_notes; note++)
    if (note->reading.chances[digit] > SURE)
      {
        xs[count] = note->middle.x;
        ys[count++] = note->middle.y;
      }
  if (count == 0)
    return (NonetPoint){ -HOME_RADIUS, -HOME_RADIUS };
  return (NonetPoint){ nonet_find_median (xs, count), nonet_find_median (ys, count) };
}

static gboolean
is_near (NonetPoint a, NonetPoint b)
{
  return nonet_point_distance (a, b) < HOME_RADIUS;
}

/* Most games keep a place for each digit, and then the place says more than a tiny glyph. */
static void
weigh_places (Note *notes, int n_notes)
{
  NonetPoint homes[NONET_SIZE + 1] = { { -HOME_RADIUS, -HOME_RADIUS } };
  int n_at_home = 0;

  for (int digit = 1; digit <= NONET_SIZE; digit++)
    homes[digit] = find_home (notes, n_notes, digit);
  for (const Note *note = notes; note < notes + n_notes; note++)
    n_at_home += is_near (note->middle, homes[nonet_cell_reading_get_digit (&note->reading)]);
  if (n_notes < FEWEST_FOR_HOMES || n_at_home < HOMED_SHARE * n_notes)
    return;

  for (Note *note = notes; note < notes + n_notes; note++)
    {
      float *chances = note->reading.chances, total = 0;

      for (int digit = 1; digit <= NONET_SIZE; digit++)
        chances[digit] *= is_near (note->middle, homes[digit]) ? HOME_ODDS : 1;
      for (int i = 0; i < NONET_N_CONTENTS; i++)
        total += chances[i];
      for (int i = 0; i < NONET_N_CONTENTS; i++)
        chances[i] /= total;
    }
}

void
nonet_read_printed_notes (const NonetCellImages *cells,
                          const GArray *patches,
                          const gboolean wanted[NONET_N_CELLS],
                          NonetPuzzle *puzzle)
{
  NonetDigits *notes = puzzle->notes;
  g_autofree Note *found = g_new (Note, MAX_NOTES);
  gboolean is_spoilt[NONET_N_CELLS] = { 0 };
  int n_found = 0;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      NonetBox boxes[NONET_SIZE];
      int n_boxes = wanted[cell] ? nonet_find_note_boxes (&cells->items[cell], boxes) : 0;

      notes[cell] = 0;
      for (int i = 0; i < n_boxes; i++)
        found[n_found++] = read_note (cells, cell, boxes[i]);
    }
  weigh_places (found, n_found);

  /* Some of a cell's notes would be worse than none: they rule out the rest. */
  for (const Note *note = found; note < found + n_found; note++)
    {
      int digit = nonet_cell_reading_get_digit (&note->reading);

      is_spoilt[note->cell] |= digit == 0 || note->reading.chances[digit] < SURE ||
                               (notes[note->cell] & nonet_digit_bit (digit)) != 0;
      notes[note->cell] = is_spoilt[note->cell] ? 0 : notes[note->cell] | nonet_digit_bit (digit);
    }
  for (const Note *note = found; note < found + n_found; note++)
    if (!is_spoilt[note->cell])
      nonet_puzzle_set_note_colour (puzzle, note->cell,
                                    nonet_cell_reading_get_digit (&note->reading),
                                    nonet_find_note_colour (patches, note->cell, note->middle));
}
