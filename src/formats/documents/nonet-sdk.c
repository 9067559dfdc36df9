/* The .sdk files of SadMan and SudoCue: headers and sections round grids of nine rows. SudoCue's
 * .sdx is read as any grid of pencil marks is. */

#include "nonet-encoder.h"
#include "nonet-fields.h"
#include "nonet-parser.h"

#define MAX_HEADERS_SIZE ((gsize) 64 << 10)

/* “#A Ann” or “#AAnn”, but not “#Advanced”. */
static gboolean
read_header (NonetParser *parser, const NonetTextLine *line)
{
  const char *text = line->text;

  if (text[0] != '#' || !nonet_text_is_comment (text) ||
      !nonet_char_is_one_of (text[1], "ADCBSLUNHT") ||
      (text[1] != 'U' && g_ascii_islower (text[2])))
    return FALSE;

  NonetPreamble *preamble = &nonet_parser_end_rows (parser)->preamble;

  if (text[1] == 'D' && !preamble->title_is_header)
    {
      if (preamble->title != NULL)
        parser->results.losses |= NONET_LOSS_COMMENTS;
      g_free (preamble->title);
      preamble->title = g_strdup (text + 2);
      preamble->title_is_header = TRUE;
    }
  else if ((preamble->headers != NULL ? preamble->headers->len : 0) + strlen (text) >=
           MAX_HEADERS_SIZE)
    parser->results.losses |= NONET_LOSS_COMMENTS;
  else
    {
      if (preamble->headers == NULL)
        preamble->headers = g_string_new (NULL);
      g_string_append_printf (preamble->headers, "%s\n", text);
    }
  return TRUE;
}

static gboolean
read_section (NonetParser *parser, const NonetTextLine *line)
{
  static const struct
  {
    const char *name;
    NonetSection section;
    NonetLosses losses;
  } sections[] = {
    { "[Puzzle]", NONET_SECTION_PUZZLE },
    { "[State]", NONET_SECTION_STATE },
    { "[PencilMarks]", NONET_SECTION_NOTES },
    { "[Colours]", NONET_SECTION_IGNORED, NONET_LOSS_COLOURS },
    { "[Colors]", NONET_SECTION_IGNORED, NONET_LOSS_COLOURS },
    { "[Solution]", NONET_SECTION_IGNORED, NONET_LOSS_SOLUTIONS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sections); i++)
    if (g_ascii_strcasecmp (line->text, sections[i].name) == 0)
      {
        nonet_record_builder_start_section (nonet_parser_end_rows (parser), sections[i].section,
                                            line->number);
        parser->results.losses |= sections[i].losses;
        return TRUE;
      }
  return FALSE;
}

static gboolean
read_note_row (const char *text, NonetPuzzle *puzzle, int row, GError **error)
{
  NonetFields fields = { text, ',' };
  int column = 0;

  for (NonetSpan field; nonet_fields_next (&fields, &field); column++)
    {
      NonetWrittenCell notes = nonet_written_cell_parse (field);

      if (notes == NONET_WRITTEN_BAD)
        return nonet_fault_digit (error, field.text, field.length);
      if (column < NONET_SIZE)
        nonet_puzzle_set_notes (puzzle, nonet_cell_at (row, column), notes & NONET_ALL_DIGITS);
    }
  return column == NONET_SIZE || nonet_fault_row_length (error, column);
}

/* The lists of a [PencilMarks] section could pass for many other things, so they come first. */
static gboolean
read_notes (NonetParser *parser, const NonetTextLine *line)
{
  NonetRecordBuilder *builder = &parser->builder;
  GError *error = NULL;

  if (builder->section != NONET_SECTION_NOTES || strchr (line->cells, ',') == NULL ||
      nonet_text_is_comment (line->cells))
    return FALSE;
  if (builder->is_holding &&
      !read_note_row (line->cells, &builder->held.record.puzzle, builder->n_note_rows, &error))
    {
      g_propagate_error (nonet_record_builder_bad_line (builder, line->number), error);
      builder->section = NONET_SECTION_NOTES;
    }
  if (nonet_written_cells_have_words (nonet_span (line->cells)))
    parser->results.losses |= NONET_LOSS_COMMENTS;
  if (++builder->n_note_rows == NONET_SIZE)
    builder->section = NONET_SECTION_NONE;
  return TRUE;
}

