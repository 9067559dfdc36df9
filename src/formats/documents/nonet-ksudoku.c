/* KSudoku's saved games. Cells run column by column, and progress is a history to replay. */

#include "nonet-xml.h"

#include <glib/gi18n-lib.h>

static int
transpose (int index)
{
  return nonet_cell_at (index % NONET_SIZE, index / NONET_SIZE);
}

/* Returns: the attribute as a number from 0 to @max, or -1. */
static int
get_number (const NonetXml *xml, const char *attribute, int max)
{
  guint64 number;

  return g_ascii_string_to_unsigned (nonet_xml_get (xml, attribute), 10, 0, max, &number, NULL)
             ? (int) number
             : -1;
}

static void
read_graph (NonetXml *xml)
{
  int order = get_number (xml, "order", G_MAXINT);

  xml->record.line = xml->line;
  if (!g_str_equal (nonet_xml_get (xml, "type"), "sudoku") || order < 0)
    nonet_fault_variant (&xml->error, nonet_xml_get (xml, "specific-type"));
  else if (order != NONET_SIZE)
    nonet_fault_grid_size (&xml->error, order);
}

/* “_” is a blank, and “b” is 1. */
static gboolean
read_values (NonetXml *xml, const char *text)
{
  gsize length = strspn (text, "_bcdefghij");

  xml->record.line = xml->line;
  if (text[length] != '\0')
    return nonet_fault_character (&xml->error, text + length);
  if (length != NONET_N_CELLS)
    return nonet_fault_cell_count (&xml->error, (int) length);

  for (int index = 0; index < NONET_N_CELLS; index++)
    nonet_puzzle_set_given (&xml->record.puzzle, transpose (index),
                            text[index] == '_' ? 0 : text[index] - 'a');
  xml->record.format = NONET_FORMAT_KSUDOKU;
  return TRUE;
}

static void
replay_event (NonetXml *xml)
{
  NonetPuzzle *puzzle = &xml->record.puzzle;
  const char *markers = nonet_xml_get (xml, "markers");
  gboolean has_markers = strspn (markers, "01") == NONET_SIZE;
  int index = get_number (xml, "index", NONET_N_CELLS - 1);
  int digit = has_markers ? 0 : get_number (xml, "value", NONET_SIZE);

  xml->results->losses |= NONET_LOSS_HISTORY;
  if (index < 0 || digit < 0)
    {
      xml->record.line = xml->line;
      nonet_fault (&xml->error, _ ("A move is damaged"));
      return;
    }

  int cell = transpose (index);

  if (g_str_equal (nonet_xml_get (xml, "given"), "true"))
    nonet_puzzle_set_given (puzzle, cell, digit);
  else
    nonet_puzzle_set_entry (puzzle, cell, digit);
  for (int i = 0; i < NONET_SIZE && has_markers; i++)
    if (markers[i] == '1')
      nonet_puzzle_toggle_note (puzzle, cell, i + 1);
}

static void
start (NonetXml *xml)
{
  if (xml->error != NULL)
    return;
  if (g_str_equal (xml->name, "game") && get_number (xml, "msecs-elapsed", G_MAXINT) > 0)
    xml->results->losses |= NONET_LOSS_TIMERS;
  else if (g_str_equal (xml->name, "graph"))
    read_graph (xml);
  else if (g_str_equal (xml->name, "simple-event"))
    replay_event (xml);
}

static void
end (NonetXml *xml, const char *text)
{
  gboolean has_values = xml->record.format == NONET_FORMAT_KSUDOKU;

  if (g_str_equal (xml->name, "values") && xml->error == NULL)
    read_values (xml, text);
  else if (g_str_equal (xml->name, "solution") && text[0] != '\0')
    xml->results->losses |= NONET_LOSS_SOLUTIONS;
  else if (g_str_equal (xml->name, "game") && (has_values || xml->error != NULL))
    nonet_xml_finish_record (xml);
}

const NonetXmlDialect nonet_xml_ksudoku = { "ksudoku", start, end };
