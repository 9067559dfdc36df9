/* The digits and candidates that techniques work on. Private to logic. */

#pragma once

#include "nonet-step.h"

/* Runs the next statement with the int @bit set to the number of each bit of @mask in turn. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name to declare. */
#define NONET_FOR_BITS(bit, mask)                                                                  \
  for (int bit, bit##_left = (int) (mask); bit##_left && ((bit) = __builtin_ctz (bit##_left), 1);  \
       bit##_left &= bit##_left - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

/* The same for each digit of a NonetDigits. */
#define NONET_FOR_DIGITS(digit, digits) NONET_FOR_BITS (digit, (digits) << 1)

#define NONET_FIRST_COLUMN NONET_SIZE
#define NONET_FIRST_BOX (2 * NONET_SIZE)

typedef struct
{
  NonetCells peers[NONET_N_CELLS];
  NonetCells unit_cells[NONET_N_UNITS];
  guint8 units[NONET_N_CELLS][3]; /* a cell's row, column and box */
  guint8 spots[NONET_N_CELLS][3]; /* its index in each of them */
  guint8 n_bits[NONET_ALL_DIGITS + 1];
  guint8 thirds[NONET_ALL_DIGITS + 1]; /* bit n: these spots all lie in nonet_thirds[n] */
} NonetGeometry;

/* Filled in by the first nonet_candidate_grid_init(), and only read from then on. */
extern NonetGeometry nonet_geometry;

/* The same candidates seen three ways, so that no technique has to gather them. */
typedef struct
{
  NonetCells open;
  NonetCells places[NONET_SIZE + 1];            /* by digit */
  NonetDigits candidates[NONET_N_CELLS];        /* by cell; 0 for a filled one */
  guint16 spots[NONET_N_UNITS][NONET_SIZE + 1]; /* by unit and digit; bit n is the unit's cell n */
  guint8 n_open[NONET_N_UNITS];
  NonetGrid digits;
} NonetCandidateGrid;

void nonet_candidate_grid_init (NonetCandidateGrid *self,
                                const NonetGrid *digits,
                                const NonetDigits candidates[NONET_N_CELLS]);

/* Starts with every candidate that no peer rules out. */
void nonet_candidate_grid_init_from_digits (NonetCandidateGrid *self, const NonetGrid *digits);

void nonet_candidate_grid_eliminate (NonetCandidateGrid *self, int cell, NonetDigits digits);

/* Does nothing to a filled cell. */
void nonet_candidate_grid_place (NonetCandidateGrid *self, NonetCandidate candidate);

/* Returns: the cells that have @n_candidates. */
NonetCells nonet_candidate_grid_cells_with (const NonetCandidateGrid *self, int n_candidates);

/* Returns: every digit that is a candidate in one of @cells. */
NonetDigits nonet_candidate_grid_digits_in (const NonetCandidateGrid *self, NonetCells cells);

/* Returns: the places of @digit that see all of @cells. */
static inline NonetCells
nonet_candidate_grid_seeing (const NonetCandidateGrid *self, int digit, NonetCells cells)
{
  NonetCells seeing = self->places[digit];

  NONET_FOR_CELLS (cell, cells)
    seeing &= nonet_geometry.peers[cell];
  return seeing;
}

/* Returns: the cells that see at least one of @cells. */
static inline NonetCells
nonet_cells_seen_by_any (NonetCells cells)
{
  NonetCells seen = { 0 };

  NONET_FOR_CELLS (cell, cells)
    seen |= nonet_geometry.peers[cell];
  return seen;
}

/* Returns: the places of @digit in @unit. */
static inline NonetCells
nonet_candidate_grid_places_in (const NonetCandidateGrid *self, int digit, int unit)
{
  return self->places[digit] & nonet_geometry.unit_cells[unit];
}

/* The size of a set of digits or spots. A table, as the baseline x86-64 cannot count bits. */
static inline int
nonet_count_bits (guint mask)
{
  return nonet_geometry.n_bits[mask];
}

/* The spots where a unit crosses another: the thirds of a line or the rows of a box, and then the
 * columns of a box. */
static const guint16 nonet_thirds[] = { 0007, 0070, 0700, 0111, 0222, 0444 };

/* Returns: a bit for each of nonet_thirds that applies to @unit. */
static inline guint
nonet_unit_thirds (int unit)
{
  return unit >= NONET_FIRST_BOX ? 077 : 07;
}

/* Returns: the digits that have from @fewest to @most places in @unit. */
static inline NonetDigits
nonet_candidate_grid_digits_with (const NonetCandidateGrid *self, int unit, int fewest, int most)
{
  guint digits = 0;

  for (int digit = NONET_SIZE; digit >= 1; digit--)
    digits = 2 * digits + ((guint) (nonet_count_bits (self->spots[unit][digit]) - fewest) <=
                           (guint) (most - fewest));
  return digits;
}

/* Returns: the cells of @unit at @spots. */
NonetCells nonet_spots_to_cells (int unit, guint spots);

/* Returns: the set of units that hold all of @cells, which must not be empty. */
guint32 nonet_common_units (NonetCells cells);

/* Returns: the cells of a set of units. */
NonetCells nonet_units_to_cells (guint32 units);
