/* Appending JSON to a line. A JsonBuilder would take many times as long as solving the puzzle.
 *
 * Each function adds one value, after a comma where one is due: a member called @key inside an
 * object, or with NULL for @key, an element inside a list. Keys are not escaped. */

#pragma once

#include "nonet-grid.h"

void nonet_json_begin_object (GString *json, const char *key);
void nonet_json_end_object (GString *json);

void nonet_json_begin_list (GString *json, const char *key);
void nonet_json_end_list (GString *json);

/* NULL gives null. Bytes that are not UTF-8 become U+FFFD. */
void nonet_json_add_string (GString *json, const char *key, const char *text);

/* 81 characters, with dots for blanks. NULL gives null. */
void nonet_json_add_grid (GString *json, const char *key, const NonetGrid *grid);

/* Such as "r4c7". */
void nonet_json_add_cell (GString *json, const char *key, int cell);

void nonet_json_add_number (GString *json, const char *key, guint64 number);

void nonet_json_add_boolean (GString *json, const char *key, gboolean value);

/* @value is JSON already, such as "null" or "7.2". */
void nonet_json_add_literal (GString *json, const char *key, const char *value);
