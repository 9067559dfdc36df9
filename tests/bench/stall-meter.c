/* Preloaded into a program, this writes a line to the file $NONET_STALLS for each turn of the main
 * loop that takes over a millisecond: how long, and how much of that it computed, in µs. */

#include <fcntl.h>
#include <glib.h>
#include <stdio.h>
#include <time.h>

static int report;

static gint64
get_cpu_time (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

static int
timed_poll (GPollFD *fds, guint n_fds, int timeout)
{
  static gint64 woke, cpu_on_waking;
  gint64 stall = g_get_monotonic_time () - woke;

  if (woke != 0 && stall > G_TIME_SPAN_MILLISECOND)
    dprintf (report, "%" G_GINT64_FORMAT " %" G_GINT64_FORMAT "\n", stall,
             get_cpu_time () - cpu_on_waking);

  int n_ready = g_poll (fds, n_fds, timeout);

  woke = g_get_monotonic_time ();
  cpu_on_waking = get_cpu_time ();
  return n_ready;
}

__attribute__ ((constructor)) static void
start (void)
{
  report = open (g_getenv ("NONET_STALLS"), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
  g_main_context_set_poll_func (NULL, timed_poll);
}
