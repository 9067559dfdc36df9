/* Keeps one editor's draft: there while its document is modified, and never more than a moment
 * behind it.
 *
 * Signals: failed (GError), when drafts start to fail. Main thread only. */

#pragma once

#include "nonet-draft.h"
#include "nonet-editor.h"

#define NONET_TYPE_AUTOSAVE (nonet_autosave_get_type ())
G_DECLARE_FINAL_TYPE (NonetAutosave, nonet_autosave, NONET, AUTOSAVE, GObject)

/* Returns: (transfer full) */
NonetAutosave *nonet_autosave_new (NonetEditor *editor, const char *folder);

/* Puts @draft, which it takes, into the editor and carries on under its id. */
void nonet_autosave_resume (NonetAutosave *self, NonetDraft *draft);

/* Brings the draft up to date before it returns, for when the session ends. */
void nonet_autosave_flush (NonetAutosave *self);

/* Deletes the draft, for when the user has chosen to let the changes go. */
void nonet_autosave_discard (NonetAutosave *self);
