/* A label in a widget's snapshot. */

#pragma once

#include "nonet-label.h"

#include <gtk/gtk.h>

static inline void
nonet_draw_label (GtkWidget *widget,
                  GtkSnapshot *snapshot,
                  const NonetLabel *label,
                  const GdkRGBA *color)
{
  g_autoptr (PangoLayout) layout = nonet_label_shape (label, gtk_widget_get_pango_context (widget));
  NonetPoint corner = nonet_label_place (label, layout, NONET_CENTRE_IN_LINE);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (corner.x, corner.y));
  gtk_snapshot_append_layout (snapshot, layout, color);
  gtk_snapshot_restore (snapshot);
}
