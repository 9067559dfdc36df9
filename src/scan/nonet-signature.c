#include "nonet-signature.h"

#include <string.h>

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

typedef struct
{
  const char *name;
  const char *magic; /* a question mark stands for any byte */
  gsize magic_length;
  gboolean (*is_cut_off) (const guint8 *data, gsize length);
} Kind;

#define MAGIC(text) text, sizeof (text) - 1

static const Kind kinds[] = {
  { "JPEG", MAGIC ("\xff\xd8\xff"), jpeg_is_cut_off },
  { "PNG", MAGIC ("\x89PNG"), png_is_cut_off },
  { "BMP", MAGIC ("BM????\0\0\0\0"), bmp_is_cut_off },
  { "WebP", MAGIC ("RIFF????WEBP"), webp_is_cut_off },
  { "GIF", MAGIC ("GIF87a") },
  { "GIF", MAGIC ("GIF89a") },
  { "TIFF", MAGIC ("II*\0") },
  { "TIFF", MAGIC ("MM\0*") },
  { "AVIF", MAGIC ("????ftypavi") },
  { "HEIF", MAGIC ("????ftyphei") },
  { "HEIF", MAGIC ("????ftypmif1") },
  { "JPEG XL", MAGIC ("\xff\x0a") },
  { "JPEG XL", MAGIC ("\0\0\0\x0cJXL ") },
  { "QOI", MAGIC ("qoif") },
};

static const Kind *
find_kind (const guint8 *data, gsize length)
{
  for (const Kind *kind = kinds; kind < kinds + G_N_ELEMENTS (kinds); kind++)
    {
      gsize i = 0;

      while (i < MIN (length, kind->magic_length) &&
             (kind->magic[i] == '?' || (guint8) kind->magic[i] == data[i]))
        i++;
      if (i == kind->magic_length)
        return kind;
    }
  return NULL;
}

const char *
nonet_signature_identify (const guint8 *data, gsize length)
{
  const Kind *kind = find_kind (data, length);

  return kind != NULL ? kind->name : NULL;
}

gboolean
nonet_signature_is_cut_off (const guint8 *data, gsize length)
{
  const Kind *kind = find_kind (data, length);

  return kind != NULL && kind->is_cut_off != NULL && kind->is_cut_off (data, length);
}
