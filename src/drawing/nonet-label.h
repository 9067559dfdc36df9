/* A digit, or other short text, centred on a point. Every painter sets its text this way. */

#pragma once

#include "nonet-point.h"

#include <pango/pango.h>

typedef struct
{
  const char *text;
  NonetPoint centre;
  float size; /* of the font */
  PangoWeight weight;
} NonetLabel;

typedef enum
{
  NONET_CENTRE_IN_LINE,  /* on whole pixels, and level with its neighbours */
  NONET_CENTRE_IN_SHAPE, /* on whole pixels, with even room all round */
  NONET_CENTRE_ON_PAPER, /* exactly, as there are no pixels */
} NonetCentring;

/* Returns: (transfer full): the text of @label, in the typeface of @context. */
PangoLayout *nonet_label_shape (const NonetLabel *label, PangoContext *context);

/* Returns: where the top left corner of @layout, the shaped @label, goes. */
NonetPoint nonet_label_place (const NonetLabel *label, PangoLayout *layout, NonetCentring centring);
