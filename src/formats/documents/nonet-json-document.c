#include "nonet-json-document.h"

#include "nonet-fault.h"
#include "nonet-row.h"
#include "nonet-text.h"

#include <glib/gi18n-lib.h>
#include <json-glib/json-glib.h>

/* json-glib takes a hundred bytes or more for each value. Lists at the top of a file do not go
 * through it, and have no such limit. */
#define MAX_VALUES 4000000

/* ---- Values of any type, or none ---- */

static JsonNode *
get_member (JsonNode *node, const char *name)
{
  return node != NULL && JSON_NODE_HOLDS_OBJECT (node)
             ? json_object_get_member (json_node_get_object (node), name)
             : NULL;
}

static int
get_length (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_ARRAY (node)
             ? (int) json_array_get_length (json_node_get_array (node))
             : 0;
}

static JsonNode *
get_element (JsonNode *node, int index)
{
  return index < get_length (node) ? json_array_get_element (json_node_get_array (node), index)
                                   : NULL;
}

static gboolean
holds (JsonNode *node, GType type)
{
  return node != NULL && JSON_NODE_HOLDS_VALUE (node) && json_node_get_value_type (node) == type;
}

static const char *
get_string (JsonNode *node)
{
  return holds (node, G_TYPE_STRING) ? json_node_get_string (node) : NULL;
}

static gboolean
is_boolean (JsonNode *node, gboolean value)
{
  return holds (node, G_TYPE_BOOLEAN) && json_node_get_boolean (node) == value;
}

/* ---- Cells and grids ---- */

/* Gives 0 for a blank. */
static gboolean
read_digit (JsonNode *node, guint8 *digit, GError **error)
{
  const char *text = get_string (node);
  double number =
      holds (node, G_TYPE_INT64) || holds (node, G_TYPE_DOUBLE) ? json_node_get_double (node) : -1;
  NonetWrittenCell cell =
      text != NULL ? nonet_written_cell_parse (text, strlen (text)) : NONET_WRITTEN_BAD;

  if (node == NULL || JSON_NODE_HOLDS_NULL (node))
    *digit = 0;
  else if (number >= 0 && number <= NONET_SIZE && number == (int) number)
    *digit = (guint8) number;
  else if ((cell & ~(NONET_ALL_DIGITS | NONET_WRITTEN_ABSENT)) == 0)
    *digit = cell & NONET_ALL_DIGITS ? nonet_digits_first (cell) : 0;
  else
    {
      g_autofree char *spelling = json_to_string (node, FALSE);

      return nonet_fault_digit (error, text != NULL ? text : spelling, -1);
    }
  return TRUE;
}

/* A run of cells is a list or a string. */
static int
count_cells (JsonNode *run)
{
  return get_string (run) != NULL ? (int) strlen (get_string (run)) : get_length (run);
}

static gboolean
read_run (JsonNode *run, guint8 *cells, GError **error)
{
  const char *text = get_string (run);

  for (int i = 0; i < count_cells (run); i++)
    {
      if (text == NULL && !read_digit (get_element (run, i), &cells[i], error))
        return FALSE;
      if (text != NULL && !nonet_char_is_cell (text[i]) && text[i] != ' ')
        return nonet_fault_digit (error, text + i, g_utf8_next_char (text + i) - (text + i));
      if (text != NULL)
        cells[i] = nonet_char_is_digit (text[i]) ? text[i] - '0' : 0;
    }
  return TRUE;
}

static gboolean
read_grid (JsonNode *node, NonetGrid *grid, GError **error)
{
  int length = count_cells (node);
  int row_length = count_cells (get_element (node, 0));

  if (row_length <= 1)
    return length == NONET_N_CELLS ? read_run (node, grid->cells, error)
                                   : nonet_fault_cell_count (error, length);
  if (length != NONET_SIZE)
    return length == row_length ? nonet_fault_grid_size (error, length)
                                : nonet_fault_row_count (error, length);

  for (int row = 0; row < NONET_SIZE; row++)
    {
      JsonNode *run = get_element (node, row);

      if (count_cells (run) != NONET_SIZE)
        return nonet_fault_row_length (error, count_cells (run));
      if (!read_run (run, grid->cells + row * NONET_SIZE, error))
        return FALSE;
    }
  return TRUE;
}

