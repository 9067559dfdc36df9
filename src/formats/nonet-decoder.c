#include "nonet-decoder.h"

#include "nonet-plain-line.h"

#include <glib/gi18n-lib.h>

#define MAX_CODE_LENGTH 8192

struct NonetDecoder
{
  NonetParser parser;
  NonetRecord queued; /* the last one from the results */
  NonetRecord plain;  /* the last one from the fast path, which leaves most of it zero */
  char *plain_title;
  gint64 offset;
  gboolean is_finished;
};

/* ---- Lines that are in no format ---- */

static gboolean
read_empty_line (NonetParser *parser, NonetRawLine *line)
{
  if (line->length > 0)
    return FALSE;
  nonet_parser_end_wrapped (parser);
  nonet_row_block_add_line (&parser->block, "", parser->source.line);
  nonet_source_skip_line (&parser->source, line);
  return TRUE;
}

/* Padding at the end of a file is harmless, and in a list of puzzles only the line is lost. */
static gboolean
refuse_binary (NonetParser *parser, NonetRawLine *line)
{
  gboolean is_in_list = parser->builder.list_line != 0;
  gboolean is_binary = !parser->has_text && line->text[0] == '\0';

  for (gsize i = line->has_nul ? strlen (line->text) : line->length; i < line->length; i++)
    is_binary |= line->text[i] != '\0';
  if (!is_binary || (is_in_list && line->length > NONET_MAX_LINE_SIZE))
    return FALSE;

  if (is_in_list)
    nonet_fault (
        nonet_record_builder_bad_line (nonet_parser_end_lines (parser), parser->source.line),
        _ ("This line is not text"));
  else
    nonet_refuse (nonet_results_fail (&parser->results, 0), NONET_FORMAT_ERROR_NO_PUZZLE,
                  _ ("The file is not text, nor a picture"));
  nonet_source_skip_line (&parser->source, line);
  return TRUE;
}

static gboolean
refuse_long_line (NonetParser *parser, NonetRawLine *line)
{
  if (line->length <= NONET_MAX_LINE_SIZE)
    return FALSE;
  nonet_record_builder_finish (nonet_parser_end_lines (parser));
  nonet_refuse (nonet_results_fail (&parser->results, parser->source.line),
                NONET_FORMAT_ERROR_LIMIT, _ ("The line is longer than the limit of 1 MiB"));
  return TRUE;
}

static gboolean
read_prose (NonetParser *parser, const NonetTextLine *line)
{
  nonet_record_builder_add_text (nonet_parser_end_rows (parser), line->text, line->number);
  return TRUE;
}

/* A dictionary in a program may have a puzzle and its kind on one line. */
static gboolean
note_dictionary (NonetParser *parser, const NonetTextLine *line)
{
  if (strchr (line->plain, '{') != NULL && strchr (line->plain, ':') != NULL &&
      !nonet_text_starts_with_cells (line->plain))
    nonet_record_builder_note_variant (nonet_parser_end_rows (parser), line->plain);
  return FALSE;
}

static gboolean
read_comment (NonetParser *parser, const NonetTextLine *line)
{
  return nonet_text_is_comment (line->text) && read_prose (parser, line);
}

/* ---- The table ---- */

extern const NonetFormatReader nonet_reader_xml, nonet_reader_solo_save, nonet_reader_arrays,
    nonet_reader_sdk_notes, nonet_reader_wrapped_line, nonet_reader_gnome_code, nonet_reader_hodoku,
    nonet_reader_solo_id, nonet_reader_link, nonet_reader_ss_move, nonet_reader_sdk_header,
    nonet_reader_cell_fields, nonet_reader_cell_spaces, nonet_reader_groups, nonet_reader_columns,
    nonet_reader_heading, nonet_reader_damaged_groups, nonet_reader_row, nonet_reader_sdk_section,
    nonet_reader_quoted_breaks, nonet_reader_table, nonet_reader_side_by_side,
    nonet_reader_variant_column, nonet_reader_rounded, nonet_reader_forum_breaks,
    nonet_reader_forum_strings, nonet_reader_split_jigsaw, nonet_reader_side_letters,
    nonet_reader_sumocue, nonet_reader_totals;

