#include "nonet-text.h"

#define MAX_TITLE_LENGTH 4096

char *
nonet_text_decode (const char *data, gsize size)
{
  while (size > 0 && data[size - 1] == '\0')
    size--;
  if (g_utf8_validate_len (data, size, NULL))
    return g_strndup (data, size);

  char *text = g_convert (data, (gssize) size, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);

  return text != NULL ? text : g_utf8_make_valid (data, (gssize) size);
}

gboolean
nonet_span_is_one_of (NonetSpan span, const char *const *words)
{
  for (; *words != NULL; words++)
    if (strlen (*words) == (gsize) span.length &&
        g_ascii_strncasecmp (span.text, *words, span.length) == 0)
      return TRUE;
  return FALSE;
}

/* Returns: what is left of @span behind the characters of @set, of which it takes at most @max. */
static NonetSpan
skip (NonetSpan span, const char *set, int max)
{
  while (span.length > 0 && max-- > 0 && nonet_char_is_one_of (span.text[0], set))
    span = (NonetSpan){ span.text + 1, span.length - 1 };
  return span;
}

gboolean
nonet_span_is_rounded_puzzle (NonetSpan span)
{
  NonetSpan rest = skip (span, "0123456789.,", G_MAXINT);
  NonetSpan exponent = skip (skip (rest, "eE", 1), "+", 1);

  /* Blanks at the start of a puzzle are leading zeros. */
  return rest.length < span.length && exponent.length == 2 &&
         g_ascii_tolower (rest.text[0]) == 'e' && g_ascii_isdigit (exponent.text[1]) &&
         strncmp (exponent.text, "50", 2) >= 0 && strncmp (exponent.text, "80", 2) <= 0;
}

gboolean
nonet_span_is_float (NonetSpan span)
{
  if (span.length < 2 || !g_ascii_isdigit (span.text[0]) ||
      !nonet_char_is_one_of (span.text[1], ".eE"))
    return FALSE;

  NonetSpan rest =
      skip (skip ((NonetSpan){ span.text + 1, span.length - 1 }, ".", 1), "0", G_MAXINT);

  return rest.length == 0 ||
         (g_ascii_tolower (rest.text[0]) == 'e' && span.text[span.length - 1] == '0' &&
          skip (skip (skip (rest, "eE", 1), "+-", 1), "0", 3).length == 0);
}

gboolean
nonet_span_is_missing (NonetSpan span)
{
  static const char *const words[] = { "NA", "NaN", "<NA>", "#N/A", "null", "None", NULL };

  return span.length >= 2 && span.length <= 4 && nonet_span_is_one_of (span, words);
}

guint64
nonet_text_count_lines (const char *data, gsize size)
{
  guint64 count = 0;

  for (gsize i = 0; i < size; i++)
    count += data[i] == '\r' || (data[i] == '\n' && (i == 0 || data[i - 1] != '\r'));
  return count;
}

void
nonet_text_join_lines (char *text)
{
  char *out = text;

  for (const char *in = text; *in != '\0'; in++)
    if (in[0] != '\r' || in[1] != '\n')
      *out++ = *in == '\r' || *in == '\n' ? ' ' : *in;
  *out = '\0';
}

/* Returns: the length of the HTML or forum tag at @text, or 0. */
static gsize
measure_tag (const char *text)
{
  static const char *const names[] = {
    "tr", "td", "th",  "table", "tbody", "b",     "br",   "code", "color",   "div",    "em", "font",
    "i",  "p",  "pre", "tt",    "url",   "quote", "size", "span", "spoiler", "strong", "u",  NULL,
  };
  const char *name = text + 1 + (text[1] == '/');
  char close = text[0] == '[' ? ']' : '>';
  int length = 0;

  while (length < 8 && g_ascii_isalpha (name[length]))
    length++;
  if ((name[length] != close && !nonet_char_is_one_of (name[length], " =/")) ||
      !nonet_span_is_one_of ((NonetSpan){ name, length }, names))
    return 0;

  const char *end = memchr (name, close, strnlen (name, 200));

  return end != NULL ? end + 1 - text : 0;
}

