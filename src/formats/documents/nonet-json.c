#include "nonet-json.h"

static void
begin_value (GString *json, const char *key)
{
  char last = json->len > 0 ? json->str[json->len - 1] : '\0';

  if (last != '\0' && last != '\n' && last != ' ' && last != '{' && last != '[')
    g_string_append_c (json, ',');

  if (key != NULL)
    {
      g_string_append_c (json, '"');
      g_string_append (json, key);
      g_string_append_c (json, '"');
      g_string_append_c (json, ':');
    }
}

void
nonet_json_begin (GString *json, const char *key, char bracket)
{
  begin_value (json, key);
  g_string_append_c (json, bracket);
}

void
nonet_json_end (GString *json, char bracket)
{
  g_string_append_c (json, bracket);
}

void
nonet_json_add_literal (GString *json, const char *key, const char *value)
{
  begin_value (json, key);
  g_string_append (json, value);
}

void
nonet_json_add_string (GString *json, const char *key, const char *text)
{
  g_autofree char *mended = NULL;

  if (text == NULL)
    {
      nonet_json_add_literal (json, key, "null");
      return;
    }

  if (!g_utf8_validate (text, -1, NULL))
    mended = g_utf8_make_valid (text, -1);

  nonet_json_begin (json, key, '"');
  for (const char *p = mended != NULL ? mended : text; *p != '\0'; p++)
    if ((guchar) *p < ' ')
      g_string_append_printf (json, "\\u%04x", (guchar) *p);
    else if (*p == '"' || *p == '\\')
      g_string_append_printf (json, "\\%c", *p);
    else
      g_string_append_c (json, *p);
  g_string_append_c (json, '"');
}

void
nonet_json_add_grid (GString *json, const char *key, const NonetGrid *grid)
{
  char text[NONET_N_CELLS + 3] = "null";

  if (grid != NULL)
    {
      nonet_grid_to_string (grid, text + 1);
      text[0] = text[NONET_N_CELLS + 1] = '"';
    }
  nonet_json_add_literal (json, key, text);
}

void
nonet_json_add_cell (GString *json, const char *key, int cell)
{
  char name[5];

  nonet_json_add_string (json, key, cell != NONET_NO_CELL ? nonet_cell_name (cell, name) : NULL);
}

void
nonet_json_add_number (GString *json, const char *key, guint64 number)
{
  char text[sizeof "18446744073709551615"];

  g_snprintf (text, sizeof text, "%" G_GUINT64_FORMAT, number);
  nonet_json_add_literal (json, key, text);
}
