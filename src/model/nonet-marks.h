/* What a panel or a review shows on the grid, over the puzzle. */

#pragma once

#include "nonet-diagram.h"

/* Each has a shape of its own, and words for screen readers. */
typedef enum
{
  NONET_MARK_NONE,
  NONET_MARK_SUSPECT,      /* it may be the typo */
  NONET_MARK_DOUBTFUL,     /* it was hard to read in a picture */
  NONET_MARK_UNDETERMINED, /* the solutions disagree on it */
  NONET_MARK_WRONG,        /* its entry is not the solution's */
  NONET_MARK_PAIR,         /* it has two candidates */
} NonetMark;

/* { 0 } marks nothing. */
typedef struct
{
  NonetMark cells[NONET_N_CELLS];
} NonetMarks;

/* { 0 } shows nothing. */
typedef struct
{
  NonetMarks marks;
  const NonetDiagram *diagram; /* borrowed, or NULL */
  gboolean hides_notes;        /* the diagram draws candidates in their place */
  gboolean hides_entries;      /* except those in conflict */
} NonetAnnotation;

/* Returns: @mark on each cell in which @digits has one. */
static inline NonetMarks
nonet_marks_on_digits (const NonetGrid *digits, NonetMark mark)
{
  NonetMarks marks;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    marks.cells[cell] = digits->cells[cell] != 0 ? mark : NONET_MARK_NONE;
  return marks;
}
