/* Makes records of the parts of a text: a grid with the title and headers before it, and the
 * sections, history or further grids behind it that belong to the same puzzle. */

#pragma once

#include "nonet-builder-state.h"
#include "nonet-companions.h"

void nonet_record_builder_clear (NonetRecordBuilder *self);

/* Takes a line that is no part of a puzzle: a title, prose or a comment. */
void nonet_record_builder_add_text (NonetRecordBuilder *self, const char *text, guint64 line);

/* Looks in @text for a setting such as “Type: killer”. It holds for the puzzles behind it, until
 * another one or a longer text. */
void nonet_record_builder_note_variant (NonetRecordBuilder *self, const char *text);

/* At the end of the text, on @line: a variant that is named last was about the puzzle before. */
void nonet_record_builder_report_last_variant (NonetRecordBuilder *self, guint64 line);

/* Says what the next grid is to the one before. */
void
nonet_record_builder_start_section (NonetRecordBuilder *self, NonetSection section, guint64 line);

/* Announces source code or JSON. @label: (nullable): what stands before it on its line. */
void nonet_record_builder_start_code (NonetRecordBuilder *self, const char *label);

/* Takes a grid, and holds it back for whatever may follow. */
void nonet_record_builder_add_grid (NonetRecordBuilder *self, const NonetTextGrid *grid);

/* Drops the grid that starts at @line. Returns: FALSE if that is not held any more. */
gboolean nonet_record_builder_withdraw (NonetRecordBuilder *self, guint64 line);

/* Passes on all but the last grid, as a history follows that belongs to it alone.
 * Returns: (transfer none): its record. */
NonetRecord *nonet_record_builder_isolate_last (NonetRecordBuilder *self);

/* Takes a puzzle that is complete in itself, such as a line. */
void nonet_record_builder_add_record (NonetRecordBuilder *self, const NonetRecord *record);

/* Takes a record with nothing but regions. They belong to the grid above, or else to the puzzle
 * below, or else are a jigsaw without clues. */
void nonet_record_builder_add_regions (NonetRecordBuilder *self, const NonetRecord *record);

/* Takes a map that stands beside the rows of the next grid. */
void nonet_record_builder_expect_grid (NonetRecordBuilder *self, const NonetLetterRows *rows);

/* Takes a short link that has a line to itself. It is an error, unless it stands by a grid. */
void nonet_record_builder_add_short_link (NonetRecordBuilder *self, guint64 line);

/* See nonet_results_bad_line(). */
GError **nonet_record_builder_bad_line (NonetRecordBuilder *self, guint64 line);

/* Passes on what is held back: the text ends, or goes on with something else. */
void nonet_record_builder_finish (NonetRecordBuilder *self);

/* Notes a puzzle that the caller would rather yield itself than queue.
 * Returns: FALSE if something waits here that bears on it. */
static inline gboolean
nonet_record_builder_try_pass (NonetRecordBuilder *self, const NonetRecord *record)
{
  if (self->is_holding || self->section != NONET_SECTION_NONE || self->preamble.n_lines > 0 ||
      self->preamble.headers != NULL || self->preamble.title != NULL || self->variant != NULL ||
      (self->regions.line | self->short_link_line) != 0)
    return FALSE;
  self->list_line = record->line;
  self->last_givens = record->puzzle.givens;
  self->results->n_added++;
  return TRUE;
}
