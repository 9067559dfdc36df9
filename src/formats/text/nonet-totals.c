/* The row of totals that a spreadsheet puts under a list. A sum of puzzles, or of their solutions,
 * may well have 81 digits. */

#include "nonet-fields.h"
#include "nonet-parser.h"
#include "nonet-validator.h"

static gboolean
names_totals (NonetSpan label)
{
  /* “Average” is not among them, since it is a level too. */
  static const char *const words[] = {
    "total",          "totals",   "subtotal", "grand total",   "sum",   "summe",         "gesamt",
    "gesamtergebnis", "ergebnis", "suma",     "total general", "somme", "total général", NULL,
  };

  return nonet_span_is_one_of (label, words);
}

/* A sum is a number, and all but never one whose digits keep the rules. */
static gboolean
could_be_puzzle (NonetSpan field)
{
  int n_cells = nonet_span_count (field, NONET_CELL_CHARACTERS);
  int n_digits = nonet_span_count (field, "0123456789");

  if (n_cells < NONET_MIN_LINE_CELLS)
    return FALSE;
  if (n_digits * 3 < n_cells * 2 || nonet_span_count (field, "0") * 3 > n_digits)
    return TRUE;
  if (n_digits != NONET_N_CELLS || field.length != NONET_N_CELLS)
    return FALSE;

  g_autoptr (NonetValidator) validator = nonet_validator_new ();
  g_autofree char *cells = g_strndup (field.text, field.length);
  NonetGrid grid = nonet_grid_from_string (cells);

  return nonet_validator_check (validator, NONET_CLASSIC, &grid)->n_items == 0;
}

static gboolean
read_totals (NonetParser *parser, const NonetTextLine *line)
{
  const char *text = line->cells;
  NonetFields fields = { text, text[strcspn (text, ",;\t")], .has_quoting = TRUE };
  int label_column = -1;
  NonetSpan field;

  if (fields.delimiter == '\0' || parser->builder.list_line == 0 || parser->block.rows->len > 0)
    return FALSE;
  for (int column = 0; nonet_fields_next (&fields, &field); column++)
    {
      field = nonet_span_trim (field, " \t\"':");
      if (label_column >= 0 ? could_be_puzzle (field) : field.length > 0 && !names_totals (field))
        return FALSE;
      if (label_column < 0 && field.length > 0)
        label_column = column;
    }
  /* With a column for each cell, only the title shows that the row is a puzzle. */
  if (label_column < 0 ||
      (parser->heading.first_cell_column >= 0 && label_column == parser->heading.title_column))
    return FALSE;

  nonet_parser_end_lines (parser)->list_line = line->number;
  parser->results.losses |= NONET_LOSS_LABELS;
  return TRUE;
}

const NonetFormatReader nonet_reader_totals = { read_totals };
