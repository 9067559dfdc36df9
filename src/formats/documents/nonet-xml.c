#include "nonet-xml.h"

#include "nonet-parser.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>

extern const NonetXmlDialect nonet_xml_opensudoku, nonet_xml_ksudoku;

static const NonetXmlDialect *const dialects[] = { &nonet_xml_opensudoku, &nonet_xml_ksudoku };

typedef struct
{
  NonetXml xml;
  const NonetXmlDialect *dialect;
  guint64 first_line;
  int depth;
  GString *text;
} Parse;

const char *
nonet_xml_get (const NonetXml *xml, const char *attribute)
{
  for (int i = 0; xml->attribute_names[i] != NULL; i++)
    if (g_str_equal (xml->attribute_names[i], attribute))
      return xml->attribute_values[i];
  return "";
}

void
nonet_xml_finish_record (NonetXml *xml)
{
  nonet_results_add (xml->results, &xml->record, g_steal_pointer (&xml->error));
  xml->record = (NonetRecord){ 0 };
}

static guint64
get_line (const Parse *parse, GMarkupParseContext *context)
{
  int line;
  int column;

  /* GMarkup counts a line as soon as it sees the line feed that comes before it. */
  g_markup_parse_context_get_position (context, &line, &column);
  return parse->first_line + line - (column <= 1 && line > 1 ? 2 : 1);
}

static const NonetXmlDialect *
find_dialect (const char *root, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (dialects); i++)
    if (g_str_equal (root, dialects[i]->root))
      return dialects[i];
  nonet_refuse (error, NONET_FORMAT_ERROR_NO_PUZZLE,
                _ ("The XML is not from OpenSudoku or KSudoku"));
  return NULL;
}

static void
start_element_cb (GMarkupParseContext *context,
                  const char *name,
                  const char **attribute_names,
                  const char **attribute_values,
                  gpointer data,
                  GError **error)
{
  Parse *parse = data;

  if (parse->depth++ == 0)
    parse->dialect = find_dialect (name, error);
  else if (parse->depth > NONET_MAX_NESTING)
    nonet_fault_nesting (error);
  else if (!parse->xml.results->has_failed)
    {
      parse->xml.line = get_line (parse, context);
      parse->xml.name = name;
      parse->xml.attribute_names = attribute_names;
      parse->xml.attribute_values = attribute_values;
      parse->dialect->start (&parse->xml);
    }
  g_string_truncate (parse->text, 0);
}

static void
end_element_cb (GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
  Parse *parse = data;

  parse->depth--;
  parse->xml.line = get_line (parse, context);
  parse->xml.name = name;
  parse->dialect->end (&parse->xml, g_strstrip (parse->text->str));
  g_string_truncate (parse->text, 0);
}

static void
text_cb (GMarkupParseContext *context,
         const char *text,
         gsize length,
         gpointer data,
         GError **error)
{
  g_string_append_len (((Parse *) data)->text, text, (gssize) length);
}

static void
passthrough_cb (GMarkupParseContext *context,
                const char *text,
                gsize length,
                gpointer data,
                GError **error)
{
  if (length >= 4 && memcmp (text, "<!--", 4) == 0)
    ((Parse *) data)->xml.results->losses |= NONET_LOSS_COMMENTS;
}

static gboolean
parse_text (Parse *parse, GMarkupParseContext *context, const char *text, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (g_markup_parse_context_parse (context, text, -1, &cause))
    return g_markup_parse_context_end_parse (context, NULL) ||
           nonet_fault (error, _ ("The XML is cut off"));
  /* A post may go on behind the document. */
  if (parse->dialect != NULL && parse->depth == 0)
    {
      parse->xml.results->losses |= NONET_LOSS_COMMENTS;
      return TRUE;
    }
  if (cause->domain != NONET_FORMAT_ERROR)
    return nonet_fault (error, _ ("The XML is damaged"));
  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

/* What is UTF-8 by now was pasted or converted, whatever it still declares.
 * Returns: (transfer full) (nullable) */
static char *
decode (const char *data, gsize size, guint64 line, NonetResults *results)
{
  char charset[41];
  gsize n_good = 0;

  if (g_utf8_validate (data, -1, NULL) ||
      sscanf (data, "<?xml version=%*s encoding=%*[\"']%40[-_A-Za-z0-9]", charset) != 1)
    return nonet_text_decode (data, size);

  char *text = g_convert (data, (gssize) size, "UTF-8", charset, &n_good, NULL, NULL);

  if (text == NULL)
    nonet_fault (nonet_results_fail (results, line + nonet_text_count_lines (data, n_good)),
                 /* Translators: %s is an encoding, such as UTF-8. */
                 _ ("The XML says that it is %s, but this line is not"), charset);
  return text;
}

static void
read_xml (const char *data, gsize size, guint64 line, NonetResults *results)
{
  static const GMarkupParser parser = { start_element_cb, end_element_cb, text_cb, passthrough_cb };
  g_autofree char *text = decode (data, size, line, results);
  g_autoptr (GString) element_text = g_string_new (NULL);
  Parse parse = { .xml.results = results, .first_line = line, .text = element_text };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &parse, NULL);
  guint n_earlier = results->items->len;
  GError *error = NULL;

  if (text != NULL && !parse_text (&parse, context, text, &error))
    {
      nonet_results_truncate (results, n_earlier);
      g_propagate_error (nonet_results_fail (results, get_line (&parse, context)), error);
    }
  g_free (parse.xml.folder);
  g_clear_error (&parse.xml.error);
}

const NonetFormatReader nonet_reader_xml = {
  .read_document = read_xml,
  .openings = { "<?xml", "<opensudoku", "<ksudoku", "<!DOCTYPE ksudoku" },
};
