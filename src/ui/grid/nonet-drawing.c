#include "nonet-drawing.h"

#include <math.h>

/* Of the font size. Going by this rather than by each one's ink keeps digits on one baseline. */
#define DIGIT_HEIGHT 0.71F

/* Fractions of a cell's side. */
#define NOTE_SIZE 0.27F
#define NOTE_PITCH 0.28F

void
nonet_widget_set_css_class (GtkWidget *widget, const char *css_class, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
nonet_draw_character (GtkWidget *widget,
                      GtkSnapshot *snapshot,
                      char character,
                      graphene_point_t centre,
                      float size,
                      PangoWeight weight,
                      const GdkRGBA *color)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  PangoRectangle ink;

  /* Whole pixels, for crisp edges and so that neighbouring cells share one font. */
  pango_font_description_set_absolute_size (font, roundf (size) * PANGO_SCALE);
  pango_font_description_set_weight (font, weight);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, &character, 1);
  pango_layout_get_extents (layout, &ink, NULL);

  float x = roundf (centre.x - (ink.x + ink.width / 2.0F) / PANGO_SCALE);
  float y = roundf (centre.y + size * DIGIT_HEIGHT / 2) -
            (float) pango_layout_get_baseline (layout) / PANGO_SCALE;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y));
  gtk_snapshot_append_layout (snapshot, layout, color);
  gtk_snapshot_restore (snapshot);
}

graphene_point_t
nonet_note_centre (const graphene_rect_t *cell, int digit)
{
  int column = (digit - 1) % 3 - 1, row = (digit - 1) / 3 - 1;

  return GRAPHENE_POINT_INIT (cell->origin.x + cell->size.width * (0.5F + column * NOTE_PITCH),
                              cell->origin.y + cell->size.height * (0.5F + row * NOTE_PITCH));
}

void
nonet_draw_note (GtkWidget *widget,
                 GtkSnapshot *snapshot,
                 const graphene_rect_t *cell,
                 int digit,
                 PangoWeight weight,
                 const GdkRGBA *color)
{
  nonet_draw_character (widget, snapshot, (char) ('0' + digit), nonet_note_centre (cell, digit),
                        cell->size.height * NOTE_SIZE, weight, color);
}

void
nonet_draw_disc (GtkSnapshot *snapshot, graphene_point_t centre, float radius, const GdkRGBA *color)
{
  graphene_rect_t box =
      GRAPHENE_RECT_INIT (centre.x - radius, centre.y - radius, 2 * radius, 2 * radius);
  GskRoundedRect disc;

  gtk_snapshot_push_rounded_clip (snapshot, gsk_rounded_rect_init_from_rect (&disc, &box, radius));
  gtk_snapshot_append_color (snapshot, color, &box);
  gtk_snapshot_pop (snapshot);
}