/* From the most particular to the most tolerant. */
static const NonetFormatReader *const readers[] = {
  &(const NonetFormatReader){ .read_source = read_empty_line },
  &(const NonetFormatReader){ .read_source = refuse_binary },

  /* Documents, whose lines may be of any length. */
  &nonet_reader_xml,
  &nonet_reader_solo_save,
  &nonet_reader_arrays,
  &(const NonetFormatReader){ .read_source = refuse_long_line },
  &nonet_reader_quoted_breaks,
  &nonet_reader_forum_breaks,

  /* What the lines before are waiting for. */
  &nonet_reader_sdk_notes,
  &nonet_reader_wrapped_line,

  /* The codes and marks of other programs. */
  &nonet_reader_gnome_code,
  &nonet_reader_hodoku,
  &nonet_reader_solo_id,
  &nonet_reader_link,
  &nonet_reader_sumocue,
  &nonet_reader_forum_strings,
  &nonet_reader_split_jigsaw,
  &nonet_reader_ss_move,
  &nonet_reader_sdk_header,
  &(const NonetFormatReader){ read_comment },

  /* Grids that share their lines with other things. */
  &nonet_reader_table,
  &nonet_reader_side_by_side,

  /* A puzzle a line. */
  &(const NonetFormatReader){ note_dictionary, .min_length = NONET_N_CELLS },
  &nonet_reader_totals,
  &nonet_reader_heading,
  &nonet_reader_variant_column,
  &nonet_reader_cell_fields,
  &nonet_reader_cell_spaces,
  &nonet_reader_groups,
  &nonet_reader_columns,
  &nonet_reader_rounded,
  &nonet_reader_damaged_groups,

  /* Grids, and the text round them. */
  &nonet_reader_side_letters,
  &nonet_reader_row,
  &nonet_reader_sdk_section,
  &(const NonetFormatReader){ read_prose },
};

/* ---- Offering a line to the table ---- */

static void
text_line_init (NonetTextLine *self, NonetParser *parser, const NonetRawLine *line)
{
  char *decoded = nonet_text_decode (line->text, line->length);

  if (line->n_breaks > 0)
    nonet_text_join_lines (decoded);
  parser->has_text |=
      decoded[strspn (decoded, " \t")] != '\0' && !g_str_equal (decoded, NONET_BYTE_ORDER_MARK);
  self->number = parser->source.line;
  self->cells = g_strdup (decoded);
  self->original = g_strchug (decoded);
  nonet_text_unwrap (self->cells);
  if (self->cells[0] == '\0' && nonet_written_cells_have_words (nonet_span (decoded)))
    parser->results.losses |= NONET_LOSS_COMMENTS;

  /* A comment or a code may hold anything, even what looks like a tag. */
  self->text = g_strstrip (g_strdup (nonet_text_is_comment (decoded) ? decoded : self->cells));
  self->plain = g_strdup (self->text);
  nonet_text_fold_cells (self->cells);
  nonet_text_fold (self->plain);
  g_strstrip (self->plain);
  self->length = strlen (self->cells);
  self->may_be_code = !nonet_text_is_comment (self->plain) &&
                      !nonet_text_starts_with_cells (self->plain) &&
                      strlen (self->plain) <= MAX_CODE_LENGTH;
}

static void
text_line_clear (NonetTextLine *self)
{
  g_free (self->original);
  g_free (self->text);
  g_free (self->plain);
  g_free (self->cells);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NonetTextLine, text_line_clear)

static gboolean
offer_document (NonetParser *parser, const NonetFormatReader *reader, const NonetRawLine *line)
{
  NonetSource *source = &parser->source;
  const char *start = line->text + (strncmp (line->text, NONET_BYTE_ORDER_MARK, 3) == 0 ? 3 : 0);

  start += strspn (start, " \t");
  if (!reader->opens ((NonetSpan){ start, line->text + line->length - start },
                      !parser->has_text && parser->builder.list_line == 0))
    return FALSE;

  parser->has_text = TRUE;
  nonet_record_builder_finish (nonet_parser_end_lines (parser));
  nonet_source_skip (source, start - line->text);
  if (nonet_source_fill (source, NONET_MAX_DOCUMENT_SIZE + 1))
    nonet_fault_document_size (nonet_results_fail (&parser->results, 0));
  else if (source->error == NULL)
    {
      reader->read_document (nonet_source_get_text (source), nonet_source_get_size (source),
                             source->line, &parser->results);
      source->start += nonet_source_get_size (source);
    }
  return TRUE;
}

static void
offer_line (NonetParser *parser, NonetRawLine *raw)
{
  g_auto (NonetTextLine) line = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (readers); i++)
    {
      const NonetFormatReader *reader = readers[i];

      if (reader->read_line == NULL)
        {
          if (reader->read_source != NULL ? reader->read_source (parser, raw)
                                          : offer_document (parser, reader, raw))
            return;
          continue;
        }
      if (line.text == NULL)
        text_line_init (&line, parser, raw);
      if (line.length >= reader->min_length && reader->read_line (parser, &line))
        break;
    }
  nonet_source_skip_line (&parser->source, raw);
}

