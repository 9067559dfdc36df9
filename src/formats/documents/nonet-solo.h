/* Solo's game IDs, which may stand among links. */

#pragma once

#include "nonet-record.h"

/* Returns: whether @text is a game ID, or a link to one. If it is a bad one, @error is set. */
gboolean nonet_solo_read_id (const char *text, NonetRecord *record, GError **error);
