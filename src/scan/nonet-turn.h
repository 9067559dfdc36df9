/* Quarter turns of a picture, several times faster than gdk-pixbuf's own. */

#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

/* @picture has no alpha channel, and @turns is from 1 to 3.
 * Returns: (transfer full): a copy, turned clockwise by that many quarters. */
GdkPixbuf *nonet_picture_turn (GdkPixbuf *picture, int turns);
