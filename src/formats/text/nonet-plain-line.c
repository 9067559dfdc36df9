#include "nonet-plain-line.h"

#include "nonet-encoder.h"
#include "nonet-region-map.h"

#define MAX_LEADING_COLUMNS 3
#define MAX_ID_LENGTH 40
#define MAX_RATING_LENGTH 4

typedef guint8 Bytes __attribute__ ((vector_size (16)));
typedef guint64 Words __attribute__ ((vector_size (16)));

typedef enum
{
  CELLS_INVALID,
  CELLS_FULL,
  CELLS_WITH_DOTS,
  CELLS_WITH_ZEROS,
} Cells;

static inline gboolean
any (Bytes bytes)
{
  return (((Words) bytes)[0] | ((Words) bytes)[1]) != 0;
}

static inline Cells
convert (const char *text, NonetGrid *grid)
{
  Bytes invalid = { 0 };
  Bytes dots = { 0 };
  Bytes zeros = { 0 };

#pragma GCC unroll 6
  for (int i = 0; i < 6; i++)
    {
      /* The last step overlaps the one before, to end at the last cell. */
      gsize offset = MIN (i * sizeof (Bytes), NONET_N_CELLS - sizeof (Bytes));
      Bytes bytes;

      memcpy (&bytes, text + offset, sizeof bytes);

      Bytes is_dot = (Bytes) (bytes == '.');
      Bytes values = (bytes - '0') & ~is_dot;

      invalid |= (Bytes) (values > 9);
      dots |= is_dot;
      zeros |= (Bytes) (values == 0);
      memcpy (grid->cells + offset, &values, sizeof values);
    }
  if (any (invalid))
    return CELLS_INVALID;
  if (any (dots))
    return CELLS_WITH_DOTS;
  return any (zeros) ? CELLS_WITH_ZEROS : CELLS_FULL;
}

static inline gboolean
is_delimiter (char c)
{
  return c == ' ' || c == ',' || c == '\t' || c == ';' || c == '"';
}

static inline const char *
skip_delimiters (const char *text)
{
  while (is_delimiter (*text))
    text++;
  return text;
}

/* Reads 81 cells that make up a whole field. */
static inline Cells
read_field (const char *text, const char *end, NonetGrid *grid)
{
  const char *after = text + NONET_N_CELLS;

  if (end - text < NONET_N_CELLS || !(after == end || is_delimiter (*after) || *after == '#'))
    return CELLS_INVALID;
  return convert (text, grid);
}

/* Returns: the start of the field behind the id at @text, or NULL. */
static inline const char *
skip_id (const char *text)
{
  const char *end = text;

  while (g_ascii_isalnum (*end) || *end == '-' || *end == '_')
    end++;
  return is_delimiter (*end) && end - text <= MAX_ID_LENGTH ? skip_delimiters (end) : NULL;
}

G_GNUC_NO_INLINE static gboolean
may_hold_more (const NonetRawLine *line, const char *tail)
{
  gsize length = line->text + line->length - tail;

  for (gsize i = 0; i < length; i++)
    if (tail[i] == '"')
      return nonet_span_count ((NonetSpan){ line->text, (int) line->length }, "\"") % 2 != 0;
  return length > NONET_N_CELLS / 2 && strcspn (tail, "?:\r\n") < length;
}

/* The cells at @text may be the regions of the clues above, or have their own below. */
G_GNUC_NO_INLINE static gboolean
is_jigsaw (const NonetParser *parser, const NonetRawLine *line, const char *text)
{
  if (nonet_may_be_region_map (text) && nonet_is_lone_region_map (text))
    return parser->block.rows->len > 0 ||
           nonet_companions_await_regions (&parser->builder, parser->source.line);
  return !nonet_record_builder_follows_list (&parser->builder, parser->source.line) &&
         (parser->has_split_jigsaws || nonet_region_map_is_behind (&parser->source, line));
}

/* In a row of totals, about one digit in ten is a zero. Its label or the heading must tell. */
static inline gboolean
could_be_sum (Cells cells, const NonetGrid *grid)
{
  guint8 n_zeros = 0;

  /* Without the last cell, the loop is five whole vectors. */
  for (int cell = 0; cell < NONET_N_CELLS - 1; cell++)
    n_zeros += grid->cells[cell] == 0;
  return cells == CELLS_WITH_ZEROS && n_zeros <= NONET_N_CELLS / 3;
}

const char *
nonet_plain_line_read (NonetParser *parser,
                       const NonetRawLine *line,
                       NonetRecord *record,
                       const char **comment)
{
  const char *end = line->text + line->length;
  const char *text = skip_delimiters (line->text);
  NonetLosses losses = NONET_LOSS_NONE;
  Cells cells;

  for (int i = 0; (cells = read_field (text, end, &record->puzzle.givens)) == CELLS_INVALID; i++)
    {
      if (i == MAX_LEADING_COLUMNS || end - text <= NONET_N_CELLS)
        return NULL;
      text = skip_id (text);
      if (text == NULL)
        return NULL;
      losses = NONET_LOSS_LABELS;
    }

  const char *tail = text + NONET_N_CELLS;
  const char *rest = skip_delimiters (tail);
  NonetGrid solution;

  /* Among columns, a full grid may be the solution. */
  if (cells == CELLS_FULL && line->length != NONET_N_CELLS)
    return NULL;
  if (text != line->text && G_UNLIKELY (could_be_sum (cells, &record->puzzle.givens)))
    return NULL;
  if (G_UNLIKELY (nonet_may_be_region_map (text) ||
                  !nonet_record_builder_follows_list (&parser->builder, parser->source.line)) &&
      is_jigsaw (parser, line, text))
    return NULL;
  if ((parser->heading.title_column >= 0 || parser->heading.n_variant_columns > 0) &&
      (rest != end || losses != NONET_LOSS_NONE))
    return NULL;
  if (end - rest >= NONET_N_CELLS && *rest != '#')
    {
      if (read_field (rest, end, &solution) != CELLS_FULL ||
          G_UNLIKELY (nonet_may_be_region_map (rest) && nonet_is_region_map (rest)))
        return NULL;
      losses |= NONET_LOSS_SOLUTIONS;
      tail = rest + NONET_N_CELLS;
      rest = skip_delimiters (tail);
      if (end - rest >= NONET_N_CELLS)
        return NULL;
    }

  /* Behind the cells may be a field that goes on in the next line, or a link or a game ID. */
  if (G_UNLIKELY ((rest[-1] == '"' || end - rest > MAX_RATING_LENGTH) && *rest != '#' &&
                  may_hold_more (line, tail)))
    return NULL;

  gboolean is_sdm = cells == CELLS_WITH_ZEROS && line->length == NONET_N_CELLS;

  *comment = *rest == '#' ? rest + 1 : NULL;
  record->format =
      nonet_heading_get_format (&parser->heading, is_sdm ? NONET_FORMAT_SDM : NONET_FORMAT_LINE);
  parser->results.losses |= losses | (rest != end && *rest != '#' ? NONET_LOSS_LABELS : 0);
  return text;
}

static void
write_line (NonetEncoding *encoding, const NonetRecord *record)
{
  nonet_encode_cells (encoding->text, &record->puzzle.givens, '.');
  g_string_append_c (encoding->text, '\n');
}

static void
write_sdm (NonetEncoding *encoding, const NonetRecord *record)
{
  nonet_encode_cells (encoding->text, &record->puzzle.givens, '0');
  g_string_append_c (encoding->text, '\n');
}

const NonetEncoder nonet_encoder_line = { write_line };
const NonetEncoder nonet_encoder_sdm = { write_sdm };
