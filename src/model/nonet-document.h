/* Ties a board to a file. The file holds one puzzle or many, and the board shows one at a time;
 * each keeps its own progress and undo history.
 *
 * Properties, all read-only: file, modified, n-puzzles, has-previous, has-next.
 * Signals: changed, after anything that nonet_document_get_contents() shows; turned, after the
 * board has turned to another puzzle. Main thread only. */

#pragma once

#include "nonet-board.h"
#include "nonet-contents.h"

#define NONET_TYPE_DOCUMENT (nonet_document_get_type ())
G_DECLARE_FINAL_TYPE (NonetDocument, nonet_document, NONET, DOCUMENT, GObject)

/* Returns: (transfer full): one empty puzzle with no file. */
NonetDocument *nonet_document_new (void);

/* Returns: (transfer none): the same board for the document's whole life. */
NonetBoard *nonet_document_get_board (NonetDocument *self);

/* Returns: (transfer none): valid until the next change. Hand workers a copy. */
const NonetContents *nonet_document_get_contents (NonetDocument *self);

/* Starts afresh with @contents, which it takes. */
void nonet_document_replace (NonetDocument *self, NonetContents *contents);

/* Takes what a NonetSave wrote as the new measure of "modified". Edits made while
 * the save ran stay, and so does the undo history. */
void nonet_document_mark_saved (NonetDocument *self, NonetContents *saved);

guint nonet_document_get_n_puzzles (NonetDocument *self);
void nonet_document_go_to (NonetDocument *self, guint index);

/* These two need has-previous and has-next. */
void nonet_document_go_to_previous (NonetDocument *self);
void nonet_document_go_to_next (NonetDocument *self);

/* Returns: (transfer none) (nullable) */
GFile *nonet_document_get_file (NonetDocument *self);

gboolean nonet_document_is_modified (NonetDocument *self);

/* Whether there is no file and nothing to lose. */
gboolean nonet_document_is_blank (NonetDocument *self);
