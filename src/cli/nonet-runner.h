/* Answers every puzzle of every input, on all cores, in input order and in bounded memory. */

#pragma once

#include "nonet-command.h"
#include "nonet-json.h"
#include "nonet-puzzle.h"
#include "nonet-solver.h"
#include "nonet-validator.h"

typedef struct
{
  const NonetPuzzle *puzzle;
  const gboolean *uncertain; /* for a picture, a flag for each cell; else NULL */
  gboolean json;
  NonetValidator *validator;     /* this thread's own */
  gpointer data;                 /* shared by all threads */
  const NonetSolverJob *counted; /* NULL but for nonet_count_and_answer_all() */
} NonetQuestion;

/* Appends the answer to @out: whole lines, or with --json, members by way of nonet-json.h. The
 * runner adds the braces, "file" and "index", and with --json it turns translation off.
 * Called on several threads at once.
 * Returns: FALSE if the puzzle calls for NONET_EXIT_BAD_PUZZLE. */
typedef gboolean (*NonetAnswerFunc) (const NonetQuestion *question, GString *out);

NonetExit nonet_answer_all (const NonetArguments *arguments, NonetAnswerFunc answer, gpointer data);

/* The same, but first it counts the solutions of the clues, up to @limit. It does that for a whole
 * batch at once, which is several times faster than solving in @answer. */
NonetExit nonet_count_and_answer_all (const NonetArguments *arguments,
                                      guint64 limit,
                                      NonetAnswerFunc answer,
                                      gpointer data);