/* @node may repeat the clues, or be missing. */
static gboolean
read_entries (JsonNode *node, NonetPuzzle *puzzle, GError **error)
{
  NonetGrid state = { 0 };

  if (count_cells (node) > 0 && !read_grid (node, &state, error))
    return FALSE;
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    nonet_puzzle_set_entry (puzzle, cell, state.cells[cell]);
  return TRUE;
}

static gboolean
read_notes (JsonNode *run, NonetPuzzle *puzzle, int cell, GError **error)
{
  guint8 digits[NONET_SIZE] = { 0 };
  NonetDigits notes = 0;

  if (count_cells (run) > NONET_SIZE)
    return nonet_fault (error, _ ("A cell has more than nine notes"));
  if (!read_run (run, digits, error))
    return FALSE;
  for (int i = 0; i < NONET_SIZE; i++)
    notes |= digits[i] != 0 ? nonet_digit_bit (digits[i]) : 0;
  nonet_puzzle_set_notes (puzzle, cell, notes);
  return TRUE;
}

/* Only a field tells these from a classic puzzle. */
static gboolean
check_classic (JsonNode *object, GError **error)
{
  static const char *const variants[] = {
    "killer", "jigsaw", "diagonal", "xsudoku", "samurai", NULL
  };
  static const char *const type_keys[] = { "type", "variant" };

  if (get_length (get_member (object, "cages")) > 0)
    return nonet_fault_variant (error, "killer");
  if (get_length (get_member (object, "zones")) > 0)
    return nonet_fault_variant (error, "jigsaw");
  if (is_boolean (get_member (object, "diagonals"), TRUE))
    return nonet_fault_variant (error, "diagonal");
  if (is_boolean (get_member (object, "boxes"), FALSE))
    return nonet_fault_variant (error, "");

  for (gsize i = 0; i < G_N_ELEMENTS (type_keys); i++)
    {
      const char *type = get_string (get_member (object, type_keys[i]));

      if (type != NULL && nonet_text_mentions (type, variants))
        return nonet_fault_variant (error, type);
    }
  return TRUE;
}

/* Returns: what the members of @object other than @kept stand for. */
static NonetLosses
list_losses (JsonNode *object, const char *const *kept)
{
  NonetLosses losses = NONET_LOSS_NONE;
  JsonObjectIter iter;
  const char *name;

  json_object_iter_init (&iter, json_node_get_object (object));
  while (json_object_iter_next (&iter, &name, NULL))
    {
      if (nonet_text_names_solution (name))
        losses |= NONET_LOSS_SOLUTIONS;
      else if (g_str_equal (name, "time_elapsed"))
        losses |= NONET_LOSS_TIMERS;
      else if (!g_strv_contains (kept, name))
        losses |= NONET_LOSS_DETAILS;
    }
  return losses;
}

/* ---- ipuz ---- */

static gboolean
has_kind (JsonNode *object, const char *kind)
{
  JsonNode *kinds = get_member (object, "kind");

  for (int i = 0; i < get_length (kinds); i++)
    if (get_string (get_element (kinds, i)) != NULL &&
        strstr (get_string (get_element (kinds, i)), kind) != NULL)
      return TRUE;
  return FALSE;
}

/* A saved cell may also be a list of notes. */
static gboolean
read_saved (JsonNode *saved, NonetPuzzle *puzzle, GError **error)
{
  for (int row = 0; row < get_length (saved); row++)
    if (get_length (saved) != NONET_SIZE || get_length (get_element (saved, row)) != NONET_SIZE)
      return read_entries (saved, puzzle, error);

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      JsonNode *node =
          get_element (get_element (saved, nonet_cell_row (cell)), nonet_cell_column (cell));
      gboolean is_list = node != NULL && JSON_NODE_HOLDS_ARRAY (node);
      guint8 digit = 0;

      if (!(is_list ? read_notes (node, puzzle, cell, error) : read_digit (node, &digit, error)))
        return FALSE;
      if (digit != 0)
        nonet_puzzle_set_entry (puzzle, cell, digit);
    }
  return TRUE;
}

