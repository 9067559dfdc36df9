/* OpenSudoku, the Android app: file versions 1 to 3, and cell versions 1 to 5. */

#include "nonet-encoder.h"
#include "nonet-text.h"
#include "nonet-xml.h"

#include <glib/gi18n-lib.h>

#define NEWEST_CELL_VERSION 5

/* The folder that is written when there is no other; reading it back gives none. */
#define DEFAULT_FOLDER "Nonet"

static gboolean
refuse_cells (GError **error)
{
  return nonet_fault (error, _ ("The cells of a game are damaged"));
}

/* Takes a number up to @max, and the bar behind it. Returns: it, or -1. */
static gint64
take_number (const char **text, gint64 max)
{
  char *end;
  gint64 number = g_ascii_strtoll (*text, &end, 10);

  if (end == *text || (*end != '|' && *end != '\0') || number < 0 || number > max)
    return -1;
  *text = end + strspn (end, "|");
  return number;
}

/* Version 1 writes “1,4,” or “-”; later ones a mask, or two. Returns: the notes, or -1. */
static gint64
take_notes (const char **text, int version)
{
  gint64 notes = 0;

  if (version == 1)
    {
      for (; nonet_char_is_one_of (**text, "123456789,-"); ++*text)
        notes |= nonet_char_is_digit (**text) ? nonet_digit_bit (**text - '0') : 0;
      if (**text != '|')
        return -1;
      ++*text;
      return notes;
    }

  notes = take_number (text, NONET_ALL_DIGITS);
  return version >= 4 ? notes | take_number (text, NONET_ALL_DIGITS) : notes;
}

static gboolean
read_cell (NonetXml *xml, const char **text, int version, int cell)
{
  NonetPuzzle *puzzle = &xml->record.puzzle;
  gint64 digit = take_number (text, NONET_SIZE);
  gint64 notes = take_notes (text, version);
  gint64 colour = version >= 5 ? take_number (text, G_MAXINT64) : 0;
  gint64 is_editable = take_number (text, 1);

  if (digit < 0 || notes < 0 || colour < 0 || is_editable < 0)
    return refuse_cells (&xml->error);
  if (colour != 0)
    xml->results->losses |= NONET_LOSS_COLOURS;

  (is_editable ? &puzzle->entries : &puzzle->givens)->cells[cell] = (guint8) digit;
  nonet_puzzle_set_notes (puzzle, cell, (NonetDigits) notes);
  return TRUE;
}

static gboolean
read_records (NonetXml *xml, const char *text)
{
  int version = text[0] - '0';

  if (version < 1 || version > NEWEST_CELL_VERSION || !g_ascii_isspace (text[1]))
    return nonet_fault (&xml->error,
                        _ ("The game is from a version of OpenSudoku that Nonet cannot read"));

  text += 1 + strspn (text + 1, " \t\r\n");
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    {
      if (*text == '\0')
        return nonet_fault_cell_count (&xml->error, cell);
      if (!read_cell (xml, &text, version, cell))
        return FALSE;
    }
  return text[strspn (text, " \t\r\n")] == '\0' || refuse_cells (&xml->error);
}

static gboolean
read_digits (NonetXml *xml, const char *text)
{
  int n_cells = 0;

  for (; *text != '\0'; text++)
    {
      if (g_ascii_isspace (*text))
        continue;
      if (!nonet_char_is_cell (*text))
        return nonet_fault_character (&xml->error, text);
      if (n_cells < NONET_N_CELLS && nonet_char_is_digit (*text))
        xml->record.puzzle.givens.cells[n_cells] = *text - '0';
      n_cells++;
    }
  return n_cells == NONET_N_CELLS || nonet_fault_cell_count (&xml->error, n_cells);
}

static void
note_losses (NonetXml *xml)
{
  static const char *const kept[] = { "data", "cells_data", "note", "user_note",
                                      "name", "state",      NULL };

  for (int i = 0; xml->attribute_names[i] != NULL; i++)
    {
      const char *name = xml->attribute_names[i];
      const char *value = xml->attribute_values[i];

      if (value[0] == '\0' || g_str_equal (value, "0") || g_strv_contains (kept, name))
        continue;
      if (g_str_equal (name, "time"))
        xml->results->losses |= NONET_LOSS_TIMERS;
      else
        xml->results->losses |=
            g_str_equal (name, "command_stack") ? NONET_LOSS_HISTORY : NONET_LOSS_DETAILS;
    }
}

static const char *
get_either (const NonetXml *xml, const char *name, const char *newer_name)
{
  const char *value = nonet_xml_get (xml, name);

  return value[0] != '\0' ? value : nonet_xml_get (xml, newer_name);
}

static void
read_game (NonetXml *xml)
{
  const char *data = get_either (xml, "data", "cells_data");
  const char *note = get_either (xml, "note", "user_note");

  xml->record = (NonetRecord){
    .title = note[0] != '\0' ? note : xml->folder,
    .folder = xml->folder,
    .format = NONET_FORMAT_OPENSUDOKU,
    .line = xml->line,
  };
  if (g_str_has_prefix (data, "version: "))
    read_records (xml, data + strlen ("version: "));
  else
    read_digits (xml, data);
  nonet_xml_finish_record (xml);
}

static void
set_folder (NonetXml *xml, const char *name)
{
  g_free (xml->folder);
  xml->folder = g_str_equal (name, DEFAULT_FOLDER) ? NULL : nonet_text_to_title (name);
}

static void
start (NonetXml *xml)
{
  note_losses (xml);
  if (g_str_equal (xml->name, "folder"))
    set_folder (xml, nonet_xml_get (xml, "name"));
  else if (g_str_equal (xml->name, "game"))
    read_game (xml);
}

static void
end (NonetXml *xml, const char *text)
{
  if (g_str_equal (xml->name, "name"))
    set_folder (xml, text);
  else if (text[0] != '\0')
    xml->results->losses |= NONET_LOSS_DETAILS;
}

const NonetXmlDialect nonet_xml_opensudoku = { "opensudoku", start, end };

/* ---- Writing: file version 2, with cell version 3 where there is progress ---- */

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

  open_folder (encoding, record->folder != NULL ? record->folder : DEFAULT_FOLDER);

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
