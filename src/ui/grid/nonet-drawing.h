/* Drawing that the cells and the overlays on them share. */

#pragma once

#include <gtk/gtk.h>

void nonet_widget_set_css_class (GtkWidget *widget, const char *css_class, gboolean present);

/* Centres one character in @widget's font, @size pixels high, on @centre. */
void nonet_draw_character (GtkWidget *widget,
                           GtkSnapshot *snapshot,
                           char character,
                           graphene_point_t centre,
                           float size,
                           PangoWeight weight,
                           const GdkRGBA *color);

/* Returns: where the note for @digit sits in the 3x3 pattern of @cell. */
graphene_point_t nonet_note_centre (const graphene_rect_t *cell, int digit);

void nonet_draw_note (GtkWidget *widget,
                      GtkSnapshot *snapshot,
                      const graphene_rect_t *cell,
                      int digit,
                      PangoWeight weight,
                      const GdkRGBA *color);

void nonet_draw_disc (GtkSnapshot *snapshot,
                      graphene_point_t centre,
                      float radius,
                      const GdkRGBA *color);
