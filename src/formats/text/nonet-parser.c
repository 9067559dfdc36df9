#include "nonet-parser.h"

gboolean
nonet_parser_add (NonetParser *self, const NonetRecord *record, GError *error)
{
  if (error != NULL)
    g_propagate_error (nonet_parser_bad_line (self, record->line), error);
  else
    nonet_record_builder_add_record (nonet_parser_end_rows (self), record);
  return TRUE;
}

gboolean
nonet_parser_add_cells (NonetParser *self, const char *cells, const char *title, guint64 line)
{
  NonetRecord record = { .puzzle.givens = nonet_grid_from_string (cells),
                         .title = title,
                         .line = line };

  record.format = nonet_heading_get_format (&self->heading, NONET_FORMAT_LINE);
  return nonet_parser_add (self, &record, NULL);
}

GError **
nonet_parser_bad_line (NonetParser *self, guint64 line)
{
  return nonet_record_builder_bad_line (nonet_parser_end_rows (self), line);
}

NonetRecordBuilder *
nonet_parser_end_rows (NonetParser *self)
{
  nonet_row_block_finish (&self->block);
  return &self->builder;
}

void
nonet_parser_end_wrapped (NonetParser *self)
{
  NonetWrappedLine *wrapped = &self->wrapped;

  for (int i = 0; i < wrapped->n_parts; i++)
    nonet_fault_cell_count (nonet_parser_bad_line (self, wrapped->first_line + i),
                            wrapped->part_sizes[i]);
  wrapped->n_parts = wrapped->n_cells = 0;
}

NonetRecordBuilder *
nonet_parser_end_lines (NonetParser *self)
{
  nonet_parser_end_wrapped (self);
  return nonet_parser_end_rows (self);
}
