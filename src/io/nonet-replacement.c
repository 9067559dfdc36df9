#include "nonet-replacement.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixoutputstream.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define MAX_LINKS 40
#define TEMPORARY_PREFIX ".nonet-"

struct NonetReplacement
{
  char *path;
  char *temporary; /* NULL when there is no temporary file */
  gboolean has_old_file;
  int fd;
  GOutputStream *stream;
};

static gboolean
fail_with_errno (GError **error)
{
  int cause = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (cause), g_strerror (cause));
  return FALSE;
}

/* Such as /dev/stdout leads to. Whoever holds it open would be left with the replaced file. */
static gboolean
names_descriptor (const char *path)
{
  return g_str_has_prefix (path, "/proc/") || g_str_has_prefix (path, "/dev/fd/");
}

/* Unlike realpath(), this also follows a link to a file that is not there yet. */
static char *
follow_links (const char *start)
{
  char *path = g_strdup (start);

  for (int i = 0; i < MAX_LINKS && !names_descriptor (path); i++)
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

static gboolean
is_temporary_name (const char *name)
{
  return g_str_has_prefix (name, TEMPORARY_PREFIX) &&
         g_regex_match_simple ("^[A-Z0-9]{6}$", name + strlen (TEMPORARY_PREFIX), G_REGEX_RAW, 0);
}

void
nonet_replacement_clean_up (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path =
          is_temporary_name (name) ? g_build_filename (folder, name, NULL) : NULL;
      int fd = path != NULL ? open (path, O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC) : -1;

      if (fd < 0)
        continue;
      if (flock (fd, LOCK_EX | LOCK_NB) == 0)
        unlink (path);
      close (fd);
    }
}

/* Its lock, which the kernel drops however the process ends, tells that it is still being written.
 * Returns: a descriptor, or -1 with errno set. */
static int
create_locked (NonetReplacement *self, const char *folder, int mode)
{
  for (;;)
    {
      g_autofree char *path = g_build_filename (folder, TEMPORARY_PREFIX "XXXXXX", NULL);
      int fd = g_mkstemp_full (path, O_WRONLY | O_CLOEXEC, mode);

      if (fd < 0)
        return -1;
      /* Another process may have cleaned it up before it was locked. */
      if (flock (fd, LOCK_EX) != 0 || access (path, F_OK) == 0)
        {
          self->temporary = g_steal_pointer (&path);
          return fd;
        }
      close (fd);
    }
}

/* @old: (nullable). Returns: a descriptor, or -1 with errno set. */
static int
open_temporary (NonetReplacement *self, const struct stat *old)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  int fd;

  if (old != NULL && access (self->path, W_OK) != 0)
    return -1;

  nonet_replacement_clean_up (folder);
  fd = create_locked (self, folder, old != NULL ? 0600 : 0666);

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
    self->fd = errno == ENOENT ? open_temporary (self, NULL) : -1;
  else if (S_ISREG (old.st_mode) && !names_descriptor (self->path))
    {
      self->has_old_file = TRUE;
      self->fd = open_temporary (self, &old);
    }
  else
    self->fd = open (path, O_WRONLY | O_APPEND | O_CLOEXEC);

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
  if (self->temporary != NULL)
    unlink (self->temporary);

  g_clear_object (&self->stream);
  g_free (self->path);
  g_free (self->temporary);
  g_free (self);
}

GOutputStream *
nonet_replacement_get_stream (NonetReplacement *self)
{
  return self->stream;
}

const char *
nonet_replacement_get_temporary_path (NonetReplacement *self)
{
  return self->temporary;
}

gboolean
nonet_replacement_has_old_file (NonetReplacement *self)
{
  return self->has_old_file;
}

/* Until then a power cut can bring the old file back. Returns: FALSE with errno set. */
static gboolean
sync_folder (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  int fd = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  /* Not every folder can be opened, or synced. */
  if (fd < 0)
    return TRUE;

  int cause = fsync (fd) == 0 ? 0 : errno;

  close (fd);
  errno = cause;
  return cause != EIO && cause != ENOSPC && cause != EDQUOT;
}

gboolean
nonet_replacement_commit (NonetReplacement *self, GError **error)
{
  if (self->temporary == NULL)
    return TRUE;

  /* A full disk may show only now, and a crash must not leave the name on an empty file. */
  if (fsync (self->fd) != 0 || rename (self->temporary, self->path) != 0)
    return fail_with_errno (error);

  g_clear_pointer (&self->temporary, g_free);
  return sync_folder (self->path) || fail_with_errno (error);
}
