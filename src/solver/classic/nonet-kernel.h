/* A kernel is the solver's inner loops, compiled for one instruction set. Private to the solver
 * and its tests. All kernels give the same results, bit for bit. */

#pragma once

#include "nonet-grid.h"

#define NONET_N_LANES 16

/* Leaves nothing of the loop that follows, whose count must be a constant. */
#define UNROLL _Pragma ("GCC unroll 81")

/* A set of lanes: bit 0 stands for lane 0. */
typedef guint NonetLaneSet;

/* Sixteen unrelated positions, side by side. A cell's candidates in all of them fill one 256-bit
 * vector, so one instruction does the same thing to every position and nothing is ever shuffled:
 *
 *                 lane 0             lane 1                  lane 15
 *   cells[0]    | .......987654321 | .......987654321 | ... | .......987654321 |   r1c1
 *   cells[1]    | .......987654321 | .......987654321 | ... | .......987654321 |   r1c2
 *   ...
 *
 * A solved cell is simply one with a single candidate. */
typedef struct
{
  _Alignas(32) NonetDigits cells[NONET_N_CELLS][NONET_N_LANES];

  /* Sums up what the last sweep left in each lane, so that the next can tell whether it gets any
   * further. Set it to 0 for a new position. */
  guint16 progress[NONET_N_LANES];
} NonetLanes;

/* One position on its own. Zeros pad it to whole vectors. */
typedef struct
{
  _Alignas(32) NonetDigits cells[96];
} NonetSavedLane;

/* The lanes that need attention after a sweep. A lane is in at most one set. */
typedef struct
{
  NonetLaneSet failed;
  NonetLaneSet solved;
  NonetLaneSet stuck;
} NonetSweep;

typedef struct
{
  /* Strikes impossible candidates from the @busy lanes, visiting each box once. The other lanes
   * are left holding nonsense. */
  NonetSweep (*sweep) (NonetLanes *lanes, NonetLaneSet busy);

  /* Copies a lane to @position. */
  void (*save) (const NonetLanes *lanes, int lane, NonetSavedLane *position);

  /* Returns: an unsolved cell with the fewest candidates, or NONET_NO_CELL. With @carefully, it is
   * the one where a guess is likely to settle the most. */
  int (*choose_cell) (const NonetSavedLane *position, gboolean carefully);
} NonetKernelFuncs;

typedef struct
{
  const char *name;
  gboolean (*is_supported) (void);
  const NonetKernelFuncs *funcs;
} NonetKernel;

/* The fastest comes first, and the last runs anywhere. */
extern const NonetKernel nonet_kernels[];
extern const gsize nonet_n_kernels;

/* Returns: the fastest kernel that this processor can run. */
const NonetKernel *nonet_kernel_get_best (void);
