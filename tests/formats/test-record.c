/* Packing records, and splitting fields. */

#include "nonet-fields.h"
#include "nonet-record.h"

/* It goes by bytes, not by fields, so it also covers any field that a puzzle gains. */
static void
test_every_byte (void)
{
  g_autoptr (GString) packed = g_string_new (NULL);

  for (gsize i = 0; i < offsetof (NonetPuzzle, hidden); i++)
    {
      NonetRecord record = { .title = "Title", .folder = "", .format = NONET_FORMAT_SOLO };
      NonetRecord copy;

      ((guint8 *) &record.puzzle)[i] = NONET_SIZE;
      ((guint8 *) &record.puzzle)[i * 7 % offsetof (NonetPuzzle, hidden)] = 1;
      nonet_record_unpack (&copy, packed, nonet_record_pack (&record, packed));
      g_assert_cmpmem (&copy.puzzle, sizeof copy.puzzle, &record.puzzle, sizeof record.puzzle);
      g_assert_cmpstr (copy.title, ==, "Title");
      g_assert_null (copy.headers);
      g_assert_cmpstr (copy.folder, ==, "");
      g_assert_cmpint (copy.format, ==, NONET_FORMAT_SOLO);
    }
}

static void
test_fields (void)
{
  static const char *const expected[] = { "a", "b, \"c\"", "", "d", "" };

  for (int column = 0; column < (int) G_N_ELEMENTS (expected); column++)
    {
      g_autofree char *field = nonet_fields_get ("a,\"b, \"\"c\"\"\",, d ", ',', column);

      g_assert_cmpstr (field, ==, expected[column]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/record/every-byte", test_every_byte);
  g_test_add_func ("/fields/quoted", test_fields);
  return g_test_run ();
}
