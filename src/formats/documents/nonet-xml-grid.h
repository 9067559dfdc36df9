/* A grid in home-made XML whose rows or cells are elements. */

#pragma once

#include "nonet-xml-node.h"

/* Returns: (nullable): the first of the like children of @node that are meant as a grid, be it a
 * good one or not. */
const NonetXmlNode *nonet_xml_grid_find (const NonetXmlNode *node);

/* On failure, the line of @record is that of the fault. */
gboolean nonet_xml_grid_read (const NonetXmlNode *first, NonetRecord *record, GError **error);
