/* The heading of a table with a puzzle in each row, which says what its columns hold. */

#include "nonet-fields.h"
#include "nonet-parser.h"

#define MAX_COLUMNS 400
#define MAX_LENGTH 8192

/* Such as “r1c1”, “cell_0” or “17”. */
static gboolean
could_name_cell (const char *name)
{
  return strlen (name) <= 16 && strpbrk (name, "0123456789") != NULL &&
         strpbrk (name, ".+") == NULL && !nonet_text_names_solution (name);
}

/* Returns: the first of 81 columns in a row that each have a cell's name of their own, or -1. */
static int
find_cell_columns (GPtrArray *names)
{
  for (int column = 0, run = 0; column < (int) names->len; column++)
    {
      const char *name = names->pdata[column];

      /* pandas calls its index “Unnamed: 0”. */
      run = could_name_cell (name) && !g_str_has_prefix (name, "unnamed") ? run + 1 : 0;
      for (int back = 1; back < run; back++)
        if (g_str_equal (name, names->pdata[column - back]))
          return -1;
      if (run == NONET_N_CELLS)
        return column + 1 - NONET_N_CELLS;
    }
  return -1;
}

/* In such a column, only a variant that is known counts. */
static gboolean
is_hinting (const char *name)
{
  static const char *const names[] = { "mode", "gamemode", "game_mode", NULL };

  return g_strv_contains (names, name);
}

static gboolean
read_heading (NonetParser *parser, const NonetTextLine *line)
{
  static const char *const puzzle_names[] = {
    "puzzle", "puzzles", "quiz", "quizzes", "question", "givens", "problem", "sudoku", NULL,
  };
  const char *delimiter = strpbrk (line->cells, ",;\t");

  if (delimiter == NULL || line->length > MAX_LENGTH || nonet_text_starts_with_cells (line->cells))
    return FALSE;

  /* Even columns that are only numbered take more room than cells do. */
  if (line->length < 2 * NONET_N_CELLS + NONET_SIZE &&
      strspn (line->cells, "0123456789.,; \t") == line->length)
    return FALSE;

  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  NonetFields fields = { line->cells, *delimiter, .has_quoting = TRUE };
  NonetHeading found = { *delimiter, -1, -1, -1 };
  gboolean has_number = FALSE, has_key = FALSE;
  int n_names = 0;

  for (NonetSpan field; names->len < MAX_COLUMNS && nonet_fields_next (&fields, &field);)
    {
      NonetSpan trimmed = nonet_span_trim (field, " \t\"");
      char *name = g_ascii_strdown (trimmed.text, trimmed.length);
      int column = (int) names->len;

      g_ptr_array_add (names, name);
      n_names += name[0] != '\0';
      has_number |= g_ascii_isdigit (name[0]) ||
                    nonet_span_count (trimmed, NONET_CELL_CHARACTERS) > NONET_N_CELLS / 2;
      if (found.puzzle_column < 0 && g_strv_contains (puzzle_names, name))
        found.puzzle_column = column;
      else if (g_str_equal (name, "title"))
        found.title_column = column;
      else if (trimmed.length > 3 && found.n_variant_columns < NONET_MAX_VARIANT_COLUMNS &&
               (nonet_variant_is_key (name) || is_hinting (name) || nonet_variant_is_named (name)))
        {
          found.variant_columns[found.n_variant_columns].index = column;
          g_strlcpy (found.variant_columns[found.n_variant_columns++].name, name,
                     sizeof found.variant_columns[0].name);
          has_key |= nonet_variant_is_key (name);
        }
    }
  found.first_cell_column = find_cell_columns (names);
  found.n_columns = (int) names->len;
  if (found.first_cell_column >= 0)
    found.puzzle_column = -1;
  else if (has_number || (found.puzzle_column < 0 && !has_key) || n_names < 2 || line->length > 400)
    return FALSE;

  parser->heading = found;
  parser->builder.list_line = line->number;
  if (found.first_cell_column >= 0 || (n_names > 2 && found.title_column >= 0) ||
      (found.title_column < 0 && !nonet_text_names_solution (line->cells)))
    parser->results.losses |= NONET_LOSS_LABELS;
  return TRUE;
}

/* Returns: (transfer none) (nullable): the variant that @value speaks of in the column @name. */
static const char *
find_variant (const char *name, const char *value)
{
  static const char *const yeses[] = { "true", "yes", "1", NULL };

  if (nonet_variant_is_key (name))
    return nonet_variant_is_classic (value) ? NULL : value;
  if (is_hinting (name))
    return nonet_variant_is_named (value) ? value : NULL;
  return nonet_span_is_one_of (nonet_span (value), yeses) ? name : NULL;
}

/* A row that names a variant is refused, whatever its other columns hold. */
static gboolean
refuse_variant (NonetParser *parser, const NonetTextLine *line)
{
  const NonetHeading *heading = &parser->heading;

  if (heading->n_variant_columns == 0 ||
      nonet_text_count (line->cells, (char[]){ heading->delimiter, 0 }) < heading->n_columns - 1 ||
      nonet_text_count (line->cells, "0123456789.") < NONET_MIN_LINE_CELLS / 2)
    return FALSE;
  for (int i = 0; i < heading->n_variant_columns; i++)
    {
      g_autofree char *value =
          nonet_fields_get (line->original, heading->delimiter, heading->variant_columns[i].index);
      const char *kind = find_variant (heading->variant_columns[i].name, value);

      if (kind != NULL &&
          (nonet_heading_has_puzzles (heading) ||
           nonet_text_count (line->cells, "0123456789.") > NONET_N_CELLS - NONET_SIZE))
        {
          nonet_fault_variant (nonet_parser_bad_line (parser, line->number), kind);
          return TRUE;
        }
    }
  return FALSE;
}

const NonetFormatReader nonet_reader_heading = { read_heading };
const NonetFormatReader nonet_reader_variant_column = { refuse_variant };
