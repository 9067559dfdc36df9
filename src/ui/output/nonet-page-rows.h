/* The rows of a form that say how puzzles are put on pages, and what was last chosen in them. */

#pragma once

#include "nonet-form.h"
#include "nonet-print-options.h"

/* A form adds those that it wants, in its own order. The rest stay NULL. */
typedef struct
{
  GtkEditable *heading;
  AdwComboRow *per_page;
  GtkSwitch *levels;
  GtkSwitch *answers;
} NonetPageRows;

void nonet_page_rows_add_heading (NonetPageRows *self, NonetForm *form, const char *heading);

/* Selects the fewest that hold @n_puzzles, or else the most. */
void nonet_page_rows_add_per_page (NonetPageRows *self, NonetForm *form, guint n_puzzles);

void nonet_page_rows_add_levels (NonetPageRows *self, NonetForm *form, gboolean active);
void nonet_page_rows_add_answers (NonetPageRows *self, NonetForm *form, gboolean active);

/* Without a row for them, levels are shown. */
NonetPrintOptions nonet_page_rows_read (const NonetPageRows *self);

/* A document keeps the options that its puzzles were last put on pages with, while it has those
 * puzzles. Returns: (transfer none) (nullable) */
const NonetPrintOptions *nonet_page_options_recall (NonetDocument *document);
void nonet_page_options_remember (NonetDocument *document, const NonetPrintOptions *options);
