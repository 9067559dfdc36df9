#include "nonet-json-document.h"

#include "nonet-encoder.h"
#include "nonet-json-node.h"
#include "nonet-text.h"

#include <glib/gi18n-lib.h>

/* json-glib takes a hundred bytes or more for each value. Lists at the top of a file do not go
 * through it, and have no such limit. */
#define MAX_VALUES 4000000

#define RUN_CHARACTERS NONET_CELL_CHARACTERS " "

/* ---- Home-made objects, and the output of “nonet-cli check --json” ---- */

/* Whether @node is meant as one grid, be it a good one or not. */
static gboolean
is_grid_like (JsonNode *node)
{
  const char *text = nonet_node_string (node);
  JsonNode *first = nonet_node_element (node, 0);

  if (text != NULL)
    return nonet_text_count (text, RUN_CHARACTERS) > 40 &&
           nonet_text_count (text, RUN_CHARACTERS) + 3 > (int) strlen (text);
  if (first == NULL || JSON_NODE_HOLDS_OBJECT (first))
    return FALSE;
  if (nonet_node_count_cells (first) <= 1)
    return nonet_node_length (node) > 40;
  return nonet_node_length (node) >= 4 && nonet_node_count_cells (first) >= 4 &&
         nonet_node_count_cells (first) < 40 &&
         nonet_node_count_cells (nonet_node_element (first, 0)) <= 2 &&
         (nonet_node_string (first) == NULL ||
          nonet_text_count (nonet_node_string (first), RUN_CHARACTERS) + 1 >=
              nonet_node_count_cells (first));
}

/* Returns: (nullable): a member, or @object itself if it is a bare grid. */
static JsonNode *
find_clues (JsonNode *object)
{
  static const char *const names[] = {
    "givens",   "puzzle",  "clues", "quiz",  "quizzes",
    "question", "initial", "grid",  "board", "sudoku",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (is_grid_like (nonet_node_member (object, names[i])))
      return nonet_node_member (object, names[i]);
  return is_grid_like (object) ? object : NULL;
}

/* A variant is refused by name, even if its clues are in a form that Nonet does not know. */
static gboolean
is_homemade (JsonNode *object)
{
  return find_clues (object) != NULL || !nonet_node_check_classic (object, NULL);
}

static gboolean
read_homemade (JsonNode *object, NonetPuzzle *puzzle, GError **error)
{
  JsonNode *notes = nonet_node_member (object, "notes");

  if (!nonet_node_check_classic (object, error) ||
      !nonet_node_read_grid (find_clues (object), &puzzle->givens, error) ||
      (is_grid_like (nonet_node_member (object, "entries")) &&
       !nonet_node_read_entries (nonet_node_member (object, "entries"), puzzle, error)))
    return FALSE;
  for (int cell = 0; cell < NONET_N_CELLS && nonet_node_length (notes) == NONET_N_CELLS; cell++)
    if (!nonet_node_read_notes (nonet_node_element (notes, cell), puzzle, cell, error))
      return FALSE;
  return TRUE;
}

/* ---- The search for puzzles ---- */

extern const NonetJsonDialect nonet_json_ipuz, nonet_json_gnome_sudoku;

static const NonetJsonDialect *const dialects[] = {
  &nonet_json_ipuz,
  &nonet_json_gnome_sudoku,
  &(const NonetJsonDialect){ is_homemade, read_homemade, NONET_FORMAT_JSON },
};

/* Returns: what the members of @object stand for that no writer keeps. */
static NonetLosses
list_losses (JsonNode *object)
{
  static const char *const kept[] = {
    "version", "kind", "title", "boxes", "puzzle", "saved", NULL
  };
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

static void
search (JsonNode *node, guint64 line, NonetResults *results)
{
  if (JSON_NODE_HOLDS_OBJECT (node))
    results->losses |= list_losses (node);

  for (gsize i = 0; i < G_N_ELEMENTS (dialects); i++)
    if (dialects[i]->recognises (node))
      {
        NonetRecord record = { .title = nonet_node_string (nonet_node_member (node, "title")),
                               .format = dialects[i]->format,
                               .line = line };
        GError *error = NULL;

        dialects[i]->read (node, &record.puzzle, &error);
        nonet_results_add (results, &record, error);
        return;
      }

  g_autoptr (GList) names =
      JSON_NODE_HOLDS_OBJECT (node) ? json_object_get_members (json_node_get_object (node)) : NULL;

  for (GList *name = names; name != NULL; name = name->next)
    if (!nonet_text_names_solution (name->data))
      search (nonet_node_member (node, name->data), line, results);
  for (int i = 0; i < nonet_node_length (node); i++)
    search (nonet_node_element (node, i), line, results);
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
nonet_json_document_read (const char *text,
                          const NonetExtent *extent,
                          guint64 line,
                          NonetResults *results)
{
  guint64 n_added = results->n_added;
  guint64 error_line = line;

  if (extent->n_values > MAX_VALUES)
    {
      nonet_refuse (nonet_results_fail (results, line), NONET_FORMAT_ERROR_LIMIT,
                    _ ("A JSON object has more than the limit of 4 million values"));
      return TRUE;
    }

  g_autofree char *decoded = unquote (nonet_text_decode (text, extent->length));
  g_autoptr (JsonParser) parser = json_parser_new ();

  g_signal_connect (parser, "error", G_CALLBACK (parse_error_cb), &error_line);
  if (json_parser_load_from_data (parser, decoded, -1, NULL) &&
      json_parser_get_root (parser) != NULL)
    search (json_parser_get_root (parser), line, results);
  else
    nonet_fault (nonet_results_bad_line (results, error_line), _ ("The JSON is damaged"));
  return results->n_added > n_added;
}

/* ---- Writing: nine lists of nine, or a list of such boards ---- */

#define ROW "[#,#,#,#,#,#,#,#,#]"
#define BAND ROW "," ROW "," ROW

static void
write_json (NonetEncoding *encoding, const NonetRecord *record)
{
  if (encoding->is_single)
    {
      nonet_encode_json_rows (encoding->text, &record->puzzle.givens, "");
      return;
    }
  g_string_append (encoding->text, encoding->n_written == 0 ? "[\n" : ",\n");
  nonet_encode_pattern (encoding->text, "  [" BAND "," BAND "," BAND "]", &record->puzzle.givens,
                        '0');
}

static void
finish_json (NonetEncoding *encoding)
{
  g_string_append (encoding->text, encoding->is_single ? "\n" : "\n]\n");
}

const NonetEncoder nonet_encoder_json = { write_json, finish_json, .looks_ahead = TRUE,
                                          .is_document = TRUE };
