#include "nonet-collection-bar.h"

#include "nonet-compat.h"

#include <glib/gi18n.h>

struct _NonetCollectionBar
{
  AdwBin parent_instance;

  NonetDocument *document; /* the window's */

  GtkButton *button;
  GtkLabel *position;
};

G_DEFINE_FINAL_TYPE (NonetCollectionBar, nonet_collection_bar, ADW_TYPE_BIN)

static void
update_position (NonetCollectionBar *self)
{
  const NonetContents *contents = nonet_document_get_contents (self->document);
  const char *title = nonet_collection_get_record (contents->collection, contents->index).title;
  g_autofree char *position = g_strdup_printf (_ ("Puzzle %'u of %'u"), contents->index + 1,
                                               nonet_document_get_n_puzzles (self->document));
  g_autofree char *text = g_strjoin (" · ", position, title, NULL);

  gtk_label_set_text (self->position, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  text, -1);
  nonet_compat_announce (GTK_WIDGET (self), text);
}

static void
nonet_collection_bar_class_init (NonetCollectionBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "nonet-collection-bar");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NONET_RESOURCES "library/nonet-collection-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetCollectionBar, button);
  gtk_widget_class_bind_template_child (widget_class, NonetCollectionBar, position);
}

static void
nonet_collection_bar_init (NonetCollectionBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
nonet_collection_bar_new (NonetDocument *document)
{
  NonetCollectionBar *self = g_object_new (NONET_TYPE_COLLECTION_BAR, NULL);

  self->document = document;
  g_signal_connect_object (document, "turned", G_CALLBACK (update_position), self,
                           G_CONNECT_SWAPPED);
  update_position (self);
  return GTK_WIDGET (self);
}