static gboolean
read_ipuz (JsonNode *object, NonetRecord *record, GError **error)
{
  record->format = NONET_FORMAT_IPUZ;
  if (!has_kind (object, "ipuz.org/sudoku"))
    {
      g_set_error_literal (error, NONET_FORMAT_ERROR, NONET_FORMAT_ERROR_UNSUPPORTED,
                           _ ("A crossword or another kind of puzzle, not a sudoku"));
      return FALSE;
    }
  return check_classic (object, error) &&
         read_grid (get_member (object, "puzzle"), &record->puzzle.givens, error) &&
         read_saved (get_member (object, "saved"), &record->puzzle, error);
}

/* ---- GNOME Sudoku ---- */

static gboolean
read_gnome_cell (JsonNode *node, NonetPuzzle *puzzle, GError **error)
{
  JsonNode *position = get_member (node, "position");
  guint8 place[2] = { 0 };
  guint8 digit = 0;

  if (get_length (position) != 2 || !read_run (position, place, NULL) || place[0] >= NONET_SIZE ||
      place[1] >= NONET_SIZE)
    return nonet_fault (error, _ ("A cell is outside the grid"));
  if (!read_digit (get_member (node, "value"), &digit, error))
    return FALSE;

  int cell = nonet_cell_at (place[0], place[1]);

  if (is_boolean (get_member (node, "fixed"), TRUE))
    nonet_puzzle_set_given (puzzle, cell, digit);
  else
    nonet_puzzle_set_entry (puzzle, cell, digit);
  return read_notes (get_member (node, "earmarks"), puzzle, cell, error);
}

static gboolean
is_gnome_save (JsonNode *object)
{
  JsonNode *cells = get_member (object, "cells");

  if (get_length (cells) == 0)
    return cells != NULL && get_member (object, "difficulty_category") != NULL;
  return get_member (get_element (cells, 0), "position") != NULL;
}

static gboolean
read_gnome_save (JsonNode *object, NonetRecord *record, GError **error)
{
  JsonNode *cells = get_member (object, "cells");

  record->format = NONET_FORMAT_GNOME_SUDOKU;
  for (int i = 0; i < get_length (cells); i++)
    if (!read_gnome_cell (get_element (cells, i), &record->puzzle, error))
      return FALSE;
  return TRUE;
}

/* ---- Home-made objects, and the output of “nonet-cli check --json” ---- */

static int
count_cell_characters (const char *text)
{
  int count = 0;

  for (; *text != '\0'; text++)
    count += nonet_char_is_cell (*text) || *text == ' ';
  return count;
}

/* Whether @node is meant as one grid, be it a good one or not. */
static gboolean
is_grid_like (JsonNode *node)
{
  const char *text = get_string (node);
  JsonNode *first = get_element (node, 0);

  if (text != NULL)
    return count_cell_characters (text) > 40 &&
           count_cell_characters (text) + 3 > (int) strlen (text);
  if (first == NULL || JSON_NODE_HOLDS_OBJECT (first))
    return FALSE;
  if (count_cells (first) <= 1)
    return get_length (node) > 40;
  return get_length (node) >= 4 && count_cells (first) >= 4 && count_cells (first) < 40 &&
         count_cells (get_element (first, 0)) <= 2 &&
         (get_string (first) == NULL ||
          count_cell_characters (get_string (first)) + 1 >= count_cells (first));
}

