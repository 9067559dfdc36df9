/* A quoted field of CSV may hold line breaks. Its lines are joined here, for the other readers. */

#include "nonet-parser.h"

#define DELIMITERS ",;\t"
#define MAX_FIELD_LENGTH 8192

/* Returns: the index behind the quote that closes the field which is open at @index, or 0 if that
 * quote is more likely a stray one. */
static gsize
find_closing_quote (NonetSource *source, gsize index, gboolean has_heading)
{
  int run = 0, n_cells = 0;

  for (gsize end = index + MAX_FIELD_LENGTH; index < end; index++)
    {
      int c = nonet_source_peek (source, index);

      run = nonet_char_is_cell ((char) c) ? run + 1 : 0;
      n_cells += g_ascii_isdigit (c) || c == '.';

      /* No puzzle may vanish into a title. */
      if (c <= 0 || run > NONET_N_CELLS / 2 ||
          n_cells > (has_heading ? NONET_N_CELLS : NONET_N_CELLS / 2))
        return 0;
      if (c == '"' && nonet_source_peek (source, ++index) != '"')
        {
          c = nonet_source_peek (source, index);
          return c < 0 || nonet_char_is_one_of ((char) c, DELIMITERS "\r\n") ? index : 0;
        }
    }
  return 0;
}

/* Never takes the line, but may make it longer. */
static gboolean
join_lines (NonetParser *parser, NonetRawLine *line)
{
  NonetSource *source = &parser->source;
  gboolean has_delimiter = FALSE, starts_field = TRUE;
  gsize index = strncmp (line->text, NONET_BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;

  if (memchr (line->text, '"', line->length) == NULL ||
      nonet_span_count ((NonetSpan){ line->text, (int) line->length }, "\"") % 2 == 0)
    return FALSE;
  for (int c; (c = nonet_source_peek (source, index)) > 0 && c != '\n' && c != '\r' &&
              index < NONET_MAX_LINE_SIZE;)
    {
      index++;
      if (c == '"' && starts_field)
        {
          /* A field that closes on its own line may hold anything. */
          const char *text = nonet_source_get_text (source) + index;
          gsize length = strcspn (text, "\"\r\n");
          gboolean closes = text[length] == '"' && text[length + 1] != '"';

          index = closes ? index + length + 1
                         : find_closing_quote (source, index, parser->heading.delimiter != '\0');
        }
      if (index == 0)
        break;
      starts_field = nonet_char_is_one_of ((char) c, DELIMITERS);
      has_delimiter |= starts_field;
    }
  line->text = nonet_source_get_text (source);
  if (has_delimiter && index > line->length)
    {
      line->length = index;
      line->n_breaks = nonet_text_count_lines (line->text, index);
    }
  return FALSE;
}

const NonetFormatReader nonet_reader_quoted_breaks = { .read_source = join_lines };
