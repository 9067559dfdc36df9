/* Standard output, standard error and the progress line that shares a terminal with them.
 * Everything is written at once, in UTF-8. Any thread, but one at a time. */

#pragma once

#include <glib.h>

/* The exit status. A run ends with the worst that it met. */
typedef enum
{
  NONET_EXIT_OK,
  NONET_EXIT_BAD_PUZZLE, /* invalid, or without a single solution */
  NONET_EXIT_TROUBLE,    /* unreadable input, failed output or wrong usage */
} NonetExit;

/* Prints a translated complaint about the command line, and a pointer to --help.
 * Returns: NONET_EXIT_TROUBLE. */
NonetExit nonet_usage_error (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Writes to standard output. If that fails, it says why and ends the program with
 * NONET_EXIT_TROUBLE, as no further answer could be given. */
void nonet_console_write (const char *text, gsize length);

/* Writes one line to standard error. Control characters and bytes that are not UTF-8, which file
 * names and quoted input may hold, are replaced. */
void nonet_console_warn (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Says how far the run has come; @fraction is negative if the end is unknown. It shows only on a
 * terminal, after the first second, and is cheap enough to call for every batch. */
void nonet_console_show_progress (guint64 n_puzzles, double fraction);

void nonet_console_hide_progress (void);
