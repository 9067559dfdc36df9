/* Keeps one editor's work in the library, never more than a moment behind it, and takes in what
 * the list changes there.
 *
 * Properties, read-only:
 *   trouble       why the work is not being kept, or NULL
 *   busy          a write is under way
 *   booklet       the name of the file that the document's set was read from, or NULL
 *   can-continue  the library has a latest puzzle, and this keeper has not closed
 * Signals: twin-found (id), when the setting just entered is that of another kept puzzle.
 * Main thread only. */

#pragma once

#include "nonet-editor.h"
#include "nonet-recall.h"

#define NONET_TYPE_KEEPER (nonet_keeper_get_type ())
G_DECLARE_FINAL_TYPE (NonetKeeper, nonet_keeper, NONET, KEEPER, GObject)

/* @editor must be blank. Returns: (transfer full) */
NonetKeeper *nonet_keeper_new (NonetLibrary *library, NonetEditor *editor);

/* These return (transfer none). */
NonetLibrary *nonet_keeper_get_library (NonetKeeper *self);
const char *nonet_keeper_get_trouble (NonetKeeper *self);

gboolean nonet_keeper_is_busy (NonetKeeper *self);

/* Whether the document could be replaced now with nothing lost. */
gboolean nonet_keeper_is_safe (NonetKeeper *self);

/* Replaces the document with what is in @recall, which is left empty. */
void nonet_keeper_resume (NonetKeeper *self, NonetRecall *recall);

/* Whether the document is of the same file or set as @recall, though that has been renamed or out
 * of reach. */
gboolean nonet_keeper_has_source_of (NonetKeeper *self, const NonetRecall *recall);

/* Has My Puzzles call the document's puzzles after @name, if they are a set with no file. */
void nonet_keeper_name_set (NonetKeeper *self, const char *name);

/* Says that the document's set was read from the booklet with @fingerprint, which gave @n_grids
 * puzzles in all; or 0 while that is not known. */
void nonet_keeper_mark_booklet (NonetKeeper *self, const char *fingerprint, guint n_grids);

/* Whether the document is of a booklet that has never been read to its end. */
gboolean nonet_keeper_has_part_of_booklet (NonetKeeper *self);

/* Whether the document has as many puzzles as its whole booklet gave. */
gboolean nonet_keeper_has_whole_booklet (NonetKeeper *self);

/* Whether a paste may take the place of the puzzle in view. It may not take that of work that is
 * not being kept, nor that of a booklet's puzzle. */
gboolean nonet_keeper_can_paste_over (NonetKeeper *self);

/* Whether My Puzzles has each puzzle of the document, played or not. */
gboolean nonet_keeper_lists_all (NonetKeeper *self);

/* Turns to the kept puzzle @id, if the document has it. */
gboolean nonet_keeper_go_to (NonetKeeper *self, gint64 id);

/* Empties the document, whose puzzle is not kept if it is a twin. */
void nonet_keeper_give_way (NonetKeeper *self);

/* Starts to write what has not been written. */
void nonet_keeper_flush (NonetKeeper *self);

/* The same for the last time. With @comes_back, the next start restores the window. */
void nonet_keeper_close (NonetKeeper *self, gboolean comes_back);
