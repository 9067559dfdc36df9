#include "nonet-label.h"

/* Of the font size. Going by this rather than by each one's ink keeps digits on one baseline. */
#define DIGIT_HEIGHT 0.71F

PangoLayout *
nonet_label_shape (const NonetLabel *label, PangoContext *context)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  PangoLayout *layout = pango_layout_new (context);

  /* A whole size, for crisp edges and so that neighbouring cells share one font. */
  pango_font_description_set_absolute_size (font, roundf (label->size) * PANGO_SCALE);
  pango_font_description_set_weight (font, label->weight);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, label->text, -1);
  return layout;
}

/* Digits have no descenders, so it is their ink that looks centred and not their line. */
NonetPoint
nonet_label_place (const NonetLabel *label, PangoLayout *layout, NonetCentring centring)
{
  PangoRectangle ink, line;

  pango_layout_get_extents (layout, &ink, &line);

  float x = label->centre.x - (ink.x + ink.width / 2.0F) / PANGO_SCALE;
  float y = label->centre.y - (ink.y + ink.height / 2.0F) / PANGO_SCALE;
  float ascent = (float) pango_layout_get_baseline (layout) / PANGO_SCALE;

  if (centring == NONET_CENTRE_ON_PAPER)
    return (NonetPoint){ label->centre.x - line.width / 2.0F / PANGO_SCALE, y };
  if (centring == NONET_CENTRE_IN_SHAPE)
    return (NonetPoint){ roundf (x), roundf (y) };
  return (NonetPoint){ roundf (x),
                       roundf (label->centre.y + label->size * DIGIT_HEIGHT / 2) - ascent };
}
