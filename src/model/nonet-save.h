/* One attempt to save, which stops short of anything that the user has not agreed to lose. */

#pragma once

#include "nonet-contents.h"

typedef struct
{
  GFile *file;
  const NonetFormat *format;
  gboolean alone; /* a copy of the puzzle in view, which leaves the document as it is */

  /* What the user has agreed to. */
  NonetLosses losses;
  gboolean overwrite;
} NonetTarget;

typedef enum
{
  NONET_SAVE_CANCELLED, /* or never run; nothing was written */
  NONET_SAVE_DONE,
  NONET_SAVE_WOULD_LOSE,   /* @losses, which the user may accept */
  NONET_SAVE_WOULD_RUIN,   /* @losses, among them whole puzzles of the file that is open */
  NONET_SAVE_FILE_CHANGED, /* by another program */
  NONET_SAVE_FAILED,       /* with @error */
} NonetSaveOutcome;

typedef struct
{
  NonetContents *contents;
  NonetTarget target;

  NonetSaveOutcome outcome;
  NonetLosses losses;
  GError *error;
  NonetContents *saved; /* what the file now holds, unless it is only a copy */
} NonetSave;

/* Returns: (transfer full): a save with its own copies of the arguments. */
NonetSave *nonet_save_new (const NonetContents *contents, const NonetTarget *target);
void nonet_save_free (NonetSave *self);

/* Fills in the outcome. It blocks: call it on a worker. */
void nonet_save_run (NonetSave *self, const NonetLongWork *work);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetSave, nonet_save_free)
