/* A draft is what it takes to bring an unsaved window back. docs/files.md gives its format.
 *
 * Drafts live in one folder, each under an id. Every function that names the folder blocks. */

#pragma once

#include "nonet-contents.h"
#include "nonet-cursor.h"

/* How far what came back falls short of the window as it was. */
typedef enum
{
  NONET_DRAFT_WHOLE,
  NONET_DRAFT_WITHOUT_FILE, /* all the puzzles, from a copy, since their file is out of reach */
  NONET_DRAFT_CUT_SHORT,    /* the text of the puzzles, which had no file, has lost its end */
  NONET_DRAFT_EDITS_ONLY,   /* the collection that was edited has since changed or gone */
} NonetDraftState;

typedef struct
{
  char *id;
  NonetContents *contents;
  NonetMode mode;
  int cursor;
  NonetDraftState state; /* after reading */
  gboolean has_copy;     /* for writing: an earlier write has copied these very bytes */
} NonetDraft;

void nonet_draft_free (NonetDraft *self);

gboolean nonet_draft_write (const NonetDraft *self, const char *folder, GError **error);

/* Returns: (transfer full) (nullable): the draft, with its edits applied to its file. */
NonetDraft *nonet_draft_read (const char *folder, const char *id, GError **error);

void nonet_draft_delete (const char *folder, const char *id);

/* Keeps a draft that cannot be read, under a name that is no longer listed. */
void nonet_draft_set_aside (const char *folder, const char *id);

/* Returns: (transfer full): the ids, oldest first. */
GStrv nonet_draft_list (const char *folder);

/* Returns: (transfer full): an id that no draft has. */
char *nonet_draft_new_id (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetDraft, nonet_draft_free)
