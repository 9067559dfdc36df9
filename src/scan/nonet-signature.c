#include "nonet-signature.h"

#include "nonet-svg.h"

#include <gio/gio.h>
#include <string.h>

typedef struct
{
  const guint8 *data;
  gsize length;
} File;

/* Past the end of the file, these read zeros. */
static guint64
big (File file, guint64 at, int n_bytes)
{
  guint64 value = 0;

  for (int i = 0; i < n_bytes; i++)
    value = value << 8 | (at < file.length && at + i < file.length ? file.data[at + i] : 0);
  return value;
}

static guint64
little (File file, guint64 at, int n_bytes)
{
  return GUINT64_SWAP_LE_BE (big (file, at, n_bytes)) >> (64 - 8 * n_bytes);
}

static gboolean
has_tag (File file, guint64 at, const char tag[4])
{
  return at + 4 <= file.length && memcmp (file.data + at, tag, 4) == 0;
}

/* Steps over the segments before the scan, as one may hold a thumbnail with a size and an end. */
static NonetSignature
read_jpeg (File file)
{
  NonetSignature found = { 0 };
  gsize at = 2;

  while (at + 4 <= file.length && big (file, at, 2) != 0xffda)
    {
      guint64 marker = big (file, at, 2);

      if (marker >> 4 == 0xffc && marker != 0xffc4 && marker != 0xffc8 && marker != 0xffcc &&
          at + 9 <= file.length && found.width == 0)
        found = (NonetSignature){ NULL, big (file, at + 7, 2), big (file, at + 5, 2) };
      at += marker >= 0xffc0 && marker < 0xffff ? 2 + big (file, at + 2, 2) : 1;
    }
  found.is_cut_off =
      at + 4 > file.length || (big (file, file.length - 2, 2) != 0xffd9 &&
                               memmem (file.data + at, file.length - at, "\xff\xd9", 2) == NULL);
  return found;
}

static NonetSignature
read_png (File file)
{
  guint64 at = 8;

  while (at + 12 <= file.length && !has_tag (file, at + 4, "IEND"))
    at += 12 + big (file, at, 4);
  return (NonetSignature){ NULL, big (file, 16, 4), big (file, 20, 4), at + 12 > file.length };
}

static NonetSignature
read_bmp (File file)
{
  gboolean is_cut_off = little (file, 2, 4) > file.length;

  if (little (file, 14, 4) == 12)
    return (NonetSignature){ NULL, little (file, 18, 2), little (file, 20, 2), is_cut_off };

  /* A negative height runs from the top. */
  return (NonetSignature){ NULL, little (file, 18, 4), ABS ((gint64) (gint32) little (file, 22, 4)),
                           is_cut_off };
}

static NonetSignature
read_webp (File file)
{
  gboolean is_cut_off = little (file, 4, 4) + 8 > file.length;
  guint32 packed = little (file, 21, 4);

  if (has_tag (file, 12, "VP8X"))
    return (NonetSignature){ NULL, little (file, 24, 3) + 1, little (file, 27, 3) + 1, is_cut_off };
  if (has_tag (file, 12, "VP8L"))
    return (NonetSignature){ NULL, (packed & 0x3fff) + 1, (packed >> 14 & 0x3fff) + 1, is_cut_off };
  return (NonetSignature){ NULL, little (file, 26, 2) & 0x3fff, little (file, 28, 2) & 0x3fff,
                           is_cut_off };
}

static NonetSignature
read_gif (File file)
{
  return (NonetSignature){ NULL, little (file, 6, 2), little (file, 8, 2) };
}

static NonetSignature
read_qoi (File file)
{
  return (NonetSignature){ NULL, big (file, 4, 4), big (file, 8, 4) };
}

typedef guint64 NumberFunc (File file, guint64 at, int n_bytes);

/* A directory has entries of a tag, a type, a count and a value. Returns: the largest value of
 * @tag. */
static guint32
find_tiff_value (File file, NumberFunc *number, guint64 directory, guint tag)
{
  guint32 most = 0;

  for (guint64 i = 0; i < number (file, directory, 2); i++)
    {
      guint64 entry = directory + 2 + 12 * i;

      if (number (file, entry, 2) == tag)
        most = MAX (most, number (file, entry + 8, number (file, entry + 2, 2) == 3 ? 2 : 4));
    }
  return most;
}

/* After the entries comes the place of the next directory, which may be a thumbnail's. */
static NonetSignature
read_tiff (File file)
{
  enum
  {
    TAG_SUBFILE = 254,
    TAG_WIDTH = 256,
    TAG_HEIGHT,
    IS_THUMBNAIL = 1
  };
  NumberFunc *number = file.data[0] == 'I' ? little : big;
  guint64 first = number (file, 4, 4);
  guint64 next = number (file, first + 2 + 12 * number (file, first, 2), 4);

  return (NonetSignature){
    .width = find_tiff_value (file, number, first, TAG_WIDTH),
    .height = find_tiff_value (file, number, first, TAG_HEIGHT),
    .is_cut_off = first >= file.length,
    .has_more_pages =
        next != 0 && !(find_tiff_value (file, number, next, TAG_SUBFILE) & IS_THUMBNAIL),
  };
}

/* Returns: what the first box of this type holds, or nothing. */
static File
find_box (File file, const char type[4])
{
  for (guint64 at = 0; at + 8 <= file.length;)
    {
      guint64 header = big (file, at, 4) == 1 ? 16 : 8;
      guint64 size = header == 16 ? big (file, at + 8, 8) : big (file, at, 4);

      size = size == 0 ? file.length - at : MIN (size, file.length - at);
      if (size < header)
        break;
      if (has_tag (file, at + 4, type))
        return (File){ file.data + at + header, size - header };
      at += size;
    }
  return (File){ 0 };
}

