#include "nonet-recovery.h"

#include "nonet-draft.h"
#include "nonet-replacement.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>

#define DIGITS_OF_ID 15 /* hexadecimal */

typedef struct
{
  gint64 id, source, puzzle;
} Window;

NonetRecovery *
nonet_recovery_new (NonetLibrary *library)
{
  NonetRecovery *self = g_new0 (NonetRecovery, 1);

  self->library = g_object_ref (library);
  self->drafts_folder = g_build_filename (nonet_library_get_folder (library), "drafts", NULL);
  self->windows = g_ptr_array_new_with_free_func ((GDestroyNotify) nonet_recall_free);
  self->lost = g_array_new (FALSE, FALSE, sizeof (gint64));
  return self;
}

void
nonet_recovery_free (NonetRecovery *self)
{
  g_object_unref (self->library);
  g_free (self->drafts_folder);
  g_ptr_array_unref (self->windows);
  g_array_unref (self->lost);
  g_free (self);
}

/* Two Nonets can share a home folder, from two logins or with no session bus. Each holds a shared
 * lock, which the kernel drops however the process ends. Returns: whether this is the only one. */
static gboolean
lock_folder (const char *folder)
{
  int fd = open (folder, O_RDONLY | O_CLOEXEC);

  if (fd < 0)
    return FALSE;

  gboolean alone = flock (fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;

  flock (fd, LOCK_SH);
  return alone;
}

static void
list_windows (NonetDatabase *database, gpointer windows)
{
  sqlite3_stmt *row =
      nonet_database_query (database, "SELECT id, source, puzzle FROM windows ORDER BY used", "");

  while (nonet_database_next (database, row))
    {
      const Window window = { sqlite3_column_int64 (row, 0), sqlite3_column_int64 (row, 1),
                              sqlite3_column_int64 (row, 2) };

      g_array_append_val ((GArray *) windows, window);
    }
}

/* Takes @recall. */
static void
add_window (NonetRecovery *self, NonetRecall *recall, gint64 id)
{
  GFile *file = recall->contents->file;
  g_autoptr (GFile) folder = file != NULL ? g_file_get_parent (file) : NULL;

  /* The crash may have come in the middle of a save. */
  if (folder != NULL && g_file_is_native (folder))
    nonet_replacement_clean_up (g_file_peek_path (folder));
  recall->window = id;
  g_ptr_array_add (self->windows, recall);
}

static gboolean
has_window (const NonetRecovery *self, gint64 id)
{
  for (guint i = 0; i < self->windows->len; i++)
    if (((NonetRecall *) self->windows->pdata[i])->window == id)
      return TRUE;
  return FALSE;
}

/* A draft's window has an id made of its name. If the library has that window, a crash came between
 * the commit and the draft's deletion. */
static void
read_draft (NonetRecovery *self, const char *draft)
{
  g_autofree char *name = g_path_get_basename (draft);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA1, name, -1);
  gint64 id = g_ascii_strtoll (digest + strlen (digest) - DIGITS_OF_ID, NULL, 16);
  NonetRecall *recall;

  if (has_window (self, id))
    nonet_draft_delete (draft);
  else if ((recall = nonet_draft_read (draft)) != NULL)
    add_window (self, recall, id);
  else
    {
      nonet_draft_set_aside (draft);
      self->n_damaged_drafts++;
    }
}

void
nonet_recovery_run (NonetRecovery *self)
{
  const char *folder = nonet_library_get_folder (self->library);
  g_autoptr (GArray) windows = g_array_new (FALSE, FALSE, sizeof (Window));

  g_mkdir_with_parents (folder, 0700);

  gboolean alone = lock_folder (folder);

  nonet_library_glance (self->library, list_windows, windows, NULL);
  for (guint i = 0; alone && i < windows->len; i++)
    {
      const Window *window = &g_array_index (windows, Window, i);
      g_autoptr (GError) error = NULL;
      NonetRecall *recall =
          nonet_recall_puzzle (self->library, window->puzzle, window->source, NULL, &error);

      if (recall != NULL)
        add_window (self, recall, window->id);
      else if (error == NULL)
        g_array_append_val (self->lost, window->id);
    }

  /* An earlier version that is running holds this folder instead. */
  g_auto (GStrv) drafts =
      alone && lock_folder (self->drafts_folder) ? nonet_draft_list (self->drafts_folder) : NULL;

  for (char **draft = drafts; draft != NULL && *draft != NULL; draft++)
    read_draft (self, *draft);
}

static void
delete_windows (NonetDatabase *database, gpointer data)
{
  const GArray *ids = data;

  for (guint i = 0; i < ids->len; i++)
    nonet_database_run (database, "DELETE FROM windows WHERE id = ?", "l",
                        g_array_index (ids, gint64, i));
}

void
nonet_recovery_forget_lost (NonetRecovery *self)
{
  static const NonetLibraryTask task = { NONET_ACCESS_WRITE, delete_windows,
                                         .free_data = (GDestroyNotify) g_array_unref };

  if (self->lost->len > 0)
    nonet_library_start (self->library, &task, self->library, g_array_ref (self->lost));
}
