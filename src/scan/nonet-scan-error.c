#include "nonet-scan-error.h"

#include <glib/gi18n-lib.h>

G_DEFINE_QUARK (nonet_scan_error, nonet_scan_error)

gboolean
nonet_scan_may_go_on (GCancellable *cancellable, GError **error)
{
  if (!g_cancellable_is_cancelled (cancellable))
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED,
                       _ ("Reading the picture was cancelled"));
  return FALSE;
}

gboolean
nonet_scan_fail (GError **error, NonetScanError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (NONET_SCAN_ERROR, code, format, arguments));
  va_end (arguments);
  return FALSE;
}
