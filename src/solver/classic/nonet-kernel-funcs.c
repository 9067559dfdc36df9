/* The one source of every kernel. The build compiles it once for each instruction set, with
 * NONET_KERNEL_FUNCS as the name to export. */

/* Left to reorder the sweep's long chains of ANDs and ORs, GCC runs out of registers. */
#ifndef __clang__
#pragma GCC optimize("no-tree-reassoc", "no-tree-ter")
#endif

#include "nonet-kernel.h"
#include "nonet-vector.h"

/* A triad is the three cells that a box shares with a row or a column. Triads are all that one box
 * needs to know of another: these are the digits that each of a box's six triads may hold. */
typedef struct
{
  Vector rows[3];
  Vector columns[3];
} Triads;

/* What a sweep has seen so far. */
typedef struct
{
  Vector faults;   /* not zero once there is a contradiction */
  Vector placed;   /* the digits that have a solved cell in every box */
  Vector progress; /* changes when a digit comes down to one cell of a box */
} Findings;

/* Returns: the candidates of a box's @i-th cell, in the lanes from @first_lane on. */
INLINED Vector *
box_cell (NonetLanes *lanes, int first_lane, int box, int i)
{
  int cell = nonet_cell_at (box / 3 * 3 + i / 3, box % 3 * 3 + i % 3);

  return (Vector *) &lanes->cells[cell][first_lane];
}

INLINED void
read_box (NonetLanes *lanes, int first_lane, int box, Vector cells[NONET_SIZE])
{
  UNROLL
  for (int i = 0; i < NONET_SIZE; i++)
    cells[i] = *box_cell (lanes, first_lane, box, i);
}

INLINED void
gather_triads (const Vector cells[NONET_SIZE], Triads *triads)
{
  UNROLL
  for (int i = 0; i < 3; i++)
    {
      triads->rows[i] = cells[3 * i] | cells[3 * i + 1] | cells[3 * i + 2];
      triads->columns[i] = cells[i] | cells[i + 3] | cells[i + 6];
    }
}

/* Three boxes in line take a digit in three different lines. So one box may take it in @line only
 * if the other two, whose triads are @a and @b, can share out the other two lines. This one rule
 * clears a solved digit from its row and column, and covers pointing and claiming too. */
INLINED Vector
allowed_in_line (const Vector a[3], const Vector b[3], int line)
{
  int second = (line + 1) % 3;
  int third = (line + 2) % 3;

  return (a[second] & b[third]) | (a[third] & b[second]);
}

INLINED void
apply_other_boxes (Vector cells[NONET_SIZE], const Triads triads[NONET_SIZE], int box)
{
  const Triads *beside[] = { &triads[box / 3 * 3 + (box + 1) % 3],
                             &triads[box / 3 * 3 + (box + 2) % 3] };
  const Triads *stacked[] = { &triads[(box + 3) % NONET_SIZE], &triads[(box + 6) % NONET_SIZE] };

  UNROLL
  for (int line = 0; line < 3; line++)
    {
      Vector in_row = allowed_in_line (beside[0]->rows, beside[1]->rows, line);
      Vector in_column = allowed_in_line (stacked[0]->columns, stacked[1]->columns, line);

      UNROLL
      for (int i = 0; i < 3; i++)
        {
          cells[3 * line + i] &= in_row;
          cells[3 * i + line] &= in_column;
        }
    }
}

/* Clears the digit of each solved cell from the rest of the box. Returns: those digits. */
INLINED Vector
apply_naked_singles (Vector cells[NONET_SIZE], Findings *findings)
{
  Vector singles[NONET_SIZE];
  Vector placed = { 0 };
  Vector borrows = { 0 };

  UNROLL
  for (int i = 0; i < NONET_SIZE; i++)
    {
      singles[i] = vector_drop_lowest_bit (cells[i]) == 0;
      placed |= cells[i] & singles[i];
      borrows |= cells[i] - 1; /* reaches the top bit only in an empty cell */
    }
  UNROLL
  for (int i = 0; i < NONET_SIZE; i++)
    cells[i] &= ~placed | singles[i];

  findings->faults |= borrows >> 15;
  findings->placed &= placed;
  return placed;
}

/* Gives each digit with one cell left in the box that cell. A hidden single of a row or column
 * needs no code: allowed_in_line() makes it one of its box. */
INLINED void
apply_hidden_singles (Vector cells[NONET_SIZE], Vector placed, Findings *findings)
{
  Vector seen = { 0 };
  Vector repeated = { 0 };

  UNROLL
  for (int i = 0; i < NONET_SIZE; i++)
    {
      repeated |= seen & cells[i];
      seen |= cells[i];
    }
  UNROLL
  for (int i = 0; i < NONET_SIZE; i++)
    {
      Vector only_here = cells[i] & ~repeated;

      cells[i] &= only_here | (only_here == 0);
    }

  findings->faults |= (seen ^ NONET_ALL_DIGITS) | (repeated & placed);
  findings->progress += ~repeated & NONET_ALL_DIGITS;
}

