/* Some puzzles of a catalogue, in the order of a list. It can go to a worker. */

#pragma once

#include "nonet-catalogue.h"
#include "nonet-contents.h"

/* No more than this can be copied at once. */
#define NONET_PICK_MAX_COPIED 100000

typedef struct
{
  NonetCatalogue *catalogue;
  GArray *positions; /* of guint */
} NonetPick;

void nonet_pick_free (NonetPick *self);

/* These two block, and return (transfer full). */

/* (element-type gint64) */
GArray *nonet_pick_list_ids (const NonetPick *self);

/* Copies at least one puzzle, with their titles and progress. */
NonetContents *nonet_pick_copy_puzzles (const NonetPick *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetPick, nonet_pick_free)
