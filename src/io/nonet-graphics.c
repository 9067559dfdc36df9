/* The table itself: part of the window, and the whole of the module. */

#include "nonet-graphics.h"

#include "nonet-scan.h"

#include <gmodule.h>

static gboolean
scan (GBytes *picture,
      GCancellable *cancellable,
      NonetPuzzle *puzzle,
      gboolean uncertain[NONET_N_CELLS],
      GError **error)
{
  g_autoptr (NonetScan) reading = nonet_scan_bytes (picture, cancellable, error);

  if (reading == NULL)
    return FALSE;
  *puzzle = reading->puzzle;
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    uncertain[cell] = reading->doubts[cell] != NONET_DOUBT_NONE;
  return TRUE;
}

G_MODULE_EXPORT const NonetGraphics nonet_graphics = { NONET_VERSION, scan, nonet_print_export };

const NonetGraphics *
nonet_graphics_get (GError **error)
{
  return &nonet_graphics;
}
