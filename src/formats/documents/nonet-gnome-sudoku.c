/* GNOME Sudoku: saved games, which are JSON, and share codes. */

#include "nonet-json-node.h"
#include "nonet-parser.h"

#include <glib/gi18n-lib.h>

#define N_SHARE_COUNTS 5

static gboolean
read_cell (JsonNode *node, NonetJsonPuzzle *out)
{
  JsonNode *position = nonet_node_member (node, "position");
  int row = nonet_node_digit (nonet_node_element (position, 0));
  int column = nonet_node_digit (nonet_node_element (position, 1));
  guint8 digit = 0;

  out->culprit = node;
  if (nonet_node_length (position) != 2 || MIN (row, column) < 0 || MAX (row, column) >= NONET_SIZE)
    return nonet_fault (&out->error, _ ("A cell is outside the grid"));
  if (!nonet_node_read_digit (nonet_node_member (node, "value"), &digit, out))
    return FALSE;

  int cell = nonet_cell_at (row, column);

  if (nonet_node_is_boolean (nonet_node_member (node, "fixed"), TRUE))
    nonet_puzzle_set_given (&out->puzzle, cell, digit);
  else
    nonet_puzzle_set_entry (&out->puzzle, cell, digit);
  return nonet_node_read_notes (nonet_node_member (node, "earmarks"), cell, out);
}

static gboolean
is_save (JsonNode *object)
{
  JsonNode *cells = nonet_node_member (object, "cells");

  if (nonet_node_length (cells) == 0)
    return cells != NULL && nonet_node_member (object, "difficulty_category") != NULL;
  return nonet_node_length (nonet_node_member (nonet_node_element (cells, 0), "position")) > 0;
}

static gboolean
read_save (JsonNode *object, NonetJsonPuzzle *out)
{
  JsonNode *cells = nonet_node_member (object, "cells");

  for (int i = 0; i < nonet_node_length (cells); i++)
    if (!read_cell (nonet_node_element (cells, i), out))
      return FALSE;
  return TRUE;
}

/* “#”, how often each digit is given, and then where. Anything that does not add up is an ordinary
 * comment. */
static gboolean
read_share_code (NonetParser *parser, const NonetTextLine *line)
{
  const char *text = line->plain;
  NonetGrid grid = { 0 };

  if (text[0] != '#' || strlen (text) < 1 + N_SHARE_COUNTS)
    return FALSE;
  for (const char *c = text + 1; *c != '\0'; c++)
    if (*c < '!' || *c >= '!' + (c == text + N_SHARE_COUNTS ? NONET_SIZE : NONET_N_CELLS))
      return FALSE;

  const char *place = text + 1 + N_SHARE_COUNTS;

  for (int digit = 1; digit <= NONET_SIZE; digit++)
    {
      int pair = text[(digit + 1) / 2] - '!';

      for (int count = digit % 2 ? pair % NONET_SIZE : pair / NONET_SIZE; count > 0;
           count--, place++)
        {
          if (*place == '\0')
            return FALSE;

          int cell = nonet_cell_at ((*place - '!') % NONET_SIZE, (*place - '!') / NONET_SIZE);

          if (grid.cells[cell] != 0)
            return FALSE;
          grid.cells[cell] = digit;
        }
    }

  NonetRecord record = { .puzzle.givens = grid,
                         .format = NONET_FORMAT_GNOME_SUDOKU,
                         .line = line->number };

  return *place == '\0' && nonet_parser_add (parser, &record, NULL);
}

const NonetJsonDialect nonet_json_gnome_sudoku = { is_save, read_save, NONET_FORMAT_GNOME_SUDOKU };
const NonetFormatReader nonet_reader_gnome_code = { read_share_code };
