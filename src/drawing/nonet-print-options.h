/* What to print, and how. */

#pragma once

#include "nonet-paper.h"
#include "nonet-puzzle.h"

#define NONET_PRINT_MAX_PER_PAGE 6

/* { 0 } gives the defaults. */
typedef struct
{
  int per_page; /* 1, 2, 4 or 6; or 0 for the fewest that hold all the puzzles, up to 6. */
  NonetPaper paper;
  gboolean clues_only; /* Leaves out entries and notes. */
} NonetPrintOptions;

typedef struct
{
  NonetPuzzle puzzle;
  const char *title; /* Borrowed plain text, never markup; or NULL. */
} NonetPrintItem;

static inline gboolean
nonet_print_per_page_is_valid (int per_page)
{
  return per_page == 1 || per_page == 2 || per_page == 4 || per_page == NONET_PRINT_MAX_PER_PAGE;
}
