/* What to show on the grid for a hint, as plain data. How it looks is up to the overlay. */

#pragma once

#include "nonet-hint.h"

/* The visual vocabulary, in the order of the legend. Each sign has a shape of its own. */
typedef enum
{
  NONET_SIGN_NONE,

  /* On a candidate. */
  NONET_SIGN_DISC,
  NONET_SIGN_SQUARE,
  NONET_SIGN_DIAMOND,
  NONET_SIGN_PLACED,
  NONET_SIGN_STRUCK,

  /* In a cell. */
  NONET_SIGN_ANSWER,
  NONET_SIGN_WITNESS,
  NONET_SIGN_CROSS,
  NONET_SIGN_NUMBER,

  /* From one candidate to another. */
  NONET_SIGN_SOLID,
  NONET_SIGN_DASHED,
  NONET_SIGN_DOTTED,
  NONET_SIGN_GROUP,

  /* Round a cell or a unit. */
  NONET_SIGN_KEY,
  NONET_SIGN_BASE,
  NONET_SIGN_COVER,
  NONET_SIGN_CLASH,

  NONET_SIGN_QUIET, /* a candidate with no part of its own */
  NONET_N_SIGNS
} NonetSign;

/* The rectangle with these cells at its top left and bottom right. */
typedef struct
{
  NonetSign sign;
  int first, last;
} NonetArea;

typedef struct
{
  NonetSign sign;
  NonetCandidate from, to;
  gboolean has_arrow;
} NonetLine;

#define NONET_MAX_AREAS (NONET_N_CELLS + NONET_N_UNITS)
#define NONET_MAX_LINES (3 * NONET_MAX_LINKS)

typedef struct
{
  NonetGrid digits; /* lines keep clear of these */
  NonetCandidate placement;
  gboolean has_one_digit; /* no cell shows two candidates, so there is room to enlarge them */
  NonetDigits struck[NONET_N_CELLS];
  guint8 candidates[NONET_N_CELLS][NONET_SIZE + 1]; /* a NonetSign, by cell and digit */
  guint8 cells[NONET_N_CELLS];                      /* a NonetSign */
  guint8 numbers[NONET_N_CELLS];                    /* for NONET_SIGN_NUMBER */

  int n_areas, n_lines;
  NonetArea areas[NONET_MAX_AREAS];
  NonetLine lines[NONET_MAX_LINES];

  /* Translated words for each sign that the legend should explain, else NULL. */
  const char *meanings[NONET_N_SIGNS];
} NonetDiagram;

/* For the first press: only where to look. */
void nonet_diagram_init_nudge (NonetDiagram *self, const NonetHint *hint);

/* For the second: the whole argument, or the cell with the mistake. */
void nonet_diagram_init_reason (NonetDiagram *self, const NonetHint *hint);
