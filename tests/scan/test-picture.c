/* Decoding picture files. */

#include "test-scene.h"

#include <gio/gio.h>

#define RED 0xff0000ff
#define WHITE 0xffffffff

/* White, with a red top left quarter. */
static GdkPixbuf *
make_flag (int width, int height)
{
  GdkPixbuf *flag = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  g_autoptr (GdkPixbuf) quarter =
      gdk_pixbuf_new_subpixbuf (flag, 0, 0, (width + 1) / 2, (height + 1) / 2);

  gdk_pixbuf_fill (flag, WHITE);
  gdk_pixbuf_fill (quarter, RED);
  return flag;
}

static GBytes *
make_file (int width, int height, const char *type)
{
  g_autoptr (GdkPixbuf) flag = make_flag (width, height);

  return test_encode (flag, type);
}

/* Returns: which corner is red, counted clockwise from the top left. */
static int
find_red_corner (GdkPixbuf *picture)
{
  int right = 3 * (gdk_pixbuf_get_width (picture) - 1);
  int bottom = gdk_pixbuf_get_rowstride (picture) * (gdk_pixbuf_get_height (picture) - 1);
  const int corners[] = { 0, right, right + bottom, bottom };

  for (int i = 0; i < 4; i++)
    if (gdk_pixbuf_read_pixels (picture)[corners[i] + 1] < 128)
      return i;
  return -1;
}

static void
assert_refused (GBytes *bytes, int code, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (nonet_picture_load (bytes, NULL, &error));
  g_assert_error (error, NONET_SCAN_ERROR, code);
  g_assert_nonnull (strstr (error->message, words));
}

/* Only PNG and JPEG are sure to be installed. */
static gboolean
has_loader (const char *type)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type (type, NULL);

  if (loader != NULL)
    gdk_pixbuf_loader_close (loader, NULL);
  return loader != NULL;
}

static void
test_reduced (void)
{
  const struct
  {
    const char *type;
    int width, height, reduced_width, reduced_height;
  } cases[] = {
    { "png", 2048, 9, 2048, 9 },    { "png", 2049, 9, 1025, 5 },    { "png", 3, 7000, 1, 1750 },
    { "jpeg", 4033, 65, 2017, 33 }, { "jpeg", 64, 8000, 16, 2000 }, { "jpeg", 20000, 64, 1250, 4 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = make_file (cases[i].width, cases[i].height, cases[i].type);
      g_autoptr (GdkPixbuf) picture = nonet_picture_load (bytes, NULL, NULL);

      g_assert_cmpint (gdk_pixbuf_get_width (picture), ==, cases[i].reduced_width);
      g_assert_cmpint (gdk_pixbuf_get_height (picture), ==, cases[i].reduced_height);
      g_assert_cmpint (find_red_corner (picture), ==, 0);
    }
}

static void
test_exif (void)
{
  const int red_corners[] = { 0, 1, 2, 3, 0, 1, 2, 3 };
  g_autoptr (GBytes) plain = make_file (4000, 70, "jpeg");

  for (int orientation = 1; orientation <= 8; orientation++)
    {
      g_autoptr (GBytes) tagged = test_tag_jpeg (plain, orientation);
      g_autoptr (GdkPixbuf) picture = nonet_picture_load (tagged, NULL, NULL);

      g_assert_cmpint (gdk_pixbuf_get_width (picture), ==, orientation <= 4 ? 2000 : 35);
      g_assert_cmpint (find_red_corner (picture), ==, red_corners[orientation - 1]);
    }
}

static void
test_transparency_is_paper (void)
{
  g_autoptr (GdkPixbuf) clear = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, 4, 4);
  g_autoptr (GdkPixbuf) picture = NULL;
  g_autoptr (GBytes) bytes = NULL;

  gdk_pixbuf_fill (clear, 0);
  bytes = test_encode (clear, "png");
  picture = nonet_picture_load (bytes, NULL, NULL);
  g_assert_false (gdk_pixbuf_get_has_alpha (picture));
  g_assert_cmpmem (gdk_pixbuf_read_pixels (picture), 3, "\xff\xff\xff", 3);
}

static void
test_light_ink_gets_dark_paper (void)
{
  g_autoptr (GdkPixbuf) clear = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, 4, 4);
  g_autoptr (GdkPixbuf) picture = NULL;
  g_autoptr (GBytes) bytes = NULL;

  gdk_pixbuf_fill (clear, 0);
  memset (gdk_pixbuf_get_pixels (clear), 0xff, 4);
  bytes = test_encode (clear, "png");
  picture = nonet_picture_load (bytes, NULL, NULL);
  g_assert_cmpmem (gdk_pixbuf_read_pixels (picture), 6, "\xff\xff\xff\0\0\0", 6);
}

