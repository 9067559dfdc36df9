/* What to print or export, and the dialog that asks. */

#pragma once

#include "nonet-print.h"
#include "nonet-window.h"

typedef struct
{
  const NonetFormat *format; /* NULL for a printer */
  gboolean all;              /* the whole collection, not just the puzzle in view */
  NonetPrintOptions options; /* clues_only holds for text formats too */
} NonetOutput;

typedef void (*NonetOutputFunc) (NonetWindow *window, const NonetOutput *output);

/* These call @func unless the user cancels. The first calls it at once if there is no choice. */
void nonet_output_ask_to_print (NonetWindow *window, NonetOutputFunc func);
void nonet_output_ask_to_export (NonetWindow *window, NonetOutputFunc func);

/* Any thread that owns @contents. The record's strings are valid as long as @contents. */
guint nonet_output_get_n_records (const NonetOutput *self, const NonetContents *contents);
NonetRecord
nonet_output_get_record (const NonetOutput *self, const NonetContents *contents, guint n);