static JsonNode *
find_clues (JsonNode *object)
{
  static const char *const names[] = {
    "givens",   "puzzle",  "clues", "quiz",  "quizzes",
    "question", "initial", "grid",  "board", "sudoku",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (is_grid_like (get_member (object, names[i])))
      return get_member (object, names[i]);
  return NULL;
}

static gboolean
read_homemade (JsonNode *object, NonetRecord *record, GError **error)
{
  JsonNode *notes = get_member (object, "notes");

  if (!check_classic (object, error) ||
      !read_grid (find_clues (object), &record->puzzle.givens, error) ||
      (is_grid_like (get_member (object, "entries")) &&
       !read_entries (get_member (object, "entries"), &record->puzzle, error)))
    return FALSE;
  for (int cell = 0; cell < NONET_N_CELLS && get_length (notes) == NONET_N_CELLS; cell++)
    if (!read_notes (get_element (notes, cell), &record->puzzle, cell, error))
      return FALSE;
  return TRUE;
}

typedef gboolean (*ReadFunc) (JsonNode *node, NonetRecord *record, GError **error);

static gboolean
read_bare_grid (JsonNode *node, NonetRecord *record, GError **error)
{
  return read_grid (node, &record->puzzle.givens, error);
}

static gboolean
read_variant (JsonNode *node, NonetRecord *record, GError **error)
{
  return check_classic (node, error);
}

static ReadFunc
choose_reader (JsonNode *node)
{
  if (has_kind (node, "ipuz.org/"))
    return read_ipuz;
  if (is_gnome_save (node))
    return read_gnome_save;
  if (find_clues (node) != NULL)
    return read_homemade;
  if (!check_classic (node, NULL))
    return read_variant;

  return is_grid_like (node) ? read_bare_grid : NULL;
}

static void search (JsonNode *node, guint64 line, NonetResults *results);

static void
search_members (JsonNode *object, guint64 line, NonetResults *results)
{
  JsonObjectIter iter;
  const char *name;
  JsonNode *member;

  json_object_iter_init_ordered (&iter, json_node_get_object (object));
  while (json_object_iter_next_ordered (&iter, &name, &member))
    if (!nonet_text_names_solution (name))
      search (member, line, results);
}

static void
search (JsonNode *node, guint64 line, NonetResults *results)
{
  static const char *const ipuz_keys[] = { "version", "kind",  "title", "boxes",
                                           "puzzle",  "saved", NULL };
  NonetRecord record = { .title = get_string (get_member (node, "title")),
                         .format = NONET_FORMAT_JSON,
                         .line = line };
  ReadFunc read = choose_reader (node);
  GError *error = NULL;

  if (JSON_NODE_HOLDS_OBJECT (node))
    results->losses |= list_losses (node, ipuz_keys);

  if (read != NULL && read (node, &record, &error))
    nonet_results_add (results, &record);
  else if (read != NULL)
    nonet_results_add_error (results, line, error);
  else if (JSON_NODE_HOLDS_OBJECT (node))
    search_members (node, line, results);
  else
    for (int i = 0; i < get_length (node); i++)
      search (get_element (node, i), line, results);
}

/* Turns the quoting of mail and the no-break spaces of web pages into plain spaces. Strings are
 * the user's text, and stay as they are. */
static char *
unquote (char *text)
{
  gboolean in_margin = FALSE;
  gboolean in_string = FALSE;

  for (char *c = text; *c != '\0'; c++)
    {
      if (*c == '"')
        in_string = !in_string;
      else if (in_string)
        c += c[0] == '\\' && c[1] != '\0';
      else if (c[0] == '\xc2' && c[1] == '\xa0')
        c[0] = c[1] = ' ';
      else if (*c == '>' && in_margin)
        *c = ' ';
      in_margin = *c == '\n' || *c == '\r' || (in_margin && *c == ' ');
    }
  return text;
}

static void
parse_error_cb (JsonParser *parser, GError *error, gpointer data)
{
  *(guint64 *) data += MAX (json_parser_get_current_line (parser), 1) - 1;
}

gboolean
nonet_object_read (const char *text, const NonetExtent *extent, guint64 line, NonetResults *results)
{
  guint64 n_added = results->n_added;
  guint64 error_line = line;
  GError *error = NULL;

  if (extent->n_values > MAX_VALUES)
    {
      g_set_error_literal (&error, NONET_FORMAT_ERROR, NONET_FORMAT_ERROR_LIMIT,
                           _ ("A JSON object has more than the limit of 4 million values"));
      nonet_results_fail (results, line, error);
      return TRUE;
    }

  g_autofree char *decoded = unquote (nonet_text_decode (text, extent->length));
  g_autoptr (JsonParser) parser = json_parser_new ();

  g_signal_connect (parser, "error", G_CALLBACK (parse_error_cb), &error_line);
  if (json_parser_load_from_data (parser, decoded, -1, NULL) &&
      json_parser_get_root (parser) != NULL)
    search (json_parser_get_root (parser), line, results);
  else
    {
      nonet_fault (&error, _ ("The JSON is damaged"));
      nonet_results_add_error (results, error_line, error);
    }
  return results->n_added > n_added;
}
