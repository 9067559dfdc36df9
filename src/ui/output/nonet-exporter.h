/* Export writes a copy in any format, and leaves the document and its file as they are. */

#pragma once

#include "nonet-shell.h"

#define NONET_TYPE_EXPORTER (nonet_exporter_get_type ())
G_DECLARE_FINAL_TYPE (NonetExporter, nonet_exporter, NONET, EXPORTER, GObject)

/* Adds Export and New Booklet to @shell, whose closing then waits for an export. Returns: (transfer
 * full) */
NonetExporter *nonet_exporter_new (NonetShell *shell);

/* Export for all of @contents, which it takes, in place of the document. */
void nonet_exporting_start_with (NonetShell *shell, NonetContents *contents);
