/* Finds the puzzles in XML that follows no known format. */

#pragma once

#include "nonet-xml-node.h"

void nonet_plain_xml_read (const NonetXmlNode *document, NonetResults *results);