/* Returns: the length of the wrapping at @text, or 0. */
static gsize
measure_wrapping (const char *text)
{
  if (text[0] == '[' || text[0] == '<')
    return measure_tag (text);
  if (text[0] == '\x1b' && text[1] == '[')
    {
      gsize length = 2 + strspn (text + 2, "0123456789;");

      return text[length] == 'm' ? length + 1 : 0;
    }
  /* The line end of a row that is a string in a program. */
  if (text[0] == '\\' && text[1] == 'n' && nonet_char_is_one_of (text[2], "\"'"))
    return 2;
  if (text[0] == '\xef')
    return g_str_has_prefix (text, NONET_BYTE_ORDER_MARK) ? 3 : 0;
  return text[0] == '`' || text[0] == '\x1a';
}

void
nonet_text_unwrap (char *line)
{
  /* Stars are blanks too, so they are bold, as in “| **5** |”, only in a table that has a wall
   * after every cell. */
  gboolean has_bold = nonet_text_count (line, "|") >= 8;
  const char *in = line;
  char *out = line;

  for (const char *c = line; *c == '>' || *c == ' '; c++)
    if (*c == '>')
      in = c + 1 + (c[1] == ' ');
  if (g_str_has_prefix (in, "```"))
    {
      /* A fence may name a language. */
      const char *end = in + 3 + strspn (in + 3, "abcdefghijklmnopqrstuvwxyz");

      if (*end == '\0' && end - in < 16)
        in = end;
    }

  while (*in != '\0')
    {
      gsize length = has_bold && g_str_has_prefix (in, "**") ? 2 : measure_wrapping (in);

      if (length > 0)
        {
          /* The cells of an HTML table become fields between walls. */
          if (g_str_has_prefix (in, "<td") || g_str_has_prefix (in, "<th") ||
              g_str_has_prefix (in, "</tr"))
            *out++ = '|';
          in += length;
        }
      else if (*in == '&' && g_str_has_prefix (in, "&nbsp;"))
        {
          in += strlen ("&nbsp;");
          *out++ = ' ';
        }
      else
        *out++ = *in++;
    }
  *out = '\0';
}

/* Returns: (nullable): what stands for @c, in no more bytes than @c takes. */
static const char *
fold_symbol (gunichar c)
{
  static const struct
  {
    const char *symbols;
    const char *plain;
  } table[] = {
    { "·•∙⋅・･‧○◦●□◻▢☐⬜。", "." },
    { "‐‑‒–—―−", "-" },
    { "…", "..." },
    { "×✕", "x" },
    { "¦∣‖│┃┆┇┊┋╎╏║╽╿", "|" },
    { "“”„", "\"" },
    { "‘’", "'" },
    { "‾¯─━┄┅┈┉╌╍═╼╾", "=" },
    { "、", "," },
  };

  if (g_unichar_isspace (c))
    return " ";
  if (g_unichar_iszerowidth (c) || c == 0xad)
    return "";
  for (gsize i = 0; i < G_N_ELEMENTS (table); i++)
    if (g_utf8_strchr (table[i].symbols, -1, c) != NULL)
      return table[i].plain;
  /* The rest of box drawing is corners and crossings. */
  return c >= 0x2500 && c <= 0x257f ? "+" : NULL;
}

static char *
fold_character (const char *in, gsize size, char *out)
{
  gunichar c = g_utf8_get_char (in);

  if (c >= 0xff01 && c <= 0xff5e)
    *out = (char) (c - 0xff01 + '!');
  else if (g_unichar_isdigit (c))
    *out = (char) ('0' + g_unichar_digit_value (c));
  else
    {
      const char *plain = g_unichar_isalpha (c) ? NULL : fold_symbol (c);

      if (plain != NULL)
        size = strlen (plain);
      memmove (out, plain != NULL ? plain : in, size);
      return out + size;
    }
  return out + 1;
}

/* Where every cell has walls of any kind, a blank may be a space: “[5][ ]” and “| 5 :   : 3 |”. */
static void
unify_walls (char *line)
{
  int n_walls = 0;
  int n_brackets = 0;
  gsize length = strlen (line);

  for (const char *c = line; *c != '\0'; c++)
    {
      n_walls += *c == '|' || (*c == ':' && c > line && c[-1] == ' ');
      n_brackets += c[0] == ']' && c[1] == '[';
    }
  if (n_brackets == 8)
    {
      g_strdelimit (line, "[", '|');
      *strrchr (line, ']') = '|';
      g_strdelimit (line, "]", ' ');
    }
  else if (n_walls == 10 && strchr (line, '-') == NULL)
    g_strdelimit (line, ":", '|');

  /* LaTeX's sudoku package ends each row with a full stop. */
  if (n_walls == 10 && g_str_has_suffix (line, "|.") && line[strspn (line, " \t")] == '|')
    line[length - 1] = '\0';
}

