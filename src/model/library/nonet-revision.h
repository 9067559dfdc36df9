/* Brings an open document into line with what was done to its puzzles elsewhere. */

#pragma once

#include "nonet-document.h"
#include "nonet-kept.h"
#include "nonet-source-table.h"

/* What a request in the list of My Puzzles has changed. */
typedef struct
{
  GPtrArray *put;     /* of NonetKept, as they are now */
  GPtrArray *deleted; /* of NonetKept, as they were */
} NonetRevision;

/* @source is that of @document, and may be NULL. Returns: whether the document had any of them. */
gboolean nonet_revision_apply (const NonetRevision *self,
                               NonetDocument *document,
                               const NonetSource *source);

/* Another window is opening the games of @slots. Where @document has one of them in its undo
 * history, going back to it will make a copy, and not write over that window's work. */
void nonet_revision_cede (GHashTable *slots, NonetDocument *document);
