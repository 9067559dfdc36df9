#include "nonet-interrupt.h"

#include <glib.h>
#include <signal.h>
#include <unistd.h>

static char doomed[PATH_MAX];

static void
remove_and_die (int number)
{
  unlink (doomed);
  raise (number);
}

void
nonet_remove_on_interrupt (const char *path)
{
  static const int numbers[] = { SIGHUP, SIGINT, SIGTERM };
  const struct sigaction action = { .sa_handler = remove_and_die, .sa_flags = SA_RESETHAND };
  struct sigaction old;

  if (path == NULL)
    return;

  g_strlcpy (doomed, path, sizeof doomed);
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (sigaction (numbers[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
      sigaction (numbers[i], &action, NULL);
}
