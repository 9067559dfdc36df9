/* Home-made XML as a tree. One writer's attribute is another's element, so both are nodes. */

#pragma once

#include "nonet-results.h"

typedef struct NonetXmlNode NonetXmlNode;

struct NonetXmlNode
{
  char *name; /* in lower case, without its prefix, and with only its letters */
  char *text; /* trimmed; NULL until the element ends */
  NonetXmlNode *parent, *first, *last, *next;
  guint64 line;
  gboolean is_attribute;
};

#define NONET_WORDS(...) ((const char *const[]){ __VA_ARGS__, NULL })

/* @parent: (nullable). Returns: (transfer none): its new last child; or else (transfer full). */
NonetXmlNode *nonet_xml_node_new (NonetXmlNode *parent, const char *name, guint64 line);
void nonet_xml_node_free (NonetXmlNode *self);

/* Returns: (nullable): the child with the earliest of @names that holds no elements. */
const NonetXmlNode *nonet_xml_node_find (const NonetXmlNode *self, const char *const *names);

/* Returns: the text of that child as a number, or -1. */
int nonet_xml_node_get_number (const NonetXmlNode *self, const char *const *names);

/* Whether the text is a way of saying no. */
gboolean nonet_xml_node_is_false (const NonetXmlNode *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetXmlNode, nonet_xml_node_free)
