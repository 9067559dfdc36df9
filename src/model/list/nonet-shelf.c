#include "nonet-shelf.h"

G_DEFINE_INTERFACE (NonetShelf, nonet_shelf, G_TYPE_OBJECT)

static guint changed_signal;

static void
nonet_shelf_default_init (NonetShelfInterface *interface)
{
  changed_signal = g_signal_new ("changed", NONET_TYPE_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

NonetCatalogue *
nonet_shelf_get_catalogue (NonetShelf *self)
{
  return NONET_SHELF_GET_IFACE (self)->get_catalogue (self);
}

void
nonet_shelf_rename (NonetShelf *self, gint64 id, const char *title)
{
  NONET_SHELF_GET_IFACE (self)->rename (self, id, g_strcmp0 (title, "") != 0 ? title : NULL);
}

void
nonet_shelf_restart (NonetShelf *self, const gint64 *ids, guint n_ids)
{
  NONET_SHELF_GET_IFACE (self)->restart (self, ids, n_ids);
}

void
nonet_shelf_move (NonetShelf *self, gint64 id, guint position)
{
  NONET_SHELF_GET_IFACE (self)->move (self, id, position);
}

void
nonet_shelf_remove (NonetShelf *self, const gint64 *ids, guint n_ids)
{
  NONET_SHELF_GET_IFACE (self)->remove (self, ids, n_ids);
}

void
nonet_shelf_add (NonetShelf *self, const NonetCollection *puzzles)
{
  g_return_if_fail (nonet_collection_get_n_puzzles (puzzles) <= NONET_SHELF_MAX_ADDED);

  NONET_SHELF_GET_IFACE (self)->add (self, puzzles);
}

gboolean
nonet_shelf_can_undo (NonetShelf *self)
{
  return NONET_SHELF_GET_IFACE (self)->can_undo (self);
}

void
nonet_shelf_undo (NonetShelf *self)
{
  if (nonet_shelf_can_undo (self))
    NONET_SHELF_GET_IFACE (self)->undo (self);
}

void
nonet_shelf_emit_changed (gpointer self)
{
  g_signal_emit (self, changed_signal, 0);
}
