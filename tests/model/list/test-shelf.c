#include "test-shelf.h"

G_DECLARE_FINAL_TYPE (TestShelf, test_shelf, TEST, SHELF, GObject)

struct _TestShelf
{
  GObject parent_instance;
};

static NonetCatalogue *
get_catalogue (NonetShelf *self)
{
  return g_object_get_data (G_OBJECT (self), "catalogue");
}

static void
shelf_init (NonetShelfInterface *interface)
{
  interface->get_catalogue = get_catalogue;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (TestShelf,
                               test_shelf,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (NONET_TYPE_SHELF, shelf_init))

static void
test_shelf_class_init (TestShelfClass *klass)
{
}

static void
test_shelf_init (TestShelf *self)
{
}

NonetShelf *
test_shelf_new (void)
{
  return g_object_new (test_shelf_get_type (), NULL);
}

void
test_shelf_put (NonetShelf *self, NonetCatalogue *catalogue)
{
  g_object_set_data_full (G_OBJECT (self), "catalogue", catalogue,
                          (GDestroyNotify) nonet_catalogue_unref);
  nonet_shelf_emit_changed (self);
}
