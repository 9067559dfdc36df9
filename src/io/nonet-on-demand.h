/* The way from io/ to whatever needs a large library: scan/, drawing/, sheets/ and ICU.
 *
 * Loading those takes several times as long as a whole run of nonet-cli on text. So io/ calls them
 * only through this table, and the build decides where it comes from: on_demand_dep links it in,
 * and io_dep alone loads it from a private module on first use. */

#pragma once

#include "nonet-arrangement.h"
#include "nonet-likeness.h"
#include "nonet-print.h"
#include "nonet-scan.h"
#include "nonet-spreadsheet.h"

#define NONET_ON_DEMAND_SYMBOL "nonet_on_demand"

typedef struct
{
  const char *version; /* a module must come from the same release as its program */

  typeof (nonet_picture_load) *picture_load;
  typeof (nonet_picture_has_more_pages) *picture_has_more_pages;
  typeof (nonet_picture_new_take) *picture_new_take;
  typeof (nonet_scan_survey) *scan_survey;
  typeof (nonet_arrange_scans) *arrange_scans;
  typeof (nonet_scan_is_sudoku) *scan_is_sudoku;
  typeof (nonet_scan_error_quark) *scan_error_quark;
  typeof (nonet_signs_check) *signs_check;
  typeof (nonet_scan_ref) *scan_ref;
  typeof (nonet_scan_unref) *scan_unref;
  typeof (nonet_print_export) *print_export;

  /* The rest is only in the table from nonet_on_demand_load(). */
  typeof (nonet_spreadsheet_read) *read_spreadsheet;
  /* Returns: (nullable): the form of UTF-16 or UTF-32 that text starting with @data is in. */
  const char *(*find_wide_charset) (const char *data, gsize size);
} NonetOnDemand;

/* Any thread. Returns: (transfer none) (nullable): the table, or NULL if its module is missing. */
const NonetOnDemand *nonet_on_demand_get (GError **error);

/* The same, but always from the module. The window has no other use for ICU or the libraries of
 * sheets/, and linking them would slow its launch. */
const NonetOnDemand *nonet_on_demand_load (GError **error);

/* Returns: (transfer full): the path of the module, or of another private file with this @name:
 * beside the program if that has been moved or is not installed. */
char *nonet_on_demand_find_file (const char *name);