static void
test_cut_off (void)
{
  const char *const types[] = { "png", "jpeg", "bmp" };

  for (gsize i = 0; i < G_N_ELEMENTS (types) && has_loader (types[i]); i++)
    {
      g_autoptr (GBytes) whole = make_file (24, 16, types[i]);

      for (gsize length = 10; length < g_bytes_get_size (whole); length++)
        {
          g_autoptr (GBytes) start = g_bytes_new (g_bytes_get_data (whole, NULL), length);

          assert_refused (start, NONET_SCAN_ERROR_CUT_OFF, "cut off");
        }
    }
}

static void
test_cut_off_pnm (void)
{
  static const char half[] = "P5\n4 4\n255\nabcdefgh";
  g_autoptr (GBytes) bytes = g_bytes_new_static (half, sizeof half - 1);

  assert_refused (bytes, NONET_SCAN_ERROR_CUT_OFF, "cut off");
}

/* Phones append a video or a depth map to the picture. */
static void
test_trailing_bytes (void)
{
  GByteArray *file = g_bytes_unref_to_array (make_file (24, 16, "jpeg"));
  g_autoptr (GBytes) bytes =
      g_byte_array_free_to_bytes (g_byte_array_append (file, (const guint8 *) "....ftypmp42", 12));
  g_autoptr (GdkPixbuf) picture = nonet_picture_load (bytes, NULL, NULL);

  g_assert_nonnull (picture);
}

static void
test_unsupported (void)
{
  g_autoptr (GBytes) empty = g_bytes_new (NULL, 0);
  g_autoptr (GBytes) text = g_bytes_new (TEST_CLUES, NONET_N_CELLS);
  g_autoptr (GBytes) qoi = g_bytes_new ("qoif\0\0\0\1\0\0\0\1\3\0", 14);

  assert_refused (empty, NONET_SCAN_ERROR_UNSUPPORTED, "not supported");
  assert_refused (text, NONET_SCAN_ERROR_UNSUPPORTED, "not supported");
  if (!has_loader ("qoi"))
    assert_refused (qoi, NONET_SCAN_ERROR_UNSUPPORTED, "QOI pictures");
}

static void
test_damaged (void)
{
  GByteArray *file = g_bytes_unref_to_array (make_file (24, 16, "png"));
  g_autoptr (GBytes) bytes = NULL;

  file->data[23] ^= 0x55; /* the header no longer matches its checksum */
  bytes = g_byte_array_free_to_bytes (file);
  assert_refused (bytes, NONET_SCAN_ERROR_DAMAGED, "damaged");
}

static void
test_too_large (void)
{
  /* A PNG header for 10,001 by 10,000 pixels, up to where they would start. */
  static const char png[] = "\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\0\x27\x11\0\0\x27\x10\x08\0\0\0\0"
                            "\x70\xe7\x56\xc5\0\0\x10\0IDAT";
  g_autoptr (GBytes) header = g_bytes_new_static (png, sizeof png);
  GByteArray *file = g_bytes_unref_to_array (make_file (24, 16, "jpeg"));
  guint8 *frame = memmem (file->data, file->len, "\xff\xc0", 2);
  g_autoptr (GBytes) jpeg = NULL;

  assert_refused (header, NONET_SCAN_ERROR_TOO_LARGE, "100 megapixels");
  memset (frame + 5, 0x80, 4);
  jpeg = g_byte_array_free_to_bytes (file);
  assert_refused (jpeg, NONET_SCAN_ERROR_TOO_LARGE, "32896 × 32896");
}

