/* One puzzle of many that were read from pictures, in little room. */

#pragma once

#include "nonet-slot.h"

/* If a person should look at it, it is under review, with a JPEG of the grid for all its pictures.
 * @link may be NULL. It blocks. Returns: (transfer full) */
NonetSlot *nonet_slot_new_from_scan (const NonetScan *scan,
                                     const char *title,
                                     NonetPageLink *link,
                                     GCancellable *cancellable);
