/* Makes spreadsheet files from their XML. Each function returns (transfer full). */

#pragma once

#include <glib.h>

/* @files: a path and its contents in turn, and then NULL. */
GBytes *test_zip (const char *const *files);

/* A sheet for each of @sheets, named “S1” and so on. Both arguments are whole XML files. */
GBytes *test_xlsx (const char *const *sheets, const char *strings);

GBytes *test_ods (const char *content);
