/* Records packed end to end in one string, most of them in 43 bytes. */

#pragma once

#include "nonet-record.h"

/* Copies @record, bar its line and uncertain cells. Returns: its offset in @store. */
gsize nonet_record_pack (GString *store, const NonetRecord *record);

/* The strings of @record point into @store, so they last until it changes. */
void nonet_record_unpack (const GString *store, gsize offset, NonetRecord *record);
