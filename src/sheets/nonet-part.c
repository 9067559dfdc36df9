#include "nonet-part.h"

#include "nonet-workbook.h"

#include <glib/gi18n-lib.h>
#include <libxml/parser.h>

#define CHUNK_SIZE 65536

/* libxml2 gives each attribute as five pointers. */
enum
{
  LOCAL_NAME,
  VALUE_START = 3,
  VALUE_END,
  N_FIELDS,
};

const char *
nonet_part_get (NonetPart *self, const char *attribute)
{
  for (int i = 0; i < self->n_attributes; i++)
    {
      const char **fields = (const char **) self->attributes + i * N_FIELDS;

      if (g_str_equal (fields[LOCAL_NAME], attribute))
        {
          g_string_append_len (g_string_truncate (self->value, 0), fields[VALUE_START],
                               fields[VALUE_END] - fields[VALUE_START]);

          /* Unless it may replace entities, libxml2 leaves this one for later. */
          g_string_replace (self->value, "&#38;", "&", 0);
          return self->value->str;
        }
    }
  return "";
}

int
nonet_part_get_count (NonetPart *self, const char *attribute, int otherwise)
{
  gint64 count = g_ascii_strtoll (nonet_part_get (self, attribute), NULL, 10);

  return count > 0 ? (int) MIN (count, G_MAXINT) : otherwise;
}

void
nonet_part_skip (NonetPart *self)
{
  self->skipped_depth = self->depth;
}

static gboolean
is_listening (const NonetPart *self)
{
  return self->error == NULL && self->skipped_depth == 0;
}

static void
start_cb (void *data,
          const xmlChar *name,
          const xmlChar *prefix,
          const xmlChar *uri,
          int n_namespaces,
          const xmlChar **namespaces,
          int n_attributes,
          int n_defaulted,
          const xmlChar **attributes)
{
  NonetPart *self = data;

  self->n_attributes = n_attributes;
  self->attributes = attributes;
  if (++self->depth > NONET_MAX_NESTING && self->error == NULL)
    nonet_fault_nesting (&self->error);
  if (is_listening (self) && self->start != NULL)
    self->start (self, (const char *) name);
}

static void
end_cb (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  NonetPart *self = data;

  if (is_listening (self) && self->end != NULL)
    self->end (self, (const char *) name);
  if (self->depth-- == self->skipped_depth)
    self->skipped_depth = 0;
}

static void
text_cb (void *data, const xmlChar *text, int length)
{
  NonetPart *self = data;

  if (is_listening (self) && self->text != NULL)
    g_string_append_len (self->text, (const char *) text, length);
}

static void
doctype_cb (void *data, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  NonetPart *self = data;

  if (self->error == NULL)
    nonet_fault (&self->error, _ ("The spreadsheet has a DTD, which Nonet does not read"));
}

/* Faults of encoding bypass the parser's options, and would go to the terminal. */
static void
ignore_cb (void *data, const char *format, ...)
{
}

gboolean
nonet_part_parse (NonetPart *self, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  xmlSAXHandler handler = {
    .initialized = XML_SAX2_MAGIC,
    .startElementNs = start_cb,
    .endElementNs = end_cb,
    .characters = text_cb,
    .internalSubset = doctype_cb,
  };
  g_autoptr (GString) value = g_string_new (NULL);
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  xmlInitParser ();
  xmlSetGenericErrorFunc (NULL, ignore_cb);

  xmlParserCtxt *context = xmlCreatePushParserCtxt (&handler, self, NULL, 0, NULL);

  self->value = value;
  xmlCtxtUseOptions (context, XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
  for (gsize at = 0; at <= size && self->error == NULL; at += CHUNK_SIZE)
    {
      gboolean is_last = size - at < CHUNK_SIZE;

      xmlParseChunk (context, data + at, (int) MIN (size - at, CHUNK_SIZE), is_last);
      if (self->error == NULL && (!context->wellFormed || (is_last && self->depth > 0)))
        nonet_workbook_refuse_damaged (&self->error);
      if (self->error == NULL)
        g_cancellable_set_error_if_cancelled (cancellable, &self->error);
    }

  /* It makes a document after all, to keep the entities of a DTD in. */
  xmlFreeDoc (context->myDoc);
  xmlFreeParserCtxt (context);
  self->value = NULL;
  if (self->error == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&self->error));
  return FALSE;
}
