/* The puzzles of a collection that are still under review.
 *
 * Properties, read-only: n-left. Main thread only. */

#pragma once

#include "nonet-document.h"

#define NONET_TYPE_CHECKLIST (nonet_checklist_get_type ())
G_DECLARE_FINAL_TYPE (NonetChecklist, nonet_checklist, NONET, CHECKLIST, GObject)

/* Returns: (transfer full) */
NonetChecklist *nonet_checklist_new (NonetDocument *document);

int nonet_checklist_count (NonetChecklist *self);

/* Turns to the next of them, round the end. */
void nonet_checklist_go_to_next (NonetChecklist *self);

/* Returns: those among @contents, which are the document's or a selection, and are being written
 * out: @all of them, or the one in view. That one alone counts only while it has doubts, since its
 * review is before the user's eyes. */
NonetUnchecked
nonet_checklist_look_through (NonetChecklist *self, const NonetContents *contents, gboolean all);
