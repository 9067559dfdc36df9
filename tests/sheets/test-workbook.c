#include "test-workbook.h"

#include <archive.h>
#include <archive_entry.h>

static la_ssize_t
write_cb (struct archive *archive, void *array, const void *data, size_t size)
{
  g_byte_array_append (array, data, size);
  return (la_ssize_t) size;
}

GBytes *
test_zip (const char *const *files)
{
  GByteArray *array = g_byte_array_new ();
  struct archive *archive = archive_write_new ();

  archive_write_set_format_zip (archive);
  archive_write_set_options (archive, "compression-level=1");
  archive_write_set_bytes_per_block (archive, 0);
  archive_write_open (archive, array, NULL, write_cb, NULL);
  for (; *files != NULL; files += 2)
    {
      struct archive_entry *entry = archive_entry_new ();

      archive_entry_set_pathname (entry, files[0]);
      archive_entry_set_filetype (entry, AE_IFREG);
      archive_entry_set_size (entry, (la_int64_t) strlen (files[1]));
      g_assert_cmpint (archive_write_header (archive, entry), ==, ARCHIVE_OK);
      archive_write_data (archive, files[1], strlen (files[1]));
      archive_entry_free (entry);
    }
  archive_write_free (archive);
  return g_byte_array_free_to_bytes (array);
}

GBytes *
test_xlsx (const char *const *sheets, const char *strings)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GString) workbook =
      g_string_new ("<workbook xmlns:r='r'><sheets><sheet name='Chart' r:id='c'/>");
  g_autoptr (GString) links =
      g_string_new ("<Relationships><Relationship Id='c' Type='/chartsheet' Target='c.xml'/>"
                    "<Relationship Type='/sharedStrings' Target='/xl/sharedStrings.xml'/>");

  /* The order of the sheets is not that of their files. */
  for (int i = 0; sheets[i] != NULL; i++)
    {
      g_autofree char *path = g_strdup_printf ("xl/worksheets/sheet%d.xml", 9 - i);

      g_strv_builder_add_many (builder, path, sheets[i], NULL);
      g_string_append_printf (workbook, "<sheet name='S%d' r:id='%d'/>", i + 1, i);
      g_string_append_printf (links, "<Relationship Id='%d' Type='/worksheet' Target='%s'/>", i,
                              path + strlen ("xl/"));
    }
  g_string_append (workbook, "</sheets><calcPr fullCalcOnLoad='1'/></workbook>");
  g_string_append (links, "</Relationships>");
  g_strv_builder_add_many (builder, "xl/workbook.xml", workbook->str, "xl/_rels/workbook.xml.rels",
                           links->str, "xl/sharedStrings.xml", strings, NULL);

  g_auto (GStrv) files = g_strv_builder_end (builder);

  return test_zip ((const char *const *) files);
}

GBytes *
test_ods (const char *content)
{
  return test_zip ((const char *const[]){ "content.xml", content, NULL });
}
