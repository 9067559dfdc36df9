#include "nonet-array-lexer.h"

#include "nonet-record.h"

#define OPENERS "[{("
#define CLOSERS "]})"

/* With the quoting of mail, and the bytes of a no-break space. */
#define SPACE " \t\r\n>\xc2\xa0"

/* Returns: the length of the space, comment or punctuation at the position, or 0. */
static gsize
measure_filler (const NonetLexer *self)
{
  const char *c = self->position;

  if (nonet_char_is_one_of (*c, ", \n\r\t;>\\&"))
    return 1;
  if (c[0] == '#' || (c[0] == '/' && c[1] == '/'))
    return strcspn (c, "\r\n");
  if (c[0] == '/' && c[1] == '*' && c + 2 <= self->end)
    {
      const char *end = memmem (c + 2, self->end - c - 2, "*/", 2);

      return (end != NULL ? end + 2 : self->end) - c;
    }

  /* Web pages and word processors add no-break spaces, and curl the quotes. */
  if (g_str_has_prefix (c, "\xc2\xa0"))
    return 2;
  return g_str_has_prefix (c, "\xe2\x80") && nonet_char_is_one_of (c[2], "\x98\x99\x9c\x9d\x8b")
             ? 3
             : 0;
}

static NonetToken
take_string (NonetLexer *self)
{
  char quote = *self->position;
  const char *start = self->position + 1;
  const char *c = start;

  while (c < self->end && *c != quote && *c != '\n' && *c != '\r')
    c += *c == '\\' && c + 1 < self->end ? 2 : 1;
  self->position = MIN (c + 1, self->end);
  return (NonetToken){ NONET_TOKEN_STRING, start, c - start };
}

static gboolean
starts_object (const NonetLexer *self)
{
  NonetLexer ahead = { self->position + 1 + strspn (self->position + 1, SPACE), self->end };

  if (*self->position != '{' || ahead.position >= ahead.end || *ahead.position != '"')
    return FALSE;
  take_string (&ahead);
  ahead.position += strspn (ahead.position, SPACE);
  return ahead.position >= ahead.end || *ahead.position == ':';
}

static NonetToken
take_word (NonetLexer *self)
{
  const char *start = self->position;
  const char *c = start + 1;

  while (c < self->end && (g_ascii_isalnum (*c) || nonet_char_is_one_of (*c, "._-*?!<:") ||
                           (*c & 0xc0) == 0x80 || (*c == '+' && g_ascii_tolower (c[-1]) == 'e')))
    c++;
  self->position = c;
  return (NonetToken){ NONET_TOKEN_WORD, start, c - start };
}

/* Whether the word just taken only says what kind of list comes next. */
static gboolean
is_type (const NonetLexer *self, NonetToken word)
{
  const char *next = self->position + strspn (self->position, " >");

  return g_ascii_isalpha (word.text[0]) && word.length > 1 &&
         (nonet_char_is_one_of (*next, OPENERS) ||
          (word.length == 3 && g_str_has_prefix (word.text, "new")));
}

/* Rust writes a clue as “Some(5)” where a blank is “None”, and NumPy 2 as “np.int64(5)”. */
static gboolean
take_wrapped_number (NonetLexer *self, NonetToken *number)
{
  const char *c = self->position, *open;

  if (g_str_has_prefix (c, "Some"))
    open = c + strlen ("Some");
  else if (g_str_has_prefix (c, "np."))
    open = c + strlen ("np.") + strspn (c + strlen ("np."), "uintfloa123468");
  else
    return FALSE;

  gsize length = *open == '(' ? strspn (open + 1, "0123456789.an") : 0;

  if (length == 0 || open + 1 + length >= self->end || open[1 + length] != ')')
    return FALSE;
  self->position = open + length + 2;
  *number = (NonetToken){ NONET_TOKEN_WORD, open + 1, length };
  return TRUE;
}

NonetToken
nonet_lexer_next (NonetLexer *self)
{
  while (self->position < self->end)
    {
      const char *c = self->position;
      gsize n_filling = measure_filler (self);
      NonetToken number;

      if (*c == '"' || *c == '\'')
        return take_string (self);
      if (take_wrapped_number (self, &number))
        return number;
      if (n_filling > 0)
        self->position = MIN (c + n_filling, self->end);
      else if (((c[0] == '[' && c[1] == ']') || (c[0] == '{' && c[1] == '}')) && c + 2 < self->end)
        self->position += 2;
      else if (nonet_char_is_one_of (*c, OPENERS CLOSERS))
        {
          NonetTokenKind kind = starts_object (self) ? NONET_TOKEN_OBJECT : NONET_TOKEN_OPEN;

          self->position++;
          return (NonetToken){ nonet_char_is_one_of (*c, CLOSERS) ? NONET_TOKEN_CLOSE : kind, c,
                               1 };
        }
      else
        {
          NonetToken word = take_word (self);

          if (!is_type (self, word))
            return word;
        }
    }
  return (NonetToken){ NONET_TOKEN_END, self->end, 0 };
}

static void
scan_inside (NonetExtent *self, char previous, char c)
{
  gboolean is_line_end = c == '\n' || c == '\r';

  if (self->closer == '/' ? previous == '*' && c == '/' : is_line_end || c == self->closer)
    self->closer = '\0';
  else if (c == '\\' && self->closer != '/' && self->closer != '\n')
    self->length++;
}

static void
scan_outside (NonetExtent *self, char previous, char c)
{
  self->n_values += nonet_char_is_one_of (c, "," OPENERS);
  self->depth += nonet_char_is_one_of (c, OPENERS) - nonet_char_is_one_of (c, CLOSERS);
  if (c == '"' || c == '\'')
    self->closer = c;
  else if (c == '#' || (previous == '/' && c == '/'))
    self->closer = '\n';
  else if (previous == '/' && c == '*')
    self->closer = '/';
  self->has_comment |= self->closer == '\n' || self->closer == '/';
}

gboolean
nonet_extent_scan (NonetExtent *self, const char *text, gsize size)
{
  while (self->length < size)
    {
      char previous = self->length > 0 ? text[self->length - 1] : '\0';
      char c = text[self->length++];

      if (self->closer != '\0')
        scan_inside (self, previous, c);
      else
        scan_outside (self, previous, c);
      if (self->depth == 0 || self->depth > NONET_MAX_NESTING)
        return TRUE;
    }
  return FALSE;
}
