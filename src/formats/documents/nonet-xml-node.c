#include "nonet-xml-node.h"

#include "nonet-text.h"

NonetXmlNode *
nonet_xml_node_new (NonetXmlNode *parent, const char *name, guint64 line)
{
  NonetXmlNode *self = g_new0 (NonetXmlNode, 1);
  const char *colon = strrchr (name, ':');
  char *out = self->name = g_ascii_strdown (colon != NULL ? colon + 1 : name, -1);

  for (const char *in = self->name; *in != '\0'; in++)
    if (!nonet_char_is_one_of (*in, "0123456789-_."))
      *out++ = *in;
  *out = '\0';
  self->line = line;
  self->parent = parent;
  if (parent != NULL)
    {
      *(parent->last != NULL ? &parent->last->next : &parent->first) = self;
      parent->last = self;
    }
  return self;
}

void
nonet_xml_node_free (NonetXmlNode *self)
{
  for (NonetXmlNode *child = self->first, *next; child != NULL; child = next)
    {
      next = child->next;
      nonet_xml_node_free (child);
    }
  g_free (self->name);
  g_free (self->text);
  g_free (self);
}

const NonetXmlNode *
nonet_xml_node_find (const NonetXmlNode *self, const char *const *names)
{
  for (; *names != NULL && self->first != NULL; names++)
    for (const NonetXmlNode *child = self->first; child != NULL; child = child->next)
      if (g_str_equal (child->name, *names) && (child->last == NULL || child->last->is_attribute))
        return child;
  return NULL;
}

int
nonet_xml_node_get_number (const NonetXmlNode *self, const char *const *names)
{
  const NonetXmlNode *child = nonet_xml_node_find (self, names);
  guint64 number;

  return child != NULL && g_ascii_string_to_unsigned (child->text, 10, 0, G_MAXINT, &number, NULL)
             ? (int) number
             : -1;
}

gboolean
nonet_xml_node_is_false (const NonetXmlNode *self)
{
  return nonet_span_is_one_of (nonet_span (self->text),
                               NONET_WORDS ("false", "no", "n", "0", "off", "none"));
}
