#include "nonet-recovery.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>

/* Two Nonets can share a home folder, from two logins or with no session bus. Each holds a shared
 * lock, which the kernel drops however the process ends. Returns: whether this is the only one. */
static gboolean
lock_folder (const char *folder)
{
  g_mkdir_with_parents (folder, 0700);

  int fd = open (folder, O_RDONLY | O_CLOEXEC);

  if (fd < 0)
    return FALSE;

  gboolean alone = flock (fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;

  flock (fd, LOCK_SH);
  return alone;
}

NonetRecovery *
nonet_recovery_claim (const char *folder)
{
  g_auto (GStrv) ids = lock_folder (folder) ? nonet_draft_list (folder) : NULL;

  if (ids == NULL || ids[0] == NULL)
    return NULL;

  NonetRecovery *self = g_new0 (NonetRecovery, 1);

  self->folder = g_strdup (folder);
  self->ids = g_steal_pointer (&ids);
  self->drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) nonet_draft_free);
  return self;
}

void
nonet_recovery_read (NonetRecovery *self)
{
  for (char **id = self->ids; *id != NULL; id++)
    {
      NonetDraft *draft = nonet_draft_read (self->folder, *id, NULL);

      if (draft != NULL)
        g_ptr_array_add (self->drafts, draft);
      else
        {
          nonet_draft_set_aside (self->folder, *id);
          self->n_damaged++;
        }
    }
}

void
nonet_recovery_free (NonetRecovery *self)
{
  g_free (self->folder);
  g_strfreev (self->ids);
  g_ptr_array_unref (self->drafts);
  g_free (self);
}