const NonetFormatReader nonet_reader_sdk_header = { read_header };
const NonetFormatReader nonet_reader_sdk_section = { read_section };
const NonetFormatReader nonet_reader_sdk_notes = { read_notes };

/* ---- Writing ---- */

static void
write_headers (GString *text, const NonetRecord *record)
{
  g_auto (GStrv) headers = g_strsplit (record->headers != NULL ? record->headers : "", "\n", -1);

  if (record->title != NULL)
    g_string_append_printf (text, "#D %s\n", record->title);
  for (char **header = headers; *header != NULL; header++)
    {
      /* The count of the clues must follow any edit. */
      if (g_str_has_prefix (*header, "#H ") &&
          g_ascii_string_to_unsigned (*header + 3, 10, 0, NONET_N_CELLS, NULL, NULL))
        g_string_append_printf (text, "#H %d\n", nonet_grid_count_digits (&record->puzzle.givens));
      else if (**header == '#')
        g_string_append_printf (text, "%s\n", *header);
    }
}

static void
write_sdk (NonetEncoding *encoding, const NonetRecord *record)
{
  static const char rows[] = NONET_BANDS ("#########\n", "");
  const NonetPuzzle *puzzle = &record->puzzle;
  NonetGrid state = nonet_puzzle_get_digits (puzzle);
  GString *text = nonet_encoding_start_grid (encoding);
  char digits[NONET_SIZE + 1];

  write_headers (text, record);
  if (!nonet_puzzle_has_entries_or_notes (puzzle))
    {
      nonet_encode_pattern (text, rows, &puzzle->givens, '.');
      return;
    }

  nonet_encode_pattern (g_string_append (text, "[Puzzle]\n"), rows, &puzzle->givens, '.');
  nonet_encode_pattern (g_string_append (text, "[State]\n"), rows, &state, '.');
  if (!nonet_puzzle_has_notes (puzzle))
    return;

  g_string_append (text, "[PencilMarks]\n");
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      g_string_append (text, nonet_digits_to_string (puzzle->notes[cell], digits));
      g_string_append_c (text, nonet_cell_column (cell) == NONET_SIZE - 1 ? '\n' : ',');
    }
}

/* One digit alone is a clue, so a lone note is left out rather than turned into one. */
static void
write_sdx (NonetEncoding *encoding, const NonetRecord *record)
{
  const NonetPuzzle *puzzle = &record->puzzle;
  GString *text = nonet_encoding_start_grid (encoding);
  char digits[NONET_SIZE + 1];

  /* Among plain zeros, or as the only cell without a clue, one cell of notes would look like a slip
   * of the keyboard. */
  const char *mark = nonet_grid_count_digits (&puzzle->givens) == NONET_N_CELLS - 1 ? "?" : "";
  const char *blank = nonet_puzzle_has_notes (puzzle) ? "u0" : "0";

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      if (puzzle->entries.cells[cell] != 0)
        g_string_append_c (text, 'u');
      if (nonet_puzzle_get_digit (puzzle, cell) != 0)
        g_string_append_c (text, '0' + nonet_puzzle_get_digit (puzzle, cell));
      else if (nonet_digits_count (puzzle->notes[cell]) > 1)
        g_string_append_printf (text, "%s%s", nonet_digits_to_string (puzzle->notes[cell], digits),
                                mark);
      else
        g_string_append (text, blank);
      g_string_append_c (text, nonet_cell_column (cell) == NONET_SIZE - 1 ? '\n' : ' ');
    }
}

static NonetLosses
get_sdx_changes (const NonetPuzzle *puzzle)
{
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    if (puzzle->notes[cell] != 0 && (puzzle->notes[cell] & (puzzle->notes[cell] - 1)) == 0)
      return NONET_LOSS_LONE_NOTES;
  return NONET_LOSS_NONE;
}

const NonetEncoder nonet_encoder_sdk = { write_sdk };
const NonetEncoder nonet_encoder_sdx = { write_sdx, .get_changes = get_sdx_changes };
