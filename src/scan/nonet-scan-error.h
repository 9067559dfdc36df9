/* The errors that several stages share. Each function returns FALSE once it has set @error. */

#pragma once

#include "nonet-picture.h"

gboolean nonet_scan_may_go_on (GCancellable *cancellable, GError **error);

gboolean nonet_scan_fail (GError **error, NonetScanError code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
