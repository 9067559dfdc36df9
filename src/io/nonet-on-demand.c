/* The table itself. The window links the part that it has the libraries for; the module has all. */

#include "nonet-on-demand.h"

#include <gmodule.h>

#ifdef NONET_IS_MODULE
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

/* Below this, ICU is guessing. */
#define MIN_CONFIDENCE 40

/* ICU tells wide text by its form, but the others by their language, which digits do not have: it
 * takes “# é” in Windows-1252 for Russian, and “# Müller” in UTF-8 for Latin-1. */
static const char *
find_wide_charset (const char *data, gsize size)
{
  UErrorCode status = U_ZERO_ERROR;
  UCharsetDetector *detector = ucsdet_open (&status);
  const char *name = ucnv_detectUnicodeSignature (data, (int) size, NULL, &status);

  ucsdet_setText (detector, data, (int) size, &status);

  const UCharsetMatch *match = ucsdet_detect (detector, &status);

  if (name == NULL && match != NULL && ucsdet_getConfidence (match, &status) >= MIN_CONFIDENCE)
    name = ucsdet_getName (match, &status);
  ucsdet_close (detector);
  return name != NULL && g_pattern_match_simple ("UTF-??*", name) ? name : NULL;
}
#endif

G_MODULE_EXPORT const NonetOnDemand nonet_on_demand = {
  .version = NONET_VERSION,
  .picture_load = nonet_picture_load,
  .picture_has_more_pages = nonet_picture_has_more_pages,
  .picture_new_take = nonet_picture_new_take,
  .scan_survey = nonet_scan_survey,
  .arrange_scans = nonet_arrange_scans,
  .scan_is_sudoku = nonet_scan_is_sudoku,
  .scan_error_quark = nonet_scan_error_quark,
  .signs_check = nonet_signs_check,
  .scan_ref = nonet_scan_ref,
  .scan_unref = nonet_scan_unref,
  .print_export = nonet_print_export,
#ifdef NONET_IS_MODULE
  .read_spreadsheet = nonet_spreadsheet_read,
  .find_wide_charset = find_wide_charset,
#endif
};

const NonetOnDemand *
nonet_on_demand_get (GError **error)
{
  return &nonet_on_demand;
}
