/* A command is a file that defines one of these, and a row in the table in nonet-cli.c. */

#pragma once

#include "nonet-runner.h"

/* Which of the shared arguments a command accepts. */
typedef enum
{
  NONET_TAKES_FILES = 1 << 0,
  NONET_TAKES_JSON = 1 << 1,
  NONET_TAKES_THREADS = 1 << 2,
  NONET_TAKES_ALL = NONET_TAKES_FILES | NONET_TAKES_JSON | NONET_TAKES_THREADS,
} NonetTakes;

typedef struct
{
  const char *name;
  const char *summary; /* marked with N_() */
  NonetTakes takes;
  const GOptionEntry *options; /* the command's own, or NULL */

  /* Returns: (transfer full): text for the end of --help. May be NULL. */
  char *(*describe) (void);

  /* Most commands only answer each puzzle: see nonet_answer_all(). */
  NonetAnswerFunc answer;
  guint64 limit;

  /* Any other is called once the options are parsed. */
  NonetExit (*run) (const NonetArguments *arguments);
} NonetCommand;
