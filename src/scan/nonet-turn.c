#include "nonet-turn.h"

/* Filling narrow strips keeps the rows that they draw on in the cache. */
#define STRIP_WIDTH 64

GdkPixbuf *
nonet_picture_turn (GdkPixbuf *picture, int turns)
{
  int sizes[] = { gdk_pixbuf_get_width (picture), gdk_pixbuf_get_height (picture) };
  int stride = gdk_pixbuf_get_rowstride (picture);
  int last_row = (sizes[1] - 1) * stride, last_column = (sizes[0] - 1) * 3;
  /* By turn: where the copy's first pixel comes from, and the step to the one on its right. */
  const int starts[] = { 0, last_row, last_row + last_column, last_column };
  const int steps[] = { 3, -stride, -3, stride };
  int right = steps[turns], down = steps[turns - 1];
  int width = sizes[turns % 2], height = sizes[1 - turns % 2];
  GdkPixbuf *copy = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  const guint8 *in = gdk_pixbuf_read_pixels (picture) + starts[turns];
  guint8 *out = gdk_pixbuf_get_pixels (copy);
  int out_stride = gdk_pixbuf_get_rowstride (copy);

  for (int left = 0; left < width; left += STRIP_WIDTH)
    for (int y = 0; y < height; y++)
      for (int x = left; x < MIN (left + STRIP_WIDTH, width); x++)
        memcpy (out + y * out_stride + 3 * x, in + y * down + x * right, 3);
  return copy;
}