/* Each is a bare header, which no decoder would take: the size must come from Nonet's own look. */
static void
test_too_large_for_any_decoder (void)
{
#define HEADER(text) text, sizeof (text) - 1
#define BOX_OF_JXL                                                                                 \
  "\0\0\0\x0cJXL \r\n\x87\n\0\0\0\x14"                                                             \
  "ftypjxl \0\0\0\0jxl "
#define EXTENTS                                                                                    \
  "\0\0\0\x34meta\0\0\0\0"                                                                         \
  "\0\0\0\x14ispe\0\0\0\0\0\0\2\0\0\0\2\0"                                                         \
  "\0\0\0\x14ispe\0\0\0\0\0\0\x3e\x80\0\0\x2e\xe0"
  static const struct
  {
    const char *data;
    gsize size;
  } headers[] = {
    { HEADER ("\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\0\x3e\x80\0\0\x2e\xe0") },
    /* The first frame is that of a thumbnail, inside another segment. */
    { HEADER (
        "\xff\xd8\xff\xe1\0\x0b\xff\xc0\0\7\x08\0\1\0\1\xff\xff\xc2\0\7\x08\x2e\xe0\x3e\x80") },
    { HEADER ("GIF89a\x80\x3e\xe0\x2e") },
    { HEADER ("BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x80\x3e\0\0\x20\xd1\xff\xff") },
    { HEADER ("BM\0\0\0\0\0\0\0\0\x1a\0\0\0\x0c\0\0\0\x80\x3e\xe0\x2e") },
    { HEADER ("II*\0\x08\0\0\0\2\0\0\1\3\0\1\0\0\0\x80\x3e\0\0\1\1\4\0\1\0\0\0\xe0\x2e\0\0") },
    { HEADER ("MM\0*\0\0\0\x08\0\2\1\0\0\3\0\0\0\1\x3e\x80\0\0\1\1\0\4\0\0\0\1\0\0\x2e\xe0") },
    { HEADER ("RIFF\0\0\0\0WEBPVP8 \0\0\0\0\0\0\0\x9d\1\x2a\x80\x3e\xe0\x2e") },
    { HEADER ("RIFF\0\0\0\0WEBPVP8L\0\0\0\0\x2f\x7f\xfe\xb7\x0b") },
    { HEADER ("RIFF\0\0\0\0WEBPVP8X\0\0\0\0\0\0\0\0\x7f\x3e\0\xdf\x2e\0") },
    { HEADER ("\0\0\0\020ftypavif\0\0\0\0" EXTENTS) },
    { HEADER ("\0\0\0\020ftypheic\0\0\0\0" EXTENTS) },
    { HEADER ("\xff\x0a\xfc\x76\x61") },
    { HEADER (BOX_OF_JXL "\0\0\0\0jxlc\xff\x0a\xfc\x76\x61") },
    { HEADER (BOX_OF_JXL "\0\0\0\0jxlp\0\0\0\0\xff\x0a\xfc\x76\x61") },
    { HEADER ("qoif\0\0\x3e\x80\0\0\x2e\xe0") },
    { HEADER ("P6\n# 1 1\n16000 12000\n") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new (headers[i].data, headers[i].size);

      g_test_message ("Header %d", (int) i);
      assert_refused (bytes, NONET_SCAN_ERROR_TOO_LARGE, "16000 × 12000");
      for (gsize size = 0; size < headers[i].size; size++)
        {
          g_autoptr (GBytes) start = g_bytes_new (headers[i].data, size);

          g_assert_null (nonet_picture_load (start, NULL, NULL));
        }
    }
}

static void
test_cancelled (void)
{
  g_autoptr (GBytes) bytes = make_file (24, 16, "png");
  g_autoptr (GError) error = NULL;
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  g_assert_null (nonet_picture_load (bytes, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_odd_shapes_hold_no_grid (void)
{
  const int sizes[][2] = { { 1, 1 }, { 1, 900 }, { 900, 1 }, { 2, 2 }, { 3, 2000 }, { 201, 201 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (GBytes) bytes = make_file (sizes[i][0], sizes[i][1], "png");
      g_autoptr (GError) error = NULL;

      g_assert_null (test_scan_bytes (bytes, &error));
      g_assert_error (error, NONET_SCAN_ERROR, NONET_SCAN_ERROR_NO_GRID);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/picture/reduced", test_reduced);
  g_test_add_func ("/picture/exif", test_exif);
  g_test_add_func ("/picture/transparency-is-paper", test_transparency_is_paper);
  g_test_add_func ("/picture/light-ink-gets-dark-paper", test_light_ink_gets_dark_paper);
  g_test_add_func ("/picture/cut-off", test_cut_off);
  g_test_add_func ("/picture/cut-off-pnm", test_cut_off_pnm);
  g_test_add_func ("/picture/trailing-bytes", test_trailing_bytes);
  g_test_add_func ("/picture/unsupported", test_unsupported);
  g_test_add_func ("/picture/damaged", test_damaged);
  g_test_add_func ("/picture/too-large", test_too_large);
  g_test_add_func ("/picture/too-large-for-any-decoder", test_too_large_for_any_decoder);
  g_test_add_func ("/picture/cancelled", test_cancelled);
  g_test_add_func ("/picture/odd-shapes-hold-no-grid", test_odd_shapes_hold_no_grid);
  return g_test_run ();
}
