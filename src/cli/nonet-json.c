#include "nonet-json.h"

static void
begin_value (GString *json, const char *key)
{
  char last = json->len > 0 ? json->str[json->len - 1] : '\n';

  if (last != '\n' && last != '{' && last != '[')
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
nonet_json_begin_object (GString *json, const char *key)
{
  begin_value (json, key);
  g_string_append_c (json, '{');
}

void
nonet_json_end_object (GString *json)
{
  g_string_append_c (json, '}');
}

void
nonet_json_begin_list (GString *json, const char *key)
{
  begin_value (json, key);
  g_string_append_c (json, '[');
}

void
nonet_json_end_list (GString *json)
{
  g_string_append_c (json, ']');
}

void
nonet_json_add_literal (GString *json, const char *key, const char *value)
{
  begin_value (json, key);
  g_string_append (json, value);
}

static void
append_escaped (GString *json, const char *text)
{
  for (const char *p = text; *p != '\0'; p++)
    if ((guchar) *p < ' ')
      g_string_append_printf (json, "\\u%04x", (guchar) *p);
    else
      {
        if (*p == '"' || *p == '\\')
          g_string_append_c (json, '\\');
        g_string_append_c (json, *p);
      }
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

  begin_value (json, key);
  g_string_append_c (json, '"');
  append_escaped (json, mended != NULL ? mended : text);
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

  nonet_json_add_string (json, key, nonet_cell_name (cell, name));
}

void
nonet_json_add_number (GString *json, const char *key, guint64 number)
{
  char text[sizeof "18446744073709551615"];

  g_snprintf (text, sizeof text, "%" G_GUINT64_FORMAT, number);
  nonet_json_add_literal (json, key, text);
}

void
nonet_json_add_boolean (GString *json, const char *key, gboolean value)
{
  nonet_json_add_literal (json, key, value ? "true" : "false");
}