INLINED Findings
sweep_boxes (NonetLanes *lanes, int first_lane)
{
  /* Each box sees what those before it found. The boxes of each three share no line, so the
   * processor can overlap them. */
  static const int order[NONET_SIZE] = { 0, 4, 8, 1, 5, 6, 2, 3, 7 };
  Findings findings = { .placed = (Vector){ 0 } + NONET_ALL_DIGITS };
  Triads triads[NONET_SIZE];
  Vector cells[NONET_SIZE];

  UNROLL
  for (int box = 0; box < NONET_SIZE; box++)
    {
      read_box (lanes, first_lane, box, cells);
      gather_triads (cells, &triads[box]);
    }

  UNROLL
  for (int step = 0; step < NONET_SIZE; step++)
    {
      int box = order[step];

      read_box (lanes, first_lane, box, cells);
      apply_other_boxes (cells, triads, box);
      apply_hidden_singles (cells, apply_naked_singles (cells, &findings), &findings);
      gather_triads (cells, &triads[box]);
      UNROLL
      for (int i = 0; i < NONET_SIZE; i++)
        *box_cell (lanes, first_lane, box, i) = cells[i];
    }
  return findings;
}

static NonetSweep
sweep (NonetLanes *lanes, NonetLaneSet busy)
{
  NonetLaneSet sound = 0;
  NonetLaneSet full = 0;
  NonetLaneSet unchanged = 0;

  for (int lane = 0; lane < NONET_N_LANES && busy >> lane != 0; lane += VECTOR_LANES)
    {
      Findings findings = sweep_boxes (lanes, lane);
      Vector *progress = (Vector *) &lanes->progress[lane];

      sound |= vector_find_zeros (findings.faults) << lane;
      full |= vector_find_zeros (findings.placed ^ NONET_ALL_DIGITS) << lane;
      unchanged |= vector_find_zeros (findings.progress ^ *progress) << lane;
      *progress = findings.progress;
    }

  return (NonetSweep){
    .failed = busy & ~sound,
    .solved = busy & sound & full,
    .stuck = busy & sound & ~full & unchanged,
  };
}

static void
save (const NonetLanes *lanes, int lane, NonetSavedLane *position)
{
  *(Vector *) &position->cells[NONET_N_CELLS - 1] = (Vector){ 0 }; /* the padding */
  UNROLL
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    position->cells[cell] = lanes->cells[cell][lane];
}

/* A set of cells: bit 0 of the first word is r1c1, and the second word starts at cell 64. */
typedef struct
{
  guint64 words[2];
} CellSet;

#define N_POSITION_VECTORS ((NONET_N_CELLS + VECTOR_LANES - 1) / VECTOR_LANES)

/* Takes one candidate from every cell. Returns: the cells that still have some. */
INLINED CellSet
drop_candidates (Vector cells[N_POSITION_VECTORS])
{
  CellSet left = { 0 };

  UNROLL
  for (int i = 0; i < N_POSITION_VECTORS; i++)
    {
      int cell = i * VECTOR_LANES;

      cells[i] = vector_drop_lowest_bit (cells[i]);
      left.words[cell / 64] |= (guint64) (vector_find_zeros (cells[i]) ^ ((1U << VECTOR_LANES) - 1))
                               << cell % 64;
    }
  return left;
}

/* A cell and its peers: its row and box in its own band of 27 cells, its column in the others. In
 * octal, each digit is a triad. */
#define IN_BAND(cell, band)                                                                        \
  (guint64) ((cell) / 27 == (band) ? 0777 << (cell) % 27 / 9 * 9 | 07007007 << (cell) % 9 / 3 * 3  \
                                   : 01001001 << (cell) % 9)
#define PEERS(c)                                                                                   \
  {                                                                                                \
    {                                                                                              \
      IN_BAND (c, 0) | IN_BAND (c, 1) << 27 | IN_BAND (c, 2) << 54, IN_BAND (c, 2) >> 10           \
    }                                                                                              \
  }
#define THREE(c) PEERS (c), PEERS ((c) + 1), PEERS ((c) + 2)
#define NINE(c) THREE (c), THREE ((c) + 3), THREE ((c) + 6)

static const CellSet peers[NONET_N_CELLS] = {
  NINE (0), NINE (9), NINE (18), NINE (27), NINE (36), NINE (45), NINE (54), NINE (63), NINE (72),
};

INLINED int
count_peers (int cell, CellSet among)
{
  return __builtin_popcountll (peers[cell].words[0] & among.words[0]) +
         __builtin_popcountll (peers[cell].words[1] & among.words[1]);
}

/* Of the cells with the fewest candidates, the one with the most unsolved peers takes half as many
 * guesses on hard puzzles as the first. */
static int
choose_cell (const NonetSavedLane *position, gboolean carefully)
{
  Vector cells[N_POSITION_VECTORS];
  CellSet unsolved, fewest;
  int best = 0;

  UNROLL
  for (int i = 0; i < N_POSITION_VECTORS; i++)
    cells[i] = ((const Vector *) position->cells)[i];

  unsolved = drop_candidates (cells);
  if ((unsolved.words[0] | unsolved.words[1]) == 0)
    return NONET_NO_CELL;

  do
    {
      CellSet more = drop_candidates (cells);

      fewest =
          (CellSet){ { unsolved.words[0] & ~more.words[0], unsolved.words[1] & ~more.words[1] } };
    }
  while ((fewest.words[0] | fewest.words[1]) == 0);

  for (int word = 0; word < 2; word++)
    for (guint64 bits = fewest.words[word]; bits != 0; bits &= bits - 1)
      {
        int cell = 64 * word + __builtin_ctzll (bits);

        if (!carefully)
          return cell;
        best = MAX (best, count_peers (cell, unsolved) << 8 | cell);
      }
  return best & 0xff;
}

extern const NonetKernelFuncs NONET_KERNEL_FUNCS;
const NonetKernelFuncs NONET_KERNEL_FUNCS = { sweep, save, choose_cell };
