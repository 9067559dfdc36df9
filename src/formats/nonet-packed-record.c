/* A record is its format, a byte of flags, its clues at two a byte, and then each part that a
 * flag announces, in the order of the flags. */

#include "nonet-packed-record.h"

enum
{
  HAS_ENTRIES = 1 << 0,
  HAS_NOTES = 1 << 1,
  HAS_TITLE = 1 << 2,
  HAS_HEADERS = 1 << 3,
  HAS_FOLDER = 1 << 4,
};

#define PACKED_GRID_SIZE ((NONET_N_CELLS + 1) / 2)

static void
put_grid (GString *store, const NonetGrid *grid)
{
  guint8 packed[PACKED_GRID_SIZE] = { 0 };

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    packed[cell / 2] |= grid->cells[cell] << (cell % 2 * 4);
  g_string_append_len (store, (const char *) packed, sizeof packed);
}

static void
put_string (GString *store, const char *text)
{
  if (text != NULL)
    g_string_append_len (store, text, strlen (text) + 1);
}

static void
take_grid (const guint8 **data, NonetGrid *grid)
{
  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    grid->cells[cell] = (*data)[cell / 2] >> (cell % 2 * 4) & 0xf;
  *data += PACKED_GRID_SIZE;
}

static const char *
take_string (const guint8 **data)
{
  const char *text = (const char *) *data;

  *data += strlen (text) + 1;
  return text;
}

gsize
nonet_record_pack (GString *store, const NonetRecord *record)
{
  const NonetPuzzle *puzzle = &record->puzzle;
  gsize offset = store->len;
  int flags =
      (nonet_puzzle_has_entries (puzzle) ? HAS_ENTRIES : 0) |
      (nonet_puzzle_has_notes (puzzle) ? HAS_NOTES : 0) | (record->title != NULL ? HAS_TITLE : 0) |
      (record->headers != NULL ? HAS_HEADERS : 0) | (record->folder != NULL ? HAS_FOLDER : 0);

  g_string_append_c (store, record->format);
  g_string_append_c (store, flags);
  put_grid (store, &puzzle->givens);
  if (flags & HAS_ENTRIES)
    put_grid (store, &puzzle->entries);
  if (flags & HAS_NOTES)
    g_string_append_len (store, (const char *) puzzle->notes, sizeof puzzle->notes);
  put_string (store, record->title);
  put_string (store, record->headers);
  put_string (store, record->folder);
  return offset;
}

void
nonet_record_unpack (const GString *store, gsize offset, NonetRecord *record)
{
  const guint8 *data = (const guint8 *) store->str + offset;
  int flags = data[1];

  *record = (NonetRecord){ .format = data[0] };
  data += 2;
  take_grid (&data, &record->puzzle.givens);
  if (flags & HAS_ENTRIES)
    take_grid (&data, &record->puzzle.entries);
  if (flags & HAS_NOTES)
    {
      memcpy (record->puzzle.notes, data, sizeof record->puzzle.notes);
      data += sizeof record->puzzle.notes;
    }
  if (flags & HAS_TITLE)
    record->title = take_string (&data);
  if (flags & HAS_HEADERS)
    record->headers = take_string (&data);
  if (flags & HAS_FOLDER)
    record->folder = take_string (&data);
}
