/* Links that carry a puzzle. Any may have 81 cells as a parameter; a site that packs them in a way
 * of its own is a row of the table in nonet-link.c. */

#pragma once

#include "nonet-fault.h"

typedef struct
{
  const char *address; /* a part of it, in lower case */
  const char *parameter;
  gsize min_plain_length; /* a shorter value of only digits and blanks is packed, not cut off */

  /* Returns: FALSE with no @error for a value that is damaged, or in an unknown form. */
  gboolean (*read) (const char *value, NonetPuzzle *puzzle, GError **error);
} NonetLinkSite;

/* Returns: the value of a base-36 digit, or -1. */
static inline int
nonet_link_base_36 (char c)
{
  if (g_ascii_isdigit (c))
    return c - '0';
  return g_ascii_isalpha (c) ? g_ascii_tolower (c) - 'a' + 10 : -1;
}
