#include "nonet-fields.h"

gboolean
nonet_fields_next (NonetFields *self, NonetSpan *field)
{
  const char *end = self->rest;

  if (end == NULL)
    return FALSE;
  for (gboolean is_quoted = FALSE; *end != '\0' && (*end != self->delimiter || is_quoted); end++)
    is_quoted ^= self->has_quoting && *end == '"';
  *field = (NonetSpan){ self->rest, end - self->rest };
  self->rest = *end != '\0' ? end + 1 : NULL;
  return TRUE;
}

char *
nonet_fields_get (const char *line, char delimiter, int column)
{
  NonetFields fields = { line, delimiter, .has_quoting = TRUE };
  NonetSpan field = { 0 };
  gboolean is_quoted = FALSE;

  for (int i = 0; i <= column; i++)
    if (!nonet_fields_next (&fields, &field))
      return g_strdup ("");

  char *text = g_malloc0 (field.length + 1);

  /* Inside quotes, two of them stand for one. */
  for (int in = 0, out = 0; in < field.length; in++)
    if (field.text[in] != '"')
      text[out++] = field.text[in];
    else if (is_quoted && field.text[in + 1] == '"')
      text[out++] = field.text[in++];
    else
      is_quoted = !is_quoted;
  return g_strstrip (text);
}