/* Each tile and thumbnail has its extent, and the whole picture has the largest. */
static NonetSignature
read_heif (File file)
{
  File meta = find_box (file, "meta");
  NonetSignature found = { 0 };

  for (gsize at = 0; at < meta.length; at++)
    if (has_tag (meta, at, "ispe") &&
        big (meta, at + 8, 4) * big (meta, at + 12, 4) > (guint64) found.width * found.height)
      found = (NonetSignature){ NULL, big (meta, at + 8, 4), big (meta, at + 12, 4) };
  return found;
}

static guint32
take_bits (File file, int *position, int n_bits)
{
  guint64 bits = little (file, *position / 8, 8) >> *position % 8;

  *position += n_bits;
  return bits & ((1U << n_bits) - 1);
}

static guint32
take_jxl_side (File file, int *position, gboolean is_small)
{
  static const int widths[] = { 9, 13, 18, 30 };

  if (is_small)
    return 8 * (take_bits (file, position, 5) + 1);
  return take_bits (file, position, widths[take_bits (file, position, 2)]) + 1;
}

/* The stream is bare, or in a box, or in several that start with their number. */
static NonetSignature
read_jxl (File file)
{
  static const int ratios[][2] = { { 1, 1 },  { 12, 10 }, { 4, 3 }, { 3, 2 },
                                   { 16, 9 }, { 5, 4 },   { 2, 1 } };
  File stream = big (file, 0, 2) == 0xff0a ? file : find_box (file, "jxlc");
  int position = stream.length > 0 ? 16 : 48;

  if (stream.length == 0)
    stream = find_box (file, "jxlp");
  if (stream.length == 0)
    return (NonetSignature){ 0 };

  gboolean is_small = take_bits (stream, &position, 1);
  guint64 height = take_jxl_side (stream, &position, is_small);
  guint32 ratio = take_bits (stream, &position, 3);

  if (ratio == 0)
    return (NonetSignature){ NULL, take_jxl_side (stream, &position, is_small), height };
  return (NonetSignature){ NULL, height * ratios[ratio - 1][0] / ratios[ratio - 1][1], height };
}

static guint32
take_pnm_number (File file, gsize *at)
{
  guint64 number = 0;

  for (gboolean in_comment = FALSE;
       *at < file.length && (in_comment || !g_ascii_isdigit (file.data[*at])); ++*at)
    in_comment = file.data[*at] == '#' || (in_comment && file.data[*at] != '\n');
  for (; *at < file.length && g_ascii_isdigit (file.data[*at]); ++*at)
    number = MIN (number * 10 + file.data[*at] - '0', G_MAXINT32);
  return number;
}

static NonetSignature
read_pnm (File file)
{
  gsize at = 2;
  guint64 width = take_pnm_number (file, &at);
  guint64 height = take_pnm_number (file, &at);
  guint64 row_size = (width + 7) / 8;

  if (file.data[1] != '1' && file.data[1] != '4')
    row_size = width * (file.data[1] == '6' ? 3 : 1) * (take_pnm_number (file, &at) > 255 ? 2 : 1);
  return (NonetSignature){ NULL, width, height, row_size * height >= file.length - at };
}

/* A drawing has any size that is asked for, but a picture inside it is decoded whole. */
static NonetSignature
read_svg (File file)
{
  static const char mark[] = ";base64,";
  NonetSignature found = { "SVG", 1, 1, .type = "image/svg+xml" };
  const char *at = (const char *) file.data, *end = at + file.length;

  while ((at = memmem (at, end - at, mark, strlen (mark))) != NULL)
    {
      const char *start = at += strlen (mark);

      while (at < end && strchr ("\"')<", *at) == NULL)
        at++;

      g_autofree char *text = g_strndup (start, at - start);
      gsize length;
      g_autofree guint8 *data = g_base64_decode (text, &length);
      NonetSignature inner = nonet_signature_read (data, length);

      if ((guint64) inner.width * inner.height > (guint64) found.width * found.height)
        {
          found.width = inner.width;
          found.height = inner.height;
        }
    }
  return found;
}

static const struct
{
  const char *type, *name;
  NonetSignature (*read) (File file);
} kinds[] = {
  { "image/jpeg", "JPEG", read_jpeg },  { "image/png", "PNG", read_png },
  { "image/bmp", "BMP", read_bmp },     { "image/webp", "WebP", read_webp },
  { "image/gif", "GIF", read_gif },     { "image/tiff", "TIFF", read_tiff },
  { "image/avif", "AVIF", read_heif },  { "image/heif", "HEIF", read_heif },
  { "image/jxl", "JPEG XL", read_jxl }, { "image/x-portable-anymap", "PNM", read_pnm },
  { "image/qoi", "QOI", read_qoi },
};

NonetSignature
nonet_signature_read (const guint8 *data, gsize length)
{
  File file = { data, length };

  if (nonet_data_is_svg ((const char *) data, length))
    return read_svg (file);

  /* Older MIME databases lack this one. */
  g_autofree char *type = has_tag (file, 0, "qoif")
                              ? g_strdup ("image/qoi")
                              : g_content_type_guess (NULL, data, length, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_content_type_is_a (type, kinds[i].type))
      {
        NonetSignature found = kinds[i].read (file);

        found.kind = kinds[i].name;
        found.type = kinds[i].type;
        return found;
      }
  return (NonetSignature){ 0 };
}
