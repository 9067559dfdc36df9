/* Splits a line of CSV and its kin into fields. */

#pragma once

#include "nonet-text.h"

/* Start from { line, delimiter }. */
typedef struct
{
  const char *rest; /* NULL once the last field is taken */
  char delimiter;

  /* Whether quotes protect a delimiter. Not among cells, as in the row "5,3,0,0,7,0,0,0,0". */
  gboolean has_quoting;
} NonetFields;

/* @field: (out): as it stands, with any quotes. Returns: FALSE if there is none left. */
gboolean nonet_fields_next (NonetFields *self, NonetSpan *field);

/* Returns: (transfer full): the field at @column, trimmed and unquoted; empty if there is none. */
char *nonet_fields_get (const char *line, char delimiter, int column);
