/* Tells the answers that a booklet or a newspaper prints from its puzzles, page by page. */

#pragma once

#include "nonet-scan-result.h"

typedef struct NonetAnswers NonetAnswers;

typedef enum
{
  NONET_GRID_IS_PUZZLE,
  NONET_GRID_IS_ANSWER,
  NONET_GRID_IS_ANSWER_UNLESS_ALONE, /* it is the first, and a puzzle if no other grid follows */
} NonetGridRole;

typedef struct
{
  const NonetPuzzle *puzzle;
  float size;         /* its side, as a share of the page's shorter side */
  gboolean is_played; /* see nonet_answers_is_played() */
  NonetGridRole role;
} NonetPageGrid;

/* @follow_puzzles: whether the file is known to have no answer without its puzzle. */
NonetAnswers *nonet_answers_new (gboolean follow_puzzles);
void nonet_answers_free (NonetAnswers *self);

/* Whether @puzzle is filled in, give or take a few misread cells. No other grid is an answer. */
gboolean nonet_answers_is_filled (const NonetPuzzle *puzzle);

/* Whether its entries are a player's: written by hand, or with a mistake that was clearly read. */
gboolean nonet_answers_is_played (const NonetScan *scan);

/* Sets the role of each of the @grids of the next page. @text is the page's own, or NULL. */
void nonet_answers_judge_page (NonetAnswers *self,
                               NonetPageGrid *grids,
                               guint n_grids,
                               const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetAnswers, nonet_answers_free)
