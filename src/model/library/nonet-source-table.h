/* What a document's puzzles were read from: a file, or a set that was pasted, generated or read
 * from a booklet. The library keeps the way back to it, its arrangement, and the place where it was
 * left. */

#pragma once

#include "nonet-contents.h"
#include "nonet-cursor.h"
#include "nonet-database.h"
#include "nonet-slot.h"

/* A set up to this size has each of its puzzles in My Puzzles; a larger one, those played. */
#define NONET_MAX_LISTED_SET 10000

typedef struct
{
  gint64 id;

  /* All NULL for a set with no file, but that of a booklet has its fingerprint. */
  char *uri;
  char *identity;
  char *fingerprint;
  gboolean is_outdated;

  char *name; /* (nullable): the file's, or a booklet's heading */
  guint n_originals;
  guint n_grids;     /* how many puzzles a booklet gave, once it has been read to its end */
  char *arrangement; /* the keys in their order, as “0-4,7,5”; NULL if they are as read */
  guint key;         /* of the puzzle in view */
  NonetMode mode;
  int cursor;
} NonetSource;

/* These return (transfer full). The first is NULL for a lone puzzle with no file. */
NonetSource *nonet_source_new (const NonetContents *contents);
NonetSource *nonet_source_copy (const NonetSource *self);
void nonet_source_free (NonetSource *self);

gboolean nonet_source_is_booklet (const NonetSource *self);

/* Whether the place of @slot stays its first game's, whatever is typed over that. */
gboolean nonet_source_keeps_first_game (const NonetSource *self, const NonetSlot *slot);

/* Makes the keys in @order agree with the kept games of @slots, which the list may have deleted or
 * brought back. A puzzle that is only in My Puzzles goes with its game; one of a file stays. */
void nonet_source_fit_order (const NonetSource *self, GArray *order, GHashTable *slots);

/* These two go through the whole order, so they are for a worker. */
void nonet_source_set_arrangement (NonetSource *self, const NonetCollection *collection);

/* Returns: (transfer full) (nullable) (element-type guint): the keys, unless they are as read. */
GArray *nonet_source_get_order (const NonetSource *self);

/* The rest is for use inside a transaction. */

/* It takes the place of any other source for that file, whose puzzles then stand alone. */
void nonet_source_put (NonetDatabase *database, const NonetSource *self);
void nonet_source_delete (NonetDatabase *database, gint64 id);

/* Returns: (transfer full) (nullable) */
NonetSource *nonet_source_get (NonetDatabase *database, gint64 id);

/* Adds to @sources those that may be for the same file as @like, by any of its marks. */
void
nonet_source_get_similar (NonetDatabase *database, const NonetSource *like, GPtrArray *sources);

/* A copy is the text of a source that has no file that will last. It is written only once. */
void nonet_source_put_copy (NonetDatabase *database, gint64 id, GBytes *bytes);

/* Returns: (transfer full) (nullable) */
GBytes *nonet_source_get_copy (NonetDatabase *database, gint64 id);

/* Deletes the sets and the copies that nothing leads to any more, and long unused places. */
void nonet_source_delete_unused (NonetDatabase *database);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetSource, nonet_source_free)
