/* What to print, and how. */

#pragma once

#include "nonet-paper.h"
#include "nonet-puzzle.h"

#define NONET_PRINT_MAX_PER_PAGE 6
#define NONET_PRINT_MAX_HEADING 100 /* characters */

/* { 0 } gives the defaults. */
typedef struct
{
  int per_page; /* 1, 2, 4 or 6; or 0 for the fewest that hold all the puzzles, up to 6. */
  NonetPaper paper;
  gboolean clues_only; /* Leaves out entries and notes. */

  /* Any of these makes a booklet, in which puzzles with titles are numbered too. */
  char heading[NONET_PRINT_MAX_HEADING * 4 + 1]; /* Plain UTF-8 for the top of each page. */
  gboolean levels;
  gboolean answers; /* Adds pages of them after the puzzles. */
} NonetPrintOptions;

/* What levels and answers need to know of a puzzle, and only the caller can work out. */
typedef struct
{
  int n_solutions;    /* 0, 1, or 2 for several */
  NonetGrid solution; /* if there is just one */
  const char *level;  /* A static, translated name; or NULL. */
} NonetPrintKey;

typedef struct
{
  NonetPuzzle puzzle;
  const char *title; /* Borrowed plain text, never markup; or NULL. */
  NonetPrintKey key;
} NonetPrintItem;

static inline gboolean
nonet_print_per_page_is_valid (int per_page)
{
  return per_page == 1 || per_page == 2 || per_page == 4 || per_page == NONET_PRINT_MAX_PER_PAGE;
}

/* @text is valid UTF-8. Returns: FALSE if it is over the limit, and then changes nothing. */
static inline gboolean
nonet_print_options_set_heading (NonetPrintOptions *options, const char *text)
{
  if (g_utf8_strlen (text, -1) > NONET_PRINT_MAX_HEADING)
    return FALSE;
  g_strlcpy (options->heading, text, sizeof options->heading);
  g_strstrip (options->heading);
  return TRUE;
}

static inline gboolean
nonet_print_options_need_keys (const NonetPrintOptions *options)
{
  return options->levels || options->answers;
}

static inline gboolean
nonet_print_options_make_booklet (const NonetPrintOptions *options)
{
  return options->heading[0] != '\0' || nonet_print_options_need_keys (options);
}
