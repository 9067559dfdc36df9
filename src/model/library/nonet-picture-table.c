#include "nonet-picture-table.h"

#include "nonet-history-text.h"
#include "nonet-jpeg.h"

#define CORNERS_TYPE "((dd)(dd)(dd)(dd))"
#define DOUBT_DIGITS "0123456789" /* each NonetDoubt */

/* PNG would take much of the second in which an edit must be safe. */
#define QUALITY 92

static GBytes *
read_blob (sqlite3_stmt *row, int column)
{
  const void *data = sqlite3_column_blob (row, column);

  return g_bytes_new (data, sqlite3_column_bytes (row, column));
}

static char *
write_corners (const NonetPoint *p)
{
  g_autoptr (GVariant) corners = g_variant_ref_sink (
      g_variant_new (CORNERS_TYPE, p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y, p[3].x, p[3].y));

  return g_variant_print (corners, FALSE);
}

static gboolean
read_corners (const char *text, NonetCorners *corners)
{
  g_autoptr (GVariant) points =
      text != NULL ? g_variant_parse (G_VARIANT_TYPE (CORNERS_TYPE), text, NULL, NULL, NULL) : NULL;

  for (gsize i = 0; points != NULL && i < G_N_ELEMENTS (corners->points); i++)
    {
      double x, y;

      g_variant_get_child (points, i, "(dd)", &x, &y);
      corners->points[i] = (NonetPoint){ (float) x, (float) y };
    }
  return points != NULL;
}

static char *
write_flags (const gboolean *flags)
{
  char *text = g_malloc0 (NONET_N_CELLS + 1);

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    text[cell] = flags[cell] ? '1' : '0';
  return text;
}

/* The text is empty for a picture from before version 3. */
static void
read_flags (const char *text, gboolean *flags)
{
  for (int cell = 0; text != NULL && cell < NONET_N_CELLS && text[cell] != '\0'; cell++)
    flags[cell] = text[cell] == '1';
}

void
nonet_picture_table_put (NonetDatabase *database, const NonetKept *kept)
{
  const NonetReading *reading = nonet_game_get_reading (&kept->game);

  if (reading == NULL)
    nonet_database_run (database, "DELETE FROM pictures WHERE puzzle = ?", "l", kept->game.id);
  if (reading == NULL ||
      (reading->is_kept && nonet_database_ask (database, "SELECT 1 FROM pictures WHERE puzzle = ?",
                                               "l", kept->game.id)))
    return;

  const NonetScan *scan = reading->scan;
  g_autofree char *puzzle = nonet_step_text_write (&(NonetPuzzle){ 0 }, &scan->puzzle);
  g_autofree char *corners = write_corners (scan->corners.points);
  g_autofree char *unread = write_flags (scan->has_unread_marks);
  g_autofree char *page =
      reading->link != NULL ? nonet_page_link_to_text (reading->link) : g_strdup ("");
  g_autoptr (GBytes) straightened = reading->crop != NULL
                                        ? g_bytes_ref (reading->crop)
                                        : nonet_jpeg_encode (scan->straightened, QUALITY);
  g_autoptr (GBytes) whole = reading->crop != NULL ? g_bytes_new_static ("", 0)
                                                   : nonet_jpeg_encode (scan->picture, QUALITY);

  if (straightened != NULL && whole != NULL)
    nonet_database_run (database,
                        "REPLACE INTO pictures VALUES (?, ?, ?, ?, coalesce(?, x''), ?, ?)",
                        "lssbbss", kept->game.id, puzzle, corners,
                        g_bytes_get_data (straightened, NULL), g_bytes_get_size (straightened),
                        g_bytes_get_data (whole, NULL), g_bytes_get_size (whole), unread, page);
}

char *
nonet_picture_table_write_doubts (const NonetKept *kept)
{
  const NonetReading *reading = nonet_game_get_reading (&kept->game);
  char *doubts = reading != NULL ? g_malloc0 (NONET_N_CELLS + 1) : NULL;

  for (int cell = 0; doubts != NULL && cell < NONET_N_CELLS; cell++)
    doubts[cell] = DOUBT_DIGITS[nonet_confirmations_have (&reading->confirmations, cell,
                                                          NONET_QUESTION_AS_READ)
                                    ? NONET_DOUBT_NONE
                                    : reading->scan->doubts[cell]];
  return doubts;
}

/* Returns: (transfer none): the state that the import of @puzzle replaced, or else @puzzle. */
static const NonetPuzzle *
find_state_before (const NonetHistory *history, const NonetPuzzle *puzzle)
{
  for (guint i = 0; i < nonet_history_get_length (history); i++)
    if (nonet_puzzle_equal (nonet_history_get_state (history, i), puzzle))
      return i > 0 ? nonet_history_get_state (history, i - 1) : puzzle;
  return puzzle;
}

void
nonet_picture_table_get (NonetDatabase *database, NonetKept *kept, const char *doubts)
{
  sqlite3_stmt *row = nonet_database_query (
      database,
      "SELECT reading, corners, straightened, whole, unread_marks, page FROM pictures "
      "WHERE puzzle = ?",
      "l", kept->game.id);
  g_autoptr (NonetScan) scan = nonet_scan_new ();

  if (strspn (doubts, DOUBT_DIGITS) != NONET_N_CELLS || !nonet_database_next (database, row) ||
      !nonet_step_text_read (nonet_column_text (row, 0), &scan->puzzle) ||
      !read_corners (nonet_column_text (row, 1), &scan->corners))
    return;

  for (int cell = 0; cell < NONET_N_CELLS; cell++)
    scan->doubts[cell] = doubts[cell] - '0';
  read_flags (nonet_column_text (row, 4), scan->has_unread_marks);

  g_autoptr (GBytes) straightened = read_blob (row, 2);
  g_autoptr (GBytes) whole = read_blob (row, 3);
  gboolean is_crop_alone = g_bytes_get_size (whole) == 0;

  if (!is_crop_alone && ((scan->straightened = nonet_jpeg_decode (straightened)) == NULL ||
                         (scan->picture = nonet_jpeg_decode (whole)) == NULL))
    return;

  /* A booklet's puzzle was a reading from its first state on, so no Undo may end its review. */
  const NonetPuzzle *before =
      is_crop_alone ? &scan->puzzle : find_state_before (kept->history, &scan->puzzle);
  NonetReading *reading = nonet_game_add_reading (&kept->game, scan, before);

  reading->crop = is_crop_alone ? g_steal_pointer (&straightened) : NULL;
  reading->link = is_crop_alone ? nonet_page_link_from_text (nonet_column_text (row, 5)) : NULL;
  reading->is_kept = TRUE;
}
