#include "nonet-pick.h"

void
nonet_pick_free (NonetPick *self)
{
  nonet_catalogue_unref (self->catalogue);
  g_array_unref (self->positions);
  g_free (self);
}

static NonetListing
get_listing (const NonetPick *self, guint index)
{
  return nonet_catalogue_get (self->catalogue, g_array_index (self->positions, guint, index));
}

GArray *
nonet_pick_list_ids (const NonetPick *self)
{
  GArray *ids = g_array_sized_new (FALSE, FALSE, sizeof (gint64), self->positions->len);

  for (guint i = 0; i < self->positions->len; i++)
    {
      gint64 id = get_listing (self, i).id;

      g_array_append_val (ids, id);
    }
  return ids;
}

NonetContents *
nonet_pick_copy_puzzles (const NonetPick *self)
{
  guint n_puzzles = self->positions->len;

  g_return_val_if_fail (n_puzzles > 0 && n_puzzles <= NONET_PICK_MAX_COPIED, NULL);

  g_autofree NonetRecord *records = g_new (NonetRecord, n_puzzles);
  NonetContents *contents = g_new0 (NonetContents, 1);

  for (guint i = 0; i < n_puzzles; i++)
    {
      NonetListing listing = get_listing (self, i);

      records[i] = (NonetRecord){ listing.puzzle, listing.title };
      if (listing.is_unchecked && contents->unchecked.count++ == 0)
        contents->unchecked.first = listing.id;
    }
  contents->collection = nonet_collection_new_from_records (records, n_puzzles);
  return contents;
}
