#include "nonet-catalogue.h"

struct NonetCatalogue
{
  guint length;
  NonetCatalogueFunc func;
  gpointer data;
  GDestroyNotify free_data;
};

NonetCatalogue *
nonet_catalogue_new (guint length, NonetCatalogueFunc func, gpointer data, GDestroyNotify free_data)
{
  NonetCatalogue *self = g_atomic_rc_box_new (NonetCatalogue);

  *self = (NonetCatalogue){ length, func, data, free_data };
  return self;
}

NonetCatalogue *
nonet_catalogue_ref (NonetCatalogue *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  NonetCatalogue *self = data;

  self->free_data (self->data);
}

void
nonet_catalogue_unref (NonetCatalogue *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

guint
nonet_catalogue_get_length (const NonetCatalogue *self)
{
  return self->length;
}

NonetListing
nonet_catalogue_get (const NonetCatalogue *self, guint position)
{
  NonetListing listing = { 0 };

  g_return_val_if_fail (position < self->length, listing);

  self->func (self->data, position, &listing);
  return listing;
}
