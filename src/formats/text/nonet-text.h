/* Text as people save and paste it, brought to a form that readers can rely on. */

#pragma once

#include "nonet-grid.h"

#define NONET_BYTE_ORDER_MARK "\xef\xbb\xbf"
#define NONET_CELL_CHARACTERS "0123456789._*-xX?"
#define NONET_GROUP_SEPARATORS " \t,;|/\"'[]"

/* Longer than the row of any grid that someone might take for a sudoku. */
#define NONET_MIN_LINE_CELLS 26

/* Converts @data from Windows-1252 unless it is UTF-8 already, and leaves out padding with NUL.
 * ICU cannot make this choice: it takes a puzzle titled “Müller” in UTF-8 for Latin-1.
 * Returns: (transfer full): valid UTF-8. */
char *nonet_text_decode (const char *data, gsize size);

/* A stretch of a longer text. */
typedef struct
{
  const char *text;
  int length;
} NonetSpan;

static inline NonetSpan
nonet_span (const char *text)
{
  return (NonetSpan){ text, (int) strlen (text) };
}

/* Whether @span is one of the ASCII @words, in any case. */
gboolean nonet_span_is_one_of (NonetSpan span, const char *const *words);

/* Whether @span is a number such as “4.3E+80”: what a spreadsheet leaves of 81 digits. */
gboolean nonet_span_is_rounded_puzzle (NonetSpan span);

/* Whether @span is one digit as a floating-point number: “6.”, “6.0” or “6.000e+00”. */
gboolean nonet_span_is_float (NonetSpan span);

/* Whether @span is what a program writes for a value that is missing, such as “NA”. */
gboolean nonet_span_is_missing (NonetSpan span);

/* Returns: how many line ends @data has. */
guint64 nonet_text_count_lines (const char *data, gsize size);

/* Removes, in place, what mail, forums, web pages and terminals put round a line: quoting, tags,
 * fences and colour codes. */
void nonet_text_unwrap (char *line);

/* Replaces, in place, each character that has a plain equivalent: digits of any script, odd
 * spaces and dashes, look-alike blanks by “.”, and box drawing by “|”, “=” and “+”. */
void nonet_text_fold (char *line);

/* Replaces, in place, each line end by a space. */
void nonet_text_join_lines (char *text);

/* Does what nonet_text_fold() does. Where the line is made of floating-point numbers and missing
 * values, it also writes each as the one character of a cell. */
void nonet_text_fold_cells (char *line);

/* Returns: (transfer full) (nullable): @text as one trimmed line of bounded length that any
 * format can hold, or NULL if that leaves nothing. @text may be NULL. */
char *nonet_text_to_title (const char *text);

/* Whether nonet_text_to_title() would do no more to @text, which may be NULL, than trim it. */
gboolean nonet_text_is_title (const char *text);

/* Whether @text has one of the lower-case ASCII @words in it, in any case. */
gboolean nonet_text_mentions (const char *text, const char *const *words);

/* Whether @text, a label or a key, announces a solution. */
gboolean nonet_text_names_solution (const char *text);

/* Returns: (nullable): what follows the first “#”. */
static inline const char *
nonet_text_find_comment (const char *text)
{
  return strchr (text, '#') != NULL ? strchr (text, '#') + 1 : NULL;
}

/* What follows a line of cells is a title or a rating, even if it looks like a link or JSON. */
static inline gboolean
nonet_text_starts_with_cells (const char *text)
{
  return strspn (text + (text[0] == '"'), "0123456789.") > NONET_N_CELLS / 2;
}

/* A run of dashes or stars draws a rule, and so does a mixture of blanks. */
static inline gboolean
nonet_text_is_drawing (const char *cells, gsize length)
{
  return strcspn (cells, "0123456789") >= length && strspn (cells, ".") < length;
}

/* A spreadsheet may have put the comment in quotes. A long run of “#” is a rule, and “#N/A” a
 * spreadsheet's empty field. */
static inline gboolean
nonet_text_is_comment (const char *text)
{
  const char *start = text + (text[0] == '"');

  return start[0] == '#' &&
         !(g_str_has_prefix (start, "#N/A") && strspn (start + 4, ",;\t\"") > 0) &&
         !(g_str_has_prefix (text, "#########") && text[strspn (text, "#")] == '\0');
}

static inline gboolean
nonet_char_is_blank (char c)
{
  return c == '.' || c == '0' || c == '_' || c == '*' || c == '-' || c == 'x' || c == 'X' ||
         c == '?';
}

static inline gboolean
nonet_char_is_digit (char c)
{
  return c >= '1' && c <= '9';
}

static inline gboolean
nonet_char_is_cell (char c)
{
  return nonet_char_is_digit (c) || nonet_char_is_blank (c);
}

static inline gboolean
nonet_char_is_one_of (char c, const char *set)
{
  while (*set != '\0' && *set != c)
    set++;
  return *set != '\0';
}

static inline NonetSpan
nonet_span_trim (NonetSpan span, const char *padding)
{
  while (span.length > 0 && nonet_char_is_one_of (span.text[0], padding))
    span = (NonetSpan){ span.text + 1, span.length - 1 };
  while (span.length > 0 && nonet_char_is_one_of (span.text[span.length - 1], padding))
    span.length--;
  return span;
}

/* Returns: how many characters of @span are in @set. */
static inline int
nonet_span_count (NonetSpan span, const char *set)
{
  int count = 0;

  for (int i = 0; i < span.length; i++)
    count += nonet_char_is_one_of (span.text[i], set);
  return count;
}

static inline int
nonet_text_count (const char *text, const char *set)
{
  return nonet_span_count (nonet_span (text), set);
}
