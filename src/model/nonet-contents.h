/* Everything that a document holds bar its undo history, as a value that can go to a worker.
 * It belongs to one thread at a time. */

#pragma once

#include "nonet-collection.h"

/* Puzzles that were read from a picture, and that the user has yet to check. */
typedef struct
{
  guint count;
  gint64 first; /* its key in the document, or its id in the library */
  gboolean is_in_library;
} NonetUnchecked;

typedef struct
{
  NonetCollection *collection;
  guint index;              /* the puzzle in view */
  GFile *file;              /* NULL until there is one */
  char *fingerprint;        /* of the file as Nonet last read or wrote it */
  char *identity;           /* of the same: see nonet_storage_identify() */
  gboolean is_outdated;     /* the edits were made to an earlier version of the file */
  NonetUnchecked unchecked; /* only in a selection from a list, which has no slots to ask */
} NonetContents;

/* The constructors return (transfer full). */

/* Unsaved puzzles, at least one. */
NonetContents *nonet_contents_new (const NonetPuzzle *puzzles, guint n_puzzles);

/* The same for new puzzles with no progress. They are kept as text, not as edits. It blocks. */
NonetContents *nonet_contents_new_from_settings (const NonetPuzzle *puzzles, guint n_puzzles);

/* Reads @bytes, which came from @file, or from a paste if that is NULL. It blocks. An error names
 * the line. */
NonetContents *nonet_contents_new_from_bytes (GBytes *bytes,
                                              GFile *file,
                                              const NonetLongWork *work,
                                              GError **error);

/* Cheap: the file's bytes are shared. */
NonetContents *nonet_contents_copy (const NonetContents *self);
void nonet_contents_free (NonetContents *self);

/* Returns: (transfer none) (nullable): the file, unless a different puzzle has taken the place of
 * its only one. That puzzle is not the file any more, until it is undone. */
GFile *nonet_contents_get_file (const NonetContents *self);

/* Whether @other, which has a file, was read from the one that @self has. */
gboolean nonet_contents_have_file_of (const NonetContents *self, const NonetContents *other);

/* Whether they differ from what was last saved. */
gboolean nonet_contents_are_modified (const NonetContents *self);

/* Whether another program may have written to the file. One that is gone has not. It blocks. */
gboolean nonet_contents_file_has_changed (const NonetContents *self);

/* Returns: (transfer full): @puzzles, which have no progress, one a line: as their clues if all are
 * classic, and else as JSON, which holds half-entered rules too. */
GBytes *nonet_write_settings (const NonetPuzzle *puzzles, guint n_puzzles);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetContents, nonet_contents_free)
