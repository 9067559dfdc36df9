#include "nonet-replacement.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixoutputstream.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define MAX_LINKS 40

struct NonetReplacement
{
  char *path;
  gboolean has_old_file;
  int fd;
  GOutputStream *stream;
};

/* Empty when there is no temporary file. It is static for the sake of the signal handler. */
static char temporary[PATH_MAX];

static void
remove_temporary_and_die (int number)
{
  unlink (temporary);
  raise (number);
}

static void
clean_up_on_signals (void)
{
  static const int numbers[] = { SIGHUP, SIGINT, SIGTERM };
  const struct sigaction action = { .sa_handler = remove_temporary_and_die,
                                    .sa_flags = SA_RESETHAND };
  struct sigaction old;

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (sigaction (numbers[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
      sigaction (numbers[i], &action, NULL);
}

static gboolean
fail_with_errno (GError **error)
{
  int cause = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (cause), g_strerror (cause));
  return FALSE;
}

/* Unlike realpath(), this also follows a link to a file that is not there yet. */
static char *
follow_links (const char *start)
{
  char *path = g_strdup (start);

  for (int i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *target = g_file_read_link (path, NULL);
      g_autofree char *folder = g_path_get_dirname (path);

      if (target == NULL)
        break;
      g_free (path);
      path = g_build_filename (g_path_is_absolute (target) ? "" : folder, target, NULL);
    }
  return path;
}

/* @old: (nullable). Returns: a descriptor, or -1 with errno set. */
static int
open_temporary (const char *path, const struct stat *old)
{
  g_autofree char *folder = g_path_get_dirname (path);
  int fd;

  if (old != NULL && access (path, W_OK) != 0)
    return -1;

  clean_up_on_signals ();
  g_snprintf (temporary, sizeof temporary, "%s/.nonet-XXXXXX", folder);
  fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, old != NULL ? 0600 : 0666);
  if (fd < 0)
    temporary[0] = '\0';

  /* Only root may give a file away, and some file systems have no modes: neither is a failure. */
  if (fd >= 0 && old != NULL)
    {
      G_GNUC_UNUSED int ignored = fchown (fd, old->st_uid, old->st_gid);

      fchmod (fd, old->st_mode & ACCESSPERMS);
    }
  return fd;
}

NonetReplacement *
nonet_replacement_new (const char *path, GError **error)
{
  NonetReplacement *self = g_new0 (NonetReplacement, 1);
  struct stat old;

  self->path = follow_links (path);
  if (stat (path, &old) != 0)
    self->fd = errno == ENOENT ? open_temporary (self->path, NULL) : -1;
  else if (S_ISREG (old.st_mode))
    {
      self->has_old_file = TRUE;
      self->fd = open_temporary (self->path, &old);
    }
  else
    self->fd = open (path, O_WRONLY | O_CLOEXEC);

  if (self->fd < 0)
    {
      fail_with_errno (error);
      nonet_replacement_free (self);
      return NULL;
    }

  self->stream = g_unix_output_stream_new (self->fd, TRUE);
  return self;
}

void
nonet_replacement_free (NonetReplacement *self)
{
  if (temporary[0] != '\0')
    unlink (temporary);
  temporary[0] = '\0';

  g_clear_object (&self->stream);
  g_free (self->path);
  g_free (self);
}

GOutputStream *
nonet_replacement_get_stream (NonetReplacement *self)
{
  return self->stream;
}

gboolean
nonet_replacement_has_old_file (NonetReplacement *self)
{
  return self->has_old_file;
}

gboolean
nonet_replacement_commit (NonetReplacement *self, GError **error)
{
  if (temporary[0] == '\0')
    return TRUE;

  /* A full disk may show only now, and a crash must not leave the name on an empty file. */
  if (fsync (self->fd) != 0 || rename (temporary, self->path) != 0)
    return fail_with_errno (error);

  temporary[0] = '\0';
  return TRUE;
}
