#include "nonet-written-cell.h"

#define MAX_LENGTH 1024

static NonetWrittenCell
parse_character (char c)
{
  if (nonet_char_is_digit (c))
    return nonet_digit_bit (c - '0');
  return nonet_char_is_blank (c) ? 0 : NONET_WRITTEN_BAD;
}

/* Distinct digits, with the marks that people add to explain a step. */
static NonetWrittenCell
parse_group (NonetSpan span)
{
  NonetDigits digits = 0;
  int n_letters = 0;

  for (int i = 0; i < span.length; i++)
    {
      char c = span.text[i];
      NonetDigits digit = parse_character (c) & NONET_ALL_DIGITS;

      if (digit & ~digits)
        digits |= digit;
      else if (g_ascii_isalpha (c) ? ++n_letters > 3
                                   : !nonet_char_is_one_of (c, "*#@-^%$&~<>=?+[](){}"))
        return NONET_WRITTEN_BAD;
    }
  if (digits == 0)
    return NONET_WRITTEN_BAD;
  return digits | (span.text[span.length - 1] == '?' ? NONET_WRITTEN_NOTES : NONET_WRITTEN_GROUP);
}

NonetWrittenCell
nonet_written_cell_parse (NonetSpan span)
{
  span = nonet_span_trim ((NonetSpan){ span.text, MIN (span.length, MAX_LENGTH) }, " \t\"'");

  if (span.length == 0)
    return NONET_WRITTEN_ABSENT;
  if (span.length == 1)
    return parse_character (span.text[0]);
  if (span.length == 2 && span.text[0] == 'u' && g_ascii_isdigit (span.text[1]))
    return parse_character (span.text[1]) | NONET_WRITTEN_ENTRY;

  if (nonet_span_is_float (span))
    return parse_character (span.text[0]);
  return parse_group (span);
}

int
nonet_written_cell_parse_digit (NonetSpan span)
{
  NonetWrittenCell cell = nonet_written_cell_parse (span) & ~NONET_WRITTEN_ABSENT;

  if (cell & ~NONET_ALL_DIGITS)
    return -1;
  return cell != 0 ? nonet_digits_first (cell) : 0;
}

gboolean
nonet_written_cells_have_words (NonetSpan span)
{
  for (int start = 0, end = 0; start < span.length; start = ++end)
    {
      while (end < span.length && g_ascii_isalpha (span.text[end]))
        end++;

      NonetSpan word = { span.text + start, end - start };

      if (word.length > 1 && nonet_span_count (word, "xX") < word.length &&
          nonet_written_cell_parse (word) == NONET_WRITTEN_BAD)
        return TRUE;
    }
  return FALSE;
}

NonetPuzzle
nonet_written_cells_to_puzzle (const NonetWrittenCell cells[NONET_N_CELLS])
{
  NonetPuzzle puzzle = { 0 };

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      NonetWrittenCell value = cells[cell];
      NonetDigits digits = value & NONET_ALL_DIGITS;

      if ((value & NONET_WRITTEN_NOTES) || nonet_digits_count (digits) != 1)
        puzzle.notes[cell] = digits;
      else if (value & NONET_WRITTEN_ENTRY)
        puzzle.entries.cells[cell] = nonet_digits_first (digits);
      else
        puzzle.givens.cells[cell] = nonet_digits_first (digits);
    }
  return puzzle;
}
