/* The formats that are JSON or XML. */

#include "nonet-encoder.h"

#include <json-glib/json-glib.h>

/* ---- JSON: nine lists of nine, or a list of such boards ---- */

static void
write_rows (GString *text, const NonetGrid *grid, const char *indent)
{
  g_autoptr (GString) pattern = g_string_new ("[\n");

  for (int row = 1; row <= NONET_SIZE; row++)
    g_string_append_printf (pattern, "%s  [#, #, #, #, #, #, #, #, #]%s\n", indent,
                            row < NONET_SIZE ? "," : "");
  g_string_append_printf (pattern, "%s]", indent);
  nonet_encode_pattern (text, pattern->str, grid, '0');
}

#define ROW "[#,#,#,#,#,#,#,#,#]"
#define BAND ROW "," ROW "," ROW

static void
write_json (NonetEncoding *encoding, const NonetRecord *record)
{
  if (encoding->is_single)
    {
      write_rows (encoding->text, &record->puzzle.givens, "");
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

/* ---- ipuz ---- */

static void
write_ipuz (NonetEncoding *encoding, const NonetRecord *record)
{
  GString *text = encoding->text;

  g_string_append (text, "{\n"
                         "  \"version\": \"http://ipuz.org/v2\",\n"
                         "  \"kind\": [\"http://ipuz.org/sudoku#1\"],\n");
  if (record->title != NULL)
    {
      g_autoptr (JsonNode) node = json_node_alloc ();
      g_autofree char *quoted = json_to_string (json_node_init_string (node, record->title), FALSE);

      g_string_append_printf (text, "  \"title\": %s,\n", quoted);
    }
  write_rows (g_string_append (text, "  \"boxes\": true,\n  \"puzzle\": "), &record->puzzle.givens,
              "  ");
  if (nonet_puzzle_has_entries (&record->puzzle))
    write_rows (g_string_append (text, ",\n  \"saved\": "), &record->puzzle.entries, "  ");
  g_string_append (text, "\n}\n");
}

const NonetEncoder nonet_encoder_ipuz = { write_ipuz, .looks_ahead = TRUE, .is_document = TRUE };

/* ---- OpenSudoku: file version 2, with cell version 3 where there is progress ---- */

static void
write_attribute (GString *text, const char *name, const char *value)
{
  g_autofree char *escaped = g_markup_escape_text (value, -1);

  g_string_append_printf (text, " %s=\"%s\"", name, escaped);
}

static void
open_folder (NonetEncoding *encoding, const char *folder)
{
  GString *text = encoding->text;

  if (g_strcmp0 (folder, encoding->folder) == 0)
    return;
  g_string_append (text, encoding->n_written > 0 ? "  </folder>\n"
                                                 : "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                                                   "<opensudoku version=\"2\">\n");
  write_attribute (g_string_append (text, "  <folder"), "name", folder);
  g_string_append (text, ">\n");
  g_free (encoding->folder);
  encoding->folder = g_strdup (folder);
}

static void
write_opensudoku (NonetEncoding *encoding, const NonetRecord *record)
{
  const NonetPuzzle *puzzle = &record->puzzle;
  GString *text = encoding->text;

  open_folder (encoding, record->folder != NULL ? record->folder : NONET_DEFAULT_FOLDER);

  /* State 0 is “playing”, and 1 “not started”. */
  if (nonet_puzzle_has_progress (puzzle))
    {
      g_string_append (text, "    <game state=\"0\" data=\"version: 3&#10;");
      for (int cell = 0; cell < NONET_N_CELLS; cell++)
        g_string_append_printf (text, "%d|%d|%d|", nonet_puzzle_get_digit (puzzle, cell),
                                puzzle->notes[cell], puzzle->givens.cells[cell] == 0);
    }
  else
    nonet_encode_cells (g_string_append (text, "    <game state=\"1\" data=\""), &puzzle->givens,
                        '0');
  g_string_append_c (text, '"');

  /* A game without a note takes its title from its folder. */
  if (record->title != NULL && g_strcmp0 (record->title, record->folder) != 0)
    write_attribute (text, "note", record->title);
  g_string_append (text, "/>\n");
}

static void
finish_opensudoku (NonetEncoding *encoding)
{
  g_string_append (encoding->text, "  </folder>\n</opensudoku>\n");
}

const NonetEncoder nonet_encoder_opensudoku = { write_opensudoku, finish_opensudoku,
                                                .is_document = TRUE };
