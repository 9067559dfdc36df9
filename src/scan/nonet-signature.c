#include "nonet-signature.h"

#include <gio/gio.h>
#include <string.h>

/* No picture is shorter, and the checks below read this far without asking. */
#define HEADER_SIZE 10

static gsize
read_big_endian (const guint8 *data, int n_bytes)
{
  gsize value = 0;

  for (int i = 0; i < n_bytes; i++)
    value = value << 8 | data[i];
  return value;
}

static gsize
read_little_endian (const guint8 *data)
{
  return GUINT32_SWAP_LE_BE (read_big_endian (data, 4));
}

/* Steps over the segments before the scan, as one may hold a thumbnail with an end of its own. */
static gboolean
jpeg_is_cut_off (const guint8 *data, gsize length)
{
  const guint8 start_of_scan = 0xda;
  gsize at = 2;

  while (at + 4 <= length && data[at] == 0xff && data[at + 1] != start_of_scan)
    at += data[at + 1] == 0xff ? 1 : 2 + read_big_endian (data + at + 2, 2);
  if (at + 4 > length)
    return TRUE;
  return memcmp (data + length - 2, "\xff\xd9", 2) != 0 &&
         memmem (data + at, length - at, "\xff\xd9", 2) == NULL;
}

static gboolean
png_is_cut_off (const guint8 *data, gsize length)
{
  for (guint64 at = 8; at + 12 <= length; at += 12 + (guint64) read_big_endian (data + at, 4))
    if (memcmp (data + at + 4, "IEND", 4) == 0)
      return FALSE;
  return TRUE;
}

static gboolean
bmp_is_cut_off (const guint8 *data, gsize length)
{
  return read_little_endian (data + 2) > length;
}

static gboolean
webp_is_cut_off (const guint8 *data, gsize length)
{
  return read_little_endian (data + 4) > length - 8;
}

static const struct
{
  const char *type, *name;
  gboolean (*is_cut_off) (const guint8 *data, gsize length);
} kinds[] = {
  { "image/jpeg", "JPEG", jpeg_is_cut_off },
  { "image/png", "PNG", png_is_cut_off },
  { "image/bmp", "BMP", bmp_is_cut_off },
  { "image/webp", "WebP", webp_is_cut_off },
  { "image/gif", "GIF" },
  { "image/tiff", "TIFF" },
  { "image/avif", "AVIF" },
  { "image/heif", "HEIF" },
  { "image/jxl", "JPEG XL" },
};

const char *
nonet_signature_identify (const guint8 *data, gsize length, gboolean *is_cut_off)
{
  g_autofree char *type = g_content_type_guess (NULL, data, length, NULL);

  *is_cut_off = FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_content_type_is_a (type, kinds[i].type))
      {
        if (kinds[i].is_cut_off != NULL)
          *is_cut_off = length < HEADER_SIZE || kinds[i].is_cut_off (data, length);
        return kinds[i].name;
      }
  /* Older MIME databases lack this one. */
  return length >= 4 && memcmp (data, "qoif", 4) == 0 ? "QOI" : NULL;
}
