/* Appending JSON to a line. A JsonBuilder would take many times as long as solving the puzzle.
 *
 * Each function adds one value, after a comma where one is due: a member called @key inside an
 * object, or with NULL for @key, an element inside a list. Keys are not escaped. */

#pragma once

#include "nonet-grid.h"

/* An object or a list, as @bracket says. */
void nonet_json_begin (GString *json, const char *key, char bracket);
void nonet_json_end (GString *json, char bracket);

/* NULL gives null. Bytes that are not UTF-8 become U+FFFD. */
void nonet_json_add_string (GString *json, const char *key, const char *text);

/* 81 characters, with dots for blanks. NULL gives null. */
void nonet_json_add_grid (GString *json, const char *key, const NonetGrid *grid);

/* Such as "r4c7". NONET_NO_CELL gives null. */
void nonet_json_add_cell (GString *json, const char *key, int cell);

void nonet_json_add_number (GString *json, const char *key, guint64 number);

/* @value is JSON already, such as "null" or "7.2". */
void nonet_json_add_literal (GString *json, const char *key, const char *value);