void
nonet_text_fold (char *line)
{
  char *out = line;

  for (const char *in = line; *in != '\0';)
    {
      gsize size = g_utf8_next_char (in) - in;

      if (size > 1)
        out = fold_character (in, size, out);
      else
        *out++ = *in == '\f' || *in == '\v' ? ' ' : *in;
      in += size;
    }
  *out = '\0';
  unify_walls (line);
}

/* Returns: how many numbers @line has. Unless @out is NULL, it gets the line with them folded. */
static int
fold_numbers (const char *line, const char *separators, char *out)
{
  /* Beside empty fields, a missing value is one more of them. */
  static const char *const holes[] = { ",,", ";;", "\t\t", ", ,", "; ;", "\"\"", NULL };
  gboolean has_holes = out != NULL && nonet_text_mentions (line, holes);
  int count = 0;

  for (const char *in = line; *in != '\0';)
    {
      NonetSpan word = { in, (int) MAX (strcspn (in, separators), 1) };
      gboolean has_comma = word.length > 2 && g_ascii_isdigit (in[0]) && in[1] == ',' &&
                           strspn (in + 2, "0") == (gsize) word.length - 2;
      gboolean is_number = has_comma || nonet_span_is_float (word);
      gboolean is_missing = nonet_span_is_missing (word);

      count += is_number || is_missing;
      in += word.length;
      if (out == NULL)
        continue;
      if (is_number || is_missing)
        word = (NonetSpan){ is_number ? word.text : "0", is_number || !has_holes };
      memmove (out, word.text, word.length);
      out += word.length;
    }
  if (out != NULL)
    *out = '\0';
  return count;
}

void
nonet_text_fold_cells (char *line)
{
  nonet_text_fold (line);
  if (strlen (line) <= NONET_SIZE || strpbrk (line, ".,nN") == NULL)
    return;

  /* Between semicolons or tabs, a comma is a decimal point. */
  const char *separators =
      nonet_text_count (line, ";\t") >= NONET_SIZE - 1 && strchr (line, ',') != NULL &&
              nonet_text_count (line, ",") <= nonet_text_count (line, ";\t") + 1
          ? " \t;\""
          : " \t,;|[]\"";
  int count = fold_numbers (line, separators, NULL);

  /* A lone “1.” is the label of a row. */
  if (count > 1 || (count == 1 && strpbrk (line, "nN") != NULL))
    fold_numbers (line, separators, line);
}

char *
nonet_text_to_title (const char *text)
{
  if (text == NULL)
    return NULL;

  g_autofree char *mended = g_utf8_validate (text, -1, NULL) ? NULL : g_utf8_make_valid (text, -1);
  GString *title = g_string_new (NULL);

  for (const char *p = mended != NULL ? mended : text; *p != '\0' && title->len < MAX_TITLE_LENGTH;
       p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);
      gboolean breaks = g_unichar_iscntrl (c) || c == 0x2028 || c == 0x2029;

      /* XML has no way to write U+FFFE and U+FFFF. */
      if (c < 0x80 || breaks)
        g_string_append_c (title, breaks ? ' ' : *p);
      else if (c != 0xfeff && c != 0xfffe && c != 0xffff)
        g_string_append_unichar (title, c);
    }
  g_strstrip (title->str);
  return g_string_free (title, title->str[0] == '\0');
}

gboolean
nonet_text_is_title (const char *text)
{
  g_autofree char *title = nonet_text_to_title (text);
  g_autofree char *trimmed = g_strdup (text);

  return text == NULL || g_str_equal (g_strstrip (trimmed), title != NULL ? title : "");
}

gboolean
nonet_text_mentions (const char *text, const char *const *words)
{
  for (; *words != NULL; words++)
    if (strcasestr (text, *words) != NULL)
      return TRUE;
  return FALSE;
}

gboolean
nonet_text_names_solution (const char *text)
{
  static const char *const words[] = {
    "solution", "solved", "answer", "output", "expected", "lösung", "soluci", NULL,
  };

  return nonet_text_mentions (text, words) && strcasestr (text, "unsolved") == NULL;
}
