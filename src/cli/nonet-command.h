/* A command is a file that defines one of these, and a row in the table in nonet-cli.c. */

#pragma once

#include <glib.h>

/* The exit status. A run ends with the worst that it met. */
typedef enum
{
  NONET_EXIT_OK,
  NONET_EXIT_BAD_PUZZLE, /* invalid, or without a single solution */
  NONET_EXIT_TROUBLE,    /* unreadable input, failed output or wrong usage */
} NonetExit;

/* What the command line says, beyond a command's own options. */
typedef struct
{
  const char *const *files; /* never empty; "-" is standard input */
  gboolean json;
  int n_threads; /* at least 1 */
} NonetArguments;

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

  /* Called once the options are parsed. Most commands hand over to nonet_answer_all(). */
  NonetExit (*run) (const NonetArguments *arguments);
} NonetCommand;

/* Prints a translated complaint about the command line, and a pointer to --help.
 * Returns: NONET_EXIT_TROUBLE. */
NonetExit nonet_usage_error (const char *format, ...) G_GNUC_PRINTF (1, 2);

extern const NonetCommand nonet_command_check;
extern const NonetCommand nonet_command_convert;
extern const NonetCommand nonet_command_solve;
extern const NonetCommand nonet_command_count;
extern const NonetCommand nonet_command_repair;
extern const NonetCommand nonet_command_hint;
extern const NonetCommand nonet_command_rate;
extern const NonetCommand nonet_command_generate;
