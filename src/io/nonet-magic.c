#include "nonet-magic.h"

#include <glib/gi18n-lib.h>

/* In a pattern, “?” is any byte and “_” any ASCII character but NUL. */
typedef struct
{
  const char *pattern;
  gsize size;
  const char *meaning;
} Magic;

#define MAGIC(pattern, meaning)                                                                    \
  {                                                                                                \
    pattern, sizeof (pattern) - 1, meaning                                                         \
  }

static const char *
look_up (const Magic *table, const guchar *data, gsize size)
{
  for (; table->pattern != NULL; table++)
    {
      gboolean matches = size >= table->size;

      for (gsize i = 0; i < table->size && matches; i++)
        {
          guchar wanted = table->pattern[i];

          matches =
              wanted == '_' ? data[i] > 0 && data[i] < 0x80 : wanted == '?' || wanted == data[i];
        }
      if (matches)
        return table->meaning;
    }
  return NULL;
}

gboolean
nonet_data_is_picture (const void *data, gsize size)
{
  static const Magic table[] = {
    MAGIC ("\x89PNG", "PNG"),
    MAGIC ("\xff\xd8\xff", "JPEG"),
    MAGIC ("GIF87a", "GIF"),
    MAGIC ("GIF89a", "GIF"),
    MAGIC ("BM????\0\0\0\0", "BMP"),
    MAGIC ("II*\0", "TIFF"),
    MAGIC ("MM\0*", "TIFF"),
    MAGIC ("RIFF????WEBP", "WebP"),
    MAGIC ("????ftypavi", "AVIF"),
    MAGIC ("????ftyphei", "HEIF"),
    MAGIC ("????ftypmif1", "HEIF"),
    MAGIC ("\0\0\0\x0cJXL ", "JPEG XL"),
    MAGIC ("\xff\x0a", "JPEG XL"),
    MAGIC ("qoif\0", "QOI"),
    { NULL },
  };
  const char *text = data;

  /* Netpbm starts as text: its kind, and then a comment or its size. “P5” alone may be a label. */
  if (size >= 10 && text[0] == 'P' && text[1] >= '4' && text[1] <= '6' && text[2] == '\n' &&
      (text[3] == '#' || (g_ascii_isdigit (text[3]) && g_ascii_isdigit (text[4]) &&
                          memchr (text + 5, ' ', 4) != NULL)))
    return TRUE;
  return look_up (table, data, size) != NULL;
}

const char *
nonet_magic_get_encoding (const void *data, gsize size)
{
  static const Magic table[] = {
    MAGIC ("\xff\xfe\0\0", "UTF-32LE"),
    MAGIC ("\0\0\xfe\xff", "UTF-32BE"),
    MAGIC ("\xff\xfe", "UTF-16LE"),
    MAGIC ("\xfe\xff", "UTF-16BE"),
    MAGIC ("_\0_\0_\0", "UTF-16LE"),
    MAGIC ("\0_\0_\0_", "UTF-16BE"),
    { NULL },
  };

  return look_up (table, data, size);
}

const char *
nonet_magic_get_refusal (const void *data, gsize size)
{
  static const char compressed[] = N_ ("The file is compressed, not text: unpack it first");
  static const Magic table[] = {
    MAGIC ("%PDF-", N_ ("The file is a PDF document, not text: open a screenshot of the puzzle")),
    MAGIC ("PK\3\4", N_ ("The file is a ZIP archive or an office document, not text")),
    MAGIC ("\x1f\x8b", compressed),
    MAGIC ("BZh?1AY", compressed),
    MAGIC ("\xfd\x37zXZ", compressed),
    MAGIC ("\x28\xb5\x2f\xfd", compressed),
    { NULL },
  };
  const char *refusal = look_up (table, data, size);

  return refusal != NULL ? _ (refusal) : NULL;
}