/* ---- The decoder ---- */

NonetDecoder *
nonet_decoder_new (NonetReadFunc read, gpointer read_data)
{
  NonetDecoder *self = g_new0 (NonetDecoder, 1);

  self->parser = (NonetParser){
    .source = { read, read_data, g_string_new (NULL), .line = 1 },
    .heading = { .puzzle_column = -1, .title_column = -1, .first_cell_column = -1 },
    .block = { &self->parser.builder, g_array_new (FALSE, FALSE, sizeof (NonetRow)) },
    .builder = { &self->parser.results },
  };
  nonet_results_init (&self->parser.results);
  return self;
}

void
nonet_decoder_free (NonetDecoder *self)
{
  g_string_free (self->parser.source.buffer, TRUE);
  g_clear_error (&self->parser.source.error);
  g_array_unref (self->parser.block.rows);
  nonet_record_builder_clear (&self->parser.builder);
  nonet_results_clear (&self->parser.results);
  g_free (self->plain_title);
  g_free (self);
}

static void
finish (NonetParser *parser)
{
  NonetResults *results = &parser->results;

  if (parser->source.error != NULL)
    g_propagate_error (nonet_results_fail (results, 0), g_steal_pointer (&parser->source.error));
  else
    nonet_record_builder_finish (nonet_parser_end_lines (parser));
  nonet_record_builder_report_last_variant (&parser->builder, parser->source.line - 1);

  if (results->n_added == 0 && parser->short_link_line != 0)
    nonet_fault_short_link (nonet_results_fail (results, parser->short_link_line));
  else if (results->n_added == 0 && parser->has_text)
    nonet_fault_no_puzzle (nonet_results_fail (results, 0));
  else if (results->n_added == 0)
    nonet_refuse (nonet_results_fail (results, 0), NONET_FORMAT_ERROR_NO_PUZZLE,
                  _ ("The file is empty"));
}

static gboolean
read_plain_line (NonetDecoder *self, const NonetRawLine *line)
{
  NonetSource *source = &self->parser.source;
  const char *comment;
  const char *cells =
      line->length < NONET_N_CELLS || line->length > NONET_MAX_LINE_SIZE || line->has_nul
          ? NULL
          : nonet_plain_line_read (&self->parser, line, &self->plain, &comment);

  if (cells == NULL)
    return FALSE;

  g_clear_pointer (&self->plain_title, g_free);
  if (comment != NULL)
    {
      g_autofree char *text = nonet_text_decode (comment, line->text + line->length - comment);

      self->plain_title = nonet_text_to_title (text);
      if (g_strcmp0 (g_strstrip (text), self->plain_title) != 0 && text[0] != '\0')
        self->parser.results.losses |= NONET_LOSS_LONG_TITLES;
    }
  self->plain.title = self->plain_title;
  self->plain.line = source->line;
  self->offset = self->plain_title == NULL
                     ? (gint64) source->buffer_offset + (cells - source->buffer->str)
                     : -1;
  nonet_source_skip_line (source, line);
  return TRUE;
}

NonetReadResult
nonet_decoder_next (NonetDecoder *self, const NonetRecord **record, GError **error)
{
  NonetParser *parser = &self->parser;

  while (nonet_results_is_empty (&parser->results))
    {
      NonetRawLine line;

      if (self->is_finished || parser->results.has_failed)
        return NONET_READ_END;

      if (!nonet_source_peek_line (&parser->source, &line))
        {
          self->is_finished = TRUE;
          finish (parser);
        }
      else if (!read_plain_line (self, &line))
        offer_line (parser, &line);
      /* With nothing waiting that bears on it, a plain line need not join the queue. */
      else if (G_LIKELY (parser->block.rows->len == 0 && parser->wrapped.n_parts == 0 &&
                         nonet_record_builder_try_pass (&parser->builder, &self->plain)))
        {
          *record = &self->plain;
          return NONET_READ_PUZZLE;
        }
      else
        nonet_record_builder_add_record (nonet_parser_end_lines (parser), &self->plain);
    }

  self->offset = -1;
  *record = &self->queued;
  return nonet_results_pop (&parser->results, &self->queued, error);
}

NonetLosses
nonet_decoder_get_losses (const NonetDecoder *self)
{
  return self->parser.results.losses;
}

gint64
nonet_decoder_get_offset (const NonetDecoder *self)
{
  return self->offset;
}
