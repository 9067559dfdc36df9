/* Text as people save and paste it, brought to a form that readers can rely on. */

#pragma once

#include <glib.h>

/* Takes @data as UTF-8, or else as Windows-1252, and leaves out any NUL.
 * Returns: (transfer full): valid UTF-8. */
char *nonet_text_decode (const char *data, gsize size);

/* Returns: how many line ends @data has. */
guint64 nonet_text_count_lines (const char *data, gsize size);

/* Removes, in place, what mail, forums, web pages and terminals put round a line: quoting, tags,
 * fences and colour codes. */
void nonet_text_unwrap (char *line);

/* Replaces, in place, each character that has a plain equivalent: digits of any script, odd
 * spaces and dashes, look-alike blanks by “.”, and box drawing by “|”, “=” and “+”. */
void nonet_text_fold (char *line);

/* Returns: (transfer full) (nullable): @text as one trimmed line of bounded length that any
 * format can hold, or NULL if that leaves nothing. @text may be NULL. */
char *nonet_text_to_title (const char *text);

/* Whether @text has one of the lower-case ASCII @words in it, in any case. */
gboolean nonet_text_mentions (const char *text, const char *const *words);

/* Whether @text, a label or a key, announces a solution. */
gboolean nonet_text_names_solution (const char *text);

/* A spreadsheet may have put the comment in quotes. A long run of “#” is a rule. */
static inline gboolean
nonet_text_is_comment (const char *text)
{
  return text[text[0] == '"'] == '#' &&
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
