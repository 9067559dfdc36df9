#include "nonet-console.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <poll.h>
#include <unistd.h>

#define PROGRESS_DELAY G_TIME_SPAN_SECOND
#define PROGRESS_INTERVAL (G_TIME_SPAN_SECOND / 10)
#define ERASE_LINE "\r\033[K"

static struct
{
  gint64 due; /* 0 before the first report */
  gboolean is_shown;
} progress;

/* Returns: FALSE with errno set. */
static gboolean
write_all (int fd, const char *text, gsize length)
{
  while (length > 0)
    {
      gssize n_written = write (fd, text, length);

      if (n_written >= 0)
        {
          text += n_written;
          length -= n_written;
        }
      else if (errno == EAGAIN)
        poll (&(struct pollfd){ fd, POLLOUT }, 1, -1);
      else if (errno != EINTR)
        return FALSE;
    }
  return TRUE;
}

void
nonet_console_write (const char *text, gsize length)
{
  if (length > 0 && progress.is_shown && isatty (STDOUT_FILENO))
    nonet_console_hide_progress ();

  if (write_all (STDOUT_FILENO, text, length))
    return;

  /* Whoever closed the pipe, as head does, has what they wanted. */
  if (errno != EPIPE)
    /* Translators: the program's name, then a reason such as "No space left on device". */
    nonet_console_warn (_ ("%s: Cannot write the output: %s"), g_get_prgname (),
                        g_strerror (errno));
  nonet_console_hide_progress ();

  /* Other threads may be waiting for input that never comes. */
  _exit (NONET_EXIT_TROUBLE);
}

void
nonet_console_warn (const char *format, ...)
{
  g_autofree char *raw = NULL;
  g_autofree char *valid = NULL;
  g_autoptr (GString) line = g_string_new (NULL);
  va_list arguments;

  va_start (arguments, format);
  raw = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  valid = g_utf8_make_valid (raw, -1);
  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      g_string_append_unichar (line, g_unichar_iscntrl (c) ? '?' : c);
    }
  g_string_append_c (line, '\n');

  nonet_console_hide_progress ();
  write_all (STDERR_FILENO, line->str, line->len);
}

NonetExit
nonet_usage_error (const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  nonet_console_warn ("%s: %s", g_get_prgname (), message);
  /* Translators: %s is the program's name, perhaps with a command. */
  nonet_console_warn (_ ("Try “%s --help”."), g_get_prgname ());
  return NONET_EXIT_TROUBLE;
}

static char *
describe_progress (guint64 n_puzzles, double fraction)
{
  gulong n = n_puzzles;

  if (fraction < 0)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%lu puzzle", "%lu puzzles", n), n);

  /* Translators: the puzzles done so far, then how many per cent of the input that is. */
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%lu puzzle (%d%%)", "%lu puzzles (%d%%)", n), n,
      (int) (fraction * 100));
}

void
nonet_console_show_progress (guint64 n_puzzles, double fraction)
{
  gint64 now = g_get_monotonic_time ();

  if (progress.due == 0)
    progress.due = isatty (STDERR_FILENO) ? now + PROGRESS_DELAY : G_MAXINT64;
  if (now < progress.due)
    return;

  g_autofree char *words = describe_progress (n_puzzles, fraction);
  g_autofree char *line = g_strconcat (ERASE_LINE, words, NULL);

  write_all (STDERR_FILENO, line, strlen (line));
  progress.is_shown = TRUE;
  progress.due = now + PROGRESS_INTERVAL;
}

void
nonet_console_hide_progress (void)
{
  if (progress.is_shown)
    write_all (STDERR_FILENO, ERASE_LINE, strlen (ERASE_LINE));
  progress.is_shown = FALSE;
}
