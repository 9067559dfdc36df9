/* The cells that the user has said were read right. That changes no puzzle, so the history has no
 * step for it; this list remembers where among the steps each came, for Undo and Redo. */

#pragma once

#include "nonet-history.h"

/* What a cell can be asked. The answer to one says nothing of the other. */
typedef enum
{
  NONET_QUESTION_AS_READ,
  NONET_QUESTION_LOST_SUM,
  NONET_N_QUESTIONS
} NonetQuestion;

typedef struct
{
  guint position; /* of the history, when it was made */
  guint8 cell;
  guint8 question; /* a NonetQuestion */
  guint8 is_step;  /* of its own; otherwise it came with the edit that led to @position */
} NonetConfirmation;

/* { 0 } has none. */
typedef struct
{
  NonetConfirmation items[NONET_N_CELLS * NONET_N_QUESTIONS]; /* the oldest first */
  int n_items;
  int n_standing; /* the rest are undone */
  guint n_pushes; /* of the history, when it was last seen */
} NonetConfirmations;

gboolean
nonet_confirmations_have (const NonetConfirmations *self, int cell, NonetQuestion question);

/* @question must not have been answered for @cell already. */
void nonet_confirmations_add (NonetConfirmations *self,
                              const NonetHistory *history,
                              int cell,
                              NonetQuestion question,
                              gboolean is_step);

/* Call it after each change of @history. */
void nonet_confirmations_follow (NonetConfirmations *self, const NonetHistory *history);

/* Has those that stand stay so, whatever becomes of the history. */
void nonet_confirmations_detach (NonetConfirmations *self);

/* @step is -1 to undo and +1 to redo. Returns: whether a confirmation is next that way. */
gboolean nonet_confirmations_can_move (const NonetConfirmations *self,
                                       const NonetHistory *history,
                                       int step);

/* Returns: the cell of the confirmation that it took back or made again. */
int nonet_confirmations_move (NonetConfirmations *self, int step);
