/* The tokens that array literals have in common, whatever their language. */

#pragma once

#include "nonet-text.h"

typedef enum
{
  NONET_TOKEN_END,
  NONET_TOKEN_OPEN,
  NONET_TOKEN_CLOSE,
  NONET_TOKEN_OBJECT, /* a brace with a quoted key behind it */
  NONET_TOKEN_STRING, /* its text is without the quotes */
  NONET_TOKEN_WORD,   /* a number, a name, or any other character */
} NonetTokenKind;

typedef struct
{
  NonetTokenKind kind;
  const char *text;
  gsize length;
} NonetToken;

/* The text must have a NUL at or after its end. */
typedef struct
{
  const char *position;
  const char *end;
} NonetLexer;

/* Passes over commas, comments, and types such as “new int[]” or “vec!”. */
NonetToken nonet_lexer_next (NonetLexer *self);

/* Follows brackets across chunks of text, passing over strings and comments. Start from { 0 }. */
typedef struct
{
  gsize length; /* scanned so far */
  int depth;
  guint64 n_values; /* roughly: the commas and the opening brackets */
  char closer;      /* what ends the string or comment that is open, or 0 */
  gboolean has_comment;
} NonetExtent;

/* Scans on, from the opening bracket at @text, until the depth is 0 or too great.
 * Returns: FALSE if it needs more than @size bytes for that. */
gboolean nonet_extent_scan (NonetExtent *self, const char *text, gsize size);
